"""The names of months and weekdays in many languages, from the Unicode locale data."""

from collections.abc import Collection
from functools import cache
from typing import Literal

from babel.dates import get_day_names, get_month_names

LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs hu ro el tr ru uk id".split()  # noqa: SIM905
SHORTEST_NAME = 3  # letters of a month's name that may stand for it
_CONTEXTS: tuple[Literal["format", "stand-alone"], ...] = ("format", "stand-alone")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")


def months_among(words: Collection[str]) -> dict[str, int]:
    """The number of each word that is a month, in the one language that has the most of them."""
    return _best(words, [_months(language) for language in _languages(words)])


def weekdays_among(words: Collection[str]) -> dict[str, int]:
    return _best(words, [_weekdays(language) for language in _languages(words)])


def _languages(words: Collection[str]) -> list[str]:
    """Other languages are slow to load, and are not needed where English has every word."""
    english = _months("en").keys() | _weekdays("en").keys()
    return ["en"] if english >= set(words) else LANGUAGES


def _best(words: Collection[str], languages: list[dict[str, int]]) -> dict[str, int]:
    return max(({word: names[word] for word in words if word in names} for names in languages), key=len)


@cache
def _months(language: str) -> dict[str, int]:
    places: dict[str, set[int]] = {}
    for context in _CONTEXTS:
        for width in _WIDTHS:
            for month, name in get_month_names(width, context, language).items():
                word = name.casefold().rstrip(".")
                for length in range(SHORTEST_NAME, len(word) + 1):
                    places.setdefault(word[:length], set()).add(month)
    return {word: min(months) for word, months in places.items() if len(months) == 1}


@cache
def _weekdays(language: str) -> dict[str, int]:
    names = (get_day_names(width, context, language) for context in _CONTEXTS for width in _WIDTHS)
    return {name.casefold().rstrip("."): day + 1 for each in names for day, name in each.items()}
