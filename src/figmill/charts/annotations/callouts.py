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
        label = any_word(chart, "events" if runs_in_order(chart) else "remarks", rng)
        if runs_in_order(chart) and rng.random() < EXTREME_CHANCE:
            row, label = _inner_extreme(values, rng) or (row, label)
        others = np.delete(chart.row_values(row), column)
        if (abs(others - values[row]) < OWN_ROOM * (chart.highest - chart.lowest)).any():
            return None
        return cls(label=label, row=row, column=column)

    def content(self, chart: Chart) -> dict[str, Any]:
        return {"cell": f"/table/rows/{self.row}/{self.column + 1}"}

    def target(self, chart: Chart) -> tuple[float, float]:
        positions, columns = plotted(chart)
        return positions[self.row], columns[self.column][self.row]

    def _point(self, chart: Chart, plane: Plane) -> np.ndarray:
        position, value = self.target(chart)
        return np.asarray(plane.places([position], [value])[0])

    def _edge(self, layout: Layout, towards: np.ndarray) -> float:
        """How far it is from the middle of the label to just outside it, in this direction."""
        half = np.divide(self.size(layout), 2) + LABEL_GAP / 2
        return float(1 / (abs(towards) / half).max())

    def _start(self, layout: Layout, point: np.ndarray) -> np.ndarray:
        towards = (point - self.place) / math.dist(point, self.place)
        return np.asarray(self.place + towards * self._edge(layout, towards))

    def shapes(self, layout: Layout, plane: Plane) -> list[shapely.Geometry]:
        point = self._point(layout.chart, plane)
        return [shapely.LineString([self.place, point.tolist()])] if any(self.place) else []

    def places(self, layout: Layout, plane: Plane, data: shapely.Geometry) -> Iterator[Place]:
        point = self._point(layout.chart, plane)
        for length, bearing in product(LENGTHS, np.radians(BEARINGS)):
            away = np.array([math.cos(bearing), math.sin(bearing)])
            line = shapely.LineString([point + NEAR_VALUE * away, point + length * away])
            if not shapely.intersects(data, line):
                x, y = point + away * (length + self._edge(layout, away))
                yield x, y

    def pyplot(self, layout: Layout) -> list[str]:
        position, value = self.target(layout.chart)
        where = f'({position:g}, {value}), xytext={self.place_in_shares(layout)}, textcoords="axes fraction"'
        line = f'"arrowstyle": "-", "color": "{layout.style.ink}", "shrinkA": 0, "shrinkB": 0'
        return [
            f"ax.annotate({lit(self.label)}, {where},",
            f'            ha="center", va="center", arrowprops={{{line}}})',
        ]

    def vega_lite(self, layout: Layout) -> list[Spec]:
        position, value = self.target(layout.chart)
        x, y = self._start(layout, self._point(layout.chart, Plane.planned(layout)))
        start = {"x2": {"value": round(x)}, "y2": {"value": round(layout.plot[1] - y)}}
        end = {"x": vega_along(layout, position), "y": vega_value(layout, value)}
        return [single_mark({"type": "rule", "color": layout.style.ink}, **end, **start), self.vega_label(layout)]

    def find(self, chart: Chart, scene: Scene, plane: Plane) -> DrawnAnnotation:
        label = self.find_label(scene)
        point = self._point(chart, plane)
        for line in strokes(scene):
            end, start = sorted(line.points, key=lambda each: math.dist(each, point))
            is_named = gap_to_point(label.box, start) <= LABEL_REACH * label.lines[0].size
            if abs(end - point).max() <= SLACK and is_named:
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
        return f'A note reading "{self.label}" points to {self._mark(chart)}{where}.'

    def asked(self, layout: Layout) -> str:
        chart = layout.chart
        where = "at x =" if chart.family.continuous else "for"
        return f'Add a note reading "{self.label}" that points to {self._mark(chart)} {where} {chart.labels[self.row]}.'


def _inner_extreme(values: list[float], rng: Random) -> tuple[int, str] | None:
    """The row of the highest or the lowest value, with its word, unless that is at an end."""
    pick, key = rng.choice(((max, "annotations.highest"), (min, "annotations.lowest")))
    row = values.index(pick(values))
    is_alone = values.count(values[row]) == 1
    return (row, WORDS.text(key)) if is_alone and 0 < row < len(values) - 1 else None
