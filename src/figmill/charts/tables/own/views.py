"""Ways to see a table as labelled rows of numbers: as it stands, a slice of it, pivoted, turned, or aggregated."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from figmill.charts.chart_words import WORDS
from figmill.charts.tables.own.columns import NO_LABEL, Floats, Labels, Numbers, Places, decimals
from figmill.charts.tables.own.frame import Frame, LikeColumns
from figmill.charts.tables.own.periods import periods
from figmill.core.notation.units import is_currency

MOST_SERIES = 8
MOST_GROUPS = 40  # that are not periods, in a column to aggregate by
USUAL_ROWS = 12
MEAN_DECIMALS = 2
PIVOT_CHANCE = 0.7  # that a column of labels names the series, where columns of numbers could too
MOST_LABELS_A_ROW = 0.6  # in a column whose labels repeat enough to aggregate by


@dataclass(frozen=True, eq=False)
class View:
    frame: Frame
    labels: Labels
    columns: list[Numbers]  # with a value for each of the labels' texts
    families: list[LikeColumns]
    subject: str = ""  # the labels that all its rows share
    measure: str = ""  # what all the columns hold, where their names say only whose they are
    aggregation: str = "none"


def as_it_stands(frame: Frame) -> View:
    """The one view of a table whose key is one column."""
    return _sliced(frame, frame.key[0], frame.keyed_rows, "")


def of_crossed(frame: Frame, over_time: bool, series: int, rng: Random) -> View | None:
    """One of the key's columns names the rows, another may name the series, and each of the rest is held fixed."""
    able = [column for column in frame.key if column.ordered or not over_time]
    if not able:
        return None
    down = rng.choices(able, [min(len(column.texts), USUAL_ROWS) ** 2 for column in able])[0]
    rest = [column for column in frame.key if column is not down]
    pivots = series > 1 and (not frame.families or rng.random() < PIVOT_CHANCE)
    across = rng.choice(rest) if pivots else None
    rows, subject = slice_of(frame, [column for column in rest if column is not across], rng)
    if not across:
        return _sliced(frame, down, rows, subject)
    values = rng.choice(frame.numbers)
    members = _members(across, rows, rng)
    columns = [
        replace(values, name=across.texts[code], values=_placed(down, rows[across.codes[rows] == code], values))
        for code in members
    ]
    is_whole = values.additive and not across.ordered and len(members) == len(across.texts)
    return View(frame, down, columns, [_family(columns, across.name, is_whole)], subject, values.measure)


def slice_of(frame: Frame, fixed: Sequence[Labels], rng: Random) -> tuple[Places, str]:
    """The rows that share a random row's labels in these columns, and those labels."""
    rows = frame.keyed_rows
    anchor = rows[rng.randrange(len(rows))]
    for column in fixed:
        rows = rows[column.codes[rows] == column.codes[anchor]]
    return rows, ", ".join(_subject(column, anchor) for column in fixed)


def turned(view: View, rng: Random) -> View | None:
    """Columns that are periods become the rows, and some of the rows become the series."""
    able = [family for family in view.families if family.across and len(family.places) > 2]
    if view.measure or view.labels.ordered or not able:
        return None
    family = rng.choice(able)
    found = periods(family.members)
    if not found or len(found.places) < len(family.members):
        return None
    down = Labels.of(family.across, family.members, found)
    in_order = [view.columns[family.places[place]] for place in np.argsort(down.codes)]
    texts = view.labels.texts
    rows = sorted(rng.sample(range(len(texts)), min(len(texts), MOST_SERIES)))
    columns = [
        Numbers(texts[row], np.array([column.values[row] for column in in_order]), in_order[0].unit) for row in rows
    ]
    is_whole = all(column.additive for column in in_order) and len(rows) == len(texts)
    families = [_family(columns, view.labels.name, is_whole)]
    return View(view.frame, down, columns, families, view.subject, family.measure or WORDS.text("value"))


def aggregated(frame: Frame, how: str, over_time: bool, series: int, rng: Random) -> View | None:
    """Sums or means by the labels of one column, or of two. `how` is sum, mean or auto."""
    groups = [column for column in frame.labels if _makes_groups(column, frame)]
    able = [column for column in groups if column.ordered or not over_time]
    if not able or not frame.numbers:
        return None
    down, values = rng.choice(able), rng.choice(frame.numbers)
    how = _suited(values, frame) if how == "auto" else how
    name = WORDS.text(f"own_tables.{how}", measure=values.measure)
    values = replace(values, name=name, additive=how == "sum")
    others = [column for column in groups if column is not down and len(column.texts) <= MOST_SERIES]
    rows = np.flatnonzero(down.codes != NO_LABEL)
    if series == 1 or not others:
        return View(frame, down, [replace(values, values=_by_group(down, rows, values, how))], [], aggregation=how)
    across = rng.choice(others)
    columns = [
        replace(values, name=text, values=_by_group(down, rows[across.codes[rows] == code], values, how))
        for code, text in enumerate(across.texts)
    ]
    families = [_family(columns, across.name, how == "sum" and not across.ordered)]
    return View(frame, down, columns, families, measure=name, aggregation=how)


def _sliced(frame: Frame, down: Labels, rows: Places, subject: str) -> View:
    columns = [replace(column, values=_placed(down, rows, column)) for column in frame.numbers]
    return View(frame, down, columns, frame.families, subject)


def _placed(down: Labels, rows: Places, column: Numbers) -> Floats:
    values = np.full(len(down.texts), np.nan)
    values[down.codes[rows]] = column.values[rows]
    return values


def _members(across: Labels, rows: Places, rng: Random) -> list[int]:
    codes: list[int] = np.flatnonzero(np.bincount(across.codes[rows])).tolist()
    return sorted(rng.sample(codes, min(len(codes), MOST_SERIES)))


def _family(columns: list[Numbers], across: str, is_whole: bool) -> LikeColumns:
    return LikeColumns(tuple(range(len(columns))), across=across, parts=is_whole)


def _subject(column: Labels, row: int) -> str:
    """A label that says little alone, such as `3` or `A`, comes with its heading."""
    text = column.text(row)
    return f"{column.name} {text}" if len(text) <= 2 else text


def _makes_groups(column: Labels, frame: Frame) -> bool:
    repeats = 1 < len(column.texts) <= MOST_LABELS_A_ROW * frame.count
    few = column.ordered or len(column.texts) <= MOST_GROUPS
    return repeats and few and column.readable and column.name not in frame.undrawable


def _suited(column: Numbers, frame: Frame) -> str:
    """Sums for counts, money and whatever the table itself adds up; means for the rest."""
    if column.unit == "%":
        return "mean"
    if column.additive or is_currency(column.unit):
        return "sum"
    return "sum" if not column.alone and (column.whole or len(frame.numbers) == 1) else "mean"


def _by_group(down: Labels, rows: Places, column: Numbers, how: str) -> Floats:
    """A group with a missing value has no sum, and its mean is of the others."""
    if how == "mean":
        rows = rows[~np.isnan(column.values[rows])]
    counts = np.bincount(down.codes[rows], minlength=len(down.texts))
    sums = np.bincount(down.codes[rows], column.values[rows], len(down.texts)).astype(float)
    places = decimals(column.values[rows])
    if how == "mean":
        sums = sums / np.maximum(counts, 1)
        places = MEAN_DECIMALS if column.size >= 1 else max(places, MEAN_DECIMALS)
    return np.where(counts > 0, sums.round(places), np.nan)
