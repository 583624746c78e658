"""Pens, and the ink that they leave along a trace."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from figmill.drawing.colour import RGB, rgb
from figmill.drawing.ink.curves import Trace, divided, extent
from figmill.drawing.raster import Pixels

Cover = NDArray[np.uint8]  # how much of each pixel is inked, from 0 to 255
THINNEST_PX = 1.3
SUBPIXELS = 4  # places across a pixel at which the tip can stand
PRESSURES = 6  # steps from the lightest touch to the heaviest
PRESSURE_PX = 14  # of line, between one pressure and the next
DAB_WIDTHS = 0.45  # between two dabs of the tip, as a share of its width
DABS_AT_ONCE = 20_000
GRAIN_PX = 251  # the side of the patch of paper grain, which repeats
CHISEL_RADIANS = 0.7  # at which the tip is held


class PenKind(NamedTuple):
    inks: tuple[str, ...]
    ems: tuple[float, float]  # the least and the most width of its line
    thinning: float = 0  # how much narrower the lightest touch is
    fading: float = 0  # and how much paler
    grain: float = 0  # the most ink that the paper's roughness takes away
    chisel: float = 1  # the tip's thickness over its width


PEN_KINDS = {
    "stylus": PenKind(inks=("#000000",), ems=(0.04, 0.085)),
    "ballpoint": PenKind(
        inks=("#14237d", "#1d34a8", "#23308f", "#1a1a22"), ems=(0.055, 0.08), thinning=0.3, fading=0.3, grain=0.12
    ),
    "felt tip": PenKind(inks=("#000000", "#15151a", "#101c66", "#8f1218"), ems=(0.075, 0.105), thinning=0.15),
    "pencil": PenKind(inks=("#33353a", "#404046"), ems=(0.06, 0.09), thinning=0.2, fading=0.18, grain=0.32),
    "marker": PenKind(
        inks=("#16161a", "#12309c", "#a01420", "#0b5a32"), ems=(0.1, 0.125), fading=0.25, grain=0.1, chisel=0.65
    ),
}


@dataclass(frozen=True)
class Pen:
    name: str
    colour: RGB
    width: float  # in pixels
    seed: int

    @classmethod
    def sample(cls, rng: Random, em: float, thinnest: float = THINNEST_PX, widest: float = math.inf) -> "Pen":
        """Any pen, for writing whose font size is `em` pixels."""
        fine_enough = [name for name, kind in PEN_KINDS.items() if em * kind.ems[0] <= widest]
        name = rng.choice(fine_enough)
        kind = PEN_KINDS[name]
        width = min(widest, em * rng.uniform(*kind.ems))
        colour = rgb(rng.choice(kind.inks))
        return cls(name, colour, max(thinnest, width), rng.getrandbits(32))

    def draw(self, pixels: Pixels, trace: Trace) -> None:
        cover, corner = self.cover(trace)
        lay_ink(pixels, cover, corner, self.colour)

    def cover(self, trace: Trace) -> tuple[Cover, complex]:
        """The ink along a trace, and where its top left corner is."""
        if np.isnan(trace).all():
            return np.zeros((1, 1), np.uint8), 0j
        tips = _tips(self.name, round(self.width, 1))
        side = tips.shape[-1]
        left, top, right, bottom = map(math.floor, extent(trace, side))
        cover = np.zeros((bottom - top, right - left), np.uint8)
        corner = complex(left, top)
        step = DAB_WIDTHS * self.width
        dabs = divided(trace, step)
        dabs = dabs[~np.isnan(dabs)] - corner
        pressures = self._pressures(len(dabs), step)
        for first in range(0, len(dabs), DABS_AT_ONCE):
            some = slice(first, first + DABS_AT_ONCE)
            _dab(cover, tips, dabs[some], pressures[some])
        if grain := PEN_KINDS[self.name].grain:
            _roughen(cover, grain)
        return cover, corner

    def _pressures(self, count: int, step: float) -> NDArray[np.int_]:
        places = np.arange(count) * step / PRESSURE_PX
        rng = np.random.default_rng([self.seed, count])
        knots = rng.uniform(0, PRESSURES, int(places[-1]) + 2)
        pressures = np.interp(places, np.arange(len(knots)), knots)
        return np.asarray(pressures, int)


def lay_ink(pixels: Pixels, cover: Cover, corner: complex, colour: Sequence[float]) -> None:
    """Colours the pixels as far as they are covered. Ink that falls off the page is lost."""
    patch, cover = under_ink(pixels, cover, corner)
    if not cover.size:
        return
    inked = np.divmod(np.flatnonzero(cover > 0), cover.shape[1])
    shares = cover[inked] * np.float32(1 / 255)
    under = patch[inked]
    towards_ink = np.array(colour, np.float32) - under
    patch[inked] = under + towards_ink * shares[:, None] + 0.5


def under_ink(pixels: Pixels, cover: Cover, corner: complex) -> tuple[Pixels, Cover]:
    """The patch of the page that ink with this top left corner lies on, and the ink that is on the page."""
    left = round(corner.real)
    top = round(corner.imag)
    cover = cover[max(0, -top) :, max(0, -left) :]
    patch = pixels[max(0, top) :, max(0, left) :]
    height = min(len(patch), len(cover))
    width = min(patch.shape[1], cover.shape[1])
    return patch[:height, :width], cover[:height, :width]


def _dab(cover: Cover, tips: Cover, points: Trace, pressures: NDArray[np.int_]) -> None:
    """Puts the tip down at each point."""
    side = tips.shape[-1]
    width = cover.shape[1]
    columns, across = np.divmod((points.real * SUBPIXELS).astype(int), SUBPIXELS)
    rows, down = np.divmod((points.imag * SUBPIXELS).astype(int), SUBPIXELS)
    offsets = np.arange(side) - side // 2
    around = offsets[:, None] * width + offsets
    places = (rows * width + columns)[:, None] + around.ravel()
    marks = tips[pressures, down, across]
    np.maximum.at(cover.reshape(-1), places.ravel(), marks.ravel())


@lru_cache(256)
def _tips(name: str, width: float) -> Cover:
    """The mark of one dab, by its pressure and by how far down and across its pixel it stands."""
    kind = PEN_KINDS[name]
    reach = math.ceil(width / 2 + 0.4)
    within_pixel = (np.arange(SUBPIXELS) + 0.5) / SUBPIXELS
    centres = np.arange(-reach, reach + 1) + 0.5
    offsets = centres - within_pixel[:, None]
    across = offsets[None, :, None, :]
    down = offsets[:, None, :, None]
    slanted = (across + 1j * down) * np.exp(CHISEL_RADIANS * 1j)
    distance = np.hypot(slanted.real, slanted.imag / kind.chisel)
    lightness = np.linspace(1, 0, PRESSURES).reshape(-1, 1, 1, 1, 1)
    radius = width / 2 * (1 - kind.thinning * lightness)
    strength = 255 * (1 - kind.fading * lightness)
    marks = (radius + 0.5 - distance).clip(0, 1) * strength
    return np.asarray(marks.round(), np.uint8)


def _roughen(cover: Cover, grain: float) -> None:
    height, width = cover.shape
    patch = _paper_grain(grain)[:height, :width]
    below = height - patch.shape[0]
    beside = width - patch.shape[1]
    paper = cv2.copyMakeBorder(patch, 0, below, 0, beside, cv2.BORDER_WRAP)
    cv2.multiply(cover, paper, cover, scale=1 / 255)


@lru_cache
def _paper_grain(grain: float) -> Cover:
    pits = np.random.default_rng(0).random((GRAIN_PX, GRAIN_PX)) ** 2
    return np.asarray(255 * (1 - grain * pits), np.uint8)
