"""Fitting a drawing on its page: how large the picture is, and where the drawing lies on it."""

import math
from typing import NamedTuple

from figmill.core.errors import Rejected, UsageError
from figmill.drawing.legibility import Bounds
from figmill.drawing.scan import Scan

SMALL_GRAPH = 20  # nodes
SMALL_PIXELS = 2_200_000  # that a small graph's picture keeps to, if it can
MOST_PIXELS = 80_000_000  # Pillow warns of larger pictures
MAX_ASPECT = 4.0
ROUNDING_ASPECT = 0.02  # what whole pixels can add to a picture's aspect
PERSPECTIVE_ASPECT = 0.3  # and what a scan can
MAX_PADDED = 10.0  # a drawing up to this long gets wide margins; a longer one would be lost on its page
COMFORTABLE_TEXT = 15  # px
ROUNDING_PX = 3  # that rounding up can add to a side
TIGHTEST_EMS = 22  # square ems a node, over the root of their number; the tightest of 16 styles takes about 33
SCAN_BOOST = {"easy": 1.1, "medium": 1.2, "hard": 1.35, "photo": 1.2}  # blur takes the detail out of small text


def check_room(max_pixels: int, nodes: int, min_text: int) -> None:
    """Refuses at once what no layout could do. A node's share of the page grows with the graph, as arrows lengthen."""
    ems_a_node = TIGHTEST_EMS * math.sqrt(min(nodes, SMALL_GRAPH))
    least = round(ems_a_node * nodes * min_text**2)
    if max_pixels < least:
        raise UsageError(
            f"--max-pixels {max_pixels:,} cannot hold {nodes} nodes with legible text, which takes more than "
            f"{least:,}; raise it, or lower --nodes"
        )


class FittedPage(NamedTuple):
    size: tuple[int, int]
    scale: float
    shift: complex


def fit(
    box: Bounds,
    *,
    text: float,
    text_px: float,
    margin: float,
    nodes: int,
    scan: Scan,
    max_pixels: int | None,
    growth: float,
) -> FittedPage:
    """`text` is the drawing's smallest font size, which is scaled to `text_px` or, to fit, down to what is legible."""
    left, top, right, bottom = box
    margins = 2 * margin * text
    width, height = _padded(right - left + margins, bottom - top + margins, nodes, scan)
    area = width * height * _scan_growth(scan, width, height)

    def within(pixels: float) -> float:
        """The largest scale whose picture has at most so many pixels, once each side is rounded up."""
        return math.sqrt(pixels / area) - ROUNDING_PX / scan.shrink / min(width, height)

    usual_limit = round(growth * SMALL_PIXELS) if nodes <= SMALL_GRAPH else MOST_PIXELS
    limit = min(max_pixels or MOST_PIXELS, usual_limit)
    boost = SCAN_BOOST.get(scan.level, 1) / text
    fair_share = within(SMALL_PIXELS * nodes / SMALL_GRAPH)
    scale = min(text_px * boost, max(fair_share, COMFORTABLE_TEXT * boost))
    scale = max(scale, scan.min_text / text)
    scale = min(scale, within(limit))
    if scale * text < scan.min_text - 1e-6:
        raise Rejected("too large", f"legible text needs more than {limit:,} pixels")
    size = math.ceil(width * scale), math.ceil(height * scale)
    twice_the_middle = complex(left + right, top + bottom) * scale
    shift = (complex(*size) - twice_the_middle) / 2
    return FittedPage(size, scale, shift)


def _padded(width: float, height: float, nodes: int, scan: Scan) -> tuple[float, float]:
    """The size with its short side widened to keep within `MAX_ASPECT`."""
    longest = MAX_PADDED * max(1, nodes / SMALL_GRAPH)
    if max(width / height, height / width) > longest:
        raise Rejected("too long", f"{width:.0f} by {height:.0f}")
    aspect = MAX_ASPECT - (ROUNDING_ASPECT if scan.level == "none" else PERSPECTIVE_ASPECT)
    return max(width, height / aspect), max(height, width / aspect)


def _scan_growth(scan: Scan, width: float, height: float) -> float:
    """How many times as many pixels a page of these proportions has after the scan."""
    side = 1000  # px; enough that rounding does not count
    size = scan.stored_size(side, side * height / width)
    return math.prod(size) / (side * side * height / width)
