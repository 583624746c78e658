"""Room for annotations in a layout, and their part of its source."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from figmill.charts.chart import Chart
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.legend_corners import legend_box
from figmill.charts.figures.pyplot_script import PyplotScript
from figmill.charts.figures.style import Style
from figmill.charts.figures.vega_spec import VegaSpec
from figmill.charts.plane import Plane

CLEARANCE = 3  # points from a label to the data


def style_for_annotations(chart: Chart, style: Style) -> Style:
    """They need a plain value axis, and would run through value labels, bands or a legend in a fixed corner."""
    if not chart.annotations:
        return style
    finds_corner = chart.family.continuous and all(each.shares_plot for each in chart.annotations)
    if style.legend == "direct" or (style.legend == "inside" and not finds_corner):
        style = replace(style, legend="top")
    plain = replace(style, labels=False, bare=False, bands=False, cross_grid=False, dashes=False, zero=False)
    return replace(plain, log=style.log and chart.family.continuous)


def with_annotations_placed(layout: Layout) -> Layout | None:
    """The layout whose annotations each have an empty place for their label. None if one has none."""
    chart = layout.chart
    if not chart.annotations:
        return layout
    plane = Plane.planned(layout)
    data = shapely.GeometryCollection(chart.family.annotations.shapes(layout, plane))
    taken = list(data.geoms)
    if layout.key_corner:
        taken.append(legend_box(layout))
    grid = _grid_lines(layout, plane)
    plot = shapely.box(0, 0, *layout.plot)
    placed = list(chart.annotations)
    for index, annotation in enumerate(placed):
        places = annotation.places(layout, plane, data)
        if places is None:
            continue
        obstacles = list(taken)
        for other in placed:
            if other is not annotation:
                obstacles += other.shapes(layout, plane)
        half_width, half_height = np.divide(annotation.size(layout), 2)
        for x, y in places:
            box = shapely.box(x - half_width, y - half_height, x + half_width, y + half_height)
            is_clear = plot.contains(box) and not shapely.dwithin(box, obstacles, CLEARANCE).any()
            if is_clear and not box.intersects(grid):
                place = float(x), float(y)
                placed[index] = replace(annotation, place=place)
                taken.append(box)
                break
        else:
            return None
    return replace(layout, chart=replace(chart, annotations=tuple(placed)))


def _grid_lines(layout: Layout, plane: Plane) -> shapely.Geometry:
    if not layout.style.grid:
        return shapely.MultiLineString()
    width, height = layout.plot
    uprights, levels = plane.along.ticks, plane.across.ticks
    if plane.horizontal:
        uprights, levels = levels, uprights
    lines = [[(x, 0), (x, height)] for x in uprights]
    lines += [[(0, y), (width, y)] for y in levels]
    return shapely.MultiLineString(lines)


def _on_script(script: PyplotScript) -> PyplotScript:
    layout = script.layout
    body = [*script.body, ""]
    for annotation in layout.chart.annotations:
        body += annotation.pyplot(layout)
    return replace(script, body=body)


def _on_spec(spec: VegaSpec) -> VegaSpec:
    layout = spec.layout
    layers = [spec.view]
    for annotation in layout.chart.annotations:
        layers += annotation.vega_lite(layout)
    return replace(spec, view={"layer": layers})


# By the name of an engine: from what a family's writer gives, the same with the chart's annotations.
ANNOTATING: dict[str, Callable[[Any], object]] = {"matplotlib": _on_script, "vega-lite": _on_spec}
