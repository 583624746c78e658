"""Columns of numbers that are not amounts: months and days beside a year, counters, ranks and ids."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from figmill.charts.tables.own.columns import (
    NO_LABEL,
    Column,
    Floats,
    Labels,
    Numbers,
    count_different,
    labels_among,
    numbers_among,
)
from figmill.charts.tables.own.corrections import Corrections
from figmill.charts.tables.own.periods import ColumnPeriods, Scale
from figmill.core.notation.dates import MONTHS_A_YEAR
from figmill.core.table import number_text

LEAST_ROWS_FOR_A_PATTERN = 6
LEAST_ROWS_OF_ONE_WIDTH = 20
MOST_STEPS = 100  # a longer count from 0 or 1 is a row number, and no axis
# Nothing in a few postcodes or coordinates tells them from amounts. These headings only ever leave a column out.
_NAMED_CODE = re.compile(r"(?i)(.*[\W_])?(id|code|zip|postcode|plz|fips|phone)")
_NAMED_COORDINATE = re.compile(r"(?i)lat|lon|lng|latitude|longitude")
WEEKS_A_YEAR, DAYS_A_MONTH, QUARTERS_A_YEAR = 53, 31, 4  # at most
LEAST_AXIS_STEPS = 3
LEAST_ROWS_A_CODE = 4  # where a few numbers repeat among the labels
SHORTEST_CODE, SURELY_A_CODE = 5, 9  # in digits, where all have as many


def join_dates(columns: list[Column], corrections: Corrections) -> list[Column]:
    """Makes one column of a year and the month, quarter or week beside it, and of the day beside that."""
    for place, years in enumerate(columns):
        if not isinstance(years, Labels) or years.scale != "years":
            continue
        if 2 * len(years.texts) > len(years.codes):  # the years must repeat
            continue
        for step in (1, -1):
            beside = columns[place::step][1:3]
            if beside and beside[0].name in corrections.measure:
                continue
            if parts := _parts_of_a_date(years, beside, columns):
                first = min(place, place + step * len(parts))
                rest = [column for column in columns if column not in (years, *parts)]
                rest.insert(first, _joined(years, parts))
                return rest
    return columns


def _parts_of_a_date(years: Labels, beside: list[Column], columns: list[Column]) -> list[Numbers]:
    amounts = numbers_among(columns)
    parts: list[Numbers] = []
    for column, most in zip(beside, (WEEKS_A_YEAR, DAYS_A_MONTH), strict=False):
        is_last_amount = len(parts) + 1 == len(amounts)
        if is_last_amount or not isinstance(column, Numbers) or not _counts_within(column, most):
            break
        parts.append(column)
    if not parts or not _is_gapless(parts[0].present):
        return []
    if len(parts) == 2:
        months = parts[0]
        key = [*labels_among(columns), _as_labels(months)]
        needs_a_day = count_different(key, len(years.codes)) < len(years.codes)
        if months.present.max() > MONTHS_A_YEAR or not needs_a_day:
            parts.pop()
    return parts


def _counts_within(column: Numbers, most: int) -> bool:
    values = column.present
    if not column.whole or column.unit or not len(values):
        return False
    return bool(values.min() >= 1 and values.max() <= most)


def _is_gapless(values: Floats) -> bool:
    distinct = np.unique(values)
    if len(distinct) < 2:
        return False
    return bool(len(distinct) == np.ptp(distinct) + 1)


def _joined(years: Labels, parts: list[Numbers]) -> Labels:
    assert years.times is not None
    year_of_row = np.where(years.codes == NO_LABEL, np.nan, years.times[years.codes])
    fields = [year_of_row, *(part.values for part in parts)]
    grid = np.nan_to_num(fields).T.astype(int)
    rows = list(map(tuple, grid.tolist()))
    parts_a_year = int(parts[0].present.max())
    texts: dict[tuple[int, ...], str] = {}
    places: dict[str, float] = {}
    for row in filter(all, dict.fromkeys(rows)):
        if period := _period(row, parts_a_year):
            text, place = period
            texts[row] = text
            places[text] = place
    scale: Scale = "steps" if len(parts) == 1 else "days"
    name = "-".join([years.name, *(part.name for part in parts)])
    cells = [texts.get(row, "") for row in rows]
    return Labels.of(name, cells, ColumnPeriods(places, scale))


def _period(fields: tuple[int, ...], parts_a_year: int) -> tuple[str, int] | None:
    """The text and the place in time of a year with one of its parts, or of a date."""
    if len(fields) == 2:
        year, part = fields
        digits = 1 if parts_a_year <= QUARTERS_A_YEAR else 2
        return f"{year}-{part:0{digits}}", year * parts_a_year + part
    try:
        day = datetime.date(*fields)
    except ValueError:
        return None
    return day.isoformat(), day.toordinal()


def demote_codes(columns: list[Column], corrections: Corrections, remarks: list[str]) -> list[Column]:
    """Turns into labels the numbers that count or name the rows. A table's last amounts are never taken."""
    columns = list(columns)
    for place, column in enumerate(columns):
        if isinstance(column, Labels) or column.name in corrections.measure:
            continue
        others = [other for other in numbers_among(columns) if other is not column]
        if not others or not len(column.present):
            continue
        if _is_axis(column, place, columns):
            columns[place] = _as_labels(column, ordered=True)
        elif why := _why_a_code(column, place, columns, others):
            columns[place] = replace(_as_labels(column), coded=True)
            if column.name:
                remarks.append(f"{column.name!r}: not amounts, since {why} (--measure)")
    return columns


def _is_axis(column: Numbers, place: int, columns: Sequence[Column]) -> bool:
    """Whether it leads the amounts and runs in even steps, once or over and over, as ages, weeks and doses do."""
    if numbers_among(columns[:place]):
        return False
    if not column.name or _NAMED_CODE.fullmatch(column.name):
        return False
    distinct, repeats = np.unique(column.present, return_counts=True)
    if len(distinct) < LEAST_AXIS_STEPS:
        return False
    labels = labels_among(columns)
    count = len(column.values)
    if not labels and len(distinct) == count:
        is_row_number = count > MOST_STEPS and distinct[0] <= 1 and _is_gapless(distinct)
        return not is_row_number and np.array_equal(column.values, distinct)
    is_evenly_repeated = 1 < repeats.min() == repeats.max()
    steps = np.diff(distinct)
    if not is_evenly_repeated or not np.allclose(steps, steps[0]):
        return False
    return count_different([*labels, _as_labels(column)], count) == count


def _why_a_code(column: Numbers, place: int, columns: Sequence[Column], others: list[Numbers]) -> str:
    """The reason that the numbers are no amounts, or nothing."""
    if _NAMED_COORDINATE.fullmatch(column.name):
        return "they are coordinates"
    has_unit = column.unit or column.row_units
    if not column.whole or has_unit or column.present.min() < 0:
        return ""
    if _NAMED_CODE.fullmatch(column.name):
        return "they are headed as codes"
    return _why_by_place(column, place, columns) or _why_by_pattern(column, place, columns, others)


def _why_by_place(column: Numbers, place: int, columns: Sequence[Column]) -> str:
    readable = [each for each in labels_among(columns) if each.readable]
    if not readable:
        return ""
    first_names = columns.index(readable[0])
    last_names = columns.index(readable[-1])
    values = column.present
    different = len(np.unique(values))
    amounts_follow = numbers_among(columns[first_names:])
    identifies = different == len(values) or place == 0
    if amounts_follow and place < first_names and identifies:
        return "they stand before the names"
    leads = not numbers_among(columns[:place])
    are_few = LEAST_ROWS_A_CODE * different <= len(values)
    if leads and place < last_names and are_few and _is_gapless(values):
        return "they are a few numbers that repeat among the labels"
    return ""


def _why_by_pattern(column: Numbers, place: int, columns: Sequence[Column], others: list[Numbers]) -> str:
    values = column.present
    count = len(values)
    leads = not numbers_among(columns[:place])
    if count < LEAST_ROWS_FOR_A_PATTERN:
        counts_from_one = np.array_equal(values, np.arange(count) + 1)
        return "they count the rows" if leads and counts_from_one else ""
    distinct = np.unique(values)
    if distinct.tolist() == [0, 1]:
        return "they are all 0 or 1"
    if len(distinct) < count:
        return ""
    least = distinct[0]
    starts_like_a_count = least <= 1 or (leads and least > MOST_STEPS)
    if starts_like_a_count and _is_gapless(values):
        return "they count or rank the rows"
    first = columns[0]
    over_time = isinstance(first, Labels) and first.ordered
    if not over_time and _has_a_width_of_its_own(values, others):
        return "they all differ and have the same number of digits"
    return ""


def _has_a_width_of_its_own(values: Floats, others: list[Numbers]) -> bool:
    """Amounts spread over several powers of ten, or are round, or have a neighbour like them. These do not."""
    width = len(str(int(values.max())))
    least = 10 ** (width - 1)
    if width < SHORTEST_CODE or values.min() < least:
        return False
    if width < SURELY_A_CODE and len(values) < LEAST_ROWS_OF_ONE_WIDTH:
        return False
    are_round = values % 10 == 0
    if 2 * are_round.sum() >= len(values):
        return False
    return not any(least <= other.size < 10 * least for other in others)


def _as_labels(column: Numbers, ordered: bool = False) -> Labels:
    distinct = np.unique(column.present)
    codes = np.searchsorted(distinct, column.values)
    codes[np.isnan(column.values)] = NO_LABEL
    unit = ""
    if column.unit and column.measure == column.name:
        unit = f" {column.unit}"
    spell = "{:.0f}".format if column.whole else number_text
    texts = [spell(value) + unit for value in distinct.tolist()]
    return Labels(column.name, texts, codes, distinct if ordered else None, "steps")
