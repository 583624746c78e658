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
LEAST_ROWS = 3  # two parts and their total
FLOAT_NOISE = 1e-9  # as a share of a total
ROUNDED_MEAN = 0.51  # of the last digit's size


@dataclass
class Sums:
    rows: list[int] = field(default_factory=list)
    columns: set[int] = field(default_factory=set)  # those in which the rows are sums
    mean: bool = False  # the one row is the others' mean instead

    def add(self, row: int, agreeing: Mask) -> None:
        self.rows.append(row)
        self.columns.update(np.flatnonzero(agreeing).tolist())


def last_place(values: Floats) -> float:
    """The size of the last digit that any value uses: 0.1 for 2.5, and 100 for 300 and 1200."""
    sizes = values[~np.isnan(values) & (values != 0)]
    place = 10.0 ** -decimals(sizes)
    if place < 1 or not len(sizes):
        return place
    while not np.any(sizes % (10 * place)):
        place *= 10
    return place


def agree(totals: Floats, sums: Floats, parts: int, places: Floats | float) -> Mask:
    """Whether each total is its sum, but for the rounding of that many parts."""
    sizes = np.abs(totals)
    steps = math.ceil(math.sqrt(parts) / 2)
    rounding = np.minimum(places * steps, MOST_ROUNDING * sizes)
    close = np.abs(totals - sums) <= rounding + FLOAT_NOISE * sizes
    return np.asarray(close & (totals != 0))


def find_sums(grid: Floats) -> Sums:
    """`grid` has a row for each label, in the file's order. The time is linear in its rows."""
    count = len(grid)
    if count < LEAST_ROWS:
        return Sums()
    places = np.array([last_place(column) for column in grid.T])
    grid = np.nan_to_num(grid)
    found = [_grand_total(grid, places)]
    if count <= MOST_ROWS_WITH_SUBTOTALS:
        found.append(_closing_totals(grid, places))
        opening = _closing_totals(grid[::-1], places)
        if len(opening.rows) > 1 or len(opening.columns) > 1:
            rows = sorted(count - 1 - row for row in opening.rows)
            found.append(Sums(rows, opening.columns))
    best = max(found, key=lambda sums: len(sums.rows))
    return best if best.rows else _mean_row(grid, places)


def _digits(row: Floats, sums: Floats, agreeing: Mask, places: Floats) -> float:
    """How many digits agree. Less than a third of the columns count for nothing, unless the agreement is long."""
    slack = places + 2 * np.abs(row - sums)
    precision = np.maximum(np.abs(row) / slack, 1)
    digits = float(np.log10(precision)[agreeing].sum())
    are_many = 3 * agreeing.sum() >= np.count_nonzero(row)
    is_long = digits > 2 * DIGITS_OF_ANY_RUN
    return digits if are_many or is_long else 0.0


def _grand_total(grid: Floats, places: Floats) -> Sums:
    """A row, anywhere, that is the sum of all the others."""
    last = len(grid) - 1
    whole = grid.sum(0)
    rests = whole - grid
    agreeing = agree(grid, rests, last, places)
    are_shares = np.isclose(whole, 100) | np.isclose(whole, 1)  # such as 50, 30 and 20
    agreeing[:, are_shares] = False
    from_the_end = agreeing.sum(1)[::-1]
    row = last - int(from_the_end.argmax())
    digits = _digits(grid[row], rests[row], agreeing[row], places)
    if row < last:
        enough = digits >= DIGITS_IN_ANY_ROW
    elif len(grid) > LEAST_ROWS:
        enough = digits > 0
    else:
        enough = digits >= DIGITS_IN_LAST_ROW
    found = Sums()
    if enough:
        found.add(row, agreeing[row])
    return found


def _closing_totals(grid: Floats, places: Floats) -> Sums:
    """Rows that are the sum of a run of rows just above them, earlier totals aside.

    Any run counts where several columns agree. A run that starts at the top or after a total needs fewer digits, and
    counts only if such totals go on to the table's last row.
    """
    lead = _most_telling_column(grid, places)
    sure_digits = DIGITS_OF_ANY_RUN + math.log10(len(grid))
    running = [np.zeros(grid.shape[1])]  # the sums of the first 0, 1, 2... rows that are no totals
    running_lead = [0.0]
    after_total = 0
    sure = Sums()
    likely = Sums()
    for index, row in enumerate(grid):
        end = len(running) - 1
        for start in _run_starts(running_lead, row[lead], after_total):
            parts = end - start
            sums = running[end] - running[start]
            agreeing = agree(row, sums, parts, places)
            if not agreeing.any():
                continue
            digits = _digits(row, sums, agreeing, places)
            is_sure = parts > 1 and agreeing.sum() > 1 and digits >= sure_digits
            is_likely = start in (0, after_total) and digits >= DIGITS_IN_LAST_ROW
            if is_sure:
                sure.add(index, agreeing)
            if is_sure or is_likely:
                likely.add(index, agreeing)
                after_total = end
                break
        else:
            running.append(running[end] + row)
            running_lead.append(running[-1][lead])
    reach_the_end = len(likely.rows) > 1 and likely.rows[-1] == len(grid) - 1
    return likely if reach_the_end else sure


def _most_telling_column(grid: Floats, places: Floats) -> int:
    """The one with the most digits, of those with no negative value."""
    sizes = np.median(grid, 0) / places
    able = grid.min(0) >= 0
    return int(np.argmax(np.where(able, sizes, -1)))


def _run_starts(running: list[float], total: float, after_total: int) -> Iterator[int]:
    """Where a run with this sum could start. Only after a total may it have a single row."""
    end = len(running) - 1
    nearest = bisect_left(running, running[end] - total)
    for start in dict.fromkeys((after_total, 0, nearest, nearest - 1)):
        least_rows = 1 if 0 < start == after_total else 2
        if not 0 <= start <= end - least_rows:
            continue
        miss = abs(running[end] - running[start] - total)
        if start in (0, after_total) or miss <= MOST_ROUNDING * abs(total):
            yield start


def _mean_row(grid: Floats, places: Floats) -> Sums:
    """A last row that is the mean of the others in every column."""
    others = grid[:-1]
    misses = np.abs(grid[-1] - others.mean(0))
    agreeing = misses <= places * ROUNDED_MEAN
    steps = np.ptp(others, axis=0) / places
    digits = np.log10(np.maximum(steps, 1)).sum()
    if agreeing.all() and digits >= DIGITS_OF_A_MEAN:
        return Sums([len(others)], mean=True)
    return Sums()
