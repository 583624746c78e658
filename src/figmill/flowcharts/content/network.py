"""Graphs with cycles, as a state machine has: DAGs in which some arrows turn round, or join two nodes both ways."""

import graphlib
from dataclasses import replace
from functools import lru_cache
from random import Random

from figmill.core.graph import Edge, Graph
from figmill.core.seeds import stream
from figmill.flowcharts.content import dag
from figmill.flowcharts.content.knobs import GraphCounts

DAGS_TRIED, TURNS_A_DAG = 8, 25
TURNED_SHARE = 0.2  # of the arrows


def has_network(counts: GraphCounts) -> bool:
    return dag.has_dag(counts) and _witness(counts._replace(unlabeled=0)) is not None


def skeleton(counts: GraphCounts, rng: Random) -> Graph:
    """A graph with exactly these counts and at least one cycle. Every label is still empty."""
    graph = _search(counts, rng) or _witness(counts._replace(unlabeled=0))
    assert graph, "a plan has only counts that have a network"
    return graph


@lru_cache(512)
def _witness(counts: GraphCounts) -> Graph | None:
    return _search(counts, stream("witness"))


def _search(counts: GraphCounts, rng: Random) -> Graph | None:
    for _ in range(DAGS_TRIED):
        acyclic = dag.skeleton(counts, rng)
        for _ in range(TURNS_A_DAG):
            if _has_cycle(graph := _turned(acyclic, rng)):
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
    """Turns some arrows round. Others make way for the return of another arrow, which may leave separate parts."""
    homes = {node.id: node.group for node in graph.nodes}
    edges, may_part = list(graph.edges), rng.random() < 0.5

    def one_way(edge: Edge) -> bool:
        """Whether it joins two nodes, and has no return."""
        return edge.source in homes and edge.target in homes and Edge(edge.target, edge.source) not in edges

    for edge in rng.sample(edges, len(edges)):
        if not one_way(edge):
            continue
        turned = edge if rng.random() < TURNED_SHARE else None
        if not homes[edge.source] and rng.random() < TURNED_SHARE:
            rest = [other for other in edges if other != edge]
            partners = list(filter(one_way, rest))
            if partners and _can_go(edge, rest, may_part):
                turned = rng.choice(partners)
        if turned:
            edges[edges.index(edge)] = Edge(turned.target, turned.source)
    return replace(graph, edges=tuple(edges))


def _can_go(edge: Edge, rest: list[Edge], may_part: bool) -> bool:
    if may_part:  # no node is left with no arrow, and so with no triple
        return {edge.source, edge.target} <= {end for other in rest for end in other[:2]}
    reached = {edge.source}
    while rim := {end for other in rest if reached.intersection(other[:2]) for end in other[:2]} - reached:
        reached |= rim
    return edge.target in reached
