"""Heatmaps: a shaded cell with a printed value for each row and series."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

HEATMAP = ChartType(
    name="heatmap",
    noun="heatmap",
    mark="cell",
    rows=Sizes(usual=(4, 10), limits=(2, 24)),
    series=Sizes(usual=(3, 4), limits=(2, 8)),
    time="maybe",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="cells", types=(HEATMAP,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
