"""Sentences about one run of values: its ranking, or its course over time.

They are in the past tense, which suits a name whether it is singular or plural.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

from figmill.charts.chart import Measure
from figmill.charts.english import capital, listed, plural
from figmill.charts.tasks.chart_facts import ValueRun
from figmill.charts.tasks.seen import HIGHEST, LOWEST, Seen, extent, gap, ranked, tied_with, total

OTHER = "Other"  # the row that gathers what is left over, and so is neither first nor last
ERRORS_A_DIGIT = 2.1  # a rough value is rounded to the largest power of ten within this many reading errors
CLOSE_SHARE = 0.08  # values within this share of the largest may be called close
LITTLE_OF_SWING = 0.15  # a change is little if it is within this share of the run's extent,
LITTLE_OF_VALUE = 0.01  # or within this share of the last value
MIN_TIMES = 1.8  # the least ratio of highest to lowest that is worth telling
WHOLE_TIMES_FROM = 10  # a smaller ratio has one decimal
SUM_SHARE = 0.6  # how often a run that has a sum gives that in place of its average
AVERAGE_PARTS = 500  # an average is told no finer than to one part in so many
LEAST_ERROR = 1e-9  # so that even an average of zero is told as rough

# Wordings for the value in each place of a ranking.
_FIRST = (
    "{name} came top in {what}, at {value}.",
    "{name} ranked highest by {what}, with {value}.",
    "{name}, at {value}, ranked first by {what}.",
)
_SECOND = ("{name} followed with {value}.", "Next came {name}, at {value}.")
_LAST = ("{name} was lowest, at {value}.", "The smallest figure, {value}, was for {name}.")


def say(seen: Seen, measure: Measure) -> str:
    """A printed value in full; one read from an axis only as exactly as the axis allows."""
    if not seen.error:
        return measure.say(seen.value)
    digits = -math.floor(math.log10(ERRORS_A_DIGIT * seen.error))
    decimals = max(0, min(digits, measure.decimals))
    rough = Measure(measure.name, measure.unit, decimals)
    hedge = "about" if seen.readable else "roughly"
    return f"{hedge} {rough.say(round(seen.value, digits))}"


def run_findings(run: ValueRun, rng: Random) -> list[str]:
    """What there is to say of a run, the weightiest first. There is always something."""
    return list(_course(run, rng) if run.ordered else ranking(run, rng))


def sum_or_average(run: ValueRun, rng: Random) -> Iterator[str]:
    whole = total(run.values)
    number = len(run)
    adds_to_100 = run.additive and run.in_percent
    if not whole.readable or number <= 2 or adds_to_100:
        return
    things = f"{number} {plural(run.noun)}"
    if run.additive and rng.random() < SUM_SHARE:
        opening = rng.choice(("Together", "In all"))
        yield f"{opening}, the {things} came to {say(whole, run.measure)}."
    else:
        error = max(whole.error, abs(whole.value) / AVERAGE_PARTS, LEAST_ERROR)
        average = Seen(whole.value / number, error / number)
        yield f"The average over the {things} was {say(average, run.measure)}."


def _said(run: ValueRun, index: int) -> str:
    return say(run.values[index], run.measure)


def _are_close(values: Sequence[Seen]) -> bool:
    """Values that a coarse axis cannot tell apart may still be too far apart to call close."""
    numbers = [seen.value for seen in values]
    largest = max(map(abs, numbers))
    return max(numbers) - min(numbers) <= CLOSE_SHARE * largest


def ranking(run: ValueRun, rng: Random) -> Iterator[str]:
    """Who came first, second and last, as far as the picture shows."""
    if _other_leads(run):
        named = replace(run, names=run.names[:-1], values=run.values[:-1])
        yield f'Leaving "{OTHER}" aside, {next(ranking(named, rng))}'
        yield f'"{OTHER}" came to {_said(run, -1)}.'
        return
    top = ranked(run.values, HIGHEST)
    if top is None:
        yield _shared_lead(run)
    else:
        yield _about_one(run, top, _FIRST, rng)
        yield from _runner_up(run, rng)
    last = ranked(run.values, LOWEST)
    if last is None or run.names[last] == OTHER:
        return
    yield _about_one(run, last, _LAST, rng)
    if top is not None:
        yield from _times_the_lowest(run, top, last)


def _other_leads(run: ValueRun) -> bool:
    ends_in_other = len(run) > 2 and run.names[-1] == OTHER
    return ends_in_other and not run.values[-1].apart(max(run.values))


def _shared_lead(run: ValueRun) -> str:
    best = max(run.values)
    leaders = tied_with(best, run.values)
    names = listed([run.names[index] for index in leaders])
    if len(leaders) == len(run):
        who = f"No {run.noun} stood clear of the rest"
    elif _are_close(run.at(*leaders)):
        who = f"{names} were close together at the top"
    else:
        who = f"{names} led"
    return f"{who} in {run.what}, at up to {say(best, run.measure)}."


def _about_one(run: ValueRun, index: int, wordings: Sequence[str], rng: Random) -> str:
    wording = rng.choice(wordings)
    value = _said(run, index)
    return wording.format(name=run.names[index], what=run.what, value=value)


def _runner_up(run: ValueRun, rng: Random) -> Iterator[str]:
    second = ranked(run.values, 1) if len(run) > 2 else None
    if second is None or run.names[second] == OTHER:
        return
    yield _about_one(run, second, _SECOND, rng)


def _times_the_lowest(run: ValueRun, top: int, last: int) -> Iterator[str]:
    lowest = run.values[last]
    if lowest.value <= 0 or not run.has_true_zero:
        return
    times = run.values[top] / lowest
    if times.readable and times.value >= MIN_TIMES:
        decimals = 1 if times.value < WHOLE_TIMES_FROM else 0
        yield f"The highest figure was about {times.value:,.{decimals}f} times the lowest."


class Movement(NamedTuple):
    """A sentence, which weighs as much as the movement that it tells of."""

    size: float
    sentence: str


def _course(run: ValueRun, rng: Random) -> Iterator[str]:
    movements = [_overall(run, rng)]
    movements += _turning_point(run, HIGHEST, rng)
    movements += _turning_point(run, LOWEST, rng)
    lead, *rest = sorted(movements, reverse=True)
    yield lead.sentence
    for movement in rest:
        sentence = movement.sentence.replace(capital(run.what), "The figure", 1)
        yield sentence.replace(f", {run.what} ", ", the figure ", 1)
    yield from _sharpest_move(run)


def _dated(run: ValueRun, index: int) -> str:
    preposition = "on" if run.noun == "date" else "in"
    return f"{_said(run, index)} {preposition} {run.names[index]}"


def _overall(run: ValueRun, rng: Random) -> Movement:
    """From the first value to the last."""
    first, last = run.at(0, -1)
    size = gap(last, first).value
    subject = capital(run.what)
    start, end = _dated(run, 0), _dated(run, -1)
    if not first.apart(last):
        comparison = f"little changed from {run.names[0]}" if _ends_level(run) else f"against {start}"
        return Movement(size, f"{subject} stood at {end}, {comparison}.")
    verbs = ("rose", "climbed", "increased") if last > first else ("fell", "dropped", "declined")
    verb = rng.choice(verbs)
    period = f"Between {run.names[0]} and {run.names[-1]}"
    change = f"from {_said(run, 0)} to {_said(run, -1)}"
    period_first = f"{period}, {run.what} {verb} {change}."
    subject_first = f"{subject} {verb} from {start} to {end}."
    return Movement(size, rng.choice((subject_first, period_first)))


def _ends_level(run: ValueRun) -> bool:
    if _said(run, 0) == _said(run, -1):
        return True
    first, last = run.at(0, -1)
    swing = extent(run.values).value
    little = max(LITTLE_OF_SWING * swing, LITTLE_OF_VALUE * abs(last.value))
    change = gap(last, first).value
    return _are_close([first, last]) and change <= little


def _turning_point(run: ValueRun, place: int, rng: Random) -> Iterator[Movement]:
    """The highest or lowest value, where it lies between the first and the last."""
    if place == HIGHEST:
        pick, adjective, verbs = max, "high", ("peaked at", "reached a high of")
    else:
        pick, adjective, verbs = min, "low", ("hit a low of", "sank to")
    best = pick(run.values)
    end = pick(run.at(0, -1))
    size = gap(best, end).value
    subject = capital(run.what)
    row = ranked(run.values, place)
    if row is not None and 0 < row < len(run) - 1:
        verb = rng.choice(verbs)
        yield Movement(size, f"{subject} {verb} {_dated(run, row)}.")
    elif row is None and best.apart(end):
        value = say(best, run.measure)
        when = _when_near(run, best)
        yield Movement(size, f"{subject} went as {adjective} as {value} {when}.")


def _when_near(run: ValueRun, best: Seen) -> str:
    rows = tied_with(best, run.values)
    first, last = rows[0], rows[-1]
    unbroken = last - first < len(rows)
    return f"between {run.names[first]} and {run.names[last]}" if unbroken else "at one point"


def _sharpest_move(run: ValueRun) -> Iterator[str]:
    sizes = [gap(after, before) for before, after in pairwise(run.values)]
    row = ranked(sizes, HIGHEST)
    if row is None:
        return
    before, after = run.values[row : row + 2]
    if before.apart(after):
        move = "rise" if after > before else "fall"
        start, end = run.names[row : row + 2]
        yield f"The sharpest move was the {move} from {start} to {end}."
