"""The lanes or boxes that are laid over a process."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from figmill.core.graph import Graph, Group
from figmill.flowcharts.content.drawn_words import CATALOGUE
from figmill.flowcharts.content.flow import Stretch
from figmill.flowcharts.content.label_pool import LabelPool

MOST_RETURNS = 3  # to a lane that the work has been through
NODES_A_TURN = 3  # in a lane, at least, on average
MIN_BOX_NODES = 2


def with_lanes(graph: Graph, roles: Mapping[str, str]) -> Graph:
    """Puts every node into the lane of its role."""
    lanes: dict[str, Group] = {}
    nodes = []
    for node in graph.nodes:
        role = roles[node.id]
        lane = lanes.setdefault(role, Group(f"g{len(lanes)}", role))
        nodes.append(node._replace(group=lane.id))
    return replace(graph, nodes=tuple(nodes), groups=tuple(lanes.values()), lanes=True)


def dealt_roles(graph: Graph, names: Sequence[str], rng: Random) -> dict[str, str]:
    """A role for each node, where the domain does not say. The work passes through all, and may come back to one."""
    size = len(graph.nodes)
    turns = list(names)
    room = max(0, size // NODES_A_TURN - len(names))
    for _ in range(rng.randint(0, min(MOST_RETURNS, room))):
        others = [name for name in names if name != turns[-1]]
        turns.append(rng.choice(others))
    handovers = rng.sample(range(2, size - 1), len(turns) - 1)
    spans = itertools.pairwise([0, *sorted(handovers), size])
    roles = {}
    for name, (start, end) in zip(turns, spans, strict=True):
        for node in graph.nodes[start:end]:
            roles[node.id] = name
    return roles


def with_boxes(graph: Graph, boxes: Sequence[Stretch]) -> Graph:
    """Draws a box around each stretch."""
    nodes = list(graph.nodes)
    groups: list[Group] = []
    outer_first = sorted(boxes, key=lambda box: (box.places.start, -box.places.stop))
    for title, places in outer_first:
        group = Group(f"g{len(groups)}", title, parent=nodes[places.start].group)
        groups.append(group)
        for place in places:
            nodes[place] = nodes[place]._replace(group=group.id)
    return replace(graph, nodes=tuple(nodes), groups=tuple(groups))


def whole_boxes(stretches: Sequence[Stretch], count: int, pool: LabelPool) -> list[Stretch] | None:
    """`count` of the stretches, with titles that are still free. None where there are too few."""
    boxes: list[Stretch] = []
    for stretch in pool.rng.sample(stretches, len(stretches)):
        if len(boxes) == count:
            break
        roomy = len(stretch.places) >= MIN_BOX_NODES
        if roomy and _all_have_members([*boxes, stretch]) and pool.take(stretch.title):
            boxes.append(stretch)
    return boxes if len(boxes) == count else None


def _all_have_members(boxes: list[Stretch]) -> bool:
    """Whether each box has a node that is in none of the boxes inside it."""
    for box in boxes:
        own = set(box.places)
        for other in boxes:
            if other is not box and len(other.places) <= len(box.places):
                own.difference_update(other.places)
        if not own:
            return False
    return True


def small_boxes(graph: Graph, stretches: Sequence[Stretch], count: int, pool: LabelPool) -> list[Stretch] | None:
    """For more boxes than the process has stretches: pairs of joined nodes, numbered under the title of their stretch.

    Pairs of plain steps come first, since a box around any other pair cuts through a branch or a loop.
    """
    joined = {(edge.source, edge.target) for edge in graph.edges}
    parts = [node.shape for node in graph.nodes]
    pairs = []
    for title, places in sorted(stretches, key=lambda stretch: len(stretch.places)):
        for first, second in itertools.pairwise(places):
            if (graph.nodes[first].id, graph.nodes[second].id) in joined:
                pairs.append(Stretch(title, range(first, second + 1)))
    pairs.sort(key=lambda pair: "decision" in parts[pair.places.start : pair.places.stop])
    taken: set[int] = set()
    boxes = []
    for pair in pairs:
        if taken.isdisjoint(pair.places):
            taken.update(pair.places)
            boxes.append(pair)
    if len(boxes) < count:
        return None
    in_order = sorted(boxes[:count], key=lambda box: box.places.start)
    return [box._replace(title=_numbered(box.title, pool)) for box in in_order]


def _numbered(title: str, pool: LabelPool) -> str:
    titles = (CATALOGUE.text("numbered_title", title=title, number=number) for number in itertools.count(1))
    return next(filter(pool.take, titles))
