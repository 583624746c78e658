"""How one practice page looks: as office software leaves it, or as a pen does."""

import colorsys
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from figmill.core.seeds import weighted
from figmill.drawing.ink.pens import Pen
from figmill.drawing.ink.wrist import HEADS as HAND_HEADS
from figmill.training.reader.practice.brush import HEADS, Colour
from figmill.training.reader.practice.lettering import EM

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
LEAST_STEP = 22  # of brightness between a shape with no outline and its page
WHITE_PAPER_CHANCE = 0.6
PAPER_LIGHTNESS = (0.85, 0.97)
INK_LIGHTNESS = (0.1, 0.45)
HAND_HEAD_EMS = (0.3, 1)
HAND_HEAD_SPREADS = (0.35, 0.8)  # half its width over its length
HEAD_EMS = (0.25, 1.15, 0.6)  # the least, the most and the usual
HEAD_SPREADS = (0.3, 0.65)
LEAST_HEAD_WIDTHS = 2.2  # of its line
PAGE_LIGHTNESSES: dict[tuple[float, float], float] = {(1, 1): 14, (0.9, 0.98): 3, (0.3, 0.85): 2, (0.05, 0.25): 1}
DARK_PAGE = 70  # in brightness
SCHEMES = {"plain": 3, "pastel": 4, "solid": 2, "bare": 3}
FILL_LIGHTNESS = {"pastel": (0.78, 0.98), "solid": (0.2, 0.7), "bare": (0.2, 0.92)}
FINISHES = {"flat": 14, "shadow": 3, "gradient": 2, "double": 1}
LINE_WIDTHS_PX = (1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 5)
COAT_COUNTS = (1, 1, 2, 3, 5)


class Coat(NamedTuple):
    fill: Colour
    border: Colour | None
    text: Colour


@dataclass(frozen=True, kw_only=True)
class Look:
    page: Colour
    ink: Colour  # of lines
    label_ink: Colour
    coats: tuple[Coat, ...]
    line_width: float
    border_width: float
    head: str
    head_size: complex
    pen: Pen | None = None
    zoom: float = 1  # of everything but the width of the pen
    finish: str = "flat"  # or shadow, gradient or double

    @property
    def by_hand(self) -> bool:
        return self.pen is not None


def brightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue


def any_colour(rng: Random, lightness: tuple[float, float], hue: float | None = None) -> Colour:
    hue = rng.random() if hue is None else hue
    saturations = [0, 1, rng.random(), rng.random()]
    saturations.append(rng.uniform(0.4, 0.9))
    saturation = rng.choice(saturations)
    parts = colorsys.hls_to_rgb(hue, rng.uniform(*lightness), saturation)
    return [round(255 * part) for part in parts]


def pen_look(rng: Random) -> Look:
    is_white = rng.random() < WHITE_PAPER_CHANCE
    page = WHITE if is_white else any_colour(rng, PAPER_LIGHTNESS)
    zoom = rng.choice((1, 1, 1.4, 2))
    pen = Pen.sample(rng, EM * rng.uniform(0.8, zoom))
    odd_ink = any_colour(rng, INK_LIGHTNESS)
    ink = rng.choice((BLACK, BLACK, pen.colour, pen.colour, odd_ink))
    head = weighted(rng, HAND_HEADS)
    head_shape = complex(1, rng.uniform(*HAND_HEAD_SPREADS))
    head_size = head_shape * rng.uniform(*HAND_HEAD_EMS) * EM * zoom
    coat = Coat(page, ink, ink)
    return Look(
        page=page,
        ink=ink,
        label_ink=ink,
        coats=(coat,),
        line_width=pen.width,
        border_width=pen.width,
        head=head,
        head_size=head_size,
        pen=pen,
        zoom=zoom,
    )


def office_look(rng: Random) -> Look:
    tone = weighted(rng, PAGE_LIGHTNESSES)
    page = any_colour(rng, tone)
    strong = (0.75, 1.0)
    if brightness(page) >= DARK_PAGE:
        darker = brightness(page) / 255 - 0.25
        strong = (0, min(0.65, darker))
    ink = rng.choice((_readable(page, rng), any_colour(rng, strong)))
    scheme = weighted(rng, SCHEMES)
    width = rng.choice(LINE_WIDTHS_PX)
    head_length = max(LEAST_HEAD_WIDTHS * width, rng.triangular(*HEAD_EMS) * EM)
    label_ink = rng.choice((ink, _readable(page, rng)))
    count = rng.choice(COAT_COUNTS)
    coats = tuple(_coat(scheme, page, ink, rng) for _ in range(count))
    border_width = rng.choice((width, width, 1, 1, 2, 3, 4))
    head = rng.choice(HEADS)
    head_size = complex(1, rng.uniform(*HEAD_SPREADS)) * head_length
    finish = weighted(rng, FINISHES)
    return Look(
        page=page,
        ink=ink,
        label_ink=label_ink,
        coats=coats,
        line_width=width,
        border_width=border_width,
        head=head,
        head_size=head_size,
        finish=finish,
    )


def _coat(scheme: str, page: Colour, ink: Colour, rng: Random) -> Coat:
    if scheme == "plain":
        return Coat(page, ink, _readable(page, rng))
    hue = rng.random()
    lightness = FILL_LIGHTNESS[scheme]
    fill = any_colour(rng, lightness, hue)
    border = rng.choice((ink, any_colour(rng, (0.2, 0.72), hue)))
    step = abs(brightness(fill) - brightness(page))
    is_bare = scheme == "bare" and step > LEAST_STEP
    return Coat(fill, None if is_bare else border, _readable(fill, rng))


def _readable(ground: Colour, rng: Random) -> Colour:
    """People put white on rather light colours, and black on rather dark ones."""
    if brightness(ground) < rng.uniform(90, 190):
        return WHITE
    return rng.choice((BLACK, any_colour(rng, (0.08, 0.3))))
