"""The lanes or boxes that are laid over a process."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from figmill.core.graph import Graph, Group

CUTS_TRIED = 16
MOST_RETURNS = 3  # to a lane that the work has been through
NODES_A_TURN = 3  # in a lane, at least, on average
BOX_NODES = (2, 5)
CROWDED_NODES_A_BOX = 4
NESTING_CHANCE = 0.6


class _LaneCut(NamedTuple):
    lanes: list[int]  # of each node
    owners: dict[int, str]  # of the lanes whose steps have an actor
    agreement: int  # how many nodes lie in their actor's lane


def with_lanes(graph: Graph, count: int, names: Iterator[str], actors: Mapping[str, str], rng: Random) -> Graph:
    """Every node lies in a lane. The work passes through all the lanes, and may come back to one.

    `actors` says who takes some of the steps; of several ways to cut the process, the truest to that is kept.
    """
    tries = CUTS_TRIED if actors else 1
    cuts = [_cut(graph, count, actors, rng) for _ in range(tries)]
    lanes, owners, _ = max(cuts, key=lambda cut: cut.agreement)
    spare = (name for name in names if name not in owners.values())
    groups = []
    for lane in range(count):
        title = owners.get(lane) or next(spare)
        groups.append(Group(f"g{lane}", title))
    nodes = []
    for node, lane in zip(graph.nodes, lanes, strict=True):
        nodes.append(node._replace(group=groups[lane].id))
    return replace(graph, nodes=tuple(nodes), groups=tuple(groups), lanes=True)


def _cut(graph: Graph, count: int, actors: Mapping[str, str], rng: Random) -> _LaneCut:
    size = len(graph.nodes)
    turns = list(range(count))
    room = max(0, size // NODES_A_TURN - count)
    for _ in range(rng.randint(0, min(MOST_RETURNS, room))):
        others = [lane for lane in range(count) if lane != turns[-1]]
        turns.append(rng.choice(others))
    handovers = rng.sample(range(2, size - 1), len(turns) - 1)
    lanes: list[int] = []
    for lane, end in zip(turns, [*sorted(handovers), size], strict=True):
        lanes += itertools.repeat(lane, end - len(lanes))
    doers = [actors.get(node.label) for node in graph.nodes]
    votes = Counter(zip(lanes, doers, strict=True))
    owners: dict[int, str] = {}
    for (lane, actor), _ in votes.most_common():
        if actor and lane not in owners and actor not in owners.values():
            owners[lane] = actor
    agreement = sum(votes[pair] for pair in owners.items())
    return _LaneCut(lanes, owners, agreement)


class _BoxFinder:
    """Finds runs of nodes, by their places in the graph, that a box can be drawn around."""

    def __init__(self, graph: Graph) -> None:
        places = {node.id: place for place, node in enumerate(graph.nodes)}
        self.arrows = [(places[source], places[target]) for source, target, _ in graph.arrows]
        self.joined = set(map(frozenset, self.arrows))
        self.free = set(range(1, len(places) - 1))  # the start and the end stay outside

    def grown(self, start: int, size: int) -> range:
        """The run from `start` of at most `size` free nodes, each joined to one before it."""
        end = start + 1
        while end < start + size and end in self.free:
            if not any({place, end} in self.joined for place in range(start, end)):
                break
            end += 1
        return range(start, end)

    def is_whole(self, run: range) -> bool:
        """Whether the flow enters only at its first node, and no loop crosses its border."""
        for source, target in self.arrows:
            if (source in run) == (target in run):
                continue
            if target < source or target in run[1:]:
                return False
        return True


def with_boxes(graph: Graph, count: int, names: list[str], rng: Random, tidy: bool) -> Graph | None:
    """`count` boxes, each around 2-5 connected nodes that follow one another; some hold another box besides."""
    nests = _box_runs(graph, count, rng, tidy)
    if nests is None:
        return None
    nodes = list(graph.nodes)
    groups: list[Group] = []
    for nest in sorted(nests, key=lambda nest: nest[0].start):
        parent = None
        for run in nest:
            number = len(groups)
            group = Group(f"g{number}", names[number], parent)
            groups.append(group)
            parent = group.id
            for place in run:
                nodes[place] = nodes[place]._replace(group=group.id)
    return replace(graph, nodes=tuple(nodes), groups=tuple(groups))


def _box_runs(graph: Graph, count: int, rng: Random, tidy: bool) -> list[list[range]] | None:
    """The run of each outer box, followed by that of the box inside it if it has one."""
    finder = _BoxFinder(graph)
    starts = sorted(finder.free)
    crowded = CROWDED_NODES_A_BOX * count > len(starts)
    if not crowded:
        starts = rng.sample(starts, len(starts))
    nests = []
    left = count
    for start in starts:
        if not left or start not in finder.free:
            continue
        size = min(BOX_NODES) if crowded else rng.randint(*BOX_NODES)
        outer = finder.grown(start, size)
        if len(outer) == 1 or (tidy and not finder.is_whole(outer)):
            continue
        nest = [outer]
        if left > 1 and rng.random() < NESTING_CHANCE:
            inner = finder.grown(start + 1, len(outer) - 1)
            if len(inner) > 1 and finder.is_whole(inner):
                nest.append(inner)
        nests.append(nest)
        left -= len(nest)
        finder.free.difference_update(outer)
    return None if left else nests
