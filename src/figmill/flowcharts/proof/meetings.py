"""Follows a line that ends on another line, or starts from one, to the node that it means.

A person reads such a line as sharing the other's way. That is plain only where the two make a T, and where no line
branches off after another has joined, which would state an arrow that nobody drew.
"""

import itertools
from collections import defaultdict
from typing import Any, NamedTuple

import shapely
from shapely.ops import substring

from figmill.core.errors import Rejected
from figmill.flowcharts.proof.graph_matching import Matching
from figmill.readers.geometry import EdgeRoute, dots, near_pairs, polylines

TOUCH_EMS = 0.6  # from the end of a line to the line that it meets
APART_EMS = 0.6  # between two meetings on one line; nearer ones look like a crossing
RIVAL_GAP_PX = 2


class Meeting(NamedTuple):
    host: int  # the line that is met
    point: Any
    joins: bool  # rather than branches off


def carried_on(matching: Matching, ends: list[int | None]) -> list[EdgeRoute]:
    """Each line's whole way from node to node. `ends` has the node at each start and end, or else None."""
    routes = []
    meetings: dict[int, Meeting] = {}
    for line, (start, end) in enumerate(zip(ends[::2], ends[1::2], strict=True)):
        way = matching.routes[line]
        if _runs_backwards(matching, way, start, end):
            way = EdgeRoute(way.points[::-1], way.heads[::-1])
            start, end = end, start
        if start is None or end is None:
            meetings[line] = _meeting(matching, line, way, start, end)
        routes.append(way)
    lines = polylines([way.points for way in routes])
    _check_order(matching, lines, meetings)
    return [_whole(line, routes, lines, meetings) for line in range(len(routes))]


def _is_labelled(matching: Matching, node: int | None) -> bool:
    return node is not None and matching.end_ids[node] in matching.graph.labels


def _runs_backwards(matching: Matching, way: EdgeRoute, start: int | None, end: int | None) -> bool:
    """A line runs to its head. With no head, it runs away from a labelled node."""
    if any(way.heads):
        return not way.heads[1]
    return _is_labelled(matching, end) and not _is_labelled(matching, start)


def _meeting(matching: Matching, line: int, way: EdgeRoute, start: int | None, end: int | None) -> Meeting:
    has_direction = way.heads == (False, True) or (not any(way.heads) and _is_labelled(matching, start))
    if start == end or not has_direction:
        raise Rejected("arrow ends at no node")
    joins = end is None
    [loose] = points = dots([way.points[-1 if joins else 0]])
    reach = TOUCH_EMS * matching.em
    others = [other for _, other in near_pairs(points, matching.lines, 2 * reach) if other != line]
    gaps = sorted((loose.distance(matching.lines[other]), other) for other in others)
    if not gaps or gaps[0][0] > reach:
        raise Rejected("arrow ends at no node")
    (gap, host), *rivals = gaps
    if any(rival_gap < 2 * gap + RIVAL_GAP_PX for rival_gap, _ in rivals):
        raise Rejected("lines meet unclearly", "a line ends where two others are")
    return Meeting(host, loose, joins)


def _check_order(matching: Matching, lines: Any, meetings: dict[int, Meeting]) -> None:
    """Along a line come its branches, then its label, and then the lines that join it."""
    stages: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for host, point, joins in meetings.values():
        stages[host].append((lines[host].project(point), 2 if joins else 0))
    apart = APART_EMS * matching.em
    for host, found in stages.items():
        places = sorted([0, lines[host].length, *(place for place, _ in found)])
        if any(later - earlier < apart for earlier, later in itertools.pairwise(places)):
            raise Rejected("lines meet unclearly", "two lines meet a third at one point, or at its end")
        drawn = matching.drawing.edges[host]
        if drawn.texts:
            middle = shapely.box(*drawn.text_box()).centroid
            found.append((lines[host].project(middle), 1))
        order = [stage for _, stage in sorted(found)]
        if order != sorted(order):
            raise Rejected("lines meet unclearly", "a trunk is shared by arrows with other ends or labels")


def _whole(line: int, routes: list[EdgeRoute], lines: Any, meetings: dict[int, Meeting]) -> EdgeRoute:
    points, (at_start, at_end) = routes[line]
    if line not in meetings:
        return routes[line]
    joins = meetings[line].joins
    seen = {line}
    while line in meetings and meetings[line].joins == joins:
        line, point, _ = meetings[line]
        if line in seen:
            raise Rejected("arrow ends at no node", "lines end on each other")
        seen.add(line)
        place = lines[line].project(point)
        if joins:
            points = points + _points(substring(lines[line], place, lines[line].length))
            at_end = routes[line].heads[1]
        else:
            points = _points(substring(lines[line], 0, place)) + points
    return EdgeRoute(points, (at_start, at_end))


def _points(line: Any) -> list[complex]:
    return [complex(x, y) for x, y in line.coords]
