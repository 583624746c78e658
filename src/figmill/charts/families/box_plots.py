"""Box plots, whose whiskers reach the minimum and the maximum."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

BOX = ChartType(
    name="box",
    noun="box plot",
    mark="box",
    rows=Sizes(usual=(4, 6), limits=(2, 12)),
    table="spreads",
)
FIELDS = ("Minimum", "Lower quartile", "Median", "Upper quartile", "Maximum")


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="boxes", types=(BOX,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
