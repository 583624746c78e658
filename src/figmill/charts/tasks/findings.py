"""What a chart's data say, as sentences, the weightiest first. A claim is made only where the picture bears it out."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from figmill.charts.english import plural
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun
from figmill.charts.tasks.gap_findings import findings_around_gaps
from figmill.charts.tasks.general.mark_lengths import Stretches
from figmill.charts.tasks.run_findings import run_findings, say, sum_or_average
from figmill.charts.tasks.seen import HIGHEST, LOWEST, Seen, extent, ranked, total

SENTENCES_FOR_ONLY_RUN = 4
SENTENCES_A_RUN = 2  # where there are several
MAX_SERIES_TOLD = 3
_SINGLE_FIGURES = ((HIGHEST, ("highest", "largest")), (LOWEST, ("lowest", "smallest")))


def findings(facts: ChartFacts, rng: Random) -> list[str]:
    if facts.chart.missing:
        return findings_around_gaps(facts, rng)
    if facts.traits.findings:
        found = facts.traits.findings(facts, rng)
    elif facts.comparable:
        found = _across_series(facts, rng)
    else:
        found = _run_by_run(facts, rng)
    return [*found, *_mark_lengths(facts)]


def _run_by_run(facts: ChartFacts, rng: Random) -> Iterator[str]:
    runs = facts.central_runs
    most = SENTENCES_A_RUN if len(runs) > 1 else SENTENCES_FOR_ONLY_RUN
    for run in runs:
        yield from run_findings(run, rng)[:most]
        if facts.one_measure:  # nobody sums or averages medians
            yield from sum_or_average(run, rng)


def _across_series(facts: ChartFacts, rng: Random) -> Iterator[str]:
    traits = facts.traits
    if traits.stacked and not facts.chart.kind.as_shares:
        yield run_findings(stack_totals(facts), rng)[0]
    yield from _leading_series(facts)
    largest_first = sorted(facts.series_runs, key=lambda run: -total(run.values).value)
    if facts.chart.ordered:
        yield from _courses(largest_first, rng)
    else:
        yield from _single_figures(facts, largest_first, rng)
        yield from _widest_row(facts)


def stack_totals(facts: ChartFacts) -> ValueRun:
    """The tops of the stacks. Each is read off the axis at once, so its error is no sum."""
    chart = facts.chart
    tops = []
    for row in facts.row_runs:
        error = max(seen.error for seen in row.values)
        tops.append(Seen(total(row.values).value, error))
    what = facts.phrases.quantity(0)
    if not what.startswith(("sum of", "total")):
        what = f"total {what}"
    noun = facts.phrases.noun
    return ValueRun(noun=noun, what=what, names=chart.labels, values=tops, measure=chart.measure, ordered=chart.ordered)


def _leading_series(facts: ChartFacts) -> Iterator[str]:
    """Which series is highest: in every row, at the start and at the end, or in most rows."""
    chart, phrases = facts.chart, facts.phrases
    leaders = [_leader_of(row) for row in facts.row_runs]
    first, last = leaders[0], leaders[-1]
    ranks = f"ranked highest by {phrases.quantity(0)}"
    if first is not None and len(set(leaders)) == 1:
        where = "throughout" if chart.ordered else f"for every {phrases.noun}"
        yield f"{first} {ranks} {where}."
    elif chart.ordered:
        if None not in (first, last) and first != last:
            start = phrases.at(chart.labels[0])
            end = chart.labels[-1]
            yield f"{first} {ranks} {start}, but {last} led by {end}."
    elif None not in leaders:
        best = max(chart.names, key=leaders.count)
        leads = leaders.count(best)
        if leads > len(leaders) / 2:
            rows = f"{len(leaders)} {plural(phrases.noun)}"
            yield f"{best} {ranks} for {leads} of the {rows}."


def _leader_of(run: ValueRun) -> str | None:
    index = ranked(run.values, HIGHEST)
    return None if index is None else run.names[index]


def _swing(run: ValueRun) -> float:
    return max(run.values).value - min(run.values).value


def _courses(runs: list[ValueRun], rng: Random) -> Iterator[str]:
    """The series that move most, with most said of the first."""
    liveliest, *others = sorted(runs, key=_swing, reverse=True)[:MAX_SERIES_TOLD]
    yield from run_findings(liveliest, rng)[:SENTENCES_A_RUN]
    for run in others:
        yield run_findings(run, rng)[0]


def _single_figures(facts: ChartFacts, runs: list[ValueRun], rng: Random) -> Iterator[str]:
    """The highest and lowest cells of the whole table."""
    chart = facts.chart
    values = [seen for column in facts.columns for seen in column]
    if ranked(values, HIGHEST) is None:
        highest_run = max(runs, key=lambda run: max(run.values))
        yield run_findings(highest_run, rng)[0]
    for place, words in _SINGLE_FIGURES:
        index = ranked(values, place)
        if index is not None:
            column, row = divmod(index, len(chart.labels))
            where = facts.phrases.place(chart.labels[row], chart.names[column])
            value = say(values[index], chart.measure)
            yield f"The {rng.choice(words)} single figure was {value}, {where}."


def _widest_row(facts: ChartFacts) -> Iterator[str]:
    gaps = [extent(run.values) for run in facts.row_runs]
    row = ranked(gaps, HIGHEST)
    if row is None:
        return
    measure = facts.chart.measure
    of_gaps = replace(measure, unit=measure.unit.replace("%", "percentage points"))
    series = plural(facts.phrases.series_noun)
    where = facts.phrases.at(facts.chart.labels[row])
    yield f"The {series} differed most {where}, by {say(gaps[row], of_gaps)}."


def _mark_lengths(facts: ChartFacts) -> Iterator[str]:
    if not facts.traits.length:
        return
    marks = Stretches(facts)
    for place, word in marks.ends:
        row = ranked(marks.lengths, place)
        if row is not None:
            where = facts.phrases.at(facts.chart.labels[row])
            yield f"The {marks.words.name} is {word} {where}."
