"""What a chart's data say, as sentences, the weightiest first. A claim is made only where the picture bears it out."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from figmill.charts.english import capital, listed, mention, names_listed, plural, spelled
from figmill.charts.tasks.chart_answers import ENDS
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun
from figmill.charts.tasks.chart_phrases import as_place
from figmill.charts.tasks.gap_findings import findings_around_gaps
from figmill.charts.tasks.general.mark_lengths import Stretches
from figmill.charts.tasks.phrase_book import is_uncounted
from figmill.charts.tasks.run_findings import run_findings, say, sum_or_average
from figmill.charts.tasks.seen import HIGHEST, Seen, extent, ranked, total

SENTENCES_FOR_ONLY_RUN = 4
SENTENCES_A_RUN = 2  # where there are several
MAX_SERIES_TOLD = 3


def findings(facts: ChartFacts, rng: Random) -> list[str]:
    """A footnote's star is no part of a name."""
    sentences = [_without_articles(sentence, facts) for sentence in _findings(facts, rng)]
    return [sentence.replace("*", "") for sentence in sentences] if facts.chart.footnote else sentences


def _without_articles(sentence: str, facts: ChartFacts) -> str:
    """Prose says "Rainfall was highest" and not "The rainfall was highest"."""
    for measure in dict.fromkeys(facts.chart.measures):
        if is_uncounted(measure):
            sentence = sentence.replace(f"The {measure.said} ", f"{capital(measure.said)} ")
            sentence = sentence.replace(f", the {measure.said} ", f", {measure.said} ")
    return sentence


def _findings(facts: ChartFacts, rng: Random) -> list[str]:
    if facts.chart.missing:
        return findings_around_gaps(facts, rng)
    if facts.traits.findings:
        found = facts.traits.findings(facts, rng)
    elif facts.comparable:
        found = _across_series(facts, rng)
    else:
        found = _run_by_run(facts, rng)
    return [*_with_pronouns(list(found), facts), *_mark_lengths(facts)]


def _with_pronouns(sentences: list[str], facts: ChartFacts) -> Iterator[str]:
    """Where several sentences in a row have one subject, the later ones say "It"."""
    chart = facts.chart
    measure = f"The {facts.phrases.quantity(0)} "
    subjects = [measure] if len(chart.names) == 1 else [f"The {chart.measure.said} for {name} " for name in chart.names]
    subjects.sort(key=len, reverse=True)  # one name may start with another
    before = ""
    for sentence in sentences:
        subject = next(filter(sentence.startswith, subjects), "")
        yield sentence.replace(subject, "It ", 1) if subject and subject == before else sentence
        before = subject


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
        yield from _courses(facts, largest_first, rng)
    else:
        yield from _single_figures(facts, largest_first, rng)
        yield from _widest_row(facts)


def stack_totals(facts: ChartFacts) -> ValueRun:
    """The tops of the stacks. Each is read off the axis at once, so its error is no sum."""
    tops = []
    for row in facts.row_runs:
        error = max(seen.error for seen in row.values)
        tops.append(Seen(total(row.values).value, error))
    what = facts.phrases.quantity(0)
    if not what.startswith(("sum of", "total")):
        what = f"total {what}"
    return replace(facts.series_runs[0], what=what, values=tops, column=None, lead="")


def _leading_series(facts: ChartFacts) -> Iterator[str]:
    """Which series is highest: in every row, at the start and at the end, or in most rows."""
    chart, phrases = facts.chart, facts.phrases
    leaders = [_leader_of(row) for row in facts.row_runs]
    first, last = leaders[0], leaders[-1]
    subject = f"The {phrases.quantity(0)}"
    if first is not None and len(set(leaders)) == 1:
        where = "Throughout the period" if chart.ordered else f"For every {phrases.noun}"
        yield f"{where}, the {phrases.quantity(0)} was {_on_top(facts, first)}."
    elif chart.ordered:
        if first is not None and last is not None and first != last:
            start = phrases.at(chart.labels[0])
            yield f"{subject} was {_on_top(facts, first)} {start}, but {last} had taken the lead by {chart.labels[-1]}."
    elif None not in leaders:
        best = max(chart.names, key=leaders.count)
        leads = leaders.count(best)
        if leads > len(leaders) / 2:
            rows = f"{spelled(leads)} of the {spelled(len(leaders))} {plural(phrases.noun)}"
            yield f"For {rows}, the {phrases.quantity(0)} was {_on_top(facts, best)}."


def _on_top(facts: ChartFacts, series: str) -> str:
    """Such as "highest for Tram", or of two series "higher for Tram than for Bus"."""
    names = [series, *(name for name in facts.chart.names if name != series)]
    first, *others = [as_place(facts.phrases.of_series(name), name) for name in names]
    return f"highest {first}" if len(others) > 1 else f"higher {first} than {others[0]}"


def _leader_of(run: ValueRun) -> str | None:
    index = ranked(run.values, HIGHEST)
    return None if index is None else run.names[index]


def _swing(run: ValueRun) -> float:
    return max(run.values).value - min(run.values).value


def _courses(facts: ChartFacts, runs: list[ValueRun], rng: Random) -> Iterator[str]:
    """The series that move most, with most said of the first."""
    liveliest, *others = sorted(runs, key=_swing, reverse=True)[:MAX_SERIES_TOLD]
    yield from run_findings(liveliest, rng)[:SENTENCES_A_RUN]
    for run in others:
        briefly = f"figure for {mention(facts.chart.names[run.column or 0])}"
        yield run_findings(replace(run, what=briefly), rng)[0]


def _single_figures(facts: ChartFacts, runs: list[ValueRun], rng: Random) -> Iterator[str]:
    """The highest and lowest cells of the whole table."""
    chart = facts.chart
    values = [seen for column in facts.columns for seen in column]
    if ranked(values, HIGHEST) is None:
        highest_run = max(runs, key=lambda run: max(run.values))
        yield run_findings(highest_run, rng)[0]
    noun = facts.phrases.quantity(0)
    for place, word in ENDS:
        index = ranked(values, place)
        if index is not None:
            column, row = divmod(index, len(chart.labels))
            cell = f"{chart.labels[row]}, {chart.names[column]}"
            value = say(values[index], chart.measure)
            yield f"{_extreme_cell(facts, word, noun)} was {value} ({cell})."
            noun = "value"


def _extreme_cell(facts: ChartFacts, end: str, noun: str) -> str:
    """In a stack it is a segment, since a total may be higher."""
    if facts.traits.stacked:
        size = "largest" if end == "highest" else "smallest"
        return f"The {size} single {facts.chart.kind.mark}"
    return f"The {end} {noun}"


def _widest_row(facts: ChartFacts) -> Iterator[str]:
    """Only two series have one gap between them."""
    if len(facts.chart.names) != 2:
        return
    gaps = [extent(run.values) for run in facts.row_runs]
    row = ranked(gaps, HIGHEST)
    if row is None:
        return
    measure = facts.chart.measure
    unit = "percentage points" if measure.unit.startswith("%") else measure.unit
    of_gaps = replace(measure, unit="points" if unit.startswith("out of") else unit)
    series = names_listed(facts.chart.names)
    label = facts.chart.labels[row]
    where = as_place(facts.phrases.at(label), label)
    yield f"The gap between {series} was widest {where}, at {say(gaps[row], of_gaps)}."


def _mark_lengths(facts: ChartFacts) -> Iterator[str]:
    if not facts.traits.length:
        return
    marks = Stretches(facts)
    clauses = []
    for place, word in marks.ends:
        row = ranked(marks.lengths, place)
        if row is None:
            continue
        label = facts.chart.labels[row]
        if not facts.traits.values_are_amounts:
            yield f'The {facts.phrases.noun} with the {word} {marks.words.name} is "{label}".'
            return
        clauses.append(f"{word} {as_place(facts.phrases.at(label), label)}")
    if clauses:
        yield f"The {marks.words.name} was {listed(clauses)}."
