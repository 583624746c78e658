"""Routes each arrow along the lattice by the cheapest way, found with A*.

Two wires never run on the same line unless they share a trunk, so the result is unambiguous by construction. A wire
may branch off another that comes only from its own source, or end on another that leads only to its own target.
"""

import heapq
import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from figmill.core.graph import Edge, Graph
from figmill.flowcharts.canvas.lattice import AXES, Cells, Lattice, X, Y

RIGHT, DOWN, LEFT, UP = HEADINGS = range(4)  # clockwise; a heading's axis is its parity
ARM = (1, 2, 4, 8)  # the bit of each heading, in the set of a point's lines
BACK = (LEFT, UP, RIGHT, DOWN)
TURNS = ((DOWN, UP), (RIGHT, LEFT), (DOWN, UP), (RIGHT, LEFT))
CROSSWISE = (ARM[DOWN] | ARM[UP], ARM[RIGHT] | ARM[LEFT])  # the arms of a wire that crosses each axis

# What a way costs, where a step to the next line costs 1.
BEND = 5.0
CROSSING = 10.0
KIN_CROSSING = 40.0
OFF_CENTRE = 0.2  # more for each step on a line that is not the middle one of its cell or gutter
OFF_CENTRE_PORT = 5.0
SIDEWAYS_PORT = 1.0
BACKWARD_PORT = 3.0
LABEL_PORT = 7.0  # on the side where a node's label would rather be
BESIDE_A_LABEL = 8.0  # more on a side that a labelled wire uses
POINTED_FORK = 14.0  # more for a fork where its source has a corner to spare
HASTE = 1.25  # the weight of the way left; above 1, it trades the very best way for a quick search


class NoWay(Exception):
    """The lattice has too few lines for an arrow."""


class Port(NamedTuple):
    point: int
    heading: int  # outwards
    cost: float = 0


@dataclass
class Wire:
    edge: Edge
    path: list[int]  # from source to target, along any trunk too
    first: int  # the places in `path` between which it is drawn
    last: int
    alone_from: int  # the places between which no other wire shares it
    alone_to: int


@dataclass(frozen=True, kw_only=True)
class WiringRules:
    join: float  # the cost of ending on another wire
    fork: float  # of starting from one
    broad: Mapping[str, Collection[int]]  # by node: the axes along which it is long enough for three ports a side
    label_sides: Mapping[str, int]  # the heading to the label of each node that has its label outside
    dots: Collection[str]  # the junctions that lines run into with no heads


class Wiring:
    """All of a graph's wires. `arms` tells which lines are in use at each point."""

    def __init__(self, graph: Graph, lattice: Lattice, rules: WiringRules) -> None:
        self.graph = graph
        self.lattice = lattice
        self.rules = rules
        self.steps = (1, lattice.stride, -1, -lattice.stride)
        size = lattice.stride * (lattice.last_line(Y) + 2)
        self.arms = bytearray(size)
        self._walls = bytearray(size)
        self._through: dict[int, list[Wire]] = defaultdict(list)
        self._tolls = [self._line_tolls(axis) for axis in AXES]
        self._outs_left = Counter(edge.source for edge in graph.edges)
        self._ins_left = Counter(edge.target for edge in graph.edges)
        self._leaving: dict[str, list[Wire]] = defaultdict(list)
        self._arriving: dict[str, list[Wire]] = defaultdict(list)
        self._labelled_sides: dict[str, set[int]] = defaultdict(set)
        self._build_walls()
        routed = {edge: self._route(edge) for edge in sorted(graph.edges, key=self._difficulty)}
        self.wires = [routed[edge] for edge in graph.edges]

    def used_sides(self, id: str) -> set[int]:
        """The headings in which wires leave a node or come into it."""
        return {port.heading for port in self._all_ports(id) if self._is_used(port)}

    def _line_tolls(self, axis: int) -> list[float | None]:
        """What a step along each line costs. No wire runs along the border of a lane."""
        lattice = self.lattice
        tolls: list[float | None] = [1 + OFF_CENTRE for _ in range(lattice.last_line(axis) + 2)]
        for cell in range(lattice.counts[axis]):
            tolls[lattice.centre(cell)] = 1
        for cell in range(lattice.counts[axis] + 1):
            tolls[lattice.gutter(cell)] = 1 + OFF_CENTRE / 2
        for span in lattice.groups.values() if self.graph.lanes else ():
            tolls[lattice.gutter(span.first[axis])] = None
            tolls[lattice.gutter(span.last[axis] + 1)] = None
        return tolls

    def _build_walls(self) -> None:
        """No wire enters a node or an empty group, or leaves the page or its lanes."""
        lattice = self.lattice
        rim = lattice.gutter(0) if self.graph.lanes else 0
        right = lattice.last_line(X) + 1
        bottom = lattice.last_line(Y) + 1
        self._wall(0, 0, right, rim)
        self._wall(0, 0, rim, bottom)
        self._wall(0, bottom - rim, right, bottom)
        self._wall(right - rim, 0, right, bottom)
        for id in lattice.cells:
            self._wall(*self._block(id))

    def _wall(self, left: int, top: int, right: int, bottom: int) -> None:
        row = bytes([1]) * (right - left + 1)
        for y in range(top, bottom + 1):
            start = self.lattice.point(left, y)
            self._walls[start : start + len(row)] = row

    def _span(self, id: str) -> Cells:
        lattice = self.lattice
        return lattice.groups.get(id) or Cells(lattice.cells[id], lattice.cells[id])

    def _block(self, id: str) -> tuple[int, int, int, int]:
        """The first and last lines that a node or a group covers. A lane reaches to the middle of its gutters."""
        lattice = self.lattice
        first, last = self._span(id)
        if self.graph.lanes and id in lattice.groups:
            left, top = (lattice.gutter(cell) for cell in first)
            right, bottom = (lattice.gutter(cell + 1) for cell in last)
        else:
            left, top = (lattice.centre(cell) - 1 for cell in first)
            right, bottom = (lattice.centre(cell) + 1 for cell in last)
        return left, top, right, bottom

    def _difficulty(self, edge: Edge) -> tuple[bool, bool, bool, int]:
        """Arrows to a neighbour come first, as they have one good way, and then those that need a corner of a node."""
        source, target = self._span(edge.source).first, self._span(edge.target).first
        across = abs(source[X] - target[X])
        down = abs(source[Y] - target[Y])
        is_pointed = edge.source not in self.rules.broad and self._outs_left[edge.source] > 1
        is_bent = across and down
        is_aside = self.graph.is_bpmn and self.graph.flow_kind(edge) != "sequence"
        return across + down != 1, is_aside, not is_pointed, across + down + (int(BEND) if is_bent else 0)

    def _all_ports(self, id: str) -> Iterator[Port]:
        left, top, right, bottom = self._block(id)
        point = self.lattice.point
        for y, cost in self._port_lines(id, Y):
            yield Port(point(right, y), RIGHT, cost)
            yield Port(point(left, y), LEFT, cost)
        for x, cost in self._port_lines(id, X):
            yield Port(point(x, bottom), DOWN, cost)
            yield Port(point(x, top), UP, cost)

    def _port_lines(self, id: str, axis: int) -> Iterator[tuple[int, float]]:
        first, last = self._span(id)
        for cell in range(first[axis], last[axis] + 1):
            centre = self.lattice.centre(cell)
            yield centre, 0
            if id in self.lattice.groups or axis in self.rules.broad.get(id, ()):
                yield centre - 1, OFF_CENTRE_PORT
                yield centre + 1, OFF_CENTRE_PORT

    def _is_used(self, port: Port) -> bool:
        return bool(self.arms[port.point] & ARM[port.heading])

    def _free_ports(self, id: str, leaving: bool) -> list[Port]:
        """Priced for an arrow out or in. The last port is kept for the other of the two, if that still has none."""
        ports = [port for port in self._all_ports(id) if not self._is_used(port)]
        others_wait = self._ins_left[id] if leaving else self._outs_left[id]
        others_served = self._arriving[id] if leaving else self._leaving[id]
        kept = 1 if others_wait and not others_served else 0
        if id in self.rules.label_sides:
            kept += 1
        if len(ports) <= kept:
            return []
        usual = self._flow_heading() if leaving else BACK[self._flow_heading()]
        prices = {usual: 0, BACK[usual]: BACKWARD_PORT}
        if id in self.rules.label_sides:
            prices[self.rules.label_sides[id]] = LABEL_PORT
        for heading in self._labelled_sides[id]:
            prices[heading] = prices.get(heading, SIDEWAYS_PORT) + BESIDE_A_LABEL
        return [Port(point, heading, cost + prices.get(heading, SIDEWAYS_PORT)) for point, heading, cost in ports]

    def _flow_heading(self) -> int:
        forward = (RIGHT, DOWN)[self.lattice.flow_axis]
        return forward if self.lattice.flow_sign > 0 else BACK[forward]

    def _meeting_points(self, edge: Edge, wires: list[Wire]) -> Iterator[int]:
        """Where an edge would make a T with these wires. Four lines at a point would look like a crossing."""
        if self.graph.is_bpmn:  # messages and data keep to lines of their own
            kinds = self.graph.flow_kind
            wires = [wire for wire in wires if kinds(wire.edge) == kinds(edge) == "sequence"]
        for wire in wires:
            for point in wire.path[wire.first + 1 : wire.last]:
                if self.arms[point].bit_count() == 2 and not self._walls[point]:
                    yield point

    def _can_fork(self, edge: Edge, point: int) -> bool:
        for wire in self._through[point]:
            if wire.edge.source != edge.source or wire.edge.target in (edge.source, edge.target):
                return False
            if wire.path.index(point) >= wire.alone_to:
                return False
        return True

    def _can_join(self, edge: Edge, point: int) -> bool:
        for wire in self._through[point]:
            if wire.edge.target != edge.target or wire.edge.source in (edge.source, edge.target):
                return False
            if wire.path.index(point) <= wire.alone_from:
                return False
        return True

    def _forks(self, edge: Edge, has_port: bool) -> Iterator[Port]:
        if edge.source == edge.target or edge.target in self.rules.dots:  # a branch needs a head to show its way
            return
        cost = self.rules.fork
        if has_port and not self.rules.broad.get(edge.source) and edge.source in self.graph.labels:
            cost += POINTED_FORK
        for point in self._meeting_points(edge, self._leaving[edge.source]):
            if self._can_fork(edge, point):
                yield from (Port(point, heading, cost) for heading in HEADINGS if not self.arms[point] & ARM[heading])

    def _route(self, edge: Edge) -> Wire:
        self._outs_left[edge.source] -= 1
        self._ins_left[edge.target] -= 1
        if straight := self._straight(edge):
            return self._lay(edge, straight)
        ports = self._free_ports(edge.source, leaving=True)
        entries = {(port.point, BACK[port.heading]): port.cost for port in self._free_ports(edge.target, leaving=False)}
        meetings = self._meeting_points(edge, self._arriving[edge.target])
        joins = {point for point in meetings if self._can_join(edge, point)}
        starts = [*ports, *self._forks(edge, bool(ports))]
        if not entries and not joins:
            raise NoWay
        return self._lay(edge, self._search(edge, starts, entries, joins))

    def _straight(self, edge: Edge) -> list[int]:
        """The line between the middles of two nodes that are side by side, if it is free. It needs no search."""
        lattice = self.lattice
        if edge.source in lattice.groups or edge.target in lattice.groups:
            return []
        start, end = (lattice.middle(id) for id in (edge.source, edge.target))
        step, remainder = divmod(end - start, lattice.period)
        if remainder or step not in self.steps:
            return []
        way = list(range(start + step, end, step))
        return [] if any(self.arms[point] for point in way) else way

    def _search(
        self, edge: Edge, starts: list[Port], entries: dict[tuple[int, int], float], joins: set[int]
    ) -> list[int]:
        """The cheapest way from a start to a port of the target, or from a port of the source to a join."""
        left, top, right, bottom = self._block(edge.target)
        arms, walls, steps, stride = self.arms, self._walls, self.steps, self.lattice.stride
        queue: list[tuple[float, int, float, int, int, _Trail]] = []
        order = itertools.count(0, -1)  # of equal ways, the newest goes first
        seen = set()

        def set_out(point: int, heading: int, cost: float, trail: _Trail) -> None:
            """Queues the step from a point, unless its line is barred."""
            y, x = divmod(point + steps[heading], stride)
            toll = self._tolls[X][x] if heading % 2 else self._tolls[Y][y]
            if toll is None:
                return
            across = max(left - x, x - right, 0)
            down = max(top - y, y - bottom, 0)
            to_go = across + down
            if across if heading % 2 else down:
                to_go += int(BEND)
            heapq.heappush(queue, (cost + toll + HASTE * to_go, next(order), cost + toll, point, heading, trail))

        for start in starts:
            set_out(start.point, start.heading, start.cost, _Trail(start.point, None, start.point))
        while queue:
            _, _, cost, before, heading, trail = heapq.heappop(queue)
            if heading < 0:
                return trail.points()
            point = before + steps[heading]
            if (point, heading) in seen:
                continue
            seen.add((point, heading))
            trail = _Trail(point, trail, trail.start)
            price = entries.get((point, heading))
            if point in joins and walls[trail.start]:
                price = self.rules.join
            if price is not None and point != trail.start:
                heapq.heappush(queue, (cost + price, next(order), 0, point, -1, trail))
            if walls[point]:
                continue
            if not arms[point]:
                set_out(point, heading, cost, trail)
                for turn in TURNS[heading]:
                    set_out(point, turn, cost + BEND, trail)
            elif arms[point] == CROSSWISE[heading % 2]:
                set_out(point, heading, cost + (KIN_CROSSING if self._is_kin(edge, point) else CROSSING), trail)
        raise NoWay

    def _is_kin(self, edge: Edge, point: int) -> bool:
        """Whether the wire at a point has the same source or target. A person would rather meet it than cross it."""
        edges = [wire.edge for wire in self._through[point]]
        return any(other.source == edge.source or other.target == edge.target for other in edges)

    def _lay(self, edge: Edge, own: list[int]) -> Wire:
        if len(set(own)) < len(own):
            raise NoWay
        before = self._trunk_before(own[0])
        after = self._trunk_after(own[-1])
        last = len(before) + len(own) - 1
        wire = Wire(edge, before + own + after, len(before), last, alone_from=len(before), alone_to=last)
        for start, end in itertools.pairwise(own):
            heading = self.steps.index(end - start)
            self.arms[start] |= ARM[heading]
            self.arms[end] |= ARM[BACK[heading]]
        for point in wire.path:
            self._through[point].append(wire)
        if edge.label:
            self._labelled_sides[edge.source].add(self.steps.index(wire.path[1] - wire.path[0]))
            self._labelled_sides[edge.target].add(self.steps.index(wire.path[-2] - wire.path[-1]))
        self._leaving[edge.source].append(wire)
        self._arriving[edge.target].append(wire)
        return wire

    def _trunk_before(self, point: int) -> list[int]:
        """The way from the source to a fork at this point, which its wires no longer have to themselves."""
        if self._walls[point] or not self.arms[point]:
            return []
        for wire in self._through[point]:
            place = wire.path.index(point)
            wire.alone_from = max(wire.alone_from, place)
        return wire.path[:place]

    def _trunk_after(self, point: int) -> list[int]:
        """The way on from a join at this point."""
        if self._walls[point] or not self.arms[point]:
            return []
        for wire in self._through[point]:
            place = wire.path.index(point)
            wire.alone_to = min(wire.alone_to, place)
        return wire.path[place + 1 :]


class _Trail(NamedTuple):
    """The way to a point, as a list that is linked backwards."""

    point: int
    before: "_Trail | None"
    start: int

    def points(self) -> list[int]:
        points = []
        trail: _Trail | None = self
        while trail:
            points.append(trail.point)
            trail = trail.before
        return points[::-1]
