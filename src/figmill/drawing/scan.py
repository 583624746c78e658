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

YELLOW, GREY = (1.0, 0.97, 0.86), (0.9, 0.9, 0.9)


class Level(NamedTuple):
    blur: float
    rotation: float  # the most, in degrees
    vignette: float
    speckle: float
    quality: int
    tint: tuple[float, float, float]
    perspective: float  # the most that a corner moves, as a share of the side


LEVELS = {
    "easy": Level(0.8, 1.0, 0.1, 0.005, 90, YELLOW, 0),
    "medium": Level(1.0, 1.2, 0.3, 0.008, 70, YELLOW, 0),
    "hard": Level(1.2, 1.5, 0.5, 0.015, 40, GREY, 0.03),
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
        return cls(level, round(rng.uniform(-most.rotation, most.rotation), 2), corners, rng.getrandbits(32))

    @property
    def min_text(self) -> int:
        """The smallest font size, in pixels, that survives this scan."""
        return 16 if self.level == "hard" else 12

    def params(self) -> dict[str, Any]:
        return {"scan": self.level, "rotation": self.degrees}

    def warp(self, width: float, height: float) -> tuple[np.ndarray, tuple[int, int]]:
        """The homography from a page to the stored picture, and that picture's size. No part of the page shrinks."""
        if self.level == "none":
            return np.eye(3), (math.ceil(width), math.ceil(height))
        page = np.array([[0, 0], [width, 0], [width, height], [0, height]], float)
        moved = page + np.reshape(self.corners, (4, 2)) * (2 * page - (width, height))
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        moved = moved @ np.array([[cos, sin], [-sin, cos]])
        # Perspective shrinks text most at a corner, so it is measured there, upright, and undone for the whole page.
        trial = _homography(page, moved)
        moved /= min(1.0, np.linalg.norm(_carry(page + (0, 1), trial) - _carry(page, trial), axis=1).min())  # noqa: RUF005
        moved -= moved.min(0)
        right, bottom = np.ceil(moved.max(0) - 1e-6).astype(int).tolist()
        return _homography(page, moved), (right, bottom)

    def finish(self, pixels: Pixels, elements: Sequence[Element]) -> Picture:
        height, width, _ = pixels.shape
        if self.level == "none":
            return Picture(png(pixels), width, height, tuple(elements))
        level = LEVELS[self.level]
        matrix, size = self.warp(width, height)
        # Boxes count from the corners of pixels and OpenCV from their centres.
        half = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
        page = cv2.warpPerspective(pixels, np.linalg.inv(half) @ matrix @ half, size, borderValue=pixels[0, 0].tolist())
        page = cv2.GaussianBlur(page, (0, 0), level.blur)
        rng = np.random.default_rng(self.seed)
        specks = rng.integers(0, size[0] * size[1], round(level.speckle * size[0] * size[1]))
        page.reshape(-1, 3)[specks] = rng.integers(60, 256, (len(specks), 1), np.uint8)
        page = cv2.multiply(page, _light(level, size), scale=1 / 255)
        carried = tuple(_carry_element(element, matrix, size) for element in elements)
        return Picture(jpeg(np.asarray(page), level.quality), *size, carried)


def _light(level: Level, size: tuple[int, int]) -> np.ndarray:
    """The tint and the vignette together, as a factor of 0-255 for each pixel."""
    squares = np.linspace(-1, 1, 48) ** 2
    falloff = 1 - level.vignette * ((squares[:, None] + squares) / 2) ** 1.5
    return cv2.resize((falloff[..., None] * level.tint * 255).round().astype(np.uint8), size)


def _homography(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    return cv2.getPerspectiveTransform(before.astype(np.float32), after.astype(np.float32))


def _carry(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return np.asarray(cv2.perspectiveTransform(points.astype(float)[None], matrix)[0])


def _carry_element(element: Element, matrix: np.ndarray, size: tuple[int, int]) -> Element:
    def carried_box(box: Box, outline: Sequence[Point] = ()) -> Box:
        """An outline gives a tighter box than the old box's corners would; the box keeps its margin around it."""
        left, top, right, bottom = box
        before = np.array(outline or [(left, top), (right, top), (right, bottom), (left, bottom)])
        after = _carry(before, matrix).clip(0, size)
        x1, y1 = np.floor(after.min(0) - before.min(0) + (left, top)).clip(0).astype(int).tolist()
        x2, y2 = np.ceil(after.max(0) - before.max(0) + (right, bottom)).clip(0, size).astype(int).tolist()
        return x1, y1, x2, y2

    points: tuple[Point, ...] = ()
    if element.points:
        moved = _carry(np.array(element.points), matrix).clip(0, size)
        points = tuple(map(tuple, moved.round().astype(int).tolist()))
    return replace(
        element,
        box=carried_box(element.box, element.points),
        points=points,
        lines=tuple(line._replace(box=carried_box(line.box)) for line in element.lines),
        heads=tuple(map(carried_box, element.heads)),
    )
