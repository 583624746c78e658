"""Graphs with exact counts and no words yet. A random search finds them, and a remembered graph backs it up."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from figmill.core.graph import Graph
from figmill.core.seeds import stream
from figmill.flowcharts.content.knobs import GraphCounts

WITNESSES_KEPT = 512


class SkeletonSearch:
    """Turns a search that may fail into one that cannot.

    The witness of some counts is what the search finds for them from a fixed seed. Counts are only planned where they
    have one, so a figure whose own search fails can always use it.
    """

    def __init__(self, search: Callable[[GraphCounts, Random], Graph | None]) -> None:
        self._search = search
        self._remembered = lru_cache(WITNESSES_KEPT)(self._from_fixed_seed)

    def can_meet(self, counts: GraphCounts) -> bool:
        if counts.conflict():
            return False
        return self._witness(counts) is not None

    def skeleton(self, counts: GraphCounts, rng: Random) -> Graph:
        """A graph with exactly these counts. Every label is still empty."""
        graph = self._search(counts, rng) or self._witness(counts)
        assert graph, "a plan has only counts that can be met"
        return graph

    def _witness(self, counts: GraphCounts) -> Graph | None:
        unworded = counts._replace(unlabeled=0)
        return self._remembered(unworded)

    def _from_fixed_seed(self, counts: GraphCounts) -> Graph | None:
        return self._search(counts, stream("witness"))
