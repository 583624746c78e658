"""The nodes in a picture's maps, each with its text."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely

from figmill.vision import channels
from figmill.vision.maps import Maps
from figmill.vision.pixels import xy
from figmill.vision.texts import Label, Line, label_of

LEAST_AREA = 30  # square cells
FOUR_SIDED = ("rectangle", "diamond", "parallelogram", "trapezoid")
MOST_SHARPENING = 1.12  # times the area
SURELY_IN_A_NODE = 0.8
OVERHANG = 8  # cells that the middle of a line may lie outside a node, if it looks just like a node's text


class Shape(NamedTuple):
    outline: Any  # a Shapely polygon, in cells
    kind: str  # one of channels.SHAPES
    confidence: float
    label: Label | None = None


def find_nodes(maps: Maps, lines: Sequence[Line]) -> tuple[list[Shape], list[Line]]:
    """The nodes, and the lines of text that are in none."""
    shapes = _shapes(maps, lines)
    if not shapes or not lines:
        return shapes, list(lines)
    centres = [shapely.Point(line.box.centre.real, line.box.centre.imag) for line in lines]
    tree = shapely.STRtree([shape.outline for shape in shapes])
    pairs, gaps = tree.query_nearest(centres, max_distance=OVERHANG, all_matches=False, return_distance=True)
    inside = defaultdict(list)
    housed = set()
    for (place, home), gap in zip(pairs.T.tolist(), gaps, strict=True):
        if gap <= OVERHANG * lines[place].plays("node"):
            inside[home].append(lines[place])
            housed.add(place)
    nodes = []
    for place, shape in enumerate(shapes):
        if inside[place]:
            label = label_of(inside[place])
            nodes.append(shape._replace(label=label, confidence=min(shape.confidence, label.confidence)))
        else:
            nodes.append(shape)
    return nodes, [line for place, line in enumerate(lines) if place not in housed]


def _shapes(maps: Maps, lines: Sequence[Line]) -> list[Shape]:
    strengths = maps.marks[..., channels.NODE]
    solid = cv2.morphologyEx((strengths > 0.5).view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    # Text that is plainly a node's joins the pieces of a shape that is too large for the network to see whole.
    for line in lines:
        if line.plays("node") > SURELY_IN_A_NODE:
            core = line.box.corners(-channels.TEXT_INSET * line.box.height)
            cv2.fillPoly(solid, [xy(core).round().astype(np.int32)], 1)
    contours, _ = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    shapes = []
    for contour in contours:
        if cv2.contourArea(contour) < LEAST_AREA:
            continue
        left, top, width, height = cv2.boundingRect(contour)
        covered = np.zeros((height, width), np.uint8)
        cv2.drawContours(covered, [contour], 0, 1, cv2.FILLED, offset=(-left, -top))
        rows, columns = (np.argwhere(covered) + np.array([top, left])).T
        coarser = channels.SHAPE_CELL // channels.CELL
        votes = np.bincount(maps.shapes[rows // coarser, columns // coarser])
        kind = channels.SHAPES[votes.argmax()]
        shapes.append(Shape(_outline(contour, kind), kind, float(strengths[rows, columns].mean())))
    if not shapes:
        return []
    tree = shapely.STRtree([shape.outline for shape in shapes])
    inner, outer = tree.query([shape.outline.centroid for shape in shapes], "within")
    pieces = {a for a, b in zip(inner, outer, strict=True) if shapes[a].outline.area < shapes[b].outline.area}
    return [shape for place, shape in enumerate(shapes) if place not in pieces]


def _outline(contour: np.ndarray, kind: str) -> Any:
    """The hull mends a large shape that the map leaves partly hollow. Four straight sides restore sharp corners."""
    corners = cv2.convexHull(contour)
    hull = shapely.Polygon(corners[:, 0])
    if kind in FOUR_SIDED and len(corners) > 4:
        sharp = shapely.Polygon(cv2.approxPolyN(corners.astype(np.float32), 4).reshape(-1, 2))
        hull = sharp if sharp.is_valid and sharp.area < MOST_SHARPENING * hull.area else hull
    return shapely.buffer(hull, channels.NODE_INSET + 1, join_style="mitre", mitre_limit=3)
