"""The two axes of one plot, as a map from a chart's own numbers to places.

The same map serves the layout, which plans where things go, and the proof, which looks for them in the picture.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.scale import Scale
from figmill.charts.proof.row_axis import find_row_axis
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.readers.ruler import Ruler
from figmill.readers.scene import Axis

Numbers = Sequence[float] | np.ndarray


@dataclass(frozen=True)
class Plane:
    along: Ruler  # of the rows' indices, or of the numbers that place the rows
    across: Ruler  # of the values
    horizontal: bool = False

    @classmethod
    def planned(cls, layout: Layout) -> "Plane":
        """In points, from the plot's lower left corner."""
        chart = layout.chart
        width, height = layout.plot
        values = value_scale_of(layout)
        if scale := along_scale_of(layout):
            return cls(_ruler(scale, width), _ruler(values, height))
        band = layout.band
        if chart.horizontal:
            return cls(Ruler(-band, height - band / 2), _ruler(values, width), horizontal=True)
        return cls(Ruler(band, band / 2), _ruler(values, height))

    @classmethod
    def drawn(cls, chart: Chart, axes: Sequence[Axis]) -> "Plane":
        """In pixels, from the drawn ticks alone."""
        along, across = "yx" if chart.horizontal else "xy"
        values = Ruler.of(axis_towards(axes, across))
        if chart.family.continuous or chart.family.coordinates:
            return cls(Ruler.of(axis_towards(axes, along)), values)
        places = find_row_axis(chart, axes).places
        band = (places[-1] - places[0]) / (len(places) - 1)
        return cls(Ruler(band, places[0]), values, chart.horizontal)

    def places(self, alongs: Numbers, values: Numbers) -> np.ndarray:
        """An x and a y for each pair of numbers."""
        coordinates = [_at(self.along, alongs), _at(self.across, values)]
        return np.column_stack(coordinates[::-1] if self.horizontal else coordinates)


def axis_towards(axes: Sequence[Axis], direction: str) -> Axis:
    for axis in axes:
        if axis.direction == direction:
            return axis
    raise Rejected("value cannot be read", f"there is no {direction} axis")


def check_planned_ticks(layout: Layout, axes: Sequence[Axis]) -> None:
    """Questions about curves name the layout's ticks, so those must be the ones that were drawn."""
    if not layout.chart.family.continuous:
        return
    for direction, scale in (("x", along_scale_of(layout)), ("y", value_scale_of(layout))):
        drawn = sorted(drawn_number(tick.text) or 0 for tick in axis_towards(axes, direction).ticks)
        if scale and not (len(drawn) == len(scale.ticks) and np.allclose(drawn, scale.ticks)):
            raise Rejected("axis misleads", f"the {direction} axis lacks some of its ticks")


def value_scale_of(layout: Layout) -> Scale:
    return layout.scales[1 if layout.chart.family.coordinates else 0]


def along_scale_of(layout: Layout) -> Scale | None:
    """The scale of the horizontal axis, where numbers and not names lie along it."""
    family = layout.chart.family
    if family.coordinates:
        return layout.scales[0]
    return layout.scales[1] if family.continuous else None


def plotted(chart: Chart) -> tuple[Sequence[float], Sequence[Sequence[float]]]:
    """Where each row lies along its axis, and the columns that are plotted against that."""
    if chart.family.coordinates:
        return chart.values[0], chart.values[1:2]
    if chart.family.continuous:
        return chart.positions, chart.values
    return range(len(chart.labels)), chart.values


def _ruler(scale: Scale, length: float) -> Ruler:
    low, high = scale.low, scale.high
    if scale.log:
        low, high = math.log(low), math.log(high)
    slope = length / (high - low)
    ticks = tuple(length * scale.share(tick) for tick in scale.ticks)
    return Ruler(slope, -slope * low, ticks, scale.log)


def _at(ruler: Ruler, numbers: Numbers) -> np.ndarray:
    levels = np.asarray(numbers, float)
    if ruler.log:
        levels = np.log(levels.clip(min=np.finfo(float).tiny))
    return np.asarray(ruler.origin + ruler.slope * levels)
