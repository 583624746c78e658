"""A model's prose: its numbers, clause by clause against the rows that each names, and its plainest English claims."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import permutations
from statistics import fmean, median

from figmill.authoring.mentions import COLOURS, DOWN, HIGHEST, LOWEST, UP, names_in, place_of, says
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.colours import candidates
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import numbers_in

_SENTENCES = re.compile(r"(?<=[.!?]) |[。！？]")
_CLAUSES = re.compile(r"[,;:] |[，；、]| (?:and|while|whereas|but|to|than|versus) ")
_COMPARING = (
    r"by|more|less|fewer|higher|lower|times|than|difference|gap|range|change|increase|decrease|rise|drop|growth"
)
_STATISTICS: dict[str, Callable[[list[float]], float]] = {
    HIGHEST: max, LOWEST: min, r"averag\w+|mean": fmean, "median": median, r"total\w*|sum": sum,
}  # fmt: skip
_SUMMING = r"total\w*|sum|combined|together|overall|in all|averag\w+|mean|median|share|account\w*|percent|per cent"


def check_prose(text: str, facts: ChartFacts, english: bool, also: str = "") -> None:
    """A number must be in the chart's words or in `also`, or be a value that the picture gives, or follow from such."""
    chart = facts.chart
    if english:
        _check_looks(names_in(text, filter(None, chart.texts()))[1].lower(), facts)
    series = chart.names if len(chart.names) > 1 else []
    words, unattached = "; ".join(chart.texts()), f"{len(chart.labels)}; {len(chart.names)}; {also}"
    for sentence in _SENTENCES.split(text.replace(chart.title, "_")):
        rows, rest = names_in(sentence, chart.labels)
        columns = names_in(rest, series)[0]
        if english and chart.ordered and not series:
            _check_course(rest, facts, rows)
        derived = not english or "%" in rest or says(f"{_COMPARING}|{_SUMMING}", rest)
        figures = list(_figures(facts, rows, columns)) if derived else []
        if says("respectively", sentence) and not series:
            _check_order(sentence, facts, rows)
        for clause in _CLAUSES.split(sentence) if _splits_whole(sentence, rows | columns) else [sentence]:
            own_rows, rest = names_in(clause, chart.labels)
            own_columns, rest = names_in(rest, series)
            # With no row of its own, a clause may speak of any in its sentence, or of an extreme.
            cells = _cells(facts, own_rows or rows, own_columns or columns)
            if not own_rows:
                cells += [pick(run) for run in _runs(facts, own_columns or columns) for pick in (min, max)]
            figured = _statistics(rest, facts, own_columns or columns) if english and not rows else []
            given = {number.text for number in numbers_in(f"{words}; {unattached * (not own_rows)}", english)}
            for number in numbers_in(rest, english):
                if number.text not in given and not any(map(number.means, figured or cells + figures)):
                    raise Rejected("unsupported number", f"{number.text} in {clause[:80]!r}")
            if english and len(own_rows) == 1 and len(chart.names) == 1:
                _check_rank(rest, facts, own_rows.pop())


def _splits_whole(sentence: str, names: Collection[str]) -> bool:
    return not says("respectively", sentence) and not any(map(_CLAUSES.search, names))


def _runs(facts: ChartFacts, columns: Collection[str]) -> list[list[float]]:
    chart = facts.chart
    return [run for name, run in zip(chart.names, chart.values, strict=True) if name in columns or not columns]


def _cells(facts: ChartFacts, rows: Collection[str], columns: Collection[str]) -> list[float]:
    """The values that the picture gives. Where no row or no column is named, all are meant."""
    chart = facts.chart
    return [
        seen.value
        for name, column in zip(chart.names, facts.columns, strict=True)
        for label, seen in zip(chart.labels, column, strict=True)
        if (label in rows or not rows) and (name in columns or not columns) and seen.readable
    ]


def _figures(facts: ChartFacts, rows: Collection[str], columns: Collection[str]) -> Iterator[float]:
    """What follows from the named rows, or else from the ends and the extremes. Some pair or other fits any number."""
    labels, runs = facts.chart.labels, _runs(facts, columns)
    places = [place for place, label in enumerate(labels) if label in rows]
    for run in runs:
        named = [run[place] for place in places]
        yield from (sum(run), fmean(run), median(run), sum(named))
        if sum(run):
            yield from (100 * value / sum(run) for value in (*named, sum(named)))
        pairs: list[Sequence[float]] = [named] if len(named) > 1 else [(run[0], run[-1]), (min(run), max(run))]
        pairs += [run[place - 1 : place + 1] for place in places if len(places) == 1 and facts.chart.ordered]
        yield from (figure for pair in pairs for figure in _contrasts(pair))
    for place in places if len(runs) > 1 else ():
        yield from (sum(across := [run[place] for run in runs]), *_contrasts(across))


def _statistics(clause: str, facts: ChartFacts, columns: Collection[str]) -> list[float]:
    """What a clause that names no row calls the highest, the mean or the like must be just that."""
    words = names_in(clause, [measure.name for measure in facts.chart.measures])[1]
    if says(f"{_COMPARING}|second|third|share", words):
        return []
    return [of(run) for named, of in _STATISTICS.items() if says(named, words) for run in _runs(facts, columns)]


def _check_order(sentence: str, facts: ChartFacts, rows: Collection[str]) -> None:
    chart = facts.chart
    named = sorted(rows, key=lambda row: place_of(row, sentence))
    numbers = numbers_in(names_in(sentence.partition("respectively")[0], chart.labels)[1], True)
    for row, number in zip(named[::-1], numbers[::-1], strict=False):
        if not number.means(chart.values[0][chart.labels.index(row)]):
            raise Rejected("unsupported number", f"{number.text} is not the value of {row!r}")


def _contrasts(values: Sequence[float]) -> Iterator[float]:
    for one, other in permutations(values[:4], 2):
        yield from (one - other, one / other, 100 * (one - other) / other) if other else (one,)


def _check_looks(text: str, facts: ChartFacts) -> None:
    drawn = {name for each in facts.readings.values() for name in candidates(f"#{bytes(each.mark.colour).hex()}")}
    for clause in re.split("[.,;]", text):
        wrong = {*COLOURS.findall(clause)} - drawn
        if wrong and not says(r"background|grid\w*|text|title", clause):
            raise Rejected("wrong claim", f"no mark is {min(wrong)}")
    named = re.findall(r"\b(bar|line|pie|donut|scatter|area|radar|funnel|box|bubble) (?:chart|graph|plot)", text)
    kind = facts.chart.kind
    if named and not any(
        word in f"{kind.noun} {kind.mark} {facts.chart.family.proof.author.also_called}" for word in named
    ):
        raise Rejected("wrong claim", f"it is a {kind.noun}, not a {named[0]} chart")


def _check_course(sentence: str, facts: ChartFacts, rows: Collection[str]) -> None:
    """A sentence that speaks of one direction alone, between two periods or over them all."""
    chart, up = facts.chart, says(UP, sentence)
    named = [value for label, value in zip(chart.labels, chart.values[0], strict=True) if label in rows]
    throughout = not rows and says(r"trend|overall|over the|stead\w+", sentence)
    plain = up != says(DOWN, sentence) and not says(r"than|then|peak\w*|before|after|compared", sentence)
    values = named or chart.values[0]
    if plain and (throughout or len(named) == 2) and up != (values[-1] > values[0]):
        raise Rejected("wrong claim", f"the values do not {'rise' if up else 'fall'} there")


def _check_rank(clause: str, facts: ChartFacts, row: str) -> None:
    values = facts.chart.values[0]
    if says(r"second|third|next|after|from|its|\w+ (?:increase|decrease|rise|drop|growth|change|gain)", clause):
        return  # it ranks something else than the value
    for words, pick in ((HIGHEST, max), (LOWEST, min)):
        if says(words, clause) and values[facts.chart.labels.index(row)] != pick(values):
            raise Rejected("wrong claim", f"{row!r} does not have the {pick.__name__}imum")
