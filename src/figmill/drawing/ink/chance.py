"""Random choices."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

Option = TypeVar("Option")


def weighted(rng: Random, weights: Mapping[Option, float]) -> Option:
    [chosen] = rng.choices(list(weights), list(weights.values()))
    return chosen


def scatter(rng: Random, across: float, down: float | None = None) -> complex:
    """An offset that is normally distributed, with these deviations."""
    if down is None:
        down = across
    return complex(rng.gauss(0, across), rng.gauss(0, down))
