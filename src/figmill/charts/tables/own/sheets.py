"""A sheet of text cells, whatever file it came from."""

import re
import unicodedata
from dataclasses import dataclass, field

Row = list[str]
_INVISIBLE = re.compile("[\x00\xad\u200b\u200e\u200f\u2060\ufeff]")


@dataclass(frozen=True)
class TextSheet:
    name: str  # empty where the file has only one
    rows: list[Row]
    separator: str = ""  # empty for a workbook
    left_out: list[str] = field(default_factory=list)


def visible(text: str) -> str:
    """The text in one Unicode form, without the characters that take no room."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", text))


def tidy(cell: str) -> str:
    return " ".join(cell.split())


def filled(row: Row) -> int:
    return len(row) - row.count("")


def cell_at(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""
