"""Colour arithmetic. A colour is `#rrggbb` in sources and an (r, g, b) of 0-255 in pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

RGB = tuple[int, int, int]
TEXT_CONTRAST = 4.7  # a little above the 4.5 that the proof asks for
BLACK_INK_LUMINANCE = 0.179  # above this, black has more contrast with a colour than white has


def _linear(level: float) -> float:
    """The light that an sRGB level of 0-1 stands for."""
    if level <= 0.04045:
        return level / 12.92
    return math.pow((level + 0.055) / 1.055, 2.4)


_LINEAR = [_linear(level / 255) for level in range(256)]


def rgb(colour: str) -> RGB:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def luminance(colour: Sequence[int]) -> float:
    red = _LINEAR[colour[0]]
    green = _LINEAR[colour[1]]
    blue = _LINEAR[colour[2]]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Sequence[int], other: Sequence[int]) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    first = luminance(one) + 0.05
    second = luminance(other) + 0.05
    return max(first / second, second / first)


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other`."""
    pairs = zip(rgb(colour), rgb(other), strict=True)
    levels = [round(start + (end - start) * share) for start, end in pairs]
    return "#" + bytes(levels).hex()


def ink_on(background: str) -> str:
    """Black or white, whichever reads better."""
    return "#000000" if luminance(rgb(background)) > BLACK_INK_LUMINANCE else "#ffffff"


def readable(colour: str, *grounds: str) -> str:
    """The colour, darkened or lightened just enough for text on each of these grounds."""
    ink = ink_on(grounds[0])

    def is_readable(shade: str) -> bool:
        return all(contrast(rgb(shade), rgb(ground)) >= TEXT_CONTRAST for ground in grounds)

    shades = (mix(colour, ink, tenths / 10) for tenths in range(11))
    return next(filter(is_readable, shades))


def distance(one: RGB, other: RGB) -> float:
    """In CIELAB, where about 2 is the least that can be seen."""
    return math.dist(lab(one), lab(other))


@lru_cache(4096)
def lab(colour: RGB) -> tuple[float, ...]:
    pixel = np.array([[colour]], np.float32) / 255
    converted = cv2.cvtColor(pixel, cv2.COLOR_RGB2LAB)
    return tuple(converted[0, 0].tolist())
