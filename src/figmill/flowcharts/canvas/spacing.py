"""Spaces the lines of one axis: each as near to those before it as the room that they need allows."""

import itertools
from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, NamedTuple

# What lies at a place of an axis: an end of a row or column of cells, a wire in a gutter, or a group's border.
StopKind = Literal["cell", "track", "border"]


class Spot(NamedTuple):
    """A position that is not known yet: an offset from that of a key. Keys are in the order of their positions."""

    key: float
    offset: float = 0

    def plus(self, distance: float) -> "Spot":
        return Spot(self.key, self.offset + distance)


@dataclass(frozen=True, kw_only=True)
class Gaps:
    cells: float  # between neighbouring nodes
    stub: float  # between a node and a wire that passes it, which holds an arrowhead
    tracks: float
    padding: float  # between a border and whatever is next to it

    def between(self, one: StopKind, other: StopKind) -> float:
        kinds = {one, other}
        if "border" in kinds:
            return self.padding
        if kinds == {"cell", "track"}:
            return self.stub
        return self.tracks if "track" in kinds else self.cells


class Spacer:
    def __init__(self) -> None:
        self._needs: dict[float, list[tuple[float, float]]] = defaultdict(list)
        self._stops: dict[float, StopKind] = {}
        self._positions: dict[float, float] = {}

    def add_stop(self, key: float, kind: StopKind) -> None:
        self._stops[key] = kind

    def has_stop(self, key: float) -> bool:
        return key in self._stops

    def require(self, before: Spot, after: Spot, distance: float) -> None:
        """Two spots on one key have their distance already."""
        if before.key < after.key:
            self._needs[after.key].append((before.key, distance + before.offset - after.offset))

    def keep_gaps(self, gaps: Gaps, cells: list[tuple[float, float]]) -> None:
        """Parts each stop from the next, and each of the `cells`, given by its two ends, from the next."""
        ends = set(cells)
        for before, after in itertools.pairwise(sorted(self._stops)):
            if (before, after) not in ends:
                self.require(Spot(before), Spot(after), gaps.between(self._stops[before], self._stops[after]))
        for (_, end), (start, _) in itertools.pairwise(cells):
            self.require(Spot(end), Spot(start), gaps.cells)

    def next_stop(self, key: float) -> Spot:
        return Spot(min(stop for stop in self._stops if stop > key))

    def solve(self) -> None:
        positions: dict[float, float] = {}
        for key in sorted(self._needs.keys() | self._stops.keys()):
            least = [positions[before] + distance for before, distance in self._needs[key]]
            positions[key] = max(least, default=0)
        self._positions = positions

    def at(self, spot: Spot) -> float:
        return self._positions[spot.key] + spot.offset
