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
PRESETS = {
    "easy": ("8-12", "0", "0", "2-3", "1.0-1.1", "0.3-0.6", "0"),
    "medium": ("13-20", "1-2", "1-2", "2-3", "1.1-1.2", "0.6-0.8", "1"),
    "hard": ("21-30", "2-3", "2-3", "3-4", "1.2-1.3", "0.8-1.0", "2"),
}


def easiest_preset(nodes: int, at_most: str) -> str:
    """The easiest difficulty that has figures of so many nodes."""
    return next(name for name in PRESETS if name == at_most or nodes <= Knobs.of(name, {}).nodes.high)


class Conflict(UsageError):
    """Knobs that are each within their limits, and that no graph meets together."""


class GraphCounts(NamedTuple):
    """The knobs of one graph, in whole things."""

    nodes: int
    splits: int
    merges: int
    fan: int
    arrows: int
    unlabeled: int
    groups: int

    def conflict(self) -> str | None:
        """Why no graph has these counts, where arithmetic can tell."""
        nodes, arrows, junctions = self.nodes, self.arrows, self.splits + self.merges
        if arrows < nodes - 1:
            return f"{nodes} nodes need {nodes - 1} arrows to be connected, and --density gives {arrows}"
        if arrows > nodes * (nodes - 1) // 2:
            return f"{nodes} nodes hold at most {nodes * (nodes - 1) // 2} arrows; --density asks {arrows}"
        if 2 * junctions > arrows:
            return (
                f"{self.splits} --splits and {self.merges} --merges need {2 * junctions} arrows, and {nodes} nodes at "
                f"this --density have {arrows}"
            )
        if 2 * self.groups > nodes:
            return f"{self.groups} --groups need {2 * self.groups} nodes, and --nodes gives {nodes}"
        return None

    def scaled(self, nodes: int) -> "GraphCounts":
        """Like counts for fewer nodes, with half the arrows that are not needed to connect them."""
        share = nodes / self.nodes
        spare = (self.arrows - self.nodes + 2) // 2
        arrows = min(nodes - 1 + spare, nodes * (nodes - 1) // 2)
        return self._replace(
            nodes=nodes,
            splits=round(self.splits * share),
            merges=round(self.merges * share),
            arrows=arrows,
            unlabeled=round(self.unlabeled * arrows / self.arrows),
            groups=round(self.groups * share),
        )


@dataclass(frozen=True)
class Knobs:
    nodes: Span
    splits: Span
    merges: Span
    fan: Span
    density: Span
    unlabeled: Span
    groups: Span

    @classmethod
    def of(cls, difficulty: str, given: Mapping[str, Range]) -> "Knobs":
        values = dict(zip(LIMITS, PRESETS[difficulty], strict=True)) | dict(given)
        shares = ("density", "unlabeled")
        return cls(*(Span.parse(name, values[name], *LIMITS[name], integer=name not in shares) for name in LIMITS))

    def candidates(self, rng: Random) -> Iterator[GraphCounts]:
        """Counts within the ranges that arithmetic allows, without end. Each size keeps an even chance."""
        sizes = [nodes for nodes in self.nodes.wholes() if not self._modest(nodes).conflict()]
        if not sizes:
            raise Conflict(self._modest(int(self.nodes.high)).conflict())
        while True:
            nodes = rng.choice(sizes)
            least = self._modest(nodes)
            needed = max(nodes - 1, 2 * (least.splits + least.merges))
            arrows = rng.choice([count for count in self.density.wholes(nodes) if needed <= count <= least.arrows])
            splits = rng.choice([count for count in self.splits.wholes() if count + least.merges <= arrows // 2])
            merges = rng.choice([count for count in self.merges.wholes() if count + splits <= arrows // 2])
            groups = rng.choice([count for count in self.groups.wholes() if count <= nodes // 2])
            yield GraphCounts(
                nodes, splits, merges, self.fan.pick(rng), arrows, self.unlabeled.pick(rng, arrows), groups
            )

    def _modest(self, nodes: int) -> GraphCounts:
        """The counts at this size that are easiest to meet."""
        arrows = self.density.wholes(nodes)
        most = max(arrows[0], min(arrows[-1], nodes * (nodes - 1) // 2))
        return GraphCounts(nodes, int(self.splits.low), int(self.merges.low), 2, most, 0, int(self.groups.low))
