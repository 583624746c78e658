"""What published tables have and tidy ones lack, given to a made-up table at about the rates of published charts."""

import re
from dataclasses import replace
from random import Random

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.tables.themes import Theme
from figmill.core.notation.dates import YEAR
from figmill.core.table import Table

SEASONS_CHANCE, SHORT_YEARS_CHANCE, SHORT_DATES_CHANCE = 0.1, 0.1, 0.5
FOOTNOTE_CHANCE = 0.14
LATEST_CHANCE = 0.75  # that the starred periods are the last ones
ROWS_A_STAR, MOST_STARS = 4, 3
GAP_CHANCES = (0.03, 0.15)  # of a table with one series, and with several
LEAST_ROWS_WITH_GAP = 4
LEAST_STRETCH = 3  # periods that a series keeps unbroken
LONGEST_GAP = 1 / 3  # of the periods
LONGEST_BREAK = 3  # periods, of a gap with values on both sides
SECOND_GAP_CHANCE = 0.35


def untidied(chart: Chart, theme: Theme, rng: Random) -> Chart:
    if theme.kind != "amounts" or not chart.family.drawing.has_axes:
        return chart
    chart = _with_gaps(_respelled(chart, rng), rng)
    return chart if chart.missing else _with_footnote(chart, rng)


def _relabelled(chart: Chart, labels: list[str]) -> Chart:
    rows = [(label, *row[1:]) for label, row in zip(labels, chart.table.rows, strict=True)]
    return replace(chart, table=Table(chart.table.columns, tuple(rows)))


def _respelled(chart: Chart, rng: Random) -> Chart:
    """Years as '21 or as 2018/19, and quarters and months as Q3 '21."""
    if not chart.ordered:
        return chart
    are_years = all(map(YEAR.fullmatch, chart.labels))
    if are_years and rng.random() < SEASONS_CHANCE:
        return _in_seasons(chart)
    if rng.random() < (SHORT_YEARS_CHANCE if are_years else SHORT_DATES_CHANCE):
        return _relabelled(chart, [YEAR.sub(_short_year, label) for label in chart.labels])
    return chart


def _short_year(year: re.Match[str]) -> str:
    return WORDS.text("periods.short_year", year=year[0][2:])


def _in_seasons(chart: Chart) -> Chart:
    years = chart.labels
    seasons = [WORDS.text("periods.season", first=int(year) - 1, last=year[2:]) for year in years]
    old_span = WORDS.text("periods.span", first=years[0], last=years[-1])
    new_span = WORDS.text("periods.span_of_seasons", first=seasons[0], last=seasons[-1])
    return replace(_relabelled(chart, seasons), title=chart.title.replace(old_span, new_span))


def _with_footnote(chart: Chart, rng: Random) -> Chart:
    """A star on the latest periods, or on any one row."""
    if rng.random() >= FOOTNOTE_CHANCE:
        return chart
    count = len(chart.labels)
    if chart.ordered and rng.random() < LATEST_CHANCE:
        key = "latest_periods"
        latest = rng.randint(1, max(1, count // ROWS_A_STAR))
        starred = range(count - min(latest, MOST_STARS), count)
    else:
        key = "one_period" if chart.ordered else "categories"
        row = rng.randrange(count)
        starred = range(row, row + 1)
    labels = list(chart.labels)
    for row in starred:
        labels[row] = WORDS.text("footnotes.starred", label=labels[row])
    footnote = rng.choice(WORDS.texts(f"footnotes.{key}"))
    return replace(_relabelled(chart, labels), footnote=footnote)


def _with_gaps(chart: Chart, rng: Random) -> Chart:
    chance = GAP_CHANCES[bool(chart.series)]
    if not chart.kind.takes_missing or len(chart.labels) < LEAST_ROWS_WITH_GAP or rng.random() >= chance:
        return chart
    series = len(chart.names)
    has_second_gap = series > 2 and rng.random() < SECOND_GAP_CHANCE
    rows = [list(row) for row in chart.table.rows]
    for column in rng.sample(range(series), 2 if has_second_gap else 1):
        for row in _gap(chart, rng):
            rows[row][column + 1] = None
    return replace(chart, table=Table(chart.table.columns, tuple(map(tuple, rows))))


def _gap(chart: Chart, rng: Random) -> range:
    """The rows that one series lacks: a category, its first or last periods, or a few periods in between."""
    count = len(chart.labels)
    if not chart.ordered:
        row = rng.randrange(count) if chart.series else count - 1  # a ranking has no place for it but the last
        return range(row, row + 1)
    length = rng.randint(1, int(count * LONGEST_GAP))
    gaps = [range(length), range(count - length, count)] if chart.series else []
    length = min(length, LONGEST_BREAK)
    latest_start = count - length - 1
    if latest_start >= LEAST_STRETCH:
        start = rng.randint(LEAST_STRETCH, latest_start)
        gaps.append(range(start, start + length))
    return rng.choice(gaps) if gaps else range(0)
