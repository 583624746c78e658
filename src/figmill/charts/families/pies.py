"""Pie and donut charts."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

PIE = ChartType(
    name="pie",
    noun="pie chart",
    mark="slice",
    rows=Sizes(usual=(4, 6), limits=(2, 10)),
    whole="rows",
)
DONUT = ChartType(
    name="donut",
    noun="donut chart",
    mark="slice",
    rows=Sizes(usual=(4, 6), limits=(2, 10)),
    whole="rows",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="wedges", types=(PIE, DONUT), drawing=DRAWING, proof=PROOF, tasks=TASKS)
