"""Sketches of a drawing that no engine made, and how far the proof lets their text stray."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
import shapely

import figmill
from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph, Node
from figmill.drawing.svg import Shape, Text, corners
from figmill.flowcharts.proof import prove
from figmill.flowcharts.sketch import ROOMY_FONTS, sketched
from figmill.flowcharts.sketch.penmanship import shifted
from figmill.readers.drawing import Drawing, Drawn
from figmill.readers.geometry import boxes, hulls

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
FONT, EM, SIZE = ROOMY_FONTS[0], 24, (640, 260)
LABELS = ("Check the order", "total = total + 3")
GRAPH = Graph((Node("a", LABELS[0]), Node("b", LABELS[1])), (Edge("a", "b"),))


def node(name, label, centre):
    left, top, right, bottom = FONT.ink(label, EM)
    origin = centre - complex(left + right, top + bottom) / 2
    box = (origin.real + left, origin.imag + top, origin.real + right, origin.imag + bottom)
    ring = corners((box[0] - 12, centre.imag - 28, box[2] + 12, centre.imag + 28))
    return Drawn(name, [Shape([*ring, ring[0]], WHITE, BLACK)], [Text(label, box, EM, BLACK, origin, 1, False)])


def plain(head_fill=BLACK, dashed=False):
    nodes = [node("a", LABELS[0], 300 + 60j), node("b", LABELS[1], 300 + 200j)]
    line = Shape([300 + 88j, 300 + 160j], None, BLACK, dashed=dashed)
    head = Shape([295 + 160j, 300 + 172j, 305 + 160j, 295 + 160j], head_fill, BLACK)
    return Drawing(nodes, [Drawn("", [line, head], [])], [], [], None)


def sketches(drawing, count=40):
    return [sketched(drawing, FONT, Random(seed), lanes=False) for seed in range(count)]


def with_text(drawing, place, overhang, by_hand=True, down=0):
    """The drawing with one node's label moved, so that it sticks out on the right by so many ems."""
    nodes = list(drawing.nodes)
    [line] = nodes[place].texts
    right = max(point.real for point in nodes[place].points())
    moved = shifted(line, complex(right - line.box[2] + overhang * EM, down * EM))
    nodes[place] = replace(nodes[place], texts=[moved._replace(by_hand=by_hand)])
    return replace(drawing, nodes=nodes)


def test_sketches_have_every_pen_and_manner_and_pass_the_proof():
    found = sketches(plain())
    assert len({sketch.pen.name for sketch in found}) == 5
    assert {sketch.manner for sketch in found} == {"printed", "half joined", "joined"}
    for sketch in found:
        assert list(prove(GRAPH, sketch.drawing, WHITE).routes) == list(GRAPH.edges)


def test_a_lines_box_is_that_of_its_ink():
    for sketch in sketches(plain(), 10):
        bare = [replace(item, shapes=[]) for item in sketch.drawing.nodes]
        writing_alone = replace(sketch, drawing=replace(sketch.drawing, nodes=bare, edges=[]))
        is_ink = (writing_alone.paint(SIZE) != sketch.paper.blank(SIZE)).any(2)
        rows, columns = np.nonzero(is_ink[:130])
        inked = (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
        assert np.abs(np.subtract(inked, sketch.drawing.nodes[0].texts[0].box)).max() < 2


def test_words_stray_over_their_outline_and_digits_never_do():
    overhangs = []
    for sketch in sketches(plain(), 60):
        nodes = sketch.drawing.nodes
        labels = boxes([item.text_box() for item in nodes])
        overhangs.append(shapely.bounds(labels)[:, 2] - shapely.bounds(hulls(nodes))[:, 2])
    of_word, of_digit = np.max(overhangs, axis=0)
    assert of_word > 0.2 * EM
    assert of_digit < 0


def test_the_proof_takes_a_last_letter_over_its_outline():
    assert prove(GRAPH, with_text(plain(), 0, overhang=0.5), WHITE).routes


@pytest.mark.parametrize(
    "damage",
    [
        {"place": 0, "overhang": 1.2},
        {"place": 0, "overhang": -0.5, "down": -1.1},
        {"place": 1, "overhang": 0.3},
        {"place": 0, "overhang": 0.5, "by_hand": False},
    ],
    ids=["several letters outside", "struck through", "a digit on the outline", "print"],
)
def test_the_proof_refuses_text_that_strays_further(damage):
    with pytest.raises(Rejected, match="text outside its node"):
        prove(GRAPH, with_text(plain(), **damage), WHITE)


def test_the_proof_refuses_text_that_strays_into_the_next_node():
    drawing = with_text(plain(), 0, overhang=0.6)
    right = max(point.real for point in drawing.nodes[0].points())
    half_width = (drawing.nodes[1].points()[1] - drawing.nodes[1].points()[0]).real / 2
    neighbour = node("c", LABELS[1].replace("3", "2"), complex(right + 6 + half_width, 60))
    graph = replace(GRAPH, nodes=(*GRAPH.nodes, Node("c", neighbour.label)))
    with pytest.raises(Rejected, match="text over a node"):
        prove(graph, replace(drawing, nodes=[*drawing.nodes, neighbour]), WHITE)


def test_a_dashed_line_stays_so_and_heads_that_differ_keep_their_kinds():
    drawing = plain(head_fill=WHITE, dashed=True)
    [other] = plain().placed(1, 200).edges
    for sketch in sketches(replace(drawing, edges=[*drawing.edges, other]), 10):
        assert sketch.drawing.edges[1].shapes[1].fill
        line, head = sketch.drawing.edges[0].shapes
        assert head.closed
        assert not head.fill
        is_ink = (sketch.paint(SIZE) != sketch.paper.blank(SIZE)).any(2)
        top = round(line.points[0].imag)
        assert 0.3 < is_ink[top + 8 : top + 50, 270:330].any(1).mean() < 0.95


def test_made_up_words_are_printed():
    figures = figmill.Flowcharts(n=6, look="sketch", labels="random", engine="graphviz", difficulty="easy", nodes=4)
    assert {sample.params["writing"] for sample in figures} == {"printed"}
