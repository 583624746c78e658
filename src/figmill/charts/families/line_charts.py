"""Line, step and area charts over time."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from random import Random

import numpy as np
import shapely

from figmill.charts.annotations.family_annotations import FamilyAnnotations
from figmill.charts.broken_lines import has_lone_point, longest_stretch, stretches
from figmill.charts.chart import Chart
from figmill.charts.claims import vertex_claims
from figmill.charts.family import ChartType, Family, Sizes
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
from figmill.charts.plane import Plane
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import VERTEX_REACH, Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.safe_edits import Change
from figmill.charts.proof.visibility import SHOWN_SHARE
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.own.suitability import Excerpt, OwnFit
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import LINE_LOOKS, MARKER_LOOKS, FamilyTasks
from figmill.charts.tasks.layout_edits import Edit, remove_value_labels, restyled, toggle_grid, with_chart
from figmill.drawing.colour import readable
from figmill.readers.ruler import SLACK
from figmill.readers.scene import BACKDROP, HAIR, Mark, Scene, centre, stepped

LINE = ChartType(
    name="line",
    noun="line chart",
    mark="line",
    rows=Sizes(usual=(6, 12), limits=(3, 60), long_chance=0.4),
    series=Sizes(usual=(1, 4), limits=(1, 6)),
    time="always",
    takes_missing=True,
    log_axis=True,
    stands_in=True,
)
STEP = ChartType(
    name="step",
    noun="step chart",
    mark="line",
    rows=Sizes(usual=(6, 12), limits=(3, 60), long_chance=0.2),
    series=Sizes(usual=(1, 2), limits=(1, 4)),
    time="always",
)
AREA = ChartType(
    name="area",
    noun="area chart",
    mark="area",
    rows=Sizes(usual=(6, 12), limits=(3, 60), long_chance=0.4),
    time="always",
)


# Tables and drawing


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


def _has_markers(layout: Layout) -> bool:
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


def _area_opacity(style: Style) -> float:
    return 0.6 if style.variant else 0.25


def _pyplot(layout: Layout) -> PyplotScript:
    style = layout.style
    several = bool(layout.chart.series)
    before, options = _pyplot_line(layout)
    body = [f"ax.plot(positions, values, {options})"]
    if layout.chart.kind is AREA:
        body.append(f"ax.fill_between(positions, values, color=color, alpha={_area_opacity(style)}, linewidth=0)")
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
    if _has_markers(layout):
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
        wash = {"type": "area", "opacity": _area_opacity(layout.style)}
        layers.append({"mark": wash, "encoding": dict(paint)})
    line = line_mark(layout, _has_markers(layout))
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


# Proof


def _check_line_type(chart: Chart, scene: Scene, readings: Readings) -> None:
    """A step chart's lines never slope, the others' never rise upright, and only an area chart is filled."""
    lines = scene.polylines()
    areas = scene.marks_of("area")
    if chart.type == AREA.name:
        if not any(_reaches_every_value(area, readings) for area in areas):
            raise wrong_type(chart, "the area under its values is not filled")
    elif not lines or any(area.alpha > BACKDROP for area in areas):
        raise wrong_type(chart, "it is drawn as a filled area, or without a line")
    if chart.type == STEP.name:
        if not all(line.is_stepped for line in lines):
            raise wrong_type(chart, "its lines slope")
    elif any(map(_has_riser, lines)):
        raise wrong_type(chart, "its lines go in steps")


def _reaches_every_value(area: Mark, readings: Readings) -> bool:
    vertices = np.array([centre(reading.box) for reading in readings.values()])
    misses = abs(vertices[:, None] - area.points).max(2)
    return bool(misses.min(1).max() <= SLACK)


def _has_riser(line: Mark) -> bool:
    across, up = abs(np.diff(line.points, axis=0)).T
    return bool(((across < HAIR) & (up >= HAIR)).any())


def _lines_have_room(change: Change) -> bool:
    """With no printed value or legend among them, lines can only hide each other, where they run together."""
    layout = change.before
    if layout.chart.missing:
        return False
    if change.had_value_labels or (layout.keys and layout.style.legend == "inside"):
        return False
    heights = np.empty(np.shape(layout.chart.values))
    for (row, column), reading in change.readings.items():
        _, heights[column, row] = centre(reading.box)
    near = abs(heights[:, None] - heights) < 2 * VERTEX_REACH
    alone = near.sum(0) == 1  # each point is near itself
    return bool(alone.mean(1).min() >= SHOWN_SHARE)


PROOF = FamilyProof(
    check=_check_line_type,
    has_lines=True,
    has_areas=True,
    safe_edits=dict.fromkeys(("markers", "line_width", "type"), _lines_have_room),
    author=AuthorRules(
        figure_hint={
            LINE.name: "Draw each column as a line, with the periods along the x axis.",
            STEP.name: "Draw each column as steps that change midway between the periods.",
            AREA.name: "Draw a line with the area under it filled.",
        },
        also_called=("line",),
    ),
)


# Tasks


THICKEN_BELOW = 2.5  # line widths, in points; a wider line is made thinner
THICKEN_BY = 1
THIN_BY = 0.5


def _remove_markers(layout: Layout, rng: Random) -> Iterator[Edit]:
    if _has_markers(layout) and not has_lone_point(layout.chart):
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
    is_whole_line = layout.chart.kind is LINE and not layout.chart.missing
    if is_whole_line and not style.labels and not style.dashes:
        instruction = "Draw steps, changing midway between the periods, in place of sloping lines."
        yield Edit(instruction, with_chart(layout, type=STEP.name))


def _fill_asked(facts: ChartFacts, rng: Random) -> Iterator[str]:
    if facts.layout and facts.chart.kind is AREA:
        yield f"Fill the area at an opacity of {_area_opacity(facts.layout.style):.0%}."


TASKS = FamilyTasks(
    series_traced_by_colour=True,
    edits=(toggle_grid, remove_value_labels, _remove_markers, _change_line_width, _turn_into_steps),
    requests=_fill_asked,
    looks=LINE_LOOKS | MARKER_LOOKS | {"dashes": "Give each line its own dash pattern."},
)


# Annotations


def _takes_annotation(chart: Chart, kind: str) -> bool:
    """A band suits an estimate, such as a rate, and not a total that was counted."""
    return kind != "band" or (chart.kind is LINE and not chart.measure.additive)


def _line_shapes(layout: Layout, plane: Plane) -> list[shapely.Geometry]:
    chart = layout.chart
    lines = [plane.places(range(len(values)), values) for values in chart.values]
    if chart.kind is AREA:
        feet = plane.places([len(chart.labels) - 1, 0], [0, 0])
        return [shapely.Polygon(np.vstack([lines[0], feet]))]
    return [shapely.LineString(stepped(line, 0.5) if chart.kind is STEP else line) for line in lines]


ANNOTATIONS = FamilyAnnotations(
    kinds={"band": 2, "range": 2, "callout": 2, "threshold": 1.5, "fit": 1.5},
    chance=0.5,
    suits=_takes_annotation,
    shapes=_line_shapes,
)


FAMILY = Family(
    name="line_charts",
    types=(LINE, STEP, AREA),
    tables=TABLES,
    drawing=DRAWING,
    proof=PROOF,
    tasks=TASKS,
    annotations=ANNOTATIONS,
)
