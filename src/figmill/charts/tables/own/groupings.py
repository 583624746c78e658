"""Groups that a report names only once: in a row of their own, or in the first of their rows."""

from collections.abc import Sequence
from itertools import accumulate

from figmill.charts.tables.own.periods import is_period, periods
from figmill.charts.tables.own.sheets import Row

LEAST_BLANK = 0.3  # the share of a column's cells that are empty where each name stands for several rows


def without_sections(body: list[Row]) -> tuple[list[Row], list[str]]:
    """The rows without those that head a section, and each row's section. None, if such rows only lack values."""
    alone = [place for place, row in enumerate(body[:-1]) if not any(row[1:]) and not is_period(row[0])]
    if not alone:
        return body, []
    heads = set(alone)
    rows = [row for place, row in enumerate(body) if place not in heads]
    names = [row[0] for row in rows if row[0]]
    found = periods(list(dict.fromkeys(row[0] for row in body if row[0])))
    if found and any(body[place][0] in found.places for place in alone):
        return body, []
    if not (alone[0] == 0 and len(alone) > 1) and len(set(names)) == len(names):
        return body, []
    sections = []
    section = ""
    for place, row in enumerate(body):
        if place in heads:
            section = row[0]
        else:
            sections.append(section)
    return rows, sections


def filled_down(given: Sequence[Sequence[str]], value_columns: list[int]) -> list[Sequence[str]]:
    """Repeats the names in leading columns, where a further column of labels tells their rows apart."""
    columns = list(given)
    for place in range(min(value_columns, default=0) - 1):
        cells = columns[place]
        blank = cells.count("")
        if cells[0] and blank > LEAST_BLANK * len(cells) and len(cells) - blank > 1:
            columns[place] = list(accumulate(cells, _own_or_above))
    return columns


def _own_or_above(above: str, cell: str) -> str:
    return cell or above
