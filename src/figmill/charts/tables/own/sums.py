"""Finds the rows that are sums of others, by arithmetic alone, so in any language."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from figmill.charts.tables.own.columns import Floats, Mask, decimals

MOST_ROWS_WITH_SUBTOTALS = 5_000  # a longer table is searched for one grand total only
MOST_ROUNDING = 0.01  # the share of a total by which its rounded parts may miss it
# How many significant digits must agree before chance is ruled out. 10 + 20 = 30 has half a digit.
DIGITS_IN_LAST_ROW = 1.0
DIGITS_IN_ANY_ROW = 1.3
DIGITS_OF_A_MEAN = 2.3
DIGITS_OF_ANY_RUN = 3.5


@dataclass
class Sums:
    rows: list[int] = field(default_factory=list)
    columns: set[int] = field(default_factory=set)  # those in which the rows are sums
    mean: bool = False  # the one row is the others' mean instead


def last_place(values: Floats) -> float:
    """The size of the last digit that any value uses: 0.1 for 2.5, and 100 for 300 and 1200."""
    sizes = values[~np.isnan(values) & (values != 0)]
    place = 10.0 ** -decimals(sizes)
    while place >= 1 and len(sizes) and not (sizes % (10 * place)).any():
        place *= 10
    return place


def agree(totals: Floats, sums: Floats, parts: int, places: Floats | float) -> Mask:
    """Whether each total is its sum, but for the rounding of that many parts."""
    rounding = np.minimum(places * math.ceil(math.sqrt(parts) / 2), MOST_ROUNDING * np.abs(totals))
    return np.asarray((np.abs(totals - sums) <= rounding + 1e-9 * np.abs(totals)) & (totals != 0))


def find_sums(grid: Floats) -> Sums:
    """`grid` has a row for each label, in the file's order. The time is linear in its rows."""
    if len(grid) < 3:
        return Sums()
    places = np.array([last_place(column) for column in grid.T])
    grid = np.nan_to_num(grid)
    found = [_grand_total(grid, places)]
    if len(grid) <= MOST_ROWS_WITH_SUBTOTALS:
        found.append(_closing_totals(grid, places))
        opening = _closing_totals(grid[::-1], places)
        if len(opening.rows) > 1 or len(opening.columns) > 1:
            found.append(Sums(sorted(len(grid) - 1 - row for row in opening.rows), opening.columns))
    best = max(found, key=lambda sums: len(sums.rows))
    return best if best.rows else _mean_row(grid, places)


def _digits(row: Floats, sums: Floats, agreeing: Mask, places: Floats) -> float:
    """How many digits agree. Less than a third of the columns count for nothing, unless the agreement is long."""
    slack = places + 2 * np.abs(row - sums)
    digits = float(np.log10(np.maximum(np.abs(row) / slack, 1))[agreeing].sum())
    return digits if 3 * agreeing.sum() >= np.count_nonzero(row) or digits > 2 * DIGITS_OF_ANY_RUN else 0.0


def _grand_total(grid: Floats, places: Floats) -> Sums:
    """A row, anywhere, that is the sum of all the others."""
    whole = grid.sum(0)
    agreeing = agree(grid, whole - grid, len(grid) - 1, places)
    agreeing[:, np.isclose(whole, 100) | np.isclose(whole, 1)] = False  # shares of 50, 30 and 20
    row = len(grid) - 1 - int(agreeing.sum(1)[::-1].argmax())
    digits = _digits(grid[row], whole - grid[row], agreeing[row], places)
    if row == len(grid) - 1:
        enough = digits >= DIGITS_IN_LAST_ROW or (digits > 0 and len(grid) > 3)
    else:
        enough = digits >= DIGITS_IN_ANY_ROW
    return Sums([row], set(np.flatnonzero(agreeing[row]).tolist())) if enough else Sums()


def _closing_totals(grid: Floats, places: Floats) -> Sums:
    """Rows that are the sum of a run of rows just above them, earlier totals aside.

    Any run counts where several columns agree. A run that starts at the top or after a total needs fewer digits, and
    counts only if such totals go on to the table's last row.
    """
    lead = int(np.argmax(np.where(grid.min(0) >= 0, np.median(grid, 0) / places, -1)))
    running = [np.zeros(grid.shape[1])]  # the sums of the first 0, 1, 2... rows that are no totals
    running_lead = [0.0]
    after_total = 0
    sure, likely = Sums(), Sums()
    for index, row in enumerate(grid):
        for start in _run_starts(running_lead, row[lead], after_total):
            parts, sums = len(running) - 1 - start, running[-1] - running[start]
            agreeing = agree(row, sums, parts, places)
            digits = _digits(row, sums, agreeing, places) if agreeing.any() else 0
            is_sure = parts > 1 and agreeing.sum() > 1 and digits >= DIGITS_OF_ANY_RUN + math.log10(len(grid))
            if is_sure or (start in (0, after_total) and digits >= DIGITS_IN_LAST_ROW):
                for found in (sure, likely) if is_sure else (likely,):
                    found.rows.append(index)
                    found.columns.update(np.flatnonzero(agreeing).tolist())
                after_total = len(running) - 1
                break
        else:
            running.append(running[-1] + row)
            running_lead.append(running[-1][lead])
    return likely if len(likely.rows) > 1 and likely.rows[-1] == len(grid) - 1 else sure


def _run_starts(running: list[float], total: float, after_total: int) -> Iterator[int]:
    """Where a run with this sum could start. Only after a total may it have a single row."""
    count = len(running) - 1
    nearest = bisect_left(running, running[-1] - total)
    for start in dict.fromkeys((after_total, 0, nearest, nearest - 1)):
        if 0 <= start <= count - (1 if 0 < start == after_total else 2):
            near = abs(running[-1] - running[start] - total) <= MOST_ROUNDING * abs(total)
            if near or start in (0, after_total):
                yield start


def _mean_row(grid: Floats, places: Floats) -> Sums:
    """A last row that is the mean of the others in every column."""
    means = grid[:-1].mean(0)
    agreeing = np.abs(grid[-1] - means) <= places * 0.51
    spread = np.log10(np.maximum(np.ptp(grid[:-1], axis=0) / places, 1)).sum()
    return Sums([len(grid) - 1], mean=True) if agreeing.all() and spread >= DIGITS_OF_A_MEAN else Sums()
