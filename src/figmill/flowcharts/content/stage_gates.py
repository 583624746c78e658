"""Lengthens a process that is too short for a figure, with the planning and sign-off that any phase can have."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from figmill.flowcharts.content.abridging import Brevity
from figmill.flowcharts.content.drawn_words import CATALOGUE
from figmill.flowcharts.content.procedure import Block, Decision, Phase, Step

SPARE_NODES = 2  # a telling that needs every last node is hard to hit


def with_gates(phases: Sequence[Phase], brevity: Brevity, rng: Random) -> list[Phase]:
    """The phases with as few gates as give them enough nodes: none, for figures of the preset sizes."""
    short = brevity.nodes - sum(map(brevity.most_nodes, phases))
    if short <= 0:
        return list(phases)
    before = {phase: _gates_before(phase.phase) for phase in phases}
    after = {phase: _gates_after(phase.phase) for phase in phases}
    gates = []
    for phase in phases:
        gates += before[phase] + after[phase]
    rng.shuffle(gates)
    chosen = set()
    while gates and short > -SPARE_NODES:
        gate = gates.pop()
        chosen.add(gate)
        short -= brevity.most_nodes(gate)
    longer = []
    for phase in phases:
        opening = filter(chosen.__contains__, before[phase])
        closing = filter(chosen.__contains__, after[phase])
        longer.append(replace(phase, steps=(*opening, *phase.steps, *closing)))
    return longer


def _words(title: str) -> dict[str, str]:
    return {name: pattern.format(phase=title) for name, pattern in CATALOGUE.mapping("gates").items()}


def _check(question: str, remedy: str) -> Decision:
    return Decision(question, if_no=(Step(remedy),))


def _gates_before(title: str) -> list[Block]:
    words = _words(title)
    approval = replace(_check(words["approved"], words["call_off"]), then="stop")
    planning = [Step(words[name], optional=True) for name in ("schedule", "assign")]
    checklist = Step(words["read"], "input", data=words["checklist"], optional=True)
    readiness = _check(words["ready"], words["prepare"])
    return [approval, *planning, checklist, readiness]


def _gates_after(title: str) -> list[Block]:
    words = _words(title)
    recording = Step(words["record"], optional=True)
    timing = _check(words["on_time"], words["note_delay"])
    sign_off = replace(_check(words["signed_off"], words["resolve"]), then="retry")
    report = Step(words["send"], "output", data=words["report"], optional=True)
    filing = Step(words["archive"], optional=True)
    return [recording, timing, sign_off, report, filing]
