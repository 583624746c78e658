"""What the kinds of question share. A kind returns None where the picture cannot settle it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from figmill.charts.english import with_article
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun, is_year
from figmill.charts.tasks.seen import Seen
from figmill.charts.tasks.tolerance import another_cell_passes, passes, tolerance
from figmill.core.questions import Answer, Asker, QuestionKinds, read_wordings
from figmill.core.sample import AnswerType
from figmill.core.tolerances import QUANTITY_TOLERANCE

ENDS = ((0, "highest"), (-1, "lowest"))  # each with its place for `ranked`


RunKind = Callable[[ValueRun, Random], Answer | None]
KINDS = QuestionKinds[ChartFacts](read_wordings(Path(__file__).with_name("chart_wordings.yaml")))


def kind(answer_type: AnswerType, *marks: str) -> Callable[[Asker[ChartFacts]], Asker[ChartFacts]]:
    if not marks:
        return KINDS.kind(answer_type)
    return KINDS.kind(answer_type, 3, suits=lambda facts: facts.chart.marks in marks)


def of_a_run(
    answer_type: AnswerType,
    least: int = 2,
    *,
    ordered: bool = False,
    additive: bool = False,
    ranks: bool = False,
    any_part: bool = False,
) -> Callable[[RunKind], RunKind]:
    """Registers a question about any one run that is long enough.

    One that only `ranks` is not asked of a funnel, whose stages' names give their order away. Only with `any_part` is
    it asked of a whisker, a quartile or a limit.
    """

    def register(ask: RunKind) -> RunKind:
        def of_chart(facts: ChartFacts, rng: Random) -> Answer | None:
            runs = facts.series_runs if any_part else facts.central_runs
            runs = facts.row_runs if facts.row_runs and not ordered and rng.random() < 0.3 else runs
            run = rng.choice(runs) if runs and not (ranks and facts.chart.marks == "funnel") else None
            if not run or len(run.names) < least or (ordered and not run.ordered) or (additive and not run.additive):
                return None
            if asked := ask(run, rng):
                at = facts.at if run.column >= 0 else facts.scope
                places = {f"at_{slot}": at(str(asked.slots[slot])).lstrip() for slot in "abc" if slot in asked.slots}
                amount, amounts = facts.amount(max(0, run.column))
                words = {"amount": amount, "an_amount": with_article(amount), "amounts": amounts}
                about = {"noun": run.noun, "what": run.what, "lead": run.lead}
                return replace(asked, slots={**about, **places, **words, **asked.slots})
            return None

        of_chart.__name__ = ask.__name__
        KINDS.kind(answer_type, 3 if ask.__name__ == "value" else 1)(of_chart)
        return ask

    return register


def quantity(
    seen: Seen, reasoning: str, *, derived: bool = False, rivals: Sequence[Seen] = (), **slots: str
) -> Answer | None:
    """A quotient is `derived`: it is given to four figures. Zero is never asked, since no tolerance fits around it.

    `rivals` are what a reader gets from a neighbouring mark. If one of them would pass, the question is not asked.
    """
    if not seen.readable or not seen.value:
        return None
    answer = float(f"{seen.value:.4g}") if derived else seen.value
    share = min(tolerance(seen, answer, quotient=derived), QUANTITY_TOLERANCE)
    if any(passes(rival.value, answer, share) for rival in rivals):
        return None
    return Answer(slots, answer, reasoning, tolerance=share)


def pays_for_a_wrong_mark(asked: Answer, facts: ChartFacts) -> bool:
    """Whether another number of the chart would be scored as right."""
    if asked.tolerance is None:
        return False
    return another_cell_passes(facts.chart.values, float(asked.text), asked.tolerance)


def label(name: str, reasoning: str, **slots: str) -> Answer:
    return Answer(slots, name, reasoning, is_year=is_year(name))


def yes_no(true: bool, reasoning: str, **slots: str) -> Answer:
    return Answer(slots, true, reasoning)


def count(number: int, reasoning: str, **slots: str) -> Answer:
    return Answer(slots, number, reasoning)


def several(names: Sequence[str], reasoning: str, **slots: str) -> Answer:
    return Answer(slots, list(names), reasoning)


def figures(run: ValueRun, *indices: int) -> str:
    return ", ".join(f"{run.names[i]} is {run.values[i]}" for i in indices or range(len(run.names)))


def threshold(values: Sequence[Seen], rng: Random) -> Seen | None:
    """The roundest number in a random gap between the values, if it stands clear of them all."""
    levels = sorted(seen.value for seen in values)
    gap = rng.randrange(len(levels) - 1)
    low, high = levels[gap : gap + 2]
    power = math.floor(math.log10(high - low or 1))
    for step in (10.0**power * factor for factor in (10, 5, 1, 0.5)):
        line = Seen(float(f"{round((low + high) / 2 / step) * step:.10g}"))
        # The line must be found on the axis too, where the values are read from one.
        if low < line.value < high and all(Seen(line.value, seen.error / 2).apart(seen) for seen in values):
            return line
    return None
