"""SVG's `transform` attribute, as fontTools matrices."""

import math
import re

from fontTools.misc.transform import Identity, Transform  # type: ignore[import-untyped]

from figmill.drawing.polylines import numbers

__all__ = ["Identity", "Transform", "is_even", "transformed", "with_transform"]
_STEP = re.compile(r"(\w+)\s*\(([^)]*)\)")


def with_transform(matrix: Transform, attribute: str) -> Transform:
    """The matrix of an element with this attribute, whose parent has `matrix`."""
    if _STEP.sub("", attribute).strip(" ,\t\r\n") not in ("", "none"):
        raise ValueError(f"{attribute!r} is not an SVG transform")
    for name, arguments in _STEP.findall(attribute):
        matrix = _after_step(matrix, name, numbers(arguments))
    return matrix


def _after_step(matrix: Transform, name: str, values: list[float]) -> Transform:
    match name, values:
        case "translate", [_] | [_, _]:
            return matrix.translate(*values)
        case "scale", [_] | [_, _]:
            return matrix.scale(*values)
        case "rotate", [degrees]:
            return matrix.rotate(math.radians(degrees))
        case "rotate", [degrees, x, y]:
            turned = matrix.translate(x, y).rotate(math.radians(degrees))
            return turned.translate(-x, -y)
        case "skewX", [degrees]:
            return matrix.skew(x=math.radians(degrees))
        case "skewY", [degrees]:
            return matrix.skew(y=math.radians(degrees))
        case "matrix", [_, _, _, _, _, _]:
            return matrix.transform(values)
    raise ValueError(f"{name} with {len(values)} numbers is not an SVG transform")


def is_even(matrix: Transform) -> bool:
    """Whether it only moves, turns and scales alike in all directions."""
    return math.isclose(matrix.xx, matrix.yy) and math.isclose(matrix.xy, -matrix.yx)


def transformed(points: list[complex], matrix: Transform) -> list[complex]:
    if matrix is Identity:
        return points
    xx, xy, yx, yy, dx, dy = matrix
    across = complex(xx, xy)
    down = complex(yx, yy)
    shift = complex(dx, dy)
    if down == across * 1j:
        return [point * across + shift for point in points]
    return [point.real * across + point.imag * down + shift for point in points]
