"""Treemaps: tiles whose areas are the values."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

TREEMAP = ChartType(
    name="treemap",
    noun="treemap",
    mark="tile",
    rows=Sizes(usual=(5, 10), limits=(3, 12)),
    whole="rows",
    vega=False,
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="tiles", types=(TREEMAP,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
