"""Each language's decimal mark and its names of months, quarters and weekdays, from the locale data in Babel."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from itertools import product
from typing import Literal

from babel.dates import get_day_names, get_month_names, get_quarter_names
from babel.numbers import get_decimal_symbol

from figmill.core.figure_language import current_language
from figmill.core.sample import ENGLISH

Names = dict[str, int]  # the number of each month or weekday, from 1, by its name in lower case
CALENDAR_LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs hu ro el tr ru uk id".split()  # noqa: SIM905
SHORTEST_NAME = 3  # letters of a month's name that may stand for it
_CONTEXTS: tuple[Literal["format", "stand-alone"], ...] = ("format", "stand-alone")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
_OPTIONAL_IN_A_QUARTER = re.compile(r"[\s.,/第제-]")


@cache
def decimal_mark(language: str) -> str:
    """A point or a comma."""
    return get_decimal_symbol(language)


@cache
def month_names(language: str) -> Names:
    """The full and the short names."""
    names = {}
    for width, context in product(_WIDTHS, _CONTEXTS):
        for month, name in get_month_names(width, context, language).items():
            names[_bare(name)] = month
    return names


@cache
def weekday_names(language: str) -> Names:
    """The full and the short names. Monday is 1."""
    names = {}
    for context, width in product(_CONTEXTS, _WIDTHS):
        for day, name in get_day_names(width, context, language).items():
            names[_bare(name)] = day + 1
    return names


def quarter_named(text: str) -> int | None:
    """From 1 to 4, if the text is a quarter's name in the current language. English has its own spellings."""
    language = current_language()
    if language.is_english:
        return None
    return _quarter_names(language.code).get(_quarter_key(text))


@cache
def _quarter_names(language: str) -> Names:
    names = {}
    for width, context in product(_WIDTHS, _CONTEXTS):
        for quarter, name in get_quarter_names(width, context, language).items():
            names[_quarter_key(name)] = quarter
    return names


def _quarter_key(name: str) -> str:
    return _OPTIONAL_IN_A_QUARTER.sub("", name.casefold())


def months_among(words: Collection[str]) -> Names:
    """The words that are months, in the one language that has the most of them."""
    calendars = map(_month_beginnings, _languages_to_try(words))
    return max((_only(words, names) for names in calendars), key=len)


def weekdays_among(words: Collection[str]) -> Names:
    """The words that are weekdays, in the one language that has the most of them."""
    calendars = map(weekday_names, _languages_to_try(words))
    return max((_only(words, names) for names in calendars), key=len)


def _languages_to_try(words: Collection[str]) -> list[str]:
    """Other languages are slow to load, and are not needed where English has every word."""
    english = {*_month_beginnings(ENGLISH), *weekday_names(ENGLISH)}
    if english.issuperset(words):
        return [ENGLISH]
    own = current_language().code
    return [own, *CALENDAR_LANGUAGES]


def _only(words: Collection[str], names: Names) -> Names:
    return {word: names[word] for word in words if word in names}


@cache
def _month_beginnings(language: str) -> Names:
    """Each beginning of a month's name that no other month shares."""
    meanings: dict[str, set[int]] = defaultdict(set)
    for name, month in month_names(language).items():
        for length in range(SHORTEST_NAME, len(name) + 1):
            meanings[name[:length]].add(month)
    return {word: min(months) for word, months in meanings.items() if len(months) == 1}


def _bare(name: str) -> str:
    return name.casefold().rstrip(".")
