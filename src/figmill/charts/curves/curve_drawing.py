"""The layout and the writers of curves. The first scale is that of the values, and the second lies along the rows."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import shapely

from figmill.charts.chart import Chart, Measure
from figmill.charts.claims import vertex_claims
from figmill.charts.figures.family_drawing import OUTSIDE_LEGENDS, FamilyDrawing
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.legend_corners import with_legend_in_corner
from figmill.charts.figures.margins import room_for_value_axis
from figmill.charts.figures.page_size import PageSize, page_of_style
from figmill.charts.figures.pyplot_axes import frame, value_axis
from figmill.charts.figures.pyplot_script import EACH_SERIES, PyplotScript, assign, colour_data, indent, long_lists
from figmill.charts.figures.scale import LOG_FOOT, Scale, significant
from figmill.charts.figures.style import Style, widest
from figmill.charts.figures.value_axes import MOST_STEPS, STEP_HEIGHT, annotated_values
from figmill.charts.figures.vega_channels import (
    calculate,
    colour_channel,
    fixed_channel,
    layer,
    layered,
    line_mark,
    single_mark,
    value_channel,
)
from figmill.charts.figures.vega_spec import Spec, VegaSpec
from figmill.charts.figures.writing import Writer
from figmill.charts.plane import Plane
from figmill.core.table import number_text
from figmill.readers.scene import stepped

VALUE_AXIS, ALONG_AXIS = 0, 1
HEADROOM = 0.02  # of an axis's span, at each end
LEAST_STEPS = 5
STEP_FIGURES = 7
EVEN_SLACK = 0.001  # of the span: places this near to even ones are written as a formula
LINE_KEYS = {"symbolSize": 350, "symbolStrokeWidth": 2.5}  # Vega's own are too slight to show a colour
# In points:
LEAST_STEP_WIDTH, BETWEEN_TICK_LABELS, BESIDE_PLOT = 42, 16, 90
UNDER_AXIS = 10  # besides its two lines of text
SQUARE_SIDES = 0.8  # a square plot's page has this share of the style's width
SQUARE_ASPECT = 0.98


@dataclass(frozen=True, kw_only=True)
class CurveLook:
    """How the curves of one family are drawn, and so what the proof looks for."""

    steps: bool = False  # a value holds until the next row
    markers: bool = False
    log: bool = False  # both axes are logarithmic
    diagonal: bool = False  # a dashed line joins (0, 0) and (1, 1)
    from_zero: bool = False
    widest_line: float = 2  # in points
    scholarly: bool = True  # it has a journal's frame and ticks, and mostly its legend inside, in any house style

    def vertices(self, plane: Plane, places: list[float], values: list[float]) -> np.ndarray:
        points = plane.places(places, values)
        return stepped(points, 1) if self.steps else points


def curve_drawing(look: CurveLook) -> FamilyDrawing:
    writers: dict[str, Writer] = {"matplotlib": partial(_pyplot, look), "vega-lite": partial(_vega_lite, look)}
    page = _square_page if look.diagonal else page_of_style
    restyle = partial(_restyle, look)
    scales = partial(_scales, look)
    return FamilyDrawing(
        writers=writers,
        claims=vertex_claims,
        value_labels="never",
        axis_on_right=False,
        axis_titles="always",
        legends=("inside", *OUTSIDE_LEGENDS),
        restyle=restyle,
        page=page,
        subtitle=lambda chart, style: "",
        scales=scales,
        margins=_margins,
        legend_fits=partial(_legend_fits, look),
        finish=partial(_finish, look),
    )


def _legend_fits(look: CurveLook, layout: Layout) -> bool:
    return _with_corner(look, layout) is not None


def _finish(look: CurveLook, layout: Layout) -> Layout:
    return _with_corner(look, layout) or layout


def _step_count(length: float, step: float) -> int:
    fitting = int(length / step)
    return max(LEAST_STEPS, min(MOST_STEPS, fitting))


def along_of(chart: Chart) -> Measure:
    assert chart.along
    return chart.along


def _restyle(look: CurveLook, chart: Chart, style: Style) -> Style:
    width = min(style.line_width, look.widest_line)
    style = replace(style, log=look.log, line_width=width, ticks=True, markers=look.markers)
    if look.scholarly and style.frame not in ("box", "open"):
        style = replace(style, frame="open")
    if look.scholarly and style.legend not in ("shared", "top"):
        style = replace(style, legend="inside")
    return style


def _square_page(chart: Chart, style: Style) -> PageSize:
    width = SQUARE_SIDES * style.width
    return PageSize(width, SQUARE_ASPECT * width)


def _scales(look: CurveLook, chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    values = [chart.lowest, chart.highest]
    values += style.axis_holds
    values += annotated_values(chart)
    if look.from_zero:
        values.append(0)
    steps = _step_count(height, STEP_HEIGHT)
    up = Scale.around(values, chart.measure, style, count=steps, zero=False, below=HEADROOM, above=HEADROOM)
    return up, _scale_along(look, chart, style)


def _scale_along(look: CurveLook, chart: Chart, style: Style) -> Scale:
    first, *_, last = chart.positions
    along = along_of(chart)
    if look.log:  # it starts at the first row's power of ten, and leaves room for the markers at both ends
        ends = [first * LOG_FOOT, last]
        scale = Scale.around(ends, along, style, count=1, zero=False)
        low = significant(scale.low / LOG_FOOT, 2)
        high = significant(scale.high * LOG_FOOT, 2)
        return replace(scale, low=low, high=high)
    label_width = widest([f"{last:,.1f}"], style)
    step_width = max(LEAST_STEP_WIDTH, label_width + BETWEEN_TICK_LABELS)
    beside: float = BESIDE_PLOT
    if style.legend == "right":
        beside += widest(chart.names, style)
    steps = _step_count(style.width - beside, step_width)
    free = HEADROOM if look.diagonal else 0
    return Scale.around([first, last], along, style, count=steps, zero=False, below=free, above=free)


def _margins(layout: Layout) -> Layout:
    style = layout.style
    labels = layout.scales[ALONG_AXIS].tick_labels
    overhang = widest(labels[-1:], style) / 2
    under = 2 * style.line + UNDER_AXIS
    return room_for_value_axis(layout).with_room(right=overhang, bottom=under)


def _with_corner(look: CurveLook, layout: Layout) -> Layout | None:
    """The layout with any inside legend in an empty corner; None if there is none."""
    chart = layout.chart
    if not layout.keys or layout.style.legend != "inside":
        return layout
    plane = Plane.planned(layout)
    taken = curve_shapes(look, layout, plane)
    for annotation in chart.annotations:
        taken += annotation.shapes(layout, plane)
    return with_legend_in_corner(layout, taken)


def curve_shapes(look: CurveLook, layout: Layout, plane: Plane) -> list[shapely.Geometry]:
    chart = layout.chart
    lines = [look.vertices(plane, chart.positions, values) for values in chart.values]
    if look.diagonal:
        lines.append(plane.places([0, 1], [0, 1]))
    return [shapely.LineString(line) for line in lines]


def _is_even(chart: Chart) -> bool:
    places = chart.positions
    even = np.linspace(places[0], places[-1], len(places))
    worst_miss = abs(even - places).max()
    return bool(worst_miss <= EVEN_SLACK * np.ptp(places))


def _pyplot_options(look: CurveLook, layout: Layout) -> str:
    width = layout.style.line_width
    colour = "colors[i]" if layout.chart.series else "color"
    options = [f"color={colour}", f"linewidth={width}"]
    if look.steps:
        options.append('drawstyle="steps-post"')
    if look.markers:
        options.append(f'marker="o", markersize={width + 3}')
    return ", ".join(options)


def _pyplot(look: CurveLook, layout: Layout) -> PyplotScript:
    chart = layout.chart
    options = _pyplot_options(look, layout)
    if chart.series:
        series = dict(zip(chart.names, chart.values, strict=True))
        data = long_lists("series", series)
        lines = [EACH_SERIES, indent(f"ax.plot(xs, values, {options}, label=name)")]
    else:
        data = assign("values", chart.values[0])
        lines = [f"ax.plot(xs, values, {options})"]
    if look.diagonal:
        lines.insert(0, f'ax.plot([0, 1], [0, 1], "--", color="{layout.style.muted}", linewidth=1)')
    axes = value_axis(layout, "x", ALONG_AXIS)
    axes += value_axis(layout, "y", VALUE_AXIS)
    axes += frame(layout, "both")
    body = [_pyplot_places(chart), *lines, "", *axes]
    return PyplotScript(layout, [data, colour_data(layout)], body)


def _pyplot_places(chart: Chart) -> str:
    if _is_even(chart):
        first, *_, last = chart.labels
        return f"xs = np.linspace({first}, {last}, {len(chart.labels)})"
    return f"xs = [{', '.join(chart.labels)}]"


def _vega_lite(look: CurveLook, layout: Layout) -> VegaSpec:
    rows, transform = _vega_data(layout.chart)
    line = line_mark(layout, look.markers) | {"strokeJoin": "round"}
    if look.steps:
        line["interpolate"] = "step-after"
    along = value_channel(layout, "x", ALONG_AXIS)
    style = layout.style
    has_line = style.frame != "none"
    along["axis"] |= {"grid": style.grid, "domain": has_line, "ticks": True}
    curves = layer(line, color=colour_channel(layout))
    channels = {"x": along, "y": value_channel(layout)}
    view = {"transform": transform, **layered(channels, curves)}
    if look.diagonal:
        view = {"layer": [_vega_diagonal(layout), view]}
    return VegaSpec(layout, rows, view, legend={} if look.markers else LINE_KEYS)


def _vega_data(chart: Chart) -> tuple[list[Spec], list[Spec]]:
    """One object a curve, and the transforms that turn it into one a point."""
    rows: list[Spec] = []
    for name, values in zip(chart.names, chart.values, strict=True):
        row: Spec = {"series": name} if chart.series else {}
        row["value"] = values
        rows.append(row)
    places = chart.positions
    if not _is_even(chart):
        whole = [int(place) if place.is_integer() else place for place in places]
        placed = [row | {"x": whole} for row in rows]
        return placed, [{"flatten": ["x", "value"]}]
    length = places[-1] - places[0]
    steps = len(places) - 1
    step = significant(length / steps, STEP_FIGURES)
    numbering: Spec = {"window": [{"op": "row_number", "as": "row"}]}
    if chart.series:
        numbering["groupby"] = ["series"]
    formula = f"{chart.labels[0]} + (datum.row - 1) * {number_text(step)}"
    return rows, [{"flatten": ["value"]}, numbering, *calculate(x=formula)]


def _vega_diagonal(layout: Layout) -> Spec:
    rule = {"type": "rule", "color": layout.style.muted, "strokeDash": [4, 3]}
    y, x = (fixed_channel(0, scale) for scale in layout.scales)
    return single_mark(rule, x=x, y=y, x2={"datum": 1}, y2={"datum": 1})
