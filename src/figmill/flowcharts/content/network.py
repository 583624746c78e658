"""Graphs with cycles, as a state machine has: DAGs in which some arrows turn round, or join two nodes both ways."""

import graphlib
from dataclasses import replace
from random import Random

from figmill.core.graph import Edge, Graph
from figmill.flowcharts.content.dag import DAGS
from figmill.flowcharts.content.knobs import GraphCounts
from figmill.flowcharts.content.skeletons import SkeletonSearch

DAGS_TRIED = 8
TURNS_A_DAG = 25
TURNED_SHARE = 0.2  # of the arrows
PARTED_SHARE = 0.5  # of networks, which may fall into separate parts


def _search(counts: GraphCounts, rng: Random) -> Graph | None:
    if not DAGS.can_meet(counts):
        return None
    for _ in range(DAGS_TRIED):
        acyclic = DAGS.skeleton(counts, rng)
        for _ in range(TURNS_A_DAG):
            graph = _turned(acyclic, rng)
            if _has_cycle(graph):
                return graph
    return None


def _has_cycle(graph: Graph) -> bool:
    order: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for edge in graph.edges:
        order.add(edge.target, edge.source)
    try:
        order.prepare()
    except graphlib.CycleError:
        return True
    return False


def _turned(graph: Graph, rng: Random) -> Graph:
    """Turns some arrows round. Others are given up for the return of another arrow, which may leave separate parts."""
    homes = {node.id: node.group for node in graph.nodes}
    edges = list(graph.edges)
    may_part = rng.random() < PARTED_SHARE

    def is_one_way(edge: Edge) -> bool:
        """Whether it joins two nodes, and has no return."""
        between_nodes = edge.source in homes and edge.target in homes
        return between_nodes and _reverse(edge) not in edges

    for edge in rng.sample(edges, len(edges)):
        if not is_one_way(edge):
            continue
        turned = edge if rng.random() < TURNED_SHARE else None
        if not homes[edge.source] and rng.random() < TURNED_SHARE:
            rest = [other for other in edges if other != edge]
            partners = list(filter(is_one_way, rest))
            if partners and _can_give_up(edge, rest, may_part):
                turned = rng.choice(partners)
        if turned:
            edges[edges.index(edge)] = _reverse(turned)
    return replace(graph, edges=tuple(edges))


def _reverse(edge: Edge) -> Edge:
    return Edge(edge.target, edge.source)


def _ends(edges: list[Edge]) -> set[str]:
    return {edge.source for edge in edges} | {edge.target for edge in edges}


def _can_give_up(edge: Edge, rest: list[Edge], may_part: bool) -> bool:
    """Whether the graph stays connected without the edge or, if it may part, whether every node keeps an arrow."""
    if may_part:
        return _ends([edge]) <= _ends(rest)
    reached = {edge.source}
    while True:
        touching = [other for other in rest if other.source in reached or other.target in reached]
        rim = _ends(touching) - reached
        if not rim:
            return edge.target in reached
        reached |= rim


NETWORKS = SkeletonSearch(_search)
