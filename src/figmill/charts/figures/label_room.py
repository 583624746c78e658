"""Whether value labels have room, and where the labels of single points go."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from figmill.charts.figures.layout import Layout, Offsets
from figmill.charts.figures.page_size import FILLED_BAND
from figmill.charts.figures.style import widest

LABEL_HEIGHT = 1.15  # in ems
HALF_HEIGHT = 0.6  # of a point's label, in ems
FILLED_BY_ONE = 0.97  # the share of a row's band that a single label may take
# In points:
DOT_RADIUS = 4.0
PADDING = 1  # on each side of a label, and inside the plot's edge
FROM_OWN_POINT = 2
FROM_OBSTACLE = 2.5
NEARER_THAN_OTHERS = 5  # by which a label is nearer to its own point than to any other
FARTHER, ASIDE = 4, 8  # the shifts of a label that finds no room straight above or below


class LabelSize(NamedTuple):
    along: float  # the row axis
    across: float


def value_texts(layout: Layout) -> list[str]:
    """Every value as it is printed, column by column."""
    number = layout.number
    return [number(value) for column in layout.chart.present for value in column]


def label_size(layout: Layout) -> LabelSize:
    """Of the largest value label."""
    wide = widest(value_texts(layout), layout.style, layout.style.bold_labels) + 2 * PADDING
    tall = layout.style.size * LABEL_HEIGHT
    return LabelSize(tall, wide) if layout.chart.horizontal else LabelSize(wide, tall)


def labels_side_by_side(layout: Layout) -> Layout | None:
    """The layout, if each row's band has room for a label from each series."""
    chart = layout.chart
    share = FILLED_BAND / len(chart.names) if chart.series else FILLED_BY_ONE
    return layout if label_size(layout).along < layout.band * share else None


def place_labels(
    layout: Layout,
    points: Sequence[tuple[float, float]],
    texts: Sequence[str],
    *,
    radii: Sequence[float] = (),
    obstacles: Sequence[shapely.Geometry] = (),
    sideways: bool,
) -> Offsets:
    """For each point, the first side where its label is clear of all else and nearest to it. Empty if one has none.

    Points are measured from the plot's lower left corner. With `sideways`, a label may stand beside its point.
    """
    radii = radii or [DOT_RADIUS for _ in points]
    centres = shapely.points(points)
    taken = list(obstacles)
    offsets = []
    half_height = layout.style.size * HALF_HEIGHT
    for index, (x, y) in enumerate(points):
        text = texts[index]
        half_width = widest([text], layout.style) / 2 + PADDING
        dx = math.ceil(half_width + radii[index] + FROM_OWN_POINT)
        dy = math.ceil(half_height + radii[index] + FROM_OWN_POINT)
        for right, up in _sides(dx, dy, sideways):
            centre_x = x + right
            centre_y = y + up
            bounds = (centre_x - half_width, centre_y - half_height, centre_x + half_width, centre_y + half_height)
            if not _is_inside(bounds, layout):
                continue
            box = shapely.box(*bounds)
            gaps = shapely.distance(box, centres) - radii
            if _is_clear(box, gaps, index, taken):
                taken.append(box)
                offsets.append((right, up))
                break
        else:
            return ()
    return tuple(offsets)


def _sides(dx: int, dy: int, sideways: bool) -> list[tuple[int, int]]:
    """The offsets to try, best first."""
    sides = [(0, dy), (0, -dy)]
    if sideways:
        return [*sides, (dx, 0), (-dx, 0)]
    far = dy + FARTHER
    sides += [(0, far), (0, -far)]
    aside = dx - ASIDE
    sides += [(-aside, dy), (aside, dy)]
    sides += [(aside, -dy), (-aside, -dy)]
    return sides


def _is_inside(bounds: tuple[float, float, float, float], layout: Layout) -> bool:
    left, bottom, right, top = bounds
    width, height = layout.plot
    gaps = (left, bottom, width - right, height - top)
    return min(gaps) > PADDING


def _is_clear(box: shapely.Geometry, gaps: np.ndarray, own: int, taken: list[shapely.Geometry]) -> bool:
    """`gaps` are the distances from the label to every point."""
    rivals = gaps < gaps[own] + NEARER_THAN_OTHERS
    if rivals.sum() != 1:
        return False
    return not (taken and shapely.dwithin(box, taken, FROM_OBSTACLE).any())
