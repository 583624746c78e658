"""Crowded text is moved without a new layout, and the source still draws what was stored."""

from dataclasses import replace
from random import Random

import pytest

from figmill.core.graph import Edge, Graph, Group, Node
from figmill.drawing.fonts import PRINT
from figmill.flowcharts.engines import ENGINES
from figmill.flowcharts.proof import prove
from figmill.flowcharts.proof.graph_matching import Crowded
from figmill.flowcharts.style_sampling import sample_style
from figmill.readers.sources import read_source

NODES = (
    Node("a", "Order"),
    Node("b", "Warehouse in the north", group="g"),
    Node("c", "Courier", group="g"),
    Node("d", "Refund"),
    Node("e", "Door"),
)
EDGES = (
    Edge("a", "b", "goes to"),
    Edge("a", "d", 'if "lost" & <late> again'),
    Edge("b", "c"),
    Edge("c", "e", "knocks"),
)
GRAPH = Graph(NODES, EDGES, groups=(Group("g", "Depot"),))
WHITE = (255, 255, 255)


def style_for(direction, **changes):
    style = sample_style(
        GRAPH, Random(2), fonts=PRINT, themes={}, direction=direction, room=1.5, process=True, plain=True
    )
    return replace(style, **changes)


def visible_texts(drawing):
    """Each line's words, and its place from the first node."""
    corner = drawing.nodes[0].points()[0]
    return sorted((line.text.strip(), line.box[0] - corner.real, line.box[1] - corner.imag) for line in drawing.texts())


def mended_and_redrawn(engine, style, crowded):
    rendering = engine.draw(GRAPH, style, Random(1))
    mended = engine.mended(rendering, crowded, style, Random(1))
    redrawn = engine.read(engine.render(mended.source, style), style.font)
    assert mended.drawing == engine.read(mended.svg, style.font)
    assert visible_texts(mended.drawing) != visible_texts(rendering.drawing)
    for ours, theirs in zip(visible_texts(mended.drawing), visible_texts(redrawn), strict=True):
        assert ours == pytest.approx(theirs, abs=0.5)
    return mended


@pytest.mark.parametrize("curve", ["smooth", "square"])
@pytest.mark.parametrize("direction", ["TB", "LR", "BT", "RL"])
@pytest.mark.parametrize("name", ["graphviz", "diagrams"])
def test_graphviz_draws_a_mended_source_as_it_was_mended(name, direction, curve):
    crowded = ["g", *(edge.ref for edge in EDGES)]
    mended = mended_and_redrawn(ENGINES[name], style_for(direction, curve=curve), crowded)
    assert "taillabel" in mended.source
    if name == "graphviz":
        assert sorted(read_source(mended.source).triples()) == sorted(GRAPH.triples())


def test_a_plantuml_title_slides_clear_of_the_arrow_that_cut_it():
    graph = replace(GRAPH, nodes=tuple(node._replace(label=node.label[:9]) for node in NODES))
    graph = replace(graph, groups=(Group("g", "Distribution"),))
    engine = ENGINES["plantuml"]
    style = style_for("TB")
    cut = engine.draw(graph, style, Random(1))
    with pytest.raises(Crowded, match="Distribution"):
        prove(graph, cut.drawing, WHITE)
    mended = engine.mended(cut, ["g"], style, Random(1))
    prove(graph, mended.drawing, WHITE)
    assert engine.render(mended.source, style) == mended.svg
    assert sorted(read_source(mended.source).triples()) == sorted(graph.triples())


def test_nothing_is_mended_where_no_text_can_move():
    for engine in ENGINES.values():
        style = style_for("TB")
        assert engine.mended(engine.draw(GRAPH, style, Random(1)), ["b->c"], style, Random(1)) is None
