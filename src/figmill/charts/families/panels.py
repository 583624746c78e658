"""Small multiples: one panel of bars or of a line for each series."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

PANELS = ChartType(
    name="panels",
    noun="chart in several panels",
    mark="mark",
    rows=Sizes(usual=(4, 8), limits=(3, 16)),
    series=Sizes(usual=(2, 3), limits=(2, 4)),
    time="maybe",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="panels", types=(PANELS,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
