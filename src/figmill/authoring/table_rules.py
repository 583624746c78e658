"""What a model's table must satisfy to be a chart of its type, with the trend that was asked for."""

import re
from collections.abc import Sequence

from figmill.charts.chart import Chart
from figmill.charts.proof.author_rules import ascending, unsuited
from figmill.charts.tasks.chart_phrases import is_year
from figmill.core.errors import Rejected
from figmill.core.notation.local_writing import month_labels
from figmill.core.sample import ENGLISH

STABLE_RANGE = 0.25  # of its largest value, within which a stable series stays
_PERIOD = re.compile(
    rf"\d|^(?:{'|'.join(month_labels(ENGLISH))}|Mon|Tue|Wed|Thu|Fri|Sat|Sun|Spring|Summer|Autumn|Fall|Winter)"
)


def check_rules(chart: Chart, trend: str, english: bool) -> None:
    """Only in `english` are the names of months and days known."""
    rules = chart.family.proof.author
    for column in chart.values[rules.first_varied_column :]:
        if len(set(column)) == 1:
            raise unsuited("the numbers of a column must not all be the same")
    smallest = min(map(min, chart.values))
    if rules.positive and smallest <= 0:
        raise unsuited("every number must be positive")
    if rules.check_table:
        rules.check_table(chart)
    if not trend:
        return
    _check_periods(chart.labels, english)
    if not _follows(trend, chart):
        raise Rejected("wrong trend", f"the numbers do not show the trend that was asked for ({trend})")


def _check_periods(labels: Sequence[str], english: bool) -> None:
    years = [int(label) for label in labels if is_year(label)]
    all_periods = not english or all(map(_PERIOD.search, labels))
    if not ascending(years) or not all_periods:
        raise Rejected("rows are not periods", "the labels must be periods in order, such as 2021, 2022, 2023")


def _follows(trend: str, chart: Chart) -> bool:
    """The record states the trend, so the numbers must at least not contradict it."""
    values = chart.values[chart.family.proof.author.trend_column]
    first, last = values[0], values[-1]
    match trend:
        case "rising" | "plateau" | "jump":
            return last > first
        case "falling":
            return last < first
        case "peak" | "spike":
            return max(values) not in (first, last)
        case "valley" | "dip":
            return min(values) not in (first, last)
        case "volatile":
            return sorted(values) not in (values, values[::-1])
        case "stable":
            spread = max(values) - min(values)
            return spread <= STABLE_RANGE * max(map(abs, values))
        case "crossing":
            return len(chart.values) > 1 and _cross(*chart.values[:2])
    return True  # a seasonal series may take any course within a part of a year


def _cross(one: Sequence[float], other: Sequence[float]) -> bool:
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    return min(gaps) < 0 < max(gaps)
