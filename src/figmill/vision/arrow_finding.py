"""The arrows in a picture's maps: which tail leads to which head."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from scipy.optimize import linear_sum_assignment

from figmill.vision import channels
from figmill.vision.maps import Maps, as_points, patches
from figmill.vision.nodes import FoundShape
from figmill.vision.pixels import Points, whole_corners, xy
from figmill.vision.tracing import MOST_COST, Places, Way, Wayfinder

LEAST_END = 0.15  # of the head or tail map
SURE_END = 0.7  # a fainter end may go without an arrow, and the more readily the fainter it is
UNMARKED_TAIL = 0.16
RIM_WIDTH = 3
SURE_LINE = 0.35
TOUCH = 5  # the most cells between an end and a node that it touches
NEAR = 14  # or lies near
REACH = 26  # or points at
POINTING = 0.75  # the trust in an end that points at its node
PASSING = 0.3  # and in one that only lies near it
FAINTNESS_COST = 2.0  # for each nat of an end's improbability
LOOP_COST = 4.0  # for a way back to the same node
LAST_STRETCH = 7  # cells of a line that show which way its end points
BEAM_WIDTH = 0.7  # to either side of that way, as a share of the distance
ARROW_COST = 1.0  # so that the fewest arrows explain the ends
SHORTEST_LOOP = 14  # cells from a node back to itself
GRAVE_DOUBT = 12  # along a way, which takes an arrow's confidence down to 1 / e
NO_WAY = 1e6
BEAM = np.array([0, 1 + BEAM_WIDTH * 1j, 1 - BEAM_WIDTH * 1j])  # a triangle ahead of an end that points rightwards


class Arrow(NamedTuple):
    source: int  # a place among the nodes
    target: int
    points: Points
    confidence: float
    has_head: bool


class _End(NamedTuple):
    """Where a line meets a node."""

    node: int
    is_head: bool
    strength: float
    states: Places

    def worth(self) -> float:
        """The dearest arrow that it is reason enough for."""
        return MOST_COST * min(1, self.strength / SURE_END) ** 4


def find_arrows(maps: Maps, nodes: Sequence[FoundShape]) -> list[Arrow]:
    tree = shapely.STRtree([node.outline for node in nodes])
    rims = _rims(nodes, maps.marks.shape[:2])
    arrows: list[Arrow] = []
    for places in patches(maps.line_cells):
        rows, columns = maps.line_cells[places].T
        marks = maps.marks[rows, columns]
        # Any line that touches a node may start there, though no tail is marked.
        is_on_line = marks[:, channels.LINE] > SURE_LINE
        may_start = rims[rows, columns] & is_on_line
        marks[may_start, channels.TAIL] = marks[may_start, channels.TAIL].clip(min=UNMARKED_TAIL)
        if marks[:, [channels.HEAD, channels.TAIL]].max() < LEAST_END:
            continue
        lattice = Wayfinder(maps, places)
        ends = list(_ends(maps.line_cells[places], marks, lattice, tree))
        arrows += _joined(ends, lattice)
    return arrows


def _rims(nodes: Sequence[FoundShape], size: tuple[int, ...]) -> np.ndarray:
    rims = np.zeros(size, np.uint8)
    outlines = [whole_corners(node.outline) for node in nodes]
    cv2.polylines(rims, outlines, True, 1, RIM_WIDTH)
    return rims.view(bool)


def _ends(cells: Places, marks: np.ndarray, lattice: Wayfinder, nodes: shapely.STRtree) -> Iterator[_End]:
    on_line = as_points(cells[marks[:, channels.LINE] > SURE_LINE])
    for own, other in ((channels.HEAD, channels.TAIL), (channels.TAIL, channels.HEAD)):
        is_marked = marks[:, own] > LEAST_END
        is_stronger = marks[:, own] > marks[:, other]
        marked = np.flatnonzero(is_marked & is_stronger)
        for blob in patches(cells[marked]):
            places = marked[blob]
            strengths = marks[places, own]
            middle = np.average(as_points(cells[places]), weights=strengths)
            found = _node_at(complex(middle), on_line, nodes)
            states = lattice.likely_states(places[strengths > strengths.max() / 2])
            if found and len(states):
                node, trust = found
                strength = trust * float(strengths.max())
                yield _End(node, own == channels.HEAD, strength, states)


def _node_at(end: complex, on_line: Points, nodes: shapely.STRtree) -> tuple[int, float] | None:
    """The node that an end touches, points at, or else lies near, and how far that bears the end out."""
    spot = shapely.Point(end.real, end.imag)
    nearest, gaps = nodes.query_nearest(spot, max_distance=REACH, return_distance=True)
    if not len(nearest):
        return None
    if gaps[0] < TOUCH:
        return int(nearest[0]), 1
    last_stretch = on_line[np.abs(on_line - end) < LAST_STRETCH]
    outward = end - last_stretch.mean() if len(last_stretch) else 0
    if abs(outward) > LAST_STRETCH / 5:  # the line does not run on through it
        heading = outward / abs(outward)
        beam = end + heading * REACH * BEAM
        ahead = nodes.query(shapely.Polygon(xy(beam)), "intersects")
        if len(ahead):
            distances = shapely.distance(nodes.geometries[ahead], spot)
            return int(ahead[distances.argmin()]), POINTING
    return (int(nearest[0]), PASSING) if gaps[0] < NEAR else None


def _joined(ends: list[_End], lattice: Wayfinder) -> Iterator[Arrow]:
    tails = [end for end in ends if not end.is_head]
    heads = [end for end in ends if end.is_head]
    ways = [_ways(tail, heads, lattice) for tail in tails]
    costs = np.array([list(map(_price, row)) for row in ways])
    pairs = _cheapest_cover(costs, tails, heads) if tails and heads else []
    for tail, head in pairs:
        way = ways[tail][head]
        assert way
        yield _arrow(tails[tail], heads[head], way)
    yield from _alike(tails, {tail for tail, _ in pairs}, lattice)
    yield from _alike(heads, {head for _, head in pairs}, lattice)


def _ways(start: _End, goals: list[_End], lattice: Wayfinder) -> list[Way | None]:
    def priced(goal: _End, way: Way) -> Way | None:
        is_loop = goal.node == start.node
        if is_loop and np.abs(np.diff(way.points)).sum() < SHORTEST_LOOP:
            return None
        faintness = -math.log(start.strength * goal.strength)
        return way._replace(cost=way.cost + FAINTNESS_COST * faintness + (LOOP_COST if is_loop else 0))

    ways = lattice.ways(start.states, [goal.states for goal in goals])
    return [way and priced(goal, way) for goal, way in zip(goals, ways, strict=True)]


def _cheapest_cover(costs: np.ndarray, tails: list[_End], heads: list[_End]) -> list[tuple[int, int]]:
    """The cheapest pairs that give every end an arrow, but for ends that are not worth one.

    Ends are matched one to one where that saves anything. Each that is left takes its cheapest partner, which gives
    the lines that split and merge.
    """
    tail_alone = np.minimum(costs.min(1), [tail.worth() for tail in tails])
    head_alone = np.minimum(costs.min(0), [head.worth() for head in heads])
    savings = np.maximum(0, tail_alone[:, None] + head_alone - costs)
    matched = zip(*linear_sum_assignment(savings, maximize=True), strict=True)
    pairs = []
    for tail, head in matched:
        if savings[tail, head] > 0:
            pairs.append((int(tail), int(head)))
    paired_tails = {tail for tail, _ in pairs}
    paired_heads = {head for _, head in pairs}
    pairs += _best_partners(costs, tails, paired_tails)
    pairs += [(tail, head) for head, tail in _best_partners(costs.T, heads, paired_heads)]
    return list(dict.fromkeys(pairs))


def _alike(ends: list[_End], used: set[int], lattice: Wayfinder) -> Iterator[Arrow]:
    """Lines between two ends of one sort. With two heads one runs both ways, and with none, down or to the right."""
    for place, end in enumerate(ends):
        if place in used:
            continue
        ways = {other: way for other, way in enumerate(_ways(end, ends, lattice)) if way}
        other = min(ways, key=lambda other: ways[other].cost, default=None)
        if other is None or ways[other].cost + ARROW_COST > end.worth():
            continue
        used = used | {other}
        there = _arrow(end, ends[other], ways[other])
        back = there._replace(source=there.target, target=there.source, points=there.points[::-1])
        travel = there.points[-1] - there.points[0]
        if end.is_head:
            yield from (there, back)
        else:
            yield there if 2 * travel.imag + travel.real > 0 else back


def _arrow(start: _End, end: _End, way: Way) -> Arrow:
    strength = math.sqrt(start.strength * end.strength)
    confidence = strength * math.exp(-way.doubt / GRAVE_DOUBT)
    return Arrow(start.node, end.node, way.points, confidence, end.is_head)


def _price(way: Way | None) -> float:
    return way.cost + ARROW_COST if way else NO_WAY


def _best_partners(costs: np.ndarray, ends: list[_End], paired: set[int]) -> Iterator[tuple[int, int]]:
    """Each end that has no partner yet, with its cheapest one if it is worth that. `costs` has a row for each end."""
    for place in set(range(len(ends))) - paired:
        row = costs[place]
        if row.min() < ends[place].worth():
            yield place, int(row.argmin())
