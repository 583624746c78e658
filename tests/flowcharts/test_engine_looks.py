"""Mermaid as the web shows it, long processes in columns, and arrowheads that stay apart."""

import statistics
from dataclasses import replace
from random import Random

import pytest

import figmill
from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph, Junction, Node
from figmill.drawing.colour import ink_on
from figmill.drawing.fonts import PRINT
from figmill.drawing.host import host
from figmill.drawing.svg import Shape, Text, corners, flatten
from figmill.flowcharts.engines.graphviz_engine import GraphvizEngine
from figmill.flowcharts.engines.mermaid_engine import MermaidEngine
from figmill.flowcharts.figure import FigureBrief, draw_figure
from figmill.flowcharts.proof import prove
from figmill.flowcharts.style_sampling import sample_style
from figmill.readers.drawing import Drawing, Drawn
from figmill.readers.sources import read_source

BLACK = (0, 0, 0)


def test_mermaid_of_the_web_wraps_no_label():
    figures = figmill.Flowcharts(n=8, engine="mermaid", family="process", look="stock", labels="sentences", groups=0)
    samples = [sample for sample in figures if sample.params["notation"] == "web"]
    assert samples
    for sample in samples:
        assert all(len(e.lines) == 1 + e.text.count("; ") for e in sample.elements if e.part == "node")
        assert sorted(map(list, read_source(sample.source).triples())) == sorted(sample.truth["triples"])


def test_mermaid_of_the_web_is_lilac_where_it_is_stock_and_else_has_colours_of_its_own():
    def drawn_params(look):
        figures = figmill.Flowcharts(n=8, engine="mermaid", look=look, difficulty="easy", where={"notation": "web"})
        return [sample.params for sample in figures]

    assert {(params["scheme"], params["theme"]) for params in drawn_params("stock")} == {("stock", "classic")}
    assert any(params["palettes"] for params in drawn_params("clean"))


@pytest.mark.parametrize(("arrowhead", "vertices"), [("filled", 3), ("slim", 4)])
def test_an_activity_diagram_has_the_arrowheads_that_its_params_name(arrowhead, vertices):
    where = {"notation": "activity", "arrowhead": arrowhead}
    [sample] = figmill.Flowcharts(n=1, engine="plantuml", family="process", nodes=4, groups=0, where=where)
    svg = host("plantuml").call("render", source=sample.source)
    *_, last_head = (shape for part in flatten(svg, PRINT[0]) for shape in part.shapes if shape.closed)
    assert len(set(last_head.points)) == vertices


def test_mermaid_of_the_web_has_a_plate_but_no_frame_behind_a_label():
    graph = Graph((Node("a", "Ready?", "diamond"), Node("b", "Go")), (Edge("a", "b", "Yes"),))
    engine = MermaidEngine()
    style = sample_style(graph, Random(0), fonts=PRINT, themes={}, direction="TB", room=1, process=True, plain=True)
    for notation, framed in (("usual", True), ("web", False)):
        [edge] = engine.draw(graph, replace(style, notation=notation), Random(0)).drawing.edges
        [plate] = edge.backing
        assert plate.fill and bool(plate.stroke) == framed


@pytest.mark.parametrize("engine", ["graphviz", "diagrams"])
def test_long_processes_are_broken_into_columns_or_rows(engine):
    samples = list(figmill.Flowcharts(n=6, engine=engine, family="process", nodes=18, groups=0))
    assert statistics.median(max(s.image.size) / min(s.image.size) for s in samples) < 2.2
    if engine == "graphviz":
        for sample in samples:
            assert sorted(map(list, read_source(sample.source).triples())) == sorted(sample.truth["triples"])


def test_a_break_may_cross_a_way_out_to_an_end_that_is_off_the_main_line():
    nodes = tuple(Node(id, id.upper()) for id in "abcde")
    graph = Graph(nodes, (Edge("a", "b"), Edge("b", "c"), Edge("c", "d"), Edge("a", "e")))
    style = sample_style(graph, Random(0), fonts=PRINT, themes={}, direction="TB", room=1, process=True, plain=True)
    broken = replace(style, unranked=frozenset({"b->c", "a->e"}))
    assert len(GraphvizEngine().draw(graph, broken, Random(0)).drawing.edges) == 4


def box(label, middle):
    ring = corners((middle.real - 40, middle.imag - 20, middle.real + 40, middle.imag + 20))
    inked = (middle.real - 5, middle.imag - 6, middle.real + 5, middle.imag + 6)
    return Drawn(label, [Shape([*ring, ring[0]], None, BLACK)], [Text(label, inked, 16, BLACK, middle, 1, False)])


def arrow(*points):
    tip = points[-1]
    back = 10 * (points[-2] - tip) / abs(points[-2] - tip)
    head = [tip, tip + back * (1 + 0.4j), tip + back * (1 - 0.4j), tip]
    return Drawn("", [Shape(list(points), None, BLACK), Shape(head, BLACK, BLACK)], [])


def prove_two_into_one(from_a, from_b):
    graph = Graph(tuple(Node(id, id) for id in "abc"), (Edge("a", "c"), Edge("b", "c")))
    nodes = [box("a", 100 + 50j), box("b", 300 + 50j), box("c", 200 + 200j)]
    edges = [arrow(100 + 70j, *from_a), arrow(300 + 70j, *from_b)]
    return prove(graph, Drawing(nodes, edges, [], [], None), (255, 255, 255))


def test_two_arrows_have_a_head_each_or_visibly_merge():
    assert len(prove_two_into_one([185 + 180j], [215 + 180j]).routes) == 2
    assert len(prove_two_into_one([200 + 130j, 200 + 180j], [200 + 130j, 200 + 180j]).routes) == 2


@pytest.mark.parametrize("way", [[200 + 180j], [200 + 168j, 200 + 180j]], ids=["at the tip", "at the base"])
def test_two_arrows_that_meet_only_at_their_head_are_refused(way):
    with pytest.raises(Rejected, match="arrowheads overlap"):
        prove_two_into_one(way, way)


@pytest.mark.parametrize("theme", MermaidEngine.themes)
def test_a_junction_shows_in_every_theme_of_mermaid(theme):
    nodes = (Node("a", "Order"), Node("b", "Pay"), Node("c", "Ship"))
    graph = Graph(nodes, (Edge("a", "j"), Edge("j", "b"), Edge("j", "c")), (Junction("j", "split"),))
    engine = MermaidEngine()
    page = engine.themes[theme]
    style = sample_style(graph, Random(2), fonts=PRINT, themes={}, direction="TB", room=1, process=False, plain=True)
    style = replace(style, scheme="stock", theme=theme, page=page, ink=ink_on(page))
    figure = draw_figure(graph, style, FigureBrief(engine), Random(1))
    assert figure.graph.junctions == graph.junctions
