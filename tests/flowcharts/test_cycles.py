"""Which edges of a graph run both ways, and which close its cycles."""

from random import Random

import networkx as nx

from figmill.core.graph import Edge, Graph
from figmill.flowcharts.engines.cycles import closing_edges, two_way_edges


def random_graph(seed):
    rng = Random(seed)
    pairs = [(source, target) for source in "abcdefg" for target in "abcdefg"]
    return Graph(nodes=(), edges=tuple(Edge(*pair) for pair in rng.sample(pairs, rng.randint(1, 14))))


def test_turning_the_closing_edges_round_leaves_no_cycle():
    for graph in map(random_graph, range(200)):
        closing = closing_edges(graph)
        whole = nx.DiGraph(edge[:2] for edge in graph.edges)
        assert all(nx.has_path(whole, target, source) for source, target, _ in closing)
        turned = nx.DiGraph((edge.target, edge.source) if edge in closing else edge[:2] for edge in graph.edges)
        turned.remove_edges_from(list(nx.selfloop_edges(turned)))
        assert nx.is_directed_acyclic_graph(turned)


def test_a_self_loop_is_no_two_way_edge():
    there, back = Edge("a", "b", "asks"), Edge("b", "a")
    graph = Graph(nodes=(), edges=(there, Edge("b", "b"), Edge("b", "c"), back))
    assert two_way_edges(graph) == {there, back}
