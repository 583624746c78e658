"""Small programs as flowcharts. A program is run from its labels alone, so a trace is what the picture says."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase

from figmill.core.graph import Graph
from figmill.core.seeds import weighted
from figmill.flowcharts.content.drawn_words import AFFIRMATIVES, CATALOGUE, Terminals, YesNo
from figmill.flowcharts.content.flow import GraphDraft, Loose
from figmill.flowcharts.content.label_pool import LabelPool

INPUTS = ("x", "x", "n", "n", "a", "y", "num", "limit")
# There is no z, since a handwritten one reads as 2.
RESULTS = ("sum", "total", "s", "r", "result", "count", "acc", "value", "p", "score", "b", "w")
INDICES = ("i", "j", "k")
COUNTERS = (*INDICES, "m", "t")
READS = CATALOGUE.texts("program.read")
PRINTS = CATALOGUE.texts("program.print")
RUN_COMPARISONS = ("<", ">", "<=", ">=", "==")
COMPARISONS = (*RUN_COMPARISONS, "!=")
FUNCTIONS = ("max", "min", "gcd", "pow")

BARE_NODES = 4  # a start, a read, a print and an end
TWO_VARIABLES_NODES = 12
LOOP_NODES = 4  # the fewest: the counter's start, its test, a statement and the counter's step
BRANCH_NODES = 2
LOOP_CHANCE = 0.15  # of each block, besides the one loop that is due
BRANCH_CHANCE = 0.55
PARITY_TEST_CHANCE = 0.25
TEST_FIRST_CHANCE = 0.65
MAX_STEPS = 400


def phrase(kind: str, rng: Random) -> str:
    """A line of code for a graph that is not meant to be run: a node's statement, an edge's test or a group's name."""
    names = INPUTS + RESULTS + INDICES
    a, b, c = (rng.choice(names) for _ in range(3))
    comparison = rng.choice(COMPARISONS)
    bound = rng.choice((b, rng.randint(0, 99)))
    test = f"{a} {comparison} {bound}"
    if kind == "edge":
        return test
    if kind == "group":
        pattern = rng.choice(CATALOGUE.texts("program.sections", letter="{letter}"))
        return pattern.format(letter=rng.choice(ascii_uppercase))
    sign = rng.choice("+-*/%")
    statements = [f"{a} = {b} {sign} {c}"]
    statements.append(f"{a} = {a} {sign} {rng.randint(2, 20)}")
    statements.append(f"{a} = {rng.randint(0, 999)}")
    statements.append(_question(test))
    statements.append(f"{a}[{rng.choice(INDICES)}] = {b}")
    statements.append(f"{a} = {rng.choice(FUNCTIONS)}({b}, {c})")
    statements.append(_transfer(rng.choice(READS + PRINTS), a))
    return rng.choice(statements)


def _question(test: str) -> str:
    return CATALOGUE.text("program.question", test=test)


def _transfer(verb: str, value: str) -> str:
    """A statement that reads or prints."""
    return CATALOGUE.text("program.transfer", verb=verb, value=value)


def _counter_names() -> Iterator[str]:
    yield from COUNTERS
    for lap in itertools.count(1):
        for name in COUNTERS:
            yield f"{name}{lap}"


class _ProgramWriter:
    """Writes blocks of statements. Each takes the loose arrows so far and the names that it may read."""

    def __init__(self, pool: LabelPool, answers: YesNo, nodes: int) -> None:
        self.draft = GraphDraft()
        self.pool = pool
        self.rng = rng = pool.rng
        self.answers = answers
        given = rng.sample(INPUTS, rng.choice((1, 1, 2)))
        self.given = list(dict.fromkeys(given))
        self.variables = rng.sample(RESULTS, 2 if nodes >= TWO_VARIABLES_NODES else 1)
        self.result = self.variables[0]
        self.counters = _counter_names()
        self.asks = rng.choice((True, True, False))  # whether tests are written as questions
        self.largest = 9 + nodes // 2  # constants grow with the program, so that there are always fresh statements

    def block(self, loose: Loose, size: int, names: list[str], loops: bool = False) -> Loose:
        """Exactly `size` more nodes. With `loops`, at least one loop if there is room for it."""
        end = len(self.draft.nodes) + size
        due = 0  # the first loop comes by the time this few nodes are left
        if loops and size >= LOOP_NODES:
            due = self.rng.randint(LOOP_NODES, size)
        while room := end - len(self.draft.nodes):
            free = room - LOOP_NODES if due else room
            roll = self.rng.random()
            extra_loop = loops and room >= LOOP_NODES and roll < LOOP_CHANCE
            if room <= due or extra_loop:
                loose = self._loop(loose, room, names)
                due = 0
            elif free >= BRANCH_NODES and roll > 1 - BRANCH_CHANCE:
                loose = self._branch(loose, free, names)
            else:
                loose = self.draft.then(loose, self._fresh(self._assignment, names))
        return loose

    def _fresh(self, make: Callable[[list[str]], str], names: list[str]) -> str:
        while True:
            label = make(names)
            if self.pool.take(label):
                return label

    def _worded(self, test: str) -> str:
        return _question(test) if self.asks else test

    def _assignment(self, names: list[str]) -> str:
        """Changes the result or, in a longer program, a second variable that the result draws on."""
        rng = self.rng
        target = rng.choice([self.result, *self.variables])
        others = [variable for variable in self.variables if variable != target]
        name = rng.choice(names + others)
        number = rng.randint(1, self.largest)
        weights: dict[str, float] = {f"{target} + {name}": 4, f"{target} + {number}": 2}
        weights[f"{target} - {rng.choice((name, number))}"] = 2
        weights[f"{target} * {rng.randint(2, 3)}"] = 1.5
        weights[f"{target} + {rng.randint(2, 3)} * {name}"] = 1
        weights[f"max({target}, {name})"] = 0.5
        if target != self.result:  # the result never forgets its old value
            weights[f"{name} + {number}"] = 1
            if name in names:
                weights[f"{name} * {name}"] = 0.5
        return f"{target} = {weighted(rng, weights)}"

    def _test(self, names: list[str]) -> str:
        rng = self.rng
        name = rng.choice(names)
        if rng.random() < PARITY_TEST_CHANCE:
            divisor = rng.randint(2, 3)
            remainder = rng.randint(0, 1)
            return self._worded(f"{name} % {divisor} == {remainder}")
        name = rng.choice((name, name, *self.variables))
        comparison = rng.choice(RUN_COMPARISONS)
        bound = rng.randint(1, self.largest)
        return self._worded(f"{name} {comparison} {bound}")

    def _branch(self, loose: Loose, room: int, names: list[str]) -> Loose:
        decision = self.draft.add(loose, self._fresh(self._test, names), "decision")
        room -= 1
        if_size = self.rng.randint(1, min(3, room))
        else_size = self.rng.randint(0, min(2, room - if_size))
        after_if = self.block([(decision, self.answers.yes)], if_size, names)
        after_else = self.block([(decision, self.answers.no)], else_size, names)
        return after_if + after_else

    def _loop(self, loose: Loose, room: int, names: list[str]) -> Loose:
        """A counter that goes up to a bound or down from it, tested before each round or after."""
        draft = self.draft
        rng = self.rng
        counter = next(self.counters)
        bound = rng.choice([*self.given, *self.given, rng.randint(2, 4)])
        from_zero = (0, f"< {bound}", "+")
        from_one = (1, f"<= {bound}", "+")
        downward = (bound, "> 0", "-")
        first, limit, sign = rng.choice((from_zero, from_one, downward))
        test = self._worded(f"{counter} {limit}")
        loose = draft.then(loose, f"{counter} = {first}")
        body_size = rng.randint(1, min(4, room - LOOP_NODES + 1))
        top = draft.next_id()
        tested_first = rng.random() < TEST_FIRST_CHANCE
        if tested_first:
            decision = draft.add(loose, test, "decision")
            loose = [(decision, self.answers.yes)]
        loose = self.block(loose, body_size, [counter, counter, *names])
        loose = draft.then(loose, f"{counter} = {counter} {sign} 1")
        if not tested_first:
            decision = draft.add(loose, test, "decision")
            loose = [(decision, self.answers.yes)]
        draft.tie(loose, top)
        return [(decision, self.answers.no)]


def program(pool: LabelPool, *, nodes: int, loops: bool, answers: YesNo, terminals: Terminals) -> Graph:
    """A program of exactly so many nodes, which reads one or two numbers and prints one."""
    writer = _ProgramWriter(pool, answers, nodes)
    draft = writer.draft
    rng = pool.rng
    manner = rng.randrange(len(READS))
    first_given = writer.given[0]
    loose = draft.then([], terminals.start, "terminal")
    reading = _transfer(READS[manner], ", ".join(writer.given))
    loose = draft.then(loose, reading, "data")
    shown = f"{first_given} * {rng.randint(2, 9)}"
    if nodes > BARE_NODES:
        shown = " + ".join(writer.variables)
        for name in writer.variables:
            initial = rng.choice((0, 1, first_given))
            loose = draft.then(loose, f"{name} = {initial}")
        room = nodes - BARE_NODES - len(writer.variables)
        loose = writer.block(loose, room, writer.given, loops)
    loose = draft.then(loose, _transfer(PRINTS[manner], shown), "data")
    draft.add(loose, terminals.end, "terminal")
    return draft.graph()


@dataclass(frozen=True)
class Trace:
    visited: list[str]  # node ids, in the order they ran
    notes: list[str]  # what each statement did
    printed: int


def _filling(label: str, form: str) -> str | None:
    """What stands in the label where `form` has `{}`, or None if the label has another form."""
    before, after = form.split("{}")
    if label.startswith(before) and label.endswith(after):
        return label.removeprefix(before).removesuffix(after)
    return None


def _transferred(label: str, verbs: Sequence[str]) -> str | None:
    """What the label reads or prints, if it has one of these verbs."""
    for verb in verbs:
        if value := _filling(label, _transfer(verb, "{}")):
            return value
    return None


def inputs_of(graph: Graph) -> list[str]:
    """The names that a program reads."""
    for node in graph.nodes:
        if names := _transferred(node.label, READS):
            return names.split(", ")
    return []


def run(graph: Graph, inputs: Mapping[str, int]) -> Trace | None:
    """Runs a graph that `program` made, and no other. None where it would take more steps than anyone would follow."""
    values = dict(inputs)
    here = "n0"
    visited = [here]
    notes = []
    printed = 0

    def value(expression: str) -> int:
        return int(eval(expression, {"__builtins__": {"max": max}}, values))  # only ever this module's own arithmetic

    while ways := [arrow for arrow in graph.arrows if arrow.source == here]:
        label = graph.labels[here]
        if len(ways) > 1:
            test = _filling(label, _question("{}")) or label
            holds = bool(value(test))
            ways = [way for way in ways if (way.label in AFFIRMATIVES) == holds]
            notes.append(f"{test} is {str(holds).lower()}")
        elif assignment := re.fullmatch(r"(\w+) = (.+)", label):
            name, expression = assignment.groups()
            values[name] = value(expression)
            notes.append(f"{name} becomes {values[name]}")
        elif shown := _transferred(label, PRINTS):
            printed = value(shown)
        here = ways[0].target
        visited.append(here)
        if len(visited) > MAX_STEPS:
            return None
    return Trace(visited, notes, printed)
