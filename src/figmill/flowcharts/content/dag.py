"""FlowGen's graphs, without their words: a spanning tree, its junctions, further arrows, then groups.

Nodes are numbers, and every arrow goes from a lower number to a higher, so there is never a cycle. A search makes many
attempts, and its strain is the share of them that have failed. As it rises, junctions and groups get smaller and the
tree more like a chain, since all of those fit better.
"""

import itertools
import math
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from figmill.core.graph import Edge, Graph, Group, Junction, Node
from figmill.flowcharts.content.knobs import MIN_BRANCHES, GraphCounts
from figmill.flowcharts.content.skeletons import SkeletonSearch

NodePair = tuple[int, int]
ATTEMPTS = 120
# The strain past which each concession is made.
STRAIN_LONELY_SEEDS = 0.1  # a group starts at the node with the fewest free neighbours
STRAIN_CHAIN = 0.25  # half of all trees are chains
STRAIN_NARROW_FANS = 0.4  # all junctions but the first have two branches
STRAIN_OPEN_GROUPS = 0.5  # a route may leave a group and come back
STRAIN_NARROW_FIRST_FAN = 0.7  # even the first junction may be narrower than --fan

REACH_SPREAD = (0.8, 2.2)  # in square roots of the number of nodes
MERGE_DELAY = 0.25  # as a share of the tree's growth: a merge needs earlier nodes to come from
WALK_STEPS = 12  # in search of a near node for a further arrow
MOST_LATER_MEMBERS = 3  # of a group, after its first pair


@dataclass
class Fan:
    """A junction in the making: `old` of its branches are arrows of the tree, and `new` are added for it."""

    kind: Literal["split", "merge"]
    old: int = MIN_BRANCHES
    new: int = 0
    hub: int | None = None
    arrows: list[NodePair] = field(default_factory=list)

    def move_branch_off_tree(self) -> None:
        self.old -= 1
        self.new += 1


class _Wiring:
    """The arrows so far, and each node's neighbours."""

    def __init__(self, nodes: int, rng: Random) -> None:
        self.rng = rng
        self.arrows: list[NodePair] = []
        self.neighbours: list[list[int]] = [[] for _ in range(nodes)]

    def join(self, arrow: NodePair) -> None:
        source, target = arrow
        self.arrows.append(arrow)
        self.neighbours[source].append(target)
        self.neighbours[target].append(source)

    def add_arrow(self, node: int, others: range) -> NodePair | None:
        """Joins `node` to one of `others`, if any is not yet its neighbour."""
        partner = self._partner(node, others)
        if partner is None:
            return None
        arrow = min(node, partner), max(node, partner)
        self.join(arrow)
        return arrow

    def add_branches(self, fan: Fan) -> bool:
        """Gives a junction its new branches. False where there is no room for them."""
        nodes = len(self.neighbours)
        hub = self.rng.randrange(nodes) if fan.hub is None else fan.hub
        others = range(hub + 1, nodes) if fan.kind == "split" else range(hub)
        for _ in range(fan.new):
            arrow = self.add_arrow(hub, others)
            if arrow is None:
                return False
            fan.arrows.append(arrow)
        return True

    def _partner(self, node: int, others: range) -> int | None:
        """A short walk away if possible, since long arrows make a tangle."""
        rng = self.rng
        taken = {node, *self.neighbours[node]}
        here = node
        for _ in range(WALK_STEPS):
            here = rng.choice(self.neighbours[here])
            if here in others and here not in taken:
                return here
        free = [other for other in others if other not in taken]
        return min(free, key=lambda other: abs(other - node) * rng.random(), default=None)


def _search(counts: GraphCounts, rng: Random) -> Graph | None:
    for failures in range(ATTEMPTS):
        graph = _attempt(counts, rng, strain=failures / ATTEMPTS)
        if graph:
            return graph
    return None


def _attempt(counts: GraphCounts, rng: Random, strain: float) -> Graph | None:
    nodes = counts.nodes
    fans = _plan_fans(counts, rng, strain)
    reach = _reach(nodes, rng, strain)
    wiring = _Wiring(nodes, rng)
    for arrow in _tree(nodes, fans, reach, rng):
        wiring.join(arrow)
    for fan in fans:
        if not wiring.add_branches(fan):
            return None
    while len(wiring.arrows) < counts.arrows:
        wiring.add_arrow(rng.randrange(nodes), range(nodes))
    homes = _Grouping(wiring.neighbours, rng, strain).make(counts.groups)
    if homes is None:
        return None
    return _graph(counts, wiring.arrows, fans, homes)


def _reach(nodes: int, rng: Random, strain: float) -> int:
    """How many nodes back the tree may grow from. A reach of 1 makes a chain."""
    if strain > STRAIN_CHAIN and rng.random() < 0.5:
        return 1
    return round(math.sqrt(nodes) * rng.uniform(*REACH_SPREAD))


def _plan_fans(counts: GraphCounts, rng: Random, strain: float) -> list[Fan]:
    fans = [Fan("split") for _ in range(counts.splits)]
    fans += [Fan("merge") for _ in range(counts.merges)]
    rng.shuffle(fans)
    room = counts.arrows - counts.branches
    for place, fan in enumerate(fans):
        widest = min(counts.fan, counts.nodes - 1, MIN_BRANCHES + room)
        first = place == 0
        if first and strain < STRAIN_NARROW_FIRST_FAN:
            fan.old = widest
        elif first or strain < STRAIN_NARROW_FANS:
            fan.old = rng.randint(MIN_BRANCHES, widest)
        room -= fan.old - MIN_BRANCHES
    _share_spare_arrows(fans, counts, rng, strain)
    return fans


def _share_spare_arrows(fans: list[Fan], counts: GraphCounts, rng: Random, strain: float) -> None:
    """Branches that join again look most natural, so merges get the spare arrows. Any junction does in a full tree."""
    tree_arrows = counts.nodes - 1
    spare = counts.arrows - tree_arrows
    merging = []
    for fan in fans:
        if fan.kind == "merge":
            merging += [fan for _ in range(fan.old - 1) if rng.random() > strain]
    for fan in merging[:spare]:
        fan.move_branch_off_tree()
    while sum(fan.old for fan in fans) > tree_arrows:
        on_tree = [fan for fan in fans if fan.old]
        rng.choice(on_tree).move_branch_off_tree()


def _tree(nodes: int, fans: list[Fan], reach: int, rng: Random) -> list[NodePair]:
    """Grows from node 0, each time at one of the last `reach` nodes, by one arrow or by a junction's branches."""
    arrows: list[NodePair] = []
    forks: set[int] = set()
    for fan in _growth_order(nodes, fans, rng):
        size = len(arrows) + 1
        recent = range(max(0, size - reach), size)
        unforked = [node for node in recent if node not in forks]
        anchor = rng.choice(unforked or recent)
        if fan is None:
            arrows.append((anchor, size))
            continue
        fresh = range(size, size + fan.old)
        if fan.kind == "merge":
            *sources, hub = anchor, *fresh
            fan.hub = hub
            fan.arrows = [(source, hub) for source in sources]
        else:
            fan.hub = anchor
            fan.arrows = [(anchor, target) for target in fresh]
            forks.add(anchor)
        arrows += fan.arrows
    return arrows


def _growth_order(nodes: int, fans: list[Fan], rng: Random) -> list[Fan | None]:
    """The junctions on the tree, with None for each plain arrow."""

    def turn(fan: Fan | None) -> float:
        if fan and fan.kind == "merge":
            return rng.random() + MERGE_DELAY
        return rng.random()

    plain = nodes - 1 - sum(fan.old for fan in fans)
    order: list[Fan | None] = [None for _ in range(plain)]
    order += [fan for fan in fans if fan.old]
    return sorted(order, key=turn)


class _Grouping:
    """Finds disjoint, connected sets of 2 to 5 nodes."""

    def __init__(self, neighbours: list[list[int]], rng: Random, strain: float) -> None:
        self.neighbours = neighbours
        self.rng = rng
        self.strain = strain
        self.homes: dict[int, int] = {}
        self.downstream: list[set[int]] = [set() for _ in neighbours]

    def make(self, count: int) -> dict[int, int] | None:
        """The group of each member, or None where so many groups do not fit."""
        if count:
            self._find_downstream()
        for group in range(count):  # pairs come first, so that no group starves another
            if not self._start(group):
                return None
        for group in range(count):
            for _ in range(self.rng.randint(0, MOST_LATER_MEMBERS)):
                self._grow(group)
        return self.homes

    def _find_downstream(self) -> None:
        for node in reversed(range(len(self.neighbours))):
            for other in self.neighbours[node]:
                if other > node:
                    self.downstream[node] |= {other, *self.downstream[other]}

    def _start(self, group: int) -> bool:
        homeless = [node for node in range(len(self.neighbours)) if node not in self.homes]
        seeds = self.rng.sample(homeless, len(homeless))
        if self.strain > STRAIN_LONELY_SEEDS:
            seeds.sort(key=lambda node: len(self._homeless_neighbours(node)))
        for seed in seeds:
            partners = self._joiners(seed, {seed})
            if partners:
                self.homes[seed] = group
                self.homes[self.rng.choice(partners)] = group
                return True
        return False

    def _grow(self, group: int) -> None:
        members = {node for node, home in self.homes.items() if home == group}
        rim = []
        for member in sorted(members):
            rim += self._joiners(member, members)
        if rim:
            self.homes[self.rng.choice(rim)] = group

    def _homeless_neighbours(self, node: int) -> list[int]:
        return [other for other in self.neighbours[node] if other not in self.homes]

    def _joiners(self, node: int, members: set[int]) -> list[int]:
        """The neighbours of `node` that could join its group."""
        homeless = self._homeless_neighbours(node)
        if self.strain > STRAIN_OPEN_GROUPS:
            return homeless
        return [other for other in homeless if self._is_closed(members | {other})]

    def _is_closed(self, members: set[int]) -> bool:
        """Whether no route leaves the set and comes back, which would make arrows double back around its box."""
        for member in members:
            for outsider in self.downstream[member] - members:
                if self.downstream[outsider] & members:
                    return False
        return True


def _graph(counts: GraphCounts, arrows: list[NodePair], fans: list[Fan], homes: dict[int, int]) -> Graph:
    junctions = []
    through: dict[NodePair, str] = {}
    for number, fan in enumerate(fans):
        junction = Junction(f"j{number}", fan.kind)
        junctions.append(junction)
        through |= dict.fromkeys(fan.arrows, junction.id)
    edges: dict[Edge, None] = {}  # an ordered set: a junction's branches share its trunk
    for source, target in sorted(arrows):
        stops = [f"n{source}", f"n{target}"]
        if (source, target) in through:
            stops.insert(1, through[source, target])
        for start, end in itertools.pairwise(stops):
            edges[Edge(start, end)] = None
    groups = [Group(f"g{number}", "") for number in range(counts.groups)]
    nodes = []
    for number in range(counts.nodes):
        home = groups[homes[number]].id if number in homes else None
        nodes.append(Node(f"n{number}", "", group=home))
    return Graph(tuple(nodes), tuple(edges), tuple(junctions), tuple(groups))


DAGS = SkeletonSearch(_search)
