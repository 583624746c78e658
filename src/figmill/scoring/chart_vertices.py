"""The data of one panel with x and y axes: the ends of its bars, and the vertices of its lines, areas and points."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from figmill.drawing.colour import RGB
from figmill.readers.scene import Mark
from figmill.scoring.chart_axes import AxisMeaning
from figmill.scoring.chart_values import NO_VALUE, Datum, Value, series_of, shares, values

MAX_MARKS = 2000  # of a panel
MAX_VERTICES = 2000  # of a mark
MAX_PANEL_VERTICES = 20_000
GRAIN = 2000  # vertices nearer than this part of the range are one, as a line's and its markers' are
BASE_SHARE = 0.8  # a level is the base if more than this share of the places have a bar or area standing on it
CENTRED_WITHIN = 2  # pixels
X, Y = 0, 1
UNITS = 2  # a vertex is a row of x and y in pixels, and from this column on in the axes' units


class _Spot(NamedTuple):
    name: str
    along: int  # in grains, as `level` is
    level: int


def vertices(
    marks: list[Mark], x: AxisMeaning | None, y: AxisMeaning | None, legend: dict[RGB, str]
) -> Iterator[Datum]:
    rows_run_down = y and y.named and not (x and x.names)
    across, along = (X, Y) if rows_run_down else (Y, X)  # the directions of the values and of the rows
    table, owners = _table(marks, (x, y), across)
    x_pixels, y_pixels, x_units, y_units = table.T
    columns = [values(x_units, x_pixels), values(y_units, -y_pixels)]
    row_axis = (x, y)[along]
    categories = row_axis.name(table[:, along]) if row_axis and row_axis.named else []
    sizes = {} if categories else _bubble_sizes(marks)
    data: dict[_Spot, Datum] = {}
    standing = defaultdict(set)
    for index, mark in enumerate(owners):
        name = categories[index] if categories else ""
        place = NO_VALUE if categories else columns[along][index]
        value = columns[across][index]
        spot = _Spot(name, round(place.relative * GRAIN), round(value.relative * GRAIN))
        series = series_of(mark.colour, legend)
        if spot in data:
            series |= data[spot].series
        data[spot] = Datum(name, series, value, place, sizes.get(mark, NO_VALUE))
        if _may_stand(mark):
            standing[spot.level].add(spot[:2])
    places = {spot[:2] for spot in data}
    most = max(1, BASE_SHARE * len(places))
    bases = [level for level, spots in standing.items() if len(spots) > most]
    base = min(bases, default=None)  # the level that every bar or area stands on is no datum
    for spot, datum in data.items():
        if spot.level != base:
            yield datum


def _may_stand(mark: Mark) -> bool:
    is_stem = mark.kind == "line" and len(mark.points) == 2
    return is_stem or mark.kind in ("rect", "area")


def _bubble_sizes(marks: list[Mark]) -> dict[Mark, Value]:
    """Empty where all points are alike."""
    dots = [mark for mark in marks if mark.kind == "point"]
    areas = [dot.radius**2 for dot in dots]
    if len(set(areas)) <= 1:
        return {}
    return dict(zip(dots, shares(areas), strict=True))


def _table(marks: list[Mark], axes: tuple[AxisMeaning | None, ...], across: int) -> tuple[np.ndarray, list[Mark]]:
    """A row for each vertex, and the mark that each belongs to."""
    blocks = []
    owners: list[Mark] = []
    for mark in marks[:MAX_MARKS]:
        rows = _rows_of(mark, across)
        blocks.append(rows)
        owners += [mark for _ in rows]
        if len(owners) > MAX_PANEL_VERTICES:
            break
    table = np.vstack(blocks)
    for direction, axis in enumerate(axes):
        units = table[:, UNITS + direction]
        if axis and np.isnan(units).any():
            units[:] = axis.values(table[:, direction])
    if all(mark.kind == "rect" for mark in marks):
        _uncentre(table[:, across::UNITS])
    return table, owners


def _rows_of(mark: Mark, across: int) -> np.ndarray:
    units = np.full_like(mark.points, np.nan) if mark.data is None else mark.data
    rows = np.hstack([mark.points, units])
    if mark.kind != "rect":
        step = 1 + len(rows) // MAX_VERTICES
        return rows[::step]
    middle = (rows.min(0) + rows.max(0)) / 2  # a bar counts by the middles of its two ends, whatever its width
    ends = np.tile(middle, (2, 1))
    levels = rows[:, across]
    outermost = [levels.argmin(), levels.argmax()]
    ends[:, across::UNITS] = rows[outermost, across::UNITS]
    return ends


def _uncentre(levels: np.ndarray) -> None:
    """A funnel's bars are centred, so only their lengths tell. This sets them on zero, in place."""
    starts, stops = levels[::2], levels[1::2]
    start_pixels, stop_pixels = starts[:, 0], stops[:, 0]
    if np.ptp(start_pixels + stop_pixels) < CENTRED_WITHIN < np.ptp(start_pixels):
        stops[:] = abs(stops - starts)
        starts *= 0
