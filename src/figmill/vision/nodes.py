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
from figmill.vision.texts import ReadLabel, ReadLine, label_of

LEAST_AREA = 30  # square cells
FOUR_SIDED = ("rectangle", "diamond", "parallelogram", "trapezoid")
MOST_SHARPENING = 1.12  # times the area
SURELY_IN_A_NODE = 0.8
OVERHANG = 8  # cells that the middle of a line may lie outside a node, if it looks just like a node's text
SURE_NODE = 0.5
SPECK = np.ones((3, 3), np.uint8)  # any thinner part of the node map is dropped


class FoundShape(NamedTuple):
    outline: Any  # a Shapely polygon, in cells
    kind: str  # one of channels.SHAPES
    confidence: float
    label: ReadLabel | None = None


def find_nodes(maps: Maps, lines: Sequence[ReadLine]) -> tuple[list[FoundShape], list[ReadLine]]:
    """The nodes, and the lines of text that are in none."""
    shapes = _shapes(maps, lines)
    if not shapes or not lines:
        return shapes, list(lines)
    centres = shapely.points(xy(np.array([line.box.centre for line in lines])))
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


def _shapes(maps: Maps, lines: Sequence[ReadLine]) -> list[FoundShape]:
    strengths = maps.marks[..., channels.NODE]
    is_node = strengths > SURE_NODE
    solid = cv2.morphologyEx(is_node.view(np.uint8), cv2.MORPH_OPEN, SPECK)
    # Text that is plainly a node's joins the pieces of a shape that is too large for the network to see whole.
    for line in lines:
        if line.plays("node") > SURELY_IN_A_NODE:
            core = line.box.corners(-channels.TEXT_INSET * line.box.height)
            corners = xy(core).round().astype(np.int32)
            cv2.fillPoly(solid, [corners], 1)
    contours, _ = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    shapes = []
    for contour in contours:
        if cv2.contourArea(contour) < LEAST_AREA:
            continue
        left, top, width, height = cv2.boundingRect(contour)
        covered = np.zeros((height, width), np.uint8)
        cv2.drawContours(covered, [contour], 0, 1, cv2.FILLED, offset=(-left, -top))
        cells = np.argwhere(covered) + np.array([top, left])
        rows, columns = cells.T
        coarser = channels.SHAPE_CELL // channels.CELL
        votes = np.bincount(maps.shapes[rows // coarser, columns // coarser])
        kind = channels.SHAPES[votes.argmax()]
        confidence = float(strengths[rows, columns].mean())
        shapes.append(FoundShape(_outline(contour, kind), kind, confidence))
    if not shapes:
        return []
    tree = shapely.STRtree([shape.outline for shape in shapes])
    inner, outer = tree.query([shape.outline.centroid for shape in shapes], "within")
    areas = shapely.area(tree.geometries)
    is_smaller = areas[inner] < areas[outer]
    pieces = set(inner[is_smaller].tolist())
    return [shape for place, shape in enumerate(shapes) if place not in pieces]


def _outline(contour: np.ndarray, kind: str) -> Any:
    """The hull mends a large shape that the map leaves partly hollow. Four straight sides restore sharp corners."""
    corners = cv2.convexHull(contour)
    hull = shapely.Polygon(corners[:, 0])
    if kind in FOUR_SIDED and len(corners) > 4:
        four_corners = cv2.approxPolyN(corners.astype(np.float32), 4)
        sharp = shapely.Polygon(four_corners.reshape(-1, 2))
        hull = sharp if sharp.is_valid and sharp.area < MOST_SHARPENING * hull.area else hull
    return shapely.buffer(hull, channels.NODE_INSET + 1, join_style="mitre", mitre_limit=3)
