"""Processes as people draw them: a start, steps in their order, decisions, loops, parallel work and an end."""

import itertools
import math
from collections.abc import Iterable, Sequence
from random import Random

from figmill.core.graph import Graph
from figmill.flowcharts.content.drawn_words import Terminals, YesNo
from figmill.flowcharts.content.flow import GraphDraft, Loose
from figmill.flowcharts.content.label_pool import LabelPool, key
from figmill.flowcharts.content.lexicon import Domain

NODES_A_DOMAIN = 32  # a longer process goes on in the next related domain


class Script:
    """The domains' words in their order, handed out as the process gets on."""

    def __init__(self, domains: Sequence[Domain], nodes: int, words: LabelPool) -> None:
        self.domains, self.words = domains, words
        self.span = math.ceil(nodes / NODES_A_DOMAIN)

    def upcoming(self, lists: Iterable[Sequence[Sequence[str]]], progress: float) -> Sequence[str] | None:
        """The first entry from this far along whose labels are all free; failing that, the last one before it."""
        kept = list(lists)
        entries = [entry for entries in kept for entry in entries]
        near = sum(map(len, kept[: self.span]))
        start = int(progress * near)
        for entry in entries[start:near] + entries[:start][::-1] + entries[near:]:
            keys = set(map(key, entry))
            if len(keys) == len(entry) and self.words.used.isdisjoint(keys):
                return entry
        return None

    def take(self, name: str, progress: float) -> str:
        """From the list of this name or, where that has run out, from any other."""
        for kind in (name, "steps", "remedies", "inputs", "outputs"):
            if entry := self.upcoming(([[label] for label in getattr(d, kind)] for d in self.domains), progress):
                self.words.take(entry[0])
                return entry[0]
        raise AssertionError("the generator checks that the domains have enough words")


class _Builder:
    def __init__(self, script: Script, nodes: int, fan: int, answers: YesNo, rng: Random) -> None:
        self.flow, self.script, self.nodes, self.fan, self.rng = GraphDraft(), script, nodes, fan, rng
        self.yes, self.no = answers
        self.exits: Loose = []  # arrows that skip to the end

    @property
    def progress(self) -> float:
        return (len(self.flow.nodes) - 1) / self.nodes

    def step(self, loose: Loose) -> Loose:
        if self.rng.random() < (0.4 if not 0.1 < self.progress < 0.75 else 0.08):
            kind = "inputs" if self.progress < 0.5 else "outputs"
            if self.script.upcoming(
                ([[label] for label in getattr(d, kind)] for d in self.script.domains[: self.script.span]), 0
            ):
                return self.flow.then(loose, self.script.take(kind, self.progress), "data")
        return self.flow.then(loose, self.script.take("steps", self.progress))

    def check(self, *outcomes: str) -> tuple[str, str, str] | None:
        """The next yes-or-no question whose remedy has one of these outcomes: both, now taken, and that outcome."""
        found = {}
        for domain in self.script.domains[: self.script.span]:
            for question, remedy, outcome in itertools.zip_longest(domain.questions, domain.remedies, domain.outcomes):
                if outcome is None or outcome in outcomes:
                    found[question, remedy] = outcome
        pair = self.script.upcoming([list(found)], self.progress)
        if not pair or not all(map(self.script.words.take, pair)):
            return None
        return pair[0], pair[1], found[pair[0], pair[1]] or self.rng.choice(outcomes)

    def loop(self, loose: Loose, room: int) -> Loose | None:
        """A question whose no leads back, by way of its remedy or straight to the step before it."""
        if room < 2 or not (words := self.check("retry")):
            return None
        flow, rng, again = self.flow, self.rng, None
        if room == 2 or rng.random() < 0.75:
            loose = self.step(loose)
            again = loose[0][0]
        ask = flow.add(loose, words[0], "decision")
        back = [(ask, self.no)]
        flow.tie(back if again and (room == 2 or rng.random() < 0.3) else flow.then(back, words[1]), again or ask)
        return [(ask, self.yes)]

    def decision(self, loose: Loose, room: int) -> Loose | None:
        """A question whose no leads to its remedy, and from there to the end or back into the flow."""
        if room < 2 or not (words := self.check("continue", "continue", "continue", "stop")):
            return None
        flow, rng = self.flow, self.rng
        ask = flow.add(loose, words[0], "decision")
        otherwise = flow.then([(ask, self.no)], words[1])
        if words[2] == "stop":
            self.exits += otherwise
            return [(ask, self.yes)]
        return otherwise + self.sequence([(ask, self.yes)], min(room - 2, rng.choice((0, 0, 1, 1, 2, 4))))

    def choice(self, loose: Loose, room: int) -> Loose | None:
        width = min(self.fan, room - 1)
        domains = self.script.domains[: self.script.span]
        choices = {(c.question, *list(c.branches.values())[:width]): c for domain in domains for c in domain.choices}
        entry = self.script.upcoming([[entry for entry in choices if len(entry) > 2]], self.progress)
        if width < 2 or not entry or not all(map(self.script.words.take, entry)):
            return None
        ask = self.flow.add(loose, entry[0], "decision")
        branches = zip(choices[tuple(entry)].branches, entry[1:], strict=False)
        return [end for answer, step in branches for end in self.flow.then([(ask, answer)], step)]

    def parallel(self, loose: Loose, room: int) -> Loose | None:
        """A step, a fork, the branches, a join, and a step: no label is ever on a junction's trunk."""
        if room < 4:
            return None
        width = self.rng.randint(2, min(self.fan, room - 2))
        fork = self.flow.junction(self.step(loose), "split")
        return self.step(self.flow.junction([end for _ in range(width) for end in self.step(fork)], "merge"))

    def sequence(self, loose: Loose, size: int, *, loops: bool = False, plain: float = 0.5) -> Loose:
        """Exactly `size` more nodes. With `loops` there is at least one loop, if there are words for it."""
        end, rng = len(self.flow.nodes) + size, self.rng
        due = rng.randint(2, max(2, size - 1)) if loops else 0  # the first loop comes by the time this few are left
        while room := end - len(self.flow.nodes):
            free = room - 2 if due else room
            made = None
            if room <= due:
                made, due = self.loop(loose, room), 0
            elif len(self.flow.nodes) > 1 and rng.random() > plain:
                block = rng.choices((self.decision, self.choice, self.parallel), (6, 1.5, 1.5))[0]
                made = self.loop(loose, free) if loops and rng.random() < 0.15 else block(loose, free)
            loose = made or self.step(loose)
        return loose


def process(
    domains: Sequence[Domain],
    words: LabelPool,
    *,
    nodes: int,
    fan: int,
    loops: bool,
    answers: YesNo,
    terminals: Terminals,
    plain: float,
) -> Graph:
    """`plain` is the chance that each block is a single step."""
    builder = _Builder(Script(domains, nodes, words), nodes, fan, answers, words.rng)
    for label in terminals:
        words.take(label)
    loose = builder.sequence(builder.flow.then([], terminals[0], "terminal"), nodes - 2, loops=loops, plain=plain)
    builder.flow.add(loose + builder.exits, terminals[1], "terminal")
    return builder.flow.graph()
