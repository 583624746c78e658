"""Questions about one run of values: reading, comparing, ranking, arithmetic and trends.

Each yes-or-no question is turned round by a coin, so both answers are as likely for every wording.
"""

import operator
from itertools import pairwise
from random import Random

from figmill.charts.english import listed
from figmill.charts.tasks.chart_answers import (
    ENDS,
    count,
    figures,
    label,
    of_a_run,
    quantity,
    several,
    threshold,
    yes_no,
)
from figmill.charts.tasks.chart_facts import ValueRun
from figmill.charts.tasks.seen import Seen, gap, mean, middle, percentage, ranked, total
from figmill.charts.tasks.tolerance import slips
from figmill.core.questions import Answer


def _two(run: ValueRun, rng: Random) -> tuple[int, int, Seen, Seen]:
    a, b = rng.sample(range(len(run.names)), 2)
    return a, b, run.values[a], run.values[b]


def _placed(run: ValueRun, place: int, word: str) -> Answer | None:
    if (index := ranked(run.values, place)) is None:
        return None
    return label(run.names[index], f"{figures(run, index)}, the {word} of the {len(run.names)}.", end=word)


@of_a_run("quantity", any_part=True)
def value(run: ValueRun, rng: Random) -> Answer | None:
    index = rng.randrange(len(run.names))
    seen = run.values[index]
    how = (
        f"Against the axis, {figures(run, index)}." if seen.error else f"The chart gives {seen} for {run.names[index]}."
    )
    return quantity(seen, how, cell=run.cells[index])


@of_a_run("text", 3)
def name_of_value(run: ValueRun, rng: Random) -> Answer | None:
    index = ranked(run.values, rng.randrange(len(run.names)))
    if index is None or not run.values[index].readable:
        return None
    return label(run.names[index], f"{figures(run, index)}, and no other is that close.", value=str(run.values[index]))


@of_a_run("text", ranks=True, any_part=True)
def extreme(run: ValueRun, rng: Random) -> Answer | None:
    return _placed(run, *rng.choice(ENDS))


@of_a_run("text", 4, ranks=True)
def runner_up(run: ValueRun, rng: Random) -> Answer | None:
    return _placed(run, *rng.choice(((1, "second highest"), (-2, "second lowest"), (2, "third highest"))))


@of_a_run("quantity", 3)
def extreme_value(run: ValueRun, rng: Random) -> Answer | None:
    place, word = rng.choice(ENDS)
    index = ranked(run.values, place)
    return (
        None
        if index is None
        else quantity(run.values[index], f"The {word} is {run.names[index]}, at {run.values[index]}.", end=word)
    )


@of_a_run("count", 3, ranks=True)
def rank(run: ValueRun, rng: Random) -> Answer | None:
    place = rng.randrange(len(run.names))
    if (index := ranked(run.values, place)) is None:
        return None
    return count(place + 1, f"{figures(run, index)}, with {place or 'none'} above it.", a=run.names[index])


@of_a_run("set", 5, ranks=True)
def top_few(run: ValueRun, rng: Random) -> Answer | None:
    (number, word), (sign, end) = rng.choice(((2, "two"), (3, "three"))), rng.choice(((-1, "highest"), (1, "lowest")))
    order = sorted(range(len(run.names)), key=lambda i: sign * run.values[i].value)
    if not all(run.values[i].apart(run.values[j]) for i in order[:number] for j in order[number:]):
        return None
    reasoning = f"{figures(run, *order[:number])}; next comes {run.names[order[number]]}."
    return several([run.names[i] for i in order[:number]], reasoning, number=word, end=end)


@of_a_run("yes_no", ranks=True, any_part=True)
def is_higher(run: ValueRun, rng: Random) -> Answer | None:
    a, b, one, other = _two(run, rng)
    word = rng.choice(("higher", "lower"))
    true = (one > other) == (word == "higher")
    return (
        yes_no(true, f"{figures(run, a, b)}.", a=run.names[a], b=run.names[b], than=word) if one.apart(other) else None
    )


@of_a_run("text", ranks=True, any_part=True)
def which_of_two(run: ValueRun, rng: Random) -> Answer | None:
    a, b, one, other = _two(run, rng)
    word = rng.choice(("higher", "lower"))
    winner = run.names[a if (one > other) == (word == "higher") else b]
    return (
        label(winner, f"{figures(run, a, b)}.", a=run.names[a], b=run.names[b], than=word) if one.apart(other) else None
    )


@of_a_run("yes_no", 3, ranks=True)
def is_extreme(run: ValueRun, rng: Random) -> Answer | None:
    place, word = rng.choice(ENDS)
    if (best := ranked(run.values, place)) is None:
        return None
    index = best if rng.random() < 0.5 else rng.choice([i for i in range(len(run.names)) if i != best])
    return yes_no(
        index == best, f"The {word} is {run.names[best]}, at {run.values[best]}.", a=run.names[index], end=word
    )


@of_a_run("yes_no", 3, any_part=True)
def passes_threshold(run: ValueRun, rng: Random) -> Answer | None:
    index, line, word = rng.randrange(len(run.names)), threshold(run.values, rng), rng.choice(("above", "below"))
    if not line:
        return None
    return yes_no(
        (run.values[index] > line) == (word == "above"),
        f"{figures(run, index)}.",
        cell=run.cells[index],
        side=word,
        line=str(line),
    )


def _beyond(run: ValueRun, line: Seen, rng: Random) -> tuple[list[str], str, dict[str, str]]:
    word = rng.choice(("above", "below"))
    names = [name for name, seen in zip(run.names, run.values, strict=True) if (seen > line) == (word == "above")]
    return names, f"{word.capitalize()} {line}: {listed(names)}.", {"side": word, "line": str(line)}


@of_a_run("count", 4, any_part=True)
def count_beyond(run: ValueRun, rng: Random) -> Answer | None:
    if not (line := threshold(run.values, rng)):
        return None
    names, reasoning, slots = _beyond(run, line, rng)
    return count(len(names), reasoning, **slots)


@of_a_run("set", 4)
def list_beyond(run: ValueRun, rng: Random) -> Answer | None:
    if not (line := threshold(run.values, rng)):
        return None
    names, reasoning, slots = _beyond(run, line, rng)
    return several(names, reasoning, **slots) if len(names) <= 5 else None


@of_a_run("count", 4)
def count_beyond_average(run: ValueRun, rng: Random) -> Answer | None:
    line = mean(run.values)
    if not all(line.apart(seen) for seen in run.values):
        return None
    names, reasoning, slots = _beyond(run, Seen(float(f"{line.value:.4g}"), line.error), rng)
    return count(len(names), f"The average is {slots['line']}. {reasoning}", side=slots["side"])


@of_a_run("quantity")
def difference(run: ValueRun, rng: Random) -> Answer | None:
    a, b, one, other = _two(run, rng)
    if not one.apart(other):
        return None
    reasoning = f"{figures(run, a, b)}; the gap is {gap(one, other)}."
    return quantity(gap(one, other), reasoning, rivals=slips(run.values, a, b, gap), a=run.names[a], b=run.names[b])


@of_a_run("quantity")
def ratio(run: ValueRun, rng: Random) -> Answer | None:
    a, b, one, other = _two(run, rng)
    if min(one.value, other.value) <= 0 or abs(one.value / other.value - 1) < 0.15 or "°" in run.measure.unit:
        return None
    return quantity(
        one / other,
        f"{figures(run, a, b)}; divide the first by the second.",
        derived=True,
        rivals=slips(run.values, a, b, operator.truediv),
        a=run.names[a],
        b=run.names[b],
    )


@of_a_run("quantity", 3)
def spread(run: ValueRun, rng: Random) -> Answer | None:
    low, high = min(run.values), max(run.values)
    return quantity(high - low, f"The highest is {high} and the lowest is {low}; the gap is {high - low}.")


@of_a_run("quantity", 3, additive=True)
def sum_of_two(run: ValueRun, rng: Random) -> Answer | None:
    a, b, one, other = _two(run, rng)
    reasoning = f"{figures(run, a, b)}; together {one + other}."
    rivals = slips(run.values, a, b, operator.add)
    return quantity(one + other, reasoning, rivals=rivals, a=run.names[a], b=run.names[b])


@of_a_run("quantity", additive=True)
def sum_of_all(run: ValueRun, rng: Random) -> Answer | None:
    return (
        None
        if run.measure.unit == "%"
        else quantity(total(run.values), f"{figures(run)}; together {total(run.values)}.")
    )


@of_a_run("quantity", 3)
def average(run: ValueRun, rng: Random) -> Answer | None:
    whole, number = total(run.values), len(run.names)
    if run.measure.additive and run.measure.unit == "%":
        return None
    return quantity(mean(run.values), f"The {number} values add up to {whole}; divide by {number}.", derived=True)


@of_a_run("quantity", 5)
def median(run: ValueRun, rng: Random) -> Answer | None:
    mid = middle(run.values)
    where = f"is {mid[0]}" if len(set(mid)) == 1 else f"lies halfway between {mid[0]} and {mid[1]}"
    reasoning = f"In order of size, the middle of the {len(run.names)} values {where}."
    return None if run.what.startswith("median") else quantity(mean(mid), reasoning)


@of_a_run("quantity", 3, additive=True)
def share(run: ValueRun, rng: Random) -> Answer | None:
    index, whole = rng.randrange(len(run.names)), total(run.values)
    if run.measure.unit == "%" or min(run.values).value < 0:
        return None
    return quantity(
        percentage(run.values[index], whole),
        f"{figures(run, index)}, out of {whole} in all.",
        derived=True,
        rivals=[percentage(seen, whole) for other, seen in enumerate(run.values) if other != index],
        a=run.names[index],
    )


@of_a_run("yes_no", 4, additive=True)
def two_against_one(run: ValueRun, rng: Random) -> Answer | None:
    # Two mostly outweigh one, so the case is chosen by its outcome.
    cases: dict[bool, list[list[int]]] = {True: [], False: []}
    for _ in range(20):
        a, b, c = case = rng.sample(range(len(run.names)), 3)
        both = run.values[a] + run.values[b]
        if both.apart(run.values[c]) and run.values[c] > max(run.values[a], run.values[b]):
            cases[both > run.values[c]].append(case)
    if not all(cases.values()):
        return None
    a, b, c = cases[rng.random() < 0.5][0]
    both, word = run.values[a] + run.values[b], rng.choice(("more", "less"))
    reasoning = f"{figures(run, a, b)}, together {both}; {figures(run, c)}."
    return yes_no(
        (both > run.values[c]) == (word == "more"), reasoning, a=run.names[a], b=run.names[b], c=run.names[c], than=word
    )


@of_a_run("text", 4)
def nearest(run: ValueRun, rng: Random) -> Answer | None:
    index = rng.randrange(len(run.names))
    others = [i for i in range(len(run.names)) if i != index]
    if (best := ranked([abs(run.values[i] - run.values[index]) for i in others], -1)) is None:
        return None
    return label(
        run.names[others[best]], f"{figures(run, index, others[best])}; the rest are farther off.", a=run.names[index]
    )


def _span(run: ValueRun, rng: Random) -> tuple[Seen, Seen, str, dict[str, str]]:
    a, b = sorted(rng.sample(range(len(run.names)), 2))
    return run.values[a], run.values[b], figures(run, a, b), {"a": run.names[a], "b": run.names[b]}


@of_a_run("text", ordered=True)
def direction(run: ValueRun, rng: Random) -> Answer | None:
    start, end, shown, slots = _span(run, rng)
    slots["options"] = " or ".join(rng.sample(("increase", "decrease"), 2))
    return label("increase" if end > start else "decrease", f"{shown}.", **slots) if start.apart(end) else None


@of_a_run("yes_no", ordered=True)
def did_move(run: ValueRun, rng: Random) -> Answer | None:
    start, end, shown, slots = _span(run, rng)
    word = rng.choice(("rise", "fall"))
    return yes_no((end > start) == (word == "rise"), f"{shown}.", move=word, **slots) if start.apart(end) else None


@of_a_run("quantity", ordered=True)
def percent_change(run: ValueRun, rng: Random) -> Answer | None:
    start, end, shown, slots = _span(run, rng)
    if start.value <= 0 or not start.apart(end) or run.measure.unit.startswith(("%", "°")):
        return None
    rivals = slips(run.values, run.names.index(slots["a"]), run.names.index(slots["b"]), _change)
    reasoning = f"{shown}; divide the change by the first."
    return quantity(_change(start, end), reasoning, derived=True, rivals=rivals, **slots)


def _change(start: Seen, end: Seen) -> Seen:
    return percentage(end - start, start)


@of_a_run("text", 4, ordered=True)
def sharpest_move(run: ValueRun, rng: Random) -> Answer | None:
    steps = [after - before for before, after in pairwise(run.values)]
    place, word, sign = rng.choice(((0, "rise", 1), (-1, "fall", -1)))
    index = ranked(steps, place)
    if index is None or sign * steps[index].value <= 0 or not run.values[index].apart(run.values[index + 1]):
        return None
    return label(run.names[index + 1], f"{figures(run, index, index + 1)}; no other {word} is as large.", move=word)


@of_a_run("count", 4, ordered=True)
def count_moves(run: ValueRun, rng: Random) -> Answer | None:
    word = rng.choice(("rise", "fall"))
    if not all(before.apart(after) for before, after in pairwise(run.values)):
        return None
    moves = [
        name for name, (a, b) in zip(run.names[1:], pairwise(run.values), strict=True) if (b > a) == (word == "rise")
    ]
    return count(len(moves), f"There is a {word} into {listed(moves)}." if moves else f"There is no {word}.", move=word)


@of_a_run("text", 4, ordered=True)
def first_beyond(run: ValueRun, rng: Random) -> Answer | None:
    if not (line := threshold(run.values, rng)):
        return None
    index = next(i for i, seen in enumerate(run.values) if (seen > line) != (run.values[0] > line))
    word = "below" if run.values[0] > line else "above"
    return label(run.names[index], f"{figures(run, index - 1, index)}.", side=word, line=str(line))
