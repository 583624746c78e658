"""Connectors between placed shapes: straight, in elbows or curved, sharing trunks and ending on one another."""

import cmath
import itertools
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
import shapely

from figmill.training.reader.practice.lettering import EM
from figmill.vision.pixels import Points, evenly, polyline, xy

SIDES = (1, -1, 1j, -1j)
CLEARANCE = 0.3 * EM  # between a line and any shape or line that it has nothing to do with
CROSSING = 3 * CLEARANCE  # the most length that a line may spend so near another


class Exit(NamedTuple):
    point: complex
    outward: complex


class PracticeLine(NamedTuple):
    drawn: Points
    whole: Points  # from node to node, along the line that it leaves or joins too
    joins: bool = False  # it ends on another line


class Router:
    def __init__(self, outlines: Sequence[Points], gap: float, rng: Random) -> None:
        self.rng = rng
        self.shapes = [shapely.Polygon(xy(points)) for points in outlines]
        self.centres = [complex(*shapely.box(*shape.bounds).centroid.coords[0]) for shape in self.shapes]
        self.obstacles = shapely.multipolygons(self.shapes)
        self.stub = max(0.9 * EM, gap * rng.uniform(0.45, 0.6))
        self.manner = rng.choices(("elbows", "round elbows", "straight", "curved"), (10, 2, 2, 4))[0]
        self.connectors: list[PracticeLine] = []
        self.lanes: list[Any] = []

    def connect(self, source: int, target: int, downward: bool = False) -> None:
        """Adds the simplest clear way between two nodes, if there is one."""
        ways: list[Points] = []
        for start, end in itertools.product(self._ports(source), self._ports(target)):
            if start != end and (not downward or (start.outward, end.outward) == (1j, -1j)):
                ways += self._elbows(start, end)
        if source != target and self.manner in ("straight", "curved") and self.rng.random() < 0.7:
            direct = self._direct(source, target)
            if self._clear(direct):
                self._add(PracticeLine(direct, direct))
                return
        way = self._simplest(ways)
        if way is not None:
            way = self._styled(way)
            self._add(PracticeLine(way, way))

    def branch(self, node: int, joins: bool) -> None:
        """Adds a line from a node that ends on another line, or one to the node that starts from another."""
        trunk = self.rng.choice(self.connectors).whole
        steps = np.diff(trunk)
        longest = int(np.abs(steps).argmax())
        step = steps[longest]
        if abs(step) < 1.8 * EM or min(abs(step.real), abs(step.imag)) > 1:
            return
        point = trunk[longest] + step * self.rng.uniform(0.3, 0.5)
        beside = [Exit(point, side * step / abs(step)) for side in (1j, -1j)]
        pairs = itertools.product(self._ports(node), beside)
        way = self._simplest([way for start, end in pairs for way in self._elbows(start, end)])
        if way is None:
            return
        way = self._styled(way)
        if joins:
            self._add(PracticeLine(way, np.concatenate([way, trunk[longest + 1 :]]), joins=True))
        else:
            self._add(PracticeLine(way[::-1], np.concatenate([trunk[: longest + 1], way[::-1]])))

    def _add(self, connector: PracticeLine) -> None:
        self.connectors.append(connector)
        self.lanes.append(shapely.buffer(polyline(connector.drawn), CLEARANCE, quad_segs=1))

    def _ports(self, node: int) -> list[Exit]:
        """Mostly the middle of each side."""
        left, top, right, bottom = self.shapes[node].bounds
        offset = self.rng.choice((-0.28, 0.28)) if self.rng.random() < 0.12 else 0
        ports = []
        for side in SIDES:
            along = (bottom - top) * 1j if side.real else right - left
            ports.append(Exit(self._rim(node, self.centres[node] + offset * along, side), side))
        return ports

    def _rim(self, node: int, inside: complex, heading: complex) -> complex:
        """Where a line from a point inside a node leaves it."""
        ray = shapely.linestrings(xy(np.array([inside, inside + heading * 100 * EM])))
        crossed = shapely.get_coordinates(shapely.intersection(ray, self.shapes[node]))
        return max((complex(x, y) for x, y in crossed), key=lambda point: abs(point - inside), default=inside)

    def _direct(self, source: int, target: int) -> Points:
        """A straight line, or one that bows or swerves."""
        start, end = self.centres[source], self.centres[target]
        heading = (end - start) / abs(end - start)
        bend = 0.5 if self.manner == "curved" else 0
        leaving, arriving = (heading * cmath.rect(1, self.rng.gauss(0, bend)) for _ in range(2))
        first, last = self._rim(source, start, leaving), self._rim(target, end, -arriving)
        if not bend:
            return np.array([first, last])
        pull = 0.4 * abs(last - first)
        second, third = first + pull * leaving, last - pull * arriving
        gone = np.linspace(0, 1, 20)
        left = 1 - gone
        return np.asarray(left**3 * first + 3 * left * gone * (left * second + gone * third) + gone**3 * last)

    def _elbows(self, start: Exit, end: Exit) -> Iterator[Points]:
        first = start.point + start.outward * self.stub
        last = end.point + end.outward * self.stub
        apart = (end.point - start.point) / start.outward
        if start.outward == -end.outward and apart.real > 0 and abs(apart.imag) < 1:
            yield np.array([start.point, end.point])
            return
        for corner in (complex(first.real, last.imag), complex(last.real, first.imag)):
            points = [start.point, first, corner, last, end.point]
            steps = [(a, (b - a) / abs(b - a)) for a, b in itertools.pairwise(points) if abs(b - a) > 0.01]
            turns = [(point, way / before) for (_, before), (point, way) in itertools.pairwise(steps)]
            if all(turn.real > -0.5 for _, turn in turns):
                yield np.array([start.point, *(point for point, turn in turns if turn.real < 0.5), end.point])

    def _simplest(self, ways: list[Points]) -> Points | None:
        def effort(way: Points) -> float:
            return float(len(way) + np.abs(np.diff(way)).sum() / (20 * EM) + self.rng.uniform(0, 1.3))

        return next((way for way in sorted(ways, key=effort)[:12] if self._clear(way)), None)

    def _clear(self, way: Points) -> bool:
        line = polyline(way)
        inner = evenly(way, 1.5 * CLEARANCE)[1:-1]
        if len(inner) < 1 or shapely.dwithin(shapely.multipoints(xy(inner)), self.obstacles, CLEARANCE / 2):
            return False
        tips = shapely.multipoints(xy(way[[0, -1]]))
        for other, lane in zip(self.connectors, self.lanes, strict=True):
            if not shapely.intersects(line, lane):
                continue
            shares_start, shares_end = abs(way[0] - other.whole[0]) < 1, abs(way[-1] - other.whole[-1]) < 1
            if shares_start != shares_end:
                continue
            if shares_start or shapely.intersection(line, lane).length > CROSSING:
                return False
            if shapely.dwithin(tips, shapely.multipoints(xy(other.drawn[[0, -1]])), 2 * CLEARANCE):
                return False
        return True

    def _styled(self, way: Points) -> Points:
        if self.manner == "round elbows":
            return _cut_corners(way, 0.4 * EM)
        if self.manner == "curved":
            return _cut_corners(way, self.rng.uniform(1, 5) * EM)
        return way


def _cut_corners(way: Points, radius: float) -> Points:
    parts = [way[:1]]
    share = np.linspace(0, 1, 9)
    for before, corner, after in zip(way, way[1:], way[2:], strict=False):
        enter = corner + (before - corner) * min(0.5, radius / abs(before - corner))
        leave = corner + (after - corner) * min(0.5, radius / abs(after - corner))
        parts.append((1 - share) ** 2 * enter + 2 * share * (1 - share) * corner + share**2 * leave)
    return np.concatenate([*parts, way[-1:]])
