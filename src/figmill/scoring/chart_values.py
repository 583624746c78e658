"""One datum of a chart, apart from the picture's size, margins and axis limits; and how alike two charts' data are."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from figmill.drawing.colour import RGB
from figmill.scoring.grades import f1
from figmill.scoring.pairing import best_total

FREE_ERROR = 0.005  # as a share of the gold's range, the error that costs nothing
FULL_ERROR = 0.1  # and that which costs all
SAME_PANEL = 0.15  # the share of the picture within which the middles of two panels are one place
IN_ANOTHER_PANEL = 0.7
MAX_MATCHED = 1500


class Value(NamedTuple):
    amount: float  # in the axis's units; NaN where the picture has none
    relative: float  # from 0 to 1 within its panel
    spread: float  # what that range amounts to


NO_VALUE = Value(math.nan, 0, 1)


class Datum(NamedTuple):
    """One vertex, end of a bar, slice or cell."""

    name: str  # its category, where it has one
    series: frozenset[str]  # what the legend calls its colours
    first: Value
    second: Value = NO_VALUE
    size: Value = NO_VALUE  # of a bubble
    panel: tuple[float, float] | None = (
        None  # the middle of its panel in shares of the picture, where there are several
    )


def series_of(colour: RGB, legend: Mapping[RGB, str]) -> frozenset[str]:
    return frozenset([legend[colour]] if colour in legend else [])


def values(amounts: Sequence[float] | np.ndarray, places: Sequence[float] | np.ndarray) -> list[Value]:
    """The amounts where all are known; otherwise only how the places stand to each other."""
    known = np.isfinite(amounts).all()
    levels = np.asarray(amounts if known else places, float)
    least = float(levels.min())
    spread = float(np.ptp(levels)) or abs(least) or 1.0
    found = []
    for level in levels.tolist():
        amount = level if known else math.nan
        found.append(Value(amount, (level - least) / spread, spread))
    return found


def shares(sizes: list[float]) -> list[Value]:
    largest = max(sizes, default=0) or 1
    return [Value(math.nan, size / largest, 1) for size in sizes]


def likeness(golds: Sequence[Datum], said: Sequence[Datum]) -> float:
    """F1 of a one-to-one matching within each category, in which a pair earns less as its values part."""
    if not golds or not said:
        return float(not golds and not said)
    total = 0.0
    givens = _by_name(said)
    for name, rights in _by_name(golds).items():
        if name in givens:
            total += best_total(_earnings(rights, givens[name]))
    total *= max(1, len(golds) / MAX_MATCHED)  # those that were matched stand for the rest
    return f1(total, len(golds), len(said))


def _by_name(data: Sequence[Datum]) -> dict[str, list[Datum]]:
    groups = defaultdict(list)
    for datum in data[:MAX_MATCHED]:
        groups[datum.name].append(datum)
    return groups


def _earnings(rights: list[Datum], givens: list[Datum]) -> np.ndarray:
    """What each pair earns, from 0 to 1, with a row for each of the gold's."""
    amounts, relatives, spreads = _fields(rights)[:, :, None]
    given_amounts, given_relatives, _ = _fields(givens)
    by_amount = abs(amounts - given_amounts) / spreads
    by_place = abs(relatives - given_relatives)
    errors = np.where(np.isnan(by_amount), by_place, by_amount).max(2)
    earned = (FULL_ERROR - errors) / (FULL_ERROR - FREE_ERROR)
    allowed = [[_match_weight(right, given) for given in givens] for right in rights]
    return np.asarray(earned.clip(0, 1) * np.array(allowed))


def _fields(data: list[Datum]) -> np.ndarray:
    """The fields of `Value`, each with a row for a datum and a column for each of its three values."""
    table = np.array([(datum.first, datum.second, datum.size) for datum in data])
    return np.moveaxis(table, 2, 0)


def _match_weight(one: Datum, other: Datum) -> float:
    """Nothing for another series, and less for the right value in another panel."""
    if one.series and other.series and one.series.isdisjoint(other.series):
        return 0
    if one.panel and other.panel and math.dist(one.panel, other.panel) > SAME_PANEL:
        return IN_ANOTHER_PANEL
    return 1
