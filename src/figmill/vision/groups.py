"""The titled boxes and lanes in a picture's maps."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely

from figmill.vision import channels
from figmill.vision.maps import Maps
from figmill.vision.texts import Label

LEAST_BORDER = 0.3
LEAST_TITLE = 0.1  # how likely a label must be to be a title
GAPS = (3, 9, 21, 41)  # cells; a border is closed across the narrowest of these that encloses its title


class Box(NamedTuple):
    title: Label
    outline: Any  # a Shapely polygon, in cells


def find_groups(maps: Maps, labels: Sequence[Label]) -> list[Box]:
    """A group is the ground that its title lies on, as far as borders enclose it, with all that this ground surrounds."""
    titles = sorted((label for label in labels if label.plays("group") > LEAST_TITLE), key=lambda t: -t.plays("group"))
    border = (maps.marks[..., channels.BORDER] > LEAST_BORDER).view(np.uint8)
    boxes: list[Box] = []
    for gap in GAPS:
        if not titles:
            break
        thick = cv2.dilate(border, np.ones((gap, gap), np.uint8))
        ground = cv2.copyMakeBorder(1 - thick, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=1)
        _, regions, bounds, _ = cv2.connectedComponentsWithStats(ground, connectivity=4)
        unplaced = []
        for title in titles:
            region = _region_of(title, regions, gap)
            if region is None:
                unplaced.append(title)
                continue
            left, top, width, height, _ = bounds[region].tolist()
            inside = (regions[top : top + height, left : left + width] == region).view(np.uint8)
            contours, _ = cv2.findContours(
                inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(left - 1, top - 1)
            )
            hull = shapely.convex_hull(shapely.multipoints(np.concatenate(contours)[:, 0]))
            outline = shapely.buffer(hull, gap / 2 + 1, join_style="mitre")
            if outline.contains(title.area.centroid) and not any(_same(outline, box.outline) for box in boxes):
                boxes.append(Box(title, outline))
        titles = [title for title in unplaced if title.plays("group") > 0.5]
    return boxes


def _region_of(title: Label, regions: np.ndarray, gap: int) -> int | None:
    """The enclosed region that most of the ground round a title belongs to."""
    left, top, right, bottom = (round(side) for side in title.area.buffer(gap / 2).bounds)
    counts = np.bincount(regions[max(0, top) : bottom + 2, max(0, left) : right + 2].ravel(), minlength=2)
    counts[0] = 0  # the borders themselves
    region = int(counts.argmax())
    return None if region in (0, regions[0, 0]) else region


def _same(first: Any, second: Any) -> bool:
    return bool(first.intersection(second).area > 0.93 * first.union(second).area)


def home_of(area: Any, boxes: Sequence[Box]) -> int | None:
    """The place of the smallest box that holds most of an area, and is larger than it."""
    around = [
        place
        for place, box in enumerate(boxes)
        if box.outline.area > area.area and box.outline.intersection(area).area > 0.7 * area.area
    ]
    return min(around, key=lambda place: boxes[place].outline.area, default=None)
