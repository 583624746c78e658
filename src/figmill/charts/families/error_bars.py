"""Means with their 95% confidence intervals."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks, MarkLength
from figmill.charts.tasks.layout_edits import toggle_grid

ERROR_BAR = ChartType(
    name="error_bar",
    noun="chart of means with error bars",
    mark="point",
    rows=Sizes(usual=(4, 7), limits=(2, 12)),
    table="spreads",
)
FIELDS = ("Lower limit", "Mean", "Upper limit")


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks(
    field_phrases={
        "Lower limit": "lower confidence limit of {measure}",
        "Upper limit": "upper confidence limit of {measure}",
    },
    central_field="Mean",
    absent_statistics=("median", "maximum"),
    length=MarkLength(low="Lower limit", high="Upper limit", name="confidence interval", overlapping="error bars"),
    colour_shows="nothing",
    edits=(toggle_grid,),
)


FAMILY = Family(name="errors", types=(ERROR_BAR,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
