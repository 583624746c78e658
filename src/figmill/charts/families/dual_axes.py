"""Bars and a line, each on a value axis of its own."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from random import Random

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.claims import Claim, bar_claims, vertex_claims
from figmill.charts.family import TWO, ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import axis_title_height, room_for_upright_rows, tick_width
from figmill.charts.figures.palettes import Palette
from figmill.charts.figures.pyplot_axes import POSITIONS, edge, grid, hidden_spines, row_axis, spines, value_axis
from figmill.charts.figures.pyplot_script import PyplotScript, lit, table_data
from figmill.charts.figures.scale import Scale
from figmill.charts.figures.style import Style
from figmill.charts.figures.value_axes import column_scale
from figmill.charts.figures.vega_channels import bar_mark, layer, layered, line_mark, rows_channel, value_channel
from figmill.charts.figures.vega_spec import Spec, VegaSpec, wide_rows
from figmill.charts.proof.along_rows import AlongRows
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.safe_edits import Change, colours_stand_apart
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.column_choice import FEW_COLUMNS, ChosenColumns, are_related, as_headed
from figmill.charts.tables.own.suitability import OwnFit
from figmill.charts.tables.own.views import View
from figmill.charts.tables.themes import Theme
from figmill.charts.tables.time_axes import time_axis
from figmill.charts.tables.trends import levels, trends_of
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.encoding_sentences import each_row
from figmill.charts.tasks.family_tasks import LINE_LOOKS, OUTLINE_LOOKS, FamilyTasks
from figmill.charts.tasks.layout_edits import toggle_grid
from figmill.core.errors import Rejected
from figmill.drawing.colour import contrast, rgb
from figmill.readers.scene import Axis, Scene

DUAL_AXIS = ChartType(
    name="dual_axis",
    noun="bar and line chart with two axes",
    mark="mark",
    rows=Sizes(usual=(5, 12), limits=(3, 30)),
    series=TWO,
    time="always",
)


# Tables and drawing


LINE_ON_BARS = 2.0  # the least contrast of a line over bars: hue alone does not show a thin mark
BAR_STRENGTH, LINE_STRENGTH = 0.85, 0.75  # how much of its measure's range each follows the trend through
LEVEL_NOISE = 0.06


def _fits(theme: Theme, order: Order) -> bool:
    believable = trends_of(theme, order.rows)
    return order.trend != "stable" and order.trend in believable


def _invent(theme: Theme, order: Order, rng: Random) -> Chart:
    when = time_axis(theme, order.rows, rng)
    moves = levels(order.trend, when, 2, rng, theme.peak)
    link = theme.traits.get("link", 1)
    strengths = (BAR_STRENGTH, math.copysign(LINE_STRENGTH, link))
    columns = []
    for index, strength in enumerate(strengths):
        column = []
        for level in moves[index]:
            noisy = strength * level + rng.gauss(0, LEVEL_NOISE)
            bounded = max(-1, min(1, noisy))
            column.append(theme.within(index, bounded))
        columns.append(column)
    first, second = theme.measures
    title = WORDS.text("dual_axes.title", First=first.name, second=second.said, span=when.span)
    header = [when.name, first.label, second.label]
    return Chart.of(header, when.labels, columns, theme.measures, type=order.type, title=title, ordered=True)


def _unlike_columns(view: View, order: Order, insist: bool, rng: Random) -> ChosenColumns | None:
    """Two columns for two axes. Those that can share one do not need two."""
    groups = [group.places for group in view.families if not (insist or group.doubtful)]
    grouped = {place for group in groups for place in group}
    alone = [place for place in range(len(view.columns)) if place not in grouped]
    groups += [(place,) for place in alone]
    if len(groups) < 2 or view.measure:
        return None
    two_groups = rng.sample(groups, 2)
    pair = [view.columns[rng.choice(group)] for group in two_groups]
    pair.sort(key=lambda column: -column.size)  # bars show an amount, and the line a rate or a price
    belong_together = insist or len(groups) <= FEW_COLUMNS or are_related(*pair)
    return as_headed(pair, view) if belong_together else None


def _claims(chart: Chart, row: int) -> list[Claim]:
    bar, _ = bar_claims(chart, row)
    _, corner = vertex_claims(chart, row)
    return [bar, corner]


def _colours(chart: Chart, palette: Palette, rng: Random) -> tuple[str, ...]:
    """The first pair whose line stands out from the bars, and from the ground between them."""

    def standing_out(pair: tuple[str, ...]) -> float:
        bars, line = map(rgb, pair)
        on_bars = contrast(line, bars)
        on_ground = contrast(line, rgb(palette.ground))
        return min(LINE_ON_BARS, on_bars, on_ground)

    return max(permutations(palette.varied(rng), 2), key=standing_out)


def _with_ticks(chart: Chart, style: Style) -> Style:
    """The grid serves only the first of the two axes."""
    return replace(style, ticks=True)


def _scales(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    return column_scale(chart, style, 0, zero=True), column_scale(chart, style, 1)


def _margins(layout: Layout) -> Layout:
    title = axis_title_height(layout)
    left = tick_width(layout, 0) + title
    right = tick_width(layout, 1) + title
    widened = layout.with_room(left=left, right=right)
    return room_for_upright_rows(widened)


def _pyplot(layout: Layout) -> PyplotScript:
    style = layout.style
    first, second = map(lit, layout.chart.names)
    hidden = ("top",) if style.frame == "open" else hidden_spines(layout)
    bars = f"ax.bar(positions, series[{first}], {style.bar_width}, color=colors[0], label={first}{edge(layout)})"
    body = [POSITIONS, bars]
    body += row_axis(layout)
    body += value_axis(layout, "y")
    body += spines(layout, hidden)
    body += grid(layout, "y", hidden)
    body += [
        "",
        "right = ax.twinx()",
        f'right.plot(positions, series[{second}], color=colors[1], linewidth={style.line_width}, marker="o",',
        f"           label={second})",
    ]
    body += value_axis(layout, "y", 1, "right")
    body += spines(layout, hidden, "right")
    return PyplotScript(layout, table_data(layout), body)


def _vega_lite(layout: Layout) -> VegaSpec:
    bars = _vega_side(layout, 0, "left", bar_mark(layout))
    line = _vega_side(layout, 1, "right", line_mark(layout, markers=True))
    # In a layer of their own, the line and its points share the one right axis.
    right_side = {"layer": [line]}
    view = layered({"x": rows_channel(layout)}, bars, right_side)
    view["resolve"] = {"scale": {"y": "independent"}}
    return VegaSpec(layout, wide_rows(layout, "left", "right"), view)


def _vega_side(layout: Layout, index: int, field: str, mark: Spec) -> Spec:
    names = layout.chart.names
    scale = {"domain": names, "range": layout.style.colours}
    colour = {"datum": names[index], "scale": scale}
    return layer(mark, y=value_channel(layout, field, index), color=colour)


TABLES = FamilyTables(
    themes="pairs",
    fits=_fits,
    invent=_invent,
    own=OwnFit(columns=_unlike_columns, suits=lambda excerpt: excerpt.lowest >= 0),
)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    claims=_claims,
    colours=_colours,
    value_labels="never",
    axis_on_right=False,
    axis_titles="always",
    legends=("top", "bottom"),
    restyle=_with_ticks,
    scales=_scales,
    margins=_margins,
)


# Proof


def _axes_titled_for(chart: Chart, scene: Scene, column: int) -> list[Axis]:
    """The axis of the rows, and the one value axis that has this column's heading."""
    name = chart.names[column]
    return [axis for axis in scene.axes if axis.direction == "x" or axis.title == name]


def _check_bars_and_line(chart: Chart, scene: Scene, readings: Readings) -> None:
    bar, line = readings[0, 0].mark, readings[0, 1].mark
    if contrast(bar.colour_over(scene.ground), line.colour) < LINE_ON_BARS:
        raise Rejected("colours too alike", "the line is as dark as the bars that it crosses")
    titles = sorted(scene.texts_of("axis_title"), key=lambda text: text.box)
    if [text.text for text in titles if text.text in chart.names] != chart.names:
        raise wrong_type(chart, "the axis of the bars must be on the left, and that of the line on the right")


def _line_still_stands_out(change: Change) -> bool:
    bars, line = map(rgb, change.after.style.colours)
    return contrast(bars, line) >= LINE_ON_BARS and colours_stand_apart(change)


PROOF = FamilyProof(
    read=AlongRows(axes_of_column=_axes_titled_for),
    check=_check_bars_and_line,
    has_lines=True,
    safe_edits={"colours": _line_still_stands_out},
    author=AuthorRules(
        table_hint="The two columns measure different things; end each heading with its unit in brackets.",
        figure_hint=(
            "Draw the first column as bars on the left axis and the second as a line on the right, and title each "
            "axis with its column's heading."
        ),
    ),
)


# Tasks


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    left, right = map(facts.phrases.with_unit, (0, 1))
    yield f"For {each_row(facts)}, bars show {left} on the left axis and a line shows {right} on the right axis."


def _keeps_line_visible(layout: Layout, index: int, colour: str) -> bool:
    other = layout.style.colours[1 - index]
    return contrast(rgb(colour), rgb(other)) >= LINE_ON_BARS


def _requests(facts: ChartFacts, rng: Random) -> Iterator[str]:
    bars, line = facts.chart.names
    yield f'Show "{bars}" as bars on the left axis, and "{line}" as a line with markers on the right axis.'


TASKS = FamilyTasks(
    requests=_requests,
    encoding=_encoding,
    edits=(toggle_grid,),
    may_recolour=_keeps_line_visible,
    target_noun="bar",
    looks=OUTLINE_LOOKS | LINE_LOOKS,
)


FAMILY = Family(
    name="dual_axes",
    types=(DUAL_AXIS,),
    separate_measures=True,
    tables=TABLES,
    drawing=DRAWING,
    proof=PROOF,
    tasks=TASKS,
)
