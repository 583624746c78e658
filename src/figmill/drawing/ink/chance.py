"""Random offsets."""

from random import Random


def scatter(rng: Random, across: float, down: float | None = None) -> complex:
    """An offset that is normally distributed, with these deviations."""
    if down is None:
        down = across
    return complex(rng.gauss(0, across), rng.gauss(0, down))
