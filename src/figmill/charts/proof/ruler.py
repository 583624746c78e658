"""Axes as a reader uses them: from the drawn tick labels alone, never from the engine's own scales."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from figmill.charts.chart import Chart
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.readers.scene import Axis

SLACK = 1.25  # pixels by which engines round a mark or a tick
PARTS = 10  # a careful reader places a mark to a tenth of the gap between two ticks
LEAST_ERROR = 2.0  # and never better than this many pixels


@dataclass(frozen=True)
class Ruler:
    slope: float
    origin: float
    ticks: tuple[float, ...] = ()  # in pixels; none where the scale was taken from the marks themselves
    log: bool = False

    @classmethod
    def of(cls, axis: Axis) -> "Ruler":
        values = [value for tick in axis.ticks if (value := drawn_number(tick.text)) is not None]
        places = tuple(tick.at for tick in axis.ticks)
        if len(values) == len(places) and values[0] != values[-1]:
            for log in (False, True) if min(values) > 0 else (False,):
                first, last = (math.log(value) if log else value for value in (values[0], values[-1]))
                slope = (places[-1] - places[0]) / (last - first)
                ruler = cls(slope, places[0] - slope * first, tuple(sorted(places)), log)
                if all(abs(ruler.at(value) - place) <= SLACK for value, place in zip(values, places, strict=True)):
                    return ruler
        raise Rejected("axis misleads", f"its ticks read {', '.join(tick.text for tick in axis.ticks)}")

    @classmethod
    def between(cls, values: Sequence[float], low: float, high: float) -> "Ruler":
        """Where no axis is drawn: the scale that puts the least and greatest values at these pixels."""
        slope = (high - low) / (max(values) - min(values) or 1)
        return cls(slope, low - slope * min(values))

    def at(self, value: float) -> float:
        return self.origin + self.slope * (math.log(value) if self.log else value)

    def error(self, value: float) -> float:
        if not self.ticks or not self.ticks[0] - SLACK <= self.at(value) <= self.ticks[-1] + SLACK:
            return math.inf
        after = min(max(int(np.searchsorted(self.ticks, self.at(value))), 1), len(self.ticks) - 1)
        units = max(LEAST_ERROR, (self.ticks[after] - self.ticks[after - 1]) / PARTS) / abs(self.slope)
        return value * math.expm1(units) if self.log else units


def row_places(chart: Chart, axis: Axis) -> list[float] | None:
    """Where each row lies along this axis, or None if the axis does not name the rows."""
    if chart.edges:
        if axis.title != chart.table.columns[0]:
            return None
        ruler = Ruler.of(axis)
        return [ruler.at((low + high) / 2) for low, high in zip(chart.edges, chart.edges[1:], strict=False)]
    places = {tick.text: tick.at for tick in axis.ticks}
    if places.keys() == set(chart.labels):
        return [places[label] for label in chart.labels]
    if chart.yearly and len(places) > 1 and places.keys() < set(chart.labels):
        ruler = Ruler.of(axis)
        return [ruler.at(int(label)) for label in chart.labels]
    return None
