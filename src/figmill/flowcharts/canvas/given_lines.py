"""Lines between shapes that have their places. Each keeps its file's course if that is clear, or gets a new one."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph
from figmill.core.placement import middle_of
from figmill.core.square_lines import corners_of, reversals, zigzag
from figmill.flowcharts.canvas.pieces import is_solid, lines_of, rim
from figmill.flowcharts.canvas.sheet import Enclosure, Piece, size_of

# In ems.
CLEARANCE = 0.45  # between a line and what it passes
LONGEST_CROSSING = 1.7  # of a line, within that clearance of another line or a border
MOST_STRETCH = 6  # by which a file's line may be lengthened to reach its shape
PAST_THE_HEAD = 0.5  # from a head to the corner before it, on a new course
CHANNELS = (0, 1.2, 2.4, 4, 6, 9, 13)  # from the ends of a new course to where its middle stretch may run
BEND_COST = 3
CROSSING_COST = 6
OFF_CENTRE_COST = 1.5
SIDE_SHARES = (0, -0.27, 0.27)  # where a line may meet a side, from its middle
WEIGHED = 12  # clear courses among which the one with the fewest crossings is sought
SIDES = (1 + 0j, 1j, -1 + 0j, -1j)

Course = list[complex]


class LinePort(NamedTuple):
    point: complex
    outward: complex
    cost: float


def polyline(points: Sequence[complex]) -> shapely.LineString:
    return shapely.LineString([(point.real, point.imag) for point in points])


def _spot(point: complex) -> shapely.Point:
    return shapely.Point(point.real, point.imag)


class _Way(NamedTuple):
    """What one edge's line must keep clear of."""

    solid: Any  # it may not touch this
    lines: Any  # it may only cross these, and not turn or end on them
    borders: Any  # it may only cross these, or end on them
    longest: float

    def is_clear(self, course: Course) -> bool:
        line = polyline(course)
        if self.solid.intersects(line):
            return False
        if any(self.lines.intersects(_spot(point)) for point in course):
            return False
        overlaps = shapely.get_parts(shapely.intersection(line, [self.lines, self.borders]))
        return all(part.length <= self.longest for part in overlaps)


class LineKeeper:
    def __init__(
        self, graph: Graph, pieces: dict[str, Piece], enclosures: dict[str, Enclosure], em: float, head: float
    ) -> None:
        self.graph = graph
        self.pieces = pieces
        self.enclosures = enclosures
        self.em = em
        self.head = head
        self.rings = {id: lines_of(piece, em)[0] for id, piece in pieces.items()}
        self.bodies: dict[str, Any] = {id: polyline(ring).convex_hull for id, ring in self.rings.items()}
        self.bodies |= {id: shapely.box(*enclosure.box) for id, enclosure in enclosures.items()}
        self.halos = {id: self._halo(self.bodies[id]) for id in pieces}
        texts = [enclosure.title for enclosure in enclosures.values()]
        texts += [piece.label for piece in pieces.values() if piece.label and piece.label.centre != piece.centre]
        self.texts = [shapely.box(*text.box) for text in texts]
        self.borders = shapely.union_all([self._halo(self.bodies[id].boundary) for id in enclosures])
        self.courses: dict[Edge, Course] = {}
        self._lanes: dict[Edge, Any] = {}

    def lines(self, routes: dict[str, Course]) -> dict[Edge, Course]:
        """Each edge's course from outline to outline. Shorter lines have the first claim to their places."""
        edges = sorted(self.graph.edges, key=lambda edge: abs(self._centre(edge.source) - self._centre(edge.target)))
        for edge in edges:
            course = self._given(edge, routes.get(edge.ref, []))
            if course and self._way(edge).is_clear(course):
                self._keep(edge, course)
        for edge in edges:
            if edge not in self.courses:
                self._keep(edge, self._new(edge))
        return {edge: self.courses[edge] for edge in self.graph.edges}

    def _halo(self, geometry: Any) -> Any:
        return geometry.buffer(CLEARANCE * self.em, quad_segs=2)

    def _centre(self, id: str) -> complex:
        return middle_of((self.pieces.get(id) or self.enclosures[id]).box)

    def _is_dot(self, id: str) -> bool:
        return id in self.pieces and is_solid(self.pieces[id])

    def _keep(self, edge: Edge, course: Course) -> None:
        self.courses[edge] = course
        self._lanes[edge] = self._halo(polyline(course))

    def _way(self, edge: Edge) -> _Way:
        """Lines that leave one node, or enter one, may share a part of their way."""
        ends = edge[:2]
        solid = [halo for id, halo in self.halos.items() if id not in ends] + self.texts
        solid += [self.bodies[id].buffer(-CLEARANCE * self.em) for id in ends]
        lanes = []
        for other, course in self.courses.items():
            has_label = edge.label or other.label
            is_sibling = other.source == edge.source or other.target == edge.target
            will_part = len(course) > 2  # and so each has a stretch of its own for a label
            if is_sibling and (will_part or not has_label):
                continue
            lanes.append(self._lanes[other])
            solid += [self._halo(_spot(point)) for point in course]
        # All the lines of a dot meet in it.
        hubs = [self.halos[id].buffer(CLEARANCE * self.em) for id in ends if self._is_dot(id)]
        hub = shapely.union_all(hubs)
        obstacles = shapely.union_all(solid).difference(hub)
        others = shapely.union_all(lanes).difference(hub)
        shapely.prepare([obstacles, others])
        return _Way(obstacles, others, self.borders, LONGEST_CROSSING * self.em)

    def _given(self, edge: Edge, route: Course) -> Course:
        """The file's course, cut or lengthened to the two outlines; nothing if it misses one."""
        if len(route) < 2:
            return []
        course = self._from_outline(edge.source, corners_of(route))
        course = self._from_outline(edge.target, course[::-1])[::-1]
        if not course or reversals(course):
            return []
        has_room = self._is_dot(edge.target) or abs(course[-1] - course[-2]) > self.head + CLEARANCE * self.em / 2
        return course if has_room else []

    def _from_outline(self, id: str, course: Course) -> Course:
        body = self.bodies[id]
        outside = list(itertools.dropwhile(lambda point: body.intersects(_spot(point)), course[1:]))
        if not outside:
            return []
        start = course[-len(outside) - 1]
        step = outside[0] - start
        if not step:
            return []
        behind = start - MOST_STRETCH * self.em * step / abs(step)
        inside = polyline([behind, outside[0]]).intersection(body)
        if inside.is_empty:
            return []
        if self._is_dot(id):
            return [self._centre(id), *outside]
        points = [complex(x, y) for x, y in shapely.get_coordinates(inside)]
        return [min(points, key=lambda point: abs(point - outside[0])), *outside]

    def _new(self, edge: Edge) -> Course:
        """The cheapest clear square course of up to four bends."""
        way = self._way(edge)
        costs = sorted(self._candidates(edge), key=lambda candidate: candidate[0])
        clear = ((cost, course) for cost, course in costs if way.is_clear(course))
        drawn = [polyline(course) for course in self.courses.values()]
        weighed = []
        for cost, course in itertools.islice(clear, WEIGHED):
            crossings = shapely.crosses(polyline(course), drawn).sum()
            weighed.append((cost + CROSSING_COST * self.em * crossings, course))
        if not weighed:
            raise Rejected("arrows run together", "an arrow has no clear way at the file's positions")
        _, course = min(weighed, key=lambda candidate: candidate[0])
        return course

    def _candidates(self, edge: Edge) -> Iterator[tuple[float, Course]]:
        stub = self.head + PAST_THE_HEAD * self.em
        starts = self._ports(edge.source, edge.target)
        ends = self._ports(edge.target, edge.source)
        for start, end in itertools.product(starts, ends):
            first = start.point + stub * start.outward
            last = end.point + stub * end.outward
            span = end.point - start.point
            faces = start.outward == -end.outward and abs(span - abs(span) * start.outward) < self.em / 100
            courses = [[start.point, end.point]] if faces and abs(span) > self.head else []
            for turn, across in itertools.product(self._channels(first, last), (True, False)):
                courses.append(corners_of([start.point, *zigzag(first, last, turn, across), end.point]))
            for course in set(map(tuple, courses)):
                if not reversals(course) and start.point != end.point:
                    length = sum(abs(after - before) for before, after in itertools.pairwise(course))
                    yield length + start.cost + end.cost + BEND_COST * self.em * len(course), list(course)

    def _channels(self, first: complex, last: complex) -> Iterator[complex]:
        yield (first + last) / 2
        for distance, end, sign in itertools.product(CHANNELS, (first, last), (1, -1)):
            if distance or sign > 0:
                yield end + sign * distance * self.em * (1 + 1j)

    def _ports(self, id: str, other: str) -> list[LinePort]:
        """Where a line may meet a shape: at a few places on each side, and level with the shape at its other end."""
        centre = self._centre(id)
        if self._is_dot(id):
            return [LinePort(centre, side, 0) for side in SIDES]
        size = size_of((self.pieces.get(id) or self.enclosures[id]).box)
        ports = []
        for side in SIDES:
            along = 1j if side.real else 1 + 0j
            length = size.imag if side.real else size.real
            level = ((self._centre(other) - centre) / along).real / length
            shares = [*SIDE_SHARES, level] if abs(level) < 0.4 else SIDE_SHARES
            for share in dict.fromkeys(shares):
                inside = centre + share * length * along
                ring = self.rings.get(id) or [complex(x, y) for x, y in self.bodies[id].exterior.coords]
                ports.append(
                    LinePort(rim(ring, inside, inside + side), side, OFF_CENTRE_COST * self.em if share else 0)
                )
        return ports
