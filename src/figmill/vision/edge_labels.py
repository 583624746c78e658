"""Which arrow each loose label belongs to."""

from collections.abc import Sequence

import numpy as np
import shapely
from scipy.optimize import linear_sum_assignment

from figmill.vision.arrow_finding import Arrow
from figmill.vision.pixels import polyline
from figmill.vision.texts import ReadLabel

REACH = 18  # cells between a label and its arrow
DOUBT_COST = 10  # cells that are added for a label that looks nothing like an arrow's
MIDDLE_WEIGHT = 0.3  # of the distance from a label's middle, beside that from its rim
SAME_LINE = 1.5  # cells; arrows that pass this near the place of a label share a trunk there
TRUNK_CELLS = 8  # along which two arrows must keep together, each side of that place
TRUNK_WIDTH = 2  # cells


def label_arrows(arrows: Sequence[Arrow], labels: Sequence[ReadLabel]) -> dict[int, ReadLabel]:
    """By the arrow's place. A label on a trunk belongs to each arrow along it that has none of its own."""
    if not arrows or not labels:
        return {}
    lines = np.array([polyline(arrow.points) for arrow in arrows])
    tree = shapely.STRtree(lines)
    areas = np.array([label.area for label in labels])
    which, near = tree.query(areas, "dwithin", REACH)
    gaps = shapely.distance(areas[which], lines[near])
    middle_gaps = shapely.distance(shapely.centroid(areas[which]), lines[near])
    doubts = np.array([1 - label.plays("edge") for label in labels])
    fits = np.zeros((len(labels), len(arrows)))
    nearness = REACH - gaps - DOUBT_COST * doubts[which]
    off_centre = 1 + MIDDLE_WEIGHT * middle_gaps
    fits[which, near] = np.maximum(0, nearness) / off_centre
    matched = zip(*linear_sum_assignment(fits, maximize=True), strict=True)
    owned = {}
    for row, column in matched:
        if fits[row, column] > 0:
            owned[int(column)] = labels[row]
    for arrow, label in list(owned.items()):
        spot = shapely.get_point(shapely.shortest_line(lines[arrow], label.area.centroid), 0)
        for other in tree.query(spot, "dwithin", SAME_LINE).tolist():
            if not _share_an_end(arrows[other], arrows[arrow]):
                continue
            stretch = shapely.intersection(lines[other], spot.buffer(TRUNK_CELLS))
            if stretch.within(lines[arrow].buffer(TRUNK_WIDTH)):
                owned.setdefault(other, label)
    return owned


def _share_an_end(first: Arrow, second: Arrow) -> bool:
    return first.source == second.source or first.target == second.target
