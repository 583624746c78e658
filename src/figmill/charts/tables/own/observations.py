"""Histograms, boxes, violins and means, from the many observations in a user's column."""

import math
from dataclasses import replace
from random import Random

import numpy as np

from figmill.charts.chart import Chart, Measure
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.columns import Floats, Labels, Numbers, Places, decimals
from figmill.charts.tables.own.frame import Frame
from figmill.charts.tables.own.periods import is_period
from figmill.charts.tables.own.rows import SELECTED
from figmill.charts.tables.own.slices import origin, titled
from figmill.charts.tables.own.views import MOST_GROUPS, slice_of
from figmill.charts.tables.spreads import histogram, summaries

LEAST_OBSERVATIONS, LEAST_DIFFERENT = 20, 8
LEAST_IN_A_GROUP, LEAST_DIFFERENT_IN_A_GROUP = 6, 4
MOST_IN_ONE_BIN = 0.7  # of the observations; with more, a histogram shows only its outliers
SHOWN_DIGITS = 4
SAMPLE = 1000  # observations that show whether they vary


def summary(frame: Frame, order: Order, pools: bool, insist: bool, rng: Random) -> Chart | None:
    """Where labels are crossed, the observations are those of one slice, unless `pools`."""
    if not frame.numbers or frame.count < LEAST_OBSERVATIONS:
        return None
    column = rng.choice(frame.numbers)
    rows, subject = np.arange(frame.count), ""
    if len(frame.key) > 1 and not pools:
        varying = rng.choice(frame.key)
        rows, subject = slice_of(frame, [other for other in frame.key if other is not varying], rng)
    rows = rows[~np.isnan(column.values[rows])]
    if not _vary(column.values[rows], LEAST_OBSERVATIONS, LEAST_DIFFERENT):
        return None
    measure = _measure(column)
    if order.type == "histogram":
        title = titled(frame, f"Distribution of {measure.name}", subject, "")
        chart = histogram(column.values[rows], order.rows, measure, "rows", title)
        if max(chart.values[0]) > MOST_IN_ONE_BIN * len(rows) and not insist:
            return None
    else:
        able = [each for each in frame.labels if _makes_groups(each, frame)]
        by = rng.choice(able) if able else None
        groups = _groups(by, column, rows, frame) if by else {}
        if not by or len(groups) < 2:
            return None
        names = _some_of(list(groups), order.rows, by.ordered, rng)
        note = SELECTED if len(names) < len(by.texts) else ""
        what = f"Mean {measure.name}" if order.type == "error_bar" else measure.name
        title = titled(frame, what, subject, f" by {by.name}{note}")
        chart = summaries(order.type, by.name, names, [groups[name] for name in names], measure, title)
    return replace(chart, subject=subject, **origin(frame, "summary"))


def _some_of(names: list[str], count: int, ordered: bool, rng: Random) -> list[str]:
    """In their own order, and periods as one stretch."""
    count = min(count, len(names))
    if ordered:
        start = rng.randint(0, len(names) - count)
        return names[start : start + count]
    return sorted(rng.sample(names, count), key=names.index)


def _measure(column: Numbers) -> Measure:
    """A summary is computed, so it is given to about four digits, and never to more than the data have."""
    most = max(0, SHOWN_DIGITS - 1 - math.floor(math.log10(column.size)))
    name = f"Value in {column.measure}" if is_period(column.measure) else column.measure
    return Measure(name, column.unit, min(most, decimals(column.present[:SAMPLE])), proper=True)


def _vary(values: Floats, least: int, least_different: int) -> bool:
    return len(values) >= least and len(np.unique(values[:SAMPLE])) >= least_different


def _makes_groups(column: Labels, frame: Frame) -> bool:
    return 1 < len(column.texts) <= MOST_GROUPS and column.readable and column.name not in frame.undrawable


def _groups(by: Labels, column: Numbers, rows: Places, frame: Frame) -> dict[str, Floats]:
    codes, values = by.codes[rows], column.values[rows]
    groups = {text: values[codes == code] for code, text in enumerate(by.texts) if text not in frame.undrawable}
    return {text: group for text, group in groups.items() if _vary(group, LEAST_IN_A_GROUP, LEAST_DIFFERENT_IN_A_GROUP)}
