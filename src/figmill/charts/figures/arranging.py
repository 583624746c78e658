"""Arranges what every chart has on its page: the title, subtitle, legend and source line."""

import math
from dataclasses import replace

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.english import capital
from figmill.charts.figures.layout import PAD, TEXT_GAP, Layout
from figmill.charts.figures.style import Style, line_count, title_size, widest, wrap

TITLE_LINE, KEY_LINE = 1.35, 1.75  # the heights of lines, in ems
KEY_SYMBOL = 4  # ems that a legend's entry takes beside its text
UNEVEN_TITLE = 1.15  # how much longer than the mean a line of a title may be
LONGEST_AXIS_TITLE = 0.5  # of the page's height
# In points:
UNDER_SUBTITLE, ABOVE_PLOT = 3, 10
WIDEST_SIDE_KEY = 150
BESIDE_INSIDE_LEGEND = 90
ROW_AXIS_HEIGHT = 30  # a guess, before its labels are placed


def arrange(chart: Chart, style: Style) -> Layout:
    drawing = chart.family.drawing
    style = _settled(chart, drawing.restyle(chart, style))
    room = style.width - 2 * PAD
    keys = () if style.legend == "shared" else drawing.keys(chart, style)
    longest_key = widest(keys or [""], style)
    entry = longest_key + KEY_SYMBOL * style.size
    fits_inside = len(keys) * entry <= room - BESIDE_INSIDE_LEGEND
    if style.legend == "inside" and not fits_inside:
        return arrange(chart, replace(style, legend="top"))
    title = _wrapped_title(chart.title, style, room)
    subtitle = wrap(drawing.subtitle(chart, style), style, room)
    key_top: float = PAD if title or style.untitled else 0  # a panel of a larger figure has no margin above it
    if title:
        key_top += TITLE_LINE * title_size(style) * line_count(title)
    if subtitle:
        key_top += style.line * line_count(subtitle) + UNDER_SUBTITLE
    key_columns = 1
    if style.legend != "right":
        fitting = int(room // entry)
        key_columns = max(1, min(len(keys), fitting))
    margins: dict[str, float] = {"top": key_top + ABOVE_PLOT, "right": PAD, "bottom": PAD}
    if style.credit:
        margins["bottom"] += style.line + TEXT_GAP
    if keys and style.legend in ("top", "bottom"):
        key_rows = math.ceil(len(keys) / key_columns)
        margins[style.legend] += key_rows * KEY_LINE * style.size + TEXT_GAP
    elif keys and style.legend == "right":
        margins["right"] += entry
    elif chart.series and style.legend == "direct":
        margins["right"] += widest(chart.series, style) + TEXT_GAP
    height = style.height - margins["top"] - margins["bottom"] - ROW_AXIS_HEIGHT
    scales = drawing.scales(chart, style, height)
    layout = Layout(
        chart=chart,
        style=style,
        title=title,
        subtitle=subtitle,
        keys=keys,
        key_columns=key_columns,
        key_top=key_top,
        categories=tuple(chart.labels),
        scales=scales,
        left=PAD,
        top=margins["top"],
        right=margins["right"],
        bottom=margins["bottom"],
    )
    return drawing.margins(layout)


def series_keys(chart: Chart, style: Style) -> tuple[str, ...]:
    """The series, unless each is named beside its marks."""
    return () if style.legend == "direct" else tuple(chart.series)


def no_keys(chart: Chart, style: Style) -> tuple[str, ...]:
    return ()


def measure_subtitle(chart: Chart, style: Style) -> str:
    """Says what no axis title says, and then explains the marks."""
    parts = []
    if not style.titles:
        parts.append(_what_is_measured(chart, style))
        if style.log:
            parts.append(WORDS.text("axes.log_note"))
    parts.append(chart.family.drawing.explanation)
    text = "; ".join(filter(None, parts))
    return text if text.startswith(chart.measure.name) else capital(text)


def _what_is_measured(chart: Chart, style: Style) -> str:
    """Where the title names the measure, the unit alone is left to say."""
    measure = chart.measure
    if measure.name.lower() not in chart.title.lower():
        return measure.label
    units = WORDS.mapping("axes.units")
    if measure.unit in units:
        return units[measure.unit]
    if style.variant and " of " not in measure.unit:
        return WORDS.text("axes.in_unit", unit=measure.unit)
    return measure.label


def _wrapped_title(title: str, style: Style, room: float) -> str:
    """In lines of about equal length, which leaves no word on its own."""
    size = title_size(style)
    greedy = wrap(title, style, room, size, style.bold)
    whole = style.font.width(title, size, style.bold)
    even = UNEVEN_TITLE * whole / line_count(greedy)
    balanced = wrap(title, style, min(room, even), size, style.bold)
    return balanced if line_count(balanced) == line_count(greedy) else greedy


def _settled(chart: Chart, style: Style) -> Style:
    """Drops the choices that this chart has no use for."""
    drawing = chart.family.drawing
    legend = _legend_place(chart, style)
    bare = drawing.value_axis == "never"
    if drawing.value_axis == "maybe":
        bare = style.bare and style.labels and not style.log
    grid = style.grid and not style.labels  # a grid line would strike through printed text
    needs_ticks = drawing.has_axes and not (grid or style.labels)  # numbers alone are too little to read an axis by
    right = style.right and not bare and legend not in ("right", "direct")
    titles = _has_axis_titles(chart, style, bare)
    ticks = style.ticks or needs_ticks
    return replace(style, grid=grid, ticks=ticks, legend=legend, bare=bare, titles=titles, right=right)


def _legend_place(chart: Chart, style: Style) -> str:
    drawing = chart.family.drawing
    allowed = style.legend in (*drawing.legends, "shared")
    if style.legend == "right":
        keys = drawing.keys(chart, style) or ("",)
        return "right" if allowed and widest(keys, style) <= WIDEST_SIDE_KEY else "bottom"
    if style.legend == "inside" and (chart.horizontal or style.log):
        allowed = False
    return style.legend if allowed else drawing.legends[0]


def _has_axis_titles(chart: Chart, style: Style, bare: bool) -> bool:
    drawing = chart.family.drawing
    if drawing.axis_titles != "maybe":
        return drawing.axis_titles == "always"
    wanted = style.titles or not chart.title  # a subtitle on its own would pass for a title
    if bare or not wanted or not drawing.has_axes:
        return False
    return widest([chart.measure.label], style) < LONGEST_AXIS_TITLE * style.height
