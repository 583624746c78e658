"""Whether a column's labels are periods, and their order. A column is read in one way, never cell by cell."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeVar

from figmill.charts.tables.own.cell_marks import is_missing
from figmill.core.notation import dates
from figmill.core.notation.dates import WORD, Words, without_note
from figmill.core.notation.locales import months_among, weekdays_among
from figmill.core.notation.numerals import is_number

T = TypeVar("T")
Spelling = Callable[[str, Words], float | None]
Scale = Literal["years", "days", "steps", "order"]  # what a place counts; in an "order", distances mean nothing
LEAST_SHARE = 0.6  # of a column's labels that must be periods; the rest are such as "Total"
MOST_WORDS = 30  # different ones in a column that may name months
SAMPLE = 120
_WITH_A_YEAR: dict[Spelling, Scale] = {
    dates.year: "years",
    dates.two_years: "years",
    dates.month_of_year: "steps",
    dates.part_of_year: "steps",
    dates.year_first: "days",
    dates.day_first: "days",
    dates.month_first: "days",
    dates.time_of_day: "steps",
}
_RULED_OUT: dict[str, Spelling] = {"day-first": dates.month_first, "month-first": dates.day_first}


@dataclass(frozen=True)
class ColumnPeriods:
    places: dict[str, float]  # of each label that is a period; empty where their order is in doubt
    scale: Scale
    doubt: str = ""  # a date whose day and month could be swapped


def sampled(items: Sequence[T], count: int = SAMPLE) -> Sequence[T]:
    """At most about `count` of the items, evenly spread."""
    return items[:: len(items) // count + 1]


def periods(labels: Sequence[str], date_order: str = "") -> ColumnPeriods | None:
    """`labels` are a column's different texts, in the file's order."""
    sample = [without_note(label) for label in sampled(labels) if not is_missing(label)]
    words = {word for label in sample for word in WORD.findall(label.casefold()) if len(word) > 1}
    if not sample or len(words) > MOST_WORDS:
        return None
    months = months_among(words)
    numeric = not months
    candidates = [each for each in _WITH_A_YEAR if not (numeric and each is _RULED_OUT.get(date_order))]
    if fitting := _fitting(sample, candidates, months):
        return _dated(labels, fitting, months)
    if len(labels) > 366:
        return None
    if _fitting(sample, [dates.month_and_number], months):
        return _in_file_order(_places(labels, dates.month_and_number, months))
    for spelling, names in (
        (dates.numbered_place, {}),
        (dates.named_place, months),
        (dates.named_place, weekdays_among(words)),
    ):
        if _fitting(sample, [spelling], names) and len(places := _places(labels, spelling, names)) > 1:
            return _within_a_year(places)
    return None


def is_period(text: str) -> bool:
    """Whether one cell is a year, a date or the like, with no column to help."""
    bare = without_note(text)
    return any(map(str.isdecimal, bare)) and any(spelling(bare, {}) is not None for spelling in _WITH_A_YEAR)


def _fitting(sample: list[str], candidates: list[Spelling], words: Words) -> list[Spelling]:
    """The spellings that read the most labels, if those are most and the others are of another kind."""
    unread = {each: [label for label in sample if each(label, words) is None] for each in candidates}
    strays = min(unread.values(), key=len)
    if len(strays) > (1 - LEAST_SHARE) * len(sample):
        return []
    shapes = {_shape(label) for label in set(sample) - set(strays)}
    # Q5 shows that Q1 is no quarter, and 2150 that 2050 is no year.
    if any(is_number(label) or (_shape(label) in shapes and len(label) < 6) for label in strays):
        return []
    return [each for each in candidates if len(unread[each]) == len(strays)]


def _shape(label: str) -> str:
    return re.sub(r"\d+", "0", label)


def _places(labels: Sequence[str], spelling: Spelling, words: Words) -> dict[str, float]:
    places = {}
    for label in labels:
        place = spelling(label, words)
        if place is None:
            place = spelling(without_note(label), words)
        if place is not None:
            places[label] = place
    return places


def _dated(labels: Sequence[str], fitting: list[Spelling], months: Words) -> ColumnPeriods:
    places = _places(labels, fitting[0], months)
    if fitting != [dates.day_first, dates.month_first]:
        return ColumnPeriods(places, _WITH_A_YEAR[fitting[0]])
    swapped = _places(labels, dates.month_first, months)
    if len(swapped) != len(places) or swapped == places:
        return ColumnPeriods(max(places, swapped, key=len), "days")
    doubt = next(label for label in places if places[label] != swapped.get(label))
    same_order = sorted(places, key=places.__getitem__) == sorted(swapped, key=swapped.__getitem__)
    return ColumnPeriods(places if same_order else {}, "order", doubt)


def _within_a_year(places: dict[str, float]) -> ColumnPeriods:
    """With no year, months may start anywhere: Nov, Dec, Jan stay as they are."""
    values = list(places.values())
    if values == sorted(values) or not _go_round(values):
        return ColumnPeriods(places, "steps")
    turn = max(values)
    return ColumnPeriods(
        {label: place + turn if place < values[0] else place for label, place in places.items()}, "steps"
    )


def _in_file_order(places: dict[str, float]) -> ColumnPeriods | None:
    """Labels such as `Jan 15` are periods where, as days or as years, they run in the file's order or against it."""
    for labels in (list(places), list(places)[::-1]):
        as_days = [places[label] for label in labels]
        as_years = [((place % 100 + 31) % 100, place // 100) for place in as_days]  # 69 is the earliest, 68 the latest
        if as_years == sorted(as_years) or _go_round(as_days):
            return ColumnPeriods({label: place for place, label in enumerate(labels)}, "order")
    return None


def _go_round(places: list[float]) -> bool:
    """Whether places within the year ascend, from wherever in it they start."""
    return sum(a > b for a, b in pairwise([*places, *places[:1]])) == 1
