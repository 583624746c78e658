"""Histograms: counts in bins of equal width."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

HISTOGRAM = ChartType(
    name="histogram",
    noun="histogram",
    mark="bar",
    rows=Sizes(usual=(7, 12), limits=(4, 24)),
    table="spreads",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="bins", types=(HISTOGRAM,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
