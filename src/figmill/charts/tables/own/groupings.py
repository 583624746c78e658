"""Groups that a report names only once: in a row of their own, or in the first of their rows."""

from collections.abc import Sequence
from itertools import accumulate

from figmill.charts.tables.own.periods import is_period, periods
from figmill.charts.tables.own.sheets import Row

LEAST_BLANK = 0.3  # the share of a column's cells that are empty where each name stands for several rows


def without_sections(body: list[Row]) -> tuple[list[Row], list[str]]:
    """The rows without those that head a section, and each row's section. None, if such rows only lack values."""
    heads = {place for place, row in enumerate(body[:-1]) if _stands_alone(row)}
    if not heads or not _head_sections(heads, body):
        return body, []
    rows = []
    sections = []
    section = ""
    for place, row in enumerate(body):
        if place in heads:
            section = row[0]
        else:
            rows.append(row)
            sections.append(section)
    return rows, sections


def _stands_alone(row: Row) -> bool:
    return not any(row[1:]) and not is_period(row[0])


def _head_sections(heads: set[int], body: list[Row]) -> bool:
    """Whether these rows are no periods, and either open the table or tell repeated labels apart."""
    labels = [row[0] for row in body]
    different = dict.fromkeys(filter(None, labels))
    found = periods(list(different))
    if found and any(labels[place] in found.places for place in heads):
        return False
    if 0 in heads and len(heads) > 1:
        return True
    names = [label for place, label in enumerate(labels) if label and place not in heads]
    return len(set(names)) < len(names)


def filled_down(given: Sequence[Sequence[str]], value_columns: list[int]) -> list[Sequence[str]]:
    """Repeats the names in leading columns, where a further column of labels tells their rows apart."""
    columns = list(given)
    first_values = min(value_columns, default=0)
    for place in range(first_values - 1):
        cells = columns[place]
        blank = cells.count("")
        named = len(cells) - blank
        if cells[0] and named > 1 and blank > LEAST_BLANK * len(cells):
            columns[place] = list(accumulate(cells, _own_or_above))
    return columns


def _own_or_above(above: str, cell: str) -> str:
    return cell or above
