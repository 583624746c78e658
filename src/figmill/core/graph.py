"""A flowchart's content, and the triples that it states."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

CONNECTED_TO, PART_OF = "connectedTo", "partOf"
Triple = tuple[str, str, str]


class Node(NamedTuple):
    id: str
    label: str
    shape: str = "rectangle"
    group: str | None = None


class Junction(NamedTuple):
    id: str
    kind: Literal["split", "merge"]


class Edge(NamedTuple):
    source: str
    target: str
    label: str = ""

    @property
    def ref(self) -> str:
        """How elements point at an edge."""
        return f"{self.source}->{self.target}"


class Group(NamedTuple):
    id: str
    label: str
    parent: str | None = None


@dataclass(frozen=True)
class Graph:
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    junctions: tuple[Junction, ...] = ()
    groups: tuple[Group, ...] = ()
    lanes: bool = False  # whether the groups are swimlanes; this shapes the layout, and is no part of the truth

    @cached_property
    def labels(self) -> dict[str, str]:
        """The label of each node and group, by id."""
        return {node.id: node.label for node in self.nodes} | {group.id: group.label for group in self.groups}

    @cached_property
    def arrows(self) -> tuple[Edge, ...]:
        """The edges with junctions collapsed: one for each way from a node to a node, with the label along it.

        They come in the order of their source, and then their target, among the nodes.
        """
        junctions = {junction.id for junction in self.junctions}
        onward = defaultdict(list)
        for edge in self.edges:
            onward[edge.source].append(edge)
        arrows = []
        for first in self.edges:
            waiting, seen = [] if first.source in junctions else [first], set()
            for way in waiting:
                if way.target not in junctions:
                    arrows.append(way)
                elif (way.target, way.label) not in seen:
                    seen.add((way.target, way.label))
                    waiting += [Edge(way.source, e.target, way.label or e.label) for e in onward[way.target]]
        place = {id: place for place, id in enumerate(self.labels)}
        return tuple(sorted(arrows, key=lambda arrow: (place[arrow.source], place[arrow.target])))

    @cached_property
    def homes(self) -> dict[str, str | None]:
        """The group that each node, group and junction is directly in. A junction is in one if an arrow through it is.

        Among lanes, a junction is always in that of its first source.
        """
        homes = {node.id: node.group for node in self.nodes} | {group.id: group.parent for group in self.groups}
        for id, _ in self.junctions:
            before = [group for edge in self.edges if edge.target == id for group in around(edge.source, homes)]
            after = {group for edge in self.edges if edge.source == id for group in around(edge.target, homes)}
            homes[id] = next((group for group in before if group in after or self.lanes), None)
        return homes

    def triples(self) -> list[Triple]:
        """One for each arrow, and then one for each direct member of a group."""
        members = [(node.label, node.group) for node in self.nodes] + [(g.label, g.parent) for g in self.groups]
        return [(self.labels[a.source], a.label or CONNECTED_TO, self.labels[a.target]) for a in self.arrows] + [
            (label, PART_OF, self.labels[group]) for label, group in members if group
        ]

    def texts(self) -> list[str]:
        return [*self.labels.values(), *(edge.label for edge in self.edges if edge.label)]

    def to_truth(self) -> dict[str, Any]:
        parts = {
            name: [item._asdict() for item in getattr(self, name)] for name in ("nodes", "junctions", "edges", "groups")
        }
        return parts | {"triples": [list(triple) for triple in self.triples()]}

    @classmethod
    def from_truth(cls, truth: dict[str, Any]) -> "Graph":
        return cls(
            tuple(Node(**node) for node in truth["nodes"]),
            tuple(Edge(**edge) for edge in truth["edges"]),
            tuple(Junction(**junction) for junction in truth["junctions"]),
            tuple(Group(**group) for group in truth["groups"]),
        )


def graph_of(triples: Iterable[Triple]) -> Graph:
    """The graph that triples state. Raises `ValueError` where their groups could not be drawn."""
    triples = list(dict.fromkeys(triples))
    names = dict.fromkeys(name for head, _, tail in triples for name in (head, tail))
    ids = {name: f"n{number}" for number, name in enumerate(names, 1)}
    homes: dict[str, str | None] = {}
    for member, relation, group in triples:
        if relation != PART_OF:
            continue
        if ids[member] in homes:
            raise ValueError(f"{member!r} is in two groups")
        if ids[member] in (ids[group], *around(ids[group], homes)):
            raise ValueError(f"the group {member!r} is inside itself")
        homes[ids[member]] = ids[group]
    group_ids = set(homes.values())
    arrows = [triple for triple in triples if triple[1] != PART_OF]
    return Graph(
        nodes=tuple(Node(id, name, group=homes.get(id)) for name, id in ids.items() if id not in group_ids),
        edges=tuple(Edge(ids[head], ids[tail], "" if label == CONNECTED_TO else label) for head, label, tail in arrows),
        groups=tuple(Group(id, name, homes.get(id)) for name, id in ids.items() if id in group_ids),
    )


def around(id: str, homes: dict[str, str | None]) -> list[str]:
    """The groups that hold `id`, innermost first."""
    home = homes.get(id)
    return [home, *around(home, homes)] if home else []


def triples_text(triples: Iterable[Triple]) -> str:
    def part(text: str) -> str:
        return json.dumps(text, ensure_ascii=False) if re.search(r"""[,"'<>]""", text) else text

    return "\n".join(f"<{', '.join(map(part, triple))}>" for triple in triples)
