"""Picks the rows of a view for one chart. None has a missing value."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from figmill.charts.tables.order import Order
from figmill.charts.tables.own.columns import Labels, Numbers, Places
from figmill.charts.tables.own.views import View

SHORT_LABEL = 24  # in characters, for types whose labels have little room
LABEL_UNDER_A_BAR = 32
LEAST_REGULAR = 0.6  # the share of equal steps that makes a longer one a gap
LONG_WEEKEND = 4.5  # days
SELECTED = ", selected rows"


class Rows(NamedTuple):
    places: list[int]
    note: str = ""  # what the title says where they are not all the table's


def pick_rows(view: View, columns: Sequence[Numbers], order: Order, insist: bool, rng: Random) -> Rows:
    """ColumnPeriods come as one unbroken stretch, and a whole comes with all its parts."""
    kind, labels = order.kind, view.labels
    usable = ~np.isnan([column.values for column in columns]).any(0)
    if kind.marks in ("points", "rose", "radar"):
        usable &= labels.lengths <= SHORT_LABEL
    elif kind.marks in ("bars", "stack") and not kind.horizontal and not insist:
        usable &= labels.lengths <= LABEL_UNDER_A_BAR
    places = np.flatnonzero(usable)
    if not len(places):
        return Rows([])
    if kind.whole == "rows" or kind.marks in ("funnel", "waterfall"):
        return Rows(places.tolist() if usable.all() and len(places) <= kind.rows.most else [])
    if labels.ordered:
        return Rows(_stretch(labels, places, order.rows, rng))
    if len(places) <= order.rows:
        return Rows(places.tolist(), "" if usable.all() else SELECTED)
    if labels.banded:
        return Rows(_stretch(labels, places, order.rows, rng), SELECTED)
    if len(columns) == 1 and usable.all() and rng.random() < 0.5 and (ranked := _ranked(columns[0], order.rows, rng)):
        return ranked
    chosen = [int(places[place]) for place in sorted(rng.sample(range(len(places)), order.rows))]
    if rng.random() < 0.5:
        chosen.sort(key=lambda row: -columns[0].values[row])
    return Rows(chosen, SELECTED)


def _ranked(column: Numbers, count: int, rng: Random) -> Rows | None:
    """The highest rows or the lowest, unless a tie leaves open which they are."""
    highest = rng.random() < 0.75
    ranking = np.argsort(-column.values if highest else column.values, kind="stable")
    if column.values[ranking[count - 1]] == column.values[ranking[count]]:
        return None
    return Rows(ranking[:count].tolist(), f", {count} {'highest' if highest else 'lowest'}")


def _stretch(labels: Labels, places: Places, count: int, rng: Random) -> list[int]:
    breaks = np.diff(places) > 1
    if labels.times is not None and labels.scale != "order":
        steps = np.diff(labels.times[places])
        breaks |= (steps == 0) | (steps > _longest_step(labels))
    starts = np.array([0, *(np.flatnonzero(breaks) + 1)])
    lengths = np.diff([*starts, len(places)])
    able = np.flatnonzero(lengths >= min(count, lengths.max()))
    chosen = able[rng.randrange(len(able))]
    start = starts[chosen] + rng.randint(0, max(0, int(lengths[chosen]) - count))
    return list(places[start : start + min(count, lengths[chosen])].tolist())


def _longest_step(labels: Labels) -> float:
    """Where periods are regular, a longer step than this skips one that the table lacks."""
    assert labels.times is not None
    steps = np.diff(labels.times[:1000])
    usual = float(np.median(steps)) if len(steps) else 0.0
    if not usual or np.isclose(steps, usual, rtol=0.12).mean() < LEAST_REGULAR:
        return np.inf
    return LONG_WEEKEND if labels.scale == "days" and usual == 1 else 1.5 * usual
