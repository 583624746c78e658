"""A proven drawing as the record's elements."""

import math

import shapely

from figmill.core.graph import Graph
from figmill.core.sample import Box, Element, Point, TextLine
from figmill.drawing.legibility import Bounds
from figmill.drawing.svg import bounds
from figmill.flowcharts.proof import Proven
from figmill.readers.drawing import Drawn


def elements(graph: Graph, proven: Proven) -> list[Element]:
    """Nodes, junctions and groups have their outline as `points`, and edges their line from source to target."""
    roles = {
        id: role
        for role, items in (("node", graph.nodes), ("junction", graph.junctions), ("group", graph.groups))
        for id, *_ in items
    }
    outlines = shapely.simplify([proven.outlines[id] for id in roles], 0.5)
    points, owners = shapely.get_coordinates(outlines, return_index=True)
    rings: list[list[Point]] = [[] for _ in roles]
    for owner, (x, y) in zip(owners.tolist(), points.round().astype(int).tolist(), strict=True):
        rings[owner].append((x, y))
    boxes = shapely.bounds([proven.outlines[id] for id in roles]).tolist()
    found = [
        Element(role, id, graph.labels.get(id, ""), _box(box), tuple(ring[:-1]))
        for (id, role), box, ring in zip(roles.items(), boxes, rings, strict=True)
    ]
    for edge in graph.edges:
        line = tuple(dict.fromkeys((round(point.real), round(point.imag)) for point in proven.routes[edge]))
        drawn = proven.edges[edge]
        head_points = [point for head in drawn.shapes[1:] for point in head.points]
        heads = (_box(bounds(head_points)),) if head_points else ()
        found.append(Element("edge", edge.ref, edge.label, _box(bounds(drawn.points()), 1), line, heads=heads))
    found += [_text(id, roles[id], proven.items[id]) for id in graph.labels]
    found += [_text(edge.ref, "edge", proven.edges[edge]) for edge in graph.edges if edge.label]
    return found


def _text(ref: str, owner: str, item: Drawn) -> Element:
    """The label of a node, a group or an edge."""
    lines = tuple(TextLine(" ".join(line.text.split()), _box(line.box)) for line in item.texts)
    return Element("text", ref, item.label, _box(item.text_box()), part=owner, lines=lines)


def _box(box: Bounds, grow: int = 0) -> Box:
    return math.floor(box[0]) - grow, math.floor(box[1]) - grow, math.ceil(box[2]) + grow, math.ceil(box[3]) + grow
