"""Polar bar charts: sectors of equal angle whose radii are the values."""

from functools import partial

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.encoding_sentences import by_size
from figmill.charts.tasks.family_tasks import FamilyTasks

POLAR = ChartType(
    name="polar",
    noun="polar bar chart",
    mark="sector",
    rows=Sizes(usual=(6, 12), limits=(4, 16)),
    time="maybe",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks(encoding=partial(by_size, size="length"))


FAMILY = Family(name="rose", types=(POLAR,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
