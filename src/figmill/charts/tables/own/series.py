"""Picks the columns of a view that one chart type can show together."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from figmill.charts.tables.order import Order
from figmill.charts.tables.own.columns import Numbers
from figmill.charts.tables.own.frame import Family
from figmill.charts.tables.own.views import View
from figmill.charts.types import FIELDS

MOST_APART = 8  # times, between the typical values of series on one axis
FEW_COLUMNS = 4  # among so few, any two were put side by side on purpose
LEAST_CORRELATION, MOST_CORRELATION = 0.5, 0.999  # of two among more: related, and not one figure twice
SAMPLE_ROWS = 200
LEAST_CANDLES = 10  # rows that show which price is the opening one
MOST_PRICES = 8  # columns among which the four of a candle are looked for


class Series(NamedTuple):
    columns: list[Numbers]
    names: list[str]
    measure: str = ""  # what they all hold, where that is known
    across: str = ""  # what the names are instances of


def pick_series(view: View, order: Order, insist: bool, rng: Random) -> Series | None:
    """With `insist`, the user named the type, which settles what the cells leave in doubt."""
    kind = order.kind
    if kind.marks == "candles":
        return _own(_prices(view), view)
    if kind.marks == "dual":
        return _own(_unlike(view, insist, rng), view)
    if kind.marks == "points":
        return _own(_related(view, 3 if order.type == "bubble" else 2, insist, rng), view)
    if kind.whole == "series":
        wholes = [each for each in view.families if each.parts and len(each.places) <= kind.series.most]
        return _stack(view, rng.choice(wholes)) if wholes else None
    if kind.whole == "rows":
        return _own(_amounts(view, insist, rng), view)
    families = [family for family in view.families if insist or not family.doubtful]
    if insist and not families:
        unit = rng.choice(view.columns).unit
        places = [place for place, column in enumerate(view.columns) if column.unit == unit and not column.alone]
        families = [Family(tuple(places))]
    if order.series > 1 and families:
        family = rng.choice(families)
        places = _of_like_size(view, family, order.series, rng)
        if len(places) > 1:
            return _of_family(view, family, places)
    return _own([rng.choice(view.columns)], view) if kind.series.least == 1 else None


def _own(columns: list[Numbers], view: View) -> Series | None:
    across = view.families[0].across if view.measure else ""
    return Series(columns, [column.name for column in columns], view.measure, across) if columns else None


def _of_family(view: View, family: Family, places: Sequence[int]) -> Series:
    columns = [view.columns[place] for place in places]
    names = [column.name for column in columns]
    if family.members:
        names = [family.members[family.places.index(place)] for place in places]
    if family.across == "Year" and names == sorted(names, reverse=True):  # a file may give the latest first
        columns, names = columns[::-1], names[::-1]
    return Series(columns, names, view.measure or family.measure, family.across)


def _stack(view: View, family: Family) -> Series:
    series = _of_family(view, family, family.places)
    return series._replace(measure=series.measure or family.total)


def _of_like_size(view: View, family: Family, count: int, rng: Random) -> list[int]:
    """No series may be too small to see beside another."""
    chosen: dict[int, float] = {}
    for place in rng.sample(family.places, len(family.places)):
        sizes = [*chosen.values(), view.columns[place].size]
        if len(chosen) < count and 0 < max(sizes) <= MOST_APART * min(sizes):
            chosen[place] = sizes[-1]
    return [place for place in family.places if place in chosen]


def _amounts(view: View, insist: bool, rng: Random) -> list[Numbers]:
    """A column whose rows make a whole: by the table's own sums, or else, if the user insists, one that could."""
    able = [column for column in view.columns if column.additive]
    if insist and not able and not view.subject:
        parts = {place for family in view.families if family.parts for place in family.places}
        possible = [each for place, each in enumerate(view.columns) if each.unit != "%" and place not in parts]
        able = [column for column in possible if column.whole] or possible
    return [rng.choice(able)] if able else []


def _unlike(view: View, insist: bool, rng: Random) -> list[Numbers]:
    """Two columns for two axes. Those that can share one do not need two."""
    groups = [list(family.places) for family in view.families if not (insist or family.doubtful)]
    groups += [[place] for place in range(len(view.columns)) if not any(place in group for group in groups)]
    if len(groups) < 2 or view.measure:
        return []
    pair = [view.columns[rng.choice(group)] for group in rng.sample(groups, 2)]
    one, other = sorted(pair, key=lambda column: -column.size)  # bars show an amount, and the line a rate or a price
    return [one, other] if insist or len(groups) <= FEW_COLUMNS or _are_related(one, other) else []


def _related(view: View, count: int, insist: bool, rng: Random) -> list[Numbers]:
    if len(view.columns) < count or view.measure:
        return []
    first, *others = rng.sample(view.columns, len(view.columns))
    if len(view.columns) > FEW_COLUMNS:
        related = [other for other in others[:SAMPLE_ROWS] if _are_related(first, other)]
        others = related if len(related) >= count - 1 or not insist else others
    chosen = [first, *others[: count - 1]]
    if count == 3:  # an area shows a count best
        chosen.sort(key=_is_count)
    return chosen if len(chosen) == count and (count == 2 or insist or _make_bubbles(view, chosen)) else []


def _make_bubbles(view: View, columns: list[Numbers]) -> bool:
    """Three different quantities, the last a count."""
    places = {view.columns.index(column) for column in columns}
    return _is_count(columns[-1]) and not any(len(places.intersection(each.places)) > 1 for each in view.families)


def _is_count(column: Numbers) -> bool:
    return (column.additive or column.whole) and column.unit != "%"


def _are_related(one: Numbers, other: Numbers) -> bool:
    pairs = np.array([one.values[:SAMPLE_ROWS], other.values[:SAMPLE_ROWS]])
    pairs = pairs[:, ~np.isnan(pairs).any(0)]
    if pairs.shape[1] < 3 or not np.ptp(pairs, axis=1).all():
        return False
    return bool(LEAST_CORRELATION <= abs(np.corrcoef(pairs)[0, 1]) <= MOST_CORRELATION)


def _prices(view: View) -> list[Numbers]:
    """Open, high, low and close: by those headings, or by arithmetic."""
    named = {column.measure.casefold(): column for column in view.columns}
    if all(field.casefold() in named for field in FIELDS["candles"]):
        return [named[field.casefold()] for field in FIELDS["candles"]]
    if view.measure or len(view.columns) > MOST_PRICES:
        return []
    return next(filter(None, map(_as_candles, combinations(view.columns, 4))), [])


def _as_candles(columns: Sequence[Numbers]) -> list[Numbers]:
    """Two columns bound the others, and one of those starts each period about where the other left the last."""
    grid = np.array([column.values[:SAMPLE_ROWS] for column in columns])
    grid = grid[:, ~np.isnan(grid).any(0)]
    if grid.shape[1] < LEAST_CANDLES:
        return []
    low, one, other, high = np.argsort(grid.sum(1)).tolist()
    if (grid[high] < grid).any() or (grid[low] > grid).any():
        return []
    for first, last in ((one, other), (other, one)):
        overnight = np.median(np.abs(grid[first, 1:] - grid[last, :-1]))
        reverse = np.median(np.abs(grid[last, 1:] - grid[first, :-1]))
        if 2 * overnight < reverse:
            return [columns[place] for place in (first, high, low, last)]
    return []
