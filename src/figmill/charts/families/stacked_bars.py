"""Bars made of stacked segments, as amounts or as shares of 100%."""

from dataclasses import replace
from itertools import accumulate, pairwise

from figmill.charts.chart import Chart
from figmill.charts.claims import stacked_claims
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import OUTSIDE_LEGENDS, FamilyDrawing
from figmill.charts.figures.label_room import label_size
from figmill.charts.figures.layout import TEXT_GAP, Layout
from figmill.charts.figures.margins import room_for_axes
from figmill.charts.figures.pyplot_axes import edge, row_script
from figmill.charts.figures.pyplot_script import EACH_SERIES, PyplotScript, assign, indent, ink_data, value_string
from figmill.charts.figures.scale import Scale, significant
from figmill.charts.figures.style import Style
from figmill.charts.figures.value_axes import value_scale
from figmill.charts.figures.vega_channels import (
    bar_mark,
    calculate,
    directions,
    ink_channel,
    inks_on_marks,
    stacked_spec,
    value_text,
)
from figmill.charts.figures.vega_spec import Spec, VegaSpec
from figmill.charts.proof.author_rules import AuthorRules, rows_of, unsuited
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.own.suitability import LABEL_UNDER_A_BAR, OwnFit
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import remove_value_labels, toggle_grid
from figmill.drawing.colour import readable
from figmill.readers.scene import Scene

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
    as_shares=True,
)


# Tables and drawing


LABELLED_CHANCE = 0.7  # a segment is hard to read off the axis
AROUND_LABEL_ACROSS, AROUND_LABEL_ALONG = 6, 4  # points that a segment needs beyond its label


HEADER_GAP = 6  # points between two names in a header


def _with_legend_placed(chart: Chart, style: Style) -> Style:
    """Shares fill the whole plot. A style that names lines at their ends names horizontal stacks in a header."""
    if style.legend in ("direct", "header"):
        has_header = chart.horizontal and all(value and value > 0 for value in chart.row_values(0))
        return replace(style, legend="header" if has_header else "top")
    if chart.kind.as_shares and style.legend == "inside":
        return replace(style, legend="top")
    return style


def _scales(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    scale = value_scale(chart, style, height, headroom=False)
    if chart.kind.as_shares:
        step = 20 if style.variant else 10
        scale = replace(scale, high=100, ticks=tuple(range(0, 101, step)))
    return (scale,)


def _margins(layout: Layout) -> Layout:
    header = layout.style.line if layout.style.legend == "header" else 0
    return room_for_axes(layout).with_room(top=header)


def _header_places(chart: Chart) -> list[float]:
    """The middle of each segment of the top bar, on the value axis."""
    ends = accumulate(chart.row_values(0), initial=0.0)
    return [round((start + end) / 2, 6) for start, end in pairwise(ends)]


def _header_fits(layout: Layout) -> bool:
    if layout.style.legend != "header":
        return True
    width, _ = layout.plot
    free_from = -layout.left
    for name, place in zip(layout.chart.names, _header_places(layout.chart), strict=True):
        middle = layout.scales[0].share(place) * width
        half = layout.style.font.width(name, layout.style.size, bold=True) / 2
        if middle - half < free_from + HEADER_GAP:
            return False
        free_from = middle + half
    return free_from < width + HEADER_GAP


def _header_inks(style: Style) -> list[str]:
    return [readable(colour, style.background) for colour in style.colours]


def _pyplot_header(layout: Layout) -> list[str]:
    if layout.style.legend != "header":
        return []
    place = f'(x, -0.5), xytext=(0, {TEXT_GAP}), textcoords="offset points", annotation_clip=False'
    return [
        assign("header_inks", _header_inks(layout.style)),
        f"for name, x, ink in zip(series, {_header_places(layout.chart)}, header_inks):",
        f"    ax.annotate(name, {place},",
        '                ha="center", va="bottom", color=ink, fontweight="bold")',
    ]


def _vega_header(layout: Layout) -> Spec | None:
    if layout.style.legend != "header":
        return None
    top_bar = {"filter": {"field": "label", "equal": layout.categories[0]}}
    transform = [top_bar, *calculate(middle="(datum.base + datum.top) / 2")]
    encoding: Spec = {"x": {"field": "middle", "type": "quantitative"}, "y": {"value": -TEXT_GAP}}
    encoding["text"] = {"field": "series"}
    encoding["color"] = ink_channel("series", layout.chart.names, _header_inks(layout.style))
    mark = {"type": "text", "baseline": "bottom", "fontWeight": "bold"}
    return {"transform": transform, "mark": mark, "encoding": encoding}


def _labelled(layout: Layout) -> Layout | None:
    """Labels lie inside the segments, and those of the smallest are left out."""
    label = label_size(layout)
    if label.along + AROUND_LABEL_ALONG >= layout.band * layout.style.bar_width:
        return None
    width, height = layout.plot
    depth = width if layout.chart.horizontal else height
    share = (label.across + AROUND_LABEL_ACROSS) / depth
    smallest = share * layout.scales[0].high
    smallest = significant(smallest, 2)
    if layout.style.bare and layout.chart.lowest < smallest:
        return None
    return replace(layout, smallest_label=smallest)


def _pyplot(layout: Layout) -> PyplotScript:
    style = layout.style
    bar, base = ("barh", "left") if layout.chart.horizontal else ("bar", "bottom")
    paint = f"color=colors[i], label=name{edge(layout)}"
    call = f"ax.{bar}(positions, values, {style.bar_width}, {base}=base, {paint})"
    before = []
    loop = [call]
    if style.labels:
        text = value_string(layout)
        if layout.chart.lowest < layout.smallest_label:
            text += f' if value >= {layout.smallest_label:g} else ""'
        before = [ink_data(layout)]
        loop = [
            f"bars = {call}",
            f"texts = [{text} for value in values]",
            'ax.bar_label(bars, texts, label_type="center", color=inks[i])',
        ]
    loop.append("base += values")
    marks = [*before, "base = np.zeros(len(labels))", EACH_SERIES, indent(*loop), *_pyplot_header(layout)]
    return row_script(layout, marks)


def _vega_lite(layout: Layout) -> VegaSpec:
    if not layout.style.labels:
        return stacked_spec(layout, bar_mark(layout), _vega_header(layout))
    _, across = directions(layout)
    large_enough = {"filter": f"datum.value >= {layout.smallest_label:g}"}
    transform = [large_enough, *calculate(middle="(datum.base + datum.top) / 2")]
    inks = ink_channel("series", layout.chart.names, inks_on_marks(layout))
    encoding = {across: {"field": "middle", "type": "quantitative"}, "text": value_text(layout), "color": inks}
    labels = {"transform": transform, "mark": "text", "encoding": encoding}
    return stacked_spec(layout, bar_mark(layout), labels, _vega_header(layout))


TABLES = FamilyTables(
    own=OwnFit(
        needs="neighbouring columns that add up to a total column, or to 100",
        longest_upright_label=LABEL_UNDER_A_BAR,
    )
)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    claims=stacked_claims,
    direction="either",
    label_chance=LABELLED_CHANCE,
    legends=(*OUTSIDE_LEGENDS, "inside", "header"),
    value_axis="maybe",
    restyle=_with_legend_placed,
    margins=_margins,
    legend_fits=_header_fits,
    bands=True,
    scales=_scales,
    labelled=_labelled,
)


# Proof


ROUNDED_PERCENT = 3  # by which published shares may miss 100, through rounding and small parts left out
AUTHORED_PERCENT = 0.11  # by which a model's shares may miss it


def _check_percentages(chart: Chart, scene: Scene, readings: Readings) -> None:
    if chart.kind.as_shares and (label := _row_off_100(chart, ROUNDED_PERCENT)):
        raise wrong_type(chart, f"the parts of {label!r} do not add up to 100")


def _check_authored_table(chart: Chart) -> None:
    if chart.kind.as_shares and (label := _row_off_100(chart, AUTHORED_PERCENT)):
        raise unsuited(f"the row {label!r} must add up to 100")


def _row_off_100(chart: Chart, allowed: float) -> str:
    for label, shares in rows_of(chart):
        if abs(sum(shares) - 100) > allowed:
            return label
    return ""


PROOF = FamilyProof(
    check=_check_percentages,
    author=AuthorRules(
        table_hint={
            STACKED_BAR.name: "The numbers are positive, and those of a row are parts of one total.",
            PERCENT_BAR.name: "The numbers are percentages, and each row adds up to 100.",
        },
        figure_hint={
            STACKED_BAR.name: "Draw one upright stacked bar for each row, with the first column at the bottom.",
            PERCENT_BAR.name: "Draw one horizontal stacked bar for each row, with the first row at the top.",
        },
        check_table=_check_authored_table,
        positive=True,
    ),
)


# Tasks


TASKS = FamilyTasks(
    stacked=True,
    edits=(toggle_grid, remove_value_labels),
)


FAMILY = Family(
    name="stacked_bars", types=(STACKED_BAR, PERCENT_BAR), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS
)
