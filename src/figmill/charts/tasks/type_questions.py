"""Questions that only one type of chart raises."""

import statistics
from itertools import pairwise
from random import Random

from figmill.charts.chart import Chart
from figmill.charts.english import listed
from figmill.charts.tasks.chart_answers import ENDS, count, kind, label, quantity, several, yes_no
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.seen import Seen, percentage, ranked, total
from figmill.charts.tasks.tolerance import slips
from figmill.core.questions import Answer

# For each type, the columns that a mark's length lies between, and what that length is called.
_LENGTHS = {"boxes": (1, 3, "interquartile range"), "violins": (0, 2, "range from minimum to maximum"),
            "errors": (0, 2, "confidence interval"), "candles": (2, 1, "range from low to high"),
            "spans": (0, 1, "duration")}  # fmt: skip


def lengths(facts: ChartFacts) -> tuple[list[Seen], str]:
    low, high, name = _LENGTHS[facts.chart.marks]
    return [b - a for a, b in zip(facts.columns[low], facts.columns[high], strict=True)], name


def length_words(facts: ChartFacts) -> tuple[str, str, str]:
    return ("long", "longest", "shortest") if facts.chart.marks == "spans" else ("wide", "widest", "narrowest")


@kind("quantity", *_LENGTHS)
def length(facts: ChartFacts, rng: Random) -> Answer | None:
    (values, name), row = lengths(facts), rng.randrange(len(facts.chart.labels))
    low, high = (facts.columns[column][row] for column in _LENGTHS[facts.chart.marks][:2])
    slots = {"length": name, "at": facts.at(facts.chart.labels[row]), "big": length_words(facts)[0]}
    rivals = values[:row] + values[row + 1 :]
    return quantity(values[row], f"It runs from {low} to {high}.", derived=False, rivals=rivals, **slots)


@kind("text", *_LENGTHS)
def extreme_length(facts: ChartFacts, rng: Random) -> Answer | None:
    (values, name), place = lengths(facts), rng.choice((0, -1))
    word = length_words(facts)[place or 1]
    row = ranked(values, place)
    return (
        None
        if row is None
        else label(
            facts.chart.labels[row], f"Its {name} is {values[row]}, the {word}.", length=name, end=word, noun=facts.noun
        )
    )


@kind("yes_no", "spans", "errors", "boxes")
def overlap(facts: ChartFacts, rng: Random) -> Answer | None:
    chart, (low, high) = facts.chart, (facts.columns[column] for column in _LENGTHS[facts.chart.marks][:2])
    pairs: dict[bool, list[tuple[int, int]]] = {True: [], False: []}
    for a in range(len(low)):
        for b in range(len(low)):
            if a != b and low[a].apart(high[b]) and low[b].apart(high[a]):
                pairs[low[a] < high[b] and low[b] < high[a]].append((a, b))
    if not all(pairs.values()):
        return None
    true = rng.random() < 0.5
    a, b = rng.choice(pairs[true])
    reasoning = "; ".join(f"{chart.labels[i]} runs from {low[i]} to {high[i]}" for i in (a, b)) + "."
    things = {"spans": "time spans", "errors": "error bars", "boxes": "boxes (whiskers aside)"}[chart.marks]
    return yes_no(true, reasoning, a=chart.labels[a], b=chart.labels[b], things=things)


@kind("quantity", "spans")
def task_end(facts: ChartFacts, rng: Random) -> Answer | None:
    row, column = rng.randrange(len(facts.chart.labels)), rng.randrange(2)
    seen, verb = facts.columns[column][row], ("start", "end")[column]
    return quantity(seen, f"Its bar {verb}s at {seen}.", a=facts.chart.labels[row], verb=verb)


@kind("text", "spans")
def starts_first(facts: ChartFacts, rng: Random) -> Answer | None:
    (a, b), column = rng.sample(range(len(facts.chart.labels)), 2), rng.randrange(2)
    names, times, word = facts.chart.labels, facts.columns[column], rng.choice(("earlier", "later"))
    winner, verb = a if (times[a] < times[b]) == (word == "earlier") else b, ("start", "end")[column]
    reasoning = f"{names[a]} {verb}s at {times[a]}, and {names[b]} at {times[b]}."
    return (
        label(names[winner], reasoning, a=names[a], b=names[b], verb=verb, than=word)
        if times[a].apart(times[b])
        else None
    )


@kind("set", "spans")
def under_way(facts: ChartFacts, rng: Random) -> Answer | None:
    starts, ends = facts.columns
    time = Seen(rng.randint(int(min(starts).value), int(max(ends).value)))
    names = [name for name, start, end in zip(facts.chart.labels, starts, ends, strict=True) if start < time < end]
    clear = names and all(time.apart(edge) for edge in starts + ends)
    when = f"{time} on the time axis"
    return several(names, f"A line at {time} crosses {listed(names)}.", time=when, noun=facts.noun) if clear else None


@kind("quantity", "spans")
def project_length(facts: ChartFacts, rng: Random) -> Answer | None:
    start, end = min(facts.columns[0]), max(facts.columns[1])
    return quantity(end - start, f"The first bar starts at {start} and the last ends at {end}.")


def _candle_moves(facts: ChartFacts) -> list[bool | None]:
    """Whether each closed higher; its colour tells, unless its body is too thin to have one."""
    bodies = (facts.readings[row, 0].box for row in range(len(facts.chart.labels)))
    return [
        b > a if body[3] - body[1] >= 3 else None
        for a, b, body in zip(facts.columns[0], facts.columns[3], bodies, strict=True)
    ]


@kind("yes_no", "candles")
def candle_direction(facts: ChartFacts, rng: Random) -> Answer | None:
    row, word = rng.randrange(len(facts.chart.labels)), rng.choice(("above", "below"))
    if (rose := _candle_moves(facts)[row]) is None:
        return None
    reasoning = f"That candle has the colour for closing {'higher' if rose else 'lower'}."
    return yes_no(rose == (word == "above"), reasoning, side=word, at=facts.at(facts.chart.labels[row]))


@kind("count", "candles")
def count_candles(facts: ChartFacts, rng: Random) -> Answer | None:
    moves, word = _candle_moves(facts), rng.choice(("above", "below"))
    names = [name for name, rose in zip(facts.chart.labels, moves, strict=True) if rose == (word == "above")]
    return None if None in moves else count(len(names), f"By their colour: {listed(names) or 'none'}.", side=word)


@kind("quantity", "funnel")
def conversion(facts: ChartFacts, rng: Random) -> Answer | None:
    a, b = sorted(rng.sample(range(len(facts.chart.labels)), 2))
    values, names = facts.columns[0], facts.chart.labels
    reasoning = f"{values[b]} of {values[a]} get there."
    rivals = slips(values, b, a, percentage)
    return quantity(percentage(values[b], values[a]), reasoning, derived=True, rivals=rivals, a=names[a], b=names[b])


@kind("text", "funnel")
def largest_loss(facts: ChartFacts, rng: Random) -> Answer | None:
    losses = [before - after for before, after in pairwise(facts.columns[0])]
    row = ranked(losses, 0)
    return (
        None
        if row is None
        else label(facts.chart.labels[row + 1], f"It is {losses[row]} below the stage before, more than any other.")
    )


@kind("quantity", "waterfall")
def step_value(facts: ChartFacts, rng: Random) -> Answer | None:
    row = rng.randrange(1, len(facts.chart.labels) - 1)
    return quantity(facts.columns[0][row], f"Its bar is labelled {facts.columns[0][row]}.", a=facts.chart.labels[row])


@kind("text", "waterfall")
def largest_step(facts: ChartFacts, rng: Random) -> Answer | None:
    steps, (place, word, sign) = facts.columns[0][1:-1], rng.choice(((0, "increase", 1), (-1, "decrease", -1)))
    row = ranked(steps, place)
    if row is None or sign * steps[row].value <= 0:
        return None
    return label(facts.chart.labels[row + 1], f"Its step of {steps[row]} is the largest {word}.", move=word)


@kind("quantity", "waterfall")
def running_total(facts: ChartFacts, rng: Random) -> Answer | None:
    row = rng.randrange(1, len(facts.chart.labels) - 2)
    parts = facts.columns[0][: row + 1]
    reasoning = f"Add {listed([str(part) for part in parts])}."
    rivals = [total(parts[:-1]), total(facts.columns[0][: row + 2])]
    return quantity(total(parts), reasoning, rivals=rivals, a=facts.chart.labels[row])


@kind("quantity", "waterfall")
def net_change(facts: ChartFacts, rng: Random) -> Answer | None:
    first, *_, last = facts.columns[0]
    return quantity(last - first, f"The total goes from {first} to {last}.") if first.apart(last) else None


@kind("count", "waterfall")
def count_steps(facts: ChartFacts, rng: Random) -> Answer | None:
    word, sign = rng.choice((("increase", 1), ("decrease", -1)))
    names = [row[0] for row in zip(facts.chart.labels, facts.columns[0], strict=True) if sign * row[1].value > 0]
    names = [name for name in names if name in facts.chart.labels[1:-1]]
    return count(len(names), f"They are: {listed(names) or 'none'}.", move=word)


@kind("quantity", "bins")
def count_below_edge(facts: ChartFacts, rng: Random) -> Answer | None:
    edges, counts = facts.chart.edges, facts.columns[0]
    cut, word = rng.randrange(1, len(counts)), rng.choice(("below", "at or above"))

    def side(edge: int) -> list[Seen]:
        return counts[:edge] if word == "below" else counts[edge:]

    parts = side(cut)
    return quantity(
        total(parts),
        f"Add the bars on that side: {listed([str(part) for part in parts])}.",
        rivals=[total(side(cut - 1)), total(side(cut + 1))],
        side=word,
        line=str(Seen(edges[cut])),
    )


@kind("quantity", "bins")
def bin_width(facts: ChartFacts, rng: Random) -> Answer | None:
    low, high = map(Seen, facts.chart.edges[:2])
    return quantity(high - low, f"The first bar runs from {low} to {high}, and all are as wide.")


def correlation_of(chart: Chart) -> float:
    return float(statistics.correlation(*chart.values[:2]))


@kind("text", "points")
def correlation(facts: ChartFacts, rng: Random) -> Answer | None:
    link, (x, y) = correlation_of(facts.chart), (measure.said for measure in facts.chart.measures[:2])
    reasoning = f"From left to right the points tend to {'rise' if link > 0 else 'fall'}."
    options = " or ".join(rng.sample(("positive", "negative"), 2))
    return (
        label("positive" if link > 0 else "negative", reasoning, a=x, b=y, options=options) if abs(link) > 0.6 else None
    )


@kind("count", "points")
def count_points(facts: ChartFacts, rng: Random) -> Answer | None:
    name = rng.choice(facts.chart.labels)
    number = facts.chart.labels.count(name)
    return (
        count(number, f"{number} points have the colour of {name}.", a=name)
        if facts.chart.cloud and number <= 12
        else None
    )


@kind("text", "points")
def group_of_extreme(facts: ChartFacts, rng: Random) -> Answer | None:
    column, (place, word) = rng.randrange(2), rng.choice(ENDS)
    if not facts.chart.cloud or (row := ranked(facts.columns[column], place)) is None:
        return None
    name = facts.chart.labels[row]
    reasoning = f"That point, at {facts.columns[column][row]}, has the colour of {name}."
    return label(name, reasoning, end=word, what=facts.quantity(column), noun=facts.noun)


@kind("quantity", "points")
def extreme_in_group(facts: ChartFacts, rng: Random) -> Answer | None:
    name, column = rng.choice(facts.chart.labels), rng.randrange(2)
    own = [seen for seen, group in zip(facts.columns[column], facts.chart.labels, strict=True) if group == name]
    seen, word = rng.choice(((max(own), "highest"), (min(own), "lowest")))
    reasoning = f"Of the {name} points, the {word} on that axis is at {seen}."
    return quantity(seen, reasoning, a=name, end=word, what=facts.quantity(column)) if facts.chart.cloud else None


@kind("quantity", "points")
def other_coordinate(facts: ChartFacts, rng: Random) -> Answer | None:
    column, (place, word) = rng.randrange(2), rng.choice(ENDS)
    if (row := ranked(facts.columns[column], place)) is None:
        return None
    reasoning = f"That point lies at {facts.columns[0][row]} across and {facts.columns[1][row]} up."
    return quantity(
        facts.columns[1 - column][row],
        reasoning,
        end=word,
        what=facts.quantity(column),
        other=facts.quantity(1 - column),
    )
