"""Bars made of stacked segments, as amounts or as shares of 100%."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import remove_value_labels, toggle_grid

STACKED_BAR = ChartType(
    name="stacked_bar",
    noun="stacked bar chart",
    mark="segment",
    rows=Sizes(usual=(4, 9), limits=(2, 30)),
    series=Sizes(usual=(2, 4), limits=(2, 6)),
    time="maybe",
    whole="series",
)
PERCENT_BAR = ChartType(
    name="percent_bar",
    noun="100% stacked bar chart",
    mark="segment",
    rows=Sizes(usual=(4, 8), limits=(2, 20)),
    series=Sizes(usual=(2, 4), limits=(2, 6)),
    time="maybe",
    whole="series",
    horizontal=True,
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks(
    stacked=True,
    rows_add_to_100=lambda chart: chart.kind is PERCENT_BAR,
    edits=(toggle_grid, remove_value_labels),
)


FAMILY = Family(name="stack", types=(STACKED_BAR, PERCENT_BAR), drawing=DRAWING, proof=PROOF, tasks=TASKS)
