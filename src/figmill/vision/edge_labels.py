"""Which arrow each loose label belongs to."""

from collections.abc import Sequence

import numpy as np
import shapely
from scipy.optimize import linear_sum_assignment

from figmill.vision.arrows import Arrow
from figmill.vision.pixels import polyline
from figmill.vision.texts import Label

REACH = 18  # cells between a label and its arrow
DOUBT_COST = 10  # cells that are added for a label that looks nothing like an arrow's
MIDDLE_WEIGHT = 0.3  # of the distance from a label's middle, beside that from its rim
SAME_LINE = 1.5  # cells; arrows that pass this near the place of a label share a trunk there


def label_arrows(arrows: Sequence[Arrow], labels: Sequence[Label]) -> dict[int, Label]:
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
    fits[which, near] = np.maximum(0, REACH - gaps - DOUBT_COST * doubts[which]) / (1 + MIDDLE_WEIGHT * middle_gaps)
    matched = zip(*linear_sum_assignment(fits, maximize=True), strict=True)
    owned = {int(arrow): labels[label] for label, arrow in matched if fits[label, arrow] > 0}
    for arrow, label in list(owned.items()):
        spot = shapely.get_point(shapely.shortest_line(lines[arrow], label.area.centroid), 0)
        for other in tree.query(spot, "dwithin", SAME_LINE).tolist():
            shares_an_end = arrows[other].source == arrows[arrow].source or arrows[other].target == arrows[arrow].target
            if shares_an_end and shapely.intersection(lines[other], spot.buffer(8)).within(lines[arrow].buffer(2)):
                owned.setdefault(other, label)
    return owned
