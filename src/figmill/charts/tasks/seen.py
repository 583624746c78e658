"""Values as a reader of the picture has them: each with its error, which arithmetic carries along."""

from collections.abc import Sequence
from dataclasses import dataclass

from figmill.core.table import number_text
from figmill.core.tolerances import QUANTITY_TOLERANCE

NEAR_TIE = 0.025  # values closer than this share are never compared, even where both are printed


@dataclass(frozen=True, order=True)
class Seen:
    """A value, and the most by which a careful reader may miss it. Arithmetic carries that along."""

    value: float
    error: float = 0

    def __add__(self, other: "Seen") -> "Seen":
        return Seen(round(self.value + other.value, 9), self.error + other.error)

    def __sub__(self, other: "Seen") -> "Seen":
        return Seen(round(self.value - other.value, 9), self.error + other.error)

    def __abs__(self) -> "Seen":
        return Seen(abs(self.value), self.error)

    def __mul__(self, factor: "Seen | float") -> "Seen":
        other = factor if isinstance(factor, Seen) else Seen(factor)
        error = abs(self.value) * other.error + (abs(other.value) + other.error) * self.error
        return Seen(self.value * other.value, error)

    def __truediv__(self, other: "Seen") -> "Seen":
        if abs(other.value) <= other.error:
            return Seen(1, float("inf"))
        ratio = self.value / other.value
        return Seen(ratio, (self.error + abs(ratio) * other.error) / (abs(other.value) - other.error))

    @property
    def readable(self) -> bool:
        return self.error <= QUANTITY_TOLERANCE * abs(self.value)

    def apart(self, other: "Seen") -> bool:
        return abs(self.value - other.value) > max(
            self.error + other.error, NEAR_TIE * max(abs(self.value), abs(other.value))
        )

    def __str__(self) -> str:
        return "about " * bool(self.error) + number_text(
            round(self.value, 9) if not self.error else float(f"{self.value:.6g}")
        )


def gap(one: Seen, other: Seen) -> Seen:
    return abs(one - other)


def percentage(part: Seen, whole: Seen) -> Seen:
    return part / whole * 100


def total(values: Sequence[Seen]) -> Seen:
    return sum(values, Seen(0))


def mean(values: Sequence[Seen]) -> Seen:
    return total(values) * (1 / len(values))


def middle(values: Sequence[Seen]) -> list[Seen]:
    """The one or two values whose mean is the median. A misreading of any other could put that one among them."""
    error = max(seen.error for seen in values)
    return [Seen(seen.value, error) for seen in sorted(values)[(len(values) - 1) // 2 : len(values) // 2 + 1]]


def ranked(values: Sequence[Seen], place: int) -> int | None:
    """The index of the value in this place (0 is the highest, -1 the lowest), if it stands clear of all others."""
    index = sorted(range(len(values)), key=lambda i: -values[i].value)[place]
    return index if all(values[index].apart(other) for i, other in enumerate(values) if i != index) else None
