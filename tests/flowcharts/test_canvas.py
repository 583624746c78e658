"""The canvas engine: what it draws, what its SVG and draw.io file say, and that it looks placed by hand."""

import itertools
import statistics
from collections import Counter
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest

import figmill
from figmill.core.graph import Edge, Graph, Node
from figmill.drawing.fonts import PRINT
from figmill.drawing.svg import flatten
from figmill.flowcharts.engines import ENGINES
from figmill.flowcharts.style_sampling import sample_style
from figmill.readers.sources import read_source


@cache
def drawn(n, **options):
    return list(figmill.Flowcharts(n=n, seed=3, engine="canvas", **options))


def processes():
    return drawn(60, family="process", look="clean,stock")


def elements(sample, role):
    return [element for element in sample.elements if element.role == role]


def test_it_draws_only_when_it_is_named():
    assert "canvas" not in figmill.Flowcharts().versions()


@pytest.mark.parametrize("family", ["dag", "network", "process", "bpmn"])
def test_every_family_is_drawn_clean_and_sketched(family):
    for sample in drawn(4, family=family, look="clean,sketch", difficulty="easy"):
        assert "replaced" not in sample.params
        assert len(elements(sample, "edge")) == len(sample.truth["edges"])


def test_a_dag_meets_its_knobs():
    for sample in drawn(6, nodes=16, splits=2, merges=1, groups=2):
        assert [len(sample.truth[part]) for part in ("nodes", "junctions", "groups")] == [16, 3, 2]


def test_processes_fit_a_page_and_run_both_ways():
    aspects = [max(sample.width / sample.height, sample.height / sample.width) for sample in processes()]
    directions = Counter(sample.params["direction"] for sample in processes())
    assert statistics.median(aspects) < 1.7
    assert min(directions["TB"], directions["LR"]) >= 15


def test_most_connectors_are_square():
    def is_square(edge):
        steps = [(abs(b[0] - a[0]), abs(b[1] - a[1])) for a, b in itertools.pairwise(edge.points)]
        return sum(min(step) for step in steps) < 0.1 * sum(map(max, steps))

    edges = [edge for sample in processes() for edge in elements(sample, "edge")]
    assert statistics.fmean(map(is_square, edges)) > 0.9


def test_the_conventions_of_people_all_turn_up():
    effects = {effect for sample in processes() for effect in sample.params["effects"]}
    assert effects == {"shadow", "gradient", "grid", "hops", "no outline"}
    assert {"hollow", "block"} <= {sample.params["arrowhead"] for sample in processes()}
    parts = {text.part for sample in processes() for text in elements(sample, "text")}
    assert {"title", "note"} <= parts
    edges = [edge for sample in processes() for edge in sample.truth["edges"]]
    assert any(edge["source"] == edge["target"] for edge in edges)


def test_the_stored_line_of_an_edge_that_ends_on_another_goes_on_to_its_target():
    joined = 0
    for sample in processes():
        boxes = {element.ref: element.box for element in sample.elements if element.role in ("node", "junction")}
        tips = Counter()
        for edge in elements(sample, "edge"):
            left, top, right, bottom = boxes[edge.ref.split("->")[1]]
            x, y = edge.points[-1]
            assert left - 3 <= x <= right + 3 and top - 3 <= y <= bottom + 3
            tips[x, y] += 1
        joined += sum(count > 1 for count in tips.values())
    assert joined > 20


def test_the_source_is_plain_drawio_with_the_same_graph_and_positions():
    for sample in processes()[:30] + drawn(6, nodes=16, splits=2, merges=1, groups=2):
        assert "html=1" not in sample.source
        assert ElementTree.fromstring(sample.source).find("diagram/mxGraphModel") is not None
        graph = read_source(sample.source, "drawio")
        assert sorted(map(list, graph.triples())) == sorted(sample.truth["triples"])
        nodes = elements(sample, "node")
        ids = {node.label: node.id for node in graph.nodes}
        in_file = [graph.placement.boxes[ids[node.text]] for node in nodes]
        scale = (nodes[0].box[2] - nodes[0].box[0]) / (in_file[0][2] - in_file[0][0])
        for node, box in zip(nodes, in_file, strict=True):
            for side in (0, 1):
                moved = node.box[side] - nodes[0].box[side]
                assert moved == pytest.approx(scale * (box[side] - in_file[0][side]), rel=0.04, abs=3)


def test_the_svg_holds_every_shape_and_text_that_is_proven():
    nodes = tuple(Node(f"n{k}", f"Step <{k}> & on", shape) for k, shape in enumerate(ENGINES["canvas"].shapes))
    edges = tuple(Edge(a.id, b.id, "then") for a, b in itertools.pairwise(nodes))
    graph = Graph(nodes, edges, subject="packing")
    for seed in range(8):
        rng = Random(seed)
        style = sample_style(
            graph, rng, fonts=PRINT, themes=ENGINES["canvas"].themes, direction="LR", room=1, process=True, plain=False
        )
        rendering = ENGINES["canvas"].draw(graph, style, rng)
        [page] = flatten(rendering.svg, style.font)
        painted = {(round(line.box[0]), round(line.box[1]), line.text) for line in page.texts}
        assert len(painted) == len(rendering.drawing.texts())
        for line in rendering.drawing.texts():
            assert any(text == line.text and abs(complex(x, y) - complex(*line.box[:2])) < 1 for x, y, text in painted)
        for shape in (shape for item in rendering.drawing for shape in item.shapes):
            ends = shape.points[0], shape.points[len(shape.points) // 2]
            assert any(all(min(abs(end - point) for point in own.points) < 0.02 for end in ends) for own in page.shapes)
