"""A process under construction, one node after another."""

from dataclasses import dataclass, field
from typing import Literal

from figmill.core.graph import Edge, Graph, Junction, Node

Loose = list[tuple[str, str]]  # arrows that wait for the next node: their source, and their label


@dataclass
class GraphDraft:
    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    junctions: list[Junction] = field(default_factory=list)

    def next_id(self) -> str:
        return f"n{len(self.nodes)}"

    def add(self, loose: Loose, label: str, part: str = "step") -> str:
        """Adds a node that the loose arrows end at, and gives its id. `part` is terminal, step, decision or data."""
        id = self.next_id()
        self.nodes.append(Node(id, label, part))
        self.tie(loose, id)
        return id

    def then(self, loose: Loose, label: str, part: str = "step") -> Loose:
        """Adds a node, and gives the one unlabelled arrow that leaves it."""
        id = self.add(loose, label, part)
        return [(id, "")]

    def junction(self, loose: Loose, kind: Literal["split", "merge"]) -> Loose:
        id = f"j{len(self.junctions)}"
        self.junctions.append(Junction(id, kind))
        self.tie(loose, id)
        return [(id, "")]

    def tie(self, loose: Loose, target: str) -> None:
        for source, label in loose:
            self.edges.append(Edge(source, target, label))

    def graph(self) -> Graph:
        return Graph(tuple(self.nodes), tuple(self.edges), tuple(self.junctions))
