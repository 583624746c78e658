"""Everything in a chart can be seen: its text is legible, nothing lies on a mark, and each mark is painted."""

import math
from collections import defaultdict

import numpy as np
import shapely

from figmill.charts.proof.cell_reading import CellReading, Readings
from figmill.core.errors import Rejected
from figmill.drawing.colour import RGB, distance
from figmill.drawing.fonts import Font
from figmill.drawing.legibility import Bounds, check_ink, check_setting, overlaps
from figmill.drawing.raster import Pixels
from figmill.readers.scene import ChartText, Mark, Scene, box_gap

MIN_FROM_GROUND = 10  # in CIELAB
THINNEST_INK = 4  # pixels; a mark for a value near zero is thinner, and has no ink to show
SAMPLES_ACROSS = 12  # pixels that are looked at across a mark's shorter side
FILL_TOLERANCE = 40  # levels of 255 by which a painted mark may differ from its colour
LINE_TOLERANCE = 110  # a thin line is blended with the ground
SHOWN_SHARE = 0.6  # lines cross, so a line need only show at this share of its points


def check_text(scene: Scene, pixels: Pixels, font: Font, min_text: int) -> None:
    level_texts = [text for text in scene.texts if not text.slanted]
    level = [line for text in level_texts for line in text.lines]
    slanted = [line for text in scene.texts if text.slanted for line in text.lines]
    check_setting(level, font, scene.size, min_text)
    for line in slanted:  # their upright boxes overlap where their ink does not
        check_setting([line], font, scene.size, min_text)
    if slanted:
        _check_inks_apart(scene)
    check_ink(level + slanted, pixels)
    for legend in scene.legends:
        for text in level_texts:
            if text.role != "legend" and not box_gap(text.box, legend.box):
                raise Rejected("text overlaps text", "the legend lies on other text")


def _check_inks_apart(scene: Scene) -> None:
    quads = np.concatenate([text.quads for text in scene.texts])
    inks = np.asarray(shapely.polygons(quads))
    one, other = shapely.STRtree(inks).query(inks, "intersects")
    if (one != other).any():
        raise Rejected("text overlaps text", "a slanted label touches another")


def check_cover(scene: Scene) -> None:
    """No legend or text touches a mark, except a label that lies wholly within a filled one."""
    mark_boxes = _array([mark.box for mark in scene.marks])
    text_boxes = _array([text.box for text in scene.texts])
    for text_index, mark_index in np.argwhere(overlaps(text_boxes, mark_boxes)).tolist():
        text = scene.texts[text_index]
        if _covers(text, scene.marks[mark_index]):
            reason = "legend covers data" if text.role == "legend" else "text covers data"
            raise Rejected(reason, repr(text.text))
    for legend in scene.legends:
        near = overlaps(mark_boxes, _array([legend.box]))
        for index in np.flatnonzero(near):
            mark = scene.marks[index]
            if shapely.dwithin(_shape(mark), shapely.box(*legend.box), mark.radius):
                raise Rejected("legend covers data", "'the legend'")


def _array(boxes: list[Bounds]) -> np.ndarray:
    return np.array(boxes).reshape(-1, 4)


def _covers(text: ChartText, mark: Mark) -> bool:
    is_label = text.role == "label"
    if is_label and mark.kind == "rect" and _holds(mark.box, text.box):
        return False
    shape = _shape(mark)
    ink = shapely.multipolygons(text.quads)
    if not shapely.dwithin(shape, ink, mark.radius):
        return False
    may_lie_inside = is_label and mark.kind == "wedge"
    return not (may_lie_inside and shapely.contains(shape, shapely.envelope(ink)))


def _holds(outer: Bounds, inner: Bounds) -> bool:
    left, top, right, bottom = outer
    holds_across = left <= inner[0] and inner[2] <= right
    return holds_across and top <= inner[1] and inner[3] <= bottom


def _shape(mark: Mark) -> shapely.Geometry:
    if len(mark.points) == 1:
        return shapely.Point(mark.points[0])
    if mark.kind == "line" or len(mark.points) == 2:
        return shapely.LineString(mark.points)
    return shapely.Polygon(mark.points)


def check_painted(scene: Scene, readings: Readings, pixels: Pixels, *, may_match_ground: bool) -> None:
    """Each mark lies within the picture, stands out from the ground, and shows in the pixels."""
    shows: dict[Mark, list[bool]] = defaultdict(list)
    picture = (0, 0, *scene.size)
    for reading in readings.values():
        mark = reading.mark
        if not _holds(picture, reading.box):
            raise Rejected("mark hidden", "it lies outside the picture")
        if not may_match_ground and distance(mark.colour, scene.ground) < MIN_FROM_GROUND:
            raise Rejected("colours too alike", "a mark has the colour of the ground")
        left, top, right, bottom = reading.box
        thickness = min(right - left, bottom - top)
        if thickness >= THINNEST_INK:
            shows[mark].append(_is_painted(reading, thickness, scene.ground, pixels))
    for shown in shows.values():
        if sum(shown) < SHOWN_SHARE * len(shown):
            raise Rejected("mark hidden", "another mark covers it")


def _is_painted(reading: CellReading, thickness: float, ground: RGB, pixels: Pixels) -> bool:
    mark = reading.mark
    left, top, right, bottom = reading.box
    step = max(1, int(thickness) // SAMPLES_ACROSS)
    rows = slice(int(top), math.ceil(bottom), step)
    columns = slice(int(left), math.ceil(right), step)
    patch = pixels[rows, columns]
    colour = mark.colour_over(ground)
    middle = patch[len(patch) // 2, patch.shape[1] // 2]
    if tuple(middle.tolist()) == colour:  # as for most marks, which saves comparing the rest
        return True
    tolerance = LINE_TOLERANCE if mark.kind == "line" else FILL_TOLERANCE
    differences = abs(patch - np.array(colour)).max(2)
    return bool(differences.min() <= tolerance)
