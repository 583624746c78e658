"""What the questions know about a figure, all by label, and the registry of their kinds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TypeVar

from figmill.core.graph import Graph, around
from figmill.core.questions import QuestionKinds, read_wordings

T = TypeVar("T")


@dataclass
class FlowchartFacts:
    graph: Graph
    colours: Mapping[str, str] = field(default_factory=dict)  # by node id, where the fill has an everyday name
    absent: Sequence[str] = ()
    process: bool = False
    program: bool = False
    fills: Mapping[str, str] = field(default_factory=dict)  # those colours as #rrggbb

    def __post_init__(self) -> None:
        labels = self.graph.labels
        self.nodes = [node.label for node in self.graph.nodes]
        self.after: dict[str, dict[str, str]] = {node: {} for node in self.nodes}  # each target, and the arrow's label
        self.before: dict[str, dict[str, str]] = {node: {} for node in self.nodes}
        for source, target, label in self.graph.arrows:
            self.after[labels[source]][labels[target]] = self.before[labels[target]][labels[source]] = label

    @cached_property
    def inner(self) -> list[str]:
        """The nodes but for a process's start and end, whose labels alone say where they stand."""
        return [node for node in self.nodes if not self.process or (self.before[node] and self.after[node])]

    def distances(self, start: str, avoiding: str | None = None) -> dict[str, int]:
        """How few arrows lead from `start` to each node that it reaches; to itself only round a loop."""
        found: dict[str, int] = {}
        waiting = [(start, 0)]
        for node, distance in waiting:
            for target in self.after[node]:
                if target not in found and target != avoiding:
                    found[target] = distance + 1
                    waiting.append((target, distance + 1))
        return found

    @cached_property
    def reach(self) -> dict[str, dict[str, int]]:
        return {node: self.distances(node) for node in self.nodes}

    @cached_property
    def on_loop(self) -> list[str]:
        return [node for node in self.nodes if node in self.reach[node]]

    @cached_property
    def members(self) -> dict[str, list[str]]:
        """The nodes anywhere inside each group."""
        homes, graph = self.graph.homes, self.graph
        return {g.label: [node.label for node in graph.nodes if g.id in around(node.id, homes)] for g in graph.groups}

    def routes(self, start: str, end: str, most: int = 1) -> list[list[str]]:
        """Shortest routes from `start` to `end`, which may be `start` again; `most` of them at most."""
        distance = self.reach[start]
        routes = [[end]]
        for left in range(distance[end] - 1, 0, -1):
            routes = [[n, *route] for route in routes for n in self.before[route[0]] if distance.get(n) == left][:most]
        return [[start, *route] for route in routes]


KINDS = QuestionKinds[FlowchartFacts](read_wordings(Path(__file__).with_name("wordings.yaml")))
kind = KINDS.kind


def one(rng: Random, items: Iterable[T]) -> T | None:
    listed = list(items)
    return rng.choice(listed) if listed else None


def balanced(rng: Random, yes: Sequence[T], no: Sequence[T]) -> tuple[T, bool] | None:
    """A case and its answer, by the toss of a coin. A figure with only one sort is not asked, as that would tilt it."""
    answer = rng.random() < 0.5
    return (rng.choice(yes if answer else no), answer) if yes and no else None


def listed(labels: Iterable[str]) -> str:
    quoted = [f'"{label}"' for label in labels]
    return " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]])) or "nothing"


def chain(labels: Iterable[str]) -> str:
    return " -> ".join(labels)
