"""Checks that lines and outlines stand out from the page, and that nodes have the colours that questions name."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from figmill.core.errors import Rejected
from figmill.drawing.colour import RGB, contrast, distance, rgb
from figmill.drawing.raster import Pixels
from figmill.drawing.svg import Shape
from figmill.flowcharts.proof.graph_matching import Matching
from figmill.readers.drawing import Drawn

MIN_LINE_CONTRAST = 2.0
MIN_OUTLINE_CONTRAST = 1.25  # of a node or a group that has text to show where it is
MIN_LINE_WIDTH_PX = 0.4
MAX_FILL_DISTANCE = 6  # in CIELAB
# Where a fill is sampled, as shares of the width and the height of a box just outside its label.
ALONG_A_SIDE = (0.2, 0.35, 0.5, 0.65, 0.8)
PROBES = np.array([spot for share in ALONG_A_SIDE for spot in ((share, 0), (share, 1), (0, share), (1, share))]).T
PROBE_GAP_PX = 1.0


def check_visible(matching: Matching, page: RGB) -> None:
    drawing = matching.drawing
    grounds = {page}
    for group in drawing.groups:
        grounds.update(shape.fill for shape in group.shapes if shape.closed and shape.fill)

    @cache
    def least_contrast(paint: RGB | None) -> float:
        if not paint:
            return 0
        return min(contrast(paint, ground) for ground in grounds)

    def shows(shape: Shape, least: float) -> bool:
        if shape.width >= MIN_LINE_WIDTH_PX and least_contrast(shape.stroke) >= least:
            return True
        return shape.closed and least_contrast(shape.fill) >= least

    for edge in drawing.edges:
        if not all(shows(shape, MIN_LINE_CONTRAST) for shape in edge.shapes):
            raise Rejected("faint line", f"the arrow {edge.name}")
    for item in drawing.nodes + drawing.groups:
        least = MIN_OUTLINE_CONTRAST if item.texts else MIN_LINE_CONTRAST
        if not any(shape.image or shows(shape, least) for shape in item.shapes):
            raise Rejected("faint line", f"the outline of {item.label or 'a junction'!r}")


def check_fills(fills: Mapping[str, str], items: Mapping[str, Drawn], pixels: Pixels) -> None:
    """Each of these nodes has its #rrggbb fill in the pixels just around its label."""
    if not fills:
        return
    labels = np.array([items[id].text_box() for id in fills])
    labels += np.array([-PROBE_GAP_PX, -PROBE_GAP_PX, PROBE_GAP_PX, PROBE_GAP_PX])
    lefts, tops, rights, bottoms = labels.T[..., None]
    across, down = PROBES
    height, width, _ = pixels.shape
    columns = lefts + (rights - lefts) * across
    rows = tops + (bottoms - tops) * down
    columns = columns.astype(int).clip(0, width - 1)
    rows = rows.astype(int).clip(0, height - 1)
    probed = pixels[rows, columns]  # by node, probe and channel
    seen = np.median(probed, axis=1).astype(int).tolist()
    for id, (red, green, blue) in zip(fills, seen, strict=True):
        if distance((red, green, blue), rgb(fills[id])) > MAX_FILL_DISTANCE:
            found = bytes([red, green, blue]).hex()
            raise Rejected("colours differ", f"{items[id].label!r} is #{found}, wanted {fills[id]}")
