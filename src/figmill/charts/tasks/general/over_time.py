"""Questions about how the values of one run move from period to period."""

from itertools import pairwise
from random import Random

from figmill.charts.english import listed
from figmill.charts.tasks.chart_answers import count, label, yes_no
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun
from figmill.charts.tasks.general.any_run import WORDINGS, AnyRun, name_slots, two_of
from figmill.charts.tasks.general.rankings import threshold
from figmill.charts.tasks.general.sums_and_ratios import combined
from figmill.charts.tasks.seen import HIGHEST, LOWEST, Seen, percentage, ranked
from figmill.core.questions import Answer, QuestionKinds

KINDS = QuestionKinds[ChartFacts](WORDINGS)
MOVES = ("rise", "fall")


def _two_periods(run: ValueRun, rng: Random) -> list[int]:
    """The indices of two periods, the earlier first."""
    return sorted(two_of(run, rng))


def _is_move(before: Seen, after: Seen, word: str) -> bool:
    return (after > before) == (word == "rise")


@KINDS.kind("text")
@AnyRun(ordered=True, only_named=True)
def direction(run: ValueRun, rng: Random) -> Answer | None:
    a, b = _two_periods(run, rng)
    options = " or ".join(rng.sample(("increase", "decrease"), 2))
    start, end = run.at(a, b)
    if not start.apart(end):
        return None
    word = "increase" if end > start else "decrease"
    return label(word, f"{run.stated(a, b)}.", options=options, **name_slots(run, a, b))


@KINDS.kind("yes_no")
@AnyRun(ordered=True, only_named=True)
def did_move(run: ValueRun, rng: Random) -> Answer | None:
    a, b = _two_periods(run, rng)
    word = rng.choice(MOVES)
    start, end = run.at(a, b)
    if not start.apart(end):
        return None
    true = _is_move(start, end, word)
    return yes_no(true, f"{run.stated(a, b)}.", move=word, **name_slots(run, a, b))


def _change(start: Seen, end: Seen) -> Seen:
    return percentage(end - start, start)


@KINDS.kind("quantity")
@AnyRun(ordered=True, only_named=True)
def percent_change(run: ValueRun, rng: Random) -> Answer | None:
    a, b = _two_periods(run, rng)
    start, end = run.at(a, b)
    if start.value <= 0 or not start.apart(end):
        return None
    if run.measure.unit.startswith(("%", "°")):
        return None
    reasoning = f"{run.stated(a, b)}; divide the change by the first."
    return combined(run, a, b, _change, reasoning, derived=True)


@KINDS.kind("text")
@AnyRun(least=4, ordered=True)
def sharpest_move(run: ValueRun, rng: Random) -> Answer | None:
    steps = [after - before for before, after in pairwise(run.values)]
    word = rng.choice(MOVES)
    index = ranked(steps, HIGHEST if word == "rise" else LOWEST)
    if index is None:
        return None
    before, after = run.at(index, index + 1)
    if not before.apart(after) or not _is_move(before, after, word):
        return None
    reasoning = f"{run.stated(index, index + 1)}; no other {word} is as large."
    return label(run.names[index + 1], reasoning, move=word)


@KINDS.kind("count")
@AnyRun(least=4, ordered=True)
def count_moves(run: ValueRun, rng: Random) -> Answer | None:
    word = rng.choice(MOVES)
    names = []
    for name, (before, after) in zip(run.names[1:], pairwise(run.values), strict=True):
        if not before.apart(after):
            return None
        if _is_move(before, after, word):
            names.append(name)
    reasoning = f"There is a {word} into {listed(names)}." if names else f"There is no {word}."
    return count(len(names), reasoning, move=word)


@KINDS.kind("text")
@AnyRun(least=4, ordered=True)
def first_beyond(run: ValueRun, rng: Random) -> Answer | None:
    line = threshold(run.values, rng)
    if not line:
        return None
    above = [seen > line for seen in run.values]
    index = above.index(not above[0])
    side = "above" if above[index] else "below"
    reasoning = f"{run.stated(index - 1, index)}."
    return label(run.names[index], reasoning, side=side, line=str(line))
