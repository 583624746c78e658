"""`truth` names the shape that is in the picture."""

import io
import math
from dataclasses import replace
from random import Random

import cv2
import numpy as np
import pytest
from PIL import Image

from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph, Node
from figmill.drawing import fonts
from figmill.flowcharts.engines import ENGINES, plantuml_engine
from figmill.flowcharts.figure import FigureBrief, develop, draw_figure
from figmill.flowcharts.flowchart_style import Paint
from figmill.flowcharts.style_sampling import sample_style


def drawn(engine, shape, label, **changes):
    """The shape that the truth gives a node, and the share of its box that the outline encloses in the pixels."""
    graph = Graph((Node("a", label, shape), Node("b", "Ship")), (Edge("a", "b"),))
    themes = ENGINES[engine].themes
    style = sample_style(
        graph, Random(0), fonts=fonts.SANS[:1], themes=themes, direction="TB", room=1, process=False, plain=True
    )
    figure = draw_figure(
        graph, replace(style, font_size=14, text_px=40, **changes), FigureBrief(ENGINES[engine]), Random(0)
    )
    node = next(node for node in figure.graph.nodes if node.label == label)
    left, top, right, bottom = next(e.box for e in figure.picture.elements if (e.role, e.ref) == ("node", node.id))
    grey = np.asarray(Image.open(io.BytesIO(figure.picture.data)).convert("L"))
    ink = np.argwhere(grey[top:bottom, left:right] < 200).astype(np.int32)
    return node.shape, cv2.contourArea(cv2.convexHull(ink)) / ((right - left) * (bottom - top))


@pytest.mark.parametrize("label", ["I", "End", "Ship order"])
def test_a_short_stadium_in_plantuml_has_straight_sides(label):
    shape, filled = drawn("plantuml", "stadium", label)
    assert shape == "stadium" and filled > 0.85


def test_a_stadium_that_comes_out_as_an_ellipse_is_called_one(monkeypatch):
    monkeypatch.setattr(plantuml_engine, "WIDE_TEXT_WIDTH", 0)
    shape, filled = drawn("plantuml", "stadium", "Start")
    assert shape == "ellipse" and filled == pytest.approx(math.pi / 4, abs=0.04)


@pytest.mark.parametrize(
    ("engine", "asked", "changes", "shown"),
    [
        ("mermaid", "rounded", {"scheme": "stock", "theme": "default", "padding": 0.35}, "stadium"),
        ("mermaid", "rounded", {"scheme": "stock", "theme": "classic"}, "rounded"),
        ("plantuml", "rectangle", {"scheme": "stock", "theme": "mars"}, "rounded"),
    ],
)
def test_a_theme_can_change_a_shape(engine, asked, changes, shown):
    assert drawn(engine, asked, "Pack", **changes)[0] == shown


@pytest.mark.parametrize("engine", ENGINES)
def test_plain_shapes_are_drawn_as_asked(engine):
    for shape in {"rectangle", "rounded", "stadium", "ellipse", "circle", "hexagon"} & set(ENGINES[engine].shapes):
        assert drawn(engine, shape, "Pack it", padding=0.9)[0] == shape


def plain_pair(engine, shape):
    graph = Graph((Node("a", "Pack it", shape), Node("b", "Ship")), (Edge("a", "b"),))
    style = sample_style(
        graph, Random(0), fonts=fonts.SANS[:1], themes={}, direction="TB", room=1, process=False, plain=True
    )
    style = replace(style, padding=0.9)
    return ENGINES[engine].draw(graph, style, Random(0)), style


@pytest.mark.parametrize("engine", ENGINES)
def test_every_shape_passes_under_its_own_name_and_no_other(engine):
    shapes = set(ENGINES[engine].shapes)
    boxes = {"rectangle", "rounded", "stadium", "ellipse", "circle"}  # the truth takes the name of what was drawn
    brief = FigureBrief(ENGINES[engine])
    for shape in sorted(shapes):
        rendering, style = plain_pair(engine, shape)
        assert develop(rendering, style, brief, Random(0))[1].shapes["a"] == shape
        for claimed in sorted(shapes - (boxes if shape in boxes else {shape}) | {"diamond"} - {shape}):
            first, second = rendering.graph.nodes
            lying = replace(rendering.graph, nodes=(first._replace(shape=claimed), second))
            with pytest.raises(Rejected, match="shapes differ"):
                develop(rendering._replace(graph=lying), style, brief, Random(0))


@pytest.mark.parametrize("engine", ENGINES)
def test_a_fill_that_is_not_the_named_colour_is_caught(engine):
    rendering, style = plain_pair(engine, "rectangle")
    called_red = {**style.paints, "a": Paint("#f8cecc", "#000000", "#000000", "red")}
    with pytest.raises(Rejected, match="colours differ"):
        develop(rendering, replace(style, paints=called_red), FigureBrief(ENGINES[engine]), Random(0))
