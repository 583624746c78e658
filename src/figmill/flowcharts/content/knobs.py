"""The seven knobs: their presets, their limits, and one set of values for each figure."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from figmill.core.errors import UsageError
from figmill.core.options import Range, Span

MAX_NODES = 200
LIMITS = {
    "nodes": (2, MAX_NODES),
    "splits": (0, 100),
    "merges": (0, 100),
    "fan": (2, 20),
    "density": (0, 5),
    "unlabeled": (0, 1),
    "groups": (0, 100),
}
RATIOS = ("density", "unlabeled")  # the other knobs are whole numbers
PRESETS = {
    "easy": {
        "nodes": "8-12",
        "splits": "0",
        "merges": "0",
        "fan": "2-3",
        "density": "1.0-1.1",
        "unlabeled": "0.3-0.6",
        "groups": "0",
    },
    "medium": {
        "nodes": "13-20",
        "splits": "1-2",
        "merges": "1-2",
        "fan": "2-3",
        "density": "1.1-1.2",
        "unlabeled": "0.6-0.8",
        "groups": "1",
    },
    "hard": {
        "nodes": "21-30",
        "splits": "2-3",
        "merges": "2-3",
        "fan": "3-4",
        "density": "1.2-1.3",
        "unlabeled": "0.8-1.0",
        "groups": "2",
    },
}
MIN_BRANCHES = 2  # of a junction
MIN_MEMBERS = 2  # of a group


def easiest_preset(nodes: int, at_most: str) -> str:
    """The easiest difficulty that has figures of so many nodes, and no harder than `at_most`."""
    for name in PRESETS:
        if name == at_most:
            break
        if nodes <= Knobs.of(name, {}).nodes.high:
            return name
    return at_most


def _most_arrows(nodes: int) -> int:
    """One for each pair of nodes."""
    return nodes * (nodes - 1) // 2


class Conflict(UsageError):
    """Knobs that are each within their limits, and that no graph meets together."""


class GraphCounts(NamedTuple):
    """The knobs of one graph, as numbers of nodes, arrows and so on."""

    nodes: int
    splits: int
    merges: int
    fan: int
    arrows: int
    unlabeled: int
    groups: int

    @property
    def branches(self) -> int:
        """The fewest arrows that its junctions need."""
        return MIN_BRANCHES * (self.splits + self.merges)

    def conflict(self) -> str | None:
        """Why no graph has these counts, where arithmetic can tell."""
        nodes = self.nodes
        arrows = self.arrows
        if arrows < nodes - 1:
            return f"{nodes} nodes need {nodes - 1} arrows to be connected, and --density gives {arrows}"
        most = _most_arrows(nodes)
        if arrows > most:
            return f"{nodes} nodes hold at most {most} arrows; --density asks {arrows}"
        if self.branches > arrows:
            junctions = f"{self.splits} --splits and {self.merges} --merges"
            return f"{junctions} need {self.branches} arrows, and {nodes} nodes at this --density have {arrows}"
        members = MIN_MEMBERS * self.groups
        if members > nodes:
            return f"{self.groups} --groups need {members} nodes, and --nodes gives {nodes}"
        return None

    def scaled(self, nodes: int) -> "GraphCounts":
        """Similar counts for fewer nodes, with half the arrows that are not needed to connect them."""
        share = nodes / self.nodes
        spare = self.arrows - (self.nodes - 1)
        kept = (spare + 1) // 2
        arrows = min(nodes - 1 + kept, _most_arrows(nodes))
        splits = round(self.splits * share)
        merges = round(self.merges * share)
        unlabeled = round(self.unlabeled * arrows / self.arrows)
        groups = round(self.groups * share)
        return GraphCounts(nodes, splits, merges, self.fan, arrows, unlabeled, groups)


@dataclass(frozen=True)
class Knobs:
    """The range of each knob."""

    nodes: Span
    splits: Span
    merges: Span
    fan: Span
    density: Span
    unlabeled: Span
    groups: Span

    @classmethod
    def of(cls, difficulty: str, given: Mapping[str, Range]) -> "Knobs":
        """The knobs that are given, and the difficulty's preset for the others."""
        values = {**PRESETS[difficulty], **given}
        spans = {}
        for name, (least, most) in LIMITS.items():
            whole = name not in RATIOS
            spans[name] = Span.parse(name, values[name], least, most, integer=whole)
        return cls(**spans)

    def candidates(self, rng: Random) -> Iterator[GraphCounts]:
        """Endless counts within the ranges that arithmetic allows. Each size keeps an even chance."""
        sizes = [nodes for nodes in self.nodes.wholes() if not self._easiest(nodes).conflict()]
        if not sizes:
            largest = self._easiest(int(self.nodes.high))
            raise Conflict(largest.conflict())
        while True:
            yield self._candidate(rng.choice(sizes), rng)

    def _candidate(self, nodes: int, rng: Random) -> GraphCounts:
        easiest = self._easiest(nodes)
        needed = max(nodes - 1, easiest.branches)
        possible = [count for count in self.density.wholes(nodes) if needed <= count <= easiest.arrows]
        arrows = rng.choice(possible)
        junctions = arrows // MIN_BRANCHES
        splits = _pick_up_to(self.splits, junctions - easiest.merges, rng)
        merges = _pick_up_to(self.merges, junctions - splits, rng)
        groups = _pick_up_to(self.groups, nodes // MIN_MEMBERS, rng)
        fan = self.fan.pick(rng)
        unlabeled = self.unlabeled.pick(rng, arrows)
        return GraphCounts(nodes, splits, merges, fan, arrows, unlabeled, groups)

    def _easiest(self, nodes: int) -> GraphCounts:
        """The counts at this size that are easiest to meet: the most arrows, and the fewest of all else."""
        allowed = self.density.wholes(nodes)
        most = min(allowed[-1], _most_arrows(nodes))
        arrows = max(allowed[0], most)
        splits = int(self.splits.low)
        merges = int(self.merges.low)
        groups = int(self.groups.low)
        return GraphCounts(nodes, splits, merges, fan=MIN_BRANCHES, arrows=arrows, unlabeled=0, groups=groups)


def _pick_up_to(span: Span, most: int, rng: Random) -> int:
    allowed = [count for count in span.wholes() if count <= most]
    return rng.choice(allowed)
