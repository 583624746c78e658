"""The shapes of nodes: how large each must be round its text, and the lines that draw it. A size is w + hj."""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

from figmill.drawing.legibility import Bounds

Lines = list[list[complex]]  # the first is the closed body, and any others are drawn over it

# In ems.
ROUNDING = 0.6
SLANT = 0.9  # of a parallelogram's, trapezoid's or hexagon's sides
CAP = 0.45  # half the height of a cylinder's top
BAND = 0.6  # between a subroutine's side and its inner line
LEAST_ELONGATION = 1.5  # of a stadium or an ellipse, which would otherwise look like a circle
_QUARTER = [cmath.rect(1, math.pi / 2 * step / 8) for step in range(9)]
_CIRCLE = [cmath.rect(1, math.tau * step / 40) for step in range(40)]


class NodeForm(NamedTuple):
    size: Callable[[complex, complex, float], complex]  # from its text's size, the padding and the em
    lines: Callable[[complex, float], Lines]  # round the origin, from its size and the em
    is_boxy: bool = True  # it has flat sides that several arrows can meet, and may be stretched to match others


def closed(points: list[complex]) -> list[complex]:
    return [*points, points[0]]


def box_ring(box: Bounds) -> list[complex]:
    left, top, right, bottom = box
    return closed([complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)])


def stretched(points: list[complex], size: complex) -> list[complex]:
    """Points of the square from -1 - 1j to 1 + 1j, moved to a box of this size."""
    across, down = size.real / 2, size.imag / 2
    return [complex(point.real * across, point.imag * down) for point in points]


def oval(size: complex) -> list[complex]:
    return closed(stretched(_CIRCLE, size))


def rounded_box(size: complex, radius: float) -> list[complex]:
    inner = size - 2 * complex(radius, radius)
    centres = stretched([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j], inner)
    ring = []
    for turn, centre in zip((1, 1j, -1, -1j), centres, strict=True):
        ring += [centre + radius * turn * point for point in _QUARTER]
    return closed(ring)


def _four_sided(size: complex, insets: tuple[float, ...]) -> list[complex]:
    """`insets` moves each corner sideways, clockwise from the top left."""
    corners = stretched([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j], size)
    return closed([corner + inset for corner, inset in zip(corners, insets, strict=True)])


def _rectangle(size: complex, em: float) -> Lines:
    return [_four_sided(size, (0, 0, 0, 0))]


def _rounded(size: complex, em: float) -> Lines:
    return [rounded_box(size, ROUNDING * em)]


def _stadium(size: complex, em: float) -> Lines:
    return [rounded_box(size, size.imag / 2)]


def _ellipse(size: complex, em: float) -> Lines:
    return [oval(size)]


def diamond(size: complex, em: float) -> Lines:
    return [closed(stretched([-1j, 1, 1j, -1], size))]


def _parallelogram(size: complex, em: float) -> Lines:
    return [_four_sided(size, (SLANT * em, 0, -SLANT * em, 0))]


def _trapezoid(size: complex, em: float) -> Lines:
    return [_four_sided(size, (SLANT * em, -SLANT * em, 0, 0))]


def _hexagon(size: complex, em: float) -> Lines:
    tip = size.real / 2
    corner = size / 2 - SLANT * em
    return [closed([-corner, corner.conjugate(), tip, corner, -corner.conjugate(), -tip])]


def _subroutine(size: complex, em: float) -> Lines:
    corner = size / 2 - BAND * em
    right = [corner.conjugate(), corner]
    left = [-corner, -corner.conjugate()]
    return [*_rectangle(size, em), left, right]


def cylinder(size: complex, em: float) -> Lines:
    cap = oval(complex(size.real, 2 * CAP * em))
    half = len(cap) // 2
    near, far = cap[: half + 1], cap[half:]
    drop = 1j * (size.imag / 2 - CAP * em)
    body = [point + drop for point in near] + [point - drop for point in far]
    return [closed(body), [point - drop for point in near]]


def _padded(more: complex) -> Callable[[complex, complex, float], complex]:
    """`more` is in ems."""
    return lambda text, padding, em: text + 2 * padding + more * em


def _stadium_size(text: complex, padding: complex, em: float) -> complex:
    height = text.imag + 2 * padding.imag
    width = text.real + padding.real + 0.8 * height
    return complex(max(width, LEAST_ELONGATION * height), height)


def _ellipse_size(text: complex, padding: complex, em: float) -> complex:
    height = 1.55 * text.imag + padding.imag
    width = 1.3 * text.real + 2 * padding.real
    return complex(max(width, LEAST_ELONGATION * height), height)


def _circle_size(text: complex, padding: complex, em: float) -> complex:
    return (abs(text) + padding.real) * (1 + 1j)


def _diamond_size(text: complex, padding: complex, em: float) -> complex:
    width = 1.5 * text.real + 2 * padding.real + em
    height = text.imag / (1 - text.real / width) + padding.imag
    return complex(width, max(height, 0.45 * width))


NODE_FORMS = {
    "rectangle": NodeForm(_padded(0), _rectangle),
    "rounded": NodeForm(_padded(0), _rounded),
    "stadium": NodeForm(_stadium_size, _stadium, is_boxy=False),
    "ellipse": NodeForm(_ellipse_size, _ellipse, is_boxy=False),
    "circle": NodeForm(_circle_size, _ellipse, is_boxy=False),
    "diamond": NodeForm(_diamond_size, diamond, is_boxy=False),
    "hexagon": NodeForm(_padded(1.4 * SLANT), _hexagon),
    "parallelogram": NodeForm(_padded(1.4 * SLANT), _parallelogram),
    "trapezoid": NodeForm(_padded(1.4 * SLANT), _trapezoid),
    "subroutine": NodeForm(_padded(2 * BAND), _subroutine),
    "cylinder": NodeForm(_padded(5j * CAP), cylinder),
}
