"""Questions that read, rank and compare the values of one run.

Each yes-or-no question is turned round by a coin, so both answers are as likely for every wording.
"""

import math
from collections.abc import Sequence
from itertools import product
from random import Random

from figmill.charts.english import listed
from figmill.charts.tasks.chart_answers import ENDS, QUOTIENT_FIGURES, count, label, quantity, several, yes_no
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun
from figmill.charts.tasks.general.any_run import FAVOURED, WORDINGS, AnyRun, name_slots, two_of
from figmill.charts.tasks.seen import Seen, mean, ranked, significant
from figmill.core.questions import Answer, QuestionKinds

KINDS = QuestionKinds[ChartFacts](WORDINGS)
RUNNERS_UP = ((1, "second highest"), (-2, "second lowest"), (2, "third highest"))  # a place for `ranked`, and its words
FEW = ((2, "two"), (3, "three"))
COMPARISONS = ("higher", "lower")
SIDES = ("above", "below")
MAX_LISTED = 5
ROUND_STEPS = (10, 5, 1, 0.5)  # the multiples of a power of ten that a threshold is rounded to, the roundest first
THRESHOLD_FIGURES = 10  # significant ones; more would show the noise of floating point


@KINDS.kind("quantity", FAVOURED)
@AnyRun(any_field=True, only_named=True)
def value(run: ValueRun, rng: Random) -> Answer | None:
    index = rng.randrange(len(run))
    seen = run.values[index]
    if seen.error:
        reasoning = f"Against the axis, {run.stated(index)}."
    else:
        reasoning = f"The chart gives {seen} for {run.names[index]}."
    return quantity(seen, reasoning, cell=run.cell(run.names[index]))


@KINDS.kind("text")
@AnyRun(least=3)
def name_of_value(run: ValueRun, rng: Random) -> Answer | None:
    index = ranked(run.values, rng.randrange(len(run)))
    if index is None or not run.values[index].readable:
        return None
    reasoning = f"{run.stated(index)}, and no other is that close."
    return label(run.names[index], reasoning, value=str(run.values[index]))


def _name_in_place(run: ValueRun, place: int, word: str) -> Answer | None:
    index = ranked(run.values, place)
    if index is None:
        return None
    reasoning = f"{run.stated(index)}, the {word} of the {len(run)}."
    return label(run.names[index], reasoning, end=word)


@KINDS.kind("text")
@AnyRun(ranks=True, any_field=True)
def extreme(run: ValueRun, rng: Random) -> Answer | None:
    place, word = rng.choice(ENDS)
    return _name_in_place(run, place, word)


@KINDS.kind("text")
@AnyRun(least=4, ranks=True)
def runner_up(run: ValueRun, rng: Random) -> Answer | None:
    place, word = rng.choice(RUNNERS_UP)
    return _name_in_place(run, place, word)


def _end_stated(run: ValueRun, index: int, word: str) -> str:
    return f"The {word} is {run.names[index]}, at {run.values[index]}."


@KINDS.kind("quantity")
@AnyRun(least=3)
def extreme_value(run: ValueRun, rng: Random) -> Answer | None:
    place, word = rng.choice(ENDS)
    index = ranked(run.values, place)
    if index is None:
        return None
    return quantity(run.values[index], _end_stated(run, index, word), end=word)


@KINDS.kind("count")
@AnyRun(least=3, ranks=True)
def rank(run: ValueRun, rng: Random) -> Answer | None:
    place = rng.randrange(len(run))
    index = ranked(run.values, place)
    if index is None:
        return None
    reasoning = f"{run.stated(index)}, with {place or 'none'} above it."
    return count(place + 1, reasoning, a=run.names[index])


@KINDS.kind("set")
@AnyRun(least=5, ranks=True)
def top_few(run: ValueRun, rng: Random) -> Answer | None:
    number, number_word = rng.choice(FEW)
    _, end = rng.choice(ENDS)
    values = run.values
    order = sorted(range(len(run)), key=lambda index: values[index].value, reverse=end == "highest")
    chosen, rest = order[:number], order[number:]
    if not all(values[one].apart(values[other]) for one, other in product(chosen, rest)):
        return None
    names = [run.names[index] for index in chosen]
    reasoning = f"{run.stated(*chosen)}; next comes {run.names[rest[0]]}."
    return several(names, reasoning, number=number_word, end=end)


def _holds(one: Seen, word: str, other: Seen) -> bool:
    """Whether one value is "higher" than, "lower" than, "above" or "below" another."""
    return (one > other) == (word in ("higher", "above"))


@KINDS.kind("yes_no")
@AnyRun(ranks=True, any_field=True, only_named=True)
def is_higher(run: ValueRun, rng: Random) -> Answer | None:
    a, b = two_of(run, rng)
    word = rng.choice(COMPARISONS)
    one, other = run.at(a, b)
    if not one.apart(other):
        return None
    slots = name_slots(run, a, b)
    return yes_no(_holds(one, word, other), f"{run.stated(a, b)}.", than=word, **slots)


@KINDS.kind("text")
@AnyRun(ranks=True, any_field=True, only_named=True)
def which_of_two(run: ValueRun, rng: Random) -> Answer | None:
    a, b = two_of(run, rng)
    word = rng.choice(COMPARISONS)
    one, other = run.at(a, b)
    if not one.apart(other):
        return None
    winner = a if _holds(one, word, other) else b
    slots = name_slots(run, a, b)
    return label(run.names[winner], f"{run.stated(a, b)}.", than=word, **slots)


@KINDS.kind("yes_no")
@AnyRun(least=3, ranks=True)
def is_extreme(run: ValueRun, rng: Random) -> Answer | None:
    place, word = rng.choice(ENDS)
    best = ranked(run.values, place)
    if best is None:
        return None
    true = rng.random() < 0.5
    others = [index for index in range(len(run)) if index != best]
    asked = best if true else rng.choice(others)
    return yes_no(true, _end_stated(run, best, word), a=run.names[asked], end=word)


def threshold(values: Sequence[Seen], rng: Random) -> Seen | None:
    """The roundest number in a random gap between the values, if it stands clear of them all."""
    levels = sorted(seen.value for seen in values)
    gap = rng.randrange(len(levels) - 1)
    low, high = levels[gap], levels[gap + 1]
    halfway = (low + high) / 2
    power = math.floor(math.log10(high - low or 1))
    for factor in ROUND_STEPS:
        step = 10.0**power * factor
        line = significant(round(halfway / step) * step, THRESHOLD_FIGURES)
        if low < line < high and _stands_clear(line, values):
            return Seen(line)
    return None


def _stands_clear(line: float, values: Sequence[Seen]) -> bool:
    """Where the values are read from an axis, the line must be found on it too, and so has an error of its own."""
    return all(Seen(line, seen.error / 2).apart(seen) for seen in values)


@KINDS.kind("yes_no")
@AnyRun(least=3, any_field=True, only_named=True)
def passes_threshold(run: ValueRun, rng: Random) -> Answer | None:
    index = rng.randrange(len(run))
    line = threshold(run.values, rng)
    side = rng.choice(SIDES)
    if not line:
        return None
    true = _holds(run.values[index], side, line)
    cell = run.cell(run.names[index])
    return yes_no(true, f"{run.stated(index)}.", cell=cell, side=side, line=str(line))


def _beyond(run: ValueRun, side: str, line: Seen) -> tuple[list[str], str]:
    """The names of the values on one side of a line, and a sentence that lists them."""
    named = zip(run.names, run.values, strict=True)
    names = [name for name, seen in named if _holds(seen, side, line)]
    return names, f"{side.capitalize()} {line}: {listed(names)}."


@KINDS.kind("count")
@AnyRun(least=4, any_field=True)
def count_beyond(run: ValueRun, rng: Random) -> Answer | None:
    line = threshold(run.values, rng)
    if not line:
        return None
    side = rng.choice(SIDES)
    names, reasoning = _beyond(run, side, line)
    return count(len(names), reasoning, side=side, line=str(line))


@KINDS.kind("set")
@AnyRun(least=4)
def list_beyond(run: ValueRun, rng: Random) -> Answer | None:
    line = threshold(run.values, rng)
    if not line:
        return None
    side = rng.choice(SIDES)
    names, reasoning = _beyond(run, side, line)
    if len(names) > MAX_LISTED:
        return None
    return several(names, reasoning, side=side, line=str(line))


@KINDS.kind("count")
@AnyRun(least=4)
def count_beyond_average(run: ValueRun, rng: Random) -> Answer | None:
    average = mean(run.values)
    if not all(average.apart(seen) for seen in run.values):
        return None
    line = Seen(significant(average.value, QUOTIENT_FIGURES), average.error)
    side = rng.choice(SIDES)
    names, reasoning = _beyond(run, side, line)
    return count(len(names), f"The average is {line}. {reasoning}", side=side)
