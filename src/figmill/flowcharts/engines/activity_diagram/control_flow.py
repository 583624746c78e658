"""Recovers the nested statements of a process from its graph: steps, branchings, forks, loops and titled boxes."""

import itertools
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

from figmill.core.graph import Edge, Graph, around

MOST_CASES = 3  # PlantUML starts the lines of any further ones from other lines


class Unstructured(Exception):
    """No activity diagram states this graph."""


class Branch(NamedTuple):
    label: str
    body: list["Construct"]


@dataclass(frozen=True)
class Construct:
    """One statement, with the statements inside it."""

    verb: str  # action, if, switch, fork, while, repeat or partition
    id: str  # of the action, the test, the fork's junction or the group
    branches: tuple[Branch, ...] = ()  # a loop or a partition has one, its body; a loop's label is that of going round
    way_out: str = ""  # the label on the arrow that leaves a loop
    backward: str = ""  # the id of an action on a `repeat`'s way back

    def ids(self) -> list[str]:
        inner = [id for branch in self.branches for construct in branch.body for id in construct.ids()]
        return [self.id, *inner, self.backward] if self.backward else [self.id, *inner]


def structured(graph: Graph) -> list[Construct]:
    """The process from the graph's first node on. Raises `Unstructured` where its arrows or boxes do not nest."""
    walk = _FlowWalk(graph)
    body = walk.sequence(graph.nodes[0].id, until=None)
    if walk.followed != set(graph.edges) or not walk.seen.issuperset(node.id for node in graph.nodes):
        raise Unstructured
    if graph.lanes:
        return body
    body = _boxed(body, graph, outer=[])
    boxes = [id for construct in body for id in construct.ids() if id in {group.id for group in graph.groups}]
    if len(boxes) != len(graph.groups):  # one is in several pieces
        raise Unstructured
    return body


class _FlowWalk:
    """Follows the arrows from the start. Each method gives a statement, and the id at which the flow goes on."""

    def __init__(self, graph: Graph) -> None:
        self.labels = graph.labels
        self.onward: dict[str, list[Edge]] = defaultdict(list)
        for edge in graph.edges:
            self.onward[edge.source].append(edge)
        self.returns: dict[str, list[Edge]] = defaultdict(list)  # the edges that close a loop, by their target
        self.ahead: dict[str, list[str]] = {}  # what every way on from an id passes, in order; empty in a loop's body
        self._explore(graph.nodes[0].id, [])
        if not all(self.ahead[head] for head in self.returns):  # a loop with no way out, or in the body of a `while`
            raise Unstructured
        self.seen: set[str] = set()
        self.followed: set[Edge] = set()

    def _explore(self, id: str, path: list[str]) -> None:
        """Fills in `returns` and `ahead`. A way that only leads back is no way on."""
        path = [*path, id]
        ways = []
        for edge in self.onward[id]:
            if edge.target in path:
                self.returns[edge.target].append(edge)
                continue
            if edge.target not in self.ahead:
                self._explore(edge.target, path)
            if self.ahead[edge.target]:
                ways.append(self.ahead[edge.target])
        self.ahead[id] = [id, *_shared(ways)] if ways or not self.onward[id] else []

    def sequence(self, start: str | None, until: str | None) -> list[Construct]:
        body = []
        id = start
        while id != until:
            if id is None:
                raise Unstructured
            construct, id = self._statement(id, until)
            body.append(construct)
        return body

    def _statement(self, id: str, until: str | None) -> tuple[Construct, str | None]:
        if returns := self.returns.pop(id, None):
            return self._loop(id, returns)
        edges = self._leave(id)
        if id not in self.labels:
            return self._fork(id, edges)
        if len(edges) > 1:
            return self._branching(id, edges, until)
        return Construct("action", id), _next(edges)

    def _leave(self, id: str) -> list[Edge]:
        """The edges from an id, which the walk may pass only once."""
        if id in self.seen:
            raise Unstructured
        self.seen.add(id)
        self.followed.update(self.onward[id])
        return self.onward[id]

    def _branching(self, id: str, edges: list[Edge], until: str | None) -> tuple[Construct, str | None]:
        if len(edges) > MOST_CASES or not all(edge.label for edge in edges):
            raise Unstructured
        meeting = self._meeting(edges, until)
        branches = [Branch(edge.label, self.sequence(edge.target, meeting)) for edge in edges]
        verb = "if" if len(edges) == 2 else "switch"
        return Construct(verb, id, tuple(branches)), meeting

    def _fork(self, id: str, edges: list[Edge]) -> tuple[Construct, str | None]:
        join = self._meeting(edges, None)
        if len(edges) < 2 or join in self.labels or any(edge.label for edge in edges):
            raise Unstructured
        branches = [Branch("", self.sequence(edge.target, join)) for edge in edges]
        return Construct("fork", id, tuple(branches)), _next(self._leave(join))

    def _meeting(self, edges: list[Edge], until: str | None) -> str:
        """The first id that the ways along all these edges must pass."""
        shared = _shared([self._passed(edge.target, until) for edge in edges])
        if not shared:
            raise Unstructured
        return shared[0]

    def _passed(self, id: str, until: str | None) -> list[str]:
        """What every way from an id to `until` passes. This serves in the body of a `while` too."""
        passed = [id]
        while id != until and self.onward[id]:
            edges = self.onward[id]
            if self.ahead[id]:
                return passed + self.ahead[id][1:]
            id = edges[0].target if len(edges) == 1 else self._meeting(edges, until)
            if id in passed:
                raise Unstructured
            passed.append(id)
        return passed

    def _loop(self, head: str, returns: list[Edge]) -> tuple[Construct, str | None]:
        edges = self.onward[head]
        inward = [edge for edge in edges if not self.ahead[edge.target]]
        if len(edges) == 2 and len(inward) == 1:
            return self._while(head, inward[0])
        if len(returns) > 1:
            raise Unstructured
        return self._repeat(head, returns[0])

    def _while(self, test: str, inward: Edge) -> tuple[Construct, str]:
        outward = _other(self._leave(test), inward)
        body = Branch(inward.label, self.sequence(inward.target, test))
        return Construct("while", test, (body,), outward.label), outward.target

    def _repeat(self, head: str, back: Edge) -> tuple[Construct, str]:
        backward = ""
        if len(self.onward[back.source]) == 1:
            backward = back.source
            _next(self._leave(backward))
            entries = [edge for edges in self.onward.values() for edge in edges if edge.target == backward]
            if len(entries) > 1 or backward not in self.labels:
                raise Unstructured
            [back] = entries
        test = back.source
        body = Branch(back.label, self.sequence(head, test))
        outward = _other(self._leave(test), back)
        if not body.body:
            raise Unstructured
        return Construct("repeat", test, (body,), outward.label, backward), outward.target


def _shared(ways: list[list[str]]) -> list[str]:
    """The ids that are on every one of these ways, in order."""
    if not ways:
        return []
    on_all = set(ways[0]).intersection(*ways)
    return [id for id in ways[0] if id in on_all]


def _next(edges: list[Edge]) -> str | None:
    """Where the one plain arrow from an action leads."""
    if len(edges) > 1 or any(edge.label for edge in edges):
        raise Unstructured
    return edges[0].target if edges else None


def _other(edges: list[Edge], edge: Edge) -> Edge:
    """The other of the two labelled arrows from a loop's test."""
    if len(edges) != 2 or not all(each.label for each in edges):
        raise Unstructured
    return edges[1] if edges[0] == edge else edges[0]


def _boxed(body: list[Construct], graph: Graph, outer: list[str]) -> list[Construct]:
    """The statements, which lie in the `outer` groups, with a partition round each run that shares a further one."""
    nodes = {node.id for node in graph.nodes}

    def further_group(id: str) -> str | None:
        groups = around(id, graph.homes)[::-1]
        return groups[len(outer)] if len(groups) > len(outer) else None

    def shared_group(construct: Construct) -> str | None:
        groups = {further_group(id) for id in construct.ids() if id in nodes}
        return groups.pop() if len(groups) == 1 else None

    boxed = []
    for group, run in itertools.groupby(body, shared_group):
        if group:
            inside = _boxed(list(run), graph, [*outer, group])
            boxed.append(Construct("partition", group, (Branch("", inside),)))
            continue
        for construct in run:
            own = nodes.intersection([construct.id, construct.backward])
            if any(map(further_group, own)):  # a box holds a test without all that depends on it
                raise Unstructured
            branches = [Branch(label, _boxed(inside, graph, outer)) for label, inside in construct.branches]
            boxed.append(replace(construct, branches=tuple(branches)))
    return boxed
