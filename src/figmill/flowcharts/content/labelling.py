"""Words for a graph. Every `--labels` mode is a way to get domains; the graphs then take their words from those."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from figmill.core.graph import Edge, Graph
from figmill.flowcharts.content import programs
from figmill.flowcharts.content.knobs import LIMITS
from figmill.flowcharts.content.label_pool import LabelPool
from figmill.flowcharts.content.lexicon import Domain, Lexicon
from figmill.flowcharts.content.nonsense import labeller
from figmill.flowcharts.content.procedure import Choice

LABELS = ("domain", "sentences", "code", "random")
INVENTED_LABELS = ("code", "random")  # the modes that need no word list
# An invented domain has this many of each, beyond what the graph itself needs.
SPARE_NODES = 6
SPARE_EDGES = 4
INVENTED_ROLES = 5
INVENTED_BRANCHES = 4


def domains_for(lexicon: Lexicon, mode: str, size: int, rng: Random) -> list[Domain]:
    """A domain for a graph of `size` nodes and arrows, and after it those that it may borrow from."""
    if mode in INVENTED_LABELS:
        return [invented(mode, size, rng)]
    return lexicon.pick(rng)


def node_words(domain: Domain, mode: str) -> Sequence[str]:
    if mode == "sentences":
        return domain.sentences()
    return domain.nodes


def label_dag(graph: Graph, unlabeled: int, domains: Sequence[Domain], mode: str, rng: Random) -> Graph:
    """Labels every node and group, and all but `unlabeled` of the arrows."""
    pool = LabelPool(rng)
    names = pool.shuffled(node_words(domain, mode) for domain in domains)
    nodes = tuple(node._replace(label=next(names), shape="any") for node in graph.nodes)
    own_titles = pool.shuffled(domain.groups for domain in domains)
    titles = itertools.chain(own_titles, names)
    groups = tuple(group._replace(label=next(titles)) for group in graph.groups)
    carriers = _label_carriers(graph)
    labelled = rng.sample(carriers, len(carriers) - unlabeled)
    labels = dict(zip(labelled, _relations(domains, pool), strict=False))
    edges = tuple(edge._replace(label=labels.get(edge, "")) for edge in graph.edges)
    return replace(graph, nodes=nodes, edges=edges, groups=groups)


def _label_carriers(graph: Graph) -> list[Edge]:
    """For each arrow, the one edge that can carry its label: its only edge, or its branch at a junction."""
    kinds = dict(graph.junctions)
    carriers = []
    for edge in graph.edges:
        trunk = kinds.get(edge.source) == "merge" or kinds.get(edge.target) == "split"
        if not trunk:
            carriers.append(edge)
    return carriers


def _relations(domains: Sequence[Domain], pool: LabelPool) -> Iterator[str]:
    """Edge labels. A short list comes round again: unlike nodes, arrows need no label to tell them apart."""
    lists = [domain.edges for domain in domains]
    yield from pool.shuffled(lists)
    yield from itertools.cycle(itertools.chain(*lists))


def invented(mode: str, size: int, rng: Random) -> Domain:
    """A domain of code or of random words, large enough for a graph of `size` nodes and arrows."""
    pool = LabelPool(rng)
    make = programs.phrase if mode == "code" else labeller(rng)

    def some(kind: str, count: int) -> tuple[str, ...]:
        labels: list[str] = []
        while len(labels) < count:
            label = make(kind, rng)
            if pool.take(label):
                labels.append(label)
        return tuple(labels)

    _, most_groups = LIMITS["groups"]
    checks = size // 3 + 2
    answers = some("edge", INVENTED_BRANCHES)
    branches = dict(zip(answers, some("node", INVENTED_BRANCHES), strict=True))
    nodes = some("node", size + SPARE_NODES)
    edges = some("edge", size + SPARE_EDGES)
    roles = some("group", INVENTED_ROLES)
    groups = some("group", min(size // 2, most_groups))
    questions = some("node", checks)
    remedies = some("node", checks)
    [question] = some("node", 1)
    choice = Choice(question, branches)
    return Domain.model_construct(
        name=mode,
        nodes=nodes,
        edges=edges,
        roles=roles,
        groups=groups,
        questions=questions,
        remedies=remedies,
        choices=(choice,),
        steps=nodes,
    )
