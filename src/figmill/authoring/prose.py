"""Checks a model's prose: its numbers, clause by clause against the rows that each names, and its plainest claims."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import permutations
from statistics import fmean, median
from typing import NamedTuple

from figmill.authoring.mentions import COLOURS, DOWN, HIGHEST, LOWEST, UP, names_in, place_of, says, without_names
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.colours import candidates
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import numbers_in

MOST_CONTRASTED = 4  # values of one sentence whose differences and ratios it may state
_SENTENCES = re.compile(r"(?<=[.!?]) |[。！？]")
_CLAUSES = re.compile(r"[,;:] |[，；、]| (?:and|while|whereas|but|to|than|versus) ")
_TYPE_WORD = re.compile(r"\b(bar|line|pie|donut|scatter|area|radar|funnel|box|bubble) (?:chart|graph|plot)")
_COMPARING = (
    r"by|more|less|fewer|higher|lower|times|than|difference|gap|range|change|increase|decrease|rise|drop|growth"
)
_SUMMING = r"total\w*|sum|combined|together|overall|in all|averag\w+|mean|median|share|account\w*|percent|per cent"
_RANKS_SOMETHING_ELSE = r"second|third|next|after|from|its|\w+ (?:increase|decrease|rise|drop|growth|change|gain)"
_STATISTICS: dict[str, Callable[[list[float]], float]] = {
    HIGHEST: max,
    LOWEST: min,
    r"averag\w+|mean": fmean,
    "median": median,
    r"total\w*|sum": sum,
}


class _Mentions(NamedTuple):
    """The rows and series that a sentence or a clause names, and its other words."""

    rows: set[str]
    columns: set[str]
    rest: str


def check_prose(text: str, facts: ChartFacts, english: bool, also: str = "") -> None:
    """A number must be in the chart's words or in `also`, or be a value that the picture gives, or follow from such."""
    chart = facts.chart
    if english:
        own_words = without_names(text, filter(None, chart.texts()))
        _check_colours(own_words.lower(), facts)
        _check_type(own_words.lower(), facts)
    untitled = text.replace(chart.title, "_") if chart.title else text
    for sentence in _SENTENCES.split(untitled):
        _check_sentence(sentence, facts, english, also)


def _mentions(text: str, facts: ChartFacts) -> _Mentions:
    chart = facts.chart
    series = chart.names if len(chart.names) > 1 else []
    rows, rest = names_in(text, chart.labels)
    columns, rest = names_in(rest, series)
    return _Mentions(rows, columns, rest)


def _check_sentence(sentence: str, facts: ChartFacts, english: bool, also: str) -> None:
    chart = facts.chart
    whole = _mentions(sentence, facts)
    one_column = len(chart.names) == 1
    if english and chart.ordered and one_column:
        _check_course(whole, facts)
    derives = not english or "%" in whole.rest or says(f"{_COMPARING}|{_SUMMING}", whole.rest)
    figures = list(_figures(facts, whole)) if derives else []
    in_order = says("respectively", sentence)
    if in_order and one_column:
        _check_order(sentence, facts, whole.rows)
    name_has_break = any(map(_CLAUSES.search, whole.rows | whole.columns))
    clauses = [sentence] if in_order or name_has_break else _CLAUSES.split(sentence)
    for clause in clauses:
        own = _mentions(clause, facts)
        meant = _statistics(own.rest, facts, own.columns or whole.columns) if english and not whole.rows else []
        meant = meant or _values_meant(facts, own, whole) + figures
        given = _numbers_given(facts, own, english, also)
        for number in numbers_in(own.rest, english):
            if number.text not in given and not any(map(number.means, meant)):
                raise Rejected("unsupported number", f"{number.text} in {clause[:80]!r}")
        if english and one_column and len(own.rows) == 1:
            _check_rank(own.rest, facts, min(own.rows))


def _numbers_given(facts: ChartFacts, clause: _Mentions, english: bool, also: str) -> set[str]:
    """Those in the chart's words. A clause about no row may also count rows and columns, or quote `also`."""
    chart = facts.chart
    texts = chart.texts()
    if not clause.rows:
        texts += [str(len(chart.labels)), str(len(chart.names)), also]
    return {number.text for number in numbers_in("; ".join(texts), english)}


def _values_meant(facts: ChartFacts, clause: _Mentions, sentence: _Mentions) -> list[float]:
    """With no row of its own, a clause may speak of any in its sentence, or of an extreme."""
    columns = clause.columns or sentence.columns
    values = list(_cells(facts, clause.rows or sentence.rows, columns))
    if not clause.rows:
        for run in _runs(facts, columns):
            values += min(run), max(run)
    return values


def _runs(facts: ChartFacts, columns: Collection[str]) -> list[list[float]]:
    """The values of the named columns, or of all where none is named."""
    chart = facts.chart
    pairs = zip(chart.names, chart.values, strict=True)
    return [run for name, run in pairs if name in columns or not columns]


def _cells(facts: ChartFacts, rows: Collection[str], columns: Collection[str]) -> Iterator[float]:
    """The values that the picture gives. Where no row or no column is named, all are meant."""
    chart = facts.chart
    for name, column in zip(chart.names, facts.columns, strict=True):
        if columns and name not in columns:
            continue
        for label, seen in zip(chart.labels, column, strict=True):
            if seen.readable and (label in rows or not rows):
                yield seen.value


def _figures(facts: ChartFacts, sentence: _Mentions) -> Iterator[float]:
    """What follows from the named rows, or else from the ends and the extremes. Some pair or other fits any number."""
    runs = _runs(facts, sentence.columns)
    places = [place for place, label in enumerate(facts.chart.labels) if label in sentence.rows]
    for run in runs:
        yield from _figures_along(run, places, facts.chart.ordered)
    if len(runs) > 1:
        for place in places:
            across = [run[place] for run in runs]
            yield sum(across)
            yield from _contrasts(across)


def _figures_along(run: list[float], places: list[int], ordered: bool) -> Iterator[float]:
    named = [run[place] for place in places]
    total = sum(run)
    yield from (total, fmean(run), median(run), sum(named))
    if total:
        for value in (*named, sum(named)):
            yield 100 * value / total
    if len(named) > 1:
        yield from _contrasts(named)
        return
    yield from _contrasts((run[0], run[-1]))
    yield from _contrasts((min(run), max(run)))
    if named and ordered:  # against the period before
        yield from _contrasts(run[places[0] - 1 : places[0] + 1])


def _contrasts(values: Sequence[float]) -> Iterator[float]:
    for one, other in permutations(values[:MOST_CONTRASTED], 2):
        difference = one - other
        yield difference
        if other:
            yield one / other
            yield 100 * difference / other


def _statistics(clause: str, facts: ChartFacts, columns: Collection[str]) -> list[float]:
    """What a clause that names no row calls the highest, the mean or the like must be just that."""
    measures = [measure.name for measure in facts.chart.measures]
    words = without_names(clause, measures)
    if says(f"{_COMPARING}|second|third|share", words):
        return []
    found: list[float] = []
    for called, statistic in _STATISTICS.items():
        if says(called, words):
            found += map(statistic, _runs(facts, columns))
    return found


def _value_of(facts: ChartFacts, row: str) -> float:
    chart = facts.chart
    return chart.values[0][chart.labels.index(row)]


def _check_order(sentence: str, facts: ChartFacts, rows: Collection[str]) -> None:
    """The last numbers before "respectively" are the values of the named rows, in their order."""
    named = sorted(rows, key=lambda row: place_of(row, sentence))
    listing = sentence.partition("respectively")[0]
    numbers = numbers_in(without_names(listing, facts.chart.labels), english=True)
    for row, number in zip(reversed(named), reversed(numbers), strict=False):
        if not number.means(_value_of(facts, row)):
            raise Rejected("unsupported number", f"{number.text} is not the value of {row!r}")


def _check_colours(text: str, facts: ChartFacts) -> None:
    drawn: set[str] = set()
    for reading in facts.readings.values():
        drawn.update(candidates(f"#{bytes(reading.mark.colour).hex()}"))
    for clause in re.split("[.,;]", text):
        wrong = set(COLOURS.findall(clause)) - drawn
        if wrong and not says(r"background|grid\w*|text|title", clause):
            raise Rejected("wrong claim", f"no mark is {min(wrong)}")


def _check_type(text: str, facts: ChartFacts) -> None:
    kind = facts.chart.kind
    named = _TYPE_WORD.findall(text)
    other_names = facts.chart.family.proof.author.also_called
    called = " ".join([kind.noun, kind.mark, *other_names])
    if named and not any(word in called for word in named):
        raise Rejected("wrong claim", f"it is a {kind.noun}, not a {named[0]} chart")


def _check_course(sentence: _Mentions, facts: ChartFacts) -> None:
    """A sentence that speaks of one direction alone, between two periods or over them all."""
    chart, words = facts.chart, sentence.rest
    up = says(UP, words)
    if up == says(DOWN, words) or says(r"than|then|peak\w*|before|after|compared", words):
        return
    pairs = zip(chart.labels, chart.values[0], strict=True)
    named = [value for label, value in pairs if label in sentence.rows]
    throughout = not named and says(r"trend|overall|over the|stead\w+", words)
    if not throughout and len(named) != 2:
        return
    values = named or chart.values[0]
    if up != (values[-1] > values[0]):
        raise Rejected("wrong claim", f"the values do not {'rise' if up else 'fall'} there")


def _check_rank(clause: str, facts: ChartFacts, row: str) -> None:
    if says(_RANKS_SOMETHING_ELSE, clause):
        return
    values = facts.chart.values[0]
    value = _value_of(facts, row)
    if says(HIGHEST, clause) and value != max(values):
        raise Rejected("wrong claim", f"{row!r} does not have the maximum")
    if says(LOWEST, clause) and value != min(values):
        raise Rejected("wrong claim", f"{row!r} does not have the minimum")
