"""The two kinds of column: labels, which may be periods, and numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from figmill.charts.tables.own.periods import ColumnPeriods, Scale, sampled
from figmill.core.notation.dates import WORD
from figmill.core.notation.units import split_unit

Floats = NDArray[np.float64]
Places = NDArray[np.intp]
Mask = NDArray[np.bool_]
NO_LABEL = -1
MOST_DECIMALS = 15
MOST_BANDS = 100
SIZE_SAMPLE = 2000
LEAST_BANDS, MOST_UNNUMBERED_BANDS = 3, 2  # the latter are such as "Under 5" and "Unknown"
LONGEST_BAND = 12  # in characters
LEAST_DIGITS_OF_AN_ID = 3
FLOAT_NOISE = 1e-14  # as a share of a value


@dataclass(frozen=True, eq=False)
class Labels:
    name: str
    texts: list[str]  # each once; periods are in order
    codes: Places  # each row's place in `texts`, or NO_LABEL
    times: Floats | None = None  # each text's place in time, where they are periods
    scale: Scale = "order"
    coded: bool = False  # they are numbers that stand for something, such as ids and ranks

    @classmethod
    def of(cls, name: str, cells: Sequence[str], periods: ColumnPeriods | None = None, coded: bool = False) -> "Labels":
        """Among periods, any other text counts as no label."""
        if periods and periods.places:
            texts = sorted(periods.places, key=periods.places.__getitem__)
            times = np.array([periods.places[text] for text in texts], float)
            return cls(name, texts, _coded(cells, texts), times, periods.scale, coded)
        texts = list(filter(None, dict.fromkeys(cells)))
        return cls(name, texts, _coded(cells, texts), coded=coded)

    @property
    def ordered(self) -> bool:
        return self.times is not None

    @cached_property
    def lengths(self) -> Places:
        return np.fromiter(map(len, self.texts), np.intp, len(self.texts))

    @cached_property
    def readable(self) -> bool:
        """Whether the labels tell a reader something, as words, periods and bands do and ids and links do not."""
        if self.ordered or self.coded:
            return not self.coded
        sample = sampled(self.texts)
        return 2 * sum(map(_is_readable, sample)) > len(sample)

    @cached_property
    def banded(self) -> bool:
        """Whether the labels start with numbers that ascend, as age bands do."""
        starts = []
        for text in self.texts[:MOST_BANDS]:
            number = re.search(r"\d+", text)
            if number and number.start() <= 1:
                starts.append(int(number[0]))
        least = max(LEAST_BANDS, len(self.texts) - MOST_UNNUMBERED_BANDS)
        return len(starts) >= least and starts == sorted(starts)

    def text(self, row: int) -> str:
        code = self.codes[row]
        return "" if code == NO_LABEL else self.texts[code]

    def take(self, rows: Places | Mask) -> "Labels":
        """These rows, and only the labels that they have."""
        codes = self.codes[rows]
        labelled = codes != NO_LABEL
        used = np.unique(codes[labelled])
        renumbered = np.where(labelled, np.searchsorted(used, codes), NO_LABEL)
        texts = [self.texts[code] for code in used.tolist()]
        times = None if self.times is None else self.times[used]
        return replace(self, texts=texts, codes=renumbered, times=times)


@dataclass(frozen=True, eq=False)
class Numbers:
    name: str
    values: Floats  # NaN is missing
    unit: str = ""
    whole: bool = False  # no cell is written with decimals
    additive: bool = False  # the table shows that their sum means something
    above: str = ""  # as in `Heading`
    row_units: Labels | None = None  # where the cells do not all have the same
    alone: bool = False  # an indicator, which shares an axis with no other

    @property
    def measure(self) -> str:
        """The name without its unit."""
        bare, unit = split_unit(self.name)
        return bare if unit == self.unit else self.name

    @cached_property
    def present(self) -> Floats:
        return self.values[~np.isnan(self.values)]

    @cached_property
    def size(self) -> float:
        """How large a typical value is."""
        step = len(self.present) // SIZE_SAMPLE + 1
        values = self.present[::step]
        if not values.any():
            values = self.present
        sizes = np.abs(values[values != 0])
        return float(np.median(sizes)) if len(sizes) else 0.0

    def take(self, rows: Places | Mask) -> "Numbers":
        row_units = self.row_units and self.row_units.take(rows)
        return replace(self, values=self.values[rows], row_units=row_units)


Column = Labels | Numbers


def decimals(values: Floats) -> int:
    """The fewest that write every value exactly."""
    sizes = np.abs(values[~np.isnan(values)])
    for count in range(MOST_DECIMALS):
        errors = np.abs(sizes.round(count) - sizes)
        if (errors <= FLOAT_NOISE * sizes).all():
            return count
    return MOST_DECIMALS


def labels_among(columns: Sequence[Column]) -> list[Labels]:
    return [column for column in columns if isinstance(column, Labels)]


def numbers_among(columns: Sequence[Column]) -> list[Numbers]:
    return [column for column in columns if isinstance(column, Numbers)]


def combined(columns: Sequence[Labels], count: int) -> Places:
    """For each of `count` rows, a number that only rows with the same labels in all these columns share."""
    codes: NDArray[Any] = np.zeros(count, np.intp)
    for column in columns:
        codes = codes * (len(column.texts) + 1) + column.codes + 1
        if codes.max(initial=0) > 4 * count:
            codes = np.unique(codes, return_inverse=True)[1]
    return codes


def determines(column: Labels, other: Labels) -> bool:
    """Whether rows with the same label in `column` have the same in `other`."""
    pairs = count_different([column, other], len(column.codes))
    return pairs == len(np.unique(column.codes))


def count_different(columns: Sequence[Labels], count: int) -> int:
    """How many combinations of labels these columns have in their `count` rows."""
    return len(np.unique(combined(columns, count)))


def _coded(cells: Sequence[str], texts: list[str]) -> Places:
    codes = dict(zip(texts, range(len(texts)), strict=True))
    return np.array([codes.get(cell, NO_LABEL) for cell in cells], np.intp)


def _is_readable(text: str) -> bool:
    if "://" in text or "@" in text:
        return False
    digits = sum(map(str.isdecimal, text))
    if digits < LEAST_DIGITS_OF_AN_ID or " " in text:
        return True
    return len(text) <= LONGEST_BAND and text.count("-") <= 1 and not WORD.search(text)
