"""Line, step and area charts over time."""

from collections.abc import Iterator
from random import Random

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.figures.layout import Layout
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import Edit, remove_value_labels, restyled, toggle_grid, with_chart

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


THICKEN_BELOW = 2.5  # line widths, in points; a wider line is made thinner
THICKEN_BY = 1
THIN_BY = 0.5


def _remove_markers(layout: Layout, rng: Random) -> Iterator[Edit]:
    if layout.style.markers and layout.chart.kind is not AREA:
        yield Edit("Remove the point markers.", restyled(layout, markers=False))


def _change_line_width(layout: Layout, rng: Random) -> Iterator[Edit]:
    style = layout.style
    if style.markers:
        return
    room_to_thicken = style.line_width < THICKEN_BELOW and not style.labels
    width = style.line_width + THICKEN_BY if room_to_thicken else style.line_width - THIN_BY
    yield Edit(f"Set the line width to {width:g}.", restyled(layout, line_width=width))


def _turn_into_steps(layout: Layout, rng: Random) -> Iterator[Edit]:
    style = layout.style
    if layout.chart.kind is LINE and not style.labels and not style.dashes:
        instruction = "Draw steps, changing midway between the periods, in place of sloping lines."
        yield Edit(instruction, with_chart(layout, type=STEP.name))


TASKS = FamilyTasks(
    series_traced_by_colour=True,
    edits=(toggle_grid, remove_value_labels, _remove_markers, _change_line_width, _turn_into_steps),
)


FAMILY = Family(name="lines", types=(LINE, STEP, AREA), drawing=DRAWING, proof=PROOF, tasks=TASKS)
