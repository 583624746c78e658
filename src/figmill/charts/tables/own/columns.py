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
        numbers = [re.search(r"\d+", text) for text in self.texts[:MOST_BANDS]]
        starts = [int(number[0]) for number in numbers if number and number.start() <= 1]
        return len(self.texts) - 2 <= len(starts) and len(starts) > 2 and starts == sorted(starts)

    def text(self, row: int) -> str:
        code = self.codes[row]
        return "" if code == NO_LABEL else self.texts[code]

    def take(self, rows: Places | Mask) -> "Labels":
        """These rows, and only the labels that they have."""
        codes = self.codes[rows]
        used = np.unique(codes[codes != NO_LABEL])
        renumbered = np.where(codes == NO_LABEL, NO_LABEL, np.searchsorted(used, codes))
        times = None if self.times is None else self.times[used]
        return replace(self, texts=[self.texts[code] for code in used.tolist()], codes=renumbered, times=times)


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
        sizes = np.abs(self.present[:: len(self.present) // SIZE_SAMPLE + 1])
        sizes = sizes[sizes > 0] if sizes.any() else np.abs(self.present[self.present != 0])
        return float(np.median(sizes)) if len(sizes) else 0.0

    def take(self, rows: Places | Mask) -> "Numbers":
        return replace(self, values=self.values[rows], row_units=self.row_units and self.row_units.take(rows))


Column = Labels | Numbers


def decimals(values: Floats) -> int:
    """The fewest that write every value exactly."""
    sizes = np.abs(values[~np.isnan(values)])
    for count in range(MOST_DECIMALS):
        if (np.abs(sizes.round(count) - sizes) <= 1e-14 * sizes).all():
            return count
    return MOST_DECIMALS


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
    pairs = combined([column, other], len(column.codes))
    return len(np.unique(pairs)) == len(np.unique(column.codes))


def _coded(cells: Sequence[str], texts: list[str]) -> Places:
    codes = dict(zip(texts, range(len(texts)), strict=True))
    return np.array([codes.get(cell, NO_LABEL) for cell in cells], np.intp)


def _is_readable(text: str) -> bool:
    if "://" in text or "@" in text:
        return False
    digits = sum(map(str.isdecimal, text))
    is_band = len(text) <= 12 and text.count("-") <= 1 and not WORD.search(text)
    return digits < 3 or " " in text or is_band
