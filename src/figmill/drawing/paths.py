"""SVG shapes as polylines. A point is a complex number: x + y * 1j."""

import cmath
import math
import re
from collections.abc import Mapping

_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4, "A": 7, "Z": 1}
_CIRCLE = [cmath.rect(1, math.tau * step / 32) for step in range(33)]
_CUBIC = {
    count: [
        ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        for t in (k / count for k in range(1, count + 1))
    ]
    for count in range(1, 25)
}


def numbers(text: str) -> list[float]:
    """The engines always write a comma or a space between numbers."""
    return list(map(float, text.replace(",", " ").split()))


def outlines(tag: str, attributes: Mapping[str, str]) -> list[list[complex]]:
    """The polylines of an element; a closed one ends where it began. An element that is no shape has none."""

    def value(name: str) -> float:
        return float(attributes.get(name, "0").removesuffix("px"))

    match tag:
        case "path":
            return _path(attributes["d"])
        case "polygon" | "polyline":
            points = _points(numbers(attributes["points"]))
            return [points + points[:1] if tag == "polygon" and points[0] != points[-1] else points]
        case "line":
            return [[complex(value("x1"), value("y1")), complex(value("x2"), value("y2"))]]
        case "circle" | "ellipse":
            x, y, across, down = value("cx"), value("cy"), value("rx") or value("r"), value("ry") or value("r")
            ring = [complex(x + across * p.real, y + down * p.imag) for p in _CIRCLE[:-1]]
            return [ring + ring[:1]]
        case "rect" | "image":
            return [_rectangle(complex(value("x"), value("y")), value("width"), value("height"), value("rx"))]
    return []


def _points(values: list[float]) -> list[complex]:
    return list(map(complex, values[::2], values[1::2]))


def _rectangle(corner: complex, width: float, height: float, radius: float) -> list[complex]:
    """SVG limits the radius across and down apart, so a low box with a large radius has elliptical corners."""
    radius = radius if radius > 3 else 0
    across, down = min(radius, width / 2), min(radius, height / 2)
    x1, y1, x2, y2 = across, down, width - across, height - down
    centres = [complex(x2, y2), complex(x1, y2), complex(x1, y1), complex(x2, y1)]
    ring = []
    for turn, centre in enumerate(centres):
        bend = _CIRCLE[8 * turn : 8 * turn + 9 : 2] if radius else [0j]
        ring += [corner + centre + complex(across * point.real, down * point.imag) for point in bend]
    return ring + ring[:1]


def _path(data: str) -> list[list[complex]]:
    lines: list[list[complex]] = []
    here = 0j
    for letter, text in _COMMAND.findall(data):
        command, values = letter.upper(), numbers(text)
        if command == "Z":
            here = lines[-1][0]
            lines[-1].append(here)
        for start in range(0, len(values), _ARITY[command]):
            step, base = values[start : start + _ARITY[command]], 0j if letter == command else here
            end = base + complex(step[-2], step[-1]) if len(step) > 1 else here
            if command == "C":
                lines[-1] += _curve(here, base + complex(*step[:2]), base + complex(*step[2:4]), end)
            elif command == "M" and not start:
                lines.append([end])
            elif command == "Q":
                pull = 2 * (base + complex(*step[:2]))
                lines[-1] += _curve(here, (here + pull) / 3, (end + pull) / 3, end)
            elif command == "A":
                lines[-1] += _arc(here, end, step[0], step[1], bool(step[3]), bool(step[4]))
            elif command == "H":
                lines[-1].append(complex(base.real + step[0], here.imag))
            elif command == "V":
                lines[-1].append(complex(here.real, base.imag + step[0]))
            else:
                lines[-1].append(end)
            here = lines[-1][-1]
    return [line for line in lines if len(line) > 1]


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    """A cubic Bézier curve in as many pieces as keep it within about half a unit."""
    chord = d - a
    bend = max(abs(((b - a) / chord).imag), abs(((c - a) / chord).imag)) * abs(chord) if chord else abs(b - a)
    if bend < 0.3:
        return [d]
    return [a * p + b * q + c * r + d * s for p, q, r, s in _CUBIC[min(24, 1 + int(1.8 * math.sqrt(bend)))]]


def _arc(start: complex, end: complex, across: float, down: float, large: bool, clockwise: bool) -> list[complex]:
    """An arc of an upright ellipse, found on the circle that the ellipse is a squeezed copy of."""
    if not (across and down) or start == end:
        return [end]
    a, b = (complex(p.real / across, p.imag / down) for p in (start, end))
    half = (b - a) / 2
    centre = a + half + 1j * half * math.sqrt(max(0, 1 / abs(half) ** 2 - 1)) * (1 if large != clockwise else -1)
    sweep = cmath.phase((b - centre) / (a - centre)) % math.tau - (0 if clockwise else math.tau)
    count = math.ceil(abs(sweep) / 0.4)
    turned = (centre + (a - centre) * cmath.rect(1, sweep * step / count) for step in range(1, count))
    return [*(complex(p.real * across, p.imag * down) for p in turned), end]
