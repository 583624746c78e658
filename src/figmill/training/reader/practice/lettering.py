"""Fonts, and a line of text set in one or written by hand."""

import cmath
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from random import Random

import cv2
import matplotlib
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from figmill.core.errors import UsageError
from figmill.drawing import fonts
from figmill.drawing.fonts import Font
from figmill.drawing.ink.pens import Pen
from figmill.drawing.ink.writers import CAPITAL_EMS, Writer

Ink = NDArray[np.uint8]  # how much of each pixel is covered, from 0 to 255
Family = list[Font]
EM = 24  # pixels; all lengths on a practice page are multiples of this
LAST_UNSHAPED = "\u052f"  # Latin, Greek and Cyrillic come before it, and are set faster without shaping
HAND_FOLDER = "hand"
FONTS_A_HAND = 4  # that one writer may borrow letters from
CARES = (-0.3, -0.15, 0, 0, 0.3)  # people scrawl worse than a proven sketch may
NARROWINGS = (0.68, 1.05)  # and they cram their writing into shapes that they have drawn already
HAND_SIZE = 1.2  # against print of the same size
RISE = 0.1  # the deviation of a line's end from level, in heights of a capital
# How often a family is set in each of its styles. Hairline and black weights are left out.
STYLES = {"Regular": 12, "Bold": 4, "Medium": 2, "SemiBold": 1, "Light": 1, "Italic": 1, "Bold Italic": 1}
STYLES |= {"Book": 12, "Oblique": 1}
BUNDLED_SHARE = 4  # the bundled fonts stand in for those of office software, so each counts this many times
MATPLOTLIB_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
STRETCHES = (0.7, 1.25)


class Typecase:
    """The bundled fonts, and those under `folder`. Any under a folder named `hand` are handwriting."""

    def __init__(self, folder: Path | None) -> None:
        files = [] if folder is None else sorted(folder.rglob("*.[ot]tf"))
        if folder and not files:
            raise UsageError(f"--fonts {folder} holds no .ttf or .otf file")
        hands = [file for file in files if folder and HAND_FOLDER in file.relative_to(folder).parts]
        prints = [file for file in files if file not in hands]
        dejavu = _families(sorted(MATPLOTLIB_FONTS.glob("DejaVuS*.ttf")))
        dejavu = [family for family in dejavu if not family[0].missing("Aa1")]
        bundled = _families([file for font in fonts.PRINT for file in (font.regular, font.bold)])
        self.print = BUNDLED_SHARE * (bundled + bundled[:3])
        self.print += dejavu + dejavu
        self.print += _families(prints)
        self.hand = [[font] for font in fonts.HAND + fonts.JOINED]
        self.hand += _families(hands)
        self.families = [*self.print, list(fonts.CJK)]

    def covering(self, text: str, rng: Random) -> Font | None:
        """Any font that has these characters."""
        shuffled = rng.sample(self.families, len(self.families))
        tried = map(rng.choice, shuffled)
        return next((font for font in tried if not font.missing(text)), None)


class Typeface:
    """One printed font, a little squeezed or stretched."""

    def __init__(self, font: Font, rng: Random) -> None:
        self.font = font
        stretch = rng.uniform(*STRETCHES)
        self.stretch = rng.choice((1, 1, 1, stretch))

    def write(self, text: str, size: float) -> tuple[Ink, int]:
        """The ink, and the row of its baseline."""
        pixels = round(size)
        sized = face(self.font.regular, pixels, shaped=max(text) > LAST_UNSHAPED)
        baseline = 2 * pixels
        width = round(sized.getlength(text)) + 2 * pixels
        canvas = Image.new("L", (width, 3 * pixels))
        ImageDraw.Draw(canvas).text((pixels, baseline), text, 255, sized, anchor="ls")
        ink = np.asarray(canvas)
        if self.stretch != 1:
            ink = np.asarray(cv2.resize(ink, None, fx=self.stretch, fy=1))
        return ink, baseline


class Longhand:
    """One writer, who may scrawl, with one pen."""

    def __init__(self, families: Sequence[Family], pen: Pen, rng: Random) -> None:
        lenders = [rng.choice(family) for family in rng.choices(families, k=FONTS_A_HAND)]
        self.font = lenders[0]
        self.writer = Writer(lenders, rng, care=rng.choice(CARES), loose=True)
        self.narrowing = rng.uniform(*NARROWINGS)
        self.pen = pen
        self.rng = rng

    def write(self, text: str, size: float) -> tuple[Ink, int]:
        """The ink, and the row of its baseline."""
        length = max(3, len(text) / 2)
        tilt = self.rng.gauss(0, RISE) / length
        capital = size * HAND_SIZE * CAPITAL_EMS
        trace = self.writer.write(text) * cmath.rect(capital, tilt)
        trace.real *= self.narrowing
        ink, corner = self.pen.cover(trace)
        return ink, -round(corner.imag)


def _families(files: Sequence[Path]) -> list[Family]:
    """Each family lists a style as often as it should be used."""
    found: dict[str, Family] = defaultdict(list)
    for file in dict.fromkeys(files):
        try:
            name, style = face(file, EM).getname()
        except OSError:
            raise UsageError(f"{file} is not a TrueType or OpenType font") from None
        font = Font(str(name), file, file)
        copies = STYLES.get(str(style), 0)
        found[font.name] += copies * [font]
    return [family for family in found.values() if family]


@lru_cache(1024)
def face(file: Path, size: int, shaped: bool = False) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=None if shaped else ImageFont.Layout.BASIC)
