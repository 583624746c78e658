"""The recogniser's examples: a line cut from a page as loosely as the map network would find it, and its text."""

import cmath
import re
import unicodedata
from random import Random
from typing import NamedTuple

from figmill.training.reader.page import Page, Writing
from figmill.training.reader.wear import recoloured, worn
from figmill.vision.alphabet import ALPHABET, STRIP_HEIGHT, UNKNOWN
from figmill.vision.pixels import Pixels
from figmill.vision.strips import TextBox, cut_strip

# Marks, and Cyrillic and Greek letters, that no eye could tell from these.
LOOKALIKES = str.maketrans("‘’“”–—−аеорсухАВЕКМНОРСТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "''\"\"---aeopcyxABEKMHOPCTXoABEZHIKMNOPTYX")


class Strip(NamedTuple):
    pixels: Pixels
    text: str


def strip_of(page: Page, line: Writing, rng: Random) -> Strip:
    box = line.box
    slack = rng.choice((0.4, 1, 1.5)) * box.height
    loose = TextBox(
        centre=box.centre + box.heading * complex(rng.gauss(0, 0.07), rng.gauss(0, 0.045)) * slack,
        heading=box.heading * cmath.rect(1, rng.gauss(0, 0.1) * slack / max(box.length, 2 * box.height)),
        length=max(box.length + rng.gauss(0.05, 0.12) * slack, box.height * rng.uniform(0.4, 0.8)),
        height=box.height + rng.gauss(0, 0.09) * slack,
    )
    pixels = cut_strip(page.pixels, loose, STRIP_HEIGHT)
    # How high the page's usual text was in the picture as it was saved, in pixels.
    saved_height = rng.choice((rng.uniform(6, 10), rng.uniform(9, 15), rng.uniform(12, 24)))
    shown_height = page.text_height() * STRIP_HEIGHT / (1.4 * loose.height)
    shrink = (saved_height + (8 if page.is_rough else 0)) / shown_height
    return Strip(worn(recoloured(pixels, rng), shrink, rng), spelt(line.text))


def spelt(text: str) -> str:
    """The text in the recogniser's alphabet. Other Latin letters lose their accents, and other scripts are unknown."""

    def letter(character: str) -> str:
        bare = unicodedata.normalize("NFKD", character)[0]
        return next((option for option in (character, bare) if option in ALPHABET), UNKNOWN)

    letters = "".join(map(letter, " ".join(text.translate(LOOKALIKES).split())))
    return re.sub(f"{UNKNOWN}+", UNKNOWN, letters)
