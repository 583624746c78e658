"""One spelling for a month, weekday, quarter or week, so that "January 2020" is the label "Jan 2020"."""

import re
from functools import lru_cache

from figmill.scoring.numbers import PLACES, with_digits
from figmill.scoring.words import WORDS, pattern

MAX_PERIOD = 40  # characters
_MONTHS = {name[:length]: name[:3] for name in WORDS["months"] for length in (3, None)} | {"sept": "sep"}
_WEEKDAYS = {name[:length]: name[:3] for name in WORDS["weekdays"] for length in (3, None)}
_WEEKDAYS |= {"tues": "tue", "thur": "thu", "thurs": "thu"}
_YEAR = r"(?:1[6-9]|2[01])\d\d"
_SHORT_YEAR = re.compile(r"'([0-4]\d)$")
_DATED = re.compile(rf"(?:(?P<before>{_YEAR})[ ,-]*)?(?P<period>.+?)(?:(?:[ ,-]+| of | in )(?P<after>{_YEAR}))?")
_ORDINAL = pattern(rf"\b(?:{'|'.join(PLACES)})\b")
_NTH = r"0?(\d{1,2})(?:st|nd|rd|th)?"
_MONTH = rf"({'|'.join(_MONTHS)})\.?"
_QUARTER = re.compile(rf"(?:q|qtr\.?|quarter) ?{_NTH}|{_NTH} (?:qtr|quarter)")
_WEEK = re.compile(rf"(?:w|wk\.?|week) ?{_NTH}|{_NTH} week")
_DAY_FIRST = re.compile(rf"(?:{_NTH} (?:of )?)?{_MONTH}")
_MONTH_FIRST = re.compile(rf"{_MONTH} {_NTH}")


@lru_cache(8192)
def period(label: str) -> str | None:
    """The label in that spelling, if all of it names a period."""
    if len(label) > MAX_PERIOD:
        return None
    dated = _DATED.fullmatch(_SHORT_YEAR.sub(r"20\1", label.lower()).removeprefix("the "))
    if not dated or (dated["before"] and dated["after"]):
        return None
    words = _ORDINAL.sub(lambda word: str(PLACES.get(word[0], 0)), dated["period"])
    name = _within_a_year(with_digits(words))
    return name and f"{name} {dated['before'] or dated['after'] or ''}".strip()


def _within_a_year(words: str) -> str | None:
    if quarter := _QUARTER.fullmatch(words):
        return f"q{quarter[1] or quarter[2]}"
    if week := _WEEK.fullmatch(words):
        return f"w{week[1] or week[2]}"
    if date := _DAY_FIRST.fullmatch(words):
        return f"{date[1] or ''} {_MONTHS[date[2]]}".strip()
    if date := _MONTH_FIRST.fullmatch(words):
        return f"{date[2]} {_MONTHS[date[1]]}"
    return _WEEKDAYS.get(words)
