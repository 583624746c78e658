"""Questions that follow arrows over several steps."""

from random import Random

from figmill.core.questions import Answer
from figmill.flowcharts.questions.facts import FlowchartFacts, balanced, chain, kind, listed, one

MAX_ROUTES = 6


def _pair(facts: FlowchartFacts, rng: Random, least: int = 2) -> tuple[str, str] | None:
    """Two nodes, the second some way after the first."""
    return one(rng, ((a, b) for a in facts.nodes for b, far in facts.reach[a].items() if a != b and least <= far <= 7))


def _route(facts: FlowchartFacts, a: str, b: str) -> str:
    return chain(f'"{node}"' for node in facts.routes(a, b)[0])


@kind("yes_no", 1.3)
def reachable(facts: FlowchartFacts, rng: Random) -> Answer | None:
    # The two ends look alike whatever the answer: the first always has a way out, and the second a way in.
    pairs = [(a, b) for a in facts.inner if facts.after[a] for b in facts.inner if facts.before[b] and a != b]
    yes = [(a, b) for a, b in pairs if facts.reach[a].get(b, 0) > 1]
    if not (case := balanced(rng, yes, [(a, b) for a, b in pairs if b not in facts.reach[a]])):
        return None
    (a, b), answer = case
    reasoning = f"One route is {_route(facts, a, b)}." if answer else f'"{a}" leads only to {listed(facts.reach[a])}.'
    return Answer({"a": a, "b": b}, answer, reasoning)


@kind("count", 1.2)
def distance(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (pair := _pair(facts, rng)):
        return None
    a, b = pair
    return Answer({"a": a, "b": b}, facts.reach[a][b], f"A shortest route is {_route(facts, a, b)}.")


@kind("text", 1.2, form="Answer with the labels of its nodes, first and last included, joined by ' -> '")
def shortest_route(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (pair := _pair(facts, rng)) or len(routes := facts.routes(*pair, MAX_ROUTES + 1)) > MAX_ROUTES:
        return None
    a, b = pair
    reasoning = f'Following arrows from "{a}", "{b}" is first met after {facts.reach[a][b]} of them.'
    return Answer({"a": a, "b": b}, chain(routes[0]), reasoning, tuple(map(chain, routes[1:])))


@kind("set")
def two_steps(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (a := one(rng, (a for a in facts.nodes if any(facts.after[b] for b in facts.after[a])))):
        return None
    steps = " ".join(f'"{b}" leads to {listed(facts.after[b])}.' for b in facts.after[a])
    ends = list({c: None for b in facts.after[a] for c in facts.after[b]})
    return Answer({"a": a}, ends, f'"{a}" leads to {listed(facts.after[a])}. {steps}')


@kind("count")
def reach_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (a := one(rng, (a for a in facts.nodes if 1 < len(facts.reach[a]) <= 12))):
        return None
    others = [node for node in facts.reach[a] if node != a]
    return Answer({"a": a}, len(others), f'From "{a}", arrows lead on to {listed(others)}.')


@kind("text")
def comes_first(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (pair := _pair(facts, rng)) or pair[0] in facts.reach[pair[1]] or not set(pair) <= set(facts.inner):
        return None
    a, b = rng.sample(pair, 2)
    return Answer({"a": a, "b": b}, pair[0], f"The arrows run {_route(facts, *pair)}, and none lead back.")


@kind("yes_no")
def must_pass(facts: FlowchartFacts, rng: Random) -> Answer | None:
    # Every branch of a process's fork is run, so that "must pass" would mean two things there.
    if (facts.process and facts.graph.junctions) or not (pair := _pair(facts, rng, 3)):
        return None
    a, b = pair
    between = [node for node in facts.reach[a] if b in facts.reach[node] and node not in pair]
    needed = [node for node in between if b not in facts.distances(a, avoiding=node)]
    if not (case := balanced(rng, needed, [node for node in between if node not in needed])):
        return None
    node, answer = case
    reasoning = f'Without "{node}", "{a}" leads to {listed(facts.distances(a, avoiding=node))}.'
    return Answer({"a": a, "b": b, "c": node}, answer, reasoning)


@kind("yes_no", 1.5)
def has_loop(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not facts.process:  # a DAG never has one, and about half of all processes do
        return None
    if not facts.on_loop:
        return Answer({}, False, "No route along the arrows comes back to a node that it has left.")
    return Answer({}, True, f"One loop is {_route(facts, facts.on_loop[0], facts.on_loop[0])}.")


@kind("yes_no", 2)
def on_loop(facts: FlowchartFacts, rng: Random) -> Answer | None:
    others = [node for node in facts.nodes if node not in facts.on_loop and facts.after[node] and facts.before[node]]
    if not (case := balanced(rng, facts.on_loop, others)):
        return None
    a, answer = case
    reasoning = f"The loop is {_route(facts, a, a)}." if answer else f'No route from "{a}" comes back to it.'
    return Answer({"a": a}, answer, reasoning)


@kind("count", 2)
def loop_length(facts: FlowchartFacts, rng: Random) -> Answer | None:
    a = one(rng, facts.on_loop)
    return Answer({"a": a}, facts.reach[a][a], f"The shortest loop is {_route(facts, a, a)}.") if a else None
