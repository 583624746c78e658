"""Questions about what a process does: the branch that it takes, and what a program prints."""

from random import Random

from figmill.core.questions import Answer
from figmill.flowcharts.content import programs
from figmill.flowcharts.questions.facts import FlowchartFacts, chain, kind, one

MAX_TRACE, MAX_PRINTED = 45, 9999  # what a careful reader can follow


def _decisions(facts: FlowchartFacts) -> list[str]:
    """Nodes whose several ways out all have labels, and different ones."""
    labels = {node: [label.casefold() for label in ways.values()] for node, ways in facts.after.items()}
    return [node for node, ways in labels.items() if facts.process and all(ways) and len(set(ways)) == len(ways) > 1]


@kind("text", 3)
def branch_taken(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (a := one(rng, _decisions(facts))):
        return None
    b, label = rng.choice(list(facts.after[a].items()))
    return Answer({"a": a, "label": label}, b, f'The arrow from "{a}" that reads "{label}" ends at "{b}".')


@kind("text", 3)
def walk(facts: FlowchartFacts, rng: Random) -> Answer | None:
    """Several steps from a node, with a given answer at each decision on the way."""
    decisions = _decisions(facts)
    if not (
        start := one(rng, (a for a in facts.nodes if a in decisions or any(b in decisions for b in facts.after[a])))
    ):
        return None
    route, answers = [start], {}
    for _ in range(rng.randint(3, 6)):
        here = route[-1]
        if not facts.after[here] or here in answers or (len(facts.after[here]) > 1 and here not in decisions):
            break
        route.append(rng.choice(list(facts.after[here])))
        if here in decisions:
            answers[here] = facts.after[here][route[-1]]
    given = " and ".join(f'"{answer}" at "{node}"' for node, answer in answers.items())
    reasoning = "The route is " + chain(f'"{node}"' for node in route) + "."
    return (
        Answer({"a": start, "given": given, "n": len(route) - 1}, route[-1], reasoning)
        if answers and len(route) > 2
        else None
    )


def _trace(facts: FlowchartFacts, rng: Random) -> tuple[str, programs.Trace] | None:
    for _ in range(4 if facts.program else 0):
        inputs = {name: rng.randint(1, 9) for name in programs.inputs_of(facts.graph)}
        trace = programs.run(facts.graph, inputs)
        other = programs.run(facts.graph, {name: value % 9 + 1 for name, value in inputs.items()})
        if trace and other and trace.printed == other.printed:
            continue  # the input should matter
        if trace and len(trace.visited) <= MAX_TRACE and 0 <= trace.printed <= MAX_PRINTED:
            return " and ".join(f"{name} = {value}" for name, value in inputs.items()), trace
    return None


@kind("count", 40)
def printed(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (run := _trace(facts, rng)):
        return None
    given, trace = run
    return Answer(
        {"given": given}, trace.printed, f"With {given}: {'; '.join([*trace.notes, f'it prints {trace.printed}'])}."
    )


@kind("count", 8)
def times_run(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (run := _trace(facts, rng)):
        return None
    given, trace = run
    inner = [node for node in facts.graph.nodes if facts.after[node.label] and facts.before[node.label]]
    node = rng.choices(inner, [1 + 4 * (trace.visited.count(node.id) != 1) for node in inner])[0]
    route = chain(f'"{facts.graph.labels[id]}"' for id in trace.visited)
    return Answer({"a": node.label, "given": given}, trace.visited.count(node.id), f"With {given} the run is {route}.")
