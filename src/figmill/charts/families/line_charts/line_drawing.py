"""Which tables suit lines, and the layout and the writers of line, step and area charts."""

from dataclasses import replace
from itertools import accumulate, pairwise

import shapely

from figmill.charts.broken_lines import has_lone_point, longest_stretch, stretches
from figmill.charts.chart import Chart
from figmill.charts.claims import vertex_claims
from figmill.charts.families.line_charts.line_types import AREA, LINE, STEP
from figmill.charts.figures.family_drawing import OUTSIDE_LEGENDS, FamilyDrawing
from figmill.charts.figures.label_room import place_labels, value_texts
from figmill.charts.figures.layout import TEXT_GAP, Layout
from figmill.charts.figures.pyplot_axes import row_script
from figmill.charts.figures.pyplot_script import EACH_SERIES, PyplotScript, assign, indent, value_string
from figmill.charts.figures.scale import Scale
from figmill.charts.figures.style import Style
from figmill.charts.figures.value_axes import value_scale
from figmill.charts.figures.vega_channels import (
    both_channels,
    colour_channel,
    ink_channel,
    layer,
    layered,
    line_mark,
    offset_text,
    value_text,
)
from figmill.charts.figures.vega_spec import Spec, VegaSpec, long_rows
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.own.suitability import Excerpt, OwnFit
from figmill.drawing.colour import readable

MOST_LABELLED_POINTS = 30
ENDS_APART = 1.5  # ems between the ends of lines that are named there
LEAST_STRETCH = 3  # rows without a gap, which a line needs somewhere, and at its end to be named there
MARKERS = "osD^vP"
DASHES = ("-", "--", "-.", "-", "--", "-.")


def _suits(excerpt: Excerpt) -> bool:
    if any(longest_stretch(column) < LEAST_STRETCH for column in excerpt.cells):
        return False
    return excerpt.order.kind is not AREA or excerpt.lowest >= 0


def _restyled_for_gaps(chart: Chart, style: Style) -> Style:
    if not chart.missing:
        return style
    return replace(style, bare=False, markers=style.markers or has_lone_point(chart))


def _scales(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    zero = chart.kind is AREA or style.zero
    return (value_scale(chart, style, height, zero=zero),)


def _legend_fits(layout: Layout) -> bool:
    """Lines are named at their ends only where those are far enough apart."""
    if layout.style.legend != "direct":
        return True
    if any(None in column[-LEAST_STRETCH:] for column in layout.chart.cells):
        return False
    share = layout.scales[0].share
    _, height = layout.plot
    last_values = layout.chart.row_values(-1)
    ends = sorted(share(value) * height for value in last_values)
    least = ENDS_APART * layout.style.size
    return all(upper - lower > least for lower, upper in pairwise(ends))


def _labelled(layout: Layout) -> Layout | None:
    """Each label gets a side of its point on which it touches no line."""
    chart = layout.chart
    count = len(chart.labels) * len(chart.names)
    if chart.kind is not LINE or count > MOST_LABELLED_POINTS:
        return None
    pieces = []
    for column, cells in enumerate(chart.cells):
        pieces += [_corners(layout, column, rows) for rows in stretches(cells)]
    points = [point for piece in pieces for point in piece]
    obstacles = [shapely.LineString(piece) for piece in pieces if len(piece) > 1]
    offsets = place_labels(layout, points, value_texts(layout), obstacles=obstacles, sideways=False)
    if not offsets:
        return None
    ends = accumulate(map(len, chart.present), initial=0)
    by_series = [offsets[start:end] for start, end in pairwise(ends)]
    return replace(layout, offsets=tuple(by_series))


def _corners(layout: Layout, column: int, rows: list[int]) -> list[tuple[float, float]]:
    share = layout.scales[0].share
    band = layout.band
    height = layout.plot[1]
    corners = []
    for row in rows:
        value = layout.chart.value(row, column)
        corners.append((band * (row + 0.5), share(value) * height))
    return corners


def has_markers(layout: Layout) -> bool:
    return layout.style.markers and layout.chart.kind is not AREA


def _has_dashes(layout: Layout) -> bool:
    chart = layout.chart
    return layout.style.dashes and chart.kind is LINE and bool(chart.series)


def _is_named_at_ends(layout: Layout) -> bool:
    return layout.style.legend == "direct" and bool(layout.chart.series)


def _end_gap(layout: Layout) -> int:
    """From the end of a line to its name, which stands clear of the grid."""
    return round(layout.band / 2 + TEXT_GAP)


def _name_inks(style: Style) -> list[str]:
    return [readable(colour, style.background, style.panel) for colour in style.colours]


def area_opacity(style: Style) -> float:
    return 0.6 if style.variant else 0.25


def _pyplot(layout: Layout) -> PyplotScript:
    style = layout.style
    several = bool(layout.chart.series)
    before, options = _pyplot_line(layout)
    body = [f"ax.plot(positions, values, {options})"]
    if layout.chart.kind is AREA:
        body.append(f"ax.fill_between(positions, values, color=color, alpha={area_opacity(style)}, linewidth=0)")
    if _is_named_at_ends(layout):
        before.append(assign("inks", _name_inks(style)))
        gap = _end_gap(layout)
        body.append(f'ax.annotate(name, (positions[-1], values[-1]), xytext=({gap}, 0), textcoords="offset points",')
        body.append('            va="center", color=inks[i])')
    if style.labels:
        placed = layout.offsets if several else layout.offsets[0]
        before.append(assign("offsets", placed))
        offsets = "offsets[i]" if several else "offsets"
        points = "positions, values"
        if layout.chart.missing:
            body.append("known = ~np.isnan(values)")
            points = "positions[known], np.array(values)[known]"
        body += [
            f"for x, value, offset in zip({points}, {offsets}):",
            f'    ax.annotate({value_string(layout)}, (x, value), xytext=offset, textcoords="offset points",',
            '                ha="center", va="center")',
        ]
    if several:
        body = [EACH_SERIES, indent(*body)]
    return row_script(layout, [*before, *body])


def _pyplot_line(layout: Layout) -> tuple[list[str], str]:
    """The assignments that a line's look needs, and the options of the call that draws it."""
    style = layout.style
    count = len(layout.chart.series)
    assignments = []
    options = ["color=colors[i]" if count else "color=color", f"linewidth={style.line_width}"]
    if layout.chart.kind is STEP:
        options.append('drawstyle="steps-mid"')
    if has_markers(layout):
        marker = '"o"'
        if count and style.dashes:
            assignments.append(assign("markers", list(MARKERS[:count])))
            marker = "markers[i]"
        size = style.line_width + 3
        options.append(f"marker={marker}, markersize={size}")
    if _has_dashes(layout):
        assignments.append(assign("dashes", DASHES[:count]))
        options.append("linestyle=dashes[i]")
    if count:
        options.append("label=name")
    return assignments, ", ".join(options)


def _vega_lite(layout: Layout) -> VegaSpec:
    rows = long_rows(layout)
    paint = {"color": colour_channel(layout)}
    layers: list[Spec] = []
    if layout.chart.kind is AREA:
        wash = {"type": "area", "opacity": area_opacity(layout.style)}
        layers.append({"mark": wash, "encoding": dict(paint)})
    line = line_mark(layout, has_markers(layout))
    if layout.chart.kind is STEP:
        line["interpolate"] = "step"
    if _has_dashes(layout):
        paint["strokeDash"] = {"field": "series", "sort": None, "legend": None}
    layers.append({"mark": line, "encoding": paint})
    if _is_named_at_ends(layout):
        layers.append(_vega_end_names(layout))
    if layout.style.labels:
        layers.append(layer(offset_text(rows, layout), text=value_text(layout)))
    return VegaSpec(layout, rows, layered(both_channels(layout), *layers))


def _vega_end_names(layout: Layout) -> Spec:
    last_row = {"filter": {"field": "label", "equal": layout.categories[-1]}}
    mark = {"type": "text", "align": "left", "dx": _end_gap(layout)}
    inks = ink_channel("series", layout.chart.names, _name_inks(layout.style))
    names = layer(mark, text={"field": "series"}, color=inks)
    return {"transform": [last_row], **names}


TABLES = FamilyTables(own=OwnFit(suits=_suits))
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    claims=vertex_claims,
    value_axis="maybe",
    short_labels=True,
    bands=True,
    legends=(*OUTSIDE_LEGENDS, "inside", "direct"),
    restyle=_restyled_for_gaps,
    scales=_scales,
    legend_fits=_legend_fits,
    labelled=_labelled,
)
