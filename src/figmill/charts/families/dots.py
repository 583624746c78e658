"""Lollipop and dumbbell charts: a dot for each value."""

from figmill.charts.family import TWO, ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import change_rows, remove_value_labels, toggle_grid

LOLLIPOP = ChartType(
    name="lollipop",
    noun="lollipop chart",
    mark="dot",
    rows=Sizes(usual=(5, 12), limits=(2, 30)),
    horizontal=True,
)
DUMBBELL = ChartType(
    name="dumbbell",
    noun="dumbbell chart",
    mark="dot",
    rows=Sizes(usual=(4, 10), limits=(2, 30)),
    series=TWO,
    horizontal=True,
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks(marks_in_line=True, edits=(toggle_grid, remove_value_labels, change_rows))


FAMILY = Family(name="dots", types=(LOLLIPOP, DUMBBELL), drawing=DRAWING, proof=PROOF, tasks=TASKS)
