"""What a chart's data say, as sentences, the weightiest first. A claim is made only where the picture bears it out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from figmill.charts.chart import Measure
from figmill.charts.english import capital, listed, plural
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun
from figmill.charts.tasks.seen import Seen, ranked, total
from figmill.charts.tasks.type_questions import correlation_of, length_words, lengths


def findings(facts: ChartFacts, rng: Random) -> list[str]:
    chart, runs = facts.chart, facts.central_runs
    if chart.marks in _OWN:
        found = _OWN[chart.marks](facts, rng)
    elif facts.comparable:
        found = _series(facts, rng)
    else:
        most, totals = 2 if len(runs) > 1 else 4, facts.one_measure  # no one sums or averages medians
        found = (sentence for run in runs for sentence in _run(run, rng, most, totals))
    return [*found, *_spreads(facts)]


def say(seen: Seen, measure: Measure) -> str:
    """A printed value in full; one read from an axis only as exactly as the axis allows."""
    if not seen.error:
        return measure.say(seen.value)
    digits = -math.floor(math.log10(2.1 * seen.error))
    rough = Measure(measure.name, measure.unit, max(0, min(digits, measure.decimals)))
    return f"{'about' if seen.readable else 'roughly'} {rough.say(round(seen.value, digits))}"


def _alike(values: Sequence[Seen]) -> bool:
    """Values that a coarse axis cannot tell apart may still be too far apart to call close."""
    return max(values).value - min(values).value <= 0.08 * max(abs(seen.value) for seen in values)


def _run(run: ValueRun, rng: Random, most: int = 2, totals: bool = False) -> Iterator[str]:
    yield from list(_course(run, rng) if run.ordered else _ranking(run, rng))[:most]
    whole = total(run.values)
    if totals and whole.readable and len(run.values) > 2 and not (run.additive and run.measure.unit == "%"):
        mean = Seen(whole.value / len(run.values), max(whole.error, abs(whole.value) / 500, 1e-9) / len(run.values))
        if run.additive and rng.random() < 0.6:
            yield (
                f"{rng.choice(('Together', 'In all'))}, the {len(run.values)} {plural(run.noun)} came to "
                f"{say(whole, run.measure)}."
            )
        else:
            yield f"The average over the {len(run.values)} {plural(run.noun)} was {say(mean, run.measure)}."


def _ranking(run: ValueRun, rng: Random) -> Iterator[str]:
    """In the past tense, which suits a name whether it is singular or plural."""
    rest, best = run.values[-1], max(run.values)
    if run.names[2:] and run.names[-1] == "Other" and not rest.apart(best):
        named = run._replace(names=run.names[:-1], values=run.values[:-1])
        yield f'Leaving "Other" aside, {next(_ranking(named, rng))}'
        yield f'"Other" came to {say(rest, run.measure)}.'
        return
    names, values = run.names, [say(seen, run.measure) for seen in run.values]
    top, second, last = ranked(run.values, 0), ranked(run.values, 1), ranked(run.values, -1)
    if top is None:
        leaders = [name for name, seen in zip(names, run.values, strict=True) if not seen.apart(best)]
        close = _alike([seen for seen in run.values if not seen.apart(best)])
        verb = "were close together at the top" if close else "led"
        who = f"{listed(leaders)} {verb}" if len(leaders) < len(names) else f"No {run.noun} stood clear of the rest"
        yield f"{who} in {run.what}, at up to {say(best, run.measure)}."
    else:
        yield rng.choice((
            f"{names[top]} came top in {run.what}, at {values[top]}.",
            f"{names[top]} ranked highest by {run.what}, with {values[top]}.",
            f"{names[top]}, at {values[top]}, ranked first by {run.what}.",
        ))  # fmt: skip
        if second is not None and len(names) > 2 and names[second] != "Other":
            yield rng.choice(
                (f"{names[second]} followed with {values[second]}.", f"Next came {names[second]}, at {values[second]}.")
            )
    if last is not None and names[last] != "Other":
        yield rng.choice(
            (
                f"{names[last]} was lowest, at {values[last]}.",
                f"The smallest figure, {values[last]}, was for {names[last]}.",
            )
        )
    if top is not None and last is not None and run.values[last].value > 0 and "°" not in run.measure.unit:
        times = run.values[top] / run.values[last]
        if times.readable and times.value >= 1.8 and names[last] != "Other":
            yield f"The highest figure was about {times.value:,.{int(times.value < 10)}f} times the lowest."


def _course(run: ValueRun, rng: Random) -> Iterator[str]:
    names, first, last, what = run.names, run.values[0], run.values[-1], capital(run.what)
    values = [say(seen, run.measure) for seen in run.values]
    dated = [
        f"{value} {'on' if run.noun == 'date' else 'in'} {name}" for value, name in zip(values, names, strict=True)
    ]
    if first.apart(last):
        verb = rng.choice(("rose", "climbed", "increased") if last > first else ("fell", "dropped", "declined"))
        overall = rng.choice((
            f"{what} {verb} from {dated[0]} to {dated[-1]}.",
            f"Between {names[0]} and {names[-1]}, {run.what} {verb} from {values[0]} to {values[-1]}.",
        ))  # fmt: skip
    else:
        swing, change = max(run.values) - min(run.values), abs(last - first)
        level = _alike([first, last]) and change.value <= max(0.15 * swing.value, 0.01 * abs(last.value))
        level |= values[0] == values[-1]
        overall = f"{what} stood at {dated[-1]}, {'little changed from' if level else 'against'} "
        overall += f"{names[0] if level else dated[0]}."
    # Each sentence weighs as much as the movement that it tells of.
    sentences = [(abs(last - first).value, overall)]
    for place, pick, verbs in ((0, max, ("peaked at", "reached a high of")), (-1, min, ("hit a low of", "sank to"))):
        row, best, end = ranked(run.values, place), pick(run.values), pick(first, last)
        if row is not None and 0 < row < len(names) - 1:
            sentences.append((abs(best - end).value, f"{what} {rng.choice(verbs)} {dated[row]}."))
        elif row is None and best.apart(end):
            near = [row for row, seen in enumerate(run.values) if not seen.apart(best)]
            when = (
                f"between {names[near[0]]} and {names[near[-1]]}" if near[-1] - near[0] < len(near) else "at one point"
            )
            sentence = f"{what} went as {'low' if place else 'high'} as {say(best, run.measure)} {when}."
            sentences.append((abs(best - end).value, sentence))
    lead, *rest = (sentence for _, sentence in sorted(sentences, reverse=True))
    yield lead
    yield from (
        sentence.replace(what, "The figure", 1).replace(f", {run.what} ", ", the figure ", 1) for sentence in rest
    )
    steps = [b - a for a, b in pairwise(run.values)]
    if (row := ranked([abs(step) for step in steps], 0)) is not None and run.values[row].apart(run.values[row + 1]):
        yield (
            f"The sharpest move was the {'rise' if steps[row].value > 0 else 'fall'} from "
            f"{names[row]} to {names[row + 1]}."
        )


def _series(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart, what = facts.chart, facts.quantity(0)
    if chart.marks in ("stack", "layers") and chart.type != "percent_bar":
        # The top of a stack is read off the axis at once, so its error is no sum.
        sums = [Seen(total(run.values).value, max(seen.error for seen in run.values)) for run in facts.row_runs]
        whole = ValueRun(
            facts.noun,
            "total " * (not what.startswith(("sum of", "total"))) + what,
            chart.labels,
            sums,
            [],
            chart.measure,
            chart.ordered,
        )
        yield next(_run(whole, rng))
    leaders = [ranked(run.values, 0) for run in facts.row_runs]
    if leaders[0] is not None and len(set(leaders)) == 1:
        yield (
            f"{chart.names[leaders[0]]} ranked highest by {what} "
            f"{'throughout' if chart.ordered else f'for every {facts.noun}'}."
        )
    elif chart.ordered and leaders[0] is not None and leaders[-1] is not None and leaders[0] != leaders[-1]:
        yield (
            f"{chart.names[leaders[0]]} ranked highest by {what} {facts.at(chart.labels[0])}, but "
            f"{chart.names[leaders[-1]]} led by {chart.labels[-1]}."
        )
    elif not chart.ordered and None not in leaders:
        best = max(range(len(chart.names)), key=leaders.count)
        if leaders.count(best) > len(leaders) / 2:
            share = f"{leaders.count(best)} of the {len(leaders)} {plural(facts.noun)}"
            yield f"{chart.names[best]} ranked highest by {what} for {share}."
    runs = sorted(facts.series_runs, key=lambda run: -total(run.values).value)
    if chart.ordered:
        runs.sort(key=lambda run: -(max(run.values).value - min(run.values).value))
        yield from _run(runs[0], rng)
        yield from (next(_run(run, rng)) for run in runs[1:3])
        return
    cells = [
        (seen, facts.place(name, chart.names[run.column]))
        for run in runs
        for seen, name in zip(run.values, run.names, strict=True)
    ]
    if ranked([seen for seen, _ in cells], 0) is None:
        yield next(_run(max(runs, key=lambda run: max(run.values)), rng))
    for place, words in ((0, ("highest", "largest")), (-1, ("lowest", "smallest"))):
        if (index := ranked([seen for seen, _ in cells], place)) is not None:
            seen, where = cells[index]
            yield f"The {rng.choice(words)} single figure was {say(seen, chart.measure)}, {where}."
    gaps = [max(run.values) - min(run.values) for run in facts.row_runs]
    if (row := ranked(gaps, 0)) is not None:
        points = replace(chart.measure, unit=chart.measure.unit.replace("%", "percentage points"))
        yield (
            f"The {plural(facts.series_noun)} differed most {facts.at(chart.labels[row])}, by {say(gaps[row], points)}."
        )


def _spreads(facts: ChartFacts) -> Iterator[str]:
    if facts.chart.marks in ("boxes", "violins", "errors", "candles", "spans"):
        values, name = lengths(facts)
        for place, word in zip((0, -1), length_words(facts)[1:], strict=True):
            if (row := ranked(values, place)) is not None:
                yield f"The {name} is {word} {facts.at(facts.chart.labels[row])}."


def _points(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart, link = facts.chart, correlation_of(facts.chart)
    x, y = facts.quantity(0), facts.quantity(1)
    if abs(link) > 0.6:
        yield (
            f"{capital(y)} {rng.choice(('generally', 'broadly'))} "
            f"{'went up' if link > 0 else 'went down'} as {x} increased."
        )
    elif abs(link) < 0.3:
        yield f"There is no clear straight-line link between {x} and {y}."
    for column in (1, 0):
        low, high = (say(pick(facts.columns[column]), chart.measures[column]) for pick in (min, max))
        row = ranked(facts.columns[column], 0)
        who = (
            "" if row is None else f", the highest being {'in the group' if chart.cloud else 'for'} {chart.labels[row]}"
        )
        yield f"The figures for {facts.quantity(column)} run from {low} to {high}{who}."
    if chart.type == "bubble":
        yield next(_ranking(facts.series_runs[2], rng))


def _plan(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart, (starts, ends) = facts.chart, facts.columns
    yield (
        f"The {len(starts)} parts of the plan take {say(max(ends) - min(starts), chart.measure)} from start to finish."
    )
    first, last = ranked(starts, -1), ranked(ends, 0)
    if first is not None:
        yield f"Work {rng.choice(('begins', 'opens'))} with {chart.labels[first]}."
    if last is not None:
        yield f"{chart.labels[last]} is the last to finish."


def _bridge(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart, (first, *steps, last) = facts.chart, facts.columns[0]
    verb = "rose" if last > first else "fell" if last < first else "went"
    yield f"{capital(chart.measure.name)} {verb} from {say(first, chart.measure)} to {say(last, chart.measure)}."
    for place, sign, word in (
        (0, 1, rng.choice(("addition", "increase"))),
        (-1, -1, rng.choice(("decrease", "reduction"))),
    ):
        if (row := ranked(steps, place)) is not None and sign * steps[row].value > 0:
            yield (f'The largest {word} came from "{chart.labels[row + 1]}", at {say(abs(steps[row]), chart.measure)}.')


def _funnel(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart, values = facts.chart, facts.columns[0]
    yield (
        f"Of {say(values[0], chart.measure)} {facts.quantity(0)} at the {chart.labels[0]} stage, "
        f"{say(values[-1], chart.measure)} reach {chart.labels[-1]}: about "
        f"{100 * values[-1].value / values[0].value:.0f}%."
    )
    losses = [a - b for a, b in pairwise(values)]
    if (row := ranked(losses, 0)) is not None:
        word = rng.choice(("largest loss", "biggest drop"))
        yield (
            f"The {word}, {say(losses[row], chart.measure)}, is between {chart.labels[row]} and "
            f"{chart.labels[row + 1]}."
        )


def _bins(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart, counts = facts.chart, facts.columns[0]
    if (row := ranked(counts, 0)) is not None:
        yield (
            f"The {rng.choice(('most common', 'fullest'))} range of {chart.heading} is "
            f"{chart.labels[row]}, with a count of {say(counts[row], chart.measure)}."
        )
    else:
        near = [name for name, seen in zip(chart.labels, counts, strict=True) if not seen.apart(max(counts))]
        yield f"The most common ranges of {chart.heading} are {listed(near)}."
    filled = [row for row, seen in enumerate(counts) if seen.value]
    if counts[filled[0]].readable and counts[filled[-1]].readable:
        yield f"All values lie between {Seen(chart.edges[filled[0]])} and {Seen(chart.edges[filled[-1] + 1])}."
    yield f"The {facts.quantity(0)} comes to {say(total(counts), chart.measure)} in all, over {len(counts)} bins."


_OWN = {"points": _points, "spans": _plan, "waterfall": _bridge, "funnel": _funnel, "bins": _bins}
