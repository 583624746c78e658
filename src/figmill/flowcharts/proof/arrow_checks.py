"""Traces each drawn line to the nodes at its ends, and checks that a reader could follow it and see its head."""

import itertools

import numpy as np
import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import Edge
from figmill.drawing.svg import bounds
from figmill.flowcharts.proof.graph_matching import Matching, check_same
from figmill.flowcharts.proof.group_ends import without_inner_borders
from figmill.flowcharts.proof.meetings import carried_on
from figmill.readers.geometry import Geometries, boxes, dots, near_pairs, near_strangers, polylines

REACH_EMS = 1.1  # from the end of a line to its node
ICON_REACH_EMS = 2  # an arrow stops at an unseen frame round an icon
RIVAL_GAP_PX = 2  # any other node is twice as far from the end of a line as its own, and this much more
CLEAR_EMS = 0.25  # between a line and a node or an arrow's tip that is not its own
ALONGSIDE_EMS = 0.15  # two lines this near look like one
MAX_CROSSING_EMS = 2.5  # the longest stretch for which lines that only cross can be alongside
MIN_DOT_EMS = 0.2  # a junction that is smaller does not show
MAX_DOT_EMS = 1.3  # a larger one is an empty shape, which arrows may point at
T_ARMS = 3
GRAZE_PX = 0.5


def trace_arrows(matching: Matching) -> dict[Edge, list[complex]]:
    """The line of each of the graph's edges, from source to target and in the drawing's order. Fills in `joined`."""
    touched = _touched_nodes(matching)
    if None in touched:
        matching.routes = carried_on(matching, touched)
        touched = _touched_nodes(matching)
    if None in touched:
        raise Rejected("arrow ends at no node")
    nodes = [node for node in touched if node is not None]
    matching.joined = list(zip(nodes[::2], nodes[1::2], strict=True))
    _check_unmarked_junctions(matching)
    traced = [_traced(matching, line) for line in range(len(matching.routes))]
    edges = [edge for edge, _ in traced]
    check_same("arrows differ", edges, matching.graph.edges)
    matching.note_refs(matching.drawing.edges, [edge.ref for edge in edges])
    return dict(traced)


def _touched_nodes(matching: Matching) -> list[int | None]:
    """The node at the start of each line, and then that at its end. None stands for an end that is far from all."""
    ends = dots([way.points[end] for way in matching.routes for end in (0, -1)])
    icons = any(node.is_icon for node in matching.drawing.nodes)
    reach = (ICON_REACH_EMS if icons else REACH_EMS) * matching.em
    pairs = near_pairs(ends, matching.ends, 2 * reach)
    paired_ends = ends[[end for end, _ in pairs]]
    paired_nodes = matching.ends[[node for _, node in pairs]]
    gaps = shapely.distance(paired_ends, paired_nodes).tolist()
    candidates: list[list[tuple[float, int]]] = [[] for _ in ends]
    for (end, node), gap in zip(pairs, gaps, strict=True):
        candidates[end].append((gap, node))
    if matching.graph.group_arrows:
        candidates = [without_inner_borders(matching, found) for found in candidates]
    return [_plainly_nearest(matching, found, reach) for found in candidates]


def _plainly_nearest(matching: Matching, candidates: list[tuple[float, int]], reach: float) -> int | None:
    """Of the nodes near the end of a line, each after its distance, the one that the line clearly means."""
    if not candidates or min(candidates)[0] > reach:
        return None
    (gap, node), *rivals = sorted(candidates)
    if any(rival_gap < 2 * gap + RIVAL_GAP_PX for rival_gap, _ in rivals):
        raise Rejected("arrow ends at no node", f"near {matching.name(node)}")
    return node


def _width(matching: Matching, node: int) -> float:
    left, _, right, _ = matching.nodes[node].bounds
    return float(right - left)


def _check_unmarked_junctions(matching: Matching) -> None:
    """Lines that meet with no dot must make a T, since four look like a crossing."""
    for node, drawn in enumerate(matching.drawing.nodes):
        if drawn.texts or _width(matching, node) >= MIN_DOT_EMS * matching.em:
            continue
        arms = near_pairs(matching.nodes[[node]], matching.lines, CLEAR_EMS * matching.em)
        if len(arms) > T_ARMS:
            raise Rejected("lines meet unclearly", "four lines meet with no dot")


def _traced(matching: Matching, line: int) -> tuple[Edge, list[complex]]:
    """The edge that a line states. It has a head at its target, unless that is a junction's dot."""
    labelled = matching.graph.labels
    points, heads = matching.routes[line]
    source, target = (matching.end_ids[node] for node in matching.joined[line])
    starts_at_junction = source not in labelled
    if heads[0] or (starts_at_junction and not heads[1]):
        source, target = target, source
        points = points[::-1]
    wanted_heads = 1
    if target not in labelled:
        is_shape = _width(matching, matching.node_ids.index(target)) > MAX_DOT_EMS * matching.em
        wanted_heads = int(is_shape and any(heads))
    if sum(heads) != wanted_heads:
        raise Rejected("arrows differ", f"{sum(heads)} heads between {source} and {target}")
    return Edge(source, target, matching.drawing.edges[line].label), points


def check_lines_miss_nodes(matching: Matching) -> None:
    def is_joined(line: int, node: int) -> bool:
        return node in matching.joined[line]

    for _, node in near_strangers(matching.lines, matching.nodes, CLEAR_EMS * matching.em, is_joined):
        raise Rejected("arrow through a node", matching.name(node))


def check_lines_apart(matching: Matching) -> None:
    """No line runs along a group's border, or along or onto an unrelated line."""
    gap = ALONGSIDE_EMS * matching.em
    at_borders = near_pairs(matching.lines, matching.borders, gap)
    if along := _running_along(matching, at_borders, matching.borders):
        _, group = along[0]
        raise Rejected("arrow along a border", repr(matching.drawing.groups[group].label))

    def needs_no_check(first: int, second: int) -> bool:
        return first >= second or _may_run_together(matching, first, second)

    strangers = near_strangers(matching.lines, matching.lines, gap, needs_no_check)
    if along := _running_along(matching, strangers, matching.lines):
        line, _ = along[0]
        start, _ = matching.joined[line]
        raise Rejected("arrows run together", f"at {matching.name(start)}")
    for first, second in strangers:
        _check_tips_are_clear(matching, first, second)


def _running_along(matching: Matching, pairs: list[tuple[int, int]], others: Geometries) -> list[tuple[int, int]]:
    """The pairs of a line and one of the others in which the line keeps to it for longer than it takes to cross."""
    if not pairs:
        return []
    lines, partners = np.transpose(pairs)
    distinct, places = np.unique(partners, return_inverse=True)
    lanes = shapely.buffer(others[distinct], ALONGSIDE_EMS * matching.em, quad_segs=1)
    shared = shapely.intersection(matching.lines[lines], lanes[places])
    too_long = shapely.length(shared) > MAX_CROSSING_EMS * matching.em
    return list(itertools.compress(pairs, too_long))


def _may_run_together(matching: Matching, first: int, second: int) -> bool:
    """Whether two lines both leave one node, both enter one, or meet at a junction."""
    first_heads = _heads_by_node(matching, first)
    second_heads = _heads_by_node(matching, second)
    for node in first_heads.keys() & second_heads.keys():
        is_junction = matching.end_ids[node] not in matching.graph.labels
        if is_junction or first_heads[node] == second_heads[node]:
            return True
    return False


def _heads_by_node(matching: Matching, line: int) -> dict[int, bool]:
    return dict(zip(matching.joined[line], matching.routes[line].heads, strict=True))


def _check_tips_are_clear(matching: Matching, first: int, second: int) -> None:
    for line, other in ((first, second), (second, first)):
        tips = dots(matching.routes[line].tips())
        if shapely.dwithin(tips, matching.lines[other], CLEAR_EMS * matching.em).any():
            raise Rejected("arrowhead on another line", f"at {matching.name(_target(matching, line))}")


def _target(matching: Matching, line: int) -> int:
    """The node that a line's head points at."""
    start, end = matching.joined[line]
    return start if matching.routes[line].heads == (True, False) else end


def check_heads(matching: Matching) -> None:
    """No arrowhead is lost in a node, under a passing line or a label's plate, or in text."""
    edges = matching.drawing.edges
    heads = polylines([head.points for edge in edges for head in edge.shapes[1:]])
    owners = [line for line, edge in enumerate(edges) for _ in edge.shapes[1:]]
    _check_heads_outside_nodes(matching, heads)
    for head, line in near_pairs(heads, matching.lines):
        target = _target(matching, owners[head])
        if target not in matching.joined[line]:
            raise Rejected("arrowhead on another line", f"at {matching.name(target)}")
    covers = [(item, text.box) for item in matching.drawing for text in item.texts]
    covers += [(edge, bounds(plate.points)) for edge in edges for plate in edge.backing]
    covered = boxes([box for _, box in covers], -GRAZE_PX)
    for _, cover in near_pairs(heads, covered):
        item, _ = covers[cover]
        matching.crowd("arrowhead hidden", item)


def _check_heads_outside_nodes(matching: Matching, heads: Geometries) -> None:
    middles = shapely.centroid(heads)
    for head, node in near_pairs(middles, matching.nodes):
        # A hull also spans the hollow beside a folder's tab, where a head is in plain view.
        rings = polylines([shape.points for shape in matching.drawing.nodes[node].shapes if shape.closed])
        bodies = [shapely.Polygon(ring.coords) for ring in rings]
        if not bodies or any(body.contains(middles[head]) for body in bodies):
            raise Rejected("arrowhead hidden", f"at {matching.name(node)}")
