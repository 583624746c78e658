"""The light on a photographed page: uneven and tinted, with shadows, or with a lamp's glare."""

import cv2
import numpy as np
from numpy.typing import NDArray

from figmill.drawing.raster import Pixels

Field = NDArray[np.float32]  # a value for each cell of a coarse grid over the picture
CELLS = 96  # along the picture's longer side
LAMPS = ((1, 1, 1), (1, 0.96, 0.88), (1, 0.93, 0.8), (0.93, 0.96, 1), (0.96, 1, 0.97))
DIMMEST = 0.45  # however the shadows fall
MOST_GLARE = 0.42  # the share of the way to white that glare takes ink
GLARE_EXPOSURE = 0.9  # a camera closes down a little for glare
FALLOFFS = (0.1, 0.35)  # the light that is lost furthest from the lamp
SHADOW_DEPTHS = (0.15, 0.35)
PATCHINESS = 0.015
EXPOSURES = (0.82, 1)
SHADOW_COUNTS = (0, 1, 1, 2)
SHADOW_SKEW = 0.7  # how far its way may differ from straight outwards
# Lengths in halves of the picture's longer side.
LAMP_REACH = 1.3
SHADOW_HALF_WIDTHS = (0.15, 0.8)
SHADOW_SOFTNESS = (0.02, 0.12)
LEAST_ROUNDING = 0.05
GLARE_LENGTHS = (0.15, 0.6)
GLARE_WIDTHS = (0.06, 0.18)


def lit(pixels: Pixels, rng: np.random.Generator, glare: bool, shading: float = 0) -> Pixels:
    """`shading` darkens the right end of a page that curls there, or the left end if it is negative."""
    height, width, _ = pixels.shape
    places = _grid(width, height)
    light = _uneven(places, rng)
    for _ in range(rng.choice(SHADOW_COUNTS)):
        light *= 1 - rng.uniform(*SHADOW_DEPTHS) * _shadow(places, rng)
    across = places.real / places.real.max()
    towards_curl = (across * np.sign(shading)).clip(0)
    light *= 1 - abs(shading) * towards_curl**4
    lamp = rng.choice(LAMPS)
    tinted = light.clip(DIMMEST, 1)[..., None] * lamp
    if not glare:
        return _dimmed(pixels, tinted)
    veil = _glare(places, rng)[..., None]
    dimmed = _dimmed(pixels, GLARE_EXPOSURE * tinted * (1 - veil / 2))
    white = _enlarged(veil.repeat(3, 2), width, height)
    return np.asarray(cv2.add(dimmed, white))


def _grid(width: int, height: int) -> np.ndarray:
    """Each cell's place as x + yj from the middle of the picture, whose longer side runs from -1 to 1."""
    longer = max(width, height)
    axes = []
    for side in (width, height):
        cells = max(4, CELLS * side // longer)
        axes.append(np.linspace(-side, side, cells) / longer)
    across, down = axes
    return np.asarray(across + 1j * down[:, None])


def _anywhere(places: np.ndarray, rng: np.random.Generator) -> complex:
    return complex(rng.choice(places.ravel()))


def _way(rng: np.random.Generator) -> complex:
    return complex(np.exp(2j * np.pi * rng.random()))


def _uneven(places: np.ndarray, rng: np.random.Generator) -> Field:
    """Brightest near the lamp, with faint patches where the paper is not flat."""
    from_lamp = abs(places - LAMP_REACH * _anywhere(places, rng))
    remoteness = from_lamp / from_lamp.max()
    falloff = 1 - rng.uniform(*FALLOFFS) * remoteness**1.5
    coarse = rng.normal(1, PATCHINESS, (6, 6))
    patches = cv2.resize(coarse, places.shape[::-1], interpolation=cv2.INTER_CUBIC)
    return np.asarray(rng.uniform(*EXPOSURES) * falloff * patches, np.float32)


def _shadow(places: np.ndarray, rng: np.random.Generator) -> Field:
    """From 0 to 1: the shadow of a phone or an arm, which reaches in from outside the picture."""
    tip = _anywhere(places, rng)
    outwards = tip / (abs(tip) + 1e-6) + SHADOW_SKEW * _way(rng)
    turn = np.exp(-1j * np.angle(outwards))
    turned = (places - tip) * turn
    half_width = rng.uniform(*SHADOW_HALF_WIDTHS)
    rounding = rng.uniform(LEAST_ROUNDING, half_width)
    before = (rounding - turned.real).clip(0)
    beside = (abs(turned.imag) - half_width + rounding).clip(0)
    outside = np.hypot(before, beside) - rounding
    softness = rng.uniform(*SHADOW_SOFTNESS)
    shade = 0.5 - 0.5 * np.tanh(outside / softness)
    return np.asarray(shade, np.float32)


def _glare(places: np.ndarray, rng: np.random.Generator) -> Field:
    """The reflection of a round lamp or a tube."""
    turned = (places - _anywhere(places, rng)) * _way(rng)
    length = rng.uniform(*GLARE_LENGTHS)
    width = rng.uniform(*GLARE_WIDTHS)
    distance = np.hypot(turned.real / length, turned.imag / width)
    core = np.exp(-(distance**4))
    halo = np.exp(-(distance**2) / 6)
    return np.asarray(MOST_GLARE * (core + halo) / 2, np.float32)


def _enlarged(field: np.ndarray, width: int, height: int) -> np.ndarray:
    levels = (255 * field).round().astype(np.uint8)
    return np.asarray(cv2.resize(levels, (width, height)))


def _dimmed(pixels: Pixels, light: np.ndarray) -> Pixels:
    height, width, _ = pixels.shape
    factors = _enlarged(light, width, height)
    return np.asarray(cv2.multiply(pixels, factors, scale=1 / 255))
