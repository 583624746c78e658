"""Fitting a drawing on its page: how large the picture is, and where the drawing lies on it."""

import math
from typing import NamedTuple

from figmill.core.errors import Rejected, UsageError
from figmill.drawing.legibility import Bounds
from figmill.drawing.scan import Scan

SMALL_GRAPH, SMALL_PIXELS = 20, 2_200_000  # up to this many nodes, a picture keeps to this many pixels if it can
MOST_PIXELS = 80_000_000  # Pillow warns of larger pictures
MAX_ASPECT = 4.0
MAX_PADDED = 10.0  # a drawing up to this long gets wide margins; a longer one would be lost on its page
COMFORTABLE_TEXT = 15
TIGHTEST_EMS = 22  # square ems a node, over the root of their number; the tightest of 16 styles takes about 33
SCAN_BOOST = {"easy": 1.1, "medium": 1.2, "hard": 1.35}  # blur takes the detail out of small text


def check_room(max_pixels: int, nodes: int, min_text: int) -> None:
    """Refuses at once what no layout could do. A node's share of the page grows with the graph, as arrows lengthen."""
    ems_a_node = TIGHTEST_EMS * math.sqrt(min(nodes, SMALL_GRAPH))
    least = round(ems_a_node * nodes * min_text**2)
    if max_pixels < least:
        raise UsageError(
            f"--max-pixels {max_pixels:,} cannot hold {nodes} nodes with legible text, which takes more than "
            f"{least:,}; raise it, or lower --nodes"
        )


class Page(NamedTuple):
    size: tuple[int, int]
    scale: float
    shift: complex


def fit(
    box: Bounds, *, text: float, text_px: float, margin: float, nodes: int, scan: Scan, max_pixels: int | None,
    growth: float,
) -> Page:  # fmt: skip
    """`text` is the drawing's smallest font size, which is scaled to `text_px` or, to fit, down to what is legible."""
    width, height = box[2] - box[0] + 2 * margin * text, box[3] - box[1] + 2 * margin * text
    if max(width / height, height / width) > MAX_PADDED * max(1, nodes / SMALL_GRAPH):
        raise Rejected("too long", f"{width:.0f} by {height:.0f}")
    aspect = MAX_ASPECT - (0.02 if scan.level == "none" else 0.3)  # perspective can stretch a page
    width, height = max(width, height / aspect), max(height, width / aspect)
    warped = math.prod(scan.warp(1000, 1000 * height / width)[1]) / (1000 * 1000 * height / width)

    def within(pixels: float) -> float:
        """The largest scale whose picture has at most so many pixels, once each side is rounded up."""
        return math.sqrt(pixels / (width * height * warped)) - 3 / min(width, height)

    limit = min(max_pixels or MOST_PIXELS, round(growth * SMALL_PIXELS) if nodes <= SMALL_GRAPH else MOST_PIXELS)
    boost = SCAN_BOOST.get(scan.level, 1) / text
    wanted = min(text_px * boost, max(within(SMALL_PIXELS * nodes / SMALL_GRAPH), COMFORTABLE_TEXT * boost))
    scale = min(max(wanted, scan.min_text / text), within(limit))
    if scale * text < scan.min_text - 1e-6:
        raise Rejected("too large", f"legible text needs more than {limit:,} pixels")
    size = math.ceil(width * scale), math.ceil(height * scale)
    return Page(size, scale, (complex(*size) - complex(box[0] + box[2], box[1] + box[3]) * scale) / 2)
