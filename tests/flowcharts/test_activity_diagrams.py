"""PlantUML's activity diagrams: which graphs they state, and that their proof can fail."""

import copy
from dataclasses import replace
from functools import cache
from random import Random
from xml.etree import ElementTree as ET

import pytest

import figmill
from figmill.core.errors import Rejected
from figmill.core.flowchart_prompts import DISCS
from figmill.core.graph import Edge, Graph, Group, Junction, Node
from figmill.drawing.fonts import PRINT
from figmill.flowcharts.engines.activity_diagram.activity_writing import activity_style
from figmill.flowcharts.engines.activity_diagram.control_flow import Unstructured, structured
from figmill.flowcharts.engines.plantuml_engine import PlantumlEngine
from figmill.flowcharts.figure import FigureBrief, draw_figure
from figmill.flowcharts.style_sampling import sample_style
from figmill.readers.sources import read_source

SVG = "{http://www.w3.org/2000/svg}"


def process(arrows, members="", lanes=False):
    """Arrows such as `a>b` or `a>c:no`. `f` and `j` are a fork and a join, and `members` are in the group `g`."""
    edges = tuple(Edge(*arrow.replace(":", ">").split(">")) for arrow in arrows.split())
    ids = dict.fromkeys(id for edge in edges for id in edge[:2])
    asking = {edge.source for edge in edges if edge.label}
    homes = {id: "g" if id in members else ("h" if lanes else None) for id in ids}
    nodes = [
        Node(id, f"Node {id}", "hexagon" if id in asking else "rounded", homes[id]) for id in ids if id not in "fj"
    ]
    junctions = (Junction("f", "split"), Junction("j", "merge")) if "f" in ids else ()
    groups = [Group(id, f"Group {id}") for id in sorted(filter(None, set(homes.values())))]
    return Graph(tuple(nodes), edges, junctions, tuple(groups), lanes)


def drawn(graph, engine=None):
    style = sample_style(graph, Random(0), fonts=PRINT[:1], themes={}, direction="TB", room=1, process=True, plain=True)
    return draw_figure(graph, activity_style(graph, style, "clean"), FigureBrief(engine or PlantumlEngine()), Random(1))


IF_ELSE = "s>q q>a:yes q>b:no a>e b>e"
WHILE = "s>q q>a:yes a>q q>e:no"


@pytest.mark.parametrize(
    ("graph", "statement"),
    [
        (process(IF_ELSE), "else ("),
        (process("s>q q>a:no a>e q>b:yes b>p p>e:no p>c:yes c>e"), "  if ("),
        (process("s>q q>a:x q>b:y q>c:z a>e b>e c>e"), "switch ("),
        (process(WHILE), "while ("),
        (process("s>q q>p:yes p>a:odd p>b:even a>q b>q q>e:no"), "  if ("),
        (process("s>a a>q q>a:no q>e:yes"), "repeat while ("),
        (process("s>a a>q q>b:no b>a q>e:yes"), "backward :"),
        (process("s>f f>a f>b a>j b>j j>e"), "fork again"),
        (process(IF_ELSE, "qab"), "partition "),
        (process(IF_ELSE, "sqa", lanes=True), "|h|"),
    ],
)
def test_each_statement_is_proven_and_reads_back(graph, statement):
    figure = drawn(graph)
    assert statement in figure.source
    assert sorted(figure.graph.triples()) == sorted(graph.triples()) == sorted(read_source(figure.source).triples())


def test_empty_shapes_are_junctions():
    graph = drawn(process("s>f f>a f>b a>j b>j j>q q>c:yes q>e:no c>e")).graph
    assert sorted(kind for _, kind in graph.junctions) == ["merge", "merge", "split", "start", "stop"]


@pytest.mark.parametrize(
    "graph",
    [
        process("s>q q>a:yes q>p:no p>a:yes p>b:no a>e b>e"),  # a jump into another branch
        process("s>a a>q q>e:no q>p:yes p>a:no p>e:yes"),  # a way out of the middle of a loop
        process("s>a:go a>e"),
        process("s>q q>q:no q>e:yes"),
        process(IF_ELSE, "qa"),
        process("s>a a>b b>c c>e", "ac"),
    ],
)
def test_what_does_not_nest_is_not_an_activity_diagram(graph):
    with pytest.raises(Unstructured):
        structured(graph)


def test_any_graph_is_either_refused_or_stated_with_each_node_once():
    rng = Random(0)
    stated = 0
    for _ in range(3000):
        ids = "sabcde"
        arrows = []
        for place, source in enumerate(ids[:-1]):
            other = rng.choice(ids)
            onward = rng.choice(ids[place + 1 : place + 3])
            if other != onward and rng.random() < 0.4:
                arrows += [f"{source}>{onward}:yes", f"{source}>{other}:no"]
            else:
                arrows.append(f"{source}>{rng.choice([onward, onward, onward, other])}")
        graph = process(" ".join(arrows))
        try:
            body = structured(graph)
        except Unstructured:
            continue
        stated += 1
        assert sorted(id for construct in body for id in construct.ids()) == sorted(graph.labels)
    assert stated > 100


@pytest.mark.parametrize("label", ["a (b); c", "x) then (y", "endif", "|lane|", "a;", "<b>x</b>", "stop\\", "#red:x"])
def test_awkward_text_stays_text(label):
    graph = process(IF_ELSE, "qab")
    nodes = [node._replace(label=f"{node.id} {label}" if node.id == "q" else node.label) for node in graph.nodes]
    nodes[2] = nodes[2]._replace(label=label)
    edges = [edge._replace(label=label) if edge.label == "yes" else edge for edge in graph.edges]
    graph = replace(graph, nodes=tuple(nodes), edges=tuple(edges), groups=(Group("g", f"{label} g"),))
    assert sorted(read_source(drawn(graph).source).triples()) == sorted(graph.triples())


def text(page, label):
    return next(each for each in page.iter(f"{SVG}text") if each.text.strip() == label)


def heads(page):
    return [each for each in page.iter(f"{SVG}polygon") if each.get("fill") == each.get("stroke")]


def swap(first, second):
    def damage(page):
        one, other = text(page, first), text(page, second)
        one.text, other.text = other.text, one.text

    return damage


def turn_heads_midway(page):
    for head in heads(page):
        numbers = list(map(float, head.get("points").replace(",", " ").split()))
        xs, ys = numbers[::2], numbers[1::2]
        if abs(xs[1] - float(text(page, "Node a").get("x"))) > 70 and xs[0] != xs[2]:
            head.set("transform", f"rotate(180 {xs[1]} {ys[1]})")


def stray_line(page):
    line = copy.deepcopy(page.find(f"{SVG}line"))
    line.set("transform", "translate(40 0)")
    page.append(line)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (swap("yes", "no"), "arrows differ"),
        (swap("Node s", "Node e"), "arrows differ"),
        (lambda page: page.remove(text(page, "Node a")), "nodes differ"),
        (lambda page: page.remove(heads(page)[0]), "arrows differ"),
        (lambda page: page.remove(page.find(f"{SVG}line")), "arrow ends at no node"),
        (turn_heads_midway, "arrows differ: a head points against"),
        (stray_line, "arrows differ: a line has no head"),
    ],
)
def test_damage_is_caught(damage, reason):
    class Damaging(PlantumlEngine):
        def render(self, source, style):
            root = ET.fromstring(super().render(source, style))
            damage(root.find(f"{SVG}g"))
            return ET.tostring(root, "unicode")

    with pytest.raises(Rejected, match=reason):
        drawn(process(WHILE), Damaging())


@cache
def samples():
    return list(figmill.Flowcharts(n=8, family="process", engine="plantuml", difficulty="easy,medium"))


def test_most_processes_are_activity_diagrams_whose_source_gives_the_truth():
    assert sum(sample.params["notation"] == "activity" for sample in samples()) >= 5
    for sample in samples():
        assert sorted(map(list, read_source(sample.source).triples())) == sorted(sample.truth["triples"])


def test_prompts_say_that_the_discs_do_not_count():
    with_discs = [sample for sample in samples() if "\nstart\n" in sample.source]
    assert with_discs and all(DISCS in sample.tasks[0].prompt for sample in with_discs)
