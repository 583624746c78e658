"""The course of a draw.io line. A file stores only its ends and waypoints, and the editor works out the rest.

These rules give the editor's course for straight lines, and for square ones with waypoints or plain elbows. Where
the editor would go round a shape, this course may cut through it.
"""

from itertools import pairwise
from typing import NamedTuple

from figmill.core.placement import Polyline, Rectangle, gap_to, middle_of
from figmill.core.square_lines import corners_of, reversals, zigzag
from figmill.readers.sources.drawio_cells import DrawioCell

STUB = 20  # units that a square line runs straight out of a shape
SQUARE_STYLES = ("orthogonalEdgeStyle", "elbowEdgeStyle", "segmentEdgeStyle", "entityRelationEdgeStyle")
ALIGNED = 1  # units within which two points are level
_DIRECTIONS = {"south": 1j, "west": -1, "north": -1j}


class LineEnd(NamedTuple):
    box: Rectangle  # of what the line is attached to; for a loose end, only its point
    fixed: complex | None = None  # where on that box the line must end

    @classmethod
    def loose(cls, point: complex) -> "LineEnd":
        return cls((point.real, point.imag, point.real, point.imag))

    @classmethod
    def on(cls, shape: DrawioCell, line: DrawioCell, side: str) -> "LineEnd":
        """`side` is "exit" or "entry". The line gives a fixed point as shares of the shape, before that is turned."""
        if not line.style.get(f"{side}X") or not line.style.get(f"{side}Y"):
            return cls(shape.box)
        share = complex(line.style.number(f"{side}X"), line.style.number(f"{side}Y")) - (0.5 + 0.5j)
        if shape.style.is_set("flipH"):
            share = -share.conjugate()
        if shape.style.is_set("flipV"):
            share = share.conjugate()
        share *= _DIRECTIONS.get(shape.style.get("direction"), 1)
        share *= 1j ** (round(shape.style.number("rotation") / 90) % 4)
        left, top, right, bottom = shape.box
        offset = complex(share.real * (right - left), share.imag * (bottom - top))
        return cls(shape.box, middle_of(shape.box) + offset)

    @property
    def point(self) -> complex:
        return middle_of(self.box) if self.fixed is None else self.fixed

    @property
    def outward(self) -> complex:
        """The way out through the side that the fixed point is nearest to, or 0 where there is none."""
        if self.fixed is None:
            return 0
        left, top, right, bottom = self.box
        x, y = self.fixed.real, self.fixed.imag
        depths = {-1: x - left, 1: right - x, -1j: y - top, 1j: bottom - y}
        return min(depths, key=depths.__getitem__)

    def facing(self, other: complex) -> complex:
        """Its point, slid level with another point where the shape reaches that far."""
        if self.fixed is not None:
            return self.fixed
        left, top, right, bottom = self.box
        if left <= other.real <= right:
            return complex(other.real, self.point.imag)
        if top <= other.imag <= bottom:
            return complex(self.point.real, other.imag)
        return self.point


def course(line: DrawioCell, start: LineEnd, end: LineEnd) -> Polyline:
    """From the box of the line's source to that of its target."""
    kind = line.style.get("edgeStyle")
    if start == end and not line.waypoints:
        points = _loop(start.box)
    elif kind not in SQUARE_STYLES:
        points = [start.point, *line.waypoints, end.point]
    elif kind in ("elbowEdgeStyle", "entityRelationEdgeStyle"):
        points = _elbow(start, end, line.waypoints, across=line.style.get("elbow") != "vertical")
    elif line.waypoints:
        points = _through(start, end, line.waypoints)
    else:
        points = _square(start, end)
    points = _leaving(corners_of(points), start)
    points = _leaving(points[::-1], end)
    return tuple(reversed(points))


def _loop(box: Rectangle) -> list[complex]:
    _, top, right, bottom = box
    middle = middle_of(box)
    rise = 0.25j * (bottom - top)
    outside = complex(right + STUB, middle.imag)
    return [middle - rise, outside - rise, outside + rise, middle + rise]


def _between(start: LineEnd, end: LineEnd) -> complex:
    """The middle of the gap between two boxes along each axis, or of what they share along it."""
    left, top, right, bottom = zip(start.box, end.box, strict=True)
    return complex(max(left) + min(right), max(top) + min(bottom)) / 2


def _elbow(start: LineEnd, end: LineEnd, waypoints: Polyline, across: bool) -> list[complex]:
    turn = waypoints[0] if waypoints else _between(start, end)
    return zigzag(start.facing(turn), end.facing(turn), turn, across)


def _through(start: LineEnd, end: LineEnd, waypoints: Polyline) -> list[complex]:
    """Square stretches through the waypoints. Between two that are not level, the line turns first."""
    points = [start.facing(waypoints[0])]
    across = not start.outward.imag
    for point in [*waypoints, end.facing(waypoints[-1])]:
        last = points[-1]
        step = point - last
        if min(abs(step.real), abs(step.imag)) > ALIGNED:
            points.append(complex(point.real, last.imag) if across else complex(last.real, point.imag))
        else:
            across = abs(step.imag) > abs(step.real)
        points.append(point)
    return points


def _square(start: LineEnd, end: LineEnd) -> list[complex]:
    """Of the plain square courses, the one that keeps to fixed sides, misses both shapes, and turns least."""
    first = start.point + STUB * start.outward
    last = end.point + STUB * end.outward
    turns = [_between(start, end), last, first, (first + last) / 2]
    courses = []
    for turn in turns:
        for across in (True, False):
            courses.append([start.point, *zigzag(first, last, turn, across), end.point])

    def faults(points: list[complex]) -> tuple[int, int]:
        corners = corners_of(points)
        inner = corners[1:-1]
        hidden = sum(gap_to(side.box, corner) < 0 for corner in inner for side in (start, end))
        return hidden + reversals(corners), len(corners)

    return min(courses, key=faults)


def _leaving(points: list[complex], end: LineEnd) -> list[complex]:
    """The line from where it leaves the box that it starts in."""
    if end.fixed is not None:
        return points
    for place, (inside, outside) in enumerate(pairwise(points)):
        if gap_to(end.box, outside) > 0:
            return [_on_border(end.box, inside, outside), *points[place + 1 :]]
    return points


def _on_border(box: Rectangle, inside: complex, outside: complex) -> complex:
    left, top, right, bottom = box
    step = outside - inside
    shares = [1.0]
    if step.real:
        side = right if step.real > 0 else left
        shares.append((side - inside.real) / step.real)
    if step.imag:
        side = bottom if step.imag > 0 else top
        shares.append((side - inside.imag) / step.imag)
    return inside + min(shares) * step
