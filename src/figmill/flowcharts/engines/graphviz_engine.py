"""Graphviz, whose source is DOT."""

import re
from collections.abc import Collection
from dataclasses import replace
from random import Random
from typing import Any

from figmill.core.graph import Edge, Graph, Group, around
from figmill.core.languages import dot
from figmill.core.languages.nesting import indented, nested
from figmill.drawing.fonts import Font
from figmill.drawing.host import host
from figmill.drawing.svg import Part, flatten
from figmill.flowcharts.engines.cycles import with_long_returns
from figmill.flowcharts.engines.dot_attributes import Attributes, attributed, routes_square
from figmill.flowcharts.engines.dot_mending import DotMender
from figmill.flowcharts.engines.flow_breaks import with_breaks
from figmill.flowcharts.engines.flowchart_engine import LayoutTool, Rendering
from figmill.flowcharts.flowchart_style import WHITE, FlowchartStyle
from figmill.readers.drawing import Drawing, gathered

LIGHT_COLOURS = {"pastel19": 9, "set312": 7, "blues5": 2}  # how many each of Graphviz's own colour schemes has
THEMES = dict.fromkeys(("default", "filled", *LIGHT_COLOURS), WHITE)
LINE_HEIGHT_EMS = 1.2
# The backdrop is the page's colour over again, and slow to paint.
_BACKDROP = re.compile(r'<polygon fill="#\w+" stroke="none" points="-[^>]*>(?=\s*<g id="(?:clust|node))')


class GraphvizEngine(LayoutTool):
    name = "graphviz"
    ending = "dot"
    languages = ("dot",)
    shapes = tuple(dot.SHAPES)
    themes = THEMES
    fixed_leading = LINE_HEIGHT_EMS

    def suited(self, graph: Graph, style: FlowchartStyle, look: str, rng: Random) -> FlowchartStyle:
        return with_breaks(graph, with_long_returns(graph, style), rng)

    def write(self, graph: Graph, style: FlowchartStyle, rng: Random) -> str:
        parts = attributed(graph, style)
        if style.theme not in ("", "default"):
            for node in graph.nodes:
                _fill(parts.nodes[node.id], style.theme, rng)

        def cluster(group: Group) -> str:
            return f"subgraph cluster_{group.id} {{ graph{_listed(parts.groups[group.id])};"

        if graph.group_arrows:
            parts.page["compound"] = "true"
        body = [f"graph{_listed(parts.page | parts.text)};"]
        body.append(f"node{_listed(parts.text)};")
        body.append(f"edge{_listed(parts.text | parts.arrows)};")
        nodes = {id: f"{id}{_listed(attributes)};" for id, attributes in parts.nodes.items()}
        body += nested(parts.graph, nodes, cluster, "}")
        for edge, attributes in parts.edges.items():
            body.append(_edge_statement(edge, attributes, graph))
        return "\n".join(["digraph {", *indented(body), "}"])

    def render(self, source: str, style: FlowchartStyle) -> str:
        return lay_out(source)

    def read(self, svg: str, font: Font) -> Drawing:
        """Each item's `<title>` is its id. An edge's last shape is its label's plate, if that has no outline."""
        parts = flatten(svg, font)
        drawing = gathered(parts, node="node", edge="edge", group="cluster", name=_id)
        for edge in drawing.edges:
            if edge.texts and len(edge.shapes) > 1 and not edge.shapes[-1].stroke:
                edge.backing.append(edge.shapes.pop())
        return drawing

    def mended(
        self, rendering: Rendering, crowded: Collection[str], style: FlowchartStyle, rng: Random
    ) -> Rendering | None:
        graph = rendering.graph
        refs = [edge.ref for edge in graph.edges]
        if graph.group_arrows or len(set(refs)) < len(refs):  # the SVG does not name such edges by their refs
            return None
        mender = DotMender(rendering.svg, rendering.drawing, style)
        mender.move(crowded)
        if not mender.attributes:
            return None
        if routes_square(graph, style):  # Graphviz would fit such lines' labels anew around those that moved
            mender.pin_other_labels()
        source = self.source(graph, replace(style, moved=mender.attributes), rng)
        moved = self.read(mender.moved_svg(), style.font)
        return Rendering(graph, source, mender.svg, rendering.drawing.updated(moved))

    def version(self) -> str:
        return str(host("graphviz").call("version"))


def _id(part: Part) -> str:
    return part.title.removeprefix("cluster_")


def lay_out(source: str, **options: Any) -> str:
    """DOT as SVG."""
    svg = host("graphviz").call("render", source=source, **options)
    return _BACKDROP.sub("", svg, count=1)


def _edge_statement(edge: Edge, attributes: Attributes, graph: Graph) -> str:
    """An arrow to a group aims at its first member, and one from a group comes from its last. Its border cuts both."""
    source, target, _ = edge
    if members := _members(source, graph):
        attributes["ltail"] = f"cluster_{source}"
        source = members[-1]
    if members := _members(target, graph):
        attributes["lhead"] = f"cluster_{target}"
        target = members[0]
    return f"{source} -> {target}{_listed(attributes)};"


def _members(id: str, graph: Graph) -> list[str]:
    if not graph.group_arrows:
        return []
    return [node.id for node in graph.nodes if id in around(node.id, graph.homes)]


def _fill(attributes: Attributes, theme: str, rng: Random) -> None:
    attributes["style"] = "filled,rounded" if "style" in attributes else "filled"
    if theme in LIGHT_COLOURS:
        number = rng.randint(1, LIGHT_COLOURS[theme])
        attributes["fillcolor"] = f"/{theme}/{number}"


def _listed(attributes: Attributes) -> str:
    if not attributes:
        return ""
    pairs = []
    for name, value in attributes.items():
        quoted = dot.quote(value) if name.endswith("label") else f'"{value}"'
        pairs.append(f"{name}={quoted}")
    return f" [{', '.join(pairs)}]"
