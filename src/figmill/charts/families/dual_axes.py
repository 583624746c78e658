"""Bars and a line, each on a value axis of its own."""

from figmill.charts.family import TWO, ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

DUAL_AXIS = ChartType(
    name="dual_axis",
    noun="bar and line chart with two axes",
    mark="mark",
    rows=Sizes(usual=(5, 12), limits=(3, 30)),
    series=TWO,
    time="always",
    table="pairs",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="dual", types=(DUAL_AXIS,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
