"""Several generators as one split."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.generator import Generator, numbered
from figmill.core.sample import Sample

ROUND = 100  # rows that are shuffled among themselves


class Mix(Generator):
    """Each part gives exactly its length, spread evenly over the split, so that any stretch has the split's mix."""

    kind = "mixed figure"

    def __init__(self, parts: dict[str, Generator], *, seed: int, split: str) -> None:
        super().__init__(n=sum(map(len, parts.values())), seed=seed, split=split)
        self.parts = parts
        self.constrained = any(part.constrained for part in parts.values())

    def options(self) -> dict[str, Any]:
        """Flat, so that a changed recipe is refused by the option that changed. `tables` keeps a table to one split."""
        options: dict[str, Any] = {"parts": list(self.parts), "tables": {}}
        for name, figures in self.parts.items():
            recipe = figures.recipe()
            options |= {f"part {name}: {key}": value for key, value in recipe.items()}
            options["tables"] |= recipe.get("tables", {})
        return options

    def versions(self) -> dict[str, str]:
        return {name: version for figures in self.parts.values() for name, version in figures.versions().items()}

    def draw(self, index: int) -> Sample:
        name, place = self.locate(index)
        try:
            sample = self.parts[name].draw(place)
        except UsageError as error:
            raise UsageError(f"split {self.split}, part {name}: {error}") from None
        id = self.sample_id(index)
        params = {"part": name, **sample.params}
        return replace(sample, id=id, tasks=numbered(id, sample.tasks), params=params)

    def locate(self, index: int) -> tuple[str, int]:
        """The part and the index within it. Each part in turn takes evenly spaced places among those that are left."""
        start = index - index % ROUND
        places = range(len(self))[start : start + ROUND]
        # Without the shuffle, every k-th row, as a loader's worker or an even sample takes, could be of one part.
        shuffled = self.rng(start, "order").sample(places, len(places))
        place = shuffled[index - start]
        left = len(self)
        for name, figures in self.parts.items():
            size = len(figures)
            before = place * size // left
            if (place + 1) * size // left > before:
                return name, before
            place -= before
            left -= size
        raise AssertionError("the last part takes every place that is left")


def apportion(total: int, weights: Sequence[Fraction]) -> list[int]:
    """Whole shares that add up to `total`, by largest remainder."""
    whole = sum(weights)
    exact = [total * weight / whole for weight in weights]
    shares = [int(share) for share in exact]
    by_remainder = sorted(range(len(exact)), key=lambda place: -(exact[place] % 1))
    left_over = total - sum(shares)
    for place in by_remainder[:left_over]:
        shares[place] += 1
    return shares
