"""Questions about single arrows, neighbours, counts and groups."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from figmill.core.questions import Answer
from figmill.flowcharts.questions.facts import FlowchartFacts, balanced, kind, listed, one

Neighbours = Mapping[str, Mapping[str, str]]


def _busy(neighbours: Neighbours, rng: Random) -> str:
    """A node, more likely the more arrows it has, since most have just one."""
    return rng.choices(list(neighbours), [0.3 + len(others) ** 2 for others in neighbours.values()])[0]


def _leaving(facts: FlowchartFacts, node: str) -> str:
    return f'Arrows lead from "{node}" to {listed(facts.after[node])}.'


def _arriving(facts: FlowchartFacts, node: str) -> str:
    return f'Arrows come to "{node}" from {listed(facts.before[node])}.'


@kind("set")
def successors(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = _busy(facts.after, rng)
    return Answer({"a": node}, list(facts.after[node]), _leaving(facts, node)) if facts.after[node] else None


@kind("set")
def predecessors(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = _busy(facts.before, rng)
    return Answer({"a": node}, list(facts.before[node]), _arriving(facts, node)) if facts.before[node] else None


@kind("count")
def out_degree(facts: FlowchartFacts, rng: Random) -> Answer:
    node = _busy(facts.after, rng)
    return Answer({"a": node}, len(facts.after[node]), _leaving(facts, node))


@kind("count")
def in_degree(facts: FlowchartFacts, rng: Random) -> Answer:
    node = _busy(facts.before, rng)
    return Answer({"a": node}, len(facts.before[node]), _arriving(facts, node))


@kind("count")
def neighbour_count(facts: FlowchartFacts, rng: Random) -> Answer:
    node = rng.choice(facts.nodes)
    others = ({**facts.before[node], **facts.after[node]}).keys() - {node}
    return Answer({"a": node}, len(others), f"{_arriving(facts, node)} {_leaving(facts, node)}")


def _most(neighbours: Neighbours, verb: str) -> Answer | None:
    most = max(map(len, neighbours.values()))
    first, *tied = (node for node, others in neighbours.items() if len(others) == most)
    reasoning = f'"{first}" {verb} {listed(neighbours[first])}: {most} nodes, and no node has more.'
    return Answer({}, first, reasoning, tuple(tied)) if most > 1 and len(tied) < 3 else None


@kind("text")
def most_outgoing(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return _most(facts.after, "points to")


@kind("text")
def most_incoming(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return _most(facts.before, "is pointed to by")


@kind("set", 0.7)
def sources(facts: FlowchartFacts, rng: Random) -> Answer | None:
    found = [node for node in facts.nodes if not facts.before[node]]
    return (
        Answer({}, found, f"No arrow ends at {listed(found)}.") if 0 < len(found) <= 8 and not facts.process else None
    )


@kind("set", 0.7)
def sinks(facts: FlowchartFacts, rng: Random) -> Answer | None:
    found = [node for node in facts.nodes if not facts.after[node]]
    return (
        Answer({}, found, f"No arrow starts at {listed(found)}.") if 0 < len(found) <= 8 and not facts.process else None
    )


@kind("yes_no")
def direct_arrow(facts: FlowchartFacts, rng: Random) -> Answer | None:
    arrows = [(a, b) for a in facts.inner for b in facts.after[a] if a != b and b in facts.inner]
    # Near misses: an arrow that runs the other way, or a node two arrows on. Both ends have arrows of the right sort.
    near = [(b, a) for a, b in arrows if facts.after[b] and facts.before[a]]
    near += [(a, c) for a, b in arrows for c in facts.after[b] if a != c and c in facts.inner]
    if not (case := balanced(rng, arrows, [(a, b) for a, b in near if b not in facts.after[a]])):
        return None
    (a, b), answer = case
    return Answer({"a": a, "b": b}, answer, _leaving(facts, a))


@kind("text")
def arrow_label(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (arrow := one(rng, ((a, b, label) for a in facts.nodes for b, label in facts.after[a].items() if label))):
        return None
    a, b, label = arrow
    return Answer({"a": a, "b": b}, label, f'The arrow from "{a}" to "{b}" reads "{label}".')


@kind("text")
def arrow_target(facts: FlowchartFacts, rng: Random) -> Answer | None:
    uses = Counter(arrow.label.casefold() for arrow in facts.graph.arrows)
    unique = (
        (a, b, text) for a in facts.nodes for b, text in facts.after[a].items() if text and uses[text.casefold()] == 1
    )
    if not (arrow := one(rng, unique)):
        return None
    a, b, label = arrow
    return Answer({"label": label}, b, f'The arrow that reads "{label}" runs from "{a}" to "{b}".')


@kind("set")
def shared_targets(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (hub := one(rng, (node for node in facts.nodes if len(facts.before[node]) > 1))):
        return None
    a, b = rng.sample(list(facts.before[hub]), 2)
    shared = [node for node in facts.after[a] if node in facts.after[b]]
    return Answer({"a": a, "b": b}, shared, f"{_leaving(facts, a)} {_leaving(facts, b)}")


@kind("count", 0.7)
def node_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    return Answer({}, len(facts.nodes), f"The nodes are {listed(facts.nodes)}.") if len(facts.nodes) <= 40 else None


@kind("count", 0.7)
def arrow_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    counts = ", ".join(f'{len(targets)} from "{node}"' for node, targets in facts.after.items() if targets)
    return (
        Answer({}, len(facts.graph.arrows), f"By source, there are {counts}.")
        if 0 < len(facts.graph.arrows) <= 40
        else None
    )


@kind("count", 0.7)
def label_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    labels = [arrow.label for arrow in facts.graph.arrows if arrow.label]
    return Answer({}, len(labels), f"The arrows carry {listed(labels)}.") if len(labels) <= 25 else None


def _holding(facts: FlowchartFacts, group: str) -> str:
    return f'"{group}" holds {listed(facts.members[group])}.'


@kind("set", 1.2)
def group_members(facts: FlowchartFacts, rng: Random) -> Answer | None:
    group = one(rng, (group for group, members in facts.members.items() if 0 < len(members) <= 10))
    return Answer({"g": group}, facts.members[group], _holding(facts, group)) if group else None


@kind("count")
def group_size(facts: FlowchartFacts, rng: Random) -> Answer | None:
    group = one(rng, facts.members)
    return Answer({"g": group}, len(facts.members[group]), _holding(facts, group)) if group else None


@kind("text", 1.2)
def group_of(facts: FlowchartFacts, rng: Random) -> Answer | None:
    node = one(rng, (node for node in facts.graph.nodes if node.group))
    if not node or not node.group:
        return None
    group = facts.graph.labels[node.group]
    return Answer({"a": node.label}, group, f'The nearest border around "{node.label}" is that of "{group}".')


@kind("yes_no")
def in_group(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (group := one(rng, facts.members)):
        return None
    inside = facts.members[group]
    beside = [other for node in inside for other in (*facts.after[node], *facts.before[node]) if other not in inside]
    case = balanced(rng, inside, beside)
    return Answer({"a": case[0], "g": group}, case[1], _holding(facts, group)) if case else None


@kind("count")
def arrows_leaving_group(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (group := one(rng, facts.members)):
        return None
    inside = facts.members[group]
    leaving = [f'"{a}" to "{b}"' for a in inside for b in facts.after[a] if b not in inside]
    return Answer(
        {"g": group}, len(leaving), f"{_holding(facts, group)} Leaving it: {'; '.join(leaving) or 'no arrow'}."
    )
