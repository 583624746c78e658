"""FlowGen's graphs, without their words: a spanning tree, its junctions, further arrows, then groups."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Literal

from figmill.core.graph import Edge, Graph, Group, Junction, Node
from figmill.core.seeds import stream
from figmill.flowcharts.content.knobs import Conflict, GraphCounts, Knobs

Arrow = tuple[int, int]  # from a lower number to a higher, so there is never a cycle
TRIES = 120


@dataclass
class Fan:
    """A junction in the making: `old` of its branches are arrows of the tree, and `new` are added for it."""

    kind: Literal["split", "merge"]
    old: int
    new: int = 0
    hub: int | None = None
    arrows: list[Arrow] = field(default_factory=list)


def pick_counts(knobs: Knobs, rng: Random, has_graph: Callable[[GraphCounts], bool]) -> GraphCounts:
    """Counts within the knobs that some graph is known to have."""
    for counts in itertools.islice(knobs.candidates(rng), 60):
        if has_graph(counts):
            return counts
    if has_dag(counts):
        raise Conflict(
            f"{counts.nodes} nodes and {counts.arrows} arrows with {counts.splits} --splits and {counts.merges} "
            "--merges leave a network no cycle; ask for more --nodes or a higher --density"
        )
    raise Conflict(
        f"no way was found to fit {counts.splits} --splits, {counts.merges} --merges and {counts.groups} --groups "
        f"into {counts.nodes} nodes and {counts.arrows} arrows; ask for fewer"
    )


def has_dag(counts: GraphCounts) -> bool:
    return not counts.conflict() and _witness(counts._replace(unlabeled=0)) is not None


def skeleton(counts: GraphCounts, rng: Random) -> Graph:
    """A connected DAG with exactly these counts. Every label is still empty."""
    graph = _search(counts, rng) or _witness(counts._replace(unlabeled=0))
    assert graph, "pick_counts gives only counts that have a graph"
    return graph


@lru_cache(512)
def _witness(counts: GraphCounts) -> Graph | None:
    return _search(counts, stream("witness"))


def _search(counts: GraphCounts, rng: Random) -> Graph | None:
    return next(filter(None, (_attempt(counts, rng, attempt / TRIES) for attempt in range(TRIES))), None)


def _attempt(counts: GraphCounts, rng: Random, strain: float) -> Graph | None:
    """As `strain` rises towards 1, junctions and groups get smaller and the tree more like a chain: all fit better."""
    fans = _plan_fans(counts, rng, strain)
    reach = 1 if strain > 0.25 and rng.random() < 0.5 else round(math.sqrt(counts.nodes) * rng.uniform(0.8, 2.2))
    arrows = _tree(counts.nodes, fans, reach, rng)
    near: list[list[int]] = [[] for _ in range(counts.nodes)]

    def join(arrow: Arrow) -> None:
        arrows[arrow] = None
        near[arrow[0]].append(arrow[1])
        near[arrow[1]].append(arrow[0])

    def partner(node: int, others: range) -> Arrow | None:
        """A new arrow from `node` to one of `others`, a short walk away if possible: long arrows make a tangle."""
        here = node
        for step in range(12):
            here = rng.choice(near[here])
            if step and here in others and here != node and here not in near[node]:
                break
        else:
            free = [other for other in others if other != node and other not in near[node]]
            if not free:
                return None
            here = min(free, key=lambda other: abs(other - node) * rng.random())
        return min(node, here), max(node, here)

    for arrow in list(arrows):
        join(arrow)
    for fan in fans:
        hub = rng.randrange(counts.nodes) if fan.hub is None else fan.hub
        for _ in range(fan.new):
            if not (new := partner(hub, range(hub + 1, counts.nodes) if fan.kind == "split" else range(hub))):
                return None
            join(new)
            fan.arrows.append(new)
    while len(arrows) < counts.arrows:
        if new := partner(rng.randrange(counts.nodes), range(counts.nodes)):
            join(new)
    homes = _groups(near, counts.groups, rng, strain)
    return None if homes is None else _graph(counts, list(arrows), fans, homes)


def _plan_fans(counts: GraphCounts, rng: Random, strain: float) -> list[Fan]:
    fans = [Fan("split", 2) for _ in range(counts.splits)] + [Fan("merge", 2) for _ in range(counts.merges)]
    rng.shuffle(fans)
    room = counts.arrows - 2 * len(fans)
    for place, fan in enumerate(fans):  # the first one is as wide as the knob allows
        widest = min(counts.fan, counts.nodes - 1, 2 + room)
        if strain < 0.7 and not place:
            fan.old = widest
        elif strain < 0.4 or not place:
            fan.old = rng.randint(2, widest)
        room -= fan.old - 2
    spare, excess = counts.arrows - (counts.nodes - 1), sum(fan.old for fan in fans) - (counts.nodes - 1)
    # Branches that join again look most natural, so merges get the spare arrows; any junction does if the tree is full.
    merging = [fan for fan in fans if fan.kind == "merge" for _ in range(fan.old - 1) if rng.random() > strain][:spare]
    for count in range(max(len(merging), excess)):
        fan = merging[count] if count < len(merging) else rng.choice([fan for fan in fans if fan.old])
        fan.old, fan.new = fan.old - 1, fan.new + 1
    return fans


def _tree(nodes: int, fans: list[Fan], reach: int, rng: Random) -> dict[Arrow, None]:
    """Grows from node 0, each time at one of the last `reach` nodes, by one arrow or by a junction's branches."""
    sprouts: list[Fan | None] = [None] * (nodes - 1 - sum(fan.old for fan in fans))
    sprouts += [fan for fan in fans if fan.old]
    sprouts.sort(key=lambda fan: rng.random() + (0.25 if fan and fan.kind == "merge" else 0))  # merges need a past
    arrows: dict[Arrow, None] = {}
    forks: set[int] = set()
    for fan in sprouts:
        size = len(arrows) + 1
        recent = range(max(0, size - reach), size)
        anchor = rng.choice([node for node in recent if node not in forks] or recent)
        fresh = range(size, size + (fan.old if fan else 1))
        if fan and fan.kind == "merge":
            fan.hub, fan.arrows = fresh[-1], [(node, fresh[-1]) for node in (anchor, *fresh[:-1])]
        elif fan:
            fan.hub, fan.arrows = anchor, [(anchor, node) for node in fresh]
            forks.add(anchor)
        arrows |= dict.fromkeys(fan.arrows if fan else [(anchor, size)])
    return arrows


def _groups(near: list[list[int]], count: int, rng: Random, strain: float) -> dict[int, int] | None:
    """The group of each member: disjoint, connected sets of 2 to 5 nodes."""
    homes: dict[int, int] = {}

    later: list[set[int]] = [set() for _ in near]  # what each node leads to
    for node in reversed(range(len(near) if count else 0)):
        later[node] = later[node].union(*({other} | later[other] for other in near[node] if other > node))

    def closed(members: set[int]) -> bool:
        """No route leaves the set and comes back, which would make arrows double back around its box."""
        return not any(later[node] & members for member in members for node in later[member] - members)

    def free(node: int, members: set[int]) -> list[int]:
        return [other for other in near[node] if other not in homes and (strain > 0.5 or closed(members | {other}))]

    for group in range(count):  # pairs first, so that no group starves another
        seeds = rng.sample([node for node in range(len(near)) if node not in homes], len(near) - len(homes))
        if strain > 0.1:
            seeds.sort(key=lambda node: sum(other not in homes for other in near[node]))
        first = next((node for node in seeds if free(node, {node})), None)
        if first is None:
            return None
        homes |= {first: group, rng.choice(free(first, {first})): group}
    for group in range(count):
        for _ in range(rng.randint(0, 3)):
            members = {node for node, home in homes.items() if home == group}
            if rim := [other for node in sorted(members) for other in free(node, members)]:
                homes[rng.choice(rim)] = group
    return homes


def _graph(counts: GraphCounts, arrows: list[Arrow], fans: list[Fan], homes: dict[int, int]) -> Graph:
    through = {arrow: f"j{number}" for number, fan in enumerate(fans) for arrow in fan.arrows}
    edges: dict[Edge, None] = {}
    for source, target in sorted(arrows):
        stops = [f"n{source}", *filter(None, [through.get((source, target))]), f"n{target}"]
        edges |= dict.fromkeys(itertools.starmap(Edge, itertools.pairwise(stops)))
    return Graph(
        tuple(Node(f"n{k}", "", group=f"g{homes[k]}" if k in homes else None) for k in range(counts.nodes)),
        tuple(edges),
        tuple(Junction(f"j{number}", fan.kind) for number, fan in enumerate(fans)),
        tuple(Group(f"g{number}", "") for number in range(counts.groups)),
    )
