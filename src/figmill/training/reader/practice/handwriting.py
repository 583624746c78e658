"""A line of text as a pen writes it: the middle lines of a font's letters, never placed or bent the same twice."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw
from skimage.morphology import skeletonize

from figmill.drawing.fonts import Font
from figmill.training.reader.practice.lettering import EM, Family, Ink, face
from figmill.vision.pixels import Points

TRACED = 128  # the font size at which letters are traced
FINER = 2  # ink is laid at this many times the page's resolution
WORD_GAP = 0.45  # all lengths are in heights of a capital
CAPITAL = 0.85  # as a share of the text's size


class Letter(NamedTuple):
    points: Points  # from the start of its baseline
    advance: float


class Hand:
    """One writer, who borrows letters from several fonts."""

    def __init__(self, families: Sequence[Family], rng: Random) -> None:
        self.rng = rng
        self.font = rng.choice(rng.choice(families))
        self.others = [rng.choice(family) for family in rng.choices(families, k=3)]
        self.borrowed_share = rng.choice((0, 0.2, 0.5))
        self.slant = rng.gauss(0, 0.17)
        self.shake = rng.uniform(0.4, 1.3)
        self.spacing = rng.choice((0, rng.uniform(-0.05, 0.2)))
        self.stretch = rng.uniform(0.65, 1.45)
        self.nib = rng.choice((2, 2, 3, 3, 4, 5))

    def write(self, text: str, size: float) -> tuple[Ink, int]:
        """The ink, and the row of its baseline."""
        points = self._bent(self._letters(text))
        points.real = self.stretch * (points.real - self.slant * points.imag)
        points *= size * CAPITAL * FINER
        margin = 4 * FINER
        baseline = math.ceil((margin - points.imag.min()) / FINER)
        columns = (points.real - points.real.min()).round().astype(int) + margin
        rows = points.imag.round().astype(int) + baseline * FINER
        height, width = (rows.max() + margin) // FINER, (columns.max() + margin) // FINER
        fine = np.zeros((height * FINER, width * FINER), np.uint8)
        fine[rows, columns] = 255
        nib = self.nib + (size > EM)  # large letters are traced with their points further apart
        fine = np.asarray(cv2.dilate(fine, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (nib, nib))))
        ink = cv2.resize(fine, (width, height), interpolation=cv2.INTER_AREA)
        return np.asarray(ink), baseline

    def _letters(self, text: str) -> Points:
        rng = self.rng
        placed = [np.zeros(0, complex)]
        pen = 0.0
        for character in text:
            if character == " ":
                pen += WORD_GAP * rng.uniform(0.7, 1.6)
                continue
            font = rng.choice(self.others) if rng.random() < self.borrowed_share else self.font
            points, advance = _traced(character, self.font if font.missing(character) else font)
            turn = 1 + self.shake * complex(rng.gauss(0, 0.09), rng.gauss(0, 0.05))
            gap = 0 if character.isalpha() else rng.uniform(0, 0.2)
            placed.append(points * turn + complex(pen + gap, rng.gauss(0, 0.035) * self.shake))
            pen += advance * abs(turn) + self.spacing + 2 * gap
        points = np.concatenate(placed)
        return points if len(points) else np.zeros(1, complex)

    def _bent(self, points: Points) -> Points:
        rng = self.rng
        moved = points + 1j * points.real * rng.gauss(0, 0.06) / max(3, points.real.max())
        for wave, strength in ((1, 0.05), (3, 0.03), (3, 0.03), (6, 0.02), (6, 0.02)):
            phase = (points * complex(rng.gauss(0, wave), rng.gauss(0, wave))).real + rng.uniform(0, math.tau)
            moved += np.sin(phase) * complex(rng.gauss(0, strength), rng.gauss(0, strength)) * self.shake
        return moved


@cache
def _traced(character: str, font: Font) -> Letter:
    sized = face(font.regular, TRACED)
    _, top, _, bottom = sized.getbbox("HAEhdk")
    unit = bottom - top
    canvas = Image.new("L", (3 * TRACED, 3 * TRACED))
    ImageDraw.Draw(canvas).text((TRACED, 2 * TRACED), character, 255, sized, anchor="ls")
    rows, columns = skeletonize(np.asarray(canvas) > 80).nonzero()
    points = (columns - TRACED + 1j * (rows - 2 * TRACED)) / unit
    return Letter(points, sized.getlength(character) / unit)
