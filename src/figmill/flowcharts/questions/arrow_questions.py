"""Questions about single arrows, neighbours, counts and groups."""

from collections import Counter
from random import Random

from figmill.core.questions import Answer
from figmill.flowcharts.questions.flowchart_facts import FlowchartFacts, Neighbours, balanced, kind, listed, one

LONE_NODE_WEIGHT = 0.3  # of a node with no arrow of the sort asked about
MOST_TIED = 3
# The most that a reader is asked to list or count.
MOST_ENDS = 8
MOST_MEMBERS = 10
MOST_LABELS = 25
MOST_COUNTED = 40


def _busy(neighbours: Neighbours, rng: Random) -> str:
    """A node, more likely the more arrows it has, since most have just one."""
    weights = [LONE_NODE_WEIGHT + len(others) ** 2 for others in neighbours.values()]
    return rng.choices(list(neighbours), weights)[0]


def _leaving(facts: FlowchartFacts, node: str) -> str:
    return f'Arrows lead from "{node}" to {listed(facts.after[node])}.'


def _arriving(facts: FlowchartFacts, node: str) -> str:
    return f'Arrows come to "{node}" from {listed(facts.before[node])}.'


@kind("set")
def successors(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = _busy(facts.after, rng)
    targets = list(facts.after[node])
    if not targets:
        return None
    return Answer({"a": node}, targets, _leaving(facts, node))


@kind("set")
def predecessors(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = _busy(facts.before, rng)
    origins = list(facts.before[node])
    if not origins:
        return None
    return Answer({"a": node}, origins, _arriving(facts, node))


@kind("count")
def out_degree(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = _busy(facts.after, rng)
    count = len(facts.after[node])
    return Answer({"a": node}, count, _leaving(facts, node))


@kind("count")
def in_degree(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = _busy(facts.before, rng)
    count = len(facts.before[node])
    return Answer({"a": node}, count, _arriving(facts, node))


@kind("count")
def neighbour_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = rng.choice(facts.nodes)
    others = {*facts.before[node], *facts.after[node]} - {node}
    reasoning = f"{_arriving(facts, node)} {_leaving(facts, node)}"
    return Answer({"a": node}, len(others), reasoning)


def _busiest(neighbours: Neighbours, verb: str) -> Answer | None:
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
    return _busiest(facts.before, "is pointed to by")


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
    return Answer({"a": a, "b": b}, answer, _leaving(facts, a))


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
    reasoning = f"{_leaving(facts, a)} {_leaving(facts, b)}"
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
    return Answer({}, count, f"By source, there are {', '.join(by_source)}.")


@kind("count", weight=0.7)
def label_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    labels = [arrow.label for arrow in facts.graph.arrows if arrow.label]
    if len(labels) > MOST_LABELS:
        return None
    return Answer({}, len(labels), f"The arrows carry {listed(labels)}.")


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
    named = "; ".join(leaving) or "no arrow"
    reasoning = f"{_holding(facts, group)} Leaving it: {named}."
    return Answer({"g": group}, len(leaving), reasoning)
