"""Leaves a table's totals out, and notes the columns that they show to be amounts."""

from dataclasses import replace

import numpy as np

from figmill.charts.tables.own.columns import Floats, Labels, Mask, combined
from figmill.charts.tables.own.corrections import Named
from figmill.charts.tables.own.frame import Frame, some
from figmill.charts.tables.own.sums import Sums, find_sums

MOST_COLUMNS = 60  # that are added up
MOST_SLICES = 6  # of a long table that are searched for a label that stands for all the others


def without_total_rows(frame: Frame, keep: Named) -> Frame:
    """The table without its totals and subtotals. A row that only a period names is never one."""
    grid = _grid(frame)
    sums = find_sums(grid)
    rows = [row for row in sums.rows if not _is_period(frame, row)]
    rows = [row for row in rows if not _is_kept(frame, row, keep)]
    if not rows:
        return frame
    last = frame.count - 1
    if rows == [last] and frame.labels and not sums.mean:
        label = frame.labels[0].text(last)
        values = {frame.numbers[place].name: float(grid[last, place]) for place in sums.columns}
        frame = replace(frame, closing_total=(label, values))
    is_total = np.isin(np.arange(frame.count), rows)
    names = [frame.row_name(row) for row in rows]
    return _without(frame, is_total, names, sums)


def without_total_labels(frame: Frame, keep: Named) -> Frame:
    """A long table without the labels that stand for several others throughout, such as a region among its states."""
    if len(frame.key) < 2:
        return frame
    width = min(len(frame.numbers), MOST_COLUMNS)
    for place in range(len(frame.key)):
        column = frame.key[place]
        if column.ordered:
            continue
        sums = find_sums(_by_label(frame, column))
        codes = [code for code in sums.rows if column.texts[code] not in keep]
        if codes:
            sums.columns = {each % width for each in sums.columns}
            names = [column.texts[code] for code in codes]
            frame = _without(frame, np.isin(column.codes, codes), names, sums)
    return frame


def _grid(frame: Frame) -> Floats:
    return np.column_stack([column.values for column in frame.numbers[:MOST_COLUMNS]])


def _by_label(frame: Frame, column: Labels) -> Floats:
    """A row for each of the column's labels, and the columns of numbers once for each of the fullest slices."""
    rows = frame.keyed_rows
    others = [other for other in frame.key if other is not column]
    slices = combined(others, frame.count)[rows]
    sizes = np.bincount(slices)
    count = min(MOST_SLICES, np.count_nonzero(sizes))
    fullest = np.argsort(-sizes, kind="stable")[:count]
    values = _grid(frame)
    shape = len(column.texts), values.shape[1]
    grids = []
    for chosen in fullest:
        inside = rows[slices == chosen]
        grid = np.full(shape, np.nan)
        grid[column.codes[inside]] = values[inside]
        grids.append(grid)
    return np.hstack(grids)


def _is_period(frame: Frame, row: int) -> bool:
    return bool(frame.labels) and all(column.ordered and column.text(row) for column in frame.labels)


def _is_kept(frame: Frame, row: int, keep: Named) -> bool:
    return any(column.text(row) in keep for column in frame.labels)


def _without(frame: Frame, is_total: Mask, names: list[str], sums: Sums) -> Frame:
    what = "the mean of the others" if sums.mean else "the sum of other rows"
    frame.remarks.append(f"left out {some(names)}: {what} (--keep)")
    numbers = list(frame.numbers)
    for place in sums.columns:
        numbers[place] = replace(numbers[place], additive=True)
    return replace(frame, numbers=numbers).take(~is_total)
