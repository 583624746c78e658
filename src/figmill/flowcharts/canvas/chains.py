"""The order in which a person puts a flowchart down: its main line first, and then each branch off what is there."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from figmill.core.graph import Graph

# A main link carries a line of flow straight on, a branch starts another beside it, and a tie is any other arrow.
LinkKind = Literal["main", "branch", "tie"]
SHORT_DETOUR = 2.5  # nodes; the main line skips a detour that is shorter than this


class Link(NamedTuple):
    source: str
    target: str
    kind: LinkKind


class Chains:
    """A graph's nodes and junctions as lines of flow. `order` lists them line by line."""

    def __init__(self, graph: Graph) -> None:
        self._ids = [node.id for node in graph.nodes] + [junction.id for junction in graph.junctions]
        known = set(self._ids)
        edges = [edge for edge in graph.edges if edge.source != edge.target]
        pairs = [(edge.source, edge.target) for edge in edges if edge.source in known and edge.target in known]
        self._after: dict[str, list[str]] = defaultdict(list)
        self._before: dict[str, list[str]] = defaultdict(list)
        for source, target in pairs:
            self._after[source].append(target)
            self._before[target].append(source)
        self._ahead: dict[str, int] = {}  # the nodes on the longest way on from each
        self._forward: dict[str, list[str]] = {}  # each one's targets, less those that close a loop
        self._measure()
        self._kinds: dict[tuple[str, str], LinkKind] = {}
        self._taken: dict[str, None] = {}
        for first in self._firsts():
            self._follow(first)
        self.order = list(self._taken)
        self.links = [Link(*pair, self._kinds.get(pair, "tie")) for pair in pairs]

    def _measure(self) -> None:
        """Walks the graph depth first, from the nodes that nothing leads to."""
        for root in sorted(self._ids, key=lambda id: bool(self._before[id])):
            waiting = [root]
            while waiting:
                id = waiting[-1]
                self._forward.setdefault(id, [])
                unseen = [target for target in self._after[id] if target not in self._forward]
                if unseen:
                    waiting.append(unseen[0])
                    continue
                waiting.pop()
                if id not in self._ahead:
                    self._finish(id)

    def _finish(self, id: str) -> None:
        onward = [target for target in self._after[id] if target in self._ahead]
        self._forward[id] = onward
        self._ahead[id] = 1 + max((self._ahead[target] for target in onward), default=0)

    def _firsts(self) -> Iterator[str]:
        """The node that starts each line: one next to the lines so far, or else the start of the longest way left."""
        while len(self._taken) < len(self._ids):
            if pair := self._next_branch():
                self._kinds[pair] = "branch"
                source, target = pair
                yield source if target in self._taken else target
            else:
                yield max((id for id in self._ids if id not in self._taken), key=self._ahead.__getitem__)

    def _next_branch(self) -> tuple[str, str] | None:
        for id in self._taken:
            for target in self._after[id]:
                if target not in self._taken:
                    return id, target
        for id in self._taken:
            for source in self._before[id]:
                if source not in self._taken:
                    return source, id
        return None

    def _follow(self, id: str) -> None:
        self._taken[id] = None
        while self._forward[id]:
            target = max(self._forward[id], key=self._pull)
            if target in self._taken:
                return
            self._kinds[id, target] = "main"
            self._taken[target] = None
            id = target

    def _pull(self, target: str) -> float:
        """How strongly a line is drawn on to this node: by the way ahead, and by other lines that rejoin there."""
        rejoining = [source for source in self._before[target] if target in self._forward[source]]
        bonus = SHORT_DETOUR if len(rejoining) > 1 else 0
        return self._ahead[target] + bonus
