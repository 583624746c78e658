"""Colours as people name them. A colour near the border of two names has neither for certain."""

import colorsys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from figmill.core.yaml_files import read_yaml
from figmill.drawing.colour import distance, luminance, rgb

_SHADES: dict[str, list[str]] = read_yaml(Path(__file__).with_name("shade_names.yaml"))


class HueRange(NamedTuple):
    """The hues, in degrees, that some people would give a name."""

    low: int
    high: int
    typical: int

    def holds(self, degrees: float) -> bool:
        return (degrees - self.low) % 360 <= self.high - self.low

    def away(self, degrees: float) -> float:
        """How far a hue is from the typical one, the short way round."""
        return abs((degrees - self.typical + 180) % 360 - 180)


# The ranges overlap on purpose: what is called teal is also called green or blue.
_HUES = {
    "red": HueRange(low=-20, high=17, typical=0),
    "orange": HueRange(low=11, high=44, typical=28),
    "yellow": HueRange(low=39, high=67, typical=52),
    "green": HueRange(low=58, high=181, typical=150),
    "teal": HueRange(low=160, high=195, typical=182),
    "blue": HueRange(low=178, high=255, typical=192),
    "purple": HueRange(low=245, high=329, typical=295),
    "pink": HueRange(low=305, high=348, typical=325),
}
RED_FROM_DEGREES = 339  # higher hues count as negative, so that all reds lie together

# Saturations, from 0 to 1, below which a colour is:
HUELESS = 0.12  # only grey or black
MOSTLY_GREY = 0.2  # grey or black before it is anything else
GREYISH = 0.33  # grey to some

# Brightnesses, from 0 to 1, below which a colour is:
ONLY_BLACK = 0.15  # never grey, if it has no hue
MOSTLY_BLACK = 0.3  # black before grey, if it has no hue
BLACKISH = 0.34  # black to some, whatever its hue


def candidates(colour: str) -> list[str]:
    """Every name that a viewer might give the colour, the likeliest first."""
    channels = [channel / 255 for channel in rgb(colour)]
    hue, saturation, brightness = colorsys.rgb_to_hsv(*channels)
    if saturation < HUELESS:
        return _hueless_names(brightness)
    degrees = hue * 360
    if degrees > RED_FROM_DEGREES:
        degrees -= 360
    vivid = _shade_names(degrees, saturation, brightness)
    dull = []
    if saturation < GREYISH:
        dull.append("grey")
    if brightness < BLACKISH:
        dull.append("black")
    names = dull + vivid if saturation < MOSTLY_GREY else vivid + dull
    return list(dict.fromkeys(names))


def _hueless_names(brightness: float) -> list[str]:
    if brightness <= ONLY_BLACK:
        return ["black"]
    return ["black", "grey"] if brightness < MOSTLY_BLACK else ["grey"]


def _shade_names(degrees: float, saturation: float, brightness: float) -> list[str]:
    """The names of the hue, but for the dark and pale shades that people call something else.

    Each shade is a region of hue, saturation and brightness.
    """
    fitting = [name for name, hues in _HUES.items() if hues.holds(degrees)]
    names = sorted(fitting, key=lambda name: _HUES[name].away(degrees))
    brown = 8 <= degrees <= 55 and brightness < 0.66
    if brown:
        plain_brown = 19 <= degrees <= 35 and saturation <= 0.8
        return ["brown"] if plain_brown else ["brown", *names]
    rust = 8 <= degrees < 19 and brightness < 0.75
    if rust:
        return ["red", "orange", "brown"]
    tan = 19 <= degrees <= 55 and saturation < 0.6 and brightness < 0.85
    if tan:
        return ["brown", *names]
    olive = 58 <= degrees <= 67 and brightness < 0.8
    if olive:
        return ["green", "yellow"]
    wine = 315 <= degrees % 360 <= 348 and brightness < 0.65
    if wine:
        return ["red", "purple"] if degrees < 0 else ["purple", "red"]
    salmon = degrees < 15 and saturation < 0.62 and brightness > 0.8
    if salmon:
        mostly_pink = saturation < 0.45 or degrees < -12
        return ["pink", *names] if mostly_pink else [*names, "pink"]
    return names


@cache
def _described(colour: str) -> str:
    def away(name: str) -> float:
        return min(distance(rgb(colour), rgb(example)) for example in _SHADES[name])

    return min(_SHADES, key=away)


def shades(colours: Sequence[str]) -> list[str]:
    """A close name for each colour; the darkest and lightest of those that share one say so."""
    names = list(map(_described, colours))
    told = list(names)
    for name in set(names):
        alike = [index for index, each in enumerate(names) if each == name]
        if len({colours[index] for index in alike}) > 1:
            alike.sort(key=lambda index: luminance(rgb(colours[index])))
            told[alike[0]] = f"a darker shade of {name}"
            told[alike[-1]] = f"a lighter shade of {name}"
    return told


def certain_names(colours: Sequence[str]) -> dict[int, str]:
    """By index, the colours that have one name only, which could not mean any of the others."""
    names = [candidates(colour) for colour in colours]
    certain = {}
    for index, (name, *others) in enumerate(names):
        meanings = sum(name in each for each in names)
        if not others and meanings == 1:
            certain[index] = name
    return certain
