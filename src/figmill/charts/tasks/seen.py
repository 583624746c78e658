"""Values as a reader of the picture has them: each with its error, which arithmetic carries along."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from figmill.core.table import number_text
from figmill.core.tolerances import QUANTITY_TOLERANCE

NEAR_TIE = 0.025  # values closer than this share are never compared, even where both are printed
EXACT_DECIMALS = 9  # what lies beyond them is the noise of floating point
ROUGH_FIGURES = 6  # significant figures in which a value that is read off an axis is written
HIGHEST, LOWEST = 0, -1  # places for `ranked`


@dataclass(frozen=True, order=True)
class Seen:
    """A value, and the most by which a careful reader may miss it. Arithmetic carries that along."""

    value: float
    error: float = 0

    def __add__(self, other: "Seen") -> "Seen":
        value = round(self.value + other.value, EXACT_DECIMALS)
        return Seen(value, self.error + other.error)

    def __sub__(self, other: "Seen") -> "Seen":
        value = round(self.value - other.value, EXACT_DECIMALS)
        return Seen(value, self.error + other.error)

    def __abs__(self) -> "Seen":
        return Seen(abs(self.value), self.error)

    def __mul__(self, factor: "Seen | float") -> "Seen":
        other = factor if isinstance(factor, Seen) else Seen(factor)
        largest_factor = abs(other.value) + other.error
        error = abs(self.value) * other.error + largest_factor * self.error
        return Seen(self.value * other.value, error)

    def __truediv__(self, other: "Seen") -> "Seen":
        smallest_divisor = abs(other.value) - other.error
        if smallest_divisor <= 0:
            return Seen(1, math.inf)
        ratio = self.value / other.value
        error = self.error + abs(ratio) * other.error
        return Seen(ratio, error / smallest_divisor)

    @property
    def readable(self) -> bool:
        return self.error <= QUANTITY_TOLERANCE * abs(self.value)

    def apart(self, other: "Seen") -> bool:
        """Whether a reader can tell which of the two is larger."""
        distance = abs(self.value - other.value)
        size = max(abs(self.value), abs(other.value))
        return distance > self.error + other.error and distance > NEAR_TIE * size

    def __str__(self) -> str:
        if self.error:
            return "about " + number_text(significant(self.value, ROUGH_FIGURES))
        return number_text(round(self.value, EXACT_DECIMALS))


def significant(value: float, figures: int) -> float:
    """The value rounded to so many significant figures."""
    return float(f"{value:.{figures}g}")


def gap(one: Seen, other: Seen) -> Seen:
    return abs(one - other)


def percentage(part: Seen, whole: Seen) -> Seen:
    return part / whole * 100


def total(values: Sequence[Seen]) -> Seen:
    return sum(values, Seen(0))


def mean(values: Sequence[Seen]) -> Seen:
    return total(values) * (1 / len(values))


def extent(values: Sequence[Seen]) -> Seen:
    """From the lowest value to the highest."""
    return max(values) - min(values)


def middle(values: Sequence[Seen]) -> list[Seen]:
    """The one or two values whose mean is the median. A misreading of any other could put that one among them."""
    error = max(seen.error for seen in values)
    first = (len(values) - 1) // 2
    last = len(values) // 2
    central = sorted(values)[first : last + 1]
    return [Seen(seen.value, error) for seen in central]


def but_for(values: Sequence[Seen], index: int) -> list[Seen]:
    """All the values but one."""
    return [*values[:index], *values[index + 1 :]]


def ranked(values: Sequence[Seen], place: int) -> int | None:
    """The index of the value in this place (0 is the highest, -1 the lowest), if it stands clear of all others."""
    order = sorted(range(len(values)), key=lambda index: -values[index].value)
    index = order[place]
    clear = all(map(values[index].apart, but_for(values, index)))
    return index if clear else None


def tied_with(best: Seen, values: Sequence[Seen]) -> list[int]:
    """The indices of the values that a reader cannot tell from `best`."""
    return [index for index, seen in enumerate(values) if not seen.apart(best)]
