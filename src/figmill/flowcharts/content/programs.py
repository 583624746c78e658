"""Small programs as flowcharts. A program is run from its labels alone, so a trace is what the picture says."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase
from typing import TYPE_CHECKING

from figmill.core.graph import Graph
from figmill.flowcharts.content.flow import GraphDraft, Loose

if TYPE_CHECKING:
    from figmill.flowcharts.content.labelling import Words

INPUTS = ("x", "x", "n", "n", "a", "y", "num", "limit")
RESULTS = (
    "sum",
    "total",
    "s",
    "r",
    "result",
    "count",
    "acc",
    "value",
    "p",
    "score",
    "b",
    "w",
)  # a handwritten z reads as 2
READS, PRINTS = ("Read", "Input", "input", "Get"), ("Print", "Output", "print", "Display")
SECTIONS = ("Block", "Stage", "Phase", "Part", "Section", "Routine")
COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
MAX_STEPS = 400


def phrase(kind: str, rng: Random) -> str:
    """A line of code for a graph that is not meant to be run: a node's statement, an edge's test or a group's name."""
    a, b, c = (rng.choice(INPUTS + RESULTS + ("i", "j", "k")) for _ in range(3))
    test = f"{a} {rng.choice(COMPARISONS)} {rng.choice((b, rng.randint(0, 99)))}"
    if kind != "node":
        return test if kind == "edge" else f"{rng.choice(SECTIONS)} {rng.choice(ascii_uppercase)}"
    sign = rng.choice("+-*/%")
    return rng.choice((
        f"{a} = {b} {sign} {c}", f"{a} = {a} {sign} {rng.randint(2, 20)}", f"{a} = {rng.randint(0, 999)}", f"{test}?",
        f"{a}[{rng.choice('ijk')}] = {b}", f"{a} = {rng.choice(('max', 'min', 'gcd', 'pow'))}({b}, {c})",
        f"{rng.choice(READS + PRINTS)} {a}",
    ))  # fmt: skip


class _Writer:
    def __init__(self, words: "Words", answers: tuple[str, str], size: int) -> None:
        self.flow, self.words, self.rng = GraphDraft(), words, words.rng
        self.yes, self.no = answers
        self.given = list(dict.fromkeys(self.rng.sample(INPUTS, self.rng.choice((1, 1, 2)))))
        self.variables = self.rng.sample(RESULTS, 1 + (size > 11))
        self.result = self.variables[0]
        self.counters = (f"{name}{lap or ''}" for lap in itertools.count() for name in "ijkmt")
        self.mark = self.rng.choice(("?", "?", ""))
        self.top = 9 + size // 2  # constants grow with the program, so that there are always fresh statements

    def fresh(self, candidates: Iterator[str]) -> str:
        return next(filter(self.words.fresh, candidates))

    def assignment(self, loose: Loose, names: list[str]) -> Loose:
        """Changes the result or, in a longer program, a second variable that the result draws on."""
        rng = self.rng

        def candidate() -> str:
            target = rng.choice([self.result, *self.variables])
            name, number = rng.choice([*names, *(v for v in self.variables if v != target)]), rng.randint(1, self.top)
            forms = {
                f"{target} + {name}": 4, f"{target} + {number}": 2, f"{target} - {rng.choice((name, number))}": 2,
                f"{target} * {rng.randint(2, 3)}": 1.5, f"{target} + {rng.randint(2, 3)} * {name}": 1,
                f"max({target}, {name})": 0.5, f"{name} + {number}": target != self.result,
                f"{name} * {name}": 0.5 * (target != self.result and name in names),
            }  # fmt: skip
            return f"{target} = {rng.choices(list(forms), list(forms.values()))[0]}"

        return self.flow.then(loose, self.fresh(iter(candidate, None)))

    def branch(self, loose: Loose, room: int, names: list[str]) -> Loose:
        def candidate() -> str:
            name, rng = self.rng.choice(names), self.rng
            if rng.random() < 0.25:
                return f"{name} % {rng.randint(2, 3)} == {rng.randint(0, 1)}{self.mark}"
            name = rng.choice((name, name, *self.variables))
            return f"{name} {rng.choice(COMPARISONS[:5])} {rng.randint(1, self.top)}{self.mark}"

        ask = self.flow.add(loose, self.fresh(iter(candidate, None)), "decision")
        first = self.rng.randint(1, min(3, room - 1))
        second = self.rng.randint(0, min(2, room - 1 - first))
        return self.block([(ask, self.yes)], first, names) + self.block([(ask, self.no)], second, names)

    def loop(self, loose: Loose, room: int, names: list[str]) -> Loose:
        """A counter that goes up to a bound or down from it, tested before each round or after."""
        flow, rng, i = self.flow, self.rng, next(self.counters)
        bound = rng.choice([*self.given, *self.given, rng.randint(2, 4)])
        first, test, sign = rng.choice(((0, f"< {bound}", "+"), (1, f"<= {bound}", "+"), (bound, "> 0", "-")))
        loose, body = flow.then(loose, f"{i} = {first}"), rng.randint(1, min(4, room - 3))
        top = f"n{len(flow.nodes)}"
        if before := rng.random() < 0.65:
            loose = [(flow.add(loose, f"{i} {test}{self.mark}", "decision"), self.yes)]
        loose = flow.then(self.block(loose, body, [i, i, *names]), f"{i} = {i} {sign} 1")
        ask = top if before else flow.add(loose, f"{i} {test}{self.mark}", "decision")
        flow.tie(loose if before else [(ask, self.yes)], top)
        return [(ask, self.no)]

    def block(self, loose: Loose, size: int, names: list[str], loops: bool = False) -> Loose:
        end, due = len(self.flow.nodes) + size, self.rng.randint(4, max(4, size)) if loops and size >= 4 else 0
        while room := end - len(self.flow.nodes):
            free, chance = room - 4 * bool(due), self.rng.random()
            if room <= due or (loops and room >= 4 and chance < 0.15):
                loose, due = self.loop(loose, room, names), 0
            else:
                loose = (
                    self.branch(loose, free, names) if free >= 2 and chance > 0.45 else self.assignment(loose, names)
                )
        return loose


def program(words: "Words", *, nodes: int, loops: bool, answers: tuple[str, str], terminals: tuple[str, str]) -> Graph:
    writer = _Writer(words, answers, nodes)
    flow, rng = writer.flow, words.rng
    verbs = rng.randrange(len(READS))
    loose = flow.then(flow.then([], terminals[0], "terminal"), f"{READS[verbs]} {', '.join(writer.given)}", "data")
    shown = f"{writer.given[0]} * {rng.randint(2, 9)}"
    if nodes > 4:
        shown = " + ".join(writer.variables)
        for name in writer.variables:
            loose = flow.then(loose, f"{name} = {rng.choice((0, 1, writer.given[0]))}")
        loose = writer.block(loose, nodes - 2 - len(flow.nodes), writer.given, loops)
    flow.add(flow.then(loose, f"{PRINTS[verbs]} {shown}", "data"), terminals[1], "terminal")
    return flow.graph()


@dataclass(frozen=True)
class Trace:
    visited: list[str]  # node ids, in the order they ran
    notes: list[str]  # what each statement did
    printed: int


def inputs_of(graph: Graph) -> list[str]:
    return next(
        rest.split(", ") for node in graph.nodes for verb, _, rest in [node.label.partition(" ")] if verb in READS
    )


def run(graph: Graph, inputs: Mapping[str, int]) -> Trace | None:
    """Runs a graph that `program` made, and no other. None where it would take more steps than anyone would follow."""
    values = dict(inputs)
    onward = {node.id: [arrow for arrow in graph.arrows if arrow.source == node.id] for node in graph.nodes}
    here, visited, notes, printed = "n0", ["n0"], [], 0

    def value(expression: str) -> int:
        return int(eval(expression, {"__builtins__": {"max": max}}, values))  # only ever this module's own arithmetic

    while ways := onward[here]:
        label = graph.labels[here]
        if len(ways) == 2:
            holds = bool(value(label.rstrip("?")))
            ways = [way for way in ways if (way.label[0] in "YyTt") == holds]
            notes.append(f"{label.rstrip('?')} is {str(holds).lower()}")
        elif assigned := re.fullmatch(r"(\w+) = (.+)", label):
            values[assigned[1]] = value(assigned[2])
            notes.append(f"{assigned[1]} becomes {values[assigned[1]]}")
        elif label.startswith(PRINTS):
            printed = value(label.partition(" ")[2])
        here = ways[0].target
        visited.append(here)
        if len(visited) > MAX_STEPS:
            return None
    return Trace(visited, notes, printed)
