"""Bars that start at zero: upright or horizontal, single or grouped."""

from random import Random

from figmill.charts.annotations.family_annotations import FamilyAnnotations
from figmill.charts.chart import Chart
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import OUTSIDE_LEGENDS, FamilyDrawing
from figmill.charts.figures.label_room import labels_side_by_side
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.page_size import FILLED_BAND, PageSize, page_for_rows
from figmill.charts.figures.palettes import Palette, series_or_row_colours
from figmill.charts.figures.pyplot_axes import edge, labelled_bars, row_script
from figmill.charts.figures.pyplot_script import EACH_SERIES, PyplotScript, indent
from figmill.charts.figures.style import Style
from figmill.charts.figures.vega_channels import (
    bar_mark,
    both_channels,
    colour_channel,
    directions,
    end_labels,
    layer,
    layered,
)
from figmill.charts.figures.vega_spec import VegaSpec, long_rows
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.safe_edits import rows_keep_their_room
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.own.suitability import LABEL_UNDER_A_BAR, OwnFit
from figmill.charts.tasks.family_tasks import OUTLINE_LOOKS, FamilyTasks
from figmill.charts.tasks.layout_edits import change_rows, narrow_bars, remove_value_labels, toggle_grid

BAR = ChartType(
    name="bar",
    noun="bar chart",
    mark="bar",
    rows=Sizes(usual=(4, 12), limits=(2, 60), long_chance=0.3),
    series=Sizes(usual=(1, 1), limits=(1, 6)),
    time="maybe",
    takes_missing=True,
    log_axis=True,
)
HORIZONTAL_BAR = ChartType(
    name="horizontal_bar",
    noun="horizontal bar chart",
    mark="bar",
    rows=Sizes(usual=(4, 12), limits=(2, 60), long_chance=0.3),
    series=Sizes(usual=(1, 1), limits=(1, 4)),
    horizontal=True,
    takes_missing=True,
    log_axis=True,
    stands_in=True,
)
GROUPED_BAR = ChartType(
    name="grouped_bar",
    noun="grouped bar chart",
    mark="bar",
    rows=Sizes(usual=(4, 7), limits=(2, 30)),
    series=Sizes(usual=(2, 4), limits=(2, 6)),
    time="maybe",
    takes_missing=True,
    log_axis=True,
)


# Tables and drawing


SIGN_COLOURS_CHANCE = 0.6
MOST_SIGN_COLOURED_ROWS = 12


def _colours(chart: Chart, palette: Palette, rng: Random) -> tuple[str, ...]:
    """Gains and losses often have a colour each."""
    has_both_signs = chart.lowest < 0 < chart.highest
    is_plain = not chart.series and not chart.missing and len(chart.labels) <= MOST_SIGN_COLOURED_ROWS
    if not (has_both_signs and is_plain) or 0 in chart.values[0] or rng.random() >= SIGN_COLOURS_CHANCE:
        return series_or_row_colours(chart, palette, rng)
    gain, loss, *_ = palette.varied(rng)
    return tuple(gain if value > 0 else loss for value in chart.values[0])


def _page(chart: Chart, style: Style) -> PageSize:
    return page_for_rows(chart, style, abreast=len(chart.names))


def _pyplot(layout: Layout) -> PyplotScript:
    bar = "barh" if layout.chart.horizontal else "bar"
    if layout.chart.series:
        call = f"ax.{bar}(positions + offset, values, width, color=colors[i], label=name{edge(layout)})"
        loop = indent("offset = (i - (len(series) - 1) / 2) * width", *labelled_bars(layout, call))
        marks = [f"width = {FILLED_BAND} / len(series)", EACH_SERIES, loop]
    else:
        width = layout.style.bar_width
        call = f"ax.{bar}(positions, values, {width}, color=color{edge(layout)})"
        marks = labelled_bars(layout, call)
    return row_script(layout, marks, zero_line=True)


def _vega_lite(layout: Layout) -> VegaSpec:
    along, across = directions(layout)
    grouped = bool(layout.chart.series)
    encoding = both_channels(layout, padding=1 - FILLED_BAND if grouped else None)
    paint = {"color": colour_channel(layout)}
    if grouped:
        encoding[f"{along}Offset"] = {"field": "series", "sort": None}
    if layout.style.log:  # a log axis has no zero to start from
        encoding[across]["stack"] = None
        foot = layout.scales[0].low
        paint[f"{across}2"] = {"datum": foot}
    bars = layer(bar_mark(layout), **paint)
    view = layered(encoding, bars, end_labels(layout))
    return VegaSpec(layout, long_rows(layout), view)


TABLES = FamilyTables(own=OwnFit(longest_upright_label=LABEL_UNDER_A_BAR))
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    direction="either",
    colours=_colours,
    value_axis="maybe",
    short_labels=True,
    bands=True,
    legends=(*OUTSIDE_LEGENDS, "inside"),
    page=_page,
    labelled=labels_side_by_side,
)


# Proof


_UPRIGHT_HINT = "Draw an upright bar for each value, with the rows along the x axis."

PROOF = FamilyProof(
    safe_edits={"table": rows_keep_their_room},
    author=AuthorRules(
        figure_hint={
            BAR.name: _UPRIGHT_HINT,
            GROUPED_BAR.name: _UPRIGHT_HINT,
            HORIZONTAL_BAR.name: "Draw a horizontal bar for each value, with the first row at the top.",
        },
    ),
)


# Tasks


TASKS = FamilyTasks(
    series_traced_by_colour=True,
    marks_in_line=True,
    edits=(toggle_grid, remove_value_labels, narrow_bars, change_rows),
    looks=OUTLINE_LOOKS,
)


# Annotations


def _takes_annotation(chart: Chart, kind: str) -> bool:
    """Bars side by side stand off their row's tick, where a call-out or a fitted line would end."""
    return kind in ("threshold", "range") or not chart.series


ANNOTATIONS = FamilyAnnotations(kinds={"threshold": 3, "callout": 1, "range": 1, "fit": 1}, suits=_takes_annotation)


FAMILY = Family(
    name="bars",
    types=(BAR, HORIZONTAL_BAR, GROUPED_BAR),
    tables=TABLES,
    drawing=DRAWING,
    proof=PROOF,
    tasks=TASKS,
    annotations=ANNOTATIONS,
)
