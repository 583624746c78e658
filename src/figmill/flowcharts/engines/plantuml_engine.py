"""PlantUML, whose source is an activity diagram or a diagram of elements and arrows."""

import math
import re
from collections.abc import Collection
from dataclasses import replace
from random import Random
from string import punctuation

from figmill.core.errors import EngineError
from figmill.core.graph import Edge, Graph, Group, Node
from figmill.core.languages import plantuml
from figmill.core.languages.nesting import nested
from figmill.core.steering import Outlook
from figmill.drawing.fonts import HAND, Font
from figmill.drawing.host import bundled_version, host
from figmill.drawing.svg import Part, Text, flatten
from figmill.flowcharts.engines.activity_diagram.activity_tracing import traced_activity
from figmill.flowcharts.engines.activity_diagram.activity_writing import activity_source, activity_style
from figmill.flowcharts.engines.activity_diagram.control_flow import Unstructured, structured
from figmill.flowcharts.engines.cycles import PARTING_BLANKS, closing_edges, two_way_edges, with_long_returns
from figmill.flowcharts.engines.flow_breaks import with_breaks
from figmill.flowcharts.engines.flowchart_engine import LayoutTool, Rendering
from figmill.flowcharts.engines.plantuml_titles import slid_titles, title_text, with_blanks
from figmill.flowcharts.flowchart_style import WHITE, FlowchartStyle
from figmill.flowcharts.wrapping import NBSP, clearance, cleared, padded
from figmill.readers.drawing import Drawing, gathered

LIGHT_THEMES = ("_none_", "plain", "mono", "vibrant", "mars", "toy", "sunlust")
DARK_THEMES = {"amiga": "#0b58a8", "blueprint": "#003153", "crt-amber": "#282828", "crt-green": "#282828"}
THEMES = dict.fromkeys(LIGHT_THEMES, WHITE) | DARK_THEMES
THEME_PAGES = DARK_THEMES | {"mars": "#f9f9f9", "toy": "#dddddd", "sunlust": "#fdf6e3"}  # where a theme sets its own
GROUP_FRAMES = ("rectangle", "rectangle", "frame", "package")
# Around narrower text, a stadium's ends make an ellipse, and a folder's tab reaches the arrowhead at its middle.
WIDE_SHAPES = ("stadium", "folder")
WIDE_TEXT_WIDTH = 90
ACTIVITY_CHANCE = 0.85  # for a process that an activity diagram can state
NODE_GAP = 46
MIN_NODE_GAP = 22
RANK_GAP = 64
MIN_RANK_GAP = 26
_WORDS = re.compile(f"[^{NBSP}](?:.*[^{NBSP}])?")  # a line without its padding
_VERSION_LINE = re.compile(r"PlantUML (?:version|\d)")


class PlantumlEngine(LayoutTool):
    name = "plantuml"
    ending = "puml"
    languages = ("plantuml",)
    shapes = tuple(plantuml.SHAPES)
    themes = THEMES
    fixed_titles = True

    def suited(self, graph: Graph, style: FlowchartStyle, look: str, rng: Random) -> FlowchartStyle:
        if style.process and look != "sketch" and rng.random() < ACTIVITY_CHANCE and _is_structured(graph):
            return activity_style(graph, style, look)
        return with_breaks(graph, with_long_returns(graph, style), rng)

    def outlook(self, family: str, look: str) -> Outlook:
        return {"notation": ("usual", "activity")} if family == "process" and look != "sketch" else {}

    def draw(self, graph: Graph, style: FlowchartStyle, rng: Random) -> Rendering:
        if style.notation != "activity":
            return super().draw(graph, style, rng)
        source = activity_source(graph, style, rng)
        svg = self.render(source, style)
        page, *_ = flatten(svg, style.font)
        _refuse_error_page(page.texts)
        drawn_graph, drawing = traced_activity(page, graph)
        return Rendering(drawn_graph, source, svg, drawing)

    def mended(
        self, rendering: Rendering, crowded: Collection[str], style: FlowchartStyle, rng: Random
    ) -> Rendering | None:
        slid = {} if style.notation == "activity" else slid_titles(rendering.drawing, crowded, style)
        if not slid:
            return None
        svg = rendering.svg
        for id, blanks in slid.items():
            svg = with_blanks(svg, id, blanks)
        source = self.source(rendering.graph, replace(style, moved=slid), rng)
        return Rendering(rendering.graph, source, svg, self.read(svg, style.font))

    def write(self, graph: Graph, style: FlowchartStyle, rng: Random) -> str:
        frame = rng.choice(GROUP_FRAMES)

        def box(group: Group) -> str:
            title = plantuml.quote(title_text(group, graph, style, is_centred=frame == "rectangle"))
            return f"{frame} {title} as {group.id}{_colours(group.id, style)} {{"

        declared = {}
        for node in graph.nodes:
            declared[node.id] = plantuml.node(_padded(node, style)) + _colours(node.id, style)
        for id, _ in graph.junctions:
            declared[id] = f'circle " " as {id} {style.ink}'
        lines = ["@startuml", *_settings(style)]
        lines += nested(graph, declared, box, "}")
        lines += _edges(graph, style)
        return "\n".join([*lines, "@enduml"])

    def render(self, source: str, style: FlowchartStyle) -> str:
        metrics = style.font.metrics(source + punctuation)  # marks that the source has only as escapes count too
        return str(host("plantuml").call("render", source=source, font=metrics))

    def read(self, svg: str, font: Font) -> Drawing:
        """An edge's last shapes are the plates of its label, if they have no outline."""
        drawing = gathered(flatten(svg, font), node="entity", edge="link", group="cluster", name=_id)
        _refuse_error_page(drawing.strays)
        for edge in drawing.edges:
            while len(edge.shapes) > 1 and not edge.shapes[-1].stroke:
                edge.backing.append(edge.shapes.pop())
        return drawing

    def version(self) -> str:
        return bundled_version("@plantuml/core")


def _is_structured(graph: Graph) -> bool:
    try:
        structured(graph)
    except Unstructured:
        return False
    return True


def _refuse_error_page(texts: list[Text]) -> None:
    """PlantUML reports an error by drawing it, under its own name and version."""
    if texts and _VERSION_LINE.match(texts[0].text):
        raise EngineError(texts[-1].text.strip())


def _id(part: Part) -> str:
    """The qualified name lists the groups around an item, and then its own id."""
    return part.attributes.get("data-qualified-name", "").split(".")[-1]


def _colours(id: str, style: FlowchartStyle) -> str:
    if style.stock:
        return ""
    fill, border, text, _ = style.paints[id]
    return f" {fill};line:{border.lstrip('#')};text:{text.lstrip('#')}"


def _padded(node: Node, style: FlowchartStyle) -> Node:
    """The label with blanks on both sides of each line, where its shape needs them."""
    blanks = 1 if style.font in HAND else 0  # a hexagon or an ellipse hugs its text, and handwriting strays
    if node.shape in WIDE_SHAPES:
        lacking = WIDE_TEXT_WIDTH - style.text_width(node.label)
        blanks = max(blanks, math.ceil(lacking / 2 / style.text_width(NBSP)))
    pad = NBSP * blanks
    return node._replace(label=padded(node.label, pad, pad))


def _settings(style: FlowchartStyle) -> list[str]:
    # Stating the direction also tells PlantUML that this is no sequence diagram, which has databases too.
    lines = ["top to bottom direction" if style.upright else "left to right direction"]
    if style.theme:
        lines.append(f"!theme {style.theme}")
    lines += [f"skinparam {key} {value}" for key, value in _skin(style).items()]
    if not style.stock:
        weight = "; FontStyle bold" if style.bold else ""
        lines += ["<style>", f"element {{ LineThickness {style.border:g}{weight} }}", "</style>"]
    return lines


def _skin(style: FlowchartStyle) -> dict[str, object]:
    skin: dict[str, object] = {
        "defaultFontName": style.font.name,
        "defaultFontSize": style.font_size,
        "defaultTextAlignment": "center",
        "packageTitleAlignment": "left",
        "shadowing": "false",
    }
    skin["nodesep"] = max(MIN_NODE_GAP, round(NODE_GAP * style.spacing))
    skin["ranksep"] = max(MIN_RANK_GAP, round(RANK_GAP * style.spacing))
    if style.curve == "straight":
        skin["linetype"] = "polyline"
    if not style.stock:
        skin.update(backgroundColor=style.page, arrowFontColor=style.ink)
    return skin


def _edges(graph: Graph, style: FlowchartStyle) -> list[str]:
    """What is written first is placed first, so writing each arrow backwards turns the figure round.

    An arrow that closes a cycle is written against the others, as a cycle through a box would fall into one rank.
    """
    is_turned_round = style.direction in ("BT", "RL")
    closing = closing_edges(graph)
    two_way = two_way_edges(graph)
    lines = []
    for edge in graph.edges:
        backwards = is_turned_round != (edge in closing)
        line = _arrow(edge, graph, style, backwards)
        if edge.label:
            line += f" : {_label(edge, graph, style)}"
        elif edge in two_way:
            line += f" : {NBSP * PARTING_BLANKS}"
        lines.append(line)
    return lines


def _arrow(edge: Edge, graph: Graph, style: FlowchartStyle, backwards: bool) -> str:
    line = _line(edge, style)
    barbs = 2 if style.arrowhead == "filled" else 1
    if edge.target not in graph.labels:
        barbs = 0
    if backwards:
        return f"{edge.target} {'<' * barbs}{line} {edge.source}"
    return f"{edge.source} {line}{'>' * barbs} {edge.target}"


def _label(edge: Edge, graph: Graph, style: FlowchartStyle) -> str:
    """PlantUML draws a box through the labels of its members' arrows, so those have a plate of the page's colour."""
    # Blank lines would often take it too far from a slanting arrow.
    space = clearance(edge, style)._replace(lines_before=0, lines_after=0, lines_above=1)
    label = plantuml.escape(cleared(edge, style, space, NBSP, style.font.width(NBSP, 1)))
    in_group = graph.homes[edge.source] or graph.homes[edge.target]
    if not in_group:
        return label
    page = THEME_PAGES.get(style.theme, style.page)
    lines = [_WORDS.sub(rf"<back:{page}>\g<0></back>", line) for line in label.split("\\n")]
    return "\\n".join(lines)


def _line(edge: Edge, style: FlowchartStyle) -> str:
    """An arrow without its head. Each further dash makes it a rank longer."""
    stroke = style.strokes[edge.ref]
    looks = [] if style.stock else [stroke.colour, f"thickness={round(stroke.width)}"]
    if stroke.dash != "solid":
        looks.append(stroke.dash)
    if edge.ref in style.unranked:
        looks.append("norank")
    line = f"-[{','.join(looks)}]-" if looks else "--"
    line += "-" * stroke.stretch
    if style.easings(edge.ref) % 4:  # a longer arrow takes a crowded label elsewhere
        line += "-"
    return line
