"""A label of one or more lines, set and ready to be put on a page."""

import textwrap
from random import Random
from typing import NamedTuple

import cv2

from figmill.training.reader.page import Writing
from figmill.training.reader.practice.brush import Brush, Colour
from figmill.training.reader.practice.handwriting import Hand
from figmill.training.reader.practice.lettering import EM, Ink, Type, Typecase
from figmill.training.reader.practice.look import Look
from figmill.training.reader.practice.wording import SCRIPTS, Wording, foreign
from figmill.vision.strips import TextBox

FOREIGN_SHARE = 0.07  # of pages
FAINT = 48  # ink weaker than this is no part of a line's box


class SetLine(NamedTuple):
    text: str
    ink: Ink
    corner: complex  # from the label's top left


class Label(NamedTuple):
    lines: list[SetLine]
    size: complex

    def put(self, brush: Brush, centre: complex, colour: Colour, part: str) -> list[Writing]:
        written = []
        for text, ink, offset in self.lines:
            corner = centre - self.size / 2 + offset
            corner = complex(round(corner.real), round(corner.imag))
            brush.ink(ink, corner, colour)
            height, width = ink.shape
            written.append(Writing(TextBox(corner + complex(width, height) / 2, 1, width, height), text, part))
        return written


class Scribe:
    """Words and sets the labels of one page."""

    def __init__(self, typecase: Typecase, look: Look, rng: Random) -> None:
        self.typecase, self.rng = typecase, rng
        self.em = EM * look.zoom
        by_hand = look.by_hand
        self.wording = Wording(rng, by_hand)
        self.script = rng.choice(SCRIPTS) if rng.random() < FOREIGN_SHARE else ""
        self.writers: list[Hand | Type]
        if by_hand:
            self.writers = [Hand(typecase.hand, rng)]
        else:
            self.writers = [Type(rng.choice(rng.choice(typecase.print)), rng) for _ in range(rng.choice((1, 2, 3)))]
        self.wrap = rng.choice((8, 10, 14, 18, 24) if by_hand else (8, 10, 12, 14, 18, 24, 30, 70, 70))
        self.leading = rng.uniform(1, 1.6) if by_hand else rng.uniform(1.05, 1.5)
        self.unevenness = rng.choice((0, 0, 0.1, 0.25))  # of the labels' sizes
        self.indent = rng.choice((0.5, 0.5, 0.5, 0))  # centred, or flush left

    def label(self, part: str) -> Label:
        text = self.wording.edge() if part == "edge" else self.wording.node()
        if self.script:
            text = foreign(self.script, self.rng)
        writer = self.rng.choice(self.writers)
        if writer.font.missing(text):
            font = self.typecase.covering(text, self.rng)
            if font is None:
                return Label([], complex(EM, EM))
            writer = Type(font, self.rng)
        size = self.em * min(2, max(0.65, self.rng.lognormvariate(0, self.unevenness)))
        lines = []
        for number, line in enumerate(textwrap.wrap(text, self.wrap, break_long_words=False)):
            ink, baseline = writer.write(line, size)
            left, top, width, height = cv2.boundingRect((ink > FAINT).view("uint8"))
            if width:
                corner = complex(-width * self.indent, number * self.leading * size + top - baseline)
                lines.append(SetLine(line, ink[top : top + height, left : left + width], corner))
        return _gathered(lines)


def _gathered(lines: list[SetLine]) -> Label:
    if not lines:
        return Label([], complex(EM, EM))
    origin = complex(min(line.corner.real for line in lines), lines[0].corner.imag)
    width = max(line.ink.shape[1] for line in lines)
    height = lines[-1].corner.imag + lines[-1].ink.shape[0] - origin.imag
    return Label([line._replace(corner=line.corner - origin) for line in lines], complex(width, height))
