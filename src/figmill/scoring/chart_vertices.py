"""The data of one panel with x and y axes: the ends of its bars, and the vertices of its lines, areas and points."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from figmill.drawing.colour import RGB
from figmill.readers.scene import Mark
from figmill.scoring.chart_axes import AxisMeaning
from figmill.scoring.chart_values import NO_VALUE, Datum, shares, values

MAX_VERTICES = 2000  # marks of a panel, and vertices of a mark
GRAIN = 2000  # vertices nearer than this part of the range are one, as a line's and its markers' are


def vertices(
    marks: list[Mark], x: AxisMeaning | None, y: AxisMeaning | None, legend: dict[RGB, str]
) -> Iterator[Datum]:
    across = 0 if y and y.named and not (x and x.names) else 1  # the direction in which values run
    table, owners = _table(marks, (x, y), across)
    columns = [values(table[:, 2], table[:, 0]), values(table[:, 3], -table[:, 1])]
    categories = scale if (scale := (y, x)[across]) and scale.named else None
    names = categories.name(table[:, 1 - across]) if categories else [""] * len(table)
    dots = [mark for mark in marks if mark.kind == "point"]
    bubbles = not categories and len({mark.radius for mark in dots}) > 1
    sizes = dict(zip(dots, shares([mark.radius**2 for mark in dots]), strict=True)) if bubbles else {}
    data: dict[tuple[str, int, int], Datum] = {}
    standing = defaultdict(set)
    for name, mark, place, value in zip(names, owners, columns[1 - across], columns[across], strict=True):
        spot = name, 0 if categories else round(place.relative * GRAIN), round(value.relative * GRAIN)
        series = frozenset([legend[mark.colour]] if mark.colour in legend else [])
        series |= data[spot].series if spot in data else series
        data[spot] = Datum(name, series, value, NO_VALUE if categories else place, sizes.get(mark, NO_VALUE))
        if mark.kind in ("rect", "area") or (mark.kind == "line" and len(mark.points) == 2):
            standing[spot[2]].add(spot[:2])
    # The level that every bar or area stands on is no datum.
    most = max(1, 0.8 * len({spot[:2] for spot in data}))
    base = min((level for level, spots in standing.items() if len(spots) > most), default=None)
    yield from (datum for spot, datum in data.items() if spot[2] != base)


def _table(marks: list[Mark], scales: tuple[AxisMeaning | None, ...], across: int) -> tuple[np.ndarray, list[Mark]]:
    """A row for each vertex, of x and y in pixels and then in the axes' units; and the mark that each belongs to."""
    rows, owners = [], []
    for mark in marks[:MAX_VERTICES]:
        both = np.hstack([mark.points, np.full_like(mark.points, np.nan) if mark.data is None else mark.data])
        if mark.kind == "rect":  # the middles of a bar's two ends, whatever its width
            ends = np.tile((both.min(0) + both.max(0)) / 2, (2, 1))
            ends[:, across::2] = both[[both[:, across].argmin(), both[:, across].argmax()], across::2]
            both = ends
        rows.append(both[:: 1 + len(both) // MAX_VERTICES])
        owners += [mark] * len(rows[-1])
        if len(owners) > 10 * MAX_VERTICES:
            break
    table = np.vstack(rows)
    for index, scale in enumerate(scales):
        if scale and np.isnan(table[:, 2 + index]).any():
            table[:, 2 + index] = scale.values(table[:, index])
    if all(mark.kind == "rect" for mark in marks):
        starts, stops = table[::2, across::2], table[1::2, across::2]
        middles = starts[:, 0] + stops[:, 0]
        if np.ptp(middles) < 2 < np.ptp(starts[:, 0]):  # a funnel's bars are centred, so only their lengths tell
            stops[:], starts[:] = np.abs(stops - starts), 0 * starts
    return table, owners
