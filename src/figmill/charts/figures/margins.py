"""Ways to widen a layout's margins for the labels around its plot."""

import math
from collections.abc import Sequence
from dataclasses import replace

from figmill.charts.chart import Chart
from figmill.charts.figures.layout import PAD, TEXT_GAP, Layout
from figmill.charts.figures.style import Style, most_lines, widest, wrap_all

SIDE_LABEL_SHARE = 0.3  # of the page's width, for the names of horizontal rows
MOST_LABEL_LINES = 4
MOST_TURNED_PERIODS = 30  # more are always thinned, if a reader can count them off
LONGEST_SLANTED, NARROWEST_FOR_TWO_LINES = 11, 4.2  # in ems: a longer slanted label is broken, in a wider band
NARROWEST_SLANTED, NARROWEST_SHALLOW = 1.7, 3.2  # the bands, in ems, that labels need at 45 and at 30 degrees
ROUND_LINE = 1.3  # the height of a line, in ems
# In points:
TICK_ROOM = 9  # from an axis to the side of its labels
AXIS_GAP = 6  # from an axis to the top of its labels, and past its open end
LEVEL_LABEL_GAP, THINNED_LABEL_GAP = 5, 8  # between neighbours
ROUND_LABEL_WIDTH = 95
BESIDE_CIRCLE, ABOVE_CIRCLE = 16, 10


def room_for_axes(layout: Layout) -> Layout:
    """For a row axis and a value axis."""
    if layout.chart.horizontal:
        return room_for_horizontal_rows(layout)
    return room_for_upright_rows(room_for_value_axis(layout))


def tick_width(layout: Layout, axis: int = 0) -> float:
    """What the tick labels of an upright value axis take."""
    if layout.style.bare:
        return 0
    return widest(layout.scales[axis].tick_labels, layout.style) + TICK_ROOM


def axis_title_height(layout: Layout) -> float:
    return layout.style.line + TEXT_GAP if layout.style.titles else 0


def room_for_value_axis(layout: Layout, axis: int = 0) -> Layout:
    """For an upright value axis, on its own side."""
    width = tick_width(layout, axis) + axis_title_height(layout)
    if layout.style.right:
        return layout.with_room(left=AXIS_GAP, right=width)
    return layout.with_room(left=width, right=AXIS_GAP)


def room_for_horizontal_rows(layout: Layout) -> Layout:
    """For the rows' names on the left, and the value axis below."""
    style = layout.style
    names = wrap_all(layout.chart.labels, style, SIDE_LABEL_SHARE * style.width)
    tick_height = 0 if style.bare else style.line + AXIS_GAP
    overhang = tick_width(layout) / 3  # of the last tick label
    return replace(layout, categories=names).with_room(
        left=widest(names, style) + TICK_ROOM, right=overhang, bottom=tick_height + axis_title_height(layout)
    )


def room_for_upright_rows(layout: Layout, plots: float = 1) -> Layout:
    """For the rows' names below: level if they fit, wrapped or thinned if that helps, and otherwise turned.

    `plots` is how many plots share the width.
    """
    layout = room_for_row_axis(layout)
    labels = layout.chart.labels
    band = layout.band / plots
    if level := level_labels(layout, labels, band):
        return level
    if not thins_labels(layout.chart, layout.style):
        return _turned_labels(layout, labels, band)
    steps = [step for step in layout.chart.label_steps if step < len(labels)]
    width = widest(labels, layout.style)
    if level_steps := [step for step in steps if step * band >= width + THINNED_LABEL_GAP]:
        return _with_level_ticks(_thinned(layout, level_steps[0]), width, band)
    slanted_steps = [step for step in (1, *steps) if step * band >= NARROWEST_SLANTED * layout.style.size]
    return _turned_labels(_thinned(layout, min(slanted_steps, default=1)), labels, band)


def thins_labels(chart: Chart, style: Style) -> bool:
    """Whether only some rows get a tick label, where there is no room for all."""
    return bool(chart.label_steps) and (style.variant or len(chart.labels) > MOST_TURNED_PERIODS)


def _thinned(layout: Layout, every: int) -> Layout:
    """Where rows are passed over, a tick mark says which one a label names."""
    style = replace(layout.style, ticks=layout.style.ticks or every > 1)
    return replace(layout, every=every, style=style)


def _with_level_ticks(layout: Layout, width: float, band: float) -> Layout:
    """For labels that are wider than their rows, and so may reach past the ends of the axis."""
    overhang = (width - band) / 2
    left = max(layout.left, PAD + overhang)
    return replace(layout, left=left).with_room(right=max(0, overhang - AXIS_GAP), bottom=layout.style.line)


def room_for_row_axis(layout: Layout) -> Layout:
    """For the axis below the plot and its title, but not for its labels."""
    title = layout.style.line + TEXT_GAP if layout.category_title else 0
    return replace(layout, bottom=layout.bottom + AXIS_GAP + title)


def level_labels(layout: Layout, labels: Sequence[str], band: float) -> Layout | None:
    """The layout with every label level and wrapped to its band; None where they do not fit."""
    style = layout.style
    names = wrap_all(labels, style, band - AXIS_GAP)
    lines = most_lines(names)
    if widest(names, style) > band - LEVEL_LABEL_GAP or lines > MOST_LABEL_LINES:
        return None
    return replace(layout, categories=names, bottom=layout.bottom + style.line * lines)


def thinned_labels(layout: Layout, labels: Sequence[str], band: float) -> Layout:
    room = widest(labels, layout.style) + THINNED_LABEL_GAP
    every = math.ceil(room / band)
    return replace(layout, every=every, bottom=layout.bottom + layout.style.line)


def _turned_labels(layout: Layout, labels: Sequence[str], band: float) -> Layout:
    style = layout.style
    if band > NARROWEST_FOR_TWO_LINES * style.size:
        labels = [_in_two_lines(label, style) for label in labels]
        layout = replace(layout, categories=tuple(labels))
    longest = widest(labels, style)
    if band * layout.every < NARROWEST_SLANTED * style.size:
        return replace(layout, angle=90, bottom=layout.bottom + longest + TEXT_GAP)
    lines = most_lines(labels)
    may_be_shallow = band > NARROWEST_SHALLOW * style.size and lines == 1
    angle = 30 if may_be_shallow and style.variant else 45
    sin = math.sin(math.radians(angle))
    cos = math.cos(math.radians(angle))
    overhangs = []  # past the plot's left edge
    for row, label in enumerate(labels):
        reach = widest([label], style) * cos
        overhangs.append(reach - band * (row + 0.5))
    left = max(layout.left, max(overhangs) + PAD)
    bottom = layout.bottom + longest * sin + style.line * lines
    return replace(layout, angle=angle, left=left, bottom=bottom)


def _in_two_lines(label: str, style: Style) -> str:
    """A long label, broken at the space that leaves it narrowest."""
    if widest([label], style) < LONGEST_SLANTED * style.size:
        return label
    spaces = [place for place, character in enumerate(label) if character == " "]
    broken = [f"{label[:place]}\n{label[place + 1 :]}" for place in spaces]
    return min(broken, key=lambda text: widest([text], style), default=label)


def room_for_names_around(layout: Layout) -> Layout:
    """For each row's name and value around a circle."""
    style = layout.style
    names = wrap_all(layout.chart.labels, style, ROUND_LABEL_WIDTH)
    lines = most_lines(names) + 1
    return room_around(replace(layout, categories=names), widest(names, style), lines)


def room_around(layout: Layout, width: float, lines: int) -> Layout:
    """For labels of this width and this many lines around a circle."""
    side = width + BESIDE_CIRCLE
    tall = ROUND_LINE * layout.style.size * lines + ABOVE_CIRCLE
    return layout.with_room(left=side, top=tall, right=side, bottom=tall)
