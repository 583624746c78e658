"""Violin plots, with a dot at each median."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

VIOLIN = ChartType(
    name="violin",
    noun="violin plot",
    mark="violin",
    rows=Sizes(usual=(4, 5), limits=(2, 8)),
    table="spreads",
)
FIELDS = ("Minimum", "Median", "Maximum")


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="violins", types=(VIOLIN,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
