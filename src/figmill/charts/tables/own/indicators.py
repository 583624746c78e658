"""Rows that measure different things, such as euros and years in one column, become a column each."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from figmill.charts.tables.own.columns import NO_LABEL, Labels, Numbers, Places, combined, determines
from figmill.charts.tables.own.corrections import Corrections
from figmill.charts.tables.own.frame import Frame
from figmill.charts.tables.own.keys import find_key, unique_rows
from figmill.charts.tables.own.periods import periods
from figmill.core.errors import UsageError
from figmill.core.notation.units import is_unit, split_unit, unit_name

MOST_INDICATORS = 500
MOST_CELLS = 20_000_000  # of the table that they make
LEAST_GAP = 8  # times, between all the values of some labels and all those of the others
LEAST_GAP_BESIDE_OTHER_NAMES = 2
MOST_SPREAD_OF_ALIKE_COLUMNS = 5  # times
# No cell tells two indicators of like size from two towns. These headings only ever keep rows apart.
_INDICATOR_HEADINGS = frozenset(
    ("indicator", "indikator", "indicateur", "indicador", "indicatore", "measure", "metric", "variable", "statistic"),
) | {"unit", "units", "einheit", "unité", "unidad", "unidade", "unità", "eenheid", "enhet", "単位", "单位"}
_BARE_HEADINGS = ("value", "values", "obs_value")  # not worth a place in a title


def by_indicator(frame: Frame, corrections: Corrections) -> Frame:
    """The table with one unit, and as far as the cells show one quantity, in each column of numbers."""
    units = _unit_column(frame, corrections)
    frame = replace(frame, labels=[column for column in frame.labels if column is not units])
    one_quantity = _is_one_quantity(frame, stated_units=units is not None)
    if units and len(units.texts) == 1:
        unit = unit_name(units.texts[0]) if one_quantity else ""
        frame = replace(frame, numbers=[replace(column, unit=column.unit or unit) for column in frame.numbers])
        units = None
    stated = next((column for column in frame.labels if column.name in corrections.indicator), None)
    if not one_quantity and not stated:
        return _by_unit(frame, units, attach=False)
    units = units or next((column.row_units for column in frame.numbers if column.row_units), None)
    units = units or _units_in_labels(frame)
    names = [column for column in frame.labels if not column.ordered and 1 < len(column.texts) <= MOST_INDICATORS]
    names = [column for column in names if (column.codes != NO_LABEL).all()]
    names.sort(key=lambda column: (len(column.texts), not column.readable))
    indicator: Labels | None
    if stated:
        indicator, why = stated, "--indicator says so"
        units = units if units and determines(stated, units) else None
    elif units:
        indicator = next((column for column in names if determines(column, units)), None)
        why = "their units differ"
    else:
        indicator, why = _likely_indicator(frame, [each for each in names if each.name not in corrections.label])
    if indicator and (stated or len(frame.numbers) > 1 or len(indicator.texts) < frame.count):
        frame.remarks.append(f"each {indicator.name} is charted on its own, since {why}")
        return _spread(_lengthened(frame, indicator, units))
    return _by_unit(frame, units, attach=True)


def _likely_indicator(frame: Frame, names: list[Labels]) -> tuple[Labels | None, str]:
    """Where no unit tells. Beside other names, such as towns, a smaller gap in size is enough."""
    crossed = any(not determines(one, other) and not determines(other, one) for one, other in pairwise(names))
    gap = LEAST_GAP_BESIDE_OTHER_NAMES if crossed else LEAST_GAP
    if headed := next((column for column in names if column.name.casefold() in _INDICATOR_HEADINGS), None):
        named = next(column for column in frame.labels if column in names and determines(column, headed))
        return named, f"{headed.name!r} may name different quantities (--label)"
    apart = next((column for column in names if _has_a_gap(frame, column, gap)), None)
    return apart, "their sizes are far apart (--label)"


def _unit_column(frame: Frame, corrections: Corrections) -> Labels | None:
    for column in frame.labels[1:]:
        if column.ordered or column.name in corrections.label or len(column.texts) > MOST_INDICATORS:
            continue
        known = [text for text in column.texts if is_unit(text) and not (len(text) == 1 and text.isupper())]
        if known and 2 * len(known) >= len(column.texts):
            return column
    return None


def _units_in_labels(frame: Frame) -> Labels | None:
    """As in `Revenue ($m)` and `Margin (%)`."""
    for column in frame.labels:
        units = [split_unit(text)[1] for text in column.texts[: MOST_INDICATORS + 1]]
        if len(set(units)) > 1 and len(units) <= MOST_INDICATORS and 2 * units.count("") <= len(units):
            return Labels.of("Unit", [units[code] if code != NO_LABEL else "" for code in column.codes.tolist()])
    return None


def _is_one_quantity(frame: Frame, stated_units: bool) -> bool:
    """Whether the columns of numbers all hold what their row's labels name, as one column or a run of years does."""
    if len(frame.numbers) == 1 or _heading_periods(frame).ordered:
        return True
    sizes = [column.size for column in frame.numbers]
    if all(column.row_units for column in frame.numbers):
        return True
    return stated_units and len(sizes) > 2 and max(sizes) <= MOST_SPREAD_OF_ALIKE_COLUMNS * min(sizes)


def _heading_periods(frame: Frame) -> Labels:
    names = [column.name for column in frame.numbers]
    found = periods(names)
    if found and found.places:
        return Labels.of("Year" if found.scale == "years" else "Period", names, found)
    return Labels.of(frame.across or "Column", names)


def _has_a_gap(frame: Frame, column: Labels, gap: float) -> bool:
    """Whether the labels fall in two sets whose values are of quite another size, and no total says they add up."""
    if any(each.additive or each.unit for each in frame.numbers):
        return False
    sizes = np.abs(np.column_stack([each.values for each in frame.numbers]))
    rows, places = np.nonzero((sizes > 0) & (column.codes != NO_LABEL)[:, None])
    if len(rows) < 3 * len(column.texts):
        return False
    lows, highs = np.full(len(column.texts), np.inf), np.zeros(len(column.texts))
    np.minimum.at(lows, column.codes[rows], sizes[rows, places])
    np.maximum.at(highs, column.codes[rows], sizes[rows, places])
    order = [code for code in np.argsort(lows) if highs[code]]
    reach = 0.0
    for lower, higher in pairwise(order):
        reach = max(reach, highs[lower])
        if lows[higher] >= gap * reach:
            return True
    return False


def _by_unit(frame: Frame, units: Labels | None, attach: bool) -> Frame:
    """Splits each column by the unit of its rows. Without `attach`, a column of units may not be meant for it."""
    numbers = []
    for column in frame.numbers:
        own = column.row_units or units
        if not own:
            numbers.append(column)
            continue
        frame.remarks.append(f"{column.name}: rows with different units are charted apart")
        for code in np.unique(own.codes[~np.isnan(column.values)]).tolist():
            text = unit_name(own.texts[code]) if code != NO_LABEL else ""
            values = np.where(own.codes == code, column.values, np.nan)
            unit = text if attach or column.row_units else column.unit
            name = f"{column.name} ({text if unit == text else f'{own.name}: {text}'})" if text else column.name
            numbers.append(Numbers(name, values, unit, column.whole, alone=True))
    return replace(frame, numbers=numbers)


Long = tuple[Frame, Labels, Labels | None]  # a table with one column of numbers, its indicators, and their units


def _lengthened(frame: Frame, indicator: Labels, units: Labels | None) -> Long:
    """Several columns of numbers become one, with their headings as labels."""
    others = [column for column in frame.labels if column is not indicator]
    # A code for each indicator would keep its rows apart from the others'.
    others = [column for column in others if not determines(indicator, column)]
    if len(frame.numbers) == 1:
        heading = frame.numbers[0].measure
        caption = frame.caption if heading.casefold() in _BARE_HEADINGS else heading
        return replace(frame, labels=others, caption=caption), indicator, units
    rows = np.tile(np.arange(frame.count), len(frame.numbers))
    headings = _heading_periods(frame).take(np.repeat(np.arange(len(frame.numbers)), frame.count))
    values = Numbers("", np.concatenate([column.values for column in frame.numbers]))
    labels = [*(column.take(rows) for column in others), headings]
    return replace(frame, labels=labels, numbers=[values]), indicator.take(rows), units and units.take(rows)


def _shared_rows(labels: list[Labels], indicator: Labels) -> tuple[Places, list[Labels]]:
    """A number for each row, the same where only the indicator differs; and the labels that such rows agree in."""
    count = len(indicator.codes)
    key = [column for column in find_key([indicator, *labels], count, [indicator]) if column in labels]
    key = key or labels
    groups = combined(key, count)
    repeated = ~unique_rows([indicator, *key], count)
    groups = np.where(repeated, groups.max() + 1 + np.arange(count), groups)  # these stay rows of their own
    size = len(np.unique(combined(key, count)))
    return groups, [column for column in labels if len(np.unique(combined([*key, column], count))) == size]


def _spread(long: Long) -> Frame:
    """A column for each indicator. Rows with the same other labels become one."""
    frame, indicator, units = long
    source = frame.numbers[0]
    groups, labels = _shared_rows(frame.labels, indicator)
    _, firsts, targets = np.unique(groups, return_index=True, return_inverse=True)
    if len(firsts) * len(indicator.texts) > MOST_CELLS:
        raise UsageError(f"a column for each {indicator.name} would pass the limit of {MOST_CELLS:,} cells")
    numbers = []
    for code, name in enumerate(indicator.texts):
        rows = np.flatnonzero(indicator.codes == code)
        values = np.full(len(firsts), np.nan)
        values[targets[rows]] = source.values[rows]
        unit = unit_name(units.text(rows[0])) if units else source.unit
        numbers.append(Numbers(name, values, unit, source.whole, alone=True))
    return replace(frame, labels=[column.take(firsts) for column in labels], numbers=numbers, closing_total=None)
