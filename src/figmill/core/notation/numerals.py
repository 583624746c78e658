"""Numbers in digits, with their separators, signs and units.

Each place where numbers stand has a reader, since each allows other things around the digits. All of them get the value
of the digits from `digits_value`. Babel's `parse_decimal` takes four times as long, and knows only one way to group
digits in each language, where tables also use spaces and apostrophes.
"""

import math
import re
import unicodedata
from typing import NamedTuple

from figmill.core.figure_language import current_language
from figmill.core.notation.locales import decimal_mark
from figmill.core.notation.number_words import SCALES
from figmill.core.notation.typography import plain
from figmill.core.notation.units import is_currency, is_unit
from figmill.core.sample import ENGLISH

POINT, COMMA = ".", ","
# For each decimal mark, what turns digits into Python's notation.
_TO_PYTHON = {POINT: str.maketrans("", "", ",' ’"), COMMA: str.maketrans(",", ".", ".' ’")}


def digits_value(digits: str, mark: str = POINT) -> float:
    """The value of digits whose decimal mark is `mark`. Any other separator only groups them."""
    return float(_in_python(digits, mark))


def digits_values(many: list[str], mark: str) -> list[float]:
    """`digits_value` for each of one or more texts, several times as fast."""
    return list(map(float, _in_python("\n".join(many), mark).split()))


def _in_python(digits: str, mark: str) -> str:
    return digits.translate(_TO_PYTHON[mark])


# --- On a chart

_DRAWN = {
    POINT: re.compile(r"([-+]?)[$€£]?((?:\d{1,3}(?: \d{3})+|\d[\d,]*)\.?\d*)([kM]?)%?"),
    COMMA: re.compile(r"([-+]?)[$€£]?((?:\d{1,3}(?: \d{3})+|\d[\d.]*),?\d*)([kM]?)%?"),
}


_LOCAL_DRESS = re.compile(" [%$€£]$|’")  # a sign after a space, and the Swiss mark between thousands


def drawn_number(text: str, language: str = "") -> float | None:
    """The number that a tick or a value label states in the given or the current language. None for any other text."""
    language = language or current_language().code
    mark = decimal_mark(language)
    if language != ENGLISH:
        text = _LOCAL_DRESS.sub("", text)
    match = _DRAWN[mark].fullmatch(text.replace("−", "-"))
    if not match:
        return None
    sign, digits, scale = match.groups()
    value = digits_value(sign + digits, mark)
    return value * SCALES.get(scale.lower(), 1)


# --- In a cell of a user's table

ZERO_PADDED = re.compile(r"0\d+")
_FULL_WIDTH = "\uff00"  # where the full-width digits and signs begin
_PLAIN_CELL = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]+)?")
# For each decimal mark, the digits that nearly every cell has. Whatever may stand around one such may around any.
USUAL_DIGITS = {
    POINT: r"(?:[1-9][0-9]{0,14}|0|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4})(?:\.[0-9]{1,20})?",
    COMMA: r"(?:[1-9][0-9]{0,14}|0|[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,4})(?:,[0-9]{1,20})?",
}
_USUAL_CELL = re.compile(rf"-?[$€£]?(?:{USUAL_DIGITS[POINT]}|{USUAL_DIGITS[COMMA]})%?")
_DRESSED_CELL = re.compile(
    r"'?(?P<bracket>\()?(?P<sign>[-+−–]?) ?(?P<before>[^\d\s.,+\-−–(]{0,3}) ?(?P<inner>[-+−(]?)"
    r"(?P<digits>[0-9.,' ’]{0,40}[0-9]\.?(?:[eE][-+]?[0-9]{1,2})?)\)?"
    r" ?(?P<after>(?:[^\d\s()*†‡-][^()*†‡-]{0,15})?)(?(bracket)\)?)(?P<trailing>-?) ?[*†‡]*"
)
_WELL_GROUPED = {
    POINT: re.compile(r"(\d*|[1-9]\d{0,2}([,' ’]\d{2,3})*[,' ’]\d{3})(\.\d*)?([eE].+)?"),
    COMMA: re.compile(r"(\d*|[1-9]\d{0,2}([.' ’]\d{3})+)(,\d+)?([eE].+)?"),
}


def cell_number(text: str, mark: str) -> tuple[float, str] | None:
    """The value and its unit, with `mark` as the decimal mark. `007` is a code, not a number."""
    if mark == POINT and _PLAIN_CELL.fullmatch(text):
        return float(text), ""
    if text >= _FULL_WIDTH:
        text = unicodedata.normalize("NFKC", text)
    match = _DRESSED_CELL.fullmatch(text)
    if not match or text.count("(") != text.count(")"):
        return None
    digits = match["digits"]
    if ZERO_PADDED.match(digits) or not _WELL_GROUPED[mark].fullmatch(digits):
        return None
    before = match["before"]
    if before and not _may_lead(before):
        return None
    after = match["after"].strip()
    if after and not is_unit(after):
        return None
    value = digits_value(digits, mark)
    signs = match["sign"] + match["inner"]
    if match["bracket"] or match["trailing"] or signs.strip("+"):
        value = -value
    return value, f"{before} {after}".strip()


def is_number(text: str) -> bool:
    """Whether the cell is a number with either decimal mark."""
    return bool(_USUAL_CELL.fullmatch(text) or cell_number(text, POINT) or cell_number(text, COMMA))


def _may_lead(unit: str) -> bool:
    if is_currency(unit) or unit == "%":
        return True
    is_currency_code = len(unit) == 3 and unit.isupper()
    return is_currency_code and is_unit(unit)


# --- In a model's reply, or a gold answer

MAX_ALONE = 60  # characters of a number that stands alone, with its unit
_SCALE_WORDS = "|".join(sorted(SCALES, key=len, reverse=True))
NUMBER = re.compile(
    r"(?<![\d_a-zÀ-ӿ.^])(?P<sign>-|minus |negative )?[$€£¥]?(?P<inner>-)?"
    r"(?:(?P<grouped>[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)(?:\.\d+)?)(?!\d)|(?P<digits>\d+(?:[.,]\d+)?|\.\d+))"
    r"(?:(?:e| ?[×x*·] ?10(?:\^|\*\*)[{(]?)(?P<power>[-+]?\d{1,3})[})]?)?"
    r"(?: ?/ ?(?P<under>[1-9]\d*)(?![.,]?\d))?"
    rf"(?: ?(?P<scale>{_SCALE_WORDS})(?!\w))?",
    re.I,
)
_SHORT_UNIT = re.compile(r"\*{0,3} ?[^\d\s]{0,12}")
_BARE = re.compile(r"-?\d+(?:,\d{3,})*(?:\.\d+)?")


class Number(NamedTuple):
    written: float
    scale: float = 1.0  # of a unit after it, such as % or million

    @property
    def full(self) -> float:
        return self.written * self.scale

    @property
    def counted(self) -> float:
        """Its one value as a count or a year: 3k is 3000, but 500% is no count of 5."""
        if self.scale > 1:
            return round(self.full, 6)
        return self.written

    def error(self, gold: "Number") -> float:
        """As a share of the gold. A unit that only one side states may be the chart's own."""
        error = _share_off(self.full, gold.full)
        if 1 in (self.scale, gold.scale):
            return min(error, _share_off(self.written, gold.written))
        return error


def _share_off(said: float, right: float) -> float:
    if right:
        return abs(said / right - 1)
    return math.inf if said else 0.0


def lone_number(text: str) -> Number | None:
    """The number that a cell of a reply or a gold answer is, with at most a short unit after it."""
    text = plain(text).strip("*~≈+ ")
    if len(text) >= MAX_ALONE:
        return None
    match = NUMBER.match(text)
    if match and _SHORT_UNIT.fullmatch(text, match.end()):
        return value_of(match)
    return None


def value_of(match: re.Match[str]) -> Number | None:
    """The value of a match of `NUMBER`, unless it is too large to hold."""
    digits = match["grouped"] or match["digits"].replace(COMMA, POINT)
    power = match["power"] or 0
    value = digits_value(f"{digits}e{power}")
    if match["under"]:
        value /= float(match["under"])
    if not math.isfinite(value):
        return None
    if match["sign"] or match["inner"]:
        value = -value
    scale = match["scale"] or ""
    return Number(value, SCALES.get(scale.lower(), 1.0))


_GROUPED = r"[1-9]\d{0,2}(?:(?:\.\d{3}){1,5}|(?:[ \xa0\u202f]\d{3}){1,5})"
_WITH_COMMA = re.compile(rf"(?<![\d.,])(?:{_GROUPED}|\d{{1,18}})(?:,\d{{1,18}})?(?![.,]?\d)")


def with_points(text: str, *, keeps_points: bool = False) -> str:
    """The text with each number such as 1.200,5 as 1200.5. With `keeps_points`, 1.200 stays as it is."""

    def rewritten(number: re.Match[str]) -> str:
        if keeps_points and COMMA not in number[0] and number[0].count(POINT) == 1:
            return number[0]
        return _in_python("".join(number[0].split()), COMMA)

    return _WITH_COMMA.sub(rewritten, text)


def bare_numbers_in(text: str) -> list[float]:
    """Every number in the text, whatever stands around it."""
    return [digits_value(digits) for digits in _BARE.findall(text)]


# --- In a sentence about a chart

LOOSEST_ROUNDING = 0.05  # the share of a value by which rounding may move it
_FLOAT_SLACK = 1 + 1e-9
_IN_A_SENTENCE = re.compile(r"(?<![\d.,])(?:\d{1,3}(?:[ \u202f\xa0]\d{3})+(?!\d)|\d{1,15})(?:[.,]\d{1,15}){0,5}")
_SCALE_AFTER = re.compile(r" ?(k|thousand|M|million|bn|billion)\b")


class Stated(NamedTuple):
    """A number as written, without its sign: each value that it may mean, and how far rounding may have moved it."""

    text: str
    readings: tuple[tuple[float, float], ...]

    def means(self, value: float) -> bool:
        size = abs(value)
        for said, half_a_step in self.readings:
            allowed = min(half_a_step, LOOSEST_ROUNDING * size)
            if abs(size - said) <= allowed * _FLOAT_SLACK:
                return True
        return False


def numbers_in(text: str, english: bool) -> list[Stated]:
    """The numbers that a sentence states. Outside English, either mark may be the decimal one."""
    marks = [POINT] if english else [POINT, COMMA]
    found = []
    for match in _IN_A_SENTENCE.finditer(text):
        digits = "".join(match[0].split())
        factors = [1.0]
        if scale := _SCALE_AFTER.match(text, match.end()):
            factors.append(SCALES[scale[1].lower()])
        readings = []
        for mark in marks:
            readings += _readings(_in_python(digits, mark), factors)
        found.append(Stated(match[0], tuple(readings)))
    return found


def _readings(digits: str, factors: list[float]) -> list[tuple[float, float]]:
    whole, _, decimals = digits.partition(POINT)
    if POINT in decimals:
        return []
    zeros = len(whole) - len(whole.rstrip("0"))
    last_place = -len(decimals) if decimals else zeros
    half_a_step = 10.0**last_place / 2
    value = float(digits)
    return [(value * factor, half_a_step * factor) for factor in factors]
