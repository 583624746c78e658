"""A dashed least-squares line through each series, or through each group of points."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self

import numpy as np
import shapely

from figmill.charts.annotations.annotation import (
    DASHES,
    Annotation,
    DrawnAnnotation,
    box_around,
    far_end,
    runs_in_order,
    strokes,
    vega_along,
    vega_value,
)
from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.scale import significant
from figmill.charts.figures.vega_channels import single_mark
from figmill.charts.figures.vega_spec import Spec
from figmill.charts.plane import Plane, plotted
from figmill.charts.proof.names import colours_by_name
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Scene

LEAST_POINTS, MOST_LINES = 5, 3
FIGURES = 6
WIDTH = 1.4  # points


class FittedLine(NamedTuple):
    series: str  # empty where the chart has only one
    positions: tuple[float, float]  # of its ends: rows' indices, or numbers on the horizontal axis
    values: tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class FittedLines(Annotation):
    kind = "fit"

    lines: tuple[FittedLine, ...]

    @classmethod
    def invent(cls, chart: Chart, rng: Random) -> Self | None:
        groups = _groups(chart)
        has_axis = runs_in_order(chart) or chart.family.coordinates
        has_enough = all(len(set(points[:, 0])) >= LEAST_POINTS for points in groups.values())
        is_crowded = len(groups) > MOST_LINES
        if not has_axis or not has_enough or chart.horizontal or is_crowded:
            return None
        is_log_log = chart.family.continuous and chart.kind.log_axis
        lines = tuple(_fitted(name, points, is_log_log) for name, points in groups.items())
        lowest_end = min(min(line.values) for line in lines)
        if lowest_end <= 0 < chart.lowest:
            return None
        key = "annotations.fits" if len(lines) > 1 else "annotations.fit"
        return cls(explanation=WORDS.text(key), lines=lines)

    def content(self, chart: Chart) -> dict[str, Any]:
        lines = []
        for name, positions, values in self.lines:
            lines.append({"series": name, "x": list(positions), "y": list(values)})
        return {"lines": lines}

    def reach(self) -> list[float]:
        return [value for line in self.lines for value in line.values]

    def shapes(self, layout: Layout, plane: Plane) -> list[shapely.Geometry]:
        return [shapely.LineString(plane.places(line.positions, line.values)) for line in self.lines]

    def _colours(self, layout: Layout) -> tuple[str, ...]:
        return layout.style.colours if layout.chart.series else (layout.style.ink,)

    def pyplot(self, layout: Layout) -> list[str]:
        statements = []
        for line, colour in zip(self.lines, self._colours(layout), strict=True):
            look = f'"--", color="{colour}", linewidth={WIDTH}'
            xs = list(line.positions)
            ys = list(line.values)
            statements.append(f"ax.plot({xs}, {ys}, {look})")
        return statements

    def vega_lite(self, layout: Layout) -> list[Spec]:
        layers = []
        for line, colour in zip(self.lines, self._colours(layout), strict=True):
            x, x2 = (vega_along(layout, position) for position in line.positions)
            y, y2 = (vega_value(layout, value) for value in line.values)
            rule = {"type": "rule", "color": colour, "strokeDash": DASHES, "strokeWidth": WIDTH}
            mark = single_mark(rule, x=x, y=y, x2=far_end(x2), y2=far_end(y2))
            layers.append(mark)
        return layers

    def find(self, chart: Chart, scene: Scene, plane: Plane) -> DrawnAnnotation:
        colours = colours_by_name(chart.series, scene)
        marks = []
        for line in self.lines:
            ends = plane.places(line.positions, line.values)
            own = [mark for mark in strokes(scene) if colours.get(line.series, mark.colour) == mark.colour]
            placed = [mark for mark in own if abs(mark.points - ends).max() <= SLACK]
            if not placed:
                raise self.missing()
            marks.append(placed[0])
        box = box_around(*(mark.box for mark in marks))
        return DrawnAnnotation(box=box, marks=tuple(marks))

    def told(self, layout: Layout) -> str:
        if len(self.lines) > 1:
            return "Each series has a dashed line of best fit in its own colour."
        return "A dashed line of best fit runs through the data."

    def asked(self, layout: Layout) -> str:
        what = "each series, in its colour" if len(self.lines) > 1 else "the data"
        return f"Add a dashed least-squares line through {what}."


def _groups(chart: Chart) -> dict[str, np.ndarray]:
    """The points of each series."""
    positions, columns = plotted(chart)
    if chart.cloud:
        points = np.column_stack([positions, columns[0]])
        groups = np.array(chart.labels)
        return {name: points[groups == name] for name in chart.series}
    names = chart.series or [""]
    series = {}
    for name, values in zip(names, columns, strict=True):
        series[name] = np.column_stack([positions, values])
    return series


def _fitted(name: str, points: np.ndarray, is_log_log: bool) -> FittedLine:
    """On two logarithmic axes it is the logarithms that are fitted."""
    xs, ys = np.log(points.T) if is_log_log else points.T
    line = np.polyfit(xs, ys, 1)
    ends = np.polyval(line, [xs.min(), xs.max()])
    if is_log_log:
        ends = np.exp(ends)
    first, last = (significant(end, FIGURES) for end in ends)
    positions = points[:, 0].tolist()
    stretch = min(positions), max(positions)
    return FittedLine(name, stretch, (first, last))
