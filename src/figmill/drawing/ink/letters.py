"""The shapes of letters as a pen's traces: figmill's own forms, and the middle lines of a font's glyphs.

A letter's lengths are in capitals' heights. It starts at x = 0 and stands on y = 0, and y grows downwards.
"""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from figmill.core.yaml_files import read_yaml
from figmill.drawing.fonts import JOINED, Font
from figmill.drawing.ink.curves import LIFT, ROUNDNESS, Trace, chained, extent, spline, unit
from figmill.drawing.ink.thinning import height_of, middle_lines

GRID = 10  # units of alphabet.yaml to a capital's height
SMALL_HEIGHT = 0.6  # of the small letters there
STEPS = 3  # points from one knot of a form to the next
TALL_LETTERS = "HAEhdk"
SMALL_LETTERS = "acemnou"
LEAD_OUT = 0.03  # of a joined font's letter is the start of its join
LONGEST_TAIL = 0.45
CAPITAL_MARK_RISE = 0.36  # how much higher an accent stands on a capital
CROWDED = "bdfghjklt"  # their accents are shaped or placed otherwise, so a font gives them
JOIN_BAND = (-0.62, 0.05)  # the heights between which a font's letters are joined
HIGH_JOIN_BAND = (-0.62, -0.38)
JOINED_HIGH = "orvw"  # left from the baseline, these would read as other letters
BAR_DEPTH = 0.1  # ink further below the baseline than this may pass under the next letter


class Letter(NamedTuple):
    trace: Trace  # ends with a lift
    width: float
    entry: complex = LIFT  # where a join from the letter before arrives; LIFT if none may
    exit: complex = LIFT
    onward: complex = 1  # the way that the pen is going at the exit


class LetterForm(NamedTuple):
    """One way to write a character, as the knots of a curve. `entry` and `exit` are places among the knots."""

    knots: Trace
    entry: int
    exit: int | None

    def letter(self, knots: Trace, roundness: float = ROUNDNESS) -> Letter:
        """The letter through these knots, which are the form's own, moved a little."""
        trace = spline(knots, STEPS, roundness)
        left, width = _span(trace)
        trace -= left
        entry = trace[self.entry * STEPS]
        if self.exit is None:
            return Letter(trace, width, entry)
        last = self.exit * STEPS
        onward = unit(trace[last] - trace[last - 1])
        return Letter(trace, width, entry, trace[last], complex(onward))


def forms(character: str, loose: bool) -> list[LetterForm]:
    """With `loose`, also those that only the word around them tells from another character."""
    if not character.isascii():
        return _accented(character)
    clear = _forms("clear", character)
    return clear + _forms("loose", character) if loose else clear


@lru_cache(20_000)
def traced(character: str, font: Font) -> Letter:
    """A font's glyph. A small letter is brought to the proportions of the forms, so that the two can be mixed."""
    strokes = middle_lines(character, font.regular)
    if not strokes:
        return Letter(chained([[]]), SMALL_HEIGHT)
    tall = height_of(TALL_LETTERS, font.regular)
    trace = chained(strokes) / tall
    if character.islower():
        _proportion(trace, height_of(SMALL_LETTERS, font.regular) / tall)
    left, width = _span(trace)
    trace -= left
    if font in JOINED and character.islower():
        width -= LEAD_OUT
    entry, exit = _ends(trace, JOIN_BAND)
    if character in JOINED_HIGH:
        _, exit = _ends(trace, HIGH_JOIN_BAND)
    return Letter(trace, width, entry, exit)


def _ends(trace: Trace, band: tuple[float, float]) -> tuple[complex, complex]:
    """The leftmost and the rightmost point between two heights."""
    top, bottom = band
    points = trace[(trace.imag > top) & (trace.imag < bottom)]
    if not len(points):
        return LIFT, LIFT
    return points[points.real.argmin()], points[points.real.argmax()]


def _proportion(trace: Trace, small_height: float) -> None:
    small_height = min(small_height, 0.9)
    tail = max(LONGEST_TAIL, np.nanmax(trace.imag))
    before = (-3, -1, -small_height, 0, tail)
    after = (-3, -1, -SMALL_HEIGHT, 0, LONGEST_TAIL)
    trace.imag = np.interp(trace.imag, before, after)
    trace.real *= (SMALL_HEIGHT / small_height) ** 0.5


def _span(trace: Trace) -> tuple[float, float]:
    """Where a letter starts, and its width. A tail takes no room."""
    body = trace[trace.imag < BAR_DEPTH]
    left, _, right, _ = extent(body if len(body) else trace)
    return left, right - left


@cache
def _accented(character: str) -> list[LetterForm]:
    """The forms of its letter, each with its accent. There are none for a character that is not made so."""
    base, *accents = list(unicodedata.normalize("NFD", character))
    if len(accents) != 1 or not base.isalpha() or base in CROWDED:
        return []
    marks = _forms("marks", unicodedata.name(accents[0], ""))
    return [_marked(form, base, mark) for form in _forms("clear", base) for mark in marks]


def _marked(form: LetterForm, base: str, mark: LetterForm) -> LetterForm:
    knots = form.knots
    is_above = mark.knots[0].imag < -SMALL_HEIGHT
    if base == "i" and is_above:  # the accent takes the place of its dot
        first_lift = np.isnan(knots).argmax()
        knots = knots[: first_lift + 1]
    left, _, right, _ = extent(knots)
    rise = CAPITAL_MARK_RISE if base.isupper() and is_above else 0
    place = complex((left + right) / 2, -rise)
    return form._replace(knots=np.append(knots, mark.knots + place))


@cache
def _alphabet() -> dict[str, dict[str, list[str]]]:
    return dict(read_yaml(Path(__file__).with_name("alphabet.yaml")))


@cache
def _forms(section: str, character: str) -> list[LetterForm]:
    return [_parsed(text) for text in _alphabet()[section].get(character, [])]


def _parsed(text: str) -> LetterForm:
    knots: list[complex] = []
    entry = 0
    exit = None
    for word in text.split():
        if word == "|":
            knots.append(LIFT)
            continue
        if word.startswith(">"):
            entry = len(knots)
        if word.endswith(">"):
            exit = len(knots)
        across, up = map(float, word.strip(">!").split(","))
        knots.append(complex(across, -up) / GRID)
        if word.endswith("!"):
            knots.append(knots[-1])
    return LetterForm(np.array([*knots, LIFT]), entry, exit)
