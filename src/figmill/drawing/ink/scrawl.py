"""What haste does to a letter's form: corners are rounded off, the pen drags between strokes, and sizes stray."""

import cmath
from random import Random

import numpy as np

from figmill.drawing.ink.curves import Trace
from figmill.drawing.ink.letters import LetterForm

ROUNDING_CHANCE = 0.3  # for each corner
ROUNDINGS = (0.08, 0.25)  # the share of each side that a rounded corner takes
DRAG_CHANCE = 0.1  # for each lift of the pen
LONGEST_DRAG = 0.75  # in capitals' heights
HOOK_CHANCE = 0.15
HOOK_LENGTH = 0.09
LETTER_SIZES = (0.8, 1.2)
SIGN_SIZES = (0.6, 1.25)
SIGN_MIDDLE = -0.43j
SIGN_HEIGHTS = (0.7, 1.4)  # as shares of that
HOOK_RADIANS = (-1.6, 0)


def scrawled(form: LetterForm, character: str, rng: Random) -> LetterForm:
    knots = form.knots.tolist()
    for place in range(1, len(knots) - 2):
        before, knot, after = knots[place - 1 : place + 2]
        if knot == after and rng.random() < ROUNDING_CHANCE:
            share = rng.uniform(*ROUNDINGS)
            knots[place] += share * (before - knot)
            knots[place + 1] += share * (knots[place + 2] - knot)
        is_short_lift = cmath.isnan(knot) and abs(after - before) < LONGEST_DRAG
        if is_short_lift and rng.random() < DRAG_CHANCE:
            knots[place] = (before + after) / 2
    if character.isalnum() and rng.random() < HOOK_CHANCE:
        flick = cmath.rect(HOOK_LENGTH, rng.uniform(*HOOK_RADIANS))
        *_, end, lift = knots
        knots[-1:] = [end, end + flick, lift]
    return form._replace(knots=_resized(knots, character, rng))


def _resized(knots: list[complex], character: str, rng: Random) -> Trace:
    if character.isalnum():
        width = rng.uniform(*LETTER_SIZES)
        height = rng.triangular(*LETTER_SIZES)
        across = np.real(knots) * width
        down = np.imag(knots) * height
        return np.asarray(across + 1j * down)
    if character in "+-=*<>":
        middle = SIGN_MIDDLE * rng.uniform(*SIGN_HEIGHTS)
        about_middle = np.subtract(knots, SIGN_MIDDLE) * rng.uniform(*SIGN_SIZES)
        return np.asarray(middle + about_middle, complex)
    return np.array(knots)
