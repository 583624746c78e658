"""Words for a graph. Every `--labels` mode is a way to get domains; the graphs then take their words from those."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from figmill.core.graph import Graph
from figmill.flowcharts.content import programs
from figmill.flowcharts.content.knobs import LIMITS
from figmill.flowcharts.content.lexicon import Choice, Domain
from figmill.flowcharts.content.nonsense import labeller

LEVELS = ("low", "high", "normal", "unknown")
LABELS = ("domain", "sentences", "code", "random")


def key(label: str) -> str:
    """Labels that differ only in case or spacing are one label to a scorer."""
    return label.casefold().replace(" ", "")


class Words:
    """Hands out labels, none of them twice."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.used: set[str] = set()

    def fresh(self, label: str) -> bool:
        """Takes the label, if it is still free."""
        free = key(label) not in self.used
        self.used.add(key(label))
        return free

    def shuffled(self, lists: Iterable[Sequence[str]]) -> Iterator[str]:
        """All of the first list in random order, then of the next."""
        return (label for labels in lists for label in self.rng.sample(labels, len(labels)) if self.fresh(label))


def node_words(domain: Domain, mode: str) -> Sequence[str]:
    if mode == "sentences":
        return domain.steps + domain.questions + domain.remedies + domain.inputs + domain.outputs
    return domain.nodes


def label_dag(graph: Graph, unlabeled: int, domains: Sequence[Domain], mode: str, rng: Random) -> Graph:
    words = Words(rng)
    names = words.shuffled(node_words(domain, mode) for domain in domains)
    nodes = tuple(node._replace(label=next(names), shape="any") for node in graph.nodes)
    titles = itertools.chain(words.shuffled(domain.groups for domain in domains), names)
    groups = tuple(group._replace(label=next(titles)) for group in graph.groups)
    # Each arrow has one edge that can carry its label: the only one, or its branch at a junction.
    kinds = dict(graph.junctions)
    carriers = [edge for edge in graph.edges if kinds.get(edge.source) != "merge" and kinds.get(edge.target) != "split"]
    # A short list of a user's own comes round again: unlike nodes, arrows need no label to tell them apart.
    again = itertools.cycle(label for domain in domains for label in domain.edges)
    relations = itertools.chain(words.shuffled(domain.edges for domain in domains), again)
    labels = {edge: next(relations) for edge in rng.sample(carriers, len(carriers) - unlabeled)}
    edges = tuple(edge._replace(label=labels.get(edge, "")) for edge in graph.edges)
    return replace(graph, nodes=nodes, edges=edges, groups=groups)


def as_steps(domain: Domain) -> Domain:
    """A domain's noun phrases in the parts of a process."""
    nouns = domain.nodes
    checked, chosen = nouns[::6], nouns[2::12]
    forks = (nouns[start : start + 4] for start in range(3, len(nouns), 12))
    return domain.model_copy(update={
        "steps": nouns, "inputs": nouns[4::6], "outputs": nouns[5::6],
        "questions": [f"{noun} OK?" for noun in checked], "remedies": [*nouns[1::6], nouns[0]][: len(checked)],
        "roles": domain.roles or nouns[::-1], "outcomes": (), "actors": (),
        "choices": [
            Choice.model_construct(question=f"{noun} level?", branches=dict(zip(LEVELS, fork, strict=False)))
            for noun, fork in zip(chosen, forks, strict=False)
        ],
    })  # fmt: skip


def invented(mode: str, size: int, rng: Random) -> Domain:
    """A domain of code or of random words, large enough for a graph of `size` nodes and arrows."""
    words, make = Words(rng), programs.phrase if mode == "code" else labeller(rng)

    def some(kind: str, count: int) -> tuple[str, ...]:
        return tuple(itertools.islice(filter(words.fresh, (make(kind, rng) for _ in itertools.count())), count))

    few = size // 3 + 2
    branches = dict(zip(some("edge", 4), some("node", 4), strict=True))
    return Domain.model_construct(
        name=mode, nodes=some("node", size + 6), edges=some("edge", size + 4), roles=some("group", 5),
        groups=some("group", min(size // 2, LIMITS["groups"][1])), questions=some("node", few),
        remedies=some("node", few), choices=[Choice.model_construct(question=some("node", 1)[0], branches=branches)],
    )  # fmt: skip
