"""What a table must satisfy to be a chart of its type, with the trend that was asked for."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from figmill.charts.chart import Chart
from figmill.charts.tables.time_axes import MONTHS
from figmill.charts.tasks.chart_phrases import is_year
from figmill.core.errors import Rejected

Numbers = Sequence[float]
_POSITIVE = ("stack", "layers", "wedges", "tiles", "rose", "radar", "funnel", "candles")
_PERIOD = re.compile(rf"\d|^(?:{'|'.join(MONTHS)}|Mon|Tue|Wed|Thu|Fri|Sat|Sun|Spring|Summer|Autumn|Fall|Winter)")


def _ascending(values: Numbers) -> bool:
    return all(a < b for a, b in pairwise(values))


def _turns(pick: Callable[[Numbers], float]) -> Callable[[Numbers], bool]:
    return lambda values: pick(values) not in (values[0], values[-1])


_ROWS: dict[str, tuple[Callable[[Numbers], bool], str]] = {
    "percent_bar": (lambda row: abs(sum(row) - 100) <= 0.11, "must add up to 100"),
    "box": (_ascending, "must ascend"),
    "error_bar": (_ascending, "must ascend"),
    "gantt": (lambda row: 0 <= row[0] < row[1], "must start before it ends"),
    "candlestick": (
        lambda row: row[1] == max(row) and row[2] == min(row) and row[0] != row[3],
        "needs an open and a close that differ, between its low and its high",
    ),
    "bubble": (lambda row: row[2] > 0, "needs a positive size"),
    "histogram": (lambda row: row[0] >= 0 and row[0] % 1 == 0, "must be a count"),
}
_TRENDS: dict[str, Callable[[Numbers], bool]] = {
    **dict.fromkeys(("rising", "plateau", "jump"), lambda values: values[-1] > values[0]),
    "falling": lambda values: values[-1] < values[0],
    **dict.fromkeys(("peak", "spike"), _turns(max)),
    **dict.fromkeys(("valley", "dip"), _turns(min)),
    "volatile": lambda values: sorted(values) not in (list(values), list(values[::-1])),
    "seasonal": lambda values: True,  # a part of a year can take any course
    "stable": lambda values: max(values) - min(values) <= 0.25 * max(map(abs, values)),
}


def check_rules(chart: Chart, trend: str, english: bool) -> None:
    """Only in `english` are the names of months and days known."""
    first = chart.values[0]
    if any(len(set(column)) == 1 for column in chart.values[chart.type == "gantt" :]):
        raise _unsuited("the numbers of a column must not all be the same")
    if chart.marks in _POSITIVE and min(map(min, chart.values)) <= 0:
        raise _unsuited("every number must be positive")
    if chart.type in _ROWS:
        holds, rule = _ROWS[chart.type]
        for label, *row in zip(chart.labels, *chart.values, strict=True):
            if not holds(row):
                raise _unsuited(f"the row {label!r} {rule}")
    if chart.type == "funnel" and not _ascending(first[::-1]):
        raise _unsuited("each stage must be smaller than the one before")
    if chart.type == "waterfall" and not (math.isclose(sum(first[:-1]), first[-1]) and all(first)):
        raise _unsuited(f"no step may be 0, and the last row must be the sum of the others, {sum(first[:-1]):g}")
    if trend:
        _check_course(chart, trend, english)


def bin_edges(labels: Sequence[str]) -> tuple[float, ...]:
    found = [re.fullmatch(r"(-?\d{1,12}(?:\.\d+)?) ?(?:[-–]|to) ?(-?\d{1,12}(?:\.\d+)?)", label) for label in labels]
    bins = [(float(match[1]), float(match[2])) for match in found if match]
    even = len({round(high - low, 9) for low, high in bins}) == 1 and bins[0][0] < bins[0][1]
    if len(bins) < len(labels) or not even or any(one[1] != other[0] for one, other in pairwise(bins)):
        raise _unsuited('the labels must be ranges of one width, each starting where the last ends: "0–10", "10–20"')
    return tuple(int(edge) if edge % 1 == 0 else edge for edge in (bins[0][0], *(high for _, high in bins)))


def _check_course(chart: Chart, trend: str, english: bool) -> None:
    """The record states the trend, so the first column, or the closing price, must at least not contradict it."""
    years = [int(label) for label in chart.labels if is_year(label)]
    if not _ascending(years) or (english and not all(map(_PERIOD.search, chart.labels))):
        raise Rejected("rows are not periods", "the labels must be periods in order, such as 2021, 2022, 2023")
    if trend == "crossing":
        gaps = [a - b for a, b in zip(chart.values[0], chart.values[len(chart.values) > 1], strict=True)]
        follows = min(gaps) < 0 < max(gaps)
    else:
        follows = _TRENDS[trend](chart.values[3 if chart.type == "candlestick" else 0])
    if not follows:
        raise Rejected("wrong trend", f"the numbers do not show the trend that was asked for ({trend})")


def _unsuited(rule: str) -> Rejected:
    return Rejected("does not suit the type", rule)
