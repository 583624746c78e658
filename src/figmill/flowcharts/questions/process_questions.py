"""Questions about what a process does: the branch that it takes, and what a program prints."""

from random import Random

from figmill.core.questions import Answer
from figmill.flowcharts.content.program_runs import INPUT_VALUES, Program, Trace
from figmill.flowcharts.questions.flowchart_facts import FlowchartFacts, by_answer, kind, one, quoted_chain

# What a careful reader can follow.
MAX_TRACE = 45
MAX_PRINTED = 9999
WALK_ARROWS = (3, 6)
MIN_WALK_ARROWS = 2  # of a walk that had to stop early
INPUTS_TRIED = 4
FEW_VISITS_KEPT = {0: 0.3, 1: 0.25}  # a run with no loop offers no other answer


def _decisions(facts: FlowchartFacts) -> list[str]:
    """The nodes of a process whose several ways out all have labels, and different ones."""
    if not facts.process:
        return []
    decisions = []
    for node, ways in facts.after.items():
        labels = {label.casefold() for label in ways.values()}
        if all(labels) and len(labels) == len(ways) > 1:
            decisions.append(node)
    return decisions


@kind("text", weight=3)
def branch_taken(facts: FlowchartFacts, rng: Random) -> Answer | None:
    decision = one(rng, _decisions(facts))
    if not decision:
        return None
    target, label = rng.choice(list(facts.after[decision].items()))
    reasoning = f'The arrow from "{decision}" that reads "{label}" ends at "{target}".'
    return Answer({"a": decision, "label": label}, target, reasoning)


@kind("text", weight=3)
def walk(facts: FlowchartFacts, rng: Random) -> Answer | None:
    """Several steps from a node, with a given answer at each decision on the way."""
    decisions = set(_decisions(facts))
    starts = [node for node in facts.nodes if decisions & {node, *facts.after[node]}]
    if not starts:
        return None
    route = [rng.choice(starts)]
    answers: dict[str, str] = {}
    for _ in range(rng.randint(*WALK_ARROWS)):
        here = route[-1]
        ways = facts.after[here]
        settled = len(ways) == 1 or here in decisions
        onward = [target for target in ways if facts.after[target]]  # the end would be too easy a guess
        if not settled or here in answers or not onward:
            break
        target = rng.choice(onward)
        route.append(target)
        if here in decisions:
            answers[here] = ways[target]
    arrows = len(route) - 1
    if not answers or arrows < MIN_WALK_ARROWS:
        return None
    given = " and ".join(f'"{answer}" at "{node}"' for node, answer in answers.items())
    slots = {"a": route[0], "given": given, "n": arrows}
    return Answer(slots, route[-1], f"The route is {quoted_chain(route)}.")


def _trace(facts: FlowchartFacts, rng: Random) -> tuple[str, Trace] | None:
    """Inputs in words, and a run with them that is short enough to follow."""
    if not facts.program:
        return None
    program = Program(facts.graph)
    for _ in range(INPUTS_TRIED):
        inputs = {name: rng.choice(INPUT_VALUES) for name in program.inputs}
        trace = program.run(inputs)
        other_inputs = {name: value % max(INPUT_VALUES) + 1 for name, value in inputs.items()}
        if trace.printed == program.run(other_inputs).printed:
            continue  # the input should matter
        if len(trace.visited) <= MAX_TRACE and 0 <= trace.printed <= MAX_PRINTED:
            given = " and ".join(f"{name} = {value}" for name, value in inputs.items())
            return given, trace
    return None


@kind("count", weight=40)
def printed(facts: FlowchartFacts, rng: Random) -> Answer | None:
    run = _trace(facts, rng)
    if not run:
        return None
    given, trace = run
    notes = "; ".join([*trace.notes, f"it prints {trace.printed}"])
    return Answer({"given": given}, trace.printed, f"With {given}: {notes}.")


@kind("count", weight=8)
def times_run(facts: FlowchartFacts, rng: Random) -> Answer | None:
    run = _trace(facts, rng)
    if not run:
        return None
    given, trace = run
    route = [facts.graph.labels[id] for id in trace.visited]
    visits = {node: route.count(node) for node in facts.passed_through}
    node = by_answer(rng, visits, FEW_VISITS_KEPT)
    if not node:
        return None
    reasoning = f"With {given} the run is {quoted_chain(route)}."
    return Answer({"a": node, "given": given}, visits[node], reasoning)
