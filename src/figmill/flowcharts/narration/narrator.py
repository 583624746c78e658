"""Puts a flowchart's labels into sentences."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from figmill.core.catalogue import Catalogue
from figmill.core.graph import Edge, Graph
from figmill.flowcharts.questions.flowchart_facts import in_words, quoted

SENTENCES = Catalogue(Path(__file__).with_name("sentences.yaml"))


class Narrator:
    """A paragraph in the making. Nodes and groups are known by id, since a user's diagram may repeat a label."""

    def __init__(self, graph: Graph, section: str, rng: Random) -> None:
        self.graph = graph
        self.rng = rng
        self._section = section
        self._sentences: list[str] = []
        self.leaving: dict[str, list[Edge]] = {id: [] for id in graph.labels}
        self.arriving: dict[str, list[Edge]] = {id: [] for id in graph.labels}
        for arrow in graph.arrows:
            self.leaving[arrow.source].append(arrow)
            self.arriving[arrow.target].append(arrow)

    def name(self, id: str) -> str:
        return quoted(self.graph.labels[id])

    def names(self, ids: Iterable[str]) -> str:
        return in_words(map(self.name, ids))

    def worded(self, key: str, **slots: object) -> str:
        """One of the wordings under a key of its section."""
        return self.rng.choice(SENTENCES.texts(f"{self._section}.{key}", **slots))

    def say(self, key: str, **slots: object) -> None:
        self._sentences.append(self.worded(key, **slots))

    def say_size(self, key: str) -> None:
        nodes = counted(len(self.graph.nodes), "node")
        arrows = counted(len(self.graph.arrows), "arrow")
        self.say(key, nodes=nodes, arrows=arrows)

    def paragraph(self) -> str:
        return " ".join(self._sentences)

    def reached_from(self, start: str) -> set[str]:
        """What arrows lead to from a node. That is the node itself only round a loop."""
        reached: set[str] = set()
        waiting = [start]
        while waiting:
            targets = {arrow.target for arrow in self.leaving[waiting.pop()]}
            waiting += targets - reached
            reached |= targets
        return reached


def plural(noun: str) -> str:
    return f"{noun}es" if noun.endswith("x") else f"{noun}s"


def counted(count: int, noun: str) -> str:
    if count == 1:
        return f"one {noun}"
    return f"{count or 'no'} {plural(noun)}"
