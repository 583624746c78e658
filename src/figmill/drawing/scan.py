"""The last step of every figure: a clean PNG, or a JPEG of the page as a scanner or camera leaves it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

import cv2
import numpy as np

from figmill.core.sample import Box, Element, Point
from figmill.drawing.raster import Pixels, jpeg, png

YELLOW = (1.0, 0.97, 0.86)
GREY = (0.9, 0.9, 0.9)
MIN_TEXT_PX = 12
MIN_TEXT_PX_WHEN_HARD = 16
SPECK_GREYS = (60, 256)
LIGHT_CELLS = 48  # light is worked out on a grid of so many cells a side, and then enlarged
# Boxes count from the corners of pixels, and OpenCV from their centres.
CENTRES_TO_CORNERS = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])


class Level(NamedTuple):
    blur: float
    rotation: float  # the most, in degrees
    vignette: float
    speckle: float
    quality: int
    tint: tuple[float, float, float]
    perspective: float  # the most that a corner moves, as a share of the side


LEVELS = {
    "easy": Level(blur=0.8, rotation=1.0, vignette=0.1, speckle=0.005, quality=90, tint=YELLOW, perspective=0),
    "medium": Level(blur=1.0, rotation=1.2, vignette=0.3, speckle=0.008, quality=70, tint=YELLOW, perspective=0),
    "hard": Level(blur=1.2, rotation=1.5, vignette=0.5, speckle=0.015, quality=40, tint=GREY, perspective=0.03),
}
SCANS = ("none", *LEVELS)


class Picture(NamedTuple):
    data: bytes
    width: int
    height: int
    elements: tuple[Element, ...]


@dataclass(frozen=True)
class Scan:
    """One figure's pass through the scanner, chosen before the figure is laid out."""

    level: str = "none"
    degrees: float = 0.0
    corners: tuple[float, ...] = (0.0,) * 8
    seed: int = 0

    @classmethod
    def sample(cls, level: str, rng: Random) -> "Scan":
        if level == "none":
            return cls()
        most = LEVELS[level]
        corners = tuple(rng.uniform(0, most.perspective) for _ in range(8))
        degrees = rng.uniform(-most.rotation, most.rotation)
        return cls(level, round(degrees, 2), corners, rng.getrandbits(32))

    @property
    def min_text(self) -> int:
        """The smallest font size, in pixels, that survives this scan."""
        return MIN_TEXT_PX_WHEN_HARD if self.level == "hard" else MIN_TEXT_PX

    def params(self) -> dict[str, Any]:
        return {"scan": self.level, "rotation": self.degrees}

    def warp(self, width: float, height: float) -> tuple[np.ndarray, tuple[int, int]]:
        """The homography from a page to the stored picture, and that picture's size. No part of the page shrinks."""
        if self.level == "none":
            return np.eye(3), (math.ceil(width), math.ceil(height))
        page = _corners((0, 0, width, height))
        outwards = 2 * page - (width, height)
        moved = page + np.reshape(self.corners, (4, 2)) * outwards
        moved = moved @ _rotation(self.degrees)
        moved /= min(1.0, _least_stretch(page, moved))
        moved -= moved.min(0)
        right, bottom = np.ceil(moved.max(0) - 1e-6).astype(int).tolist()
        return _homography(page, moved), (right, bottom)

    def finish(self, pixels: Pixels, elements: Sequence[Element]) -> Picture:
        height, width, _ = pixels.shape
        if self.level == "none":
            return Picture(png(pixels), width, height, tuple(elements))
        level = LEVELS[self.level]
        matrix, size = self.warp(width, height)
        between_centres = np.linalg.inv(CENTRES_TO_CORNERS) @ matrix @ CENTRES_TO_CORNERS
        paper = pixels[0, 0].tolist()
        page = cv2.warpPerspective(pixels, between_centres, size, borderValue=paper)
        page = cv2.GaussianBlur(page, (0, 0), level.blur)
        _speckle(page, level.speckle, self.seed)
        page = cv2.multiply(page, _light(level, size), scale=1 / 255)
        data = jpeg(np.asarray(page), level.quality)
        carried = tuple(_carry_element(element, matrix, size) for element in elements)
        return Picture(data, *size, carried)


def _corners(box: Sequence[float]) -> np.ndarray:
    left, top, right, bottom = box
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def _rotation(degrees: float) -> np.ndarray:
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    return np.array([[cos, sin], [-sin, cos]])


def _least_stretch(page: np.ndarray, moved: np.ndarray) -> float:
    """The height that one upright pixel is left with where perspective shrinks it most, which is at a corner."""
    matrix = _homography(page, moved)
    below = page + np.array([0, 1])
    heights = _carry(below, matrix) - _carry(page, matrix)
    return float(np.linalg.norm(heights, axis=1).min())


def _speckle(page: np.ndarray, share: float, seed: int) -> None:
    rng = np.random.default_rng(seed)
    pixels = page.reshape(-1, 3)
    count = round(share * page.shape[1] * page.shape[0])
    specks = rng.integers(0, len(pixels), count)
    pixels[specks] = rng.integers(*SPECK_GREYS, (count, 1), np.uint8)


def _light(level: Level, size: tuple[int, int]) -> np.ndarray:
    """The tint and the vignette together, as a factor of 0-255 for each pixel."""
    squares = np.linspace(-1, 1, LIGHT_CELLS) ** 2
    from_centre = (squares[:, None] + squares) / 2
    falloff = 1 - level.vignette * from_centre**1.5
    factors = falloff[..., None] * level.tint * 255
    return cv2.resize(factors.round().astype(np.uint8), size)


def _homography(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    return cv2.getPerspectiveTransform(before.astype(np.float32), after.astype(np.float32))


def _carry(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return np.asarray(cv2.perspectiveTransform(points.astype(float)[None], matrix)[0])


def _carry_box(box: Box, matrix: np.ndarray, size: tuple[int, int], outline: Sequence[Point] = ()) -> Box:
    """An outline gives a tighter box than the old box's corners would; the box keeps its margin around it."""
    before = np.array(outline) if outline else _corners(box)
    after = _carry(before, matrix).clip(0, size)
    near = after.min(0) - before.min(0) + box[:2]
    far = after.max(0) - before.max(0) + box[2:]
    left, top = np.floor(near).clip(0).astype(int).tolist()
    right, bottom = np.ceil(far).clip(0, size).astype(int).tolist()
    return left, top, right, bottom


def _carry_points(points: Sequence[Point], matrix: np.ndarray, size: tuple[int, int]) -> tuple[Point, ...]:
    if not points:
        return ()
    moved = _carry(np.array(points), matrix).clip(0, size)
    return tuple(map(tuple, moved.round().astype(int).tolist()))


def _carry_element(element: Element, matrix: np.ndarray, size: tuple[int, int]) -> Element:
    box = _carry_box(element.box, matrix, size, element.points)
    points = _carry_points(element.points, matrix, size)
    lines = tuple(line._replace(box=_carry_box(line.box, matrix, size)) for line in element.lines)
    heads = tuple(_carry_box(head, matrix, size) for head in element.heads)
    return replace(element, box=box, points=points, lines=lines, heads=heads)
