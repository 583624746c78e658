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
    """Totals and subtotals in the file's order. A row that only a period names is never one."""
    grid = np.column_stack([column.values for column in frame.numbers[:MOST_COLUMNS]])
    sums = find_sums(grid)
    rows = [row for row in sums.rows if not _is_period(frame, row) and not _is_kept(frame, row, keep)]
    if not rows:
        return frame
    if rows == [frame.count - 1] and frame.labels and not sums.mean:
        values = {frame.numbers[place].name: float(grid[-1, place]) for place in sums.columns}
        frame = replace(frame, closing_total=(frame.labels[0].text(rows[0]), values))
    is_total = np.isin(np.arange(frame.count), rows)
    return _without(frame, is_total, [frame.row_name(row) for row in rows], sums)


def without_total_labels(frame: Frame, keep: Named) -> Frame:
    """In a long table, the labels that stand for several others throughout, such as a region among its states."""
    for place in range(len(frame.key) if len(frame.key) > 1 else 0):
        column = frame.key[place]
        if column.ordered:
            continue
        sums = find_sums(_by_label(frame, column))
        codes = [code for code in sums.rows if column.texts[code] not in keep]
        if codes:
            width = len(frame.numbers[:MOST_COLUMNS])
            sums.columns = {each % width for each in sums.columns}
            frame = _without(frame, np.isin(column.codes, codes), [column.texts[code] for code in codes], sums)
    return frame


def _by_label(frame: Frame, column: Labels) -> Floats:
    """A row for each of the column's labels, and the columns of numbers once for each of the fullest slices."""
    rows = frame.keyed_rows
    slices = combined([other for other in frame.key if other is not column], frame.count)[rows]
    sizes = np.bincount(slices)
    grids = []
    for chosen in np.argsort(-sizes, kind="stable")[: min(MOST_SLICES, np.count_nonzero(sizes))]:
        inside = rows[slices == chosen]
        grid = np.full((len(column.texts), len(frame.numbers[:MOST_COLUMNS])), np.nan)
        grid[column.codes[inside]] = np.column_stack([each.values[inside] for each in frame.numbers[:MOST_COLUMNS]])
        grids.append(grid)
    return np.hstack(grids)


def _is_period(frame: Frame, row: int) -> bool:
    return bool(frame.labels) and all(column.ordered and column.text(row) for column in frame.labels)


def _is_kept(frame: Frame, row: int, keep: Named) -> bool:
    return any(column.text(row) in keep for column in frame.labels)


def _without(frame: Frame, is_total: Mask, names: list[str], sums: Sums) -> Frame:
    what = "the mean of the others" if sums.mean else "the sum of other rows"
    frame.remarks.append(f"left out {some(names)}: {what} (--keep)")
    numbers = [
        replace(column, additive=True) if place in sums.columns else column
        for place, column in enumerate(frame.numbers)
    ]
    return replace(frame, numbers=numbers).take(~is_total)
