"""draw.io files, as the editor writes them and as people leave them."""

import base64
import json
import zlib
from urllib.parse import quote
from xml.sax.saxutils import quoteattr

import pytest

from figmill import UsageError
from figmill.cli.main import main
from figmill.readers.sources import read_diagram, read_file, read_source

TO, IN = "connectedTo", "partOf"
SQUARE = "edgeStyle=orthogonalEdgeStyle"


def shape(id, x, y, label=None, style="", parent="1", size=(100, 40), more=""):
    geometry = f'<mxGeometry x="{x}" y="{y}" width="{size[0]}" height="{size[1]}" as="geometry"/>'
    value = quoteattr(id if label is None else label)
    return f'<mxCell id="{id}" value={value} style="{style}" vertex="1" parent="{parent}" {more}>{geometry}</mxCell>'


def line(source, target, label="", style="", via=(), parent="1", id=None):
    """Each end is the id of a cell, or a point."""
    ends = points = ""
    for name, end in (("source", source), ("target", target)):
        if isinstance(end, str):
            ends += f' {name}="{end}"'
        else:
            points += f'<mxPoint x="{end[0]}" y="{end[1]}" as="{name}Point"/>'
    if via:
        points += '<Array as="points">' + "".join(f'<mxPoint x="{x}" y="{y}"/>' for x, y in via) + "</Array>"
    cell = f'id="{id or (source, target)}" value="{label}" style="{style}" edge="1" parent="{parent}"{ends}'
    return f'<mxCell {cell}><mxGeometry relative="1" as="geometry">{points}</mxGeometry></mxCell>'


def model(*cells):
    return f'<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>{"".join(cells)}</root></mxGraphModel>'


def file(*pages):
    return "<mxfile>" + "".join(f"<diagram>{page}</diagram>" for page in pages) + "</mxfile>"


def compressed(text):
    return base64.b64encode(zlib.compress(quote(text).encode(), wbits=-15)).decode()


def triples(*cells):
    return sorted(read_source(file(model(*cells))).triples())


A, B, C = shape("A", 0, 0), shape("B", 0, 200), shape("C", 300, 100)
PLAIN = model(A, B, line("A", "B", "größer"))
IN_SVG = f'<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd"><svg content={quoteattr(file(PLAIN))}/>'


@pytest.mark.parametrize("text", [PLAIN, file(PLAIN), file(compressed(PLAIN)), IN_SVG])
def test_every_way_of_saving_gives_the_same(text):
    assert read_source(text, "drawio").triples() == [("A", "größer", "B")]


@pytest.mark.parametrize(
    ("value", "style", "label"),
    [
        ("<div>Mix <b>fl</b>our</div><div>&amp;&nbsp;salt<br>well</div>", "html=1", "Mix flour & salt well"),
        ("<style>p {}</style><p>x &lt; 3</p>", "html=1", "x < 3"),
        ("<b>as typed</b>\n&amp;", "", "<b>as typed</b> &amp;"),
    ],
)
def test_a_label_is_its_text_as_shown(value, style, label):
    assert triples(shape("A", 0, 0, value, style), B, line("A", "B")) == [(label, TO, "B")]


def test_an_object_holds_its_cell_and_fills_its_placeholders():
    cell = '<mxCell vertex="1" parent="1"><mxGeometry width="90" height="40" as="geometry"/></mxCell>'
    wrapped = f'<UserObject id="U" label="Oven %number% at 5%" number="2" placeholders="1">{cell}</UserObject>'
    assert triples(wrapped, B, line("U", "B")) == [("Oven 2 at 5%", TO, "B")]


def test_labels_on_a_line_come_in_order_and_are_no_nodes():
    late, early = shape("l", 0.6, 0, "late", "edgeLabel", "e"), shape("k", -0.6, 0, "early", "edgeLabel", "e")
    graph = read_source(model(A, B, line("A", "B", id="e"), late, early))
    assert graph.triples() == [("A", "early / late", "B")] and len(graph.nodes) == 2


def test_loose_text_labels_what_it_plainly_lies_on_and_is_else_a_note():
    beside = shape("t", 55, 100, "yes", "text", size=(30, 20))
    title = shape("u", 300, 0, "Our bakery", "text")
    blank, over_it = shape("B", 0, 200, ""), shape("v", 20, 210, "Bake", "text", size=(60, 20))
    graph = read_source(model(A, blank, over_it, beside, title, line("A", "B")))
    assert graph.triples() == [("A", "yes", "Bake")] and len(graph.nodes) == 2


@pytest.mark.parametrize(
    ("style", "pairs"),
    [
        ("endArrow=none", ["AB"]),
        ("startArrow=block;endArrow=none", ["BA"]),
        ("startArrow=classic", ["AB", "BA"]),
        ("startArrow=oval;endArrow=open", ["AB"]),
    ],
)
def test_a_line_runs_towards_its_heads(style, pairs):
    graph = read_source(model(A, B, line("A", "B", style=style)))
    assert [head + tail for head, _, tail in graph.triples()] == pairs
    for edge in graph.edges:
        assert graph.placement.routes[edge.ref][0] == {"A": 50 + 40j, "B": 50 + 200j}[edge.source]


def test_members_are_placed_from_their_parents_and_belong_where_they_lie():
    graph = read_source(
        model(
            shape("Pool", 100, 50, style="swimlane;childLayout=stackLayout", size=(600, 300)),
            shape("Lane", 20, 0, style="swimlane", parent="Pool", size=(580, 150)),
            shape("g", 40, 30, "", "group", "Lane", (300, 60)),
            shape("A", 10, 10, parent="g"),
            shape("B", 500, 80),  # only laid on the lane
            shape("Store", 900, 0, size=(200, 200)),
            shape("C", 950, 50),
            line("A", "B", via=[(200, 10)], parent="Lane"),
            line("B", "Store"),
        )
    )
    members = [("A", IN, "Lane"), ("B", IN, "Lane"), ("C", IN, "Store"), ("Lane", IN, "Pool")]
    assert sorted(graph.triples()) == sorted([("A", TO, "B"), ("B", TO, "Store"), *members])
    assert graph.placement.boxes["A"] == (170, 90, 270, 130)
    assert graph.placement.waypoints["A->B"] == (320 + 60j,)


def test_a_list_and_a_joined_group_are_one_node_each():
    listed = shape("Order", 0, 0, style="swimlane;childLayout=stackLayout", size=(100, 80))
    row = shape("date", 0, 30, style="text", parent="Order")
    group = shape("g", 0, 200, "", "group")
    pieces = shape("p", 0, 0, "", parent="g") + shape("Till", 0, 0, style="text", parent="g")
    assert triples(listed, row, group, pieces, line("date", "g")) == [("Order date", TO, "Till")]


def test_what_is_hidden_is_left_out_and_a_collapsed_box_takes_its_members_arrows():
    layer = '<mxCell id="2" parent="0" visible="0"/>'
    hidden = shape("H", 600, 0, parent="2")
    box = shape("Box", 0, 200, style="swimlane", more='collapsed="1"')
    inner = shape("I", 10, 30, parent="Box")
    assert triples(A, layer, hidden, box, inner, line("A", "H"), line("A", "I")) == [("A", TO, "Box")]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([line((50, 44), (50, 193))], [("A", TO, "B")]),
        ([line("A", "B", "no"), line("C", (52, 160))], [("A", "no", "B"), ("C", TO, "B")]),
        ([line("A", "B", "no"), line("C", (52, 80))], [("A", "no", "B"), ("C", TO, "B")]),
        ([line("A", "B", "no"), line((50, 160), "C", "yes")], [("A", "no", "B"), ("A", "yes", "C")]),
        ([line("A", "B", id="e"), line("C", "e")], [("A", TO, "B"), ("C", TO, "B")]),
        ([line("A", (50, 120), style="endArrow=none"), line((53, 120), "C")], [("A", TO, "C")]),
        ([line("A", "C", style=SQUARE, via=[(350, 20)]), line("B", (200, 22))], [("A", TO, "C"), ("B", TO, "C")]),
        (
            [line("B", "A", style="startArrow=block;endArrow=none"), line("C", (50, 120))],
            [("A", TO, "B"), ("C", TO, "B")],
        ),
    ],
)
def test_a_loose_end_joins_what_it_touches(lines, expected):
    assert triples(A, B, C, *lines) == expected


def test_an_arrow_into_nothing_is_reported():
    diagram = read_diagram(model(A, B, line("A", (50, 150)), line((500, 0), (500, 300), style="endArrow=none")))
    assert not diagram.graph.edges and diagram.notes == ("1 arrow has an end that touches nothing, and so no triple",)


def test_read_gives_each_page_with_its_boxes(tmp_path, capsys):
    path = tmp_path / "plans.drawio"
    path.write_text(file(compressed(PLAIN), "AAAA", model(A, C, line("C", "A"))))
    assert main(["read", str(path), "--as", "json", "--workers", "1"]) == 2
    printed = capsys.readouterr()
    first, third = map(json.loads, printed.out.splitlines())
    assert (first["page"], first["boxes"]["B"]) == (1, [0, 200, 100, 240])
    assert first["routes"] == {"A->B": [[50, 40], [50, 200]]}
    assert (third["page"], third["triples"]) == (3, [["C", TO, "A"]])
    assert "page 2: the compressed page is damaged" in printed.err
    with pytest.raises(UsageError, match="it has 3 pages"):
        read_file(path)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('<!DOCTYPE mxfile [<!ENTITY a "b">]><mxfile>&a;</mxfile>', "DOCTYPE"),
        ("<mxfile>\n<diagram></mxfile>", "line 2: this is not well-formed"),
        ("<mxfile>" + "<a>" * 200, "nested past the limit"),
        (file(compressed("x" * 2_000_000)), "inflates past the limit"),
        (file(*["<mxGraphModel/>"] * 201), "201 pages"),
        (model(shape("A", 0, 0, parent="B"), shape("B", 0, 0, parent="A")), "nested past the limit"),
        (model(shape("A", "1e99", 0)), "is no number within"),
        (model(A, A), "two cells have the id"),
        (model(*(shape(f"s{number}", 0, 0) for number in range(3001))), "3,000 shapes"),
        ("<html/>", "no draw.io diagram"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_broken_or_past_a_limit_is_refused(text, why):
    with pytest.raises(UsageError, match=why):
        read_source(text, "drawio")
