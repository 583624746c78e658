"""Gantt charts: a bar from the start to the end of each task."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

GANTT = ChartType(
    name="gantt",
    noun="Gantt chart",
    mark="bar",
    rows=Sizes(usual=(5, 9), limits=(3, 16)),
    horizontal=True,
    table="plans",
)
FIELDS = ("Start", "End")


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="spans", types=(GANTT,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
