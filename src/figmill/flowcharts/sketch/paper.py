"""What a sketch is drawn on."""

from random import Random
from typing import NamedTuple

import numpy as np

from figmill.drawing.colour import rgb
from figmill.drawing.ink.pens import Pen
from figmill.drawing.raster import Pixels

WHITE = "#ffffff"
PAPERS = (WHITE, WHITE, WHITE, "#fbfaf4", "#f3f1ea", "#eceef2", "#e2e0dc")
BOARDS = (WHITE, "#f4f6f7", "#eceef2")
RULINGS = ("plain", "plain", "lined", "squared")
RULING_EMS = (1, 1.6)
RULING_TINTS = ((0.8, 0.86, 0.95), (0.84, 0.84, 0.86), (0.78, 0.85, 0.88))  # factors of the paper's colour


class Paper(NamedTuple):
    colour: str
    ruling: str = "plain"
    tint: tuple[float, float, float] = (1, 1, 1)
    step: int = 1  # pixels from one ruled line to the next
    start: int = 0

    @classmethod
    def sample(cls, rng: Random, em: float, pen: Pen) -> "Paper":
        if pen.name == "stylus":
            return cls(WHITE)
        if pen.name == "marker":
            return cls(rng.choice(BOARDS))
        step = round(em * rng.uniform(*RULING_EMS))
        colour = rng.choice(PAPERS)
        ruling = rng.choice(RULINGS)
        tint = rng.choice(RULING_TINTS)
        return cls(colour, ruling, tint, step, rng.randrange(1, step))

    def blank(self, size: tuple[int, int]) -> Pixels:
        width, height = size
        colour = np.array(rgb(self.colour))
        row = np.full((1, width, 3), colour, np.uint8)
        if self.ruling == "squared":
            row[:, self.start :: self.step] = colour * self.tint
        pixels = row.repeat(height, axis=0)
        if self.ruling != "plain":
            pixels[self.start :: self.step] = colour * self.tint
        return pixels
