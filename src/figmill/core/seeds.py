"""Random streams that depend on a name alone, so that no worker, shard or order can change a sample."""

import hashlib
import json
from collections.abc import Mapping
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(*name: str | int) -> Random:
    seed = hashlib.blake2b(json.dumps(name).encode(), digest_size=16)
    return Random(seed.digest())


def weighted(rng: Random, weights: Mapping[T, float]) -> T:
    """One of the keys, with a chance in proportion to its weight."""
    return rng.choices(list(weights), list(weights.values()))[0]
