"""RMS-F1 (DePlot): a table is a bag of (row and column heading, value), matched one to one by heading."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from figmill.core.errors import UsageError
from figmill.core.notation.numerals import lone_number
from figmill.core.notation.period_names import period
from figmill.core.notation.typography import plain
from figmill.scoring import published
from figmill.scoring.grades import Grade, f1, precision_and_recall
from figmill.scoring.matching import best_pairs, considered, similarities
from figmill.scoring.table_text import Cells, read_table
from figmill.scoring.words import any_of, pattern

TEXT_LIMIT, NUMBER_LIMIT = 0.5, 0.1  # the edit distance and relative error from which a pair earns nothing
_MISSING = pattern(any_of("missing"))
_YEAR = re.compile(r"\b(?:1[89]|2[01])\d\d\b")


class TableEntry(NamedTuple):
    heading: str
    value: str


class Match(NamedTuple):
    total: float
    golds: int
    predictions: int


def grade_table(text: str, answer: str) -> Grade:
    gold, said = read_table(answer), read_table(text)
    if not (golds := _entries(gold, titled=True)):
        if len(gold.rows) < 2:
            raise UsageError(f"the answer of a table is Markdown with a heading and rows, not {answer[:80]!r}")
        return Grade(None, note="the gold table holds no value")
    turns = (said, said.transposed())
    ours = max((_match(golds, _entries(each, gold.title is not None)) for each in turns), key=lambda match: f1(*match))
    theirs = max(f1(*_match_as_published(_as_published(gold), _as_published(each))) for each in turns)
    return Grade(f1(*ours), precision_and_recall(*ours) | {"published": theirs})


def _entries(table: Cells, titled: bool) -> list[TableEntry]:
    """A missing value is no entry, a repeated one is two, and a title counts only where the gold has one."""
    rows = [[" ".join(plain(cell).lower().strip("*`").split()) for cell in row] for row in table.rows]
    rows = [_with_periods(row, len(row) if place == 0 else 1) for place, row in enumerate(rows)]
    entries = _cells(Cells(rows, table.title and plain(table.title).lower() if titled else None))
    return [entry for entry in entries if not _MISSING.fullmatch(entry.value)]


def _with_periods(row: list[str], headings: int) -> list[str]:
    """The row with one spelling for each period among its first cells, which are headings."""
    return [period(cell) or cell for cell in row[:headings]] + row[headings:]


def _as_published(table: Cells) -> list[TableEntry]:
    lowered = Cells([[cell.lower() for cell in row] for row in table.rows], table.title and table.title.lower())
    return [TableEntry(*each) for each in dict(_cells(lowered)).items()]


def _cells(table: Cells) -> list[TableEntry]:
    title = [] if table.title is None else [TableEntry("title", table.title)]
    return title + [
        TableEntry(f"{row[0][:500]} {heading[:500]}", cell)
        for row in table.rows[1:]
        for heading, cell in zip(table.rows[0][1:], row[1:], strict=False)
    ]


def _match(golds: list[TableEntry], said: list[TableEntry]) -> Match:
    headings = _headings(golds, said)
    # 2018 is one letter from 2019, and no misreading of it.
    years = [np.array([hash(each) if (each := tuple(sorted(_YEAR.findall(e.heading)))) else 0 for e in side], np.int64)
             for side in (golds, said[: headings.shape[1]])]  # fmt: skip
    headings[(years[0][:, None] != years[1]) & (years[0][:, None] != 0) & (years[1] != 0)] = 0
    return _total(golds, said, headings, _value)


def _match_as_published(golds: list[TableEntry], said: list[TableEntry]) -> Match:
    return _total(golds, said, _headings(golds, said), _value_as_published)


def _headings(golds: list[TableEntry], said: list[TableEntry]) -> np.ndarray:
    near = similarities([e.heading for e in golds], [e.heading for e in said[: considered(len(golds))]])
    return np.where(near > 1 - TEXT_LIMIT, near, 0)


def _total(
    golds: list[TableEntry], said: list[TableEntry], headings: np.ndarray, value: Callable[[str, str], float]
) -> Match:
    # Rows may share a name; among equal headings, equal values pair up.
    values = [np.array([hash(entry.value) for entry in side], np.int64) for side in (golds, said[: headings.shape[1]])]
    pairs = zip(
        *(side.tolist() for side in best_pairs(headings + 1e-9 * (values[0][:, None] == values[1]))), strict=True
    )
    total = sum(float(headings[g, s]) * value(golds[g].value, said[s].value) for g, s in pairs if headings[g, s])
    return Match(total, len(golds), len(said))


def _value(gold: str, said: str) -> float:
    if gold == said or not (right := lone_number(gold)):
        return _text_credit(gold, said)
    return _number_credit(given.error(right)) if (given := lone_number(said)) else 0.0


def _value_as_published(gold: str, said: str) -> float:
    right, given = published.number(gold), published.number(said)
    return _number_credit(abs(given / right - 1)) if right and given is not None else _text_credit(gold, said)


def _number_credit(error: float) -> float:
    return 1 - error if error < NUMBER_LIMIT - 1e-12 else 0.0


def _text_credit(gold: str, said: str) -> float:
    near = 1.0 if gold == said else float(similarities([gold], [said])[0, 0])
    return near if near > 1 - TEXT_LIMIT else 0.0
