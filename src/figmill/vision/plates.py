"""Labels that sit on their line and hide it. One in a frame looks just like a node.

Only the whole picture tells the two apart: an arrow runs through a label, and none ends at it. So lines are let through
all that might be a label, at a price, and a shape that an arrow then crosses is taken for one.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
import shapely

from figmill.vision import channels
from figmill.vision.arrow_finding import Arrow, find_arrows
from figmill.vision.maps import Maps
from figmill.vision.nodes import FoundShape
from figmill.vision.pixels import whole_corners, xy
from figmill.vision.texts import ReadLabel

LEAST_LABEL = 0.15  # how likely its text must be to label an arrow
SURE_NODE = 0.9
PASSING = 0.5  # the strength of a line in such a shape, a little less than goes free
SHAPE_RIM = 2  # cells round a shape that count as in it
TEXT_RIM = 6  # and round bare text


def arrows_and_plates(
    maps: Maps, shapes: Sequence[FoundShape], labels: Sequence[ReadLabel]
) -> tuple[list[FoundShape], list[Arrow], list[FoundShape]]:
    """The shapes that are nodes, the arrows between those, and the shapes that are labels."""
    doubtful = [place for place, shape in enumerate(shapes) if _may_be_no_node(shape)]
    areas = [shapes[place].outline.buffer(SHAPE_RIM, quad_segs=1) for place in doubtful]
    for label in labels:
        if label.plays("edge") > LEAST_LABEL:
            areas.append(label.area.buffer(TEXT_RIM, quad_segs=1))
    arrows = find_arrows(_let_through(maps, areas), shapes)
    entered = {arrow.target for arrow in arrows if arrow.has_head}
    unentered = set(doubtful) - entered
    plates = {place for place in unentered if _is_crossed(place, shapes[place], arrows)}
    kept = [place for place in range(len(shapes)) if place not in plates]
    numbers = {place: number for number, place in enumerate(kept)}
    between_nodes = []
    for arrow in arrows:
        if arrow.source in numbers and arrow.target in numbers:
            source = numbers[arrow.source]
            target = numbers[arrow.target]
            between_nodes.append(arrow._replace(source=source, target=target))
    nodes = [shapes[place] for place in kept]
    plate_shapes = [shapes[place] for place in sorted(plates)]
    return nodes, between_nodes, plate_shapes


def _may_be_no_node(shape: FoundShape) -> bool:
    """Blank ground between lines can look like a node too."""
    return shape.label.plays("edge") > LEAST_LABEL if shape.label else shape.confidence < SURE_NODE


def _let_through(maps: Maps, areas: Sequence[Any]) -> Maps:
    """The maps with a faint line, of every heading, wherever these areas have none."""
    if not areas:
        return maps
    covered = np.zeros(maps.marks.shape[:2], np.uint8)
    for area in areas:
        cv2.fillPoly(covered, [whole_corners(area)], 1)
    strengths = channels.strokes(maps.marks_at(maps.line_cells))
    rows, columns = maps.line_cells.T
    is_outside = covered[rows, columns] == 0
    is_kept = (strengths > PASSING) | is_outside
    kept = maps.line_cells[is_kept]
    covered[kept[:, 0], kept[:, 1]] = 0
    added = np.argwhere(covered)
    marks = maps.marks.copy()
    rows, columns = added.T
    marks[rows, columns, channels.LINE] = PASSING
    marks[rows, columns, channels.BORDER] = 0
    any_way = np.full((len(added), channels.HEADINGS), 0.5, np.float32)
    headings = np.concatenate([maps.headings[is_kept], any_way])
    return replace(maps, marks=marks, line_cells=np.concatenate([kept, added]), headings=headings)


def _is_crossed(place: int, shape: FoundShape, arrows: Sequence[Arrow]) -> bool:
    others = (arrow for arrow in arrows if place not in (arrow.source, arrow.target))
    are_inside = (shapely.contains_xy(shape.outline, xy(arrow.points)) for arrow in others)
    return any(map(np.any, are_inside))
