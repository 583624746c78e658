"""Waterfall charts: the changes that lead from one total to another."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

WATERFALL = ChartType(
    name="waterfall",
    noun="waterfall chart",
    mark="bar",
    rows=Sizes(usual=(5, 8), limits=(4, 12)),
    table="bridges",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="waterfall", types=(WATERFALL,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
