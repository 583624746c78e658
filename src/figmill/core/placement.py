"""Where a file puts the parts of its graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

DECIMALS = 2
Rectangle = tuple[float, float, float, float]  # left, top, right and bottom
Polyline = tuple[complex, ...]  # each point is x + yj, and y grows downwards


@dataclass(frozen=True)
class Placement:
    """Positions in the file's own units. They are no part of the truth."""

    boxes: Mapping[str, Rectangle]  # by the id of each node, junction and group
    routes: Mapping[str, Polyline] = field(default_factory=dict)  # by `Edge.ref`: from source to target, where known
    waypoints: Mapping[str, Polyline] = field(default_factory=dict)  # by `Edge.ref`: inner points, as draw.io has them

    def to_json(self) -> dict[str, Any]:
        """The boxes as lists of four numbers, and the routes as lists of pairs."""
        boxes = {id: [round(side, DECIMALS) for side in box] for id, box in self.boxes.items()}
        routes = {ref: list(map(_pair, points)) for ref, points in self.routes.items()}
        return {"boxes": boxes, "routes": routes}


def _pair(point: complex) -> list[float]:
    return [round(point.real, DECIMALS), round(point.imag, DECIMALS)]


def rectangle_at(corner: complex, size: complex) -> Rectangle:
    far = corner + size
    return corner.real, corner.imag, far.real, far.imag


def middle_of(box: Rectangle) -> complex:
    left, top, right, bottom = box
    return complex(left + right, top + bottom) / 2


def area_of(box: Rectangle) -> float:
    left, top, right, bottom = box
    return (right - left) * (bottom - top)


def gap_to(box: Rectangle, point: complex) -> float:
    """How far a point is outside the box, along the axis where that is most. Inside, it is negative."""
    left, top, right, bottom = box
    across = max(left - point.real, point.real - right)
    down = max(top - point.imag, point.imag - bottom)
    return max(across, down)


def frame_around(box: Rectangle, frames: Mapping[str, Rectangle]) -> str | None:
    """The smallest of the frames that are larger than the box and hold its middle."""
    middle = middle_of(box)
    area = area_of(box)
    larger = {id: area_of(frame) for id, frame in frames.items() if gap_to(frame, middle) <= 0}
    larger = {id: size for id, size in larger.items() if size > area}
    return min(larger, key=larger.__getitem__, default=None)
