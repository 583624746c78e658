"""Shortens a process to an exact number of nodes, and leaves out nothing that it needs.

A telling covers some phases that follow one another. Each is told by its summary, or is opened: told by all its
essential parts and any of its optional ones. A telling starts small and grows by random additions.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from figmill.flowcharts.content.drawn_words import one_after_another
from figmill.flowcharts.content.procedure import Block, Choice, Decision, Phase, Step, Together

WHOLE_CHANCE = 0.97  # that a try covers every phase; the others fail less often, and so count for more
# What a whole telling needs beyond one node a phase: room for one question, and for each phase that it must open.
QUESTION_NODES = 2
OPENING_NODES = 2
SMALLEST_PAIRED = 6  # nodes: two boxes of summaries, and a phase of two steps and a question
SMALLEST_CHOICE = 3  # nodes: its question and two branches
# How likely each sort of addition is, against the others.
STEP_WEIGHT = 1
DECISION_WEIGHT = 4
CHOICE_WEIGHT = 4
NEXT_PHASE_WEIGHT = 1.5
OPENING_WEIGHT = 0.6
INNER_OPENING_WEIGHT = 3
WANTED_WEIGHT = 50  # of a first loop, and of opening a phase that is needed for a box


@dataclass(frozen=True)
class Brevity:
    """What a telling must be like."""

    nodes: int  # without the start and the end
    fan: int
    loops: bool
    self_loops: bool = False  # whether a wait is told by its question alone
    boxes: int = 0
    may_pair: bool = False  # whether two summaries may share a box, which then has no one role
    may_skip: bool = False  # whether even essential steps may be left out, as a last resort

    def most_nodes(self, block: Block) -> int:
        """The most nodes that a block can take up."""
        match block:
            case Phase():
                return sum(map(self.most_nodes, block.steps))
            case Together():
                return len(block.together)
            case Choice():
                return 1 + min(self.fan, len(block.branches))
            case Decision(then="wait") if self.loops and self.self_loops:
                return 1
            case Decision():
                return block.nodes if self.loops or not block.loops else 0
        return 1

    def least_nodes(self, block: Block) -> int:
        """The nodes that a block takes up as soon as the phase around it is opened."""
        if isinstance(block, Phase):
            return 1 if block.summary else self.opened_nodes(block)
        if block.optional or self.may_skip:
            return 0
        return SMALLEST_CHOICE if isinstance(block, Choice) else self.most_nodes(block)

    def opened_nodes(self, phase: Phase) -> int:
        return sum(map(self.least_nodes, phase.steps))


class _Addition(NamedTuple):
    block: Block
    nodes: int  # that it adds
    weight: float


class _Telling:
    def __init__(self, phases: Sequence[Phase], brevity: Brevity) -> None:
        self.phases = phases
        self.brevity = brevity
        self.room = brevity.nodes
        self.covered: list[Phase] = []  # the outermost phases that are told, in their order
        self.summarised: list[Phase] = []  # at any depth
        self.opened = 0
        self.sizes: dict[Block, int] = {}  # the nodes of each block of the opened phases, but for inner phases
        self.labels: set[str] = set()  # of the steps that are told
        self.loop_starts: set[str] = set()  # the label of the node that each loop leads back to

    def cover(self, phase: Phase) -> None:
        self.covered.append(phase)
        self.covered.sort(key=self.phases.index)
        self._begin(phase)

    def add(self, addition: _Addition) -> None:
        """Gives a block more nodes, opens a phase that is summarised, or covers another."""
        block = addition.block
        if not isinstance(block, Phase):
            self._grow(block, addition.nodes)
        elif block in self.summarised:
            self.summarised.remove(block)
            self.room += 1
            self._open(block)
        else:
            self.cover(block)

    def additions(self) -> Iterator[_Addition]:
        brevity = self.brevity
        for phase in self._neighbours():
            yield _Addition(phase, brevity.least_nodes(phase), NEXT_PHASE_WEIGHT)
        for phase in self.summarised:
            yield _Addition(phase, brevity.opened_nodes(phase) - 1, self._opening_weight(phase))
        for block, size in self.sizes.items():
            most = brevity.most_nodes(block)
            if size < most:
                yield from self._growth(block, size, most)

    def told(self) -> list[Phase]:
        return list(map(self._told_phase, self.covered))

    def _neighbours(self) -> list[Phase]:
        """The phases just before and just after those that are covered."""
        first = self.phases.index(self.covered[0])
        end = first + len(self.covered)
        return [*self.phases[:first][-1:], *self.phases[end:][:1]]

    def _opening_weight(self, phase: Phase) -> float:
        if self.opened < max(1, self.brevity.boxes):
            return WANTED_WEIGHT
        return OPENING_WEIGHT if phase in self.covered else INNER_OPENING_WEIGHT

    def _begin(self, block: Block) -> None:
        """Tells a block as briefly as it can be told."""
        if not isinstance(block, Phase):
            self._grow(block, self.brevity.least_nodes(block))
        elif block.summary:
            self.summarised.append(block)
            self.room -= 1
        else:
            self._open(block)

    def _open(self, phase: Phase) -> None:
        if phase.phase:
            self.opened += 1
        for block in phase.steps:
            self._begin(block)

    def _grow(self, block: Block, nodes: int) -> None:
        self.room -= nodes
        self.sizes[block] = self.sizes.get(block, 0) + nodes
        if nodes and isinstance(block, Step):
            self.labels.add(block.label)
        if nodes and isinstance(block, Decision) and block.loops:
            self.loop_starts.add(block.back_to or block.question)

    def _growth(self, block: Block, size: int, most: int) -> Iterator[_Addition]:
        if isinstance(block, Choice):
            yield _Addition(block, 1 if size else SMALLEST_CHOICE, CHOICE_WEIGHT)
        elif not isinstance(block, Decision):
            yield _Addition(block, most, STEP_WEIGHT)
        elif not block.back_to or block.back_to in self.labels:
            first_loop = block.loops and not self.loop_starts
            yield _Addition(block, most, WANTED_WEIGHT if first_loop else DECISION_WEIGHT)

    def _told(self, block: Block) -> Block:
        """A block that has nodes, cut down to them."""
        match block:
            case Phase():
                return self._told_phase(block)
            case Choice():
                branches = itertools.islice(block.branches.items(), self.sizes[block] - 1)
                return replace(block, branches=dict(branches))
            case Decision() if self.sizes[block] == 1:
                return replace(block, if_no=())
            case Step() if block.unrolled and block.label not in self.loop_starts:
                return replace(block, label=block.unrolled)
        return block

    def _told_phase(self, phase: Phase) -> Phase:
        if phase in self.summarised:
            return replace(phase, steps=(Step(phase.summary),))
        kept = [block for block in phase.steps if isinstance(block, Phase) or self.sizes[block]]
        return replace(phase, steps=tuple(map(self._told, kept)))


def abridged(phases: Sequence[Phase], brevity: Brevity, rng: Random) -> list[Phase] | None:
    """A random telling of exactly the nodes asked for, or None where this one got stuck short of them."""
    whole = _whole(phases, brevity, rng)
    telling = _Telling(whole or phases, brevity)
    for phase in whole or [rng.choice(phases)]:
        telling.cover(phase)
    while telling.room:
        fitting = [addition for addition in telling.additions() if addition.nodes <= telling.room]
        if telling.room < 0 or not fitting:
            return None
        weights = [addition.weight for addition in fitting]
        [chosen] = rng.choices(fitting, weights)
        telling.add(chosen)
    return telling.told()


def _whole(phases: Sequence[Phase], brevity: Brevity, rng: Random) -> Sequence[Phase] | None:
    """The phases of a telling that covers the whole process. None where this try is to cover a part."""
    if rng.random() > WHOLE_CHANCE or not all(phase.summary for phase in phases):
        return None
    spare = brevity.nodes - len(phases)
    if spare >= QUESTION_NODES + OPENING_NODES * max(1, brevity.boxes):
        return phases
    if brevity.may_pair and brevity.boxes <= 1 and brevity.nodes >= SMALLEST_PAIRED:
        return _paired(phases, rng)
    return None


def _paired(phases: Sequence[Phase], rng: Random) -> list[Phase]:
    """One of the phases as it is, and the summaries of the others two to a box."""
    focus = rng.randrange(len(phases))
    return [*_in_pairs(phases[:focus]), phases[focus], *_in_pairs(phases[focus + 1 :])]


def _in_pairs(phases: Sequence[Phase]) -> Iterator[Phase]:
    for start in range(0, len(phases), 2):
        pair = phases[start : start + 2]
        step = Step(one_after_another(phase.summary for phase in pair))
        role, *other_roles = {phase.by for phase in pair}
        yield Phase("", (step,), by="" if other_roles else role)
