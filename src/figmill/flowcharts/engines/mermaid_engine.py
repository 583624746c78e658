"""Mermaid, whose source is a flowchart with its settings in front."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from random import Random
from string import punctuation

from figmill.core.graph import Edge, Graph, Group, Node
from figmill.core.languages import mermaid
from figmill.core.languages.nesting import indented, nested
from figmill.core.steering import Outlook
from figmill.drawing.colour import mix
from figmill.drawing.fonts import Font
from figmill.drawing.host import bundled_version, host
from figmill.drawing.svg import Part, flatten
from figmill.flowcharts.engines.flowchart_engine import LayoutTool
from figmill.flowcharts.flowchart_style import BLACK, UNWRAPPED, WHITE, FlowchartStyle, Stroke
from figmill.flowcharts.shaping import is_process
from figmill.flowcharts.wrapping import NBSP
from figmill.readers.drawing import Drawing, gathered

LIGHT_THEMES = ("classic", "default", "forest", "neutral", "base", "neo", "redux", "redux-color")
DARK_THEMES = {"dark": "#13141f", "classic-dark": "#333333", "redux-dark": "#1b1b1f"}
THEMES = dict.fromkeys(LIGHT_THEMES, WHITE) | DARK_THEMES
CURVES = {"smooth": "basis", "straight": "linear", "square": "rounded"}
DASHES = {"dashed": "7 4", "dotted": "2 3"}
MIN_THICK_WIDTH = 2.2  # past this, a line is written as one of Mermaid's thick links
LABEL_TINT = 0.09  # of the ink in the frame of an edge's label, which tells it from a node
NODE_GAP = 40
RANK_GAP = 58
SQUARE_RANK_GAP = 45
MIN_NODE_WIDTHS = (0, 0, 0, 70)
BOX_MARGINS = 24  # the least that padding adds to the text of a box's member, less the inset of its title
NEVER_WRAPPED = 4000  # labels come with their line breaks
# Most Mermaid on the web was drawn by version 10.
WEB_CHANCES = {"stock": 0.6, "clean": 0.2, "sketch": 0.0}
WEB_THEME = "classic"
WEB_FONT_SIZE = 16
WEB_ARROWHEAD = 12  # its length and its width
WEB_PLATES = (WHITE, "#f0f0f0")  # behind an edge's label
_LABEL_FRAME = re.compile(r'(<g class="edgeLabel"[^>]*><rect [^>]*?stroke=")[^"]*')


class MermaidEngine(LayoutTool):
    name = "mermaid"
    ending = "mmd"
    languages = ("mermaid",)
    shapes = tuple(mermaid.SHAPES)
    themes = THEMES

    def shapes_for(self, graph: Graph) -> Collection[str]:
        """An edge's label has a rounded frame, so a rounded node could be taken for one; in a process it could not."""
        if is_process(graph) or not any(edge.label for edge in graph.edges):
            return self.shapes
        return set(self.shapes) - {"rounded"}

    def suited(self, graph: Graph, style: FlowchartStyle, look: str, rng: Random) -> FlowchartStyle:
        if not graph.lanes and rng.random() < WEB_CHANCES[look]:
            return _as_on_the_web(_in_lilac(style) if look == "stock" else style)
        if graph.lanes and style.tangles and style.curve == "smooth":  # in lanes, such a line cuts wide corners
            return replace(style, curve="square")
        return style

    def outlook(self, family: str, look: str) -> Outlook:
        return {"notation": ("usual", "web")} if WEB_CHANCES[look] else {}

    def write(self, graph: Graph, style: FlowchartStyle, rng: Random) -> str:
        declared = {node.id: mermaid.node(_with_room_for_heads(node, graph, style)) for node in graph.nodes}
        declared |= {id: f"{id}@{{shape: f-circ}}" for id, _ in graph.junctions}
        body = nested(graph, declared, mermaid.subgraph, "end")
        for edge in graph.edges:
            body.append(mermaid.edge(edge, _link(edge, graph, style)))
        if not style.stock:
            body += _colours(graph, style)
        elif style.theme == "base":  # its dots are too pale to see
            body += [f"style {id} fill:{style.ink},stroke:{style.ink}" for id, _ in graph.junctions]
        body += _link_styles(graph, style)
        lines = ["---", "config:", *indented(_config(graph, style, rng)), "---"]
        lines += [f"flowchart {style.direction}", *indented(body)]
        return "\n".join(lines)

    def render(self, source: str, style: FlowchartStyle) -> str:
        metrics = style.font.metrics(source + punctuation)  # marks that the source has only as escapes count too
        svg = str(host("mermaid").call("render", source=source, font=metrics))
        if style.notation == "web":  # version 10 framed no label, and this one has no setting for that
            svg = _LABEL_FRAME.sub(r"\1none", svg)
        return svg

    def read(self, svg: str, font: Font) -> Drawing:
        """The labels of edges are in a layer of their own, each under the id of its edge."""
        parts = flatten(svg, font)
        labels = [part for part in parts if part.kind == "edgeLabel"]
        others = [part for part in parts if part.kind != "edgeLabel"]
        drawing = gathered(others, node="node", edge="edge", group="cluster", name=_id)
        edges = {edge.name: edge for edge in drawing.edges}
        for label in labels:
            if edge := edges.get(_id(label)):
                edge.texts += label.texts
                edge.backing += label.shapes
            else:
                drawing.strays += label.texts
        return drawing

    def version(self) -> str:
        return bundled_version("mermaid")


def _as_on_the_web(style: FlowchartStyle) -> FlowchartStyle:
    """Shapes close around labels that are never wrapped."""
    direction = "TB" if style.process else style.direction
    return replace(style, notation="web", direction=direction, font_size=WEB_FONT_SIZE, wrap=UNWRAPPED, padding=0.45)


def _in_lilac(style: FlowchartStyle) -> FlowchartStyle:
    """A stock style as version 10 has it, with one kind of curved arrow."""
    strokes = dict.fromkeys(style.strokes, Stroke(BLACK, 2, "solid"))
    return replace(style, theme=WEB_THEME, curve="smooth", page=WHITE, strokes=strokes)


def _with_room_for_heads(node: Node, graph: Graph, style: FlowchartStyle) -> Node:
    """Mermaid gives arrows one head where a side is too short for all of them. Blank lines make a node taller."""
    arrivals = sum(edge.target == node.id for edge in graph.edges)
    lines = 1 + node.label.count("\n")
    if style.upright or arrivals <= lines + 1:
        return node
    return node._replace(label=f"{NBSP}\n{node.label}\n{NBSP}")


def _id(part: Part) -> str:
    return part.attributes.get("data-id", "")


def _link(edge: Edge, graph: Graph, style: FlowchartStyle) -> str:
    """A link such as `-->`, `===` or `-.->`. Each further mark in it makes it a rank longer."""
    stroke = style.strokes[edge.ref]
    has_head = edge.target in graph.labels
    stretch = stroke.stretch + style.easings(edge.ref)  # a longer arrow takes a crowded label elsewhere
    if stroke.dash != "solid":
        dots = "." * (1 + stretch)
        return f"-{dots}->" if has_head else f"-{dots}-"
    rail = "=" if stroke.width > MIN_THICK_WIDTH else "-"
    ending = ">" if has_head else rail
    return rail * (2 + stretch) + ending


def _config(graph: Graph, style: FlowchartStyle, rng: Random) -> list[str]:
    usual_theme = "default" if style.arrowhead == "filled" else "classic"
    lines = [f"theme: {style.theme or usual_theme}"]
    if graph.lanes:
        lines.append("layout: swimlane")
    lines.append(f"fontFamily: '{style.font.name}'")
    lines.append(f"themeVariables: {_mapping(_theme_variables(style, rng))}")
    lines.append(f"flowchart: {_mapping(_layout(graph, style, rng))}")
    return lines


def _mapping(values: dict[str, object]) -> str:
    pairs = ", ".join(f"{name}: {value}" for name, value in values.items())
    return f"{{{pairs}}}"


def _theme_variables(style: FlowchartStyle, rng: Random) -> dict[str, object]:
    variables: dict[str, object] = {"fontSize": f"{style.font_size}px"}
    if not style.stock:
        variables["edgeLabelBackground"] = f"'{mix(style.page, style.ink, LABEL_TINT)}'"
        for name in ("textColor", "lineColor", "primaryTextColor"):
            variables[name] = f"'{style.ink}'"
    if style.notation == "web":
        if style.theme == WEB_THEME:  # any other keeps the plates that suit its page
            variables["edgeLabelBackground"] = f"'{rng.choice(WEB_PLATES)}'"
        variables.update(arrowheadLength=WEB_ARROWHEAD, arrowheadWidth=WEB_ARROWHEAD)
    return variables


def _layout(graph: Graph, style: FlowchartStyle, rng: Random) -> dict[str, object]:
    rank_gap = SQUARE_RANK_GAP if style.curve == "square" else RANK_GAP
    layout: dict[str, object] = {"curve": CURVES[style.curve]}
    layout["padding"] = round(style.padding * style.font_size)
    layout["nodeSpacing"] = round(NODE_GAP * style.spacing)
    layout["rankSpacing"] = round(rank_gap * style.spacing)
    layout["minNodeWidth"] = max(rng.choice(MIN_NODE_WIDTHS), _width_for_titles(graph, style))
    layout["wrappingWidth"] = NEVER_WRAPPED
    if graph.groups and not graph.lanes:
        layout["groupTitlePosition"] = "auto"
    return layout


def _width_for_titles(graph: Graph, style: FlowchartStyle) -> int:
    """The width of nodes at which an arrow to their middle misses each crowded title. Blanks would be trimmed."""
    widths = [0.0]
    for group in graph.groups:
        easings = style.easings(group.id)
        if _is_too_narrow(group, graph, style):
            easings += 1
        if easings:
            widths.append((1 + easings) * style.text_width(group.label))
    return round(max(widths))


def _is_too_narrow(group: Group, graph: Graph, style: FlowchartStyle) -> bool:
    """Whether a box holds one file of a process's steps, whose line would cut its title."""
    members = {node.id: node.label for node in graph.nodes if node.group == group.id}
    branches = any(edge.label for edge in graph.edges if edge.source in members)
    if not (style.process and style.upright and members) or graph.lanes or branches:
        return False
    widest = max(map(style.text_width, members.values()))
    return widest + BOX_MARGINS < 2 * style.text_width(group.label)


def _colours(graph: Graph, style: FlowchartStyle) -> list[str]:
    classes = defaultdict(list)
    for id, paint in style.paints.items():
        look = f"fill:{paint.fill},stroke:{paint.border},color:{paint.text},stroke-width:{style.border}px"
        if style.bold:
            look += ",font-weight:bold"
        classes[look].append(id)
    for id, _ in graph.junctions:
        onward = next(edge for edge in graph.edges if edge.source == id)
        colour = style.strokes[onward.ref].colour
        classes[f"fill:{colour},stroke:{colour}"].append(id)
    lines = []
    for number, (look, ids) in enumerate(classes.items()):
        lines.append(f"classDef c{number} {look}")
        lines.append(f"class {','.join(ids)} c{number}")
    return lines


def _link_styles(graph: Graph, style: FlowchartStyle) -> list[str]:
    links = defaultdict(list)
    for number, edge in enumerate(graph.edges):
        stroke = style.strokes[edge.ref]
        looks = [] if style.stock else [f"stroke:{stroke.colour}"]
        looks.append(f"stroke-width:{stroke.width:g}px")
        if stroke.dash in DASHES:
            looks.append(f"stroke-dasharray:{DASHES[stroke.dash]}")
        links[",".join(looks)].append(str(number))
    return [f"linkStyle {','.join(numbers)} {look}" for look, numbers in links.items()]
