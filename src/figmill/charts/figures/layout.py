"""Where everything goes, worked out from font metrics before any drawing, so that a chart is drawn only once."""

import math
from dataclasses import dataclass, replace

from figmill.charts.chart import Chart
from figmill.charts.claims import CANDLE_KEYS, WATERFALL_KEYS
from figmill.charts.english import capital
from figmill.charts.figures.scale import Format, Scale, scales_for
from figmill.charts.figures.style import Style, title_size, widest, wrap

PAD = 14
AXISLESS = ("wedges", "tiles", "rose", "radar")
_EXPLAINED = {
    "errors": "bars show 95% confidence intervals of the mean",
    "boxes": "whiskers reach the minimum and maximum",
    "violins": "dots mark medians",
}


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Lengths are in points. `style` is the one that was asked for, less whatever had no room."""

    chart: Chart
    style: Style
    title: str
    subtitle: str
    keys: tuple[str, ...]  # the legend's entries, in the order of the style's colours
    key_columns: int
    key_top: float  # of a legend above the plot
    categories: tuple[str, ...]  # wrapped
    every: int = 1  # which categories have a tick label
    angle: int = 0
    scales: tuple[Scale, ...]  # of the values; then of a second axis, or of a scatter plot's y
    left: float
    top: float
    right: float
    bottom: float
    offsets: tuple[tuple[tuple[int, int], ...], ...] = ()  # from each point to its label's centre, y upwards
    smallest_label: float = 0  # stacked segments below this value have no room for theirs
    ring_angle: float = 0  # where a radar's ring labels stand, in degrees

    @property
    def plot(self) -> tuple[float, float]:
        return self.style.width - self.left - self.right, self.style.height - self.top - self.bottom

    @property
    def number(self) -> Format:
        chart = self.chart
        signed = chart.marks == "waterfall" or min(map(min, chart.values)) < 0
        return Format.of(chart.measure, self.style, chart.measure.decimals, signed)

    @property
    def end_gap(self) -> int:
        """From the end of a line to its name, which stands clear of the grid."""
        return round(self.plot[0] / len(self.chart.labels) / 2 + 4)

    @property
    def note(self) -> str:
        return f"Source: {self.chart.credit}" if self.style.credit else ""

    def axis_title(self, column: int = 0) -> str:
        return (
            self.chart.measures[column].label + (", log scale" if self.style.log else "") if self.style.titles else ""
        )

    @property
    def category_title(self) -> str:
        chart = self.chart
        if chart.marks == "bins":
            return chart.table.columns[0]
        return (
            chart.table.columns[0] if self.style.titles and self.style.frame != "base" and not chart.horizontal else ""
        )


def arrange(chart: Chart, style: Style) -> Layout:
    style = _settle(chart, style)
    size, line, room = style.size, style.size * 1.4, style.width - 2 * PAD
    title = wrap(chart.title, style, room, title_size(style), style.bold)
    even = 1.15 * style.font.width(chart.title, title_size(style), style.bold) / _lines(title)
    balanced = wrap(chart.title, style, min(room, even), title_size(style), style.bold)  # leaves no word on its own
    title = balanced if _lines(balanced) == _lines(title) else title
    subtitle = wrap(_subtitle(chart, style), style, room)
    key_top = PAD + 1.35 * title_size(style) * _lines(title) + (line * _lines(subtitle) + 3 if subtitle else 0)
    keys = _keys(chart, style)
    entry = widest(keys or [""], style) + 4 * size
    columns = 1 if style.legend == "right" else max(1, min(len(keys), int(room // entry)))
    if style.legend == "inside" and len(keys) * entry > room - 90:
        return arrange(chart, replace(style, legend="top"))
    key_height = (math.ceil(len(keys) / columns) * 1.75 * size + 4) if keys else 0
    top = key_top + 10 + key_height * (style.legend == "top")
    bottom = PAD + (line + 4) * style.credit + key_height * (style.legend == "bottom")
    right = PAD + (entry if keys and style.legend == "right" else 0)
    if style.legend == "direct" and chart.series:
        right += widest(chart.series, style) + 4
    layout = Layout(
        chart=chart, style=style, title=title, subtitle=subtitle, keys=keys, key_columns=columns, key_top=key_top,
        categories=tuple(chart.labels), scales=scales_for(chart, style, style.height - top - bottom - 30),
        left=PAD, top=top, right=right, bottom=bottom,
    )  # fmt: skip
    return _without_axes(layout) if chart.marks in AXISLESS else _with_axes(layout)


def _settle(chart: Chart, style: Style) -> Style:
    """Drops the choices that this type has no use for."""
    marks, legend = chart.marks, style.legend
    if legend == "direct" and marks not in ("lines", "wedges"):
        legend = "top"
    if legend == "inside" and (chart.horizontal or marks not in ("bars", "lines", "stack", "layers") or style.log):
        legend = "direct" if marks == "wedges" else "top"
    if marks == "wedges" and legend == "top":
        legend = "direct"
    if legend == "right" and (marks == "dual" or widest(_keys(chart, style) or [""], style) > 150):
        legend = "bottom"
    bare = marks == "funnel" or (style.bare and style.labels and marks in ("bars", "waterfall") and not style.log)
    titles = marks in ("dual", "points") or (style.titles and not bare and marks not in (*AXISLESS, "cells", "panels"))
    titles &= marks in ("dual", "points") or widest([chart.measure.label], style) < 0.5 * style.height
    # A grid line would strike through printed text.
    grid = (style.grid or marks in ("spans", "candles")) and not style.labels and (marks != "points" or chart.cloud)
    # An axis that must be read needs more than its numbers, and the grid serves only the first of two.
    ticks = style.ticks or marks == "dual" or not (grid or style.labels or marks in AXISLESS)
    return replace(
        style, grid=grid, ticks=ticks, legend=legend, bare=bare, titles=titles, labels=style.labels or marks == "rose",
        right=style.right and not bare and legend not in ("right", "direct"),
    )  # fmt: skip


def _subtitle(chart: Chart, style: Style) -> str:
    if chart.type == "bubble":
        return f"Bubble area and the number in brackets show {chart.measures[2].said_label}"
    measure = chart.measure
    what = measure.label
    if measure.name.lower() in chart.title.lower():  # then the unit alone is left to say
        what = {"": "", "%": "Percent", "thousand": "Thousands", "million": "Millions"}.get(
            measure.unit, f"In {measure.unit}" if style.variant and " of " not in measure.unit else what
        )
    parts = [] if style.titles else [what, "log scale" * style.log]
    text = "; ".join(filter(None, [*parts, _EXPLAINED.get(chart.marks, "")]))
    return text if text.startswith(measure.name) else capital(text)


def _keys(chart: Chart, style: Style) -> tuple[str, ...]:
    if chart.marks in ("candles", "waterfall"):
        return CANDLE_KEYS if chart.marks == "candles" else WATERFALL_KEYS
    if style.legend == "direct" or chart.marks in ("panels", "cells"):
        return ()
    return tuple(chart.labels if chart.marks == "wedges" else chart.series)


def _without_axes(layout: Layout) -> Layout:
    chart, style = layout.chart, layout.style
    if chart.marks == "tiles":
        return layout
    named = chart.marks != "wedges" or style.legend == "direct"
    names = tuple(wrap(label, style, 95) if named else label for label in chart.labels)
    side = widest(names if named else map(layout.number, chart.values[0]), style) + 16
    tall = 1.3 * style.size * (max(map(_lines, names)) + 1 if named else 1) + 10
    return replace(
        layout, categories=names, left=layout.left + side, right=layout.right + side, top=layout.top + tall,
        bottom=layout.bottom + tall,
    )  # fmt: skip


def _with_axes(layout: Layout) -> Layout:
    chart, style, scale = layout.chart, layout.style, layout.scales[-1]
    line = style.size * 1.4
    left, right, bottom = layout.left + 0.0, layout.right + 0.0, layout.bottom
    top = layout.top + (line + 6 if chart.marks == "panels" else 0)
    ticks = [0 if style.bare else widest(map(each.format, each.ticks), style) + 9 for each in layout.scales]
    titled = (line + 4) * style.titles
    if chart.marks == "cells":
        right += (ticks[0] + 32) * style.variant
    if chart.horizontal:
        names = tuple(wrap(label, style, 0.3 * style.width) for label in chart.labels)
        left += widest(names, style) + 9
        bottom += (0 if style.bare else line + 6) + titled
        if chart.marks == "cells":
            band = (style.width - left - right) / len(chart.names)
            bottom += line * (max(_lines(wrap(name, style, band - 6)) for name in chart.names) - 1)
        return replace(layout, categories=names, left=left, top=top, right=right + ticks[0] / 3, bottom=bottom)
    if chart.marks == "cells":
        left += widest(chart.names, style) + 9
    elif chart.marks == "dual":
        left, right = left + ticks[0] + titled, right + ticks[1] + titled
    elif style.right:
        left, right = left + 6, right + ticks[-1] + titled
    else:
        left, right = left + ticks[-1] + titled, right + 6
    layout = replace(
        layout, left=left, top=top, right=right, bottom=bottom + 6 + (line + 4) * bool(layout.category_title)
    )
    if chart.marks == "points":
        return replace(
            layout, bottom=bottom + 2 * line + 10, right=right + widest([scale.format(scale.high)], style) / 4
        )
    return _categories(layout)


def _categories(layout: Layout) -> Layout:
    """Labels along the bottom: level if they fit, wrapped or thinned if that helps, and otherwise turned."""
    chart, style = layout.chart, layout.style
    line = style.size * 1.4
    band = layout.plot[0] / len(chart.labels) / (len(chart.names) * 1.15 if chart.marks == "panels" else 1)
    labels = [f"{edge:,}" for edge in chart.edges] or chart.labels
    names = tuple(wrap(label, style, band - 6) for label in labels)
    if widest(names, style) <= band - 5 and (lines := max(map(_lines, names))) <= 3:
        return replace(layout, categories=names, bottom=layout.bottom + line * lines)
    longest = widest(labels, style)
    if chart.edges:  # the first and last labels stand on the plot's corners
        layout = replace(layout, left=max(layout.left, longest / 2 + 2), right=max(layout.right, longest / 2 + 2))
        band = layout.plot[0] / len(chart.labels)
    if chart.edges or (chart.yearly and style.variant):
        return replace(layout, every=math.ceil((longest + 8) / band), bottom=layout.bottom + line)
    if band < 1.7 * style.size:
        return replace(layout, angle=90, bottom=layout.bottom + longest + 4)
    angle = 30 if band > 3.2 * style.size and style.variant else 45
    sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    overhang = max(widest([label], style) * cos - band * (row + 0.5) for row, label in enumerate(labels))
    return replace(
        layout, angle=angle, left=max(layout.left, overhang + PAD), bottom=layout.bottom + longest * sin + line
    )


def _lines(text: str) -> int:
    return text.count("\n") + 1
