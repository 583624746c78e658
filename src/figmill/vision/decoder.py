"""From a picture's maps and lines of text to its graph."""

from collections.abc import Sequence
from typing import Any

import shapely

from figmill.core.graph import Edge, Graph, Group, Node
from figmill.core.reading_order import in_rows
from figmill.vision.arrows import Arrow
from figmill.vision.edge_labels import label_arrows
from figmill.vision.groups import Box, find_groups, home_of
from figmill.vision.maps import Maps
from figmill.vision.nodes import Shape, find_nodes
from figmill.vision.pictures import Picture
from figmill.vision.pixels import polyline, xy
from figmill.vision.plates import arrows_and_plates
from figmill.vision.reading import Part, Reading
from figmill.vision.texts import Label, Line, labels_of

ROUND = ("circle", "ellipse", "stadium")
BLANK_NAMES = {"diamond": "decision", "parallelogram": "data"}
SMOOTHING = 0.8  # cells that a simplified line may stray from the traced one


def decode(maps: Maps, lines: Sequence[Line], picture: Picture) -> Reading:
    size = picture.size
    enlarged = size[0] / picture.pixels.shape[1]
    shapes, loose_lines = find_nodes(maps, lines)
    loose = labels_of(loose_lines)
    shapes, arrows, plates = arrows_and_plates(maps, _in_reading_order(shapes), loose)
    loose += [plate.label for plate in plates if plate.label]
    boxes = find_groups(maps, loose, arrows)
    boxes = [box for box in boxes if any(box.outline.contains(shape.outline.centroid) for shape in shapes)]
    titles = [box.title for box in boxes]
    arrow_labels = label_arrows(arrows, [label for label in loose if not any(label is title for title in titles)])

    joined = {end for arrow in arrows for end in (arrow.source, arrow.target)}
    kept = [place for place, shape in enumerate(shapes) if shape.label or place in joined]
    ids = {place: f"n{number}" for number, place in enumerate(kept, 1)}
    nodes = [
        Node(
            ids[place], _name(place, shapes[place], arrows), shapes[place].kind, _group_id(shapes[place].outline, boxes)
        )
        for place in kept
    ]
    groups = [Group(f"g{number}", box.title.text, _group_id(box.outline, boxes)) for number, box in enumerate(boxes, 1)]

    def part(geometry: Any, confidence: float) -> Part:
        corners = shapely.get_coordinates(shapely.simplify(geometry, SMOOTHING))
        points = xy(maps.in_picture(corners[:, 0] + 1j * corners[:, 1]) * enlarged).clip(0, size).round().astype(int)
        left, top = points.min(0).tolist()
        right, bottom = points.max(0).tolist()
        return Part((left, top, right, bottom), tuple(dict.fromkeys(map(tuple, points.tolist()))), round(confidence, 3))

    edges: dict[Edge, Part] = {}
    for place, arrow in sorted(enumerate(arrows), key=lambda item: (item[1].source, item[1].target)):
        label: Label | None = arrow_labels.get(place)
        edge = Edge(ids[arrow.source], ids[arrow.target], label.text if label else "")
        confidence = min(arrow.confidence, label.confidence if label else 1)
        edges.setdefault(edge, part(polyline(arrow.points), confidence))
    return Reading(
        graph=Graph(tuple(nodes), tuple(edges), groups=tuple(groups)),
        width=size[0],
        height=size[1],
        nodes=tuple(part(shapes[place].outline, shapes[place].confidence) for place in kept),
        edges=tuple(edges.values()),
        groups=tuple(part(box.outline, min(box.title.confidence, box.title.plays("group"))) for box in boxes),
    )


def _in_reading_order(shapes: list[Shape]) -> list[Shape]:
    bounds = {place: shape.outline.bounds for place, shape in enumerate(shapes)}
    return [shapes[place] for row in in_rows(bounds) for place in row]


def _name(place: int, shape: Shape, arrows: Sequence[Arrow]) -> str:
    """A shape with no text goes by its part in a flowchart."""
    if shape.label:
        return shape.label.text
    if shape.kind not in ROUND:
        return BLANK_NAMES.get(shape.kind, "process")
    is_entered = any(arrow.target == place for arrow in arrows)
    is_left = any(arrow.source == place for arrow in arrows)
    return "connection" if is_entered and is_left else "terminator"


def _group_id(area: Any, boxes: Sequence[Box]) -> str | None:
    home = home_of(area, boxes)
    return None if home is None else f"g{home + 1}"
