"""Which columns of labels tell a table's rows apart."""

import math
from collections.abc import Iterable, Sequence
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
LEAST_ROWS_A_LABEL = 1.5  # in each of several crossed columns


def unique_rows(key: Sequence[Labels], count: int) -> Mask:
    """The rows that have all the key's labels, and share them with no other row."""
    codes = combined(key, count)
    unique: Mask = np.bincount(codes)[codes] == 1
    for column in key:
        unique &= column.codes != NO_LABEL
    return unique


def find_key(labels: Sequence[Labels], count: int, stated: Sequence[Labels] = ()) -> list[Labels]:
    """One column, or several that are crossed, such as town and year. None for a list of events, such as sales."""
    varied = [column for column in labels if len(column.texts) > 1]
    readable = [column for column in varied if column in stated or _names_rows(column)]
    readable.sort(key=lambda column: column not in stated)
    readable = readable[:MOST_CANDIDATES]
    ids = [column for column in varied if _is_id(column, count)]
    ids.sort(key=lambda column: column.coded)
    for size in range(1, MOST_CROSSED + 1):
        # Among events, labels differ by chance: only nearly all of them will do.
        least = LEAST_UNIQUE if size == 1 and not ids else NEARLY_ALL
        if key := _best_key(combinations(readable, size), count, least):
            return key
    if ids:
        return ids[:1] if count <= MOST_ROWS_NAMED_BY_CODES else []
    if count > MOST_ROWS_NAMED_BY_PAIRS:
        return []
    for first, second in combinations(readable, 2):
        are_periods = first.ordered and second.ordered
        if not are_periods and _share([first, second], count) == 1:
            return [_paired(first, second)]
    shares = {column: _share([column], count) for column in varied if column.readable}
    best = max(shares, key=shares.__getitem__, default=None)
    if best and shares[best] >= LEAST_UNIQUE_AS_A_LAST_RESORT:
        return [best]
    return []


def _share(key: Sequence[Labels], count: int) -> float:
    """The share of the rows that the key tells apart."""
    return float(unique_rows(key, count).mean())


def _best_key(keys: Iterable[tuple[Labels, ...]], count: int, least: float) -> list[Labels]:
    """The first of those that tell about the most rows apart, if that share is at least `least`."""
    shares = {}
    for key in keys:
        if not _could_be_crossed(key, count):
            continue
        share = _share(key, count)
        if share >= least:
            shares[key] = round(share, 1)
    return list(max(shares, key=shares.__getitem__, default=()))


def _is_id(column: Labels, count: int) -> bool:
    if column.readable or column.lengths.mean() > LONGEST_ID:
        return False
    return _share([column], count) == 1


def _names_rows(column: Labels) -> bool:
    return column.readable and column.lengths.mean() <= USUAL_LABEL


def _could_be_crossed(key: Sequence[Labels], count: int) -> bool:
    sizes = [len(column.texts) for column in key]
    cells = math.prod(sizes)
    if cells < LEAST_UNIQUE * count:
        return False
    if len(key) == 1:
        return True
    all_repeat = LEAST_ROWS_A_LABEL * max(sizes) <= count
    return all_repeat and cells <= count / LEAST_DENSITY


def _paired(first: Labels, second: Labels) -> Labels:
    """One label from two, such as a pollster and a date."""
    if first.ordered:
        first, second = second, first
    rows = range(len(first.codes))
    cells = [f"{first.text(row)}, {second.text(row)}" for row in rows]
    return Labels.of(f"{first.name} and {second.name}", cells)
