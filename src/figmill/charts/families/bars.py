"""Bars that start at zero: upright or horizontal, single or grouped."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import change_rows, narrow_bars, remove_value_labels, toggle_grid

BAR = ChartType(
    name="bar",
    noun="bar chart",
    mark="bar",
    rows=Sizes(usual=(4, 12), limits=(2, 40)),
    series=Sizes(usual=(1, 1), limits=(1, 6)),
    time="maybe",
)
HORIZONTAL_BAR = ChartType(
    name="horizontal_bar",
    noun="horizontal bar chart",
    mark="bar",
    rows=Sizes(usual=(4, 12), limits=(2, 30)),
    series=Sizes(usual=(1, 1), limits=(1, 4)),
    horizontal=True,
)
GROUPED_BAR = ChartType(
    name="grouped_bar",
    noun="grouped bar chart",
    mark="bar",
    rows=Sizes(usual=(4, 7), limits=(2, 20)),
    series=Sizes(usual=(2, 4), limits=(2, 6)),
    time="maybe",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks(
    series_traced_by_colour=True,
    marks_in_line=True,
    edits=(toggle_grid, remove_value_labels, narrow_bars, change_rows),
)


FAMILY = Family(name="bars", types=(BAR, HORIZONTAL_BAR, GROUPED_BAR), drawing=DRAWING, proof=PROOF, tasks=TASKS)
