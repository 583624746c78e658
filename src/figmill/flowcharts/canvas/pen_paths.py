"""The geometry of a connector as it is inked: rounded corners, hops over other lines, and arrowheads."""

import cmath
import itertools
import math
from collections.abc import Collection

from figmill.flowcharts.canvas.finish import Head
from figmill.flowcharts.canvas.node_forms import closed

NOTCH = 0.72  # of a slim head's length, from its tip to the notch
SAME_LINE = 1e-6
_BEND = [step / 8 for step in range(9)]
_ARCH = [cmath.rect(1, math.pi * step / 8) for step in range(9)]


def with_round_corners(points: list[complex], radius: float, sharp: Collection[complex]) -> list[complex]:
    """Corners in `sharp` stay, since other lines meet there."""
    path = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        if corner in sharp:
            path.append(corner)
            continue
        enter = corner + (before - corner) * min(0.5, radius / abs(before - corner))
        leave = corner + (after - corner) * min(0.5, radius / abs(after - corner))
        path += bend(enter, corner, leave)
    return [*path, points[-1]]


def bend(start: complex, corner: complex, end: complex) -> list[complex]:
    """The quadratic Bézier curve that cuts a corner."""
    path = []
    for share in _BEND:
        early = start + share * (corner - start)
        late = corner + share * (end - corner)
        path.append(early + share * (late - early))
    return path


def with_hops(points: list[complex], crossings: list[complex], radius: float) -> list[complex]:
    """A line that runs across arches over each crossing."""
    path = [points[0]]
    for start, end in itertools.pairwise(points):
        left, right = sorted((start.real, end.real))
        level = [spot for spot in crossings if abs(spot.imag - start.imag) + abs(spot.imag - end.imag) < SAME_LINE]
        hopped = [spot for spot in level if left + radius < spot.real < right - radius]
        sign = 1 if start.real < end.real else -1
        for spot in sorted(hopped, key=lambda spot: sign * spot.real):
            path += [spot - radius * complex(sign * point.real, point.imag) for point in _ARCH]
        path.append(end)
    return path


def with_head(points: list[complex], head: Head, em: float) -> tuple[list[complex], list[complex]]:
    """The line, cut back to where its head begins, and the outline of that head."""
    tip = points[-1]
    length = head.length * em
    shaft = points[:-1]
    while len(shaft) > 1 and abs(shaft[-1] - tip) <= length:
        shaft.pop()
    back = (shaft[-1] - tip) / abs(shaft[-1] - tip)
    left = tip + back * complex(length, head.half_width * em)
    right = tip + back * complex(length, -head.half_width * em)
    if head.kind == "open":
        return [*shaft, tip], [left, tip, right]
    if head.kind == "slim":
        notch = tip + back * NOTCH * length
        return [*shaft, notch], closed([left, tip, right, notch])
    return [*shaft, tip + back * length], closed([left, tip, right])
