"""Where a file puts the parts of its graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Rectangle = tuple[float, float, float, float]  # left, top, right and bottom
Polyline = tuple[complex, ...]  # each point is x + yj, and y grows downwards


@dataclass(frozen=True)
class Placement:
    """Positions in the file's own units. They are no part of the truth."""

    boxes: Mapping[str, Rectangle]  # by the id of each node, junction and group
    routes: Mapping[str, Polyline] = field(default_factory=dict)  # by `Edge.ref`: from source to target, where known
    waypoints: Mapping[str, Polyline] = field(default_factory=dict)  # by `Edge.ref`: inner points, as draw.io has them
