"""The proof can fail: good drawings from each real engine are damaged in every way that it guards against."""

import copy
from dataclasses import replace
from functools import cache
from random import Random
from xml.etree import ElementTree as ET

import pytest

from figmill.core.errors import EngineError, Rejected
from figmill.core.graph import Edge, Graph, Group, Junction, Node
from figmill.drawing.fonts import PRINT
from figmill.drawing.scan import Scan
from figmill.drawing.svg import bounds
from figmill.flowcharts import engines
from figmill.flowcharts.engines.flowchart_engine import Rendering
from figmill.flowcharts.figure import FigureBrief, develop
from figmill.flowcharts.style_sampling import sample_style

ENGINES = {name: engine for name, engine in engines.ENGINES.items() if engine.default}
SVG = "{http://www.w3.org/2000/svg}"
ET.register_namespace("", SVG[1:-1])
ET.register_namespace("xlink", "http://www.w3.org/1999/xlink")
GRAPH = Graph(
    (Node("a", "Alpha"), Node("b", "Bravo", group="g"), Node("c", "Carol", group="g"), Node("d", "Delta"),
     Node("e", "Echo")),
    (Edge("a", "j"), Edge("j", "b"), Edge("j", "d"), Edge("b", "c", "sends"), Edge("d", "e", "pays")),
    (Junction("j", "split"),),
    (Group("g", "Team"),),
)  # fmt: skip


@cache
def drawn(engine):
    shape = "icon" if engine == "diagrams" else "rectangle"
    graph = replace(GRAPH, nodes=tuple(node._replace(shape=shape) for node in GRAPH.nodes))
    style = sample_style(
        graph, Random(1), fonts=PRINT[:1], themes={}, direction="LR", room=1.3, process=False, plain=True
    )
    style = replace(style, curve="smooth")
    return graph, style, ENGINES[engine].draw(graph, style, Random(1)).svg


class Victim:
    """A good drawing, with the means to damage its SVG."""

    def __init__(self, engine):
        self.graph, self.style, svg = drawn(engine)
        self.brief, self.root = FigureBrief(ENGINES[engine]), ET.fromstring(svg)
        self.parents = {child: parent for parent in self.root.iter() for child in parent}
        self.items = {item.label or item.name: item for item in ENGINES[engine].read(svg, self.style.font)}

    def text(self, label):
        return next(text for text in self.root.iter(f"{SVG}text") if "".join(text.itertext()).strip() == label)

    def part(self, label):
        return self.parents[self.text(label)]

    def edge(self, label):
        """The line and the head of the edge with this label."""
        part = self.part(label)
        if part.get("class") == "edgeLabel":
            part = next(g for g in self.root.iter(f"{SVG}g") if g.get("data-id") == part.get("data-id"))
        return [child for child in part if child.tag in (f"{SVG}path", f"{SVG}polygon")]

    def middle(self, label):
        item = self.items[label]
        box = bounds(item.points()) if label[0].isupper() else item.text_box()
        return complex(box[0] + box[2], box[1] + box[3]) / 2

    def move(self, element, by):
        element.set("transform", f"translate({by.real} {by.imag}) {element.get('transform', '')}")

    def reroute(self, label, *through):
        """Redraws an edge's line between its own ends, by way of other points."""
        line, points = self.edge(label)[0], self.items[label].shapes[0].points
        shift = [part.get("transform") for part in self.root if part.get("class") == "graph"]
        origin = complex(*map(float, shift[0].rpartition("(")[2][:-1].split())) if shift else 0
        stops = [point - origin for point in (points[0], *through, points[-1] - 3, points[-1])]
        line.set("d", "M" + "L".join(f"{point.real},{point.imag}" for point in stops))

    def develop(self):
        svg = ET.tostring(self.root, "unicode")
        rendering = Rendering(self.graph, "", svg, self.brief.engine.read(svg, self.style.font))
        pixels, proven, params = develop(rendering, self.style, self.brief, Random(0))
        return pixels, proven, params["min_text_px"]


def retype(label, text):
    def damage(victim):
        element = victim.text(label)
        element[:] = []
        element.text = text

    return damage


def drop_node(v):
    v.parents[v.part("Echo")].remove(v.part("Echo"))


def extra_node(v):
    twin = copy.deepcopy(v.part("Echo"))
    v.move(twin, 400)
    v.parents[v.part("Echo")].append(twin)


def drop_arrow(v):
    part = v.parents[v.edge("pays")[0]]
    v.parents[part].remove(part)


def drop_head(v):
    head = v.edge("pays")[1]
    v.parents[head].remove(head)


def reverse_arrow(v):
    points = v.items["pays"].shapes[0].points
    v.move(v.edge("pays")[1], points[0] - points[-1])


def bury_head(v):
    v.move(v.edge("pays")[1], bounds(v.items["Echo"].points())[0] + 2 - v.items["pays"].shapes[0].points[-1].real)


def swap_nodes(v):
    retype("Delta", "Echo?")(v)
    retype("Echo", "Delta")(v)
    retype("Echo?", "Echo")(v)


def loose_arrow(v):
    v.move(v.part("Echo"), 150)


def member_outside(v):
    v.graph = replace(
        v.graph, nodes=tuple(node._replace(group="g") if node.id == "e" else node for node in v.graph.nodes)
    )


def outsider_inside(v):
    v.graph = replace(
        v.graph, nodes=tuple(node._replace(group=None) if node.id == "c" else node for node in v.graph.nodes)
    )


def swap_labels(v):
    v.move(v.text("pays"), v.middle("sends") - v.middle("pays"))
    v.move(v.text("sends"), v.middle("pays") - v.middle("sends"))


def along_the_border(v):
    _, top, _, bottom = bounds(v.items["Team"].points())
    near = min((top, bottom), key=lambda y: abs(y - v.middle("Delta").imag))
    start, end = v.items["pays"].shapes[0].points[0] + 6, v.items["pays"].shapes[0].points[-1] - 6
    v.reroute("pays", start, complex(start.real, near), complex(end.real, near), end)


def overprint(v):
    v.move(v.text("pays"), v.middle("sends") - v.middle("pays"))


def paint_over(v):
    box = v.items["Echo"].text_box()
    size = {"x": box[0] - 2, "y": box[1] - 2, "width": box[2] - box[0] + 4, "height": box[3] - box[1] + 4}
    ET.SubElement(v.root, f"{SVG}rect", {name: str(value) for name, value in size.items()}, fill="#ffffff")


def shrink_one_label(v):
    v.text("Echo").set("font-size", "1")


def crowd_the_page(v):
    v.brief = replace(v.brief, max_pixels=20_000)


def hard_scan_on_a_page_that_only_a_clean_one_fits(v):
    pixels, _, smallest = v.develop()
    v.brief = replace(v.brief, max_pixels=int(pixels.size / 3 * (14 / smallest) ** 2))
    assert 12 <= v.develop()[2] < 16
    v.brief = replace(v.brief, scan=Scan.sample("hard", Random(0)))


DAMAGE = [
    (retype("Echo", "Ecco"), "nodes differ"),
    (drop_node, "nodes differ"),
    (extra_node, "nodes differ"),
    (retype("Team", "Tame"), "groups differ"),
    (retype("pays", "buys"), "arrows differ"),
    (drop_arrow, "arrows differ|stray text"),
    (drop_head, "arrows differ"),
    (reverse_arrow, "arrows differ"),
    (bury_head, "arrowhead hidden"),
    (swap_nodes, "arrows differ"),
    (loose_arrow, "arrow ends at no node"),
    (member_outside, "groups differ"),
    (outsider_inside, "outsider in a group"),
    (lambda v: v.reroute("pays", v.middle("Carol")), "arrow through a node"),
    (along_the_border, "arrow along a border"),
    (swap_labels, "label far from its arrow|arrow through text"),
    (overprint, "text overlaps text"),
    (lambda v: v.move(v.text("Echo"), -70j), "text outside its node|text over a node|text overlaps|nodes overlap"),
    (retype("Echo", "売上"), "missing glyph"),
    (lambda v: v.text("Echo").set("fill", "#b0b0b0"), "low contrast"),
    (paint_over, "text not painted"),
    (lambda v: v.edge("pays")[0].set("stroke", "#f4f4f4"), "faint line"),
    (shrink_one_label, "too large"),
    (crowd_the_page, "too large"),
    (hard_scan_on_a_page_that_only_a_clean_one_fits, "too large"),
]


@pytest.mark.parametrize("engine", ENGINES)
def test_the_undamaged_drawing_passes(engine):
    _, proven, smallest = Victim(engine).develop()
    assert set(proven.routes) == set(GRAPH.edges)
    assert smallest >= 12


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("damage", "reason"), DAMAGE, ids=[f"{k}-{why[:20]}" for k, (_, why) in enumerate(DAMAGE)])
def test_damage_is_caught(engine, damage, reason):
    victim = Victim(engine)
    damage(victim)
    with pytest.raises(Rejected, match=f"^({reason})"):
        victim.develop()


def test_a_label_nearer_another_arrow_is_caught_even_beside_its_own():
    victim = Victim("graphviz")
    label = victim.items["sends"].text_box()
    over = label[1] * 1j - 1j
    start, end = victim.items["pays"].shapes[0].points[0], victim.items["pays"].shapes[0].points[-1]
    victim.reroute("pays", label[0] + start.imag * 1j, label[0] + 5 + over, label[2] + over, label[2] + end.imag * 1j)
    with pytest.raises(Rejected) as caught:
        victim.develop()
    assert "b->c" in caught.value.refs


@pytest.mark.parametrize(
    ("engine", "source"),
    [
        ("mermaid", "flowchart TD\n a --> [["),
        ("graphviz", "digraph { a -> }"),
        ("plantuml", "@startuml\nfoo bar baz\n@enduml"),
    ],
)
def test_an_invalid_source_is_an_error_and_never_a_picture_of_one(engine, source):
    style = drawn(engine)[1]
    with pytest.raises(EngineError):
        ENGINES[engine].read(ENGINES[engine].render(source, style), style.font)
