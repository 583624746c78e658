"""Reads a chart that has a row axis and a value axis, by finding a mark for each of its family's claims."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from figmill.charts.chart import Chart
from figmill.charts.claims import Claim, claims
from figmill.charts.proof.cell_reading import CellReading, Readings, vertex_box
from figmill.charts.proof.gaps import check_gaps
from figmill.charts.proof.names import colours_by_name
from figmill.charts.proof.row_axis import RowAxis, RowPlaces, check_row_axis, find_row_axis, labelled_places
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.drawing.colour import RGB
from figmill.drawing.legibility import Bounds
from figmill.readers.ruler import SLACK, Ruler
from figmill.readers.scene import Axis, Mark, Scene, box_gap, centre

COUNTABLE_ERROR = 1 / 3  # units; an axis that is read more finely than this gives whole numbers exactly
OUT_OF_LINE_WEIGHT = 5  # how much further away a label seems for each pixel that it stands beside a bar
_KINDS_OF_MARK = {"rect": ("rect",), "point": ("point",), "vertex": ("line", "area")}  # that can bear out a claim


@dataclass(frozen=True, kw_only=True)
class AlongRows:
    """The reader of every family whose cells are claims on a value axis. Its fields say where a family differs."""

    places: RowPlaces = labelled_places
    # The axes that serve one column, the likeliest first. Without this, all columns share all axes.
    axes_of_column: Callable[[Chart, Scene, int], Sequence[Axis]] | None = None
    fills_band: bool = False  # whether points and vertices may lie anywhere in their row's band, and not on its tick
    counts_whole_units: bool = False  # whether whole numbers, such as weeks, are counted off a fine axis

    def __call__(self, chart: Chart, scene: Scene) -> Readings:
        wanted = claims(chart)
        keys = dict.fromkeys(claim.key for claim in wanted if claim.key)
        colours = colours_by_name(list(keys), scene)
        sharing_axes: dict[int, list[Claim]] = defaultdict(list)
        for claim in wanted:
            column = claim.column if self.axes_of_column else 0
            sharing_axes[column].append(claim)
        readings: Readings = {}
        for column, group in sharing_axes.items():
            plot = self.plot(chart, scene, column, group)
            for claim in group:
                readings[claim.row, claim.column] = self._read(chart, plot, claim, colours.get(claim.key))
        readings = _with_value_labels(chart, scene, readings)
        if chart.missing:
            check_gaps(chart, scene, readings, plot.places)
        return readings

    def plot(self, chart: Chart, scene: Scene, column: int, group: Sequence[Claim]) -> "Plot":
        """The pair of axes that one column is read on."""
        axes = self.axes_of_column(chart, scene, column) if self.axes_of_column else scene.axes
        rows = find_row_axis(chart, axes, self.places)
        check_row_axis(chart, scene, rows)
        for axis in axes:
            if axis.direction != rows.axis.direction:
                return Plot(scene, rows, Ruler.of(axis))
        return Plot(scene, rows, _ruler_without_axis(chart, scene, group))

    def _read(self, chart: Chart, plot: "Plot", claim: Claim, colour: RGB | None) -> CellReading:
        value = chart.value(claim.row, claim.column)
        found = plot.find(claim, colour, self.fills_band)
        if not found:
            cell = f"{chart.labels[claim.row]!r}, {chart.names[claim.column]!r}"
            raise Rejected("mark differs from table", f"{cell} is {value}")
        read_at = claim.ends[-1] if claim.readings > 1 else value
        error = claim.readings * plot.ruler.error(read_at)
        counted = self.counts_whole_units and not chart.measures[claim.column].decimals
        if counted and error < COUNTABLE_ERROR:
            error = 0
        return CellReading(*found, error)


class Plot:
    """The marks that lie between one row axis and one value axis."""

    def __init__(self, scene: Scene, rows: RowAxis, ruler: Ruler) -> None:
        self.ruler = ruler
        self.places = rows.places
        self._along = int(rows.axis.direction == "y")  # the coordinate in which the rows follow each other
        self._across = 1 - self._along
        neighbours = pairwise(sorted(rows.places))
        self._band = min(after - before for before, after in neighbours)
        self._points: dict[Mark, list[list[float]]] = {}
        self._marks: dict[str, list[Mark]] = {}
        for claimed, kinds in _KINDS_OF_MARK.items():
            self._marks[claimed] = [mark for mark in scene.marks if mark.kind in kinds]

    def find(self, claim: Claim, colour: RGB | None, fills_band: bool) -> tuple[Mark, Bounds] | None:
        """The first mark that bears out the claim, and the box of the part of it that does."""
        place = self.places[claim.row]
        ruler = self.ruler
        ends = [ruler.at(end) for end in claim.ends if end > 0 or not ruler.log]
        if not ends:
            return None
        room = self._band / 2 if fills_band or claim.mark == "rect" else SLACK
        for mark in self._marks[claim.mark]:
            if colour and mark.colour != colour:
                continue
            low, high = mark.box[self._along :: 2]
            if not low - room <= place <= high + room:
                continue
            if claim.mark == "rect":
                if abs((low + high) / 2 - place) < room and self._spans(mark, ends):
                    return mark, mark.box
            elif point := self._point_at(mark, place, room, ends[0]):
                box = mark.box if claim.mark == "point" else vertex_box(*point)
                return mark, box
        return None

    def _spans(self, rect: Mark, ends: list[float]) -> bool:
        sides = rect.box[self._across :: 2]
        if len(ends) == 1:  # a log axis has no zero, so only the far side tells
            return abs(ends[0] - sides[self._along]) <= SLACK
        low, high = sorted(ends)
        return abs(low - sides[0]) <= SLACK and abs(high - sides[1]) <= SLACK

    def _point_at(self, mark: Mark, place: float, room: float, level: float) -> list[float] | None:
        if mark not in self._points:
            self._points[mark] = mark.points.tolist()
        for point in self._points[mark]:
            in_row = abs(point[self._along] - place) <= room
            if in_row and abs(point[self._across] - level) <= SLACK:
                return point
        return None


def _ruler_without_axis(chart: Chart, scene: Scene, group: Sequence[Claim]) -> Ruler:
    """The scale that the bars or lines themselves set. It has no ticks, so every value must then be printed."""
    across = 0 if chart.horizontal else 1
    sides = [side for rect in scene.marks_of("rect") for side in rect.box[across::2]]
    if not sides:
        sides = [level for line in scene.polylines() for level in line.points[:, across].tolist()]
    low, high = min(sides, default=0), max(sides, default=0)
    if not chart.horizontal:  # values rise as pixels fall
        low, high = high, low
    ends = [end for claim in group for end in claim.ends]
    return Ruler.between(ends, low, high)


def _with_value_labels(chart: Chart, scene: Scene, readings: Readings) -> Readings:
    """Each printed number must be the value of the mark that a reader would take it for."""
    along = int(chart.horizontal)
    series = chart.series
    for text in scene.texts_of("label"):
        printed = drawn_number(text.text)
        if printed is None or text.text in series:
            continue
        row, column = _nearest_cell(text.box, readings, along)
        value = chart.value(row, column)
        if not math.isclose(printed, value):
            raise Rejected("label differs from table", f"{text.text!r} stands by {value}")
        readings[row, column] = replace(readings[row, column], error=0, label=text)
    return readings


def _nearest_cell(label: Bounds, readings: Readings, along: int) -> tuple[int, int]:
    middle = centre(label)[along]
    nearest, least = (0, 0), math.inf
    for cell, reading in readings.items():
        low, high = reading.box[along::2]
        if low - label[along + 2] >= least or label[along] - high >= least:
            continue  # it is further off along the rows alone
        remoteness = box_gap(label, reading.box)
        if reading.mark.kind == "rect":  # a bar's label stands in line with it
            remoteness += OUT_OF_LINE_WEIGHT * max(0, low - middle, middle - high)
        if remoteness < least:
            nearest, least = cell, remoteness
    return nearest
