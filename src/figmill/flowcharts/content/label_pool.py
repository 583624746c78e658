"""Keeps the labels of one figure distinct."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random


def key(label: str) -> str:
    """Labels that differ only in case or spacing are one label to a scorer."""
    return label.casefold().replace(" ", "")


class LabelPool:
    """Hands out labels, none of them twice."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.used: set[str] = set()

    def is_free(self, label: str) -> bool:
        return key(label) not in self.used

    def take(self, label: str) -> bool:
        """Takes the label, and says whether it was still free."""
        free = self.is_free(label)
        self.used.add(key(label))
        return free

    def release(self, label: str) -> None:
        self.used.discard(key(label))

    def take_all(self, labels: Sequence[str]) -> bool:
        """Takes all the labels if they are free and differ, and otherwise none."""
        keys = set(map(key, labels))
        free = len(keys) == len(labels) and self.used.isdisjoint(keys)
        if free:
            self.used |= keys
        return free

    def shuffled(self, lists: Iterable[Sequence[str]]) -> Iterator[str]:
        """Takes the free labels of the first list in random order, then those of the next."""
        for labels in lists:
            mixed = self.rng.sample(labels, len(labels))
            yield from filter(self.take, mixed)
