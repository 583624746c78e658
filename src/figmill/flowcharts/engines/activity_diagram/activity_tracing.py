"""Reads the picture of an activity diagram, whose SVG is one flat list of shapes and text with no ids.

Merge diamonds, fork bars and the discs of `start` and `stop` have no text, and become junctions.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph, Junction
from figmill.drawing.colour import rgb
from figmill.drawing.svg import Part, Shape, Text, bounds
from figmill.flowcharts.engines.activity_diagram.line_joining import joined_arrows
from figmill.flowcharts.flowchart_style import WHITE
from figmill.flowcharts.proof.graph_matching import check_same
from figmill.readers.drawing import Drawing, Drawn, page_colour
from figmill.readers.geometry import boxes, dots, hulls, polylines

MAX_HEAD_SIZE = 12  # in PlantUML's units; it draws them 10 by 8, and nothing else so small
MAX_HEAD_CORNERS = 4
MAX_DISC_SIZE = 24
MAX_END_GAP = 3  # between the end of an arrow and its node


@dataclass
class SortedShapes:
    bodies: list[Shape] = field(default_factory=list)  # closed outlines
    heads: list[Shape] = field(default_factory=list)
    segments: list[Shape] = field(default_factory=list)
    tabs: list[Shape] = field(default_factory=list)  # round a partition's title


def traced_activity(page: Part, graph: Graph) -> tuple[Graph, Drawing]:
    """The drawing, and the graph with the junctions and edges that were drawn in place of its own."""
    shapes = _sorted(page)
    if not shapes.bodies:
        raise Rejected("nodes differ", "no shape was drawn")
    nodes, partitions = _nodes_and_partitions(shapes)
    lanes = _take_lanes(shapes)
    outlines = hulls(nodes)
    edges = joined_arrows(shapes.segments, shapes.heads, shapely.union_all(outlines), page.texts)
    drawing = Drawing(nodes, edges, partitions + lanes, [], page_colour(page))
    _hand_out(page.texts, drawing, outlines)
    check_same("nodes differ", [node.label for node in nodes if node.texts], [node.label for node in graph.nodes])
    return _as_drawn(graph, drawing, outlines), drawing


def _sorted(page: Part) -> SortedShapes:
    """Leaves out what is painted only in the page's own colour, such as the backdrop."""
    unseen = (None, rgb(page_colour(page) or WHITE))
    kinds = SortedShapes()
    for shape in page.shapes:
        if shape.stroke in unseen and shape.fill in unseen:
            continue
        if len(shape.points) == 2:
            kinds.segments.append(shape)
        elif not shape.closed:
            kinds.tabs.append(shape)
        elif len(shape.points) <= MAX_HEAD_CORNERS + 1 and _size(shape) <= MAX_HEAD_SIZE:
            kinds.heads.append(shape)
        else:
            kinds.bodies.append(shape)
    return kinds


def _size(shape: Shape) -> float:
    left, top, right, bottom = bounds(shape.points)
    return max(right - left, bottom - top)


def _nodes_and_partitions(shapes: SortedShapes) -> tuple[list[Drawn], list[Drawn]]:
    """An outline round others is a partition, unless it is the ring of a `stop`."""
    areas = boxes([bounds(body.points) for body in shapes.bodies])
    nodes = []
    partitions = []
    in_rings = []
    for place, body in enumerate(shapes.bodies):
        covered = shapely.contains_properly(areas[place], areas).nonzero()[0]
        inner = [shapes.bodies[other] for other in covered]
        if inner and _size(body) > MAX_DISC_SIZE:
            corner = complex(*areas[place].bounds[:2])
            tabs = [tab for tab in shapes.tabs if abs(complex(*bounds(tab.points)[:2]) - corner) < 1]
            partitions.append(Drawn("partition", [body, *tabs], []))
        else:
            nodes.append(Drawn("", [body, *inner], []))
            in_rings += inner
    return [node for node in nodes if node.shapes[0] not in in_rings], partitions


def _take_lanes(shapes: SortedShapes) -> list[Drawn]:
    """Takes the upright lines that run past every outline from the segments. A lane lies between each two."""
    _, top, _, bottom = bounds([point for body in shapes.bodies for point in body.points])
    borders = []
    for segment in shapes.segments:
        left, upper, right, lower = bounds(segment.points)
        if left == right and upper < top and lower >= bottom - 1:
            borders.append(segment)
    shapes.segments = [segment for segment in shapes.segments if segment not in borders]
    borders.sort(key=lambda border: border.points[0].real)
    return [Drawn("lane", borders[place : place + 2], []) for place in range(len(borders) - 1)]


def _hand_out(texts: list[Text], drawing: Drawing, outlines: Any) -> None:
    """Gives each line of text to the node that it is in, or the group that it heads, or else the nearest arrow."""
    first_top = shapely.bounds(outlines)[:, 1].min()
    headings = boxes([_heading(group, first_top) for group in drawing.groups])
    lines = polylines([edge.shapes[0].points for edge in drawing.edges])
    for text, area in zip(texts, boxes([text.box for text in texts]), strict=True):
        in_node = shapely.contains(outlines, area.centroid)
        in_heading = shapely.contains(headings, area.centroid)
        if in_node.any():
            drawing.nodes[in_node.argmax()].texts.append(text)
        elif in_heading.any():
            drawing.groups[in_heading.argmax()].texts.append(text)
        elif drawing.edges:
            drawing.edges[shapely.distance(lines, area).argmin()].texts.append(text)
        else:
            drawing.strays.append(text)


def _heading(group: Drawn, first_top: float) -> tuple[float, float, float, float]:
    """Where a group has its title: in a partition's tab, or in a lane above the first node of all."""
    if group.name == "partition":
        return bounds(group.shapes[-1].points)
    left, top, right, _ = bounds(group.points())
    return left, top, right, first_top


def _as_drawn(graph: Graph, drawing: Drawing, outlines: Any) -> Graph:
    """Names each drawn node, and joins the nodes that each arrow's ends touch."""
    ids = {node.label: node.id for node in graph.nodes}
    blanks = [node for node in drawing.nodes if not node.texts]
    for node in drawing.nodes:
        node.name = ids.get(node.label, "")
    for number, node in enumerate(blanks):
        node.name = f"j{number}"
    edges = []
    for edge in drawing.edges:
        line = edge.shapes[0].points
        source, target = (drawing.nodes[_touched(end, outlines)].name for end in dots([line[0], line[-1]]))
        edges.append(Edge(source, target, edge.label))
    junctions = [_junction(node.name, edges) for node in blanks]
    return replace(graph, edges=tuple(edges), junctions=tuple(junctions))


def _touched(end: Any, outlines: Any) -> int:
    gaps = shapely.distance(end, outlines)
    if gaps.min() > MAX_END_GAP:
        raise Rejected("arrow ends at no node")
    return int(gaps.argmin())


def _junction(id: str, edges: list[Edge]) -> Junction:
    ins = Counter(edge.target for edge in edges)[id]
    outs = Counter(edge.source for edge in edges)[id]
    match ins, outs:
        case 0, 1:
            return Junction(id, "start")
        case 1, 0:
            return Junction(id, "stop")
        case 1, _ if outs > 1:
            return Junction(id, "split")
        case _, 1 if ins > 1:
            return Junction(id, "merge")
    raise Rejected("arrows differ", f"{ins} arrows enter an empty shape, and {outs} leave it")
