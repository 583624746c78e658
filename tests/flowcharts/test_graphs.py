"""The content of a flowchart, before any engine sees it."""

from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import figmill
from figmill.core.graph import Edge, Graph, Junction, Node, triples_text
from figmill.flowcharts.content.label_pool import key
from figmill.flowcharts.content.labelling import LABELS
from figmill.flowcharts.content.lexicon import FIELDS, Lexicon, built_in
from figmill.flowcharts.content.plans import DagPlan, NetworkPlan, ProcessPlan, easier_plans

TABLE = {  # nodes, splits, merges, fan, density, unlabeled, groups
    "easy": ((8, 12), (0, 0), (0, 0), (2, 3), (1.0, 1.1), (0.3, 0.6), (0, 0)),
    "medium": ((13, 20), (1, 2), (1, 2), (2, 3), (1.1, 1.2), (0.6, 0.8), (1, 1)),
    "hard": ((21, 30), (2, 3), (2, 3), (3, 4), (1.2, 1.3), (0.8, 1.0), (2, 2)),
}


def make(plans, seed, difficulty="medium", labels="domain", **knobs):
    rng = Random(seed)
    plan = plans.pick(difficulty, knobs, labels, rng)
    return plan, plan.content(Lexicon(), rng).graph


def measure(graph, network=False):
    """The knobs of a DAG, counted from its drawn edges alone, after checking what every DAG must be."""
    kinds = dict(graph.junctions)
    drawn = nx.DiGraph((edge.source, edge.target, {"label": edge.label}) for edge in graph.edges)
    assert drawn.number_of_edges() == len(graph.edges)
    arrows = [(a, b, label) for a, b, label in drawn.edges(data="label") if a not in kinds and b not in kinds]
    fans = []
    for junction, kind in kinds.items():
        ins, outs = drawn.in_edges(junction, data="label"), drawn.out_edges(junction, data="label")
        trunk, branches = (ins, outs) if kind == "split" else (outs, ins)
        assert [label for *_, label in trunk] == [""]
        assert len(branches) >= 2
        assert not set(nx.all_neighbors(drawn, junction)) & set(kinds)
        arrows += [(a, b, first + second) for a, _, first in ins for _, b, second in outs]
        fans.append(len(branches))
    collapsed = nx.DiGraph((a, b) for a, b, _ in arrows)
    assert collapsed.number_of_edges() == len(arrows)
    assert set(collapsed) == {node.id for node in graph.nodes}
    assert network or (nx.is_directed_acyclic_graph(collapsed) and nx.is_weakly_connected(collapsed))
    assert sorted(arrows) == sorted(graph.arrows)
    for group in graph.groups:
        members = [node.id for node in graph.nodes if node.group == group.id]
        assert 2 <= len(members) <= 5
        assert nx.is_weakly_connected(collapsed.subgraph(members))
    assert len(set(map(key, graph.labels.values()))) == len(graph.labels)
    splits, bare = list(kinds.values()).count("split"), sum(not label for *_, label in arrows)
    return len(graph.nodes), splits, len(kinds) - splits, max(fans, default=0), len(arrows), bare, len(graph.groups)


@pytest.mark.parametrize("difficulty", TABLE)
def test_presets_are_met_and_reach_both_ends_of_their_ranges(difficulty):
    rows = []
    for seed in range(250):
        plan, graph = make(DagPlan, seed, difficulty)
        nodes, splits, merges, fan, arrows, bare, groups = measure(graph)
        assert fan == (plan.counts.fan if splits else 0)
        rows.append((nodes, splits, merges, plan.counts.fan, arrows / nodes, bare / arrows, groups))
    for (low, high), values in zip(TABLE[difficulty], zip(*rows, strict=True), strict=True):
        assert (min(values), max(values)) == pytest.approx((low, high), abs=0.02)
        assert low - 1e-9 <= min(values) <= max(values) <= high + 1e-9


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.sampled_from([*range(2, 31), 60, 200]),
    st.integers(0, 6),
    st.integers(0, 6),
    st.integers(2, 8),
    st.sampled_from([0.9, 1, 1.05, 1.3, 2, 3]),
    st.sampled_from([0, 0.25, 1]),
    st.integers(0, 5),
    st.sampled_from(LABELS),
)
def test_free_knobs_are_met_exactly_or_refused(nodes, splits, merges, fan, density, unlabeled, groups, labels):
    knobs = {"nodes": nodes, "splits": splits, "merges": merges, "fan": fan, "density": density, "groups": groups}
    arrows = int(density * nodes + 0.5 + 1e-9)
    try:
        _, graph = make(DagPlan, nodes, labels=labels, unlabeled=unlabeled, **knobs)
    except figmill.UsageError:
        roomy = nodes - 1 <= arrows <= nodes * (nodes - 1) // 3 and 3 * (splits + merges) <= arrows
        assert not roomy or 3 * groups > nodes
        return
    got = measure(graph)
    assert got[:3] + got[4:] == (nodes, splits, merges, arrows, int(unlabeled * arrows + 0.5), groups)
    assert got[3] <= fan
    if splits + merges and arrows <= 1.3 * nodes and nodes >= 2 * (fan + 2 * (splits + merges) + groups):
        assert got[3] == fan


@pytest.mark.parametrize(
    ("knobs", "reason"),
    [
        ({"nodes": 10, "density": 0.5}, "need 9 arrows to be connected"),
        ({"nodes": 4, "density": 2}, "at most 6 arrows"),
        ({"nodes": 6, "splits": 4, "merges": 4}, "need 16 arrows"),
        ({"nodes": 8, "groups": 5}, "need 10 nodes"),
        ({"nodes": 201}, "within 2-200"),
        ({"nodes": "20-13"}, "runs backwards"),
        ({"nodes": "many"}, "takes a number or a range"),
        ({"fan": 1}, "within 2-20"),
        ({"engine": "mermaid,graphvis"}, "Did you mean graphviz"),
        ({"family": "process", "density": 1.2}, "does not take --density"),
        ({"family": "process", "splits": 1, "unlabeled": 0}, "does not take --splits or --unlabeled"),
        ({"family": "process", "nodes": 6, "groups": 3}, "needs 11 --nodes"),
        ({"family": "process", "nodes": 120}, "at most 80"),
    ],
)
def test_impossible_options_are_refused_before_drawing(knobs, reason):
    with pytest.raises(figmill.UsageError, match=reason):
        figmill.Flowcharts(**knobs)


def test_there_are_120_full_domains():
    domains = [domain for field in FIELDS for domain in built_in(field)]
    assert len({domain.name for domain in domains}) == len(domains) == 120
    for domain in domains:
        assert len(set(map(key, domain.nodes))) >= 40
        assert len(set(map(key, domain.edges))) >= 40
        assert domain.groups


def test_random_words_give_no_offence():
    made = " ".join(text for seed in range(400) for text in make(DagPlan, seed, labels="random")[1].texts()).lower()
    assert not any(word in made for word in ("dick", "retard", "anal", "cock", "fag"))


def test_triples_pass_through_junctions_and_quote_awkward_parts():
    nodes = (Node("a", "x < 1"), Node("b", "Stop, look"), Node("c", "Go"))
    edges = (Edge("a", "j"), Edge("j", "c", 'say "no"'), Edge("j", "b"))
    assert triples_text(Graph(nodes, edges, (Junction("j", "split"),)).triples()) == (
        '<"x < 1", connectedTo, "Stop, look">\n<"x < 1", "say \\"no\\"", Go>'
    )


@pytest.mark.parametrize("difficulty", TABLE)
def test_a_network_meets_the_same_knobs_with_cycles_and_at_times_in_parts(difficulty):
    cycles, parts = set(), set()
    for seed in range(80):
        plan, graph = make(NetworkPlan, seed, difficulty)
        counts = measure(graph, network=True)
        assert counts[:3] + counts[4:] == plan.counts[:3] + plan.counts[4:]
        arrows = nx.DiGraph((a, b) for a, b, _ in graph.arrows)
        assert not nx.is_directed_acyclic_graph(arrows)
        cycles.update(map(len, nx.simple_cycles(arrows)))
        parts.add(nx.number_weakly_connected_components(arrows))
    assert {2, 3} <= cycles
    assert {1, 2} <= parts


@pytest.mark.parametrize(("nodes", "density"), [(3, 1), (4, 0.75), (6, 2.5), (40, 1)])
def test_the_smallest_sparsest_and_densest_networks_have_a_cycle(nodes, density):
    for seed in range(10):
        _, graph = make(NetworkPlan, seed, "easy", nodes=nodes, density=density)
        assert not nx.is_directed_acyclic_graph(nx.DiGraph(arrow[:2] for arrow in graph.arrows))


def test_a_network_that_can_have_no_cycle_is_refused():
    with pytest.raises(figmill.UsageError, match="no cycle"):
        figmill.Flowcharts(family="network", difficulty="easy", nodes=2, density=0.5)


@pytest.mark.parametrize("plans", [DagPlan, NetworkPlan, ProcessPlan])
@pytest.mark.parametrize("seed", range(4))
def test_easier_plans_shrink_to_a_few_nodes_and_each_has_content(plans, seed):
    plan, _ = make(plans, seed, "hard")
    sizes = [len(easier.content(Lexicon(), Random(seed)).graph.nodes) for easier in easier_plans(plan)]
    assert sizes == sorted(set(sizes), reverse=True)
    assert sizes[0] < plan.nodes and sizes[-1] <= 5
