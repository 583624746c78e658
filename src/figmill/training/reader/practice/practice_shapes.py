"""The outline of each shape, about the point 0, and how much room it needs round its text."""

import numpy as np

from figmill.vision.pixels import Points

# How many times as wide and as high as its text a shape is, at the least.
ROOM = {
    "rectangle": (1, 1),
    "rounded": (1, 1),
    "stadium": (1.1, 1),
    "ellipse": (1.25, 1.25),
    "circle": (1.1, 1.1),
    "diamond": (1.5, 1.7),
    "hexagon": (1.25, 1),
    "parallelogram": (1.25, 1),
    "trapezoid": (1.25, 1),
    "cylinder": (1, 1.7),
    "subroutine": (1.2, 1),
    "note": (1, 1.25),
}


def outline(shape: str, size: complex, bend: float) -> Points:
    """A closed line. `size` is width + height * 1j, and `bend`, from 0 to 1, is how round or slanted it is."""
    x, y = size.real / 2, size.imag / 2
    down = y * 1j
    lean = min(x / 3, y * (0.4 + 0.6 * bend))
    match shape:
        case "rounded":
            points = _rounded(x, y, min(x, y) * (0.15 + 0.4 * bend))
        case "stadium":
            points = _rounded(x, y, min(x, y))
        case "ellipse" | "circle":
            points = _arc(x, y, 0, 2, 48)[:-1]
        case "diamond":
            points = np.array([-down, x, down, -x])
        case "hexagon":
            points = np.array([lean - x - down, x - lean - down, x, x - lean + down, lean - x + down, -x])
        case "parallelogram":
            points = np.array([2 * lean - x - down, x - down, x - 2 * lean + down, -x + down])
        case "trapezoid":
            points = np.array([-x - down, x - down, x - lean + down, lean - x + down])
        case "cylinder":
            lid = _arc(x, y / 4, 1, 2, 16) - 0.75 * down
            points = np.concatenate([lid, -lid])
        case "note":  # a sheet with a wavy foot
            across = np.linspace(1, -1, 20)
            foot = x * across + down * (0.85 - 0.15 * np.sin(np.pi * across))
            points = np.concatenate([[-x - down, x - down], foot])
        case _:
            points = np.array([-x - down, x - down, x + down, -x + down])
    return np.append(points, points[0]).astype(complex)


def inner_lines(shape: str, size: complex) -> list[Points]:
    x, y = size.real / 2, size.imag / 2
    if shape == "cylinder":
        return [_arc(x, y / 4, 0, 1, 16) - 0.75j * y]
    if shape == "subroutine":
        bar = np.array([-y * 1j, y * 1j]) + x - min(x / 6, y / 2)
        return [bar, -bar]
    return []


def _arc(x: float, y: float, start: float, end: float, count: int) -> Points:
    """Part of an ellipse, clockwise. Angles are in half turns from the right."""
    angles = np.pi * np.linspace(start, end, count)
    return np.asarray(x * np.cos(angles) + 1j * y * np.sin(angles))


def _rounded(x: float, y: float, radius: float) -> Points:
    x, y = x - radius, y - radius
    centres = (complex(x, y), complex(-x, y), complex(-x, -y), complex(x, -y))
    corners = [centre + _arc(radius, radius, turn / 2, (turn + 1) / 2, 7) for turn, centre in enumerate(centres)]
    return np.concatenate(corners)
