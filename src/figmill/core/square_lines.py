"""Lines of straight stretches, as lists of points x + yj."""

from collections.abc import Sequence
from itertools import pairwise

SAME_POINT = 0.5  # units within which two points are one
STRAIGHT = 1e-6  # radians by which a line may turn and have no corner


def zigzag(first: complex, last: complex, turn: complex, across: bool) -> list[complex]:
    """Three stretches, of which the middle one passes through `turn`. The other two run across, or else down."""
    if across:
        return [first, complex(turn.real, first.imag), complex(turn.real, last.imag), last]
    return [first, complex(first.real, turn.imag), complex(last.real, turn.imag), last]


def reversals(points: Sequence[complex]) -> int:
    """How often a line turns right back on itself."""
    steps = [after - before for before, after in pairwise(points)]
    return sum(_is_straight(one, -other) for one, other in pairwise(steps))


def corners_of(points: Sequence[complex]) -> list[complex]:
    """The points without those that repeat, or lie on the way between their neighbours. At least two are left."""
    kept = [points[0]]
    for point in points[1:]:
        step = point - kept[-1]
        if abs(step) < SAME_POINT:
            continue
        if len(kept) > 1 and _is_straight(kept[-1] - kept[-2], step):
            kept.pop()
        kept.append(point)
    return kept if len(kept) > 1 else [points[0], points[-1]]


def _is_straight(step: complex, next_step: complex) -> bool:
    turn = next_step * step.conjugate()
    return abs(turn.imag) < STRAIGHT * turn.real
