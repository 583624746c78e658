"""Small programs as flowcharts, in which every branch is taken for some input and every statement has an effect."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from string import ascii_uppercase

from figmill.core.seeds import weighted
from figmill.flowcharts.content.drawn_words import CATALOGUE, Terminals, YesNo, one_after_another
from figmill.flowcharts.content.flow import GraphDraft, Loose, Stretch
from figmill.flowcharts.content.label_pool import LabelPool
from figmill.flowcharts.content.program_runs import PRINTS, READS, idle_nodes, question, transfer, unused_inputs

INPUTS = ("x", "x", "n", "n", "a", "y", "num", "limit")
# There is no z, since a handwritten one reads as 2.
RESULTS = ("sum", "total", "s", "r", "result", "count", "acc", "value", "p", "score", "b", "w")
INDICES = ("i", "j", "k")
COUNTERS = (*INDICES, "m", "t")
RUN_COMPARISONS = ("<", ">", "<=", ">=", "==")
COMPARISONS = (*RUN_COMPARISONS, "!=")
FUNCTIONS = ("max", "min", "gcd", "pow")

BARE_NODES = 4  # a start, a read, a print and an end
CLOSING_NODES = 2  # the print and the end
NODES_FOR_A_TEST = 7  # a smaller program has no room for one
TWO_VARIABLES_NODES = 12
LOOP_NODES = 4  # the fewest: the counter's start, its test, a statement and the counter's step
BRANCH_NODES = 2
LOOP_CHANCE = 0.15  # of each block, besides the one loop that is due
BRANCH_CHANCE = 0.55
LARGEST_INPUT_BOUND = 8  # in a test of an input or a counter, since questions give inputs of one digit
PARITY_TEST_CHANCE = 0.25
TEST_FIRST_CHANCE = 0.65
SHARED_BOXES_CHANCE = 0.35  # that a program has several statements in a box
SECOND_STATEMENT_CHANCE = 0.4  # in each box of such a program
REWRITES = 12  # of its idle statements, before a program is given up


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
    statements.append(question(test))
    statements.append(f"{a}[{rng.choice(INDICES)}] = {b}")
    statements.append(f"{a} = {rng.choice(FUNCTIONS)}({b}, {c})")
    statements.append(transfer(rng.choice(READS + PRINTS), a))
    return rng.choice(statements)


def _counter_names() -> Iterator[str]:
    yield from COUNTERS
    for lap in itertools.count(1):
        for name in COUNTERS:
            yield f"{name}{lap}"


@dataclass(frozen=True)
class _ProgramPart:
    kind: str  # its key among the catalogue's titles
    places: range
    subject: int  # the place of the node whose first name its title may have


class _ProgramWriter:
    """Writes blocks of statements. Each takes the loose arrows so far and the names that it may read."""

    def __init__(self, rng: Random, answers: YesNo, nodes: int) -> None:
        self.draft = GraphDraft()
        self.pool = LabelPool(rng)
        self.rng = rng
        self.answers = answers
        given = rng.sample(INPUTS, rng.choice((1, 1, 2)))
        self.given = list(dict.fromkeys(given))
        self.shares_boxes = rng.random() < SHARED_BOXES_CHANCE
        two_variables = self.shares_boxes or nodes >= TWO_VARIABLES_NODES
        self.variables = rng.sample(RESULTS, 2 if two_variables else 1)
        self.result = self.variables[0]
        self.counters = _counter_names()
        self.asks = rng.choice((True, True, False))  # whether tests are written as questions
        self.largest = 9 + nodes // 2  # constants grow with the program, so that there are always fresh statements
        self.rewriters: dict[int, Callable[[], str]] = {}  # what makes another label for a node, by its place
        self.parts: list[_ProgramPart] = []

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
                loose = self._statements(loose, names)
        return loose

    def note(self, kind: str, start: int, subject: int) -> None:
        """Remembers the nodes from the place `start` on as a part that a box can be drawn around."""
        self.parts.append(_ProgramPart(kind, range(start, len(self.draft.nodes)), subject))

    def enliven(self) -> bool:
        """Rewrites tests that always go one way and statements that change nothing. False where some are left."""
        nodes = self.draft.nodes
        for _ in range(REWRITES):
            idle = idle_nodes(self.draft.graph())
            if not idle:
                return True
            for place, rewrite in self.rewriters.items():
                if nodes[place].id in idle:
                    self.pool.release(nodes[place].label)
                    nodes[place] = nodes[place]._replace(label=self._fresh(rewrite))
        return False

    def stretches(self) -> list[Stretch]:
        """The parts, each titled by what it does."""
        stretches = []
        for part in self.parts:
            name, _, _ = self.draft.nodes[part.subject].label.partition(" ")
            titles = CATALOGUE.texts(f"program.titles.{part.kind}", name=name)
            stretches.append(Stretch(self.rng.choice(titles), part.places))
        return stretches

    def _add_rewritable(self, loose: Loose, make: Callable[[], str], part: str) -> str:
        self.rewriters[len(self.draft.nodes)] = make
        return self.draft.add(loose, self._fresh(make), part)

    def _fresh(self, make: Callable[[], str]) -> str:
        while True:
            label = make()
            if self.pool.take(label):
                return label

    def _statements(self, loose: Loose, names: list[str]) -> Loose:
        """One box. It joins the part of the box before it, if that is a plain one on the same line."""
        start = len(self.draft.nodes)
        last = self.parts[-1]
        follows = loose == [(self.draft.nodes[-1].id, "")]
        if follows and last.kind == "assignments" and last.places.stop == start:
            start = self.parts.pop().places.start
        id = self._add_rewritable(loose, partial(self._assignments, names), "step")
        self.note("assignments", start, subject=start)
        return [(id, "")]

    def _assignments(self, names: list[str]) -> str:
        """The label of one box. It changes the result or a second variable that the result draws on, or both."""
        rng = self.rng
        targets = [rng.choice([self.result, *self.variables])]
        if self.shares_boxes and rng.random() < SECOND_STATEMENT_CHANCE:
            targets = rng.sample(self.variables, 2)
        return one_after_another(self._assignment(target, names) for target in targets)

    def _worded(self, test: str) -> str:
        return question(test) if self.asks else test

    def _assignment(self, target: str, names: list[str]) -> str:
        rng = self.rng
        others = [variable for variable in self.variables if variable != target]
        name = rng.choice(names + others)
        number = rng.randint(1, self.largest)
        weights: dict[str, float] = {f"{target} + {name}": 4, f"{target} + {number}": 2}
        weights[f"{target} - {number}"] = 1
        if name != self.given[0]:  # a variable may have begun as that input
            weights[f"{target} - {name}"] = 1
        weights[f"{target} * {rng.randint(2, 3)}"] = 1.5
        weights[f"{target} + {rng.randint(2, 3)} * {name}"] = 1
        weights[f"max({target}, {name})"] = 0.5
        if name in names:
            weights[f"{target} + {name} * {name}"] = 0.5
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
        bound = rng.randint(1, self.largest if name in self.variables else LARGEST_INPUT_BOUND)
        return self._worded(f"{name} {comparison} {bound}")

    def _branch(self, loose: Loose, room: int, names: list[str]) -> Loose:
        start = len(self.draft.nodes)
        decision = self._add_rewritable(loose, partial(self._test, names), "decision")
        room -= 1
        if_size = self.rng.randint(1, min(3, room))
        else_size = self.rng.randint(0, min(2, room - if_size))
        after_if = self.block([(decision, self.answers.yes)], if_size, names)
        after_else = self.block([(decision, self.answers.no)], else_size, names)
        self.note("branch", start, subject=start)
        return after_if + after_else

    def _loop(self, loose: Loose, room: int, names: list[str]) -> Loose:
        """A counter that goes up to a bound or down from it, tested before each round or after."""
        draft = self.draft
        rng = self.rng
        start = len(draft.nodes)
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
        self.note("loop", start, subject=start)
        return [(decision, self.answers.no)]


def program(rng: Random, *, nodes: int, loops: bool, answers: YesNo, terminals: Terminals) -> GraphDraft | None:
    """A program of exactly so many nodes, which reads one or two numbers and prints one. None where this try failed."""
    writer = _ProgramWriter(rng, answers, nodes)
    draft = writer.draft
    manner = rng.randrange(len(READS))
    given = ", ".join(writer.given)
    loose = draft.then([], terminals.start, "terminal")
    draft.inputs[draft.next_id()] = given
    loose = draft.then(loose, transfer(READS[manner], given), "data")
    shown = " + ".join([*writer.given, str(rng.randint(2, 9))])
    if nodes > BARE_NODES:
        shown = " + ".join(writer.variables)
        for label in _first_values(writer):
            loose = draft.then(loose, label)
        writer.note("setup", start=1, subject=1)
        room = nodes - len(draft.nodes) - CLOSING_NODES
        loose = writer.block(loose, room, writer.given, loops)
    draft.outputs[draft.next_id()] = shown
    loose = draft.then(loose, transfer(PRINTS[manner], shown), "data")
    draft.add(loose, terminals.end, "terminal")
    straight = all(node.shape != "decision" for node in draft.nodes)
    if straight and nodes >= NODES_FOR_A_TEST:
        return None
    if not writer.enliven() or unused_inputs(draft.graph()):
        return None
    draft.stretches = writer.stretches()
    return draft


def _first_values(writer: _ProgramWriter) -> list[str]:
    """The boxes that give each variable its first value."""
    statements = []
    for name in writer.variables:
        initial = writer.rng.choice((0, 1, writer.given[0]))
        statements.append(f"{name} = {initial}")
    return [one_after_another(statements)] if writer.shares_boxes else statements
