"""Numbers that are spelled out in English."""

import re
from collections.abc import Iterable
from pathlib import Path

from figmill.core.yaml_files import read_yaml

_WORDS = read_yaml(Path(__file__).with_name("english.yaml"))
SCALES = {word: float(factor) for word, factor in _WORDS["scales"].items()}
PLACES = {word: place for place, word in enumerate(_WORDS["ordinals"], 1)}
_UNITS = {word: value for value, word in enumerate(_WORDS["units"])}
_TENS = {word: 10 * value for value, word in enumerate(_WORDS["tens"], 2)}
_VALUES = _UNITS | _TENS
_OTHERS = _WORDS["other_numbers"]


def whole_words(words: Iterable[str]) -> str:
    """A pattern for any of the words, where it is no part of a longer one."""
    either = "|".join(words)
    return rf"(?<![\w'])(?:{either})(?![\w'])"


ORDINAL = whole_words(PLACES)
_UNIT = whole_words(_UNITS)
_ONE_TO_NINE = "|".join(_WORDS["units"][1:10])
_THIRD_ONWARDS = "|".join(_WORDS["ordinals"][2:])
_UNDER_A_HUNDRED = rf"(?:{whole_words(_TENS)}(?:[- ](?:{_ONE_TO_NINE})\b)?|{_UNIT})"
_OPENING = rf"(?:{_UNDER_A_HUNDRED}|\ba(?= hundred| thousand))"
_MULTIPLIED = rf"(?: (?:hundred|thousand)\b(?:(?: and)? {_UNDER_A_HUNDRED})?){{0,3}}"
_DECIMALS = rf"(?: point(?: {_UNIT})+)?"
_SPELLED = re.compile(rf"{_OPENING}{_MULTIPLIED}{_DECIMALS}|{whole_words(_OTHERS)}", re.I)
_FRACTION = re.compile(rf"({_UNIT})[- ](half|{_THIRD_ONWARDS})s?\b", re.I)


def with_digits(text: str) -> str:
    """The text with each number that is spelled out put in digits."""
    text = _FRACTION.sub(_in_decimals, text)
    return _SPELLED.sub(_in_digits, text)


def _in_decimals(fraction: re.Match[str]) -> str:
    above, below = map(str.lower, fraction.groups())
    parts = PLACES.get(below, 2)  # or else it is "half"
    value = _VALUES.get(above, 0) / parts
    return f"{value:g}"


def _in_digits(match: re.Match[str]) -> str:
    whole, _, decimals = match[0].lower().partition(" point ")
    digits = f"{_whole_value(whole):.10g}"
    if decimals:
        digits += "."
        for word in decimals.split():
            digits += str(_VALUES.get(word, 0))
    return digits


def _whole_value(words: str) -> float:
    thousands = 0.0
    rest = float(_OTHERS.get(words, 0))
    for word in re.split("[- ]", words):
        if word == "thousand":
            thousands = max(rest, 1) * 1000
            rest = 0
        elif word == "hundred":
            rest = max(rest, 1) * 100
        else:
            rest += _VALUES.get(word, 0)
    return thousands + rest
