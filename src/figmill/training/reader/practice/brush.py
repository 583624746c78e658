"""Putting lines, fills, arrowheads and ink on a page."""

from collections.abc import Sequence
from random import Random

import cv2
import numpy as np

from figmill.drawing.ink.curves import chained, dashes, divided
from figmill.drawing.ink.drift import Drift
from figmill.drawing.ink.pens import Pen, lay_ink, under_ink
from figmill.drawing.ink.wrist import Wrist, scribble
from figmill.training.reader.practice.lettering import Ink
from figmill.vision.pixels import SUBPIXEL_BITS, Pixels, Points, evenly, fixed_point

Colour = Sequence[float]
HEADS = ("filled", "filled", "filled", "filled", "swept", "open", "hollow")
HAND_SHAKES = (0.6, 1.8)
SWEPT_NOTCH = 0.65  # from the tip, as a share of the head's length


class Brush:
    """Draws as software does."""

    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels

    def unsteady(self, points: Points) -> Points:
        """The way that a line which is meant to follow these points really goes."""
        return points

    def border(self, points: Points, colour: Colour, width: float, dash: float = 0) -> None:
        self.line(points, colour, width, dash)

    def line(self, points: Points, colour: Colour, width: float, dash: float = 0) -> None:
        pieces = [points]
        if dash:
            dense = evenly(points, dash / 2)
            period = 4 + round(2 * width / dash)
            starts = range(0, len(dense), period)
            pieces = [dense[start : start + 3] for start in starts]
        strokes = [fixed_point(piece) for piece in pieces]
        thickness = max(1, round(width))
        cv2.polylines(self.pixels, strokes, False, colour, thickness, cv2.LINE_AA, SUBPIXEL_BITS)

    def fill(self, points: Points, colour: Colour) -> None:
        cv2.fillPoly(self.pixels, [fixed_point(points)], colour, cv2.LINE_AA, SUBPIXEL_BITS)

    def gradient(self, points: Points, top: Colour, bottom: Colour) -> None:
        left = int(points.real.min())
        upper = int(points.imag.min())
        corner = complex(left, upper)
        height = int(np.ptp(points.imag)) + 2
        width = int(np.ptp(points.real)) + 2
        cover = np.zeros((height, width), np.uint8)
        ring = fixed_point(points - corner)
        cv2.fillPoly(cover, [ring], 255, cv2.LINE_AA, SUBPIXEL_BITS)
        self.ink(cover, corner, top)
        downwards = np.linspace(0, 1, height)
        fading = cover * downwards[:, None]
        self.ink(fading.astype(np.uint8), corner, bottom)

    def ink(self, ink: Ink, corner: complex, colour: Colour) -> None:
        patch, ink = under_ink(self.pixels, ink, corner)
        if ink.size:
            cover = ink * np.float32(1 / 255)
            coloured = np.full_like(patch, colour)
            patch[:] = cv2.blendLinear(coloured, patch, cover, 1 - cover)

    def head(self, line: Points, kind: str, size: complex, colour: Colour, width: float, page: Colour) -> None:
        """An arrowhead at a line's end. `size` is its length + half its width * 1j."""
        tip = line[-1]
        from_tip = evenly(line, 2)[::-1]
        steps = round(size.real / 2) + 1
        behind = from_tip[min(steps, len(from_tip) - 1)]
        back = (behind - tip) / (abs(behind - tip) or 1)
        barbs = np.array([size, 0, size.conjugate()])
        points = tip + back * barbs
        if kind == "swept":
            points = np.append(points, tip + back * size.real * SWEPT_NOTCH)
        if kind != "open":
            points = np.append(points, points[0])
            self.fill(points, page if kind == "hollow" else colour)
        self.line(points, colour, width if kind in ("open", "hollow") else 1)


class PenBrush(Brush):
    """Draws as a sketch is drawn, with a pen that has its own width."""

    def __init__(self, pixels: Pixels, pen: Pen, em: float, rng: Random) -> None:
        super().__init__(pixels)
        self.pen = pen
        self.wrist = Wrist(rng, em, rng.uniform(*HAND_SHAKES))

    def unsteady(self, points: Points) -> Points:
        wrist = self.wrist
        drift = Drift(wrist.rng, wrist.em, wrist.shake / 2)
        course = drift.course(points)
        return wrist.stroke(course)

    def border(self, points: Points, colour: Colour, width: float, dash: float = 0) -> None:
        self._draw(chained(self.wrist.outline(points)), colour)

    def line(self, points: Points, colour: Colour, width: float, dash: float = 0) -> None:
        if dash:
            points = dashes(points, 2 * dash, dash + 2 * width)
        self._draw(points, colour)

    def head(self, line: Points, kind: str, size: complex, colour: Colour, width: float, page: Colour) -> None:
        length = size.real
        strokes = self.wrist.head(divided(line, length / 2), kind, length)
        if kind == "filled":
            strokes = [scribble(strokes[0], width)]
        self._draw(chained(strokes), colour)

    def _draw(self, trace: Points, colour: Colour) -> None:
        lay_ink(self.pixels, *self.pen.cover(trace), colour)
