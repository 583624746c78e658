"""Tables that are nearly one that is already stored."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from figmill.core.errors import Rejected
from figmill.scoring.words import key

CLOSE, SHARE = 0.05, 0.8  # this share of the numbers, each this close, make two tables one


class _Print(NamedTuple):
    title: str
    names: tuple[str, ...]
    numbers: np.ndarray  # in the order of the rows, and then in the order of their labels

    @classmethod
    def of(cls, truth: Mapping[str, Any]) -> "_Print":
        rows = [(key(str(label)), *cells) for label, *cells in truth["table"]["rows"]]
        numbers = np.array([[row[1:] for row in each] for each in (rows, sorted(rows))], float)
        return cls(key(truth["title"]), tuple(sorted(row[0] for row in rows)), numbers.reshape(2, -1))

    def buckets(self) -> list[object]:
        """A near copy keeps the labels, or else a stretch of the numbers, so few tables need be compared."""
        size = self.numbers.shape[1]
        halves = np.array_split(self.numbers[0], 2)
        return [(size, self.names), *((size, half.tobytes()) for half in halves)]


class StoredTables:
    """One thread adds while others ask."""

    def __init__(self) -> None:
        self._buckets: dict[object, list[tuple[int, _Print]]] = defaultdict(list)

    def add(self, truth: Mapping[str, Any], attempt: int) -> None:
        own = _Print.of(truth)
        for bucket in own.buckets():
            self._buckets[bucket].append((attempt, own))

    def require_new(self, truth: Mapping[str, Any], before: float) -> None:
        """Compares with the tables of the attempts `before` this one."""
        own = _Print.of(truth)
        others = [other for each in own.buckets() for attempt, other in self._buckets.get(each, ()) if attempt < before]
        if not others:
            return
        close = np.isclose([other.numbers for other in others], own.numbers, rtol=CLOSE, atol=0)
        if close.mean(2).max() >= SHARE or any(other[:2] == own[:2] for other in others):
            raise Rejected("near-duplicate", f"{truth['title']!r} is much like a table that is stored")
