"""A few words with a thin line to one value."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any, Self

import numpy as np
import shapely

from figmill.charts.annotations.annotation import (
    LABEL_GAP,
    Annotation,
    DrawnAnnotation,
    Place,
    any_word,
    box_around,
    runs_in_order,
    strokes,
    vega_along,
    vega_value,
)
from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.pyplot_script import lit
from figmill.charts.figures.vega_channels import single_mark
from figmill.charts.figures.vega_spec import Spec
from figmill.charts.plane import Plane, plotted
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Scene, gap_to_point

EXTREME_CHANCE = 0.35
OWN_ROOM = 0.07  # of the range of all values, by which the value stands apart from the other series
BEARINGS = (50, 130, 90, -50, -130, -90, 25, 155, -25, -155)  # of the label, in degrees from the right, best first
LABEL_REACH = 1.2  # ems within which a label names the line
# In points:
LENGTHS = (22, 34, 50)
NEAR_VALUE = 6  # the line may touch the data only this near to its value


@dataclass(frozen=True, kw_only=True)
class CallOut(Annotation):
    kind = "callout"

    row: int
    column: int  # among the columns of numbers

    @classmethod
    def invent(cls, chart: Chart, rng: Random) -> Self | None:
        if chart.horizontal:
            return None
        column = rng.randrange(len(chart.names))
        values = chart.values[column]
        row = rng.randrange(len(values))
        in_order = runs_in_order(chart)
        label = any_word(chart, "events" if in_order else "remarks", rng)
        if in_order and rng.random() < EXTREME_CHANCE:
            row, label = _inner_extreme(values, rng) or (row, label)
        others = np.delete(chart.row_values(row), column)
        gaps = abs(others - values[row])
        extent = chart.highest - chart.lowest
        if (gaps < OWN_ROOM * extent).any():
            return None
        return cls(label=label, row=row, column=column)

    def content(self, chart: Chart) -> dict[str, Any]:
        return {"cell": f"/table/rows/{self.row}/{self.column + 1}"}

    def target(self, chart: Chart) -> tuple[float, float]:
        positions, columns = plotted(chart)
        return positions[self.row], columns[self.column][self.row]

    def _point(self, chart: Chart, plane: Plane) -> np.ndarray:
        position, value = self.target(chart)
        (point,) = plane.places([position], [value])
        return np.asarray(point)

    def _edge(self, layout: Layout, towards: np.ndarray) -> float:
        """How far it is from the middle of the label to just outside it, in this direction."""
        half = np.divide(self.size(layout), 2) + LABEL_GAP / 2
        return float(1 / (abs(towards) / half).max())

    def _start(self, layout: Layout, point: np.ndarray) -> np.ndarray:
        length = math.dist(point, self.place)
        towards = (point - self.place) / length
        edge = self._edge(layout, towards)
        return np.asarray(self.place + towards * edge)

    def shapes(self, layout: Layout, plane: Plane) -> list[shapely.Geometry]:
        point = self._point(layout.chart, plane)
        if not any(self.place):
            return []
        line = shapely.LineString([self.place, point.tolist()])
        return [line]

    def places(self, layout: Layout, plane: Plane, data: shapely.Geometry) -> Iterator[Place]:
        point = self._point(layout.chart, plane)
        for length, bearing in product(LENGTHS, np.radians(BEARINGS)):
            away = np.array([math.cos(bearing), math.sin(bearing)])
            near = point + NEAR_VALUE * away
            far = point + length * away
            line = shapely.LineString([near, far])
            if not shapely.intersects(data, line):
                to_middle = length + self._edge(layout, away)
                x, y = point + away * to_middle
                yield x, y

    def pyplot(self, layout: Layout) -> list[str]:
        position, value = self.target(layout.chart)
        shares = self.place_in_shares(layout)
        where = f'({position:g}, {value}), xytext={shares}, textcoords="axes fraction"'
        line = f'"arrowstyle": "-", "color": "{layout.style.ink}", "shrinkA": 0, "shrinkB": 0'
        return [
            f"ax.annotate({lit(self.label)}, {where},",
            f'            ha="center", va="center", arrowprops={{{line}}})',
        ]

    def vega_lite(self, layout: Layout) -> list[Spec]:
        position, value = self.target(layout.chart)
        plane = Plane.planned(layout)
        point = self._point(layout.chart, plane)
        x, y = self._start(layout, point)
        from_top = round(layout.plot[1] - y)
        start = {"x2": {"value": round(x)}, "y2": {"value": from_top}}
        along = vega_along(layout, position)
        across = vega_value(layout, value)
        rule = {"type": "rule", "color": layout.style.ink}
        line = single_mark(rule, x=along, y=across, **start)
        return [line, self.vega_label(layout)]

    def find(self, chart: Chart, scene: Scene, plane: Plane) -> DrawnAnnotation:
        label = self.find_label(scene)
        reach = LABEL_REACH * label.lines[0].size
        point = self._point(chart, plane)
        for line in strokes(scene):
            end, start = sorted(line.points, key=lambda each: math.dist(each, point))
            is_named = gap_to_point(label.box, start) <= reach
            miss = abs(end - point).max()
            if miss <= SLACK and is_named:
                box = box_around(line.box, label.box)
                return DrawnAnnotation(box=box, marks=(line,), texts=(label,), covers=(label.box,))
        raise self.missing()

    def _mark(self, chart: Chart) -> str:
        series = f"{chart.names[self.column]} " if chart.series else ""
        return f"the {series}{chart.kind.mark}"

    def told(self, layout: Layout) -> str:
        chart = layout.chart
        is_named = not chart.family.continuous and layout.every == 1
        where = f" for {chart.labels[self.row]}" if is_named else ""
        mark = self._mark(chart)
        return f'A note reading "{self.label}" points to {mark}{where}.'

    def asked(self, layout: Layout) -> str:
        chart = layout.chart
        mark = self._mark(chart)
        name = chart.labels[self.row]
        where = "at x =" if chart.family.continuous else "for"
        return f'Add a note reading "{self.label}" that points to {mark} {where} {name}.'


def _inner_extreme(values: list[float], rng: Random) -> tuple[int, str] | None:
    """The row of the highest or the lowest value, with its word, unless that is at an end."""
    pick, key = rng.choice(((max, "annotations.highest"), (min, "annotations.lowest")))
    row = values.index(pick(values))
    is_alone = values.count(values[row]) == 1
    is_inside = 0 < row < len(values) - 1
    if not is_alone or not is_inside:
        return None
    return row, WORDS.text(key)
