"""Picks the columns of a view that one chart can show together."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from figmill.charts.chart_words import WORDS
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.columns import Floats, Numbers
from figmill.charts.tables.own.frame import LikeColumns
from figmill.charts.tables.own.views import View

MOST_APART = 8  # times, between the typical values of series on one axis
FEW_COLUMNS = 4  # among so few, any two were put side by side on purpose
LEAST_CORRELATION, MOST_CORRELATION = 0.5, 0.999  # of two among more: related, and not one figure twice
LEAST_CORRELATED_ROWS = 3
SAMPLE_ROWS = 200


class ChosenColumns(NamedTuple):
    columns: list[Numbers]
    names: list[str]
    measure: str = ""  # what they all hold, where that is known
    across: str = ""  # what the names are instances of


def usual_columns(view: View, order: Order, insist: bool, rng: Random) -> ChosenColumns | None:
    """Columns that share one axis. With `insist`, the user named the type."""
    if order.kind.whole == "series":
        return _parts_of_a_total(view, order, rng)
    if order.kind.whole == "rows":
        return as_headed(_amounts(view, insist, rng), view)
    groups = [group for group in view.families if insist or not group.doubtful]
    if insist and not groups:
        groups = [_of_one_unit(view, rng)]
    if order.series > 1 and groups:
        group = rng.choice(groups)
        places = _of_like_size(view, group, order.series, rng)
        if len(places) > 1:
            return _of_group(view, group, places)
    if order.kind.series.least > 1:
        return None
    return as_headed([rng.choice(view.columns)], view)


def as_headed(columns: list[Numbers], view: View) -> ChosenColumns | None:
    """These columns, each under its own heading; None if there are none."""
    if not columns:
        return None
    names = [column.name for column in columns]
    across = view.families[0].across if view.measure else ""
    return ChosenColumns(columns, names, view.measure, across)


def complete_rows(columns: Sequence[Numbers]) -> Floats:
    """The columns' first values, less the rows in which one is missing."""
    grid = np.array([column.values[:SAMPLE_ROWS] for column in columns])
    missing = np.isnan(grid).any(0)
    return np.asarray(grid[:, ~missing])


def are_related(one: Numbers, other: Numbers) -> bool:
    pairs = complete_rows([one, other])
    if pairs.shape[1] < LEAST_CORRELATED_ROWS or not np.ptp(pairs, axis=1).all():
        return False
    matrix = np.asarray(np.corrcoef(pairs))
    correlation = abs(matrix[0, 1])
    return bool(LEAST_CORRELATION <= correlation <= MOST_CORRELATION)


def _of_one_unit(view: View, rng: Random) -> LikeColumns:
    unit = rng.choice(view.columns).unit
    places = [place for place, column in enumerate(view.columns) if column.unit == unit and not column.alone]
    return LikeColumns(tuple(places))


def _of_group(view: View, group: LikeColumns, places: Sequence[int]) -> ChosenColumns:
    columns = [view.columns[place] for place in places]
    names = [column.name for column in columns]
    if group.members:
        names = [group.members[group.places.index(place)] for place in places]
    latest_first = group.across == WORDS.text("periods.year") and names == sorted(names, reverse=True)
    if latest_first:
        columns.reverse()
        names.reverse()
    return ChosenColumns(columns, names, view.measure or group.measure, group.across)


def _parts_of_a_total(view: View, order: Order, rng: Random) -> ChosenColumns | None:
    most = order.kind.series.most
    wholes = [group for group in view.families if group.parts and len(group.places) <= most]
    if not wholes:
        return None
    group = rng.choice(wholes)
    chosen = _of_group(view, group, group.places)
    return chosen._replace(measure=chosen.measure or group.total)


def _of_like_size(view: View, group: LikeColumns, count: int, rng: Random) -> list[int]:
    """No series may be too small to see beside another."""
    chosen: dict[int, float] = {}
    for place in rng.sample(group.places, len(group.places)):
        size = view.columns[place].size
        sizes = [*chosen.values(), size]
        if len(chosen) < count and 0 < max(sizes) <= MOST_APART * min(sizes):
            chosen[place] = size
    return [place for place in group.places if place in chosen]


def _amounts(view: View, insist: bool, rng: Random) -> list[Numbers]:
    """A column whose rows make a whole: by the table's own sums, or else, if the user insists, one that could."""
    able = [column for column in view.columns if column.additive]
    if insist and not able and not view.subject:
        parts = {place for group in view.families if group.parts for place in group.places}
        possible = [each for place, each in enumerate(view.columns) if each.unit != "%" and place not in parts]
        able = [column for column in possible if column.whole] or possible
    return [rng.choice(able)] if able else []
