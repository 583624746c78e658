"""What the questions know about a figure, all by label, and the registry of their kinds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeVar

from figmill.core.graph import Graph, around
from figmill.core.sample import AnswerType

T = TypeVar("T")


@dataclass
class Facts:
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


class Answer(NamedTuple):
    slots: Mapping[str, object]  # for the wording
    value: str | int | bool | list[str]
    reasoning: str
    alternatives: tuple[str, ...] = ()
    posing_as: str = ""  # the kind whose wording an unanswerable question borrows


Asker = Callable[[Facts, Random], Answer | None]


class Kind(NamedTuple):
    ask: Asker
    answer_type: AnswerType
    weight: float
    form: str  # how to write the answer, where the answer type's usual sentence does not say


KINDS: dict[str, Kind] = {}


def kind(answer_type: AnswerType, weight: float = 1, form: str = "") -> Callable[[Asker], Asker]:
    """Registers a function that poses its question about a figure, or gives None where the figure does not suit it."""

    def register(ask: Asker) -> Asker:
        KINDS[ask.__name__] = Kind(ask, answer_type, weight, form)
        return ask

    return register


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
