"""From a picture's maps and lines of text to its graph."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import shapely

from figmill.core import bpmn
from figmill.core.graph import Edge, Graph, Group, Junction, Node
from figmill.core.reading_order import in_rows
from figmill.vision import bpmn_reading
from figmill.vision.edge_labels import label_arrows
from figmill.vision.groups import Box, find_groups, home_of
from figmill.vision.line_gaps import carried_on
from figmill.vision.maps import Maps
from figmill.vision.nodes import FoundShape, find_nodes
from figmill.vision.picture_files import OpenedPicture
from figmill.vision.picture_reading import PictureReading, ReadPart
from figmill.vision.pixels import polyline, xy
from figmill.vision.plates import arrows_and_plates
from figmill.vision.texts import ReadLine, labels_of

ROUND = ("circle", "ellipse", "stadium")
BLANK_NAMES = {"diamond": "decision", "parallelogram": "data"}
SMOOTHING = 0.8  # cells that a simplified line may stray from the traced one


def decode(maps: Maps, lines: Sequence[ReadLine], picture: OpenedPicture) -> PictureReading:
    shapes, loose_lines = find_nodes(maps, lines)
    loose = labels_of(loose_lines)
    shapes, arrows, plates = arrows_and_plates(carried_on(maps), _in_reading_order(shapes), loose)
    loose += [plate.label for plate in plates if plate.label]

    is_bpmn = bpmn_reading.is_bpmn(shapes)
    if is_bpmn:
        shapes, loose = bpmn_reading.labelled(shapes, loose)

    # A blank shape is a node only if an arrow meets it, and a box is a group only if it holds a node.
    joined = {end for arrow in arrows for end in (arrow.source, arrow.target)}
    kept = {place: shape for place, shape in enumerate(shapes) if shape.label or place in joined}
    middles = shapely.MultiPoint([shape.outline.centroid for shape in kept.values()])
    boxes = find_groups(maps, loose, arrows)
    if is_bpmn:
        boxes = bpmn_reading.with_pools(boxes)
    boxes = [box for box in boxes if box.outline.intersects(middles)]
    titles = {id(box.title) for box in boxes}
    arrow_labels = label_arrows(arrows, [label for label in loose if id(label) not in titles])

    part = partial(_part, maps, picture)
    ids = {place: f"n{number}" for number, place in enumerate(kept, 1)}
    nodes: dict[Node, ReadPart] = {}
    junctions = []
    for place, shape in kept.items():
        ins = sum(arrow.target == place for arrow in arrows)
        outs = sum(arrow.source == place for arrow in arrows)
        if shape.kind == "gateway" and not shape.label:
            junctions.append(Junction(ids[place], "split" if outs > 1 else "merge"))
            continue
        kind = bpmn_reading.PLAIN_KINDS.get(shape.kind, shape.kind)
        if is_bpmn:
            kind = bpmn_reading.symbol_shape(shape.kind, ins > 0, outs > 0)
        name = shape.label.text if shape.label else _blank_name(kind, ins > 0 and outs > 0, is_bpmn)
        node = Node(ids[place], name, kind, _group_id(shape.outline, boxes))
        nodes[node] = part(shape.outline, shape.confidence)
    edges: dict[Edge, ReadPart] = {}
    ends = [(arrow.source, arrow.target) for arrow in arrows]
    for place in sorted(range(len(arrows)), key=ends.__getitem__):
        arrow = arrows[place]
        label = arrow_labels.get(place)
        text = label.text if label else ""
        edge = Edge(ids[arrow.source], ids[arrow.target], text)
        confidence = min(arrow.confidence, label.confidence) if label else arrow.confidence
        edges.setdefault(edge, part(polyline(arrow.points), confidence))
    groups: dict[Group, ReadPart] = {}
    for number, (title, outline) in enumerate(boxes, 1):
        group = Group(f"g{number}", title.text, _group_id(outline, boxes))
        groups[group] = part(outline, min(title.confidence, title.plays("group")))

    graph = Graph(tuple(nodes), tuple(edges), tuple(junctions), tuple(groups))
    parts = [tuple(found.values()) for found in (nodes, edges, groups)]
    width, height = picture.size
    return PictureReading(graph, width, height, *parts)


def _part(maps: Maps, picture: OpenedPicture, geometry: Any, confidence: float) -> ReadPart:
    """An outline or a line, moved from cells to the picture's own pixels."""
    xs, ys = shapely.get_coordinates(shapely.simplify(geometry, SMOOTHING)).T
    enlargement = picture.size[0] / picture.pixels.shape[1]
    in_picture = maps.in_picture(xs + 1j * ys) * enlargement
    within = xy(in_picture).clip(0, picture.size)
    points = within.round().astype(int)
    left, top = points.min(0).tolist()
    right, bottom = points.max(0).tolist()
    distinct = dict.fromkeys((x, y) for x, y in points.tolist())
    return ReadPart((left, top, right, bottom), tuple(distinct), round(confidence, 3))


def _in_reading_order(shapes: list[FoundShape]) -> list[FoundShape]:
    bounds = {place: shape.outline.bounds for place, shape in enumerate(shapes)}
    return [shapes[place] for row in in_rows(bounds) for place in row]


def _blank_name(kind: str, is_passed_through: bool, is_bpmn: bool) -> str:
    """A shape with no text goes by its part in a flowchart or a BPMN model."""
    if is_bpmn:
        return bpmn.BLANK_NAMES.get(kind, "task")
    if kind not in ROUND:
        return BLANK_NAMES.get(kind, "process")
    return "connection" if is_passed_through else "terminator"


def _group_id(area: Any, boxes: Sequence[Box]) -> str | None:
    home = home_of(area, boxes)
    return None if home is None else f"g{home + 1}"
