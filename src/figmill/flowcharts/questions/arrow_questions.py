"""Questions about single arrows, neighbours, counts and groups."""

from collections import Counter
from collections.abc import Callable
from random import Random

from figmill.core.questions import Answer
from figmill.flowcharts.questions.flowchart_facts import (
    FlowchartFacts,
    Neighbours,
    balanced,
    by_answer,
    in_words,
    kind,
    listed,
    one,
)

ONE_ARROW_KEPT = {1: 0.65}
MOST_TIED = 3
# The most that a reader is asked to list or count.
MOST_ENDS = 8
MOST_MEMBERS = 10
MOST_LABELS = 25
MOST_COUNTED = 40


def _by_degree(facts: FlowchartFacts, neighbours: Neighbours, rng: Random, least: int = 0) -> str | None:
    """A node with at least so many neighbours of one sort. Most have just one, so the number is chosen first."""
    degrees = {node: len(neighbours[node]) for node in facts.plain}
    return by_answer(rng, {node: degree for node, degree in degrees.items() if degree >= least}, ONE_ARROW_KEPT)


@kind("set")
def successors(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = _by_degree(facts, facts.after, rng, least=1)
    if not node:
        return None
    return Answer({"a": node}, list(facts.after[node]), facts.leaving(node))


@kind("set")
def predecessors(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = _by_degree(facts, facts.before, rng, least=1)
    if not node:
        return None
    return Answer({"a": node}, list(facts.before[node]), facts.arriving(node))


def _degree(facts: FlowchartFacts, neighbours: Neighbours, explain: Callable[[str], str], rng: Random) -> Answer | None:
    least = 1 if facts.process else 0  # the labels of a start and an end would give a zero away
    node = _by_degree(facts, neighbours, rng, least)
    if not node:
        return None
    return Answer({"a": node}, len(neighbours[node]), explain(node))


@kind("count")
def out_degree(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return _degree(facts, facts.after, facts.leaving, rng)


@kind("count")
def in_degree(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return _degree(facts, facts.before, facts.arriving, rng)


@kind("count")
def neighbour_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    counts = {}
    for node in facts.inner:
        others = {*facts.before[node], *facts.after[node]} - {node}
        counts[node] = len(others)
    chosen = by_answer(rng, counts)
    if not chosen:
        return None
    reasoning = f"{facts.arriving(chosen)} {facts.leaving(chosen)}"
    return Answer({"a": chosen}, counts[chosen], reasoning)


def _busiest(neighbours: Neighbours, verb: str) -> Answer | None:
    if any(node in others for node, others in neighbours.items()):
        return None  # whether a node counts as its own neighbour could be argued
    most = max(map(len, neighbours.values()))
    busiest = [node for node, others in neighbours.items() if len(others) == most]
    if most <= 1 or len(busiest) > MOST_TIED:
        return None
    first, *tied = busiest
    reasoning = f'"{first}" {verb} {listed(neighbours[first])}: {most} nodes, and no node has more.'
    return Answer({}, first, reasoning, tuple(tied))


@kind("text")
def most_outgoing(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return _busiest(facts.after, "points to")


@kind("text")
def most_incoming(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return _busiest(facts.before, "is reached from")


def _ends(facts: FlowchartFacts, neighbours: Neighbours, verb: str) -> Answer | None:
    """The nodes with no neighbour of one sort. In a process, their labels would give them away."""
    found = [node for node in facts.nodes if not neighbours[node]]
    if facts.process or not 0 < len(found) <= MOST_ENDS:
        return None
    return Answer({}, found, f"No arrow {verb} at {listed(found)}.")


@kind("set", weight=0.7)
def sources(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return _ends(facts, facts.before, "ends")


@kind("set", weight=0.7)
def sinks(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return _ends(facts, facts.after, "starts")


@kind("yes_no")
def direct_arrow(facts: FlowchartFacts, rng: Random) -> Answer | None:
    inner = set(facts.inner)
    joined = [(a, b) for a, b, _ in facts.arrows if a != b and inner >= {a, b}]
    # Near misses: an arrow that runs the other way, or a node two arrows on. Both ends have arrows of the right sort.
    near = [(b, a) for a, b in joined if facts.after[b] and facts.before[a]]
    for a, b in joined:
        near += [(a, c) for c in facts.after[b] if a != c and c in inner]
    misses = [(a, b) for a, b in near if b not in facts.after[a]]
    case = balanced(rng, joined, misses)
    if not case:
        return None
    (a, b), answer = case
    return Answer({"a": a, "b": b}, answer, facts.leaving(a))


@kind("text")
def arrow_label(facts: FlowchartFacts, rng: Random) -> Answer | None:
    labelled = [(a, b, label) for a, b, label in facts.arrows if label]
    if not labelled:
        return None
    a, b, label = rng.choice(labelled)
    return Answer({"a": a, "b": b}, label, f'The arrow from "{a}" to "{b}" reads "{label}".')


@kind("text")
def arrow_target(facts: FlowchartFacts, rng: Random) -> Answer | None:
    uses = Counter(arrow.label.casefold() for arrow in facts.graph.arrows)
    unique = [(a, b, label) for a, b, label in facts.arrows if label and uses[label.casefold()] == 1]
    if not unique:
        return None
    a, b, label = rng.choice(unique)
    return Answer({"label": label}, b, f'The arrow that reads "{label}" runs from "{a}" to "{b}".')


@kind("set")
def shared_targets(facts: FlowchartFacts, rng: Random) -> Answer | None:
    hubs = [origins for origins in facts.before.values() if len(origins) > 1]
    if not hubs:
        return None
    a, b = rng.sample(list(rng.choice(hubs)), 2)
    shared = [node for node in facts.after[a] if node in facts.after[b]]
    reasoning = f"{facts.leaving(a)} {facts.leaving(b)}"
    return Answer({"a": a, "b": b}, shared, reasoning)


@kind("count", weight=0.7)
def node_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    count = len(facts.nodes)
    if count > MOST_COUNTED:
        return None
    return Answer({}, count, f"The nodes are {listed(facts.nodes)}.")


@kind("count", weight=0.7)
def arrow_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    count = len(facts.graph.arrows)
    if not 0 < count <= MOST_COUNTED:
        return None
    by_source = [f'{len(targets)} from "{node}"' for node, targets in facts.after.items() if targets]
    return Answer({}, count, f"Counting by where they start, there are {', '.join(by_source)}.")


@kind("count", weight=0.7)
def label_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    labels = [arrow.label for arrow in facts.graph.arrows if arrow.label]
    if len(labels) > MOST_LABELS:
        return None
    reasoning = f"The arrows carry {listed(labels)}." if labels else "No arrow carries any text."
    return Answer({}, len(labels), reasoning)


def _holding(facts: FlowchartFacts, group: str) -> str:
    return f'"{group}" holds {listed(facts.members[group])}.'


@kind("set", weight=1.2)
def group_members(facts: FlowchartFacts, rng: Random) -> Answer | None:
    small = [group for group, members in facts.members.items() if 0 < len(members) <= MOST_MEMBERS]
    group = one(rng, small)
    if not group:
        return None
    return Answer({"g": group}, facts.members[group], _holding(facts, group))


@kind("count")
def group_size(facts: FlowchartFacts, rng: Random) -> Answer | None:
    group = one(rng, facts.members)
    if not group:
        return None
    count = len(facts.members[group])
    return Answer({"g": group}, count, _holding(facts, group))


@kind("text", weight=1.2)
def group_of(facts: FlowchartFacts, rng: Random) -> Answer | None:
    homes = [(node.label, node.group) for node in facts.graph.nodes if node.group]
    if not homes:
        return None
    node, home = rng.choice(homes)
    group = facts.graph.labels[home]
    return Answer({"a": node}, group, f'The nearest border around "{node}" is that of "{group}".')


@kind("yes_no")
def in_group(facts: FlowchartFacts, rng: Random) -> Answer | None:
    group = one(rng, facts.members)
    if not group:
        return None
    inside = facts.members[group]
    neighbours = []
    for node in inside:
        neighbours += [*facts.after[node], *facts.before[node]]
    beside = [node for node in neighbours if node not in inside]
    case = balanced(rng, inside, beside)
    if not case:
        return None
    node, answer = case
    return Answer({"a": node, "g": group}, answer, _holding(facts, group))


@kind("count")
def arrows_leaving_group(facts: FlowchartFacts, rng: Random) -> Answer | None:
    group = one(rng, facts.members)
    if not group:
        return None
    inside = facts.members[group]
    leaving = [f'"{a}" to "{b}"' for a, b, _ in facts.arrows if a in inside and b not in inside]
    ways_out = f"The ways out lead from {in_words(leaving)}." if leaving else "No arrow leads out of it."
    reasoning = f"{_holding(facts, group)} {ways_out}"
    return Answer({"g": group}, len(leaving), reasoning)
