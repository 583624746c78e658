"""How one practice page looks: as office software leaves it, or as a pen does."""

import colorsys
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from figmill.training.reader.practice.brush import HAND_HEADS, HEADS, Colour
from figmill.training.reader.practice.lettering import EM

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
LEAST_STEP = 22  # of brightness between a shape with no outline and its page


class Coat(NamedTuple):
    fill: Colour
    border: Colour | None
    text: Colour


@dataclass(frozen=True, kw_only=True)
class Look:
    by_hand: bool
    page: Colour
    ink: Colour  # of lines
    label_ink: Colour
    coats: tuple[Coat, ...]
    line_width: float
    border_width: float
    head: str
    head_size: complex
    shake: float = 0
    zoom: float = 1  # of everything but the width of the pen
    finish: str = "flat"  # or shadow, gradient or double


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def any_colour(rng: Random, lightness: tuple[float, float], hue: float | None = None) -> Colour:
    hue = rng.random() if hue is None else hue
    saturation = rng.choice((0, 1, rng.random(), rng.random(), rng.uniform(0.4, 0.9)))
    return [round(255 * part) for part in colorsys.hls_to_rgb(hue, rng.uniform(*lightness), saturation)]


def pen_look(rng: Random) -> Look:
    page = WHITE if rng.random() < 0.6 else any_colour(rng, (0.85, 0.97))
    ink = BLACK if rng.random() < 0.5 else any_colour(rng, (0.1, 0.45))
    width = rng.choice((1, 1, 1, 2, 2, 3))
    zoom = rng.choice((1, 1, 1.4, 2))
    return Look(
        by_hand=True,
        page=page,
        ink=ink,
        label_ink=ink,
        coats=(Coat(page, ink, ink),),
        line_width=width,
        border_width=width,
        head=rng.choice(HAND_HEADS),
        head_size=complex(1, rng.uniform(0.35, 0.8)) * rng.uniform(0.3, 1) * EM * zoom,
        shake=rng.uniform(0.03, 0.14) * EM * zoom,
        zoom=zoom,
    )


def office_look(rng: Random) -> Look:
    tone = rng.choices(((1, 1), (0.9, 0.98), (0.3, 0.85), (0.05, 0.25)), (14, 3, 2, 1))[0]
    page = any_colour(rng, tone)
    strong = (0.75, 1) if brightness(page) < 70 else (0, min(0.65, brightness(page) / 255 - 0.25))
    ink = rng.choice((_readable(page, rng), any_colour(rng, strong)))
    scheme = rng.choices(("plain", "pastel", "solid", "bare"), (3, 4, 2, 3))[0]
    width = rng.choice((1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 5))
    head_length = max(2.2 * width, rng.triangular(0.25, 1.15, 0.6) * EM)
    return Look(
        by_hand=False,
        page=page,
        ink=ink,
        label_ink=rng.choice((ink, _readable(page, rng))),
        coats=tuple(_coat(scheme, page, ink, rng) for _ in range(rng.choice((1, 1, 2, 3, 5)))),
        line_width=width,
        border_width=rng.choice((width, width, 1, 1, 2, 3, 4)),
        head=rng.choice(HEADS),
        head_size=complex(1, rng.uniform(0.3, 0.65)) * head_length,
        finish=rng.choices(("flat", "shadow", "gradient", "double"), (14, 3, 2, 1))[0],
    )


def _coat(scheme: str, page: Colour, ink: Colour, rng: Random) -> Coat:
    if scheme == "plain":
        return Coat(page, ink, _readable(page, rng))
    hue = rng.random()
    lightness = {"pastel": (0.78, 0.98), "solid": (0.2, 0.7), "bare": (0.2, 0.92)}[scheme]
    fill = any_colour(rng, lightness, hue)
    border = rng.choice((ink, any_colour(rng, (0.2, 0.72), hue)))
    is_bare = scheme == "bare" and abs(brightness(fill) - brightness(page)) > LEAST_STEP
    return Coat(fill, None if is_bare else border, _readable(fill, rng))


def _readable(ground: Colour, rng: Random) -> Colour:
    """People put white on rather light colours, and black on rather dark ones."""
    if brightness(ground) < rng.uniform(90, 190):
        return WHITE
    return rng.choice((BLACK, any_colour(rng, (0.08, 0.3))))
