"""A process for a domain that has only lists of words. Their order is kept, and all else is left to chance."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from figmill.flowcharts.content.drawn_words import CATALOGUE
from figmill.flowcharts.content.label_pool import LabelPool, key
from figmill.flowcharts.content.lexicon import Domain
from figmill.flowcharts.content.procedure import Block, Choice, Decision, Phase, Step, Together, node_labels

STEPS_A_PHASE = 4
FORK_CHANCE = 0.3  # of each phase
INNER_PHASE_CHANCE = 0.4
STOP_CHANCE = 0.25
RETRY_CHANCE = 0.4
NOUNS_A_CHECK = 6
NOUNS_A_CHOICE = 16
NOUNS_AN_INPUT = 14  # and as many for an output


def improvised(domain: Domain, loops: bool, rng: Random) -> list[Phase]:
    """Phases of the domain's `steps`, with questions and choices spread evenly, inputs early and outputs late."""
    stretches = _stretches(domain)
    count = len(stretches)
    if not count:
        return []
    pool = LabelPool(rng)
    pool.used.update(map(key, domain.steps))
    decisions = _spread(_decisions(domain, loops, rng), count, pool)
    forking = [replace(choice, optional=True) for choice in domain.choices if len(choice.branches) > 1]
    choices = _spread(forking, count, pool)
    data = [Step(label, "input", label, optional=True) for label in domain.inputs]
    data += [Step(label, "output", label, optional=True) for label in domain.outputs]
    transfers = _spread(data, count, pool)
    titles = domain.groups or domain.nodes or domain.steps
    phases = []
    for number, steps in enumerate(stretches):
        blocks = _arranged(steps, decisions[number], rng)
        extras = [*transfers[number], *choices[number]]
        if extras and rng.random() < INNER_PHASE_CHANCE:
            extras = [Phase(rng.choice(titles), tuple(extras))]
        title = titles[number * len(titles) // count]
        phases.append(Phase(title, (*blocks, *extras), by=steps[0].by))
    return phases


def _stretches(domain: Domain) -> list[list[Step]]:
    """The steps of each phase. Only the first of a phase is essential."""
    roles = [domain.roles[actor] for actor in domain.actors]
    stretches: list[list[Step]] = []
    for place, (label, role) in enumerate(itertools.zip_longest(domain.steps, roles, fillvalue="")):
        first = place % STEPS_A_PHASE == 0
        if first:
            stretches.append([])
        stretches[-1].append(Step(label, optional=not first, by=role))
    return stretches


def _decisions(domain: Domain, loops: bool, rng: Random) -> list[Decision]:
    decisions = []
    for place, question in enumerate(domain.questions):
        decision = Decision(question, if_no=(Step(domain.remedies[place]),))
        if domain.outcomes:
            decision = replace(decision, then=domain.outcomes[place])
        elif loops and rng.random() < RETRY_CHANCE:
            decision = replace(decision, then="retry")
        elif rng.random() < STOP_CHANCE:
            decision = replace(decision, then="stop")
        decisions.append(decision)
    return decisions


def _spread(blocks: Sequence[Block], phases: int, pool: LabelPool) -> list[list[Block]]:
    """The blocks of each phase, in order. One that repeats a label is left out."""
    spread: list[list[Block]] = [[] for _ in range(phases)]
    for place, block in enumerate(blocks):
        if pool.take_all(node_labels(block)):
            spread[_middle(place, len(blocks), phases)].append(block)
    return spread


def _arranged(steps: list[Step], decisions: list[Block], rng: Random) -> list[Block]:
    """The steps, of which those in the middle may run side by side, and then the decisions."""
    first, *rest = steps
    blocks: list[Block] = list(steps)
    if len(steps) == STEPS_A_PHASE and rng.random() < FORK_CHANCE:
        *middle, last = rest
        blocks = [first, Together(tuple(middle), optional=True), replace(last, optional=False)]
    match decisions:
        case [Decision(then="retry") as retry, *others]:
            earlier = [block.label for block in blocks if isinstance(block, Step)]
            decisions = [replace(retry, back_to=rng.choice(earlier)), *others]
    return blocks + decisions


def of_nouns(domain: Domain, fan: int) -> Domain:
    """A domain whose noun phrases stand in for steps, questions and all other parts of a process."""
    nouns = domain.nodes
    supply = iter(nouns)
    levels = CATALOGUE.texts("nouns.levels")[:fan]
    forks = [dict(zip(levels, supply, strict=False)) for _ in range(len(nouns) // NOUNS_A_CHOICE)]
    remedies = tuple(itertools.islice(supply, len(nouns) // NOUNS_A_CHECK))
    inputs = tuple(itertools.islice(supply, len(nouns) // NOUNS_AN_INPUT))
    outputs = tuple(itertools.islice(supply, len(inputs)))
    steps = tuple(supply)
    checked = _evenly(steps, len(remedies))
    questions = tuple(CATALOGUE.text("nouns.check", noun=noun) for noun in checked)
    choices = []
    for noun, branches in zip(_evenly(steps, len(forks)), forks, strict=True):
        choices.append(Choice(CATALOGUE.text("nouns.choice", noun=noun), branches))
    return Domain.model_construct(
        name=domain.name,
        nodes=nouns,
        edges=domain.edges,
        groups=domain.groups,
        steps=steps,
        questions=questions,
        remedies=remedies,
        choices=tuple(choices),
        inputs=inputs,
        outputs=outputs,
    )


def _evenly(nouns: Sequence[str], count: int) -> list[str]:
    """The noun in the middle of each of `count` equal stretches."""
    return [nouns[_middle(place, count, len(nouns))] for place in range(count)]


def _middle(place: int, count: int, length: int) -> int:
    """Where the middle of one of `count` equal stretches lies in a list of this length."""
    return int((place + 0.5) / count * length)
