"""Tables that are nearly one that is already stored."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from figmill.core.errors import Rejected
from figmill.scoring.words import key

CLOSE = 0.05  # the share of its size within which a number is the same
SHARE = 0.8  # this share of the same numbers makes two tables one


class _Print(NamedTuple):
    title: str
    names: tuple[str, ...]
    numbers: np.ndarray  # in the order of the rows, and then in the order of their labels

    @classmethod
    def of(cls, truth: Mapping[str, Any]) -> "_Print":
        rows = [(key(str(label)), *cells) for label, *cells in truth["table"]["rows"]]
        by_label = sorted(rows)
        names = tuple(row[0] for row in by_label)
        numbers = np.array([row[1:] for row in rows + by_label], float)
        return cls(key(truth["title"]), names, numbers.reshape(2, -1))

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
        others = []
        for bucket in own.buckets():
            others += [other for attempt, other in self._buckets.get(bucket, ()) if attempt < before]
        if not others:
            return
        numbers = [other.numbers for other in others]
        close = np.isclose(numbers, own.numbers, rtol=CLOSE, atol=0)
        same_words = any(other.title == own.title and other.names == own.names for other in others)
        if same_words or close.mean(2).max() >= SHARE:
            raise Rejected("near-duplicate", f"{truth['title']!r} is much like a table that is stored")
