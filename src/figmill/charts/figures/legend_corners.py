"""A legend in whichever corner of the plot the data leave empty."""

from collections.abc import Sequence
from dataclasses import replace

import shapely

from figmill.charts.figures.layout import Layout
from figmill.charts.figures.style import widest

CORNERS = ("upper right", "lower right", "upper left", "lower left")  # best first
KEY_SYMBOL, KEY_LINE, KEY_FRAME = 3.8, 1.55, 0.5  # in ems
AROUND_LEGEND = 11  # points, to the plot's edge and to the data together


def with_legend_in_corner(layout: Layout, obstacles: Sequence[shapely.Geometry]) -> Layout | None:
    """The layout with its keys in one column, clear of the obstacles. None if no corner is."""
    for corner in CORNERS:
        placed = replace(layout, key_corner=corner, key_columns=1)
        if not shapely.intersects(legend_box(placed), obstacles).any():
            return placed
    return None


def legend_box(layout: Layout) -> shapely.Geometry:
    """What a legend in a corner takes, in points from the plot's lower left corner."""
    size = layout.style.size
    wide = widest(layout.keys, layout.style) + KEY_SYMBOL * size + AROUND_LEGEND
    tall = (len(layout.keys) * KEY_LINE + KEY_FRAME) * size + AROUND_LEGEND
    width, height = layout.plot
    left = 0 if "left" in layout.key_corner else width - wide
    bottom = 0 if "lower" in layout.key_corner else height - tall
    return shapely.box(left, bottom, left + wide, bottom + tall)
