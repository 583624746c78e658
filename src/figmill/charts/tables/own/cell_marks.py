"""What a cell shows in place of a number, and which decimal mark a table's numbers use."""

import re
from collections.abc import Iterable

from figmill.core.notation.numerals import COMMA, POINT, cell_number

LONGEST_FLAG = 2  # letters
_MISSING = frozenset(("na", "n/a", "n.a.", "n.a", "n.d.", "k.a.", "nan", "none", "null", "nil", "inf", "-inf"))
_ERROR = re.compile(r"#\S+[!?]|#N/?[AVD]|##+")
_BOUNDS = ("<", ">", "≤", "≥")


def is_not_available(text: str) -> bool:
    """Whether the cell is a word for a missing value or a spreadsheet's error, and so is no heading either."""
    return text.lower() in _MISSING or bool(_ERROR.fullmatch(text))


def is_missing(text: str) -> bool:
    """Whether the cell says that there is no value: `NA`, `..`, `#DIV/0!`, `<5`, or nothing."""
    if is_not_available(text) or text.startswith(_BOUNDS):
        return True
    return not any(map(str.isalnum, text))


def is_flag(text: str) -> bool:
    """Whether the cell, if it stands among numbers, is a mark for a missing one, as `S` and `[x]` are too."""
    if is_missing(text):
        return True
    letters = text.strip("()[].")
    return len(letters) <= LONGEST_FLAG and letters.isalpha() and letters.isascii()


def mark_shown_by(cells: Iterable[str]) -> str:
    """The decimal mark that more cells can only be read with, as `2,5` and `1.200,50` can; empty where none is."""
    lead = 0
    for cell in cells:
        if COMMA in cell or POINT in cell:
            lead += bool(cell_number(cell, POINT))
            lead -= bool(cell_number(cell, COMMA))
    if not lead:
        return ""
    return POINT if lead > 0 else COMMA


def has_two_values(text: str) -> bool:
    """Whether the decimal mark decides the value, as it does for `1,125`."""
    with_point = cell_number(text, POINT)
    with_comma = cell_number(text, COMMA)
    return bool(with_point and with_comma and with_point != with_comma)
