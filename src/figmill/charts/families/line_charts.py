"""Line, step and area charts over time."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

LINE = ChartType(
    name="line",
    noun="line chart",
    mark="line",
    rows=Sizes(usual=(6, 12), limits=(3, 40)),
    series=Sizes(usual=(1, 4), limits=(1, 6)),
    time="always",
)
STEP = ChartType(
    name="step",
    noun="step chart",
    mark="line",
    rows=Sizes(usual=(6, 12), limits=(3, 40)),
    series=Sizes(usual=(1, 2), limits=(1, 4)),
    time="always",
)
AREA = ChartType(
    name="area",
    noun="area chart",
    mark="area",
    rows=Sizes(usual=(6, 12), limits=(3, 40)),
    time="always",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="lines", types=(LINE, STEP, AREA), drawing=DRAWING, proof=PROOF, tasks=TASKS)
