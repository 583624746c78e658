"""Numbers as people and models write them: with separators, signs, units, or in words."""

import math
import re
from typing import NamedTuple

from figmill.scoring.words import WORDS, any_of, pattern, plain

_SCALES = {unit: float(factor) for unit, factor in WORDS["scales"].items()}
NUMBER = pattern(
    r"(?<![\d_a-zÀ-ӿ.^])(?P<sign>-|minus |negative )?[$€£¥]?(?P<inner>-)?"
    r"(?:(?P<grouped>[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)(?:\.\d+)?)(?!\d)|(?P<digits>\d+(?:[.,]\d+)?|\.\d+))"
    r"(?:(?:e| ?[×x*·] ?10(?:\^|\*\*)[{(]?)(?P<power>[-+]?\d{1,3})[})]?)?"
    r"(?: ?/ ?(?P<under>[1-9]\d*)(?![.,]?\d))?"
    rf"(?: ?(?P<scale>{'|'.join(sorted(_SCALES, key=len, reverse=True))})(?!\w))?"
)
_UNITS = {word: value for value, word in enumerate(WORDS["units"])}
_TENS = {word: 10 * value for value, word in enumerate(WORDS["tens"], 2)}
_VALUES = _UNITS | _TENS
_SMALL = rf"(?:{any_of('tens')}(?:[- ](?:{'|'.join(WORDS['units'][1:10])})\b)?|{any_of('units')})"
_SPELLED = pattern(
    rf"(?:{_SMALL}|\ba(?= hundred| thousand))(?: (?:hundred|thousand)\b(?:(?: and)? {_SMALL})?){{0,3}}"
    rf"(?: point(?: {any_of('units')})+)?|{any_of('other_numbers')}"
)
PLACES = {word: place for place, word in enumerate(WORDS["ordinals"], 1)}
_FRACTION = pattern(rf"({any_of('units')})[- ](half|{'|'.join(WORDS['ordinals'][2:])})s?\b")
MAX_CELL = 60  # characters


class Number(NamedTuple):
    written: float
    scale: float = 1.0  # of a unit after it, such as % or million

    @property
    def full(self) -> float:
        return self.written * self.scale

    @property
    def counted(self) -> float:
        """Its one value as a count or a year: 3k is 3000, but 500% is no count of 5."""
        return round(self.full, 6) if self.scale > 1 else self.written

    def error(self, gold: "Number") -> float:
        """As a share of the gold. A unit that only one side states may be the chart's own."""
        errors = [_share_off(self.full, gold.full)]
        if 1 in (self.scale, gold.scale):
            errors.append(_share_off(self.written, gold.written))
        return min(errors)


def _share_off(said: float, right: float) -> float:
    if right:
        return abs(said / right - 1)
    return math.inf if said else 0.0


def number(text: str) -> Number | None:
    """The number that a cell or a gold answer is, with at most a short unit after it."""
    text = plain(text).strip("*~≈+ ")
    match = NUMBER.match(text) if len(text) < MAX_CELL else None
    return value_of(match) if match and re.fullmatch(r"\*{0,3} ?[^\d\s]{0,12}", text[match.end() :]) else None


def value_of(match: re.Match[str]) -> Number | None:
    digits = re.sub("[, ]", "", match["grouped"]) if match["grouped"] else match["digits"].replace(",", ".")
    value = float(f"{digits}e{match['power'] or 0}") / float(match["under"] or 1)
    if not math.isfinite(value):
        return None
    scale = _SCALES.get((match["scale"] or "").lower(), 1.0)
    return Number(-value if match["sign"] or match["inner"] else value, scale)


def with_digits(text: str) -> str:
    """The text with each number that is spelled out put in digits."""
    return _SPELLED.sub(_in_digits, _FRACTION.sub(_in_decimals, text))


def _in_decimals(fraction: re.Match[str]) -> str:
    parts = PLACES.get(fraction[2].lower(), 2)  # or else it is "half"
    return f"{_VALUES.get(fraction[1].lower(), 0) / parts:g}"


def _in_digits(match: re.Match[str]) -> str:
    whole, _, decimals = match[0].lower().partition(" point ")
    thousands, rest = 0.0, float(WORDS["other_numbers"].get(whole, 0))
    for word in re.split("[- ]", whole):
        if word == "thousand":
            thousands, rest = max(rest, 1) * 1000, 0
        elif word == "hundred":
            rest = max(rest, 1) * 100
        else:
            rest += _VALUES.get(word, 0)
    digits = f"{thousands + rest:.10g}"
    if decimals:
        digits += "." + "".join(str(_VALUES.get(word, 0)) for word in decimals.split())
    return digits
