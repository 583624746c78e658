"""A process under construction, one node after another."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from figmill.core.graph import Edge, Graph, Junction, Node

Loose = list[tuple[str, str]]  # arrows that wait for the next node: their source, and their label


class Stretch(NamedTuple):
    """Nodes that follow one another, and a title that is true of them. Two stretches nest or lie apart."""

    title: str
    places: range  # among the graph's nodes


@dataclass
class GraphDraft:
    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    junctions: list[Junction] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    main_line: list[str] = field(default_factory=list)  # the ids of the nodes on no side branch, in their order
    # The next three are by node id.
    roles: dict[str, str] = field(default_factory=dict)
    inputs: dict[str, str] = field(default_factory=dict)  # the data that a node takes in, as a noun
    outputs: dict[str, str] = field(default_factory=dict)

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

    def entitle(self, title: str, start: int) -> None:
        """Gives a title to the nodes from the place `start` to the last one so far."""
        places = range(start, len(self.nodes))
        if title and places:
            self.stretches.append(Stretch(title, places))

    def graph(self) -> Graph:
        return Graph(tuple(self.nodes), tuple(self.edges), tuple(self.junctions))
