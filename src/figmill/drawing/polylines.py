"""SVG shapes as polylines. A point is a complex number: x + y * 1j."""

import cmath
import math
import re
from collections.abc import Mapping
from functools import cache

from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

Pair = tuple[float, float]
QUARTER_STEPS = 8  # pieces of a quarter of a circle
SQUARE_RADIUS = 3  # units; a corner that is rounded by no more than this counts as square
STRAIGHT_BEND = 0.3  # units; a curve that strays less than this from its chord is one piece
PIECES_PER_ROOT_BEND = 1.8  # keeps a polyline within about half a unit of its curve
MOST_CURVE_PIECES = 24
ARC_STEP_RADIANS = 0.4

_CIRCLE_STEPS = 4 * QUARTER_STEPS
_CIRCLE = [cmath.rect(1, math.tau * step / _CIRCLE_STEPS) for step in range(_CIRCLE_STEPS + 1)]
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_PLAIN_PATH = re.compile(r"M[-\d., ]+(?:[LC][-\d., ]+)+Z?")  # one run of lines and curves, as the engines write most
_COMMAND = re.compile(r"([MLC])([^MLCZ]+)")
_NOT_PATH_DATA = re.compile(r"[^MLHVCSQTAZEmlhvcsqtaze0-9.,+\-\s]")


def numbers(text: str) -> list[float]:
    """An SVG list of numbers, in which a sign or a second point can stand for a separator."""
    try:
        return list(map(float, text.replace(",", " ").split()))
    except ValueError:
        if _NUMBER.sub("", text).replace(",", " ").strip():
            raise ValueError(f"{text!r} is not an SVG list of numbers") from None
        return list(map(float, _NUMBER.findall(text)))


def length(text: str) -> float:
    try:
        return float(text.removesuffix("px"))
    except ValueError:
        raise ValueError(f"figmill reads an SVG length only as one number of pixels, not as {text!r}") from None


def outlines(tag: str, attributes: Mapping[str, str]) -> list[list[complex]]:
    """The polylines of an element; a closed one ends where it began. An element that is no shape has none."""

    def value(name: str) -> float:
        return length(attributes.get(name, "0"))

    def point(x: str, y: str) -> complex:
        return complex(value(x), value(y))

    match tag:
        case "path":
            return _path(attributes["d"])
        case "polyline":
            return [_points(attributes["points"])]
        case "polygon":
            return [_closed(_points(attributes["points"]))]
        case "line":
            return [[point("x1", "y1"), point("x2", "y2")]]
        case "circle":
            return [_ellipse(point("cx", "cy"), value("r"), value("r"))]
        case "ellipse":
            return [_ellipse(point("cx", "cy"), value("rx"), value("ry"))]
        case "rect" | "image":
            radii = _corner_radii(attributes)
            return [_rectangle(point("x", "y"), value("width"), value("height"), radii)]
    return []


def _points(text: str) -> list[complex]:
    values = numbers(text)
    return list(map(complex, values[::2], values[1::2]))


def _closed(points: list[complex]) -> list[complex]:
    return points if points[0] == points[-1] else [*points, points[0]]


def _ellipse(centre: complex, across: float, down: float) -> list[complex]:
    ring = [centre + complex(across * point.real, down * point.imag) for point in _CIRCLE[:-1]]
    return [*ring, ring[0]]


def _corner_radii(attributes: Mapping[str, str]) -> Pair:
    """A radius that is left out takes the value of the other."""
    across = attributes.get("rx") or attributes.get("ry", "0")
    down = attributes.get("ry") or across
    radii = length(across), length(down)
    return radii if min(radii) > SQUARE_RADIUS else (0, 0)


def _rectangle(corner: complex, width: float, height: float, radii: Pair) -> list[complex]:
    """SVG limits each radius on its own, so a low box with a large radius has elliptical corners."""
    across = min(radii[0], width / 2)
    down = min(radii[1], height / 2)
    right, bottom = width - across, height - down
    centres = [(right, bottom), (across, bottom), (across, down), (right, down)]
    ring = []
    for quarter, (x, y) in enumerate(centres):
        centre = corner + complex(x, y)
        first = QUARTER_STEPS * quarter
        bend = _CIRCLE[first : first + QUARTER_STEPS + 1 : 2] if radii[0] else [0j]
        ring += [centre + complex(across * point.real, down * point.imag) for point in bend]
    return [*ring, ring[0]]


def _path(data: str) -> list[list[complex]]:
    if _PLAIN_PATH.fullmatch(data):  # fontTools takes half as long again
        return [_plain_path(data)]
    if stray := _NOT_PATH_DATA.search(data):  # fontTools would skip it
        raise ValueError(f"{stray[0]!r} has no meaning in the SVG path {data[:80]!r}")
    pen = _PolylinePen()
    parse_path(data, pen)
    return [line for line in pen.lines if len(line) > 1]


def _plain_path(data: str) -> list[complex]:
    line: list[complex] = []
    for command, arguments in _COMMAND.findall(data):
        values = numbers(arguments)
        if not values or len(values) % (6 if command == "C" else 2):
            raise ValueError(f"{command} cannot take {len(values)} numbers in the SVG path {data[:80]!r}")
        points = list(map(complex, values[::2], values[1::2]))
        if command != "C":
            line += points
            continue
        for first in range(0, len(points), 3):
            line += _curve(line[-1], *points[first : first + 3])
    return _closed(line) if data.endswith("Z") else line


class _PolylinePen:
    """A fontTools pen that keeps each subpath as a polyline."""

    def __init__(self) -> None:
        self.lines: list[list[complex]] = []
        self.line: list[complex] = []

    def moveTo(self, start: Pair) -> None:
        self.line = [complex(*start)]
        self.lines.append(self.line)

    def lineTo(self, end: Pair) -> None:
        self.line.append(complex(*end))

    def curveTo(self, first: Pair, second: Pair, end: Pair) -> None:
        self.line += _curve(self.line[-1], complex(*first), complex(*second), complex(*end))

    def qCurveTo(self, control: Pair, to: Pair) -> None:
        start, end = self.line[-1], complex(*to)
        pull = 2 * complex(*control)
        first = (start + pull) / 3
        second = (end + pull) / 3
        self.line += _curve(start, first, second, end)

    def arcTo(self, across: float, down: float, degrees: float, large: bool, clockwise: bool, to: Pair) -> None:
        tilt = cmath.rect(1, math.radians(degrees))
        start, end = self.line[-1], complex(*to)
        between = _arc(start / tilt, end / tilt, (across, down), large, clockwise)
        self.line += [point * tilt for point in between]
        self.line.append(end)

    def closePath(self) -> None:
        """The parser has already drawn the line back to the start."""

    def endPath(self) -> None:
        """An open subpath needs no more."""


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    """The points of a cubic Bézier curve after its first."""
    if chord := d - a:
        first = ((b - a) / chord).imag
        second = ((c - a) / chord).imag
        bend = max(abs(first), abs(second)) * abs(chord)
    else:
        bend = abs(b - a)
    if bend < STRAIGHT_BEND:
        return [d]
    pieces = 1 + int(PIECES_PER_ROOT_BEND * math.sqrt(bend))
    weights = _cubic_weights(min(MOST_CURVE_PIECES, pieces))
    return [a * p + b * q + c * r + d * s for p, q, r, s in weights]


@cache
def _cubic_weights(pieces: int) -> list[tuple[float, float, float, float]]:
    """The weights of the four control points at the end of each piece."""
    weights = []
    for piece in range(1, pieces + 1):
        t = piece / pieces
        rest = 1 - t
        weights.append((rest**3, 3 * t * rest**2, 3 * t * t * rest, t**3))
    return weights


def _arc(start: complex, end: complex, radii: Pair, large: bool, clockwise: bool) -> list[complex]:
    """The points between the ends of an upright ellipse's arc. They are found on a unit circle, and stretched."""
    across, down = radii
    if not (across and down) or start == end:
        return []
    a = complex(start.real / across, start.imag / down)
    b = complex(end.real / across, end.imag / down)
    half = (b - a) / 2
    rise = math.sqrt(max(0, 1 / abs(half) ** 2 - 1))
    side = 1 if large != clockwise else -1
    centre = a + half + 1j * half * rise * side
    spoke = a - centre
    sweep = cmath.phase((b - centre) / spoke) % math.tau
    if not clockwise:
        sweep -= math.tau
    count = math.ceil(abs(sweep) / ARC_STEP_RADIANS)
    turns = [cmath.rect(1, sweep * step / count) for step in range(1, count)]
    on_circle = [centre + spoke * turn for turn in turns]
    return [complex(point.real * across, point.imag * down) for point in on_circle]
