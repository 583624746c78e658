import math
from random import Random
from string import punctuation

from figmill.core.graph import Edge, Graph, Group, Node
from figmill.core.languages import plantuml
from figmill.core.languages.nesting import nested
from figmill.drawing.fonts import HAND
from figmill.drawing.host import bundled_version, host
from figmill.flowcharts.layout import NBSP, aside, cleared
from figmill.flowcharts.style import WHITE, Style

SHAPES = plantuml.SHAPES
FIXED_TITLES = True
STADIUM_TEXT_WIDTH = 90  # each end of a stadium is 35 wide, and around narrower text they make an ellipse
LABEL_SHAPE = ""
THEMES = dict.fromkeys(("_none_", "plain", "mono", "vibrant", "mars", "toy", "sunlust"), WHITE) | {
    "amiga": "#0b58a8",
    "blueprint": "#003153",
    "crt-amber": "#282828",
    "crt-green": "#282828",
}


def write(graph: Graph, style: Style, rng: Random) -> str:
    def colours(id: str) -> str:
        fill, border, text, _ = style.paints[id]
        return "" if style.scheme == "stock" else f" {fill};line:{border[1:]};text:{text[1:]}"

    frame = rng.choice(("rectangle", "rectangle", "frame", "package"))

    def box(group: Group) -> str:
        # The main line of a process runs straight down through the middle of every box.
        title = aside(group, style, at_once=style.process and style.direction in ("TB", "BT") and not graph.lanes)
        return f"{frame} {plantuml.quote(title)} as {group.id}{colours(group.id)} {{"

    declared = {node.id: plantuml.node(_padded(node, style)) + colours(node.id) for node in graph.nodes}
    declared |= {junction.id: f'circle " " as {junction.id} {style.ink}' for junction in graph.junctions}
    edges = [_edge(edge, graph, style) for edge in graph.edges]
    return "\n".join(["@startuml", *_settings(graph, style), *nested(graph, declared, box, "}"), *edges, "@enduml"])


def _padded(node: Node, style: Style) -> Node:
    """The label with blanks on both sides of each line, where its shape needs them."""
    lines = node.label.split("\n")
    blanks = 1 if style.font in HAND else 0  # a hexagon or an ellipse hugs its text, and handwriting strays
    if node.shape == "stadium":
        lacking = STADIUM_TEXT_WIDTH - max(style.font.width(line, style.font_size) for line in lines)
        blanks = max(blanks, math.ceil(lacking / 2 / style.font.width(NBSP, style.font_size)))
    pad = NBSP * blanks
    return node._replace(label="\n".join(pad + line + pad for line in lines))


def _settings(graph: Graph, style: Style) -> list[str]:
    skin: dict[str, object] = {
        "defaultFontName": style.font.name,
        "defaultFontSize": style.font_size,
        "defaultTextAlignment": "center",
        "packageTitleAlignment": "left",
        "shadowing": "false",
        "nodesep": max(22, round(34 * style.spacing)),
        "ranksep": max(26, round(52 * style.spacing)),
    }
    if style.curve == "straight":
        skin["linetype"] = "polyline"
    if style.scheme != "stock":
        skin |= {"backgroundColor": style.page, "arrowFontColor": style.ink}
    lines = [f"!theme {style.theme}"] * bool(style.theme) + [f"skinparam {key} {value}" for key, value in skin.items()]
    if style.scheme != "stock":
        weight = "; FontStyle bold" if style.bold else ""
        lines += ["<style>", f"element {{ LineThickness {style.border:g}{weight} }}", "</style>"]
    # Stating it also tells PlantUML that this is no sequence diagram, which has databases too.
    return ["left to right direction" if style.direction in ("LR", "RL") else "top to bottom direction", *lines]


def _edge(edge: Edge, graph: Graph, style: Style) -> str:
    colour, width, dash, stretch = style.strokes[edge.ref]
    looks = [colour, f"thickness={round(width)}"] * (style.scheme != "stock") + [dash] * (dash != "solid")
    line = f"-[{','.join(looks)}]-" if looks else "--"
    line += "-" * (stretch + (style.eased.get(edge.ref, 0) % 4 > 1))  # a longer arrow takes a crowded label elsewhere
    head = 0 if edge.target not in graph.labels else 2 if style.arrowhead == "filled" else 1
    if edge.label:
        edge = edge._replace(label=cleared(edge, style, NBSP, style.font.width(NBSP, 1)))
    if style.direction in ("TB", "LR"):
        return plantuml.edge(edge, line + ">" * head)
    # What is written first is placed first, so writing each arrow backwards turns the figure round.
    return plantuml.edge(Edge(edge.target, edge.source, edge.label), "<" * head + line)


def render(source: str, style: Style) -> str:
    # Marks that the source has only as escapes are measured too.
    return str(host("plantuml").call("render", source=source, font=style.font.metrics(source + punctuation)))


def version() -> str:
    return bundled_version("@plantuml/core")
