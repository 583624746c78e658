"""The pieces into which missing cells break a line."""

from collections.abc import Sequence
from itertools import groupby

from figmill.charts.chart import Chart


def stretches(cells: Sequence[float | None]) -> list[list[int]]:
    """The rows of each unbroken piece of a line."""
    runs = groupby(range(len(cells)), lambda row: cells[row] is not None)
    return [list(rows) for is_present, rows in runs if is_present]


def longest_stretch(cells: Sequence[float | None]) -> int:
    return max(map(len, stretches(cells)), default=0)


def has_lone_point(chart: Chart) -> bool:
    """A value between two gaps has no line, so only a marker shows it."""
    return any(len(rows) == 1 for column in chart.cells for rows in stretches(column))
