"""The proof follows a line that ends on a line only where a person could. So it is with the canvas's other habits."""

from dataclasses import replace

import pytest

from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph, Junction, Node
from figmill.drawing.svg import Shape, Text
from figmill.flowcharts.canvas.node_forms import box_ring, oval
from figmill.flowcharts.proof import prove
from figmill.readers.drawing import Drawing, Drawn

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
PLACES = {"A": 0j, "B": 400j, "C": 300 + 0j, "D": 300 + 400j, "E": -300 + 0j}


def text(words, centre):
    box = (centre.real - 10, centre.imag - 6, centre.real + 10, centre.imag + 6)
    return Text(words, box, 14, BLACK, centre, 1, False)


def node(name):
    centre = PLACES[name]
    ring = box_ring((centre.real - 40, centre.imag - 20, centre.real + 40, centre.imag + 20))
    return Drawn(name, [Shape(ring, None, BLACK)], [text(name, centre)])


def line(*points, head=True, label=None):
    shapes = [Shape(list(points), None, BLACK)]
    if head:
        tip = points[-1]
        back = (points[-2] - tip) / abs(points[-2] - tip)
        shapes.append(Shape([tip + back * (9 + 4j), tip, tip + back * (9 - 4j)], None, BLACK))
    return Drawn("line", shapes, [text("go", label)] if label else [])


def proven(edges, lines):
    names = sorted({name for edge in edges for name in edge[:2]})
    graph = Graph(tuple(Node(name, name) for name in names), tuple(Edge(*edge) for edge in edges))
    return prove(graph, Drawing([node(name) for name in names], lines, [], [], None), WHITE)


def trunk(label=None):
    """From A straight down to B."""
    return line(20j, 380j, label=label)


def joining(y, head=False, short=0):
    """From C onto the trunk."""
    return line(300 + 20j, complex(300, y), complex(short, y), head=head)


def branching(y):
    """From the trunk to D."""
    return line(complex(0, y), complex(300, y), 300 + 380j)


@pytest.mark.parametrize("head", [False, True])
def test_a_line_that_ends_on_another_leads_where_that_one_does(head):
    found = proven(["AB", "CB"], [trunk(), joining(200, head)])
    assert found.routes[Edge("C", "B")][-1] == 380j


def test_a_branch_comes_from_the_source_of_its_trunk():
    assert proven(["AB", "AD"], [trunk(), branching(200)]).routes[Edge("A", "D")][0] == 20j


def test_a_line_may_end_on_one_that_itself_ends_on_a_third():
    from_d = line(300 + 380j, 300 + 300j, 150 + 300j, 150 + 200j, head=False)
    assert proven(["AB", "CB", "DB"], [trunk(), joining(200), from_d]).routes[Edge("D", "B")][-1] == 380j


def test_a_label_before_a_join_is_its_own_lines_alone():
    assert proven([("A", "B", "go"), "CB"], [trunk(label=16 + 100j), joining(200)])


@pytest.mark.parametrize(
    ("edges", "lines", "reason"),
    [
        (["AB", "CA"], [trunk(), joining(200)], "arrows differ"),
        (["AB", "CB"], [trunk(), joining(200, short=12)], "arrow ends at no node"),
        # The branch leaves after C has joined, so the picture also says that C leads to D.
        (["AB", "CB", "AD"], [trunk(), joining(150), branching(250)], "lines meet unclearly"),
        # Two lines end at one point, which looks like one line that crosses.
        (["AB", "CB", "EB"], [trunk(), joining(200), line(-300 + 20j, -300 + 200j, 200j, head=False)], "lines meet"),
        # A label on the shared part would be C's too.
        ([("A", "B", "go"), "CB"], [trunk(label=16 + 300j), joining(200)], "lines meet unclearly"),
        ([("A", "B", "go"), "AD"], [trunk(label=16 + 100j), branching(200)], "lines meet unclearly"),
        # With no head, a branch looks like a line from D that joins.
        (["AB", "AD"], [trunk(), line(200j, 300 + 200j, 300 + 380j, head=False)], "arrows differ"),
    ],
)
def test_a_meeting_that_a_person_could_misread_is_caught(edges, lines, reason):
    with pytest.raises(Rejected, match=reason):
        proven(edges, lines)


def forked(targets, dot):
    """A junction below A, with a line to each target."""
    centre = 200j
    ways = {"B": [centre, 380j], "C": [centre, 300 + 200j, 300 + 20j], "E": [centre, -300 + 200j, -300 + 20j]}
    junction = Drawn("j", [Shape([centre + point for point in oval(dot + dot * 1j)], BLACK)], [])
    lines = [line(20j, centre, head=False), *(line(*ways[target]) for target in targets)]
    edges = (Edge("A", "j"), *(Edge("j", target) for target in targets))
    graph = Graph(tuple(Node(name, name) for name in "A" + targets), edges, (Junction("j", "split"),))
    return prove(graph, Drawing([junction, *map(node, "A" + targets)], lines, [], [], None), WHITE)


def test_three_lines_need_no_dot_but_four_do():
    assert forked("BC", dot=1) and forked("BCE", dot=8)
    with pytest.raises(Rejected, match="four lines meet with no dot"):
        forked("BCE", dot=1)


def pair(first=None, captions=()):
    graph = Graph((Node("A", "A"), Node("B", "B")), (Edge("A", "B"),))
    return prove(graph, Drawing([first or node("A"), node("B")], [trunk()], [], [], None, list(captions)), WHITE)


def test_a_note_beside_an_arrow_would_be_taken_for_its_label():
    assert pair(captions=[Drawn("note", [], [text("Draft", 200 + 200j)])])
    with pytest.raises(Rejected, match="caption too near"):
        pair(captions=[Drawn("note", [], [text("Draft", 20 + 200j)])])


def test_a_label_outside_its_symbol_must_be_close_to_it():
    assert pair(replace(node("A"), texts=[text("A", -30j)], label_outside=True))
    with pytest.raises(Rejected, match="label far from its node"):
        pair(replace(node("A"), texts=[text("A", -60j)], label_outside=True))
    with pytest.raises(Rejected, match="text outside its node"):
        pair(replace(node("A"), texts=[text("A", -30j)]))
