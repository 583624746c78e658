"""What a drawn chart holds, whichever engine drew it. Places are pixels of the picture, y downwards."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from figmill.drawing.colour import RGB
from figmill.drawing.legibility import Bounds, Line


@dataclass(frozen=True, eq=False)
class Text:
    """One drawn string. `quads` holds the four corners of each line's ink, turned as the line is."""

    role: Literal["heading", "axis_title", "tick", "legend", "label"]
    lines: tuple[Line, ...]
    quads: np.ndarray = field(repr=False)
    slanted: bool = False
    bold: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def box(self) -> Bounds:
        lefts, tops, rights, bottoms = zip(*(line.box for line in self.lines), strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)


class Sector(NamedTuple):
    """Angles are in radians, clockwise from twelve o'clock."""

    x: float
    y: float
    inner: float
    outer: float
    start: float
    sweep: float

    def outline(self) -> np.ndarray:
        turns = np.linspace(self.start, self.start + self.sweep, 2 + int(self.sweep * 12))
        rays = np.column_stack([np.sin(turns), -np.cos(turns)])
        return np.asarray(np.vstack([rays * self.outer, rays[::-1] * self.inner]) + self[:2])


@dataclass(frozen=True, eq=False)
class Mark:
    """`points` is an outline, a line's vertices, or a point's centre. `data` is the same in the axes' own units."""

    kind: Literal["rect", "wedge", "area", "line", "point"]
    points: np.ndarray = field(repr=False)
    colour: RGB
    alpha: float = 1.0
    radius: float = 0.0  # of a point, or half a line's width
    sector: Sector | None = None
    data: np.ndarray | None = field(default=None, repr=False)

    @property
    def box(self) -> Bounds:
        xs, ys = self.points.T.tolist()
        return min(xs) - self.radius, min(ys) - self.radius, max(xs) + self.radius, max(ys) + self.radius


class Tick(NamedTuple):
    at: float
    text: str


class Axis(NamedTuple):
    direction: Literal["x", "y", "radius"]
    ticks: tuple[Tick, ...]  # those whose label is drawn
    title: str
    panel: Bounds  # of the plot that it serves


class Legend(NamedTuple):
    box: Bounds
    entries: tuple[tuple[str, RGB], ...]


@dataclass(frozen=True)
class Scene:
    size: tuple[int, int]
    texts: tuple[Text, ...]
    marks: tuple[Mark, ...]
    axes: tuple[Axis, ...]
    legends: tuple[Legend, ...]
    grid: bool = False  # whether any grid line is drawn
    ground: RGB = (255, 255, 255)


def set_line(
    text: str, ink: Bounds, x: float, y: float, degrees: float, size: float, colour: RGB
) -> tuple[Line, list[tuple[float, float]]]:
    """A line whose ink box, counted from (x, y), is turned clockwise about that place; and its four corners."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    left, top, right, bottom = ink
    corners = [
        (x + a * cos - b * sin, y + a * sin + b * cos)
        for a, b in ((left, top), (right, top), (right, bottom), (left, bottom))
    ]
    xs, ys = zip(*corners, strict=True)
    return Line(text, (min(xs), min(ys), max(xs), max(ys)), size, colour), corners


def corners(left: float, top: float, right: float, bottom: float) -> np.ndarray:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]])


def stepped(points: np.ndarray, share: float) -> np.ndarray:
    """A line's vertices with the corners of its steps, each this share of the way to the next vertex."""
    turns = points[:-1, 0] + share * np.diff(points[:, 0])
    steps = np.column_stack([points[:-1], turns, points[:-1, 1], turns, points[1:, 1]])
    return np.vstack([steps.reshape(-1, 2), points[-1:]])
