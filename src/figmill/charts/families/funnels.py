"""Funnel charts: centred bars that narrow from stage to stage."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.reply_tolerance import slips
from figmill.charts.tasks.run_findings import say
from figmill.charts.tasks.seen import HIGHEST, Seen, percentage, ranked
from figmill.core.questions import Answer, QuestionKinds

FUNNEL = ChartType(
    name="funnel",
    noun="funnel chart",
    mark="bar",
    rows=Sizes(usual=(4, 6), limits=(3, 8)),
    horizontal=True,
    table="funnels",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()


def _losses(facts: ChartFacts) -> list[Seen]:
    """From each stage to the next."""
    return [before - after for before, after in pairwise(facts.columns[0])]


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "What percentage of those at {a} reach {b}?",
        "What is the conversion rate from {a} to {b}, in percent?",
        "Express {b} as a percentage of {a}.",
    ],
)
def conversion(facts: ChartFacts, rng: Random) -> Answer | None:
    names = facts.chart.labels
    values = facts.columns[0]
    a, b = sorted(rng.sample(range(len(names)), 2))
    rate = percentage(values[b], values[a])
    reasoning = f"{values[b]} of {values[a]} get there."
    rivals = slips(values, b, a, percentage)
    return chart_answers.quantity(rate, reasoning, derived=True, rivals=rivals, a=names[a], b=names[b])


@QUESTIONS.kind(
    "text",
    wordings=[
        "Which stage is down the most, in absolute numbers, on the stage before it?",
        "The largest absolute drop happens on the way into which stage?",
        "Name the stage that lies furthest below the previous one, in absolute numbers.",
    ],
)
def largest_loss(facts: ChartFacts, rng: Random) -> Answer | None:
    losses = _losses(facts)
    row = ranked(losses, HIGHEST)
    if row is None:
        return None
    reasoning = f"It is {losses[row]} below the stage before, more than any other."
    return chart_answers.label(facts.chart.labels[row + 1], reasoning)


def _findings(facts: ChartFacts, rng: Random) -> Iterator[str]:
    names = facts.chart.labels
    measure = facts.chart.measure
    first, *_, last = facts.columns[0]
    entering = f"{say(first, measure)} {facts.phrases.quantity(0)}"
    percent = 100 * last.value / first.value
    yield f"Of {entering} at the {names[0]} stage, {say(last, measure)} reach {names[-1]}: about {percent:.0f}%."
    losses = _losses(facts)
    row = ranked(losses, HIGHEST)
    if row is not None:
        words = rng.choice(("largest loss", "biggest drop"))
        yield f"The {words}, {say(losses[row], measure)}, is between {names[row]} and {names[row + 1]}."


TASKS = FamilyTasks(names_give_order=True, marks_in_line=True, questions=QUESTIONS, findings=_findings)


FAMILY = Family(name="funnel", types=(FUNNEL,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
