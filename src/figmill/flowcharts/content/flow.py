"""A process under construction, one node after another, and the boxes or lanes that are laid over it."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from figmill.core.graph import Edge, Graph, Group, Junction, Node

Loose = list[tuple[str, str]]  # arrows that wait for the next node: their source, and their label
ANSWERS = (("Yes", "No"), ("Yes", "No"), ("yes", "no"), ("Y", "N"), ("YES", "NO"))
TERMINALS = (
    ("Start", "End"),
    ("Start", "End"),
    ("Begin", "End"),
    ("START", "STOP"),
    ("Start", "Stop"),
    ("start", "end"),
)


@dataclass
class GraphDraft:
    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    junctions: list[Junction] = field(default_factory=list)

    def add(self, loose: Loose, label: str, part: str = "step") -> str:
        """A new node, which the loose arrows end at. `part` is terminal, step, decision or data."""
        self.nodes.append(Node(f"n{len(self.nodes)}", label, part))
        return self.tie(loose, self.nodes[-1].id)

    def then(self, loose: Loose, label: str, part: str = "step") -> Loose:
        return [(self.add(loose, label, part), "")]

    def junction(self, loose: Loose, kind: Literal["split", "merge"]) -> Loose:
        self.junctions.append(Junction(f"j{len(self.junctions)}", kind))
        return [(self.tie(loose, self.junctions[-1].id), "")]

    def tie(self, loose: Loose, target: str) -> str:
        self.edges += [Edge(source, target, label) for source, label in loose]
        return target

    def graph(self) -> Graph:
        return Graph(tuple(self.nodes), tuple(self.edges), tuple(self.junctions))


def with_lanes(graph: Graph, count: int, names: Iterator[str], actors: Mapping[str, str], rng: Random) -> Graph:
    """Every node lies in a lane. The work passes through all the lanes, and may come back to one.

    `actors` says who takes some of the steps; of several ways to cut the process, the truest to that is kept.
    """
    size = len(graph.nodes)

    def cut() -> tuple[int, list[int], dict[int, str]]:
        turns = list(range(count))
        for _ in range(rng.randint(0, max(0, min(3, size // 3 - count)))):
            turns.append(rng.choice([lane for lane in range(count) if lane != turns[-1]]))
        cuts = itertools.pairwise([0, *sorted(rng.sample(range(2, size - 1), len(turns) - 1)), size])
        lanes = [lane for lane, (start, end) in zip(turns, cuts, strict=True) for _ in range(start, end)]
        votes = Counter((lane, actors.get(node.label)) for lane, node in zip(lanes, graph.nodes, strict=True))
        owners: dict[int, str] = {}
        for (lane, actor), _ in votes.most_common():
            if actor and lane not in owners and actor not in owners.values():
                owners[lane] = actor
        return sum(votes[pair] for pair in owners.items()), lanes, owners

    _, lanes, owners = max((cut() for _ in range(16 if actors else 1)), key=lambda way: way[0])
    spare = (name for name in names if name not in owners.values())
    nodes = tuple(node._replace(group=f"g{lane}") for node, lane in zip(graph.nodes, lanes, strict=True))
    groups = tuple(Group(f"g{lane}", owners.get(lane) or next(spare)) for lane in range(count))
    return replace(graph, nodes=nodes, groups=groups, lanes=True)


def with_boxes(graph: Graph, count: int, names: list[str], rng: Random, tidy: bool) -> Graph | None:
    """`count` boxes, each around 2-5 connected nodes that follow one another; some hold another box besides."""
    nodes, joined = list(graph.nodes), {frozenset(arrow[:2]) for arrow in graph.arrows}
    place = {node.id: number for number, node in enumerate(nodes)}
    arrows = [(place[source], place[target]) for source, target, _ in graph.arrows]
    spans: list[tuple[range, range | None]] = []  # of each outer box, and of the box inside it
    free = set(range(1, len(nodes) - 1))  # the start and the end stay outside

    def grown(start: int, size: int) -> range:
        """The run from `start` of at most `size` free nodes, each joined to one before it."""
        end = start + 1
        while end < start + size and end in free and any({n.id, nodes[end].id} in joined for n in nodes[start:end]):
            end += 1
        return range(start, end)

    def whole(span: range) -> bool:
        """The flow enters only at its first node, and no loop crosses its border."""
        return all(b == span.start > a if b in span else b > a for a, b in arrows if (a in span) != (b in span))

    left, crowded = count, 4 * count > len(free)
    for start in sorted(free) if crowded else rng.sample(sorted(free), len(free)):
        span = grown(start, 2 if crowded else rng.randint(2, 5)) if left and start in free else range(0)
        if len(span) > 1 and (whole(span) or not tidy):
            inner = grown(start + 1, len(span) - 1) if left > 1 and rng.random() < 0.6 else range(0)
            nest = len(inner) > 1 and whole(inner)
            spans.append((span, inner if nest else None))
            left -= 1 + nest
            free -= set(span)
    if left:
        return None
    groups: list[Group] = []
    for pair in sorted(spans, key=lambda pair: pair[0].start):
        parent = None
        for members in filter(None, pair):
            groups.append(Group(f"g{len(groups)}", names[len(groups)], parent))
            parent = groups[-1].id
            for member in members:
                nodes[member] = nodes[member]._replace(group=parent)
    return replace(graph, nodes=tuple(nodes), groups=tuple(groups))
