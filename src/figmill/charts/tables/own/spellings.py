"""The ways to write one period. Each function gives its place in time, or None if the text is not written so."""

import re
from collections.abc import Mapping
from datetime import datetime

from figmill.charts.chart import YEAR

Words = Mapping[str, int]  # the months or weekdays that a column names
SECONDS_A_DAY = 86_400
WORD = re.compile(r"[^\W\d_]+")
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+")
_NOTE = r"(?: ?(?:[*†‡¹²³⁴⁵⁶⁷⁸⁹]+\)?|\([^()]{1,14}\)|\[[^\[\]]{1,14}\]))*"
_NOTED = re.compile(rf"(.*?){_NOTE}")
_YEAR = re.compile(rf"(?:[FC]Y ?)?({YEAR.pattern})(?:\.0| ?[^\W\d_]{{1,2}}| ?[^\W\d_]{{1,5}}\.| \d\))?")
_TWO_YEARS = re.compile(r"(?:FY ?)?(\d{4}) ?[-–/] ?(\d{4}|\d\d)")
_CLOCK = re.compile(r"(?i)(?:^|[ T])(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?(?: ?(?:Z|UTC|[-+]\d\d:?\d\d))?$")
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?")
_PACKED = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)?")
_FILLERS = frozenset(("st", "nd", "rd", "th", "er", "of", "de", "г", "年", "月", "日", "년", "월", "일"))
_PARTS_A_YEAR = {"q": 4, "qtr": 4, "quarter": 4, "quartal": 4, "h": 2, "w": 53, "wk": 53, "week": 53, "kw": 53}
_PARTS_BESIDE_A_YEAR = _PARTS_A_YEAR | {"t": 4, "k": 4, "kv": 4, "кв": 4, "trim": 4, "s": 2, "m": 12}


def without_note(text: str) -> str:
    """`2020*` and `2023 (est.)` are years all the same."""
    match = _NOTED.fullmatch(text)
    return match[1] if match else text


def year(text: str, _: Words) -> float | None:
    match = _YEAR.fullmatch(text)
    return int(match[1]) if match else None


def two_years(text: str, _: Words) -> float | None:
    """A season or a financial year, such as 2019/20."""
    match = _TWO_YEARS.fullmatch(text)
    if match and YEAR.fullmatch(match[1]) and str(int(match[1]) + 1).endswith(match[2]):
        return int(match[1])
    return None


def month_of_year(text: str, months: Words) -> float | None:
    packed = _PACKED.fullmatch(text)
    tokens = [token for token in packed.groups() if token] if packed else _tokens(text)
    if len(tokens) != 2 or re.fullmatch(r"\d+[.,]\d\d?|\d\d? \d+", text):  # those are amounts
        return None
    named_year, month = tokens if YEAR.fullmatch(tokens[0]) else tokens[::-1]
    place = int(month) if month.isdecimal() else months.get(month, 0)
    return 12 * int(named_year) + place - 1 if YEAR.fullmatch(named_year) and 1 <= place <= 12 else None


def part_of_year(text: str, _: Words) -> float | None:
    """A quarter, half or week with its year: `Q3 2020`, `2020-W07`, `3T20`."""
    tokens = _tokens(text)
    numbers = sorted((token for token in tokens if token.isdecimal()), key=len)
    words = [token for token in tokens if token in _PARTS_BESIDE_A_YEAR]
    if len(tokens) != 3 or len(numbers) != 2 or not words:
        return None
    parts, place, named_year = _PARTS_BESIDE_A_YEAR[words[0]], int(numbers[0]), _full_year(numbers[1])
    return parts * named_year + place - 1 if named_year and 1 <= place <= parts else None


def year_first(text: str, months: Words) -> float | None:
    if _ISO.fullmatch(text):
        try:
            return days(datetime.fromisoformat(text))
        except ValueError:
            return None
    if packed := _PACKED.fullmatch(text):
        text = "-".join(part for part in packed.groups() if part)
    return _date(text, months, "ymd") if text[:4].isdecimal() else None


def day_first(text: str, months: Words) -> float | None:
    return _date(text, months, "dmy")


def month_first(text: str, months: Words) -> float | None:
    return _date(text, months, "mdy")


def time_of_day(text: str, _: Words) -> float | None:
    clock = _CLOCK.fullmatch(text)
    return _seconds(clock) if clock else None


def named_place(text: str, names: Words) -> float | None:
    """A month or weekday with no year."""
    if numbered := re.fullmatch(r"(\d\d?) ?[月월]", text):
        return int(numbered[1])
    return names.get(text.casefold().rstrip("."))


def numbered_place(text: str, _: Words) -> float | None:
    """A quarter, half or week with no year."""
    tokens = sorted(_tokens(text))
    if len(tokens) == 2 and tokens[0].isdecimal() and 1 <= int(tokens[0]) <= _PARTS_A_YEAR.get(tokens[1], 0):
        return int(tokens[0])
    return None


def month_and_number(text: str, months: Words) -> float | None:
    """`Jan 15`, which may be a day or a year, as 100 times the month plus the number."""
    tokens = sorted(_tokens(text))
    if len(tokens) == 2 and tokens[0].isdecimal() and len(tokens[0]) <= 2 and tokens[1] in months:
        return 100 * months[tokens[1]] + int(tokens[0])
    return None


def days(moment: datetime) -> float:
    return moment.toordinal() + (3600 * moment.hour + 60 * moment.minute + moment.second) / SECONDS_A_DAY


def _tokens(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text[:60].casefold()) if token not in _FILLERS]


def _full_year(digits: str) -> int:
    if len(digits) == 2:
        return int(digits) + (2000 if int(digits) < 69 else 1900)  # as `strptime` has it
    return int(digits) if YEAR.fullmatch(digits) else 0


def _date(text: str, months: Words, order: str) -> float | None:
    clock = _CLOCK.search(text)
    tokens = _tokens(text[: clock.start()] if clock else text)
    if len(tokens) != 3:
        return None
    fields = dict(zip(order, tokens, strict=True))
    if not (fields["y"].isdecimal() and fields["d"].isdecimal()):
        return None
    month = int(fields["m"]) if fields["m"].isdecimal() else months.get(fields["m"], 0)
    try:
        day = datetime(_full_year(fields["y"]), month, int(fields["d"])).toordinal()
    except (ValueError, OverflowError):
        return None
    return day + _seconds(clock) / SECONDS_A_DAY if clock else day


def _seconds(clock: re.Match[str]) -> int:
    hour = int(clock[1])
    if clock[4]:
        hour = hour % 12 + (12 if clock[4].lower() == "pm" else 0)
    return 3600 * hour + 60 * int(clock[2]) + int(clock[3] or 0)
