"""Numbers as people write them, and the marks that stand where a number is missing."""

import re
import unicodedata
from collections.abc import Iterable

from figmill.charts.tables.own.units import is_currency, is_unit

_MISSING = frozenset(("na", "n/a", "n.a.", "n.a", "n.d.", "k.a.", "nan", "none", "null", "nil", "inf", "-inf"))
_ERROR = re.compile(r"#\S+[!?]|#N/?[AVD]|##+")
_PLAIN = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]+)?")
_DRESSED = re.compile(
    r"'?(?P<bracket>\()?(?P<sign>[-+−–]?) ?(?P<before>[^\d\s.,+\-−–(]{0,3}) ?(?P<inner>[-+−(]?)"
    r"(?P<digits>[0-9.,' ’]{0,40}[0-9]\.?(?:[eE][-+]?[0-9]{1,2})?)\)?"
    r" ?(?P<after>(?:[^\d\s()*†‡-][^()*†‡-]{0,15})?)(?(bracket)\)?)(?P<trailing>-?) ?[*†‡]*"
)
_SPELLINGS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([,' ’]\d{2,3})*[,' ’]\d{3})(\.\d*)?([eE].+)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([.' ’]\d{3})+)(,\d+)?([eE].+)?"),
}
_TO_PYTHON = {".": str.maketrans("", "", ",' ’"), ",": str.maketrans(",", ".", ".' ’")}
ZERO_PADDED = re.compile(r"0\d+")


def number(text: str, mark: str) -> tuple[float, str] | None:
    """The value and its unit, with `mark` as the decimal mark. `007` is a code, not a number."""
    if mark == "." and _PLAIN.fullmatch(text):
        return float(text), ""
    if text[:1] >= "\uff00":  # full-width digits
        text = unicodedata.normalize("NFKC", text)
    match = _DRESSED.fullmatch(text)
    if not match or text.count("(") != text.count(")"):
        return None
    digits, before, after = match["digits"], match["before"], match["after"].strip()
    if ZERO_PADDED.match(digits) or not _SPELLINGS[mark].fullmatch(digits):
        return None
    if (before and not _may_lead(before)) or (after and not is_unit(after)):
        return None
    value = float(digits.translate(_TO_PYTHON[mark]))
    negative = match["bracket"] or match["trailing"] or (match["sign"] + match["inner"]).strip("+")
    return -value if negative else value, f"{before} {after}".strip()


def _may_lead(unit: str) -> bool:
    return is_currency(unit) or unit == "%" or (len(unit) == 3 and unit.isupper() and is_unit(unit))


def is_number(text: str) -> bool:
    return bool(number(text, ".") or number(text, ","))


def is_not_available(text: str) -> bool:
    """Whether the cell is a word for a missing value or a spreadsheet's error, and so is no heading either."""
    return text.lower() in _MISSING or bool(_ERROR.fullmatch(text))


def is_missing(text: str) -> bool:
    """Whether the cell says that there is no value: `NA`, `..`, `#DIV/0!`, `<5`, or nothing."""
    return is_not_available(text) or text.startswith(("<", ">", "≤", "≥")) or not any(map(str.isalnum, text))


def is_flag(text: str) -> bool:
    """Whether the cell, if it stands among numbers, is a mark for a missing one, as `S` and `[x]` are too."""
    letters = text.strip("()[].")
    return is_missing(text) or (len(letters) <= 2 and letters.isalpha() and letters.isascii())


def mark_shown_by(cells: Iterable[str]) -> str:
    """The decimal mark that more cells can only be read with, as `2,5` and `1.200,50` can; empty where none is."""
    lead = 0
    for cell in cells:
        if "," in cell or "." in cell:
            lead += bool(number(cell, ".")) - bool(number(cell, ","))
    if not lead:
        return ""
    return "." if lead > 0 else ","


def has_two_values(text: str) -> bool:
    """Whether the decimal mark decides the value, as it does for `1,125`."""
    with_point, with_comma = number(text, "."), number(text, ",")
    return bool(with_point and with_comma and with_point != with_comma)
