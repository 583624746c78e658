"""The recogniser's examples: a line cut from a page as loosely as the map network would find it, and its text."""

import cmath
import re
import unicodedata
from random import Random
from typing import NamedTuple

from figmill.training.reader.annotated import AnnotatedPage, Writing
from figmill.training.reader.wear import recoloured, worn
from figmill.vision.alphabet import ALPHABET, STRIP_HEIGHT, UNKNOWN
from figmill.vision.pixels import Pixels
from figmill.vision.strips import TextBox, cut_strip

# Marks, and Cyrillic and Greek letters, that no eye could tell from these.
LOOKALIKES = str.maketrans("‘’“”–—−аеорсухАВЕКМНОРСТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "''\"\"---aeopcyxABEKMHOPCTXoABEZHIKMNOPTYX")
SLACKS = (0.4, 1, 1.5)  # how loosely a line is found, in heights of its text; the deviations below are shares of it
ALONG_SPREAD = 0.07
ACROSS_SPREAD = 0.045
TILT_SPREAD = 0.1
USUAL_EXCESS = 0.05  # of length
LENGTH_SPREAD = 0.12
HEIGHT_SPREAD = 0.09
SHORTEST = (0.4, 0.8)  # a line's least length, in its heights
SAVED_HEIGHTS_PX = ((6, 10), (9, 15), (12, 24))
ROUGH_EXTRA_PX = 8
STRIP_OVER_TEXT = 1.4


class Strip(NamedTuple):
    pixels: Pixels
    text: str

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])


def strip_of(page: AnnotatedPage, line: Writing, rng: Random) -> Strip:
    loose = _loosely_found(line.box, rng)
    pixels = cut_strip(page.pixels, loose, STRIP_HEIGHT)
    # How high the page's usual text was in the picture as it was saved, in pixels.
    saved_height = rng.choice([rng.uniform(*heights) for heights in SAVED_HEIGHTS_PX])
    shown_height = page.text_height() * STRIP_HEIGHT / (STRIP_OVER_TEXT * loose.height)
    shrink = (saved_height + (ROUGH_EXTRA_PX if page.is_rough else 0)) / shown_height
    pixels = worn(recoloured(pixels, rng), shrink, rng)
    return Strip(pixels, spelt(line.text))


def spelt(text: str) -> str:
    """The text in the recogniser's alphabet. Other Latin letters lose their accents, and other scripts are unknown."""

    def letter(character: str) -> str:
        bare = unicodedata.normalize("NFKD", character)[0]
        return next((option for option in (character, bare) if option in ALPHABET), UNKNOWN)

    words = text.translate(LOOKALIKES).split()
    letters = "".join(map(letter, " ".join(words)))
    return re.sub(f"{UNKNOWN}+", UNKNOWN, letters)


def _loosely_found(box: TextBox, rng: Random) -> TextBox:
    slack = rng.choice(SLACKS) * box.height
    along = rng.gauss(0, ALONG_SPREAD)
    across = rng.gauss(0, ACROSS_SPREAD)
    centre = box.centre + box.heading * complex(along, across) * slack
    rise = rng.gauss(0, TILT_SPREAD) * slack
    tilt = rise / max(box.length, 2 * box.height)
    length = box.length + rng.gauss(USUAL_EXCESS, LENGTH_SPREAD) * slack
    shortest = box.height * rng.uniform(*SHORTEST)
    height = box.height + rng.gauss(0, HEIGHT_SPREAD) * slack
    return TextBox(centre, box.heading * cmath.rect(1, tilt), max(length, shortest), height)
