"""Which columns of labels tell a table's rows apart."""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from figmill.charts.tables.own.columns import NO_LABEL, Labels, Mask, combined

USUAL_LABEL = 60  # in characters; longer ones name rows only where nothing else does
LONGEST_ID = 40
MOST_CANDIDATES = 8
MOST_CROSSED = 5
LEAST_UNIQUE = 0.8  # the share of rows that a key must tell apart
NEARLY_ALL = 0.93
LEAST_UNIQUE_AS_A_LAST_RESORT = 0.5
LEAST_DENSITY = 0.3  # the share of all combinations of their labels that crossed columns must have
MOST_ROWS_NAMED_BY_CODES = 40
MOST_ROWS_NAMED_BY_PAIRS = 200


def unique_rows(key: Sequence[Labels], count: int) -> Mask:
    """The rows that have all the key's labels, and share them with no other row."""
    codes = combined(key, count)
    unique: Mask = np.bincount(codes)[codes] == 1
    for column in key:
        unique &= column.codes != NO_LABEL
    return unique


def find_key(labels: Sequence[Labels], count: int, stated: Sequence[Labels] = ()) -> list[Labels]:
    """One column, or several that are crossed, such as town and year. None for a list of events, such as sales."""

    def share(key: Sequence[Labels]) -> float:
        return float(unique_rows(key, count).mean())

    varied = [column for column in labels if len(column.texts) > 1]
    readable = [column for column in varied if column in stated or _names_rows(column)]
    readable = sorted(readable, key=lambda column: column not in stated)[:MOST_CANDIDATES]
    ids = [column for column in varied if not column.readable and column.lengths.mean() <= LONGEST_ID]
    ids = sorted((column for column in ids if share([column]) == 1), key=lambda column: column.coded)
    for size in range(1, MOST_CROSSED + 1):
        keys = [key for key in combinations(readable, size) if _could_be_crossed(key, count)]
        # Among events, labels differ by chance: only nearly all of them will do.
        least = LEAST_UNIQUE if size == 1 and not ids else NEARLY_ALL
        shares = {key: share(key) for key in keys}
        if able := [key for key in keys if shares[key] >= least]:
            return list(max(able, key=lambda key: round(shares[key], 1)))
    if ids:
        return ids[:1] if count <= MOST_ROWS_NAMED_BY_CODES else []
    if count > MOST_ROWS_NAMED_BY_PAIRS:
        return []
    for first, second in combinations(readable, 2):
        if not (first.ordered and second.ordered) and share([first, second]) == 1:
            return [_paired(first, second)]
    able = [(column,) for column in varied if column.readable and share([column]) >= LEAST_UNIQUE_AS_A_LAST_RESORT]
    return list(max(able, key=share, default=()))


def _names_rows(column: Labels) -> bool:
    return column.readable and column.lengths.mean() <= USUAL_LABEL


def _could_be_crossed(key: Sequence[Labels], count: int) -> bool:
    cells = math.prod(len(column.texts) for column in key)
    if len(key) == 1:
        return cells >= LEAST_UNIQUE * count
    repeated = all(1.5 * len(column.texts) <= count for column in key)
    return repeated and LEAST_UNIQUE * count <= cells <= count / LEAST_DENSITY


def _paired(first: Labels, second: Labels) -> Labels:
    """One label from two, such as a pollster and a date."""
    if first.ordered:
        first, second = second, first
    cells = [f"{first.text(row)}, {second.text(row)}" for row in range(len(first.codes))]
    return Labels.of(f"{first.name} and {second.name}", cells)
