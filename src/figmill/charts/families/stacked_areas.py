"""Areas stacked on one another over time."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import toggle_grid

STACKED_AREA = ChartType(
    name="stacked_area",
    noun="stacked area chart",
    mark="area",
    rows=Sizes(usual=(6, 12), limits=(3, 40)),
    series=Sizes(usual=(2, 4), limits=(2, 6)),
    time="always",
    whole="series",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks(stacked=True, edits=(toggle_grid,))


FAMILY = Family(name="layers", types=(STACKED_AREA,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
