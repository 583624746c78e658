"""What the questions know about a figure, all by label, and the registry of their kinds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TypeVar

from figmill.core.graph import Graph, around
from figmill.core.questions import QuestionKinds, read_wordings
from figmill.flowcharts.questions.ambiguity import told_apart

T = TypeVar("T")
Neighbours = dict[str, dict[str, str]]  # for each node, the nodes at the other end of its arrows, and their labels


@dataclass
class FlowchartFacts:
    graph: Graph
    colours: Mapping[str, str] = field(default_factory=dict)  # by node id, where the fill has an everyday name
    absent: Sequence[str] = ()
    process: bool = False
    program: bool = False
    fills: Mapping[str, str] = field(default_factory=dict)  # those colours as #rrggbb

    def __post_init__(self) -> None:
        self.graph = told_apart(self.graph)
        labels = self.graph.labels
        self.nodes = [node.label for node in self.graph.nodes]
        self.after: Neighbours = {node: {} for node in self.nodes}
        self.before: Neighbours = {node: {} for node in self.nodes}
        for arrow in self.graph.arrows:
            if arrow in self.graph.group_arrows:
                continue
            source = labels[arrow.source]
            target = labels[arrow.target]
            self.after[source][target] = arrow.label
            self.before[target][source] = arrow.label

    @cached_property
    def arrows(self) -> list[tuple[str, str, str]]:
        """Each arrow's source, target and label."""
        arrows = []
        for source in self.nodes:
            for target, label in self.after[source].items():
                arrows.append((source, target, label))
        return arrows

    @cached_property
    def plain(self) -> list[str]:
        """The nodes with no arrow to themselves. Whether any other is its own neighbour could be argued."""
        return [node for node in self.nodes if node not in self.after[node]]

    @cached_property
    def passed_through(self) -> list[str]:
        """The nodes with arrows both in and out."""
        return [node for node in self.nodes if self.before[node] and self.after[node]]

    @property
    def inner(self) -> list[str]:
        """The nodes but for a process's start and end, whose labels alone say where they stand."""
        return self.passed_through if self.process else self.nodes

    def distances(self, start: str, avoiding: str | None = None) -> dict[str, int]:
        """The fewest arrows from `start` to each node that it reaches. It reaches itself only round a loop."""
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
        graph = self.graph
        members: dict[str, list[str]] = {group.label: [] for group in graph.groups}
        for node in graph.nodes:
            for group in around(node.id, graph.homes):
                members[graph.labels[group]].append(node.label)
        return members

    def leaving(self, node: str) -> str:
        """A sentence on where the arrows from a node go."""
        targets = self.after[node]
        return f'"{node}" points to {listed(targets)}.' if targets else f'No arrow leaves "{node}".'

    def arriving(self, node: str) -> str:
        """A sentence on where the arrows into a node come from."""
        origins = self.before[node]
        return f'"{node}" is reached from {listed(origins)}.' if origins else f'No arrow points to "{node}".'

    def routes(self, start: str, end: str, most: int = 1) -> list[list[str]]:
        """Shortest routes from `start` to `end`, which may be `start` again; `most` of them at most."""
        distances = self.reach[start]
        routes = [[end]]
        for distance in reversed(range(1, distances[end])):
            longer = []
            for route in routes:
                earlier = [node for node in self.before[route[0]] if distances.get(node) == distance]
                longer += [[node, *route] for node in earlier]
            routes = longer[:most]
        return [[start, *route] for route in routes]


KINDS = QuestionKinds[FlowchartFacts](read_wordings(Path(__file__).with_name("wordings.yaml")))
kind = KINDS.kind


def one(rng: Random, items: Iterable[T]) -> T | None:
    """Any of the items, or None if there is none."""
    candidates = list(items)
    return rng.choice(candidates) if candidates else None


def balanced(rng: Random, yes: Sequence[T], no: Sequence[T]) -> tuple[T, bool] | None:
    """A case and its answer, by the toss of a coin. A figure with only one sort is not asked, as that would tilt it."""
    answer = rng.random() < 0.5
    if not yes or not no:
        return None
    return rng.choice(yes if answer else no), answer


def by_answer(rng: Random, answers: Mapping[T, int], kept: Mapping[int, float] | None = None) -> T | None:
    """A subject whose answer has an even chance among the answers that the figure offers.

    Some answers are all that most figures offer. `kept` has the share of each that is kept; the rest give None.
    """
    if not answers:
        return None
    answer = rng.choice(sorted(set(answers.values())))
    if kept and rng.random() > kept.get(answer, 1):
        return None
    return one(rng, (subject for subject in answers if answers[subject] == answer))


def quoted(label: str) -> str:
    return f'"{label}"'


def in_words(items: Iterable[str]) -> str:
    """One or more items, with commas and a last "and"."""
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def listed(labels: Iterable[str]) -> str:
    """The labels in quotes."""
    return in_words([*map(quoted, labels)] or ["no node"])


def chain(labels: Iterable[str]) -> str:
    return " -> ".join(labels)


def quoted_chain(labels: Iterable[str]) -> str:
    return chain(map(quoted, labels))
