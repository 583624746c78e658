"""Columns of numbers that are not amounts: months and days beside a year, counters, ranks and ids."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from figmill.charts.tables.own.columns import NO_LABEL, Column, Floats, Labels, Numbers, combined
from figmill.charts.tables.own.corrections import Corrections
from figmill.charts.tables.own.periods import ColumnPeriods, Scale
from figmill.core.table import number_text

LEAST_ROWS_FOR_A_PATTERN = 6
LEAST_ROWS_OF_ONE_WIDTH = 20
MOST_STEPS = 100  # a longer count from 0 or 1 is a row number, and no axis
# Nothing in a few postcodes or coordinates tells them from amounts. These headings only ever leave a column out.
_NAMED_CODE = re.compile(r"(?i)(.*[\W_])?(id|code|zip|postcode|plz|fips|phone)")
_NAMED_COORDINATE = re.compile(r"(?i)lat|lon|lng|latitude|longitude")


def join_dates(columns: list[Column], corrections: Corrections) -> list[Column]:
    """Makes one column of a year and the month, quarter or week beside it, and of the day beside that."""
    for place, years in enumerate(columns):
        if not isinstance(years, Labels) or years.scale != "years" or 2 * len(years.texts) > len(years.codes):
            continue
        for step in (1, -1):
            beside = columns[place::step][1:3]
            if any(column.name in corrections.measure for column in beside[:1]):
                continue
            parts = _parts_of_a_date(years, beside, columns)
            if parts:
                first = min(place, place + step * len(parts))
                rest = [column for column in columns if column is not years and column not in parts]
                return [*rest[:first], _joined(years, parts), *rest[first:]]
    return columns


def _parts_of_a_date(years: Labels, beside: list[Column], columns: list[Column]) -> list[Numbers]:
    amounts = [column for column in columns if isinstance(column, Numbers)]
    parts: list[Numbers] = []
    for column, most in zip(beside, (53, 31), strict=False):
        if not isinstance(column, Numbers) or len(parts) + 1 == len(amounts) or not _counts_within(column, most):
            break
        parts.append(column)
    if not parts or not _is_gapless(parts[0].present):
        return []
    if len(parts) == 2:
        others = [column for column in columns if isinstance(column, Labels)]
        named = combined([*others, _as_labels(parts[0])], len(years.codes))
        needs_a_day = len(np.unique(named)) < len(named)
        if parts[0].present.max() > 12 or not needs_a_day:
            parts.pop()
    return parts


def _counts_within(column: Numbers, most: int) -> bool:
    values = column.present
    return column.whole and not column.unit and len(values) > 0 and values.min() >= 1 and values.max() <= most


def _is_gapless(values: Floats) -> bool:
    distinct = np.unique(values)
    return 1 < len(distinct) == distinct[-1] - distinct[0] + 1


def _joined(years: Labels, parts: list[Numbers]) -> Labels:
    assert years.times is not None
    year_of_row = np.where(years.codes == NO_LABEL, np.nan, years.times[years.codes])
    rows = [tuple(row) for row in np.nan_to_num([year_of_row, *(part.values for part in parts)]).T.astype(int).tolist()]
    parts_a_year = int(parts[0].present.max())
    texts: dict[tuple[int, ...], str] = {}
    places: dict[str, float] = {}
    for row in filter(all, dict.fromkeys(rows)):
        if len(row) == 2:
            texts[row] = f"{row[0]}-{row[1]:0{1 if parts_a_year <= 4 else 2}}"
            places[texts[row]] = row[0] * parts_a_year + row[1]
            continue
        try:
            day = datetime.date(*row)
        except ValueError:
            continue
        texts[row] = day.isoformat()
        places[texts[row]] = day.toordinal()
    scale: Scale = "steps" if len(parts) == 1 else "days"
    name = "-".join([years.name, *(part.name for part in parts)])
    return Labels.of(name, [texts.get(row, "") for row in rows], ColumnPeriods(places, scale))


def demote_codes(columns: list[Column], corrections: Corrections, remarks: list[str]) -> list[Column]:
    """Turns into labels the numbers that count or name the rows. A table's last amounts are never taken."""
    columns = list(columns)
    for place, column in enumerate(columns):
        others = [other for other in columns if isinstance(other, Numbers) and other is not column]
        if isinstance(column, Labels) or column.name in corrections.measure or not others or not len(column.present):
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
    if any(isinstance(other, Numbers) for other in columns[:place]) or _NAMED_CODE.fullmatch(column.name):
        return False
    distinct = np.unique(column.present)
    labels = [other for other in columns if isinstance(other, Labels)]
    if len(distinct) < 3 or not column.name:
        return False
    if not labels and len(distinct) == len(column.values):
        is_row_number = len(distinct) > MOST_STEPS and distinct[0] <= 1 and _is_gapless(distinct)
        return not is_row_number and bool((column.values == distinct).all())
    steps = np.diff(distinct)
    repeats = np.unique(column.present, return_counts=True)[1]
    evenly_repeated = repeats.min() > 1 and repeats.min() == repeats.max()
    named = combined([*labels, _as_labels(column)], len(column.values)) if evenly_repeated else ()
    return bool(np.allclose(steps, steps[0])) and len(np.unique(named)) == len(column.values)


def _why_a_code(column: Numbers, place: int, columns: Sequence[Column], others: list[Numbers]) -> str:
    values = column.present
    distinct = np.unique(values)
    if _NAMED_COORDINATE.fullmatch(column.name):
        return "they are coordinates"
    if not column.whole or column.unit or column.row_units or distinct[0] < 0:
        return ""
    if _NAMED_CODE.fullmatch(column.name):
        return "they are headed as codes"
    unique = len(distinct) == len(values)
    labels = [index for index, other in enumerate(columns) if isinstance(other, Labels) and other.readable]
    leads = not any(isinstance(other, Numbers) for other in columns[:place])
    amounts_follow = bool(labels) and any(isinstance(other, Numbers) for other in columns[labels[0] :])
    if amounts_follow and place < labels[0] and (unique or place == 0):
        return "they stand before the names"
    if leads and labels and place < labels[-1] and _is_gapless(values) and 4 * len(distinct) <= len(values):
        return "they are a few numbers that repeat among the labels"
    if len(values) < LEAST_ROWS_FOR_A_PATTERN:
        return "they count the rows" if leads and values.tolist() == list(range(1, len(values) + 1)) else ""
    if unique and _is_gapless(values) and (distinct[0] <= 1 or (leads and distinct[0] > MOST_STEPS)):
        return "they count or rank the rows"
    if distinct.tolist() == [0, 1]:
        return "they are all 0 or 1"
    over_time = any(isinstance(other, Labels) and other.ordered for other in columns[:1])
    if unique and not over_time and _has_a_width_of_its_own(values, others):
        return "they all differ and have the same number of digits"
    return ""


def _has_a_width_of_its_own(values: Floats, others: list[Numbers]) -> bool:
    """Amounts spread over several powers of ten, or are round, or have a neighbour like them."""
    width = len(str(int(values.max())))
    least = 10 ** (width - 1)
    enough = len(values) >= LEAST_ROWS_OF_ONE_WIDTH or width >= 9
    has_like = any(least <= other.size < 10 * least for other in others)
    return width >= 5 and enough and values.min() >= least and (values % 10 != 0).mean() > 0.5 and not has_like


def _as_labels(column: Numbers, ordered: bool = False) -> Labels:
    distinct = np.unique(column.present)
    codes = np.where(np.isnan(column.values), NO_LABEL, np.searchsorted(distinct, column.values))
    unit = f" {column.unit}" if column.unit and column.measure == column.name else ""
    spell = "{:.0f}".format if column.whole else number_text
    texts = [spell(value) + unit for value in distinct.tolist()]
    return Labels(column.name, texts, codes, distinct if ordered else None, "steps")
