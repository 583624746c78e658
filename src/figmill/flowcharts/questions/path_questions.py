"""Questions that follow arrows over several steps."""

from random import Random

from figmill.core.questions import Answer
from figmill.flowcharts.questions.flowchart_facts import (
    FlowchartFacts,
    balanced,
    by_answer,
    chain,
    kind,
    listed,
    one,
    quoted_chain,
)

MAX_ROUTES = 6  # that are equally short
MAX_DISTANCE = 7  # in arrows, between the two nodes of a question
MOST_REACHED = 12
SHORT_LOOPS_KEPT = {2: 0.17, 3: 0.4}  # by their arrows


def _pair(facts: FlowchartFacts, rng: Random, least: int = 2) -> tuple[str, str] | None:
    """Two nodes, the second at least so many arrows after the first. Far pairs are as likely as near ones."""
    distances = {}
    for a in facts.nodes:
        for b, distance in facts.reach[a].items():
            if a != b and least <= distance <= MAX_DISTANCE:
                distances[a, b] = distance
    return by_answer(rng, distances)


def _route(facts: FlowchartFacts, a: str, b: str) -> str:
    [route] = facts.routes(a, b)
    return quoted_chain(route)


@kind("yes_no", weight=1.3)
def reachable(facts: FlowchartFacts, rng: Random) -> Answer | None:
    # The two ends look alike whatever the answer: the first always has a way out, and the second a way in.
    starts = [node for node in facts.inner if facts.after[node]]
    ends = [node for node in facts.inner if facts.before[node]]
    pairs = [(a, b) for a in starts for b in ends if a != b]
    yes = [(a, b) for a, b in pairs if facts.reach[a].get(b, 0) > 1]
    no = [(a, b) for a, b in pairs if b not in facts.reach[a]]
    case = balanced(rng, yes, no)
    if not case:
        return None
    (a, b), answer = case
    slots = {"a": a, "b": b}
    if answer:
        return Answer(slots, True, f"One route is {_route(facts, a, b)}.")
    return Answer(slots, False, f'"{a}" leads only to {listed(facts.reach[a])}.')


@kind("count", weight=1.2)
def distance(facts: FlowchartFacts, rng: Random) -> Answer | None:
    pair = _pair(facts, rng)
    if not pair:
        return None
    a, b = pair
    reasoning = f"A shortest route is {_route(facts, a, b)}."
    return Answer({"a": a, "b": b}, facts.reach[a][b], reasoning)


@kind("text", weight=1.2, form="Answer with the labels of its nodes, first and last included, joined by ' -> '")
def shortest_route(facts: FlowchartFacts, rng: Random) -> Answer | None:
    pair = _pair(facts, rng)
    if not pair:
        return None
    a, b = pair
    routes = facts.routes(a, b, most=MAX_ROUTES + 1)
    if len(routes) > MAX_ROUTES:
        return None
    first, *others = map(chain, routes)
    reasoning = f'No route from "{a}" reaches "{b}" in fewer than {facts.reach[a][b]} arrows.'
    return Answer({"a": a, "b": b}, first, reasoning, tuple(others))


@kind("set")
def two_steps(facts: FlowchartFacts, rng: Random) -> Answer | None:
    starts = dict.fromkeys(a for a, b, _ in facts.arrows if facts.after[b])
    start = one(rng, starts)
    if not start:
        return None
    sentences = [facts.leaving(node) for node in [start, *facts.after[start]]]
    ends: dict[str, str] = {}
    for middle in facts.after[start]:
        ends |= facts.after[middle]
    return Answer({"a": start}, list(ends), " ".join(sentences))


@kind("count")
def reach_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    counts = {node: len(reached) for node, reached in facts.reach.items()}
    start = by_answer(rng, {node: count for node, count in counts.items() if 1 < count <= MOST_REACHED})
    if not start:
        return None
    others = [node for node in facts.reach[start] if node != start]
    reasoning = f'From "{start}", arrows lead on to {listed(others)}.'
    return Answer({"a": start}, len(others), reasoning)


@kind("text")
def comes_first(facts: FlowchartFacts, rng: Random) -> Answer | None:
    pair = _pair(facts, rng)
    if not pair:
        return None
    first, second = pair
    if first in facts.reach[second] or not set(pair).issubset(facts.inner):
        return None
    a, b = rng.sample(pair, 2)
    reasoning = f"The arrows run {_route(facts, first, second)}, and none lead back."
    return Answer({"a": a, "b": b}, first, reasoning)


@kind("yes_no")
def must_pass(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if facts.process and facts.graph.junctions:
        return None  # every branch of a process's fork is run, so "must pass" would mean two things there
    pair = _pair(facts, rng, least=3)
    if not pair:
        return None
    a, b = pair
    between = [node for node in facts.reach[a] if b in facts.reach[node] and node not in pair]
    needed = [node for node in between if b not in facts.distances(a, avoiding=node)]
    avoidable = [node for node in between if node not in needed]
    case = balanced(rng, needed, avoidable)
    if not case:
        return None
    node, answer = case
    reached = facts.distances(a, avoiding=node)
    reasoning = f'Without "{node}", the arrows from "{a}" reach {listed(reached)}.'
    return Answer({"a": a, "b": b, "c": node}, answer, reasoning)


@kind("yes_no", weight=1.5)
def has_loop(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not facts.process:  # a DAG never has one, and about half of all processes do
        return None
    if not facts.on_loop:
        return Answer({}, False, "No route along the arrows comes back to a node that it has left.")
    node = facts.on_loop[0]
    return Answer({}, True, f"One loop is {_route(facts, node, node)}.")


@kind("yes_no", weight=2)
def on_loop(facts: FlowchartFacts, rng: Random) -> Answer | None:
    others = [node for node in facts.passed_through if node not in facts.on_loop]
    case = balanced(rng, facts.on_loop, others)
    if not case:
        return None
    node, answer = case
    if answer:
        return Answer({"a": node}, True, f"The loop is {_route(facts, node, node)}.")
    return Answer({"a": node}, False, f'No route from "{node}" comes back to it.')


@kind("count", weight=2)
def loop_length(facts: FlowchartFacts, rng: Random) -> Answer | None:
    lengths = {node: facts.reach[node][node] for node in facts.on_loop}
    node = by_answer(rng, lengths, SHORT_LOOPS_KEPT)
    if not node:
        return None
    reasoning = f"The shortest loop is {_route(facts, node, node)}."
    return Answer({"a": node}, lengths[node], reasoning)
