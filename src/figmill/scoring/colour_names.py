"""A colour's true names beyond its basic one, such as "navy" and "dark blue". A task lists them as alternatives."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from figmill.core.yaml_files import read_yaml
from figmill.drawing.colour import lab, rgb

DARK, LIGHT = 48, 64  # lightness in CIELAB, below and above which people say so
DARK_YELLOW, LIGHT_YELLOW = 72, 88  # a plain yellow is lighter than a plain blue
VIVID = 55  # chroma in CIELAB
SHADE_REACH = 21  # the distance from a shade's typical colour within which its name is true
CHROMA_WEIGHT = 0.4  # a name stretches further over vividness than over lightness or hue


@cache
def _shades() -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).with_name("colour_names.yaml")))


def true_names(colour: str, basic_names: Sequence[str]) -> tuple[str, ...]:
    """The further names of a `#rrggbb` colour that people call by these basic names."""
    names = []
    for name in basic_names:
        if name != "black":
            names += [f"{word} {name}" for word in _qualifiers(colour, name)]
    for shade, (typical, *kinds) in _shades().items():
        is_of_that_kind = not set(kinds).isdisjoint(basic_names)
        if is_of_that_kind and _distance(colour, typical) <= SHADE_REACH:
            names.append(shade)
    names += [name.replace("grey", "gray") for name in names]
    return tuple(name for name in dict.fromkeys(names) if name not in basic_names)


def _qualifiers(colour: str, name: str) -> list[str]:
    lightness, a, b = lab(rgb(colour))
    dark, light = (DARK_YELLOW, LIGHT_YELLOW) if name == "yellow" else (DARK, LIGHT)
    is_vivid = math.hypot(a, b) >= VIVID
    if lightness < dark:
        words = ["dark", "deep"]
    elif lightness <= light:
        words = ["medium"]
    else:
        words = ["light"] if is_vivid else ["light", "pale", "pastel"]
    return [*words, "bright"] if is_vivid else words


def _distance(one: str, other: str) -> float:
    lightness, *ab = lab(rgb(one))
    other_lightness, *other_ab = lab(rgb(other))
    chroma = math.hypot(*ab) - math.hypot(*other_ab)
    hue_squared = math.dist(ab, other_ab) ** 2 - chroma**2
    hue = math.sqrt(max(0, hue_squared))
    return math.hypot(lightness - other_lightness, CHROMA_WEIGHT * chroma, hue)
