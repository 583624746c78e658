"""One spelling for a year, season, month, weekday, quarter or week, so that "January 2020" is the label "Jan 2020"."""

import re
from functools import cache, lru_cache

from figmill.core.notation.dates import SAID_YEAR
from figmill.core.notation.locales import Names, month_names, weekday_names
from figmill.core.notation.number_words import PLACES, with_digits
from figmill.core.sample import ENGLISH

MAX_PERIOD = 40  # characters
_INFORMAL = {"sept": "sep", "tues": "tue", "thur": "thu", "thurs": "thu"}  # and the short name that each stands for
_YEAR = SAID_YEAR.pattern
_SHORT_YEAR = re.compile(r"'(\d\d)$")
FIRST_YEAR_OF_LAST_CENTURY = 50  # of two digits: '49 is 2049, and '50 is 1950
_SEASON = re.compile(rf"({_YEAR})[/-](\d\d|\d{{4}})")
_DATED = re.compile(rf"(?:(?P<before>{_YEAR})[ ,-]*)?(?P<period>.+?)(?:(?:[ ,-]+| of | in )(?P<after>{_YEAR}))?")
_ORDINAL = re.compile(rf"\b(?:{'|'.join(PLACES)})\b", re.I)
_NTH = r"0?(\d{1,2})(?:st|nd|rd|th)?"
_NAME = r"([^\W\d_]+)\.?"
_QUARTER = re.compile(rf"(?:q|qtr\.?|quarter) ?{_NTH}|{_NTH} (?:qtr|quarter)")
_WEEK = re.compile(rf"(?:w|wk\.?|week) ?{_NTH}|{_NTH} week")
_DAY_FIRST = re.compile(rf"(?:{_NTH} (?:of )?)?{_NAME}")
_MONTH_FIRST = re.compile(rf"{_NAME} {_NTH}")


@lru_cache(8192)
def period(label: str, language: str = ENGLISH) -> str | None:
    """The label in that spelling, if all of it names a period. Months and weekdays are named in `language`."""
    if len(label) > MAX_PERIOD:
        return None
    text = _SHORT_YEAR.sub(_full_year, label.lower().rstrip("*"))
    if text != label and SAID_YEAR.fullmatch(text):  # it was written short, or with a footnote's star
        return text
    if season := _season(text):
        return season
    dated = _DATED.fullmatch(text.removeprefix("the "))
    if not dated:
        return None
    before, words, after = dated.groups("")
    if before and after:
        return None
    words = _ORDINAL.sub(_place, words)
    name = _within_a_year(with_digits(words), language)
    return name and f"{name} {before or after}".strip()


def _full_year(short: re.Match[str]) -> str:
    century = "19" if int(short[1]) >= FIRST_YEAR_OF_LAST_CENTURY else "20"
    return century + short[1]


def _season(text: str) -> str | None:
    """Two years in a row, such as 2018/19."""
    season = _SEASON.fullmatch(text)
    if not season:
        return None
    following = str(int(season[1]) + 1)
    return f"{season[1]}/{following[2:]}" if following.endswith(season[2]) else None


def _place(ordinal: re.Match[str]) -> str:
    return str(PLACES.get(ordinal[0], 0))


def _within_a_year(words: str, language: str) -> str | None:
    if quarter := _QUARTER.fullmatch(words):
        return f"q{quarter[1] or quarter[2]}"
    if week := _WEEK.fullmatch(words):
        return f"w{week[1] or week[2]}"
    day = month = ""
    if date := _DAY_FIRST.fullmatch(words):
        day, month = date.groups("")
    elif date := _MONTH_FIRST.fullmatch(words):
        month, day = date.groups()
    months, weekdays = _short_names(language)
    if month in months:
        return f"{day} {months[month]}".strip()
    return weekdays.get(words)


@cache
def _short_names(language: str) -> tuple[dict[str, str], dict[str, str]]:
    """The one spelling of each name of a month, and of a weekday."""
    return _shortened(month_names(language)), _shortened(weekday_names(language))


def _shortened(names: Names) -> dict[str, str]:
    shortest: dict[int, str] = {}
    for name in sorted(names, key=len):
        shortest.setdefault(names[name], name)
    spellings = {name: shortest[number] for name, number in names.items()}
    for informal, name in _INFORMAL.items():
        if name in spellings:
            spellings[informal] = spellings[name]
    return spellings
