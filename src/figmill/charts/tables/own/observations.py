"""The many observations in a user's column, for the families whose tables sum them up."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from figmill.charts.chart import Chart, Measure
from figmill.charts.tables.own.columns import Floats, Labels, Numbers, Places, decimals
from figmill.charts.tables.own.frame import Frame
from figmill.charts.tables.own.row_choice import SELECTED
from figmill.charts.tables.own.slices import measure_name, origin, titled
from figmill.charts.tables.own.suitability import OwnRequest
from figmill.charts.tables.own.views import MOST_GROUPS, slice_of
from figmill.charts.tables.spreads import ObservedGroups

LEAST_OBSERVATIONS, LEAST_DIFFERENT = 20, 8
LEAST_IN_A_GROUP, LEAST_DIFFERENT_IN_A_GROUP = 6, 4
NEEDS_GROUPS = "20 or more numbers, in groups of at least 6 (--aggregate pools a long table's)"
SHOWN_DIGITS = 4
SAMPLE = 1000  # observations that show whether they vary


class Observations(NamedTuple):
    frame: Frame
    rows: Places
    values: Floats
    measure: Measure
    subject: str  # the slice of the table that they come from, if it is one

    def credited(self, chart: Chart) -> Chart:
        return replace(chart, subject=self.subject, **origin(self.frame, "summary"))


def pick_observations(frame: Frame, request: OwnRequest, rng: Random) -> Observations | None:
    """Where labels are crossed, the observations are those of one slice, unless the user allows them to be pooled."""
    if not frame.numbers or frame.count < LEAST_OBSERVATIONS:
        return None
    column = rng.choice(frame.numbers)
    rows = np.arange(frame.count)
    subject = ""
    if len(frame.key) > 1 and not request.pools:
        varying = rng.choice(frame.key)
        fixed = [other for other in frame.key if other is not varying]
        rows, subject = slice_of(frame, fixed, rng)
    rows = rows[~np.isnan(column.values[rows])]
    values = column.values[rows]
    if not _vary(values, LEAST_OBSERVATIONS, LEAST_DIFFERENT):
        return None
    return Observations(frame, rows, values, _measure(column), subject)


def summary_by_group(
    frame: Frame,
    request: OwnRequest,
    rng: Random,
    *,
    summarise: Callable[[ObservedGroups], Chart],
    what: Callable[[str], str] = str,
) -> Chart | None:
    """The chart that `summarise` makes of groups of a column's values. `what` words the measure's name for a title."""
    observed = pick_observations(frame, request, rng)
    able = [column for column in frame.labels if _makes_groups(column, frame)]
    if not observed or not able:
        return None
    by = rng.choice(able)
    groups = _groups(by, observed)
    if len(groups) < 2:
        return None
    names = _some_of(list(groups), request.order.rows, by.ordered, rng)
    note = SELECTED if len(names) < len(by.texts) else ""
    title = titled(frame, what(observed.measure.name), observed.subject, by=by.name, note=note)
    shown = ObservedGroups(
        order=request.order,
        title=title,
        heading=by.name,
        labels=names,
        groups=[groups[name] for name in names],
        measure=observed.measure,
    )
    return observed.credited(summarise(shown))


def _some_of(names: list[str], count: int, ordered: bool, rng: Random) -> list[str]:
    """In their own order, and periods as one stretch."""
    count = min(count, len(names))
    if ordered:
        start = rng.randint(0, len(names) - count)
        return names[start : start + count]
    return sorted(rng.sample(names, count), key=names.index)


def _measure(column: Numbers) -> Measure:
    """A summary is computed, so it is given to about four digits, and never to more than the data have."""
    whole_digits = 1 + math.floor(math.log10(column.size))
    most = max(0, SHOWN_DIGITS - whole_digits)
    given = decimals(column.present[:SAMPLE])
    return Measure(measure_name(column), column.unit, min(most, given), proper=True)


def _vary(values: Floats, least: int, least_different: int) -> bool:
    return len(values) >= least and len(np.unique(values[:SAMPLE])) >= least_different


def _makes_groups(column: Labels, frame: Frame) -> bool:
    return 1 < len(column.texts) <= MOST_GROUPS and column.readable and column.name not in frame.undrawable


def _groups(by: Labels, observed: Observations) -> dict[str, Floats]:
    codes = by.codes[observed.rows]
    groups = {}
    for code, text in enumerate(by.texts):
        group = observed.values[codes == code]
        if text not in observed.frame.undrawable and _vary(group, LEAST_IN_A_GROUP, LEAST_DIFFERENT_IN_A_GROUP):
            groups[text] = group
    return groups
