"""The names of series in a header, each above its segment of the top bar."""

from figmill.charts.chart import Chart
from figmill.charts.figures.layout import TEXT_GAP, Layout
from figmill.charts.figures.pyplot_script import assign
from figmill.charts.figures.style import Style
from figmill.charts.figures.vega_channels import calculate, ink_channel
from figmill.charts.figures.vega_spec import Spec
from figmill.drawing.colour import readable

HEADER_GAP = 6  # points between two names


def header_fits(layout: Layout) -> bool:
    if layout.style.legend != "header":
        return True
    width, _ = layout.plot
    free_from = -layout.left
    for name, place in zip(layout.chart.names, _places(layout.chart), strict=True):
        middle = layout.scales[0].share(place) * width
        half = layout.style.font.width(name, layout.style.size, bold=True) / 2
        if middle - half < free_from + HEADER_GAP:
            return False
        free_from = middle + half
    return free_from < width + HEADER_GAP


def pyplot_header(layout: Layout) -> list[str]:
    if layout.style.legend != "header":
        return []
    place = f'(x, -0.5), xytext=(0, {TEXT_GAP}), textcoords="offset points", annotation_clip=False'
    return [
        assign("header_inks", _inks(layout.style)),
        f"for name, x, ink in zip(series, {_places(layout.chart)}, header_inks):",
        f"    ax.annotate(name, {place},",
        '                ha="center", va="bottom", color=ink, fontweight="bold")',
    ]


def vega_header(layout: Layout) -> Spec | None:
    """A layer for rows that have a `base` and a `top`."""
    if layout.style.legend != "header":
        return None
    top_bar = {"filter": {"field": "label", "equal": layout.categories[0]}}
    transform = [top_bar, *calculate(middle="(datum.base + datum.top) / 2")]
    encoding: Spec = {"x": {"field": "middle", "type": "quantitative"}, "y": {"value": -TEXT_GAP}}
    encoding["text"] = {"field": "series"}
    encoding["color"] = ink_channel("series", layout.chart.names, _inks(layout.style))
    mark = {"type": "text", "baseline": "bottom", "fontWeight": "bold"}
    return {"transform": transform, "mark": mark, "encoding": encoding}


def _places(chart: Chart) -> list[float]:
    """The middle of each segment of the top bar, on the value axis."""
    segments = chart.family.drawing.claims(chart, 0)
    return [round(sum(segment.ends) / 2, 6) for segment in segments]


def _inks(style: Style) -> list[str]:
    return [readable(colour, style.background) for colour in style.colours]
