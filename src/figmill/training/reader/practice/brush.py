"""Putting lines, fills, arrowheads and ink on a page."""

from collections.abc import Sequence
from random import Random

import cv2
import numpy as np

from figmill.training.reader.practice.lettering import EM, Ink
from figmill.vision.pixels import SUBPIXEL_BITS, Pixels, Points, evenly, fixed_point

Colour = Sequence[float]
HEADS = ("filled", "filled", "filled", "filled", "swept", "open", "hollow")
HAND_HEADS = ("open", "open", "open", "open", "hollow", "filled")


class Brush:
    """With `shake`, in pixels, every line wanders as a pen's does."""

    def __init__(self, pixels: Pixels, shake: float, rng: Random) -> None:
        self.pixels, self.shake, self.rng = pixels, shake, rng

    def unsteady(self, points: Points) -> Points:
        if not self.shake:
            return points
        dense = evenly(points, EM / 6)
        for wavelength, strength in ((40, 1), (7, 0.2)):
            count = len(dense) // wavelength + 2
            knots = [complex(self.rng.gauss(0, 1), self.rng.gauss(0, 1)) for _ in range(count)]
            drift = np.interp(np.linspace(0, count - 1, len(dense)), np.arange(count), knots)
            dense = dense + drift * self.shake * strength
        return dense

    def line(self, points: Points, colour: Colour, width: float, dash: float = 0) -> None:
        pieces = [points]
        if dash:
            dense = evenly(points, dash / 2)
            period = 4 + round(2 * width / dash)
            pieces = [dense[start : start + 3] for start in range(0, len(dense), period)]
        strokes = [fixed_point(piece) for piece in pieces]
        cv2.polylines(self.pixels, strokes, False, colour, max(1, round(width)), cv2.LINE_AA, SUBPIXEL_BITS)

    def fill(self, points: Points, colour: Colour) -> None:
        cv2.fillPoly(self.pixels, [fixed_point(points)], colour, cv2.LINE_AA, SUBPIXEL_BITS)

    def gradient(self, points: Points, top: Colour, bottom: Colour) -> None:
        corner = complex(int(points.real.min()), int(points.imag.min()))
        cover = np.zeros((int(np.ptp(points.imag)) + 2, int(np.ptp(points.real)) + 2), np.uint8)
        cv2.fillPoly(cover, [fixed_point(points - corner)], 255, cv2.LINE_AA, SUBPIXEL_BITS)
        self.ink(cover, corner, top)
        self.ink((cover * np.linspace(0, 1, len(cover))[:, None]).astype(np.uint8), corner, bottom)

    def ink(self, ink: Ink, corner: complex, colour: Colour) -> None:
        left, top = round(corner.real), round(corner.imag)
        ink = ink[max(0, -top) :, max(0, -left) :]
        patch = self.pixels[max(0, top) :, max(0, left) :][: ink.shape[0], : ink.shape[1]]
        if patch.size:
            cover = ink[: patch.shape[0], : patch.shape[1]] * np.float32(1 / 255)
            patch[:] = cv2.blendLinear(np.full_like(patch, colour), patch, cover, 1 - cover)

    def head(self, line: Points, kind: str, size: complex, colour: Colour, width: float, page: Colour) -> None:
        """An arrowhead at a line's end. `size` is its length + half its width * 1j."""
        tip = line[-1]
        behind = evenly(line, 2)[::-1][: round(size.real / 2) + 2][-1]
        back = (behind - tip) / (abs(behind - tip) or 1)
        barbs = np.array([size, 0, size.conjugate()])
        if self.shake:
            barbs += [complex(self.rng.gauss(0, 0.16), self.rng.gauss(0, 0.12)) * abs(size) for _ in barbs]
        points = tip + back * barbs
        if kind == "swept":
            points = np.append(points, tip + back * size.real * 0.65)
        if kind != "open":
            points = np.append(points, points[0])
            self.fill(points, page if kind == "hollow" else colour)
        self.line(points, colour, width if kind in ("open", "hollow") else 1)
