"""A drawing's items as Shapely geometries, built in bulk, and the course of each edge from tip to tip."""

import itertools
import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from figmill.drawing.svg import corners
from figmill.readers.drawing import Drawn

Geometries = NDArray[Any]


def _coordinates(points: Sequence[complex]) -> NDArray[np.float64]:
    return np.fromiter(points, complex, len(points)).view(float).reshape(-1, 2)


def polylines(lines: Sequence[Sequence[complex]]) -> Geometries:
    if not lines:
        return np.empty(0, object)
    points = _coordinates(list(itertools.chain.from_iterable(lines)))
    lengths = [len(line) for line in lines]
    owners = np.repeat(np.arange(len(lines)), lengths)
    return np.asarray(shapely.linestrings(points, indices=owners))


def dots(points: Sequence[complex]) -> Geometries:
    return np.asarray(shapely.points(_coordinates(points)))


def hulls(items: Sequence[Drawn]) -> Geometries:
    """The outline of each node or group. An icon's label hangs below it, and counts as part of it."""
    extents = []
    for item in items:
        points = item.points()
        if item.texts and (item.is_icon or not item.shapes):
            points += corners(item.text_box())
        extents.append(points)
    return np.asarray(shapely.convex_hull(polylines(extents)))


def boxes(bounds: Sequence[Sequence[float]] | NDArray[np.float64], grow: float = 0) -> Geometries:
    if not len(bounds):
        return np.empty(0, object)
    sides = np.asarray(bounds, float).reshape(-1, 4)
    if grow:
        sides = sides + np.array([-grow, -grow, grow, grow])
    return np.asarray(shapely.box(*sides.T))


def near_pairs(these: Geometries, those: Geometries, within: Any = None) -> list[tuple[int, int]]:
    """The places of each one of these and one of those that touch, or that come within a distance."""
    if not len(these) or not len(those):
        return []
    tree = shapely.STRtree(those)
    found = tree.query(these, "intersects") if within is None else tree.query(these, "dwithin", within)
    return list(zip(*found.tolist(), strict=True))


def near_strangers(
    these: Geometries, those: Geometries, within: float, are_known: Callable[[int, int], bool]
) -> list[tuple[int, int]]:
    """As `near_pairs`, less the pairs that `are_known`. Those are never measured, which is most of the work."""
    if not len(these) or not len(those):
        return []
    reaches = boxes(shapely.bounds(these), within)
    firsts, seconds = shapely.STRtree(those).query(reaches).tolist()
    pairs = [pair for pair in zip(firsts, seconds, strict=True) if not are_known(*pair)]
    near = shapely.dwithin(these[[first for first, _ in pairs]], those[[second for _, second in pairs]], within)
    return list(itertools.compress(pairs, near))


def near_couples(geometries: Geometries, within: float = 0) -> list[tuple[int, int]]:
    """The places of each two that come within a distance, the earlier first."""
    return near_strangers(geometries, geometries, within, are_known=operator.ge)


class EdgeRoute(NamedTuple):
    """An edge's line from end to end, arrowheads included, and which of its two ends have one."""

    points: list[complex]
    heads: tuple[bool, bool]

    def tips(self) -> list[complex]:
        ends = self.points[0], self.points[-1]
        return [end for end, has_head in zip(ends, self.heads, strict=True) if has_head]


def route(edge: Drawn) -> EdgeRoute:
    line, *heads = (shape.points for shape in edge.shapes)
    points = line
    at_start = at_end = False
    for head in heads:
        centre = sum(head) / len(head)
        if abs(centre - line[-1]) <= abs(centre - line[0]):
            points = [*points, _tip(line[-2], line[-1], head)]
            at_end = True
        else:
            points = [_tip(line[1], line[0], head), *points]
            at_start = True
    return EdgeRoute(points, (at_start, at_end))


def _tip(before: complex, end: complex, head: list[complex]) -> complex:
    """A line stops at the base of its arrowhead or runs on to the tip, which is the point furthest along it."""
    onward = (end - before).conjugate()
    return max([end, *head], key=lambda point: (point * onward).real)
