"""Scatter plots and bubble charts."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

SCATTER = ChartType(
    name="scatter",
    noun="scatter plot",
    mark="point",
    rows=Sizes(usual=(7, 12), limits=(4, 40)),
    series=Sizes(usual=(1, 3), limits=(1, 4)),
    table="relations",
)
BUBBLE = ChartType(
    name="bubble",
    noun="bubble chart",
    mark="bubble",
    rows=Sizes(usual=(5, 8), limits=(3, 12)),
    table="relations",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="points", types=(SCATTER, BUBBLE), drawing=DRAWING, proof=PROOF, tasks=TASKS)
