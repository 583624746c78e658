"""A figure's elements as a detector's objects: a class, a box, an outline and, for an arrow, its two ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import shapely

from figmill.core.sample import Element, Sample
from figmill.export.box_frames import Size
from figmill.export.conversations import picture_name
from figmill.export.object_classes import ObjectClasses
from figmill.models.shown_pictures import portable, redrawn, shrunk

Place = tuple[float, float]
KEYPOINTS = ("tail", "head")
VISIBLE = 2  # the flag of a labelled keypoint, in COCO and YOLO alike
HALF_STROKE_PX = 2.0  # of the band that stands for a line, in the stored picture
OUTLINE_TOLERANCE_PX = 0.3
LEAST_CORNERS = 3


@dataclass(frozen=True, slots=True)
class LabelledObject:
    """In pixels of the exported picture."""

    number: int  # of its class
    element: Element
    refs: tuple[str, ...]  # several, where one mark shows several cells
    box: tuple[float, float, float, float]
    outline: list[Place]
    area: float
    ends: list[Place]  # the keypoints, or none


@dataclass(frozen=True, slots=True)
class LabelledPicture:
    id: str
    name: str  # of its file
    picture: bytes
    size: Size
    objects: list[LabelledObject]
    links: dict[str, tuple[str, str]]  # the refs of each edge's source and target, by the edge's own ref


def labelled(sample: Sample, classes: ObjectClasses, max_pixels: int | None) -> LabelledPicture | None:
    """None for a figure with no boxes, which a detector would learn as an empty page."""
    stored = sample.width, sample.height
    size = shrunk(stored, max_pixels)
    objects: dict[object, LabelledObject] = {}
    for element in sample.elements:
        number = classes.number(element, sample.truth)
        if number is None or not (found := _object(element, number, stored, size)):
            continue
        drawn = number, element.box, element.points
        if twin := objects.get(drawn):
            found = replace(twin, refs=twin.refs + found.refs)
        objects[drawn] = found
    if not objects:
        return None
    picture = portable(sample.image_bytes) if size == stored else redrawn(sample.image_bytes, size)
    ends = [(edge["source"], edge["target"]) for edge in sample.truth.get("edges", ())]
    links = {"->".join(pair): pair for pair in ends}
    name = picture_name(sample.id, picture)
    return LabelledPicture(sample.id, name, picture, size, list(objects.values()), links)


def _object(element: Element, number: int, stored: Size, size: Size) -> LabelledObject | None:
    """None where an imported box is empty, or lies outside the picture."""
    left, top = _within(element.box[:2], stored)
    right, bottom = _within(element.box[2:], stored)
    if left >= right or top >= bottom:
        return None
    across = size[0] / stored[0]
    down = size[1] / stored[1]

    def scaled(places: Iterable[Sequence[float]]) -> list[Place]:
        return [(x * across, y * down) for x, y in places]

    ring = [(right, top), (right, bottom), (left, bottom), (left, top)]
    area = (right - left) * (bottom - top)
    if outline := _outline(element, (left, top, right, bottom)):
        ring = shapely.get_coordinates(outline)[:-1].tolist()
        area = outline.area
    ends = []
    if element.role == "edge" and element.points:
        ends = [_within(element.points[end], stored) for end in (0, -1)]
    box = left * across, top * down, right * across, bottom * down
    refs = (element.ref,) if element.ref else ()
    return LabelledObject(number, element, refs, box, scaled(ring), area * across * down, scaled(ends))


def _within(place: Sequence[float], size: Size) -> Place:
    x, y = place
    width, height = size
    return min(max(x, 0), width), min(max(y, 0), height)


def _outline(element: Element, box: Sequence[float]) -> shapely.Polygon | None:
    """One polygon with no holes, within the box. None where the box itself is the element's outline."""
    shape: shapely.Geometry
    if element.is_line and len(element.points) > 1:
        shape = _band(element)
    elif len(element.points) >= LEAST_CORNERS:
        shape = shapely.make_valid(shapely.polygons(element.points), method="structure")
    else:
        return None
    left, top, right, bottom = box
    inside = shapely.intersection(shape, shapely.box(left, top, right, bottom))
    parts = [inside] if isinstance(inside, shapely.Polygon) else shapely.get_parts(inside)
    polygons = [part for part in parts if part.area]
    if not polygons:
        return None
    largest = max(polygons, key=shapely.area)
    return shapely.polygons(largest.exterior)


def _band(element: Element) -> shapely.Geometry:
    """Along a line, with the boxes of its arrowheads."""
    line = shapely.linestrings(element.points).simplify(OUTLINE_TOLERANCE_PX)
    stroke = line.buffer(HALF_STROKE_PX, cap_style="square", join_style="bevel")
    heads = [shapely.box(*head) for head in element.heads]
    return shapely.union_all([stroke, *heads])
