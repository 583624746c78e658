"""A flowchart's content, and the triples that it states."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from figmill.core.bpmn import BLANK_NAMES, DATA_SHAPES
from figmill.core.placement import Placement

CONNECTED_TO = "connectedTo"
PART_OF = "partOf"
Triple = tuple[str, str, str]
_NEEDS_QUOTES = re.compile(r"""[,"'<>]""")


class Node(NamedTuple):
    id: str
    label: str
    shape: str = "rectangle"
    group: str | None = None

    @property
    def is_blank(self) -> bool:
        """Whether it is drawn with no text, and goes by its kind."""
        return self.label == BLANK_NAMES.get(self.shape)


class Junction(NamedTuple):
    id: str
    kind: Literal["split", "merge", "start", "stop"]  # the last two are the discs of an activity diagram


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
    placement: Placement | None = field(default=None, compare=False)  # where a file put its parts; no part of the truth
    subject: str = field(default="", compare=False)  # what a title could say that it shows
    gateways: Mapping[str, str] | None = field(default=None, compare=False)  # in a BPMN model: each junction's shape

    @property
    def is_bpmn(self) -> bool:
        return self.gateways is not None

    def flow_kind(self, edge: Edge) -> Literal["sequence", "message", "data"]:
        """What an edge of a BPMN model is. A message passes from one pool to another."""
        ends = (edge.source, edge.target)
        if any(node.shape in DATA_SHAPES for node in self.nodes if node.id in ends):
            return "data"
        pools = {(id, *around(id, self.homes))[-1] for id in ends}
        return "message" if self.groups and len(pools) > 1 else "sequence"

    @cached_property
    def labels(self) -> dict[str, str]:
        """The label of each node and group, by id."""
        labels = {node.id: node.label for node in self.nodes}
        for group in self.groups:
            labels[group.id] = group.label
        return labels

    @cached_property
    def arrows(self) -> tuple[Edge, ...]:
        """The edges with junctions collapsed: one for each way from a node to a node, with the label along it.

        They come in the order of their source, and then their target, among the nodes.
        """
        onward: dict[str, list[Edge]] = {junction.id: [] for junction in self.junctions}
        for edge in self.edges:
            if edge.source in onward:
                onward[edge.source].append(edge)
        arrows = []
        for edge in self.edges:
            if edge.source not in onward:
                arrows += _through_junctions(edge, onward)
        places = {id: place for place, id in enumerate(self.labels)}
        arrows.sort(key=lambda arrow: (places[arrow.source], places[arrow.target]))
        return tuple(arrows)

    @cached_property
    def group_arrows(self) -> tuple[Edge, ...]:
        """The arrows that have a whole group at one end, or at both."""
        groups = {group.id for group in self.groups}
        return tuple(arrow for arrow in self.arrows if arrow.source in groups or arrow.target in groups)

    @cached_property
    def homes(self) -> dict[str, str | None]:
        """The group that each node, group and junction is directly in. A junction is in one if an arrow through it is.

        Among lanes, a junction is always in that of its first source.
        """
        homes = {node.id: node.group for node in self.nodes}
        for group in self.groups:
            homes[group.id] = group.parent
        # One junction may lead to another, which then has its home only after the first.
        homeless = [junction.id for junction in self.junctions]
        while homeless:
            for id in homeless:
                homes[id] = self._junction_home(id, homes)
            left = [id for id in homeless if homes[id] is None]
            homeless = left if len(left) < len(homeless) else []
        return homes

    def _junction_home(self, id: str, homes: dict[str, str | None]) -> str | None:
        before = []
        after = []
        for edge in self.edges:
            if edge.target == id:
                before += around(edge.source, homes)
            if edge.source == id:
                after += around(edge.target, homes)
        for group in before:
            if self.lanes or group in after:
                return group
        return None

    def triples(self) -> list[Triple]:
        """One for each arrow, and then one for each direct member of a group."""
        labels = self.labels
        triples = []
        for source, target, label in self.arrows:
            relation = label or CONNECTED_TO
            triples.append((labels[source], relation, labels[target]))
        for node in self.nodes:
            if node.group:
                triples.append((node.label, PART_OF, labels[node.group]))
        for group in self.groups:
            if group.parent:
                triples.append((group.label, PART_OF, labels[group.parent]))
        return triples

    def texts(self) -> list[str]:
        """All that is written in a picture of it."""
        on_edges = [edge.label for edge in self.edges if edge.label]
        return [*self.labels.values(), *on_edges]

    def to_truth(self) -> dict[str, Any]:
        truth: dict[str, Any] = {}
        for name in ("nodes", "junctions", "edges", "groups"):
            truth[name] = [item._asdict() for item in getattr(self, name)]
        truth["triples"] = [list(triple) for triple in self.triples()]
        return truth

    @classmethod
    def from_truth(cls, truth: dict[str, Any]) -> "Graph":
        nodes = tuple(Node(**node) for node in truth["nodes"])
        edges = tuple(Edge(**edge) for edge in truth["edges"])
        junctions = tuple(Junction(**junction) for junction in truth["junctions"])
        groups = tuple(Group(**group) for group in truth["groups"])
        return cls(nodes, edges, junctions, groups)


def _through_junctions(first: Edge, onward: dict[str, list[Edge]]) -> list[Edge]:
    """The arrows that begin with an edge. `onward` has the edges that leave each junction."""
    arrows = []
    waiting = [first]
    seen = set()
    for way in waiting:
        if way.target not in onward:
            arrows.append(way)
        elif way not in seen:
            seen.add(way)
            for edge in onward[way.target]:
                waiting.append(Edge(way.source, edge.target, way.label or edge.label))
    return arrows


def graph_of(triples: Iterable[Triple]) -> Graph:
    """The graph that triples state. Raises `ValueError` where their groups could not be drawn."""
    triples = list(dict.fromkeys(triples))
    ids: dict[str, str] = {}
    for head, _, tail in triples:
        for name in (head, tail):
            ids.setdefault(name, f"n{len(ids) + 1}")
    homes = _stated_homes(triples, ids)
    group_ids = set(homes.values())
    nodes = []
    groups = []
    for name, id in ids.items():
        if id in group_ids:
            groups.append(Group(id, name, parent=homes.get(id)))
        else:
            nodes.append(Node(id, name, group=homes.get(id)))
    edges = []
    for head, relation, tail in triples:
        if relation != PART_OF:
            label = "" if relation == CONNECTED_TO else relation
            edges.append(Edge(ids[head], ids[tail], label))
    return Graph(tuple(nodes), tuple(edges), groups=tuple(groups))


def _stated_homes(triples: list[Triple], ids: dict[str, str]) -> dict[str, str | None]:
    homes: dict[str, str | None] = {}
    for head, relation, tail in triples:
        if relation != PART_OF:
            continue
        member = ids[head]
        group = ids[tail]
        if member in homes:
            raise ValueError(f"{head!r} is in two groups")
        if member == group or member in around(group, homes):
            raise ValueError(f"the group {head!r} is inside itself")
        homes[member] = group
    return homes


def around(id: str, homes: dict[str, str | None]) -> list[str]:
    """The groups that hold `id`, innermost first."""
    home = homes.get(id)
    if not home:
        return []
    return [home, *around(home, homes)]


def triples_text(triples: Iterable[Triple]) -> str:
    """One `<head, relation, tail>` on each line."""
    lines = []
    for triple in triples:
        parts = ", ".join(map(_triple_part, triple))
        lines.append(f"<{parts}>")
    return "\n".join(lines)


def _triple_part(text: str) -> str:
    if _NEEDS_QUOTES.search(text):
        return json.dumps(text, ensure_ascii=False)
    return text
