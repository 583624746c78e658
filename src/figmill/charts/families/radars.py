"""Radar charts: an outline for each series, over a spoke for each row."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

RADAR = ChartType(
    name="radar",
    noun="radar chart",
    mark="outline",
    rows=Sizes(usual=(5, 8), limits=(3, 12)),
    series=Sizes(usual=(1, 3), limits=(1, 4)),
    table="ratings",
    vega=False,
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="radar", types=(RADAR,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
