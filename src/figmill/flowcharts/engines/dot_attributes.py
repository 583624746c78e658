"""A styled graph as Graphviz attributes, for Graphviz itself and for Diagrams, which hands them on."""

import itertools
from dataclasses import dataclass, replace
from typing import NamedTuple

from figmill.core.graph import Edge, Graph, Group, Node, around
from figmill.core.languages import dot
from figmill.flowcharts.engines.cycles import PARTING_BLANKS, two_way_edges
from figmill.flowcharts.engines.dot_labels import beside_line, centred, plated, shortfall
from figmill.flowcharts.engines.flow_breaks import flow_places
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.flowcharts.shaping import spine

Attributes = dict[str, str]
POINTS_AN_INCH = 72
ARROWHEADS = {"filled": "normal", "slim": "vee", "open": "onormal"}
GROUP_STYLES = {"filled": "filled", "slim": "filled,rounded", "open": "filled,dashed"}  # to go with each arrowhead
ROOMY_SHAPES = ("diamond", "parallelogram", "trapezoid", "circle")  # these leave space around a label anyway
ROOMY_PADDING = 0.45  # of the usual
JUNCTION = {"shape": "point", "width": "0.11", "height": "0.11"}
PEG = {"shape": "point", "width": "0", "height": "0", "style": "invis"}
MAIN_LINE_WEIGHT = "8"
ONWARD_PORTS = {"TB": "s", "BT": "n", "LR": "e", "RL": "w"}
# Square routing is slow past so many nodes, and fails at less spacing.
MAX_SQUARE_NODES = 40
MIN_SQUARE_SPACING = 0.55
# Between a group's border and its members.
GROUP_MARGIN_PT = 10
LANE_MARGIN_PT = 22
MIN_TITLE_MARGIN_PT = 12
MAX_TITLE_MARGIN_PT = 50
TITLE_GAP_PT = 6
EASED_MARGIN_PT = 14


class Gaps(NamedTuple):
    node_in: float  # between the nodes of a rank; Graphviz keeps a passing line only a part of this away
    rank_in: float


GRAPH_GAPS = Gaps(node_in=0.46, rank_in=0.57)
PROCESS_GAPS = Gaps(node_in=0.6, rank_in=0.73)
SQUARE_GAPS = Gaps(node_in=0.95, rank_in=0.75)
LEAST_GAPS = Gaps(node_in=0.28, rank_in=0.33)


@dataclass
class DotGraph:
    graph: Graph  # with the unseen pegs that stretch lanes
    page: Attributes
    text: Attributes
    arrows: Attributes
    nodes: dict[str, Attributes]  # junctions and pegs too
    groups: dict[str, Attributes]
    edges: dict[Edge, Attributes]


def inches(points: float) -> str:
    return f"{points / POINTS_AN_INCH:.2f}"


def attributed(graph: Graph, style: FlowchartStyle) -> DotGraph:
    square = routes_square(graph, style)
    nodes = {node.id: _node(node, style) for node in graph.nodes}
    edges = {edge: _edge(edge, graph, style, square) for edge in graph.edges}
    for id, _ in graph.junctions:
        onward = next(edge for edge in graph.edges if edge.source == id)
        nodes[id] = JUNCTION | {"color": edges[onward].get("color", style.ink)}
    groups = {group.id: _group(group, graph, style) for group in graph.groups}
    text = {"fontname": style.font.name, "fontsize": str(style.font_size), "fontcolor": style.ink}
    arrows = {"arrowhead": ARROWHEADS[style.arrowhead]}
    parts = DotGraph(graph, _page(style, square), text, arrows, nodes, groups, edges)
    if style.process:
        _straighten(parts, style, square)
    if style.unranked:
        _set_side_by_side(parts, style)
    if style.process and not square:
        _choose_ports(parts, style)
    if not style.process and not square:
        for edge in two_way_edges(graph):
            edges[edge].setdefault("label", " " * PARTING_BLANKS)
    if graph.lanes:
        _stretch_lanes(parts)
    return parts


def routes_square(graph: Graph, style: FlowchartStyle) -> bool:
    """Square routing ignores ordinary labels. A process's are short enough to do without, until they prove crowded."""
    if style.curve != "square" or graph.lanes:
        return False
    if len(graph.nodes) > MAX_SQUARE_NODES or style.spacing <= MIN_SQUARE_SPACING:
        return False
    if not style.process and any(edge.label for edge in graph.edges):
        return False
    most_easings = 0 if graph.groups else 1
    return all(style.easings(edge.ref) <= most_easings for edge in graph.edges)


def _page(style: FlowchartStyle, square: bool) -> Attributes:
    splines = "polyline" if style.curve == "straight" else "spline"
    gaps = PROCESS_GAPS if style.process else GRAPH_GAPS
    if square:
        gaps = SQUARE_GAPS
    node_gap_in = max(LEAST_GAPS.node_in, gaps.node_in * style.spacing)
    rank_gap_in = max(LEAST_GAPS.rank_in, gaps.rank_in * style.spacing)
    return {
        "rankdir": style.direction,
        "splines": "ortho" if square else splines,
        "nodesep": f"{node_gap_in:.2f}",
        "ranksep": f"{rank_gap_in:.2f}",
        "bgcolor": style.page,
        "newrank": "true",  # otherwise each cluster is ranked on its own, and arrows double back around it
    }


def _straighten(parts: DotGraph, style: FlowchartStyle, square: bool) -> None:
    """Keeps the main line of flow straight until it tangles. An arrow straight back would lie on it, and goes round."""
    main = set(itertools.pairwise(spine(parts.graph)))
    homes = parts.graph.homes
    side = "e" if style.upright else "n"
    for (source, target, _), attributes in parts.edges.items():
        if "constraint" in attributes:  # no part of a straight line
            continue
        if (source, target) in main and homes[source] == homes[target]:
            if not style.tangles:
                attributes["weight"] = MAIN_LINE_WEIGHT
        elif (target, source) in main and not square:
            attributes.update(tailport=side, headport=side)


def _set_side_by_side(parts: DotGraph, style: FlowchartStyle) -> None:
    """Gives the edge into each column an unseen twin that runs the other way, as long as the column before.

    Graphviz lets an unranked edge cross anything, but routes it with its twin, between the two columns.
    """
    main = spine(parts.graph)
    start = 0
    for edge in parts.graph.edges:
        if edge.ref in style.unranked and edge.target in main[:-1]:  # and so is no early way out
            end = main.index(edge.target)
            twin = {"style": "invis", "minlen": str(end - start - 1)}
            parts.edges[Edge(edge.target, edge.source)] = twin
            if not style.upright:  # otherwise it runs back so flat that it grazes its own row
                parts.edges[edge].update(tailport="s", headport="n")
                twin.update(tailport="n", headport="s")
            start = end


def _choose_ports(parts: DotGraph, style: FlowchartStyle) -> None:
    """Graphviz aims a line at the middle of its node, which leads two sorts of arrow into others.

    A loop would come back to its decision just where the branches leave, so it enters at a corner, the other one after
    each tangle. An early way out to another column would cut the corner of its neighbour, so it first runs onward.
    """
    graph = parts.graph
    places = flow_places(graph)
    decisions = {node.id for node in graph.nodes if node.shape == "diamond"}
    corners = ("w", "e") if style.upright else ("s", "n")
    for edge in graph.edges:
        attributes = parts.edges[edge]
        if "tailport" in attributes:
            continue
        has_twin = Edge(edge.target, edge.source) in parts.edges
        if edge.ref in style.unranked and not has_twin:
            attributes["tailport"] = ONWARD_PORTS[style.direction]
        elif edge.target in decisions and edge.source in places and places[edge.target] < places[edge.source]:
            attributes["headport"] = corners[style.tangles % 2]


def _stretch_lanes(parts: DotGraph) -> None:
    """Puts two unseen pegs in each lane, held as far apart as the process is long."""
    graph = parts.graph
    ranks = len(spine(graph)) + len(graph.junctions) - 1
    pegs = []
    for lane in graph.groups:
        start = Node(f"{lane.id}_start", "", group=lane.id)
        end = Node(f"{lane.id}_end", "", group=lane.id)
        pegs += [start, end]
        parts.edges[Edge(start.id, end.id)] = {"style": "invis", "minlen": str(ranks)}
    for peg in pegs:
        parts.nodes[peg.id] = dict(PEG)
    parts.graph = replace(graph, nodes=(*graph.nodes, *pegs))


def _node(node: Node, style: FlowchartStyle) -> Attributes:
    if node.shape == "icon":
        return {"label": node.label}
    padding = style.padding * style.font_size
    if node.shape in ROOMY_SHAPES:
        padding *= ROOMY_PADDING
    side_padding = padding + 2 + shortfall(node.label, style) / 2
    margin = f"{inches(side_padding)},{inches(padding / 2)}"
    attributes = {"label": node.label, "shape": dot.SHAPES[node.shape], "margin": margin}
    looks = ["rounded"] if node.shape == "rounded" else []
    if not style.stock:
        paint = style.paints[node.id]
        attributes.update(fillcolor=paint.fill, color=paint.border, fontcolor=paint.text)
        attributes["penwidth"] = f"{style.border:g}"
        looks.append("filled")
    if looks:
        attributes["style"] = ",".join(looks)
    return attributes


def _edge(edge: Edge, graph: Graph, style: FlowchartStyle, square: bool) -> Attributes:
    stroke = style.strokes[edge.ref]
    turn = style.easings(edge.ref)
    attributes = _edge_label(edge, graph, style, square)
    ranks = 1 + stroke.stretch
    if turn % 2:  # a longer arrow has more room for a crowded label
        ranks += 1
    if ranks > 1:
        attributes["minlen"] = str(ranks)
    if edge.ref in style.unranked:
        attributes["constraint"] = "false"
    if edge.target not in graph.labels:
        attributes["arrowhead"] = "none"
    if stroke.dash != "solid":
        attributes["style"] = stroke.dash
    attributes["penwidth"] = f"{stroke.width:g}"
    if not style.stock:
        attributes["color"] = stroke.colour
    return attributes


def _edge_label(edge: Edge, graph: Graph, style: FlowchartStyle, square: bool) -> Attributes:
    """A label that has been moved leaves an unseen twin behind, which holds the layout in place."""
    if not edge.label:
        return {}
    moved = {}
    if edge.ref in style.moved:
        moved = {"taillabel": edge.label, "labelfontcolor": style.ink, **style.moved[edge.ref]}
    if square:
        return moved or {"xlabel": centred(edge.label, style, 2 + style.easings(edge.ref))}
    in_group = graph.homes[edge.source] or graph.homes[edge.target]
    attributes = {"label": plated(edge, style) if in_group else beside_line(edge, style)}
    if moved:
        attributes["fontcolor"] = style.page + "00"  # an old Graphviz ignores this opacity in SVG
    return attributes | moved


def _group(group: Group, graph: Graph, style: FlowchartStyle) -> Attributes:
    """The title starts on the side that fewer arrows cross, and tries the other corners when it is crowded."""
    turn = style.easings(group.id)
    crossed = style.upright and not graph.lanes  # arrows cross the sides that a title can be on
    at_far_end = crossed and _outflow(group, graph) < 0
    if turn % 4 > 1:
        at_far_end = not at_far_end
    at_bottom = not at_far_end if style.direction == "BT" else at_far_end
    margin = _group_margin(group, graph, style, crossed) + EASED_MARGIN_PT * (turn // 2)
    attributes = {"label": centred(group.label, style)}
    attributes["labeljust"] = "r" if turn % 2 else "l"
    attributes["labelloc"] = "b" if at_bottom else "t"
    attributes["margin"] = f"{margin:.0f}"
    if not style.stock:
        paint = style.paints[group.id]
        attributes["style"] = "filled" if graph.lanes else GROUP_STYLES[style.arrowhead]
        attributes.update(fillcolor=paint.fill, pencolor=paint.border)
    return attributes | dict(style.moved.get(group.id, {}))


def _outflow(group: Group, graph: Graph) -> int:
    """How many more edges leave a group than enter it."""
    inside = {id for id in graph.homes if group.id in around(id, graph.homes)}
    starting = sum(edge.source in inside for edge in graph.edges)
    ending = sum(edge.target in inside for edge in graph.edges)
    return starting - ending


def _group_margin(group: Group, graph: Graph, style: FlowchartStyle, crossed: bool) -> float:
    """Where it is needed, this leaves room for the title beside an arrow straight down to the middle of a node."""
    narrow = style.process or graph.nodes[0].shape == "icon"
    if crossed and (narrow or style.easings(group.id)):
        members = [node.label for node in graph.nodes if node.group == group.id]
        widest = max(map(style.text_width, members), default=0)
        overhang = style.text_width(group.label) + TITLE_GAP_PT - widest / 2
        return min(max(MIN_TITLE_MARGIN_PT, overhang), MAX_TITLE_MARGIN_PT)
    return LANE_MARGIN_PT if graph.lanes or graph.group_arrows else GROUP_MARGIN_PT
