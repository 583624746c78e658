"""Questions about annotations. Each suits rows with names and curves alike, as far as its picture can settle it."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from figmill.charts.annotations.annotation import Annotation
from figmill.charts.annotations.callouts import CallOut
from figmill.charts.annotations.error_bands import ErrorBands
from figmill.charts.annotations.fitted_lines import FittedLines
from figmill.charts.annotations.insets import Inset
from figmill.charts.annotations.shaded_ranges import ShadedRange
from figmill.charts.annotations.thresholds import Threshold
from figmill.charts.curves.curve_questions import EXTREMES, SIDES, tick_answer
from figmill.charts.curves.curve_sight import CurveSight, roughly
from figmill.charts.english import capital, listed
from figmill.charts.plane import Plane
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.seen import HIGHEST, Seen, ranked
from figmill.core.questions import Answer, QuestionKinds, read_wordings
from figmill.readers.ruler import PARTS

A = TypeVar("A", bound=Annotation)
KINDS = QuestionKinds[ChartFacts](read_wordings(Path(__file__).with_name("annotation_wordings.yaml")))
WEIGHT = 8  # few charts can be asked these, so those that can mostly are
MOST_COUNTED = 16  # marks
CLEARLY_WIDER = 1.6  # times


class NamedPoint(NamedTuple):
    """One series at a row or a tick that a question can name."""

    words: str  # such as "the Tram line in 2016"
    column: int
    position: float
    seen: Seen


def _the(facts: ChartFacts, kind: type[A]) -> A:
    return next(each for each in facts.chart.annotations if isinstance(each, kind))


def _has(kind: type[Annotation], *more: Callable[[ChartFacts], bool]) -> Callable[[ChartFacts], bool]:
    def suits(facts: ChartFacts) -> bool:
        has_it = any(isinstance(each, kind) for each in facts.chart.annotations)
        return has_it and all(holds(facts) for holds in more)

    return suits


def _curves(facts: ChartFacts) -> bool:
    return facts.chart.family.continuous


def _plain_values(facts: ChartFacts) -> bool:
    """Whether each mark shows one value."""
    return facts.one_measure


def _named_rows(facts: ChartFacts) -> bool:
    return facts.one_measure and not _curves(facts) and facts.all_named


def _several(facts: ChartFacts) -> bool:
    return bool(facts.chart.series)


def _off_axis(facts: ChartFacts, value: float) -> Seen:
    assert facts.layout
    return Seen(value, Plane.planned(facts.layout).across.error(value))


def _mark(facts: ChartFacts, column: int) -> str:
    chart = facts.chart
    return f"the {chart.names[column]} {chart.kind.mark}" if chart.series else f"the {chart.kind.mark}"


def _any_point(facts: ChartFacts, rng: Random) -> NamedPoint:
    chart = facts.chart
    column = rng.randrange(len(chart.names))
    mark = _mark(facts, column)
    if _curves(facts):
        sight = CurveSight.of(facts)
        x = rng.choice(sight.inner_ticks)
        return NamedPoint(f"{mark} {sight.spot(x)}", column, x, sight.at(column, x))
    assert facts.layout
    row = rng.randrange(0, len(chart.labels), facts.layout.every)
    return NamedPoint(f"{mark} {facts.phrases.at(chart.labels[row])}", column, row, facts.columns[column][row])


# Thresholds


def _level(facts: ChartFacts) -> Seen:
    line = _the(facts, Threshold)
    return Seen(line.value) if line.is_printed else _off_axis(facts, line.value)


@KINDS.kind("quantity", WEIGHT, suits=_has(Threshold))
def threshold_value(facts: ChartFacts, rng: Random) -> Answer | None:
    name = _the(facts, Threshold).name
    level = _level(facts)
    return chart_answers.quantity(level, f'The line labelled "{name}" lies at {roughly(level)}.', note=name)


@KINDS.kind("yes_no", WEIGHT, suits=_has(Threshold, _plain_values))
def past_threshold(facts: ChartFacts, rng: Random) -> Answer | None:
    point, level = _any_point(facts, rng), _level(facts)
    if not point.seen.apart(level):
        return None
    sign, side = rng.choice(SIDES)
    name = _the(facts, Threshold).name
    reasoning = f"{capital(point.words)} is at {roughly(point.seen)}, and the dashed line at {roughly(level)}."
    true = sign * (point.seen.value - level.value) > 0
    return chart_answers.yes_no(true, reasoning, point=point.words, side=side, note=name)


@KINDS.kind("quantity", WEIGHT, suits=_has(Threshold, _plain_values))
def gap_to_threshold(facts: ChartFacts, rng: Random) -> Answer | None:
    point, level = _any_point(facts, rng), _level(facts)
    gap = abs(point.seen - level)
    readings = f"{capital(point.words)} is at {roughly(point.seen)} and the dashed line at {roughly(level)}"
    name = _the(facts, Threshold).name
    return chart_answers.quantity(gap, f"{readings}, a gap of {roughly(gap)}.", point=point.words, note=name)


@KINDS.kind("count", WEIGHT, suits=_has(Threshold, _named_rows))
def count_past_threshold(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    column = rng.randrange(len(chart.names))
    values = facts.columns[column]
    line = _the(facts, Threshold)
    if len(values) > MOST_COUNTED or not all(seen.apart(Seen(line.value)) for seen in values):
        return None
    sign, side = rng.choice(SIDES)
    names = [name for name, seen in zip(chart.labels, values, strict=True) if sign * (seen.value - line.value) > 0]
    whose = f" for {chart.names[column]}" if chart.series else ""
    reasoning = f"No value{whose} is {side} the dashed line."
    if names:
        reasoning = f"The value{whose} is {side} the dashed line {facts.phrases.preposition} {listed(names)}."
    return chart_answers.count(len(names), reasoning, side=side, note=line.name, whose=whose)


# Shaded ranges


@KINDS.kind("text", WEIGHT, suits=_has(ShadedRange, lambda facts: not _curves(facts) and facts.all_named))
def end_of_range(facts: ChartFacts, rng: Random) -> Answer | None:
    shaded = _the(facts, ShadedRange)
    first, last = facts.chart.labels[shaded.first], facts.chart.labels[shaded.last]
    name, which = rng.choice(((first, "first"), (last, "last")))
    reasoning = f"The shading covers {first} to {last}."
    return chart_answers.label(name, reasoning, which=which, note=shaded.label, noun=facts.phrases.noun)


@KINDS.kind("quantity", WEIGHT, suits=_has(ShadedRange, _curves))
def tick_of_range(facts: ChartFacts, rng: Random) -> Answer | None:
    shaded, sight = _the(facts, ShadedRange), CurveSight.of(facts)
    x, verb = rng.choice(list(zip(shaded.ends(facts.chart), ("start", "end"), strict=True)))
    reasoning = f"The shading {verb}s {sight.rough_spot(x, x)}."
    return tick_answer(sight.tick_near(x, x), reasoning, verb=verb, note=shaded.label)


@KINDS.kind("quantity", WEIGHT, suits=_has(ShadedRange, _plain_values))
def extreme_in_range(facts: ChartFacts, rng: Random) -> Answer | None:
    chart, shaded = facts.chart, _the(facts, ShadedRange)
    column = rng.randrange(len(chart.names))
    sign, end = rng.choice(EXTREMES)
    values = chart.values[column]
    row = max(range(shaded.first, shaded.last + 1), key=lambda row: sign * values[row])
    seen = _off_axis(facts, values[row])
    if _curves(facts) and row in (shaded.first, shaded.last):  # then it rests on just where the shading stops
        seen = CurveSight.of(facts).at(column, chart.positions[row])
    whose = f" for {chart.names[column]}" if chart.series else ""
    reasoning = f"Within the shading, the {end} value{whose} is {roughly(seen)}."
    return chart_answers.quantity(seen, reasoning, end=end, whose=whose, note=shaded.label)


# Call-outs


@KINDS.kind("text", WEIGHT, suits=_has(CallOut, _named_rows))
def row_of_callout(facts: ChartFacts, rng: Random) -> Answer | None:
    note = _the(facts, CallOut)
    name = facts.chart.labels[note.row]
    return chart_answers.label(name, f"The note's line ends at {name}.", note=note.label, noun=facts.phrases.noun)


@KINDS.kind("quantity", WEIGHT, suits=_has(CallOut, _curves))
def tick_of_callout(facts: ChartFacts, rng: Random) -> Answer | None:
    note, sight = _the(facts, CallOut), CurveSight.of(facts)
    x, _ = note.target(facts.chart)
    return tick_answer(sight.tick_near(x, x), f"The note's line ends {sight.rough_spot(x, x)}.", note=note.label)


@KINDS.kind("quantity", WEIGHT, suits=_has(CallOut))
def value_of_callout(facts: ChartFacts, rng: Random) -> Answer | None:
    note = _the(facts, CallOut)
    seen = _off_axis(facts, note.target(facts.chart)[1])
    return chart_answers.quantity(seen, f"The note's line ends level with {roughly(seen)}.", note=note.label)


@KINDS.kind("text", WEIGHT, suits=_has(CallOut, _several))
def series_of_callout(facts: ChartFacts, rng: Random) -> Answer | None:
    note = _the(facts, CallOut)
    name = facts.chart.names[note.column]
    return chart_answers.label(name, f"The note's line ends on {_mark(facts, note.column)}.", note=note.label)


# Fitted lines


@KINDS.kind("quantity", WEIGHT, suits=_has(FittedLines))
def end_of_fit(facts: ChartFacts, rng: Random) -> Answer | None:
    lines = _the(facts, FittedLines).lines
    line = rng.choice(lines)
    end, hand = rng.choice(((0, "left"), (1, "right")))
    seen = _off_axis(facts, line.values[end])
    rivals = [Seen(other.values[end]) for other in lines if other is not line]
    whose = f" for {line.series}" if line.series else ""
    reasoning = f"At its {hand} end, the dashed line{whose} is level with {roughly(seen)}."
    return chart_answers.quantity(seen, reasoning, derived=True, rivals=rivals, whose=whose, hand=hand)


@KINDS.kind("yes_no", WEIGHT, suits=_has(FittedLines, _named_rows))
def past_fit(facts: ChartFacts, rng: Random) -> Answer | None:
    point = _any_point(facts, rng)
    line = _the(facts, FittedLines).lines[point.column]
    fitted = _off_axis(facts, float(np.interp(point.position, line.positions, line.values)))
    if not point.seen.apart(fitted):
        return None
    sign, side = rng.choice(SIDES)
    reasoning = f"{capital(point.words)} is at {roughly(point.seen)}, where its dashed line is at {roughly(fitted)}."
    return chart_answers.yes_no(sign * (point.seen - fitted).value > 0, reasoning, point=point.words, side=side)


@KINDS.kind("text", WEIGHT, suits=_has(FittedLines, _several))
def steepest_fit(facts: ChartFacts, rng: Random) -> Answer | None:
    assert facts.layout
    plane = Plane.planned(facts.layout)
    lines = _the(facts, FittedLines).lines
    slopes = []
    for line in lines:
        run, rise = np.ptp(plane.places(line.positions, line.values), axis=0)
        slopes.append(Seen(rise / run, np.diff(plane.across.ticks).max() / PARTS / run))
    place, _ = rng.choice(chart_answers.ENDS)
    index = ranked(slopes, place)
    if index is None:
        return None
    most, word = ("most", "steepest") if place == HIGHEST else ("least", "flattest")
    name = lines[index].series
    return chart_answers.label(name, f"The dashed line in the colour of {name} tilts {most}.", steepest=word)


# Error bands


@KINDS.kind("quantity", WEIGHT, suits=_has(ErrorBands))
def edge_of_band(facts: ChartFacts, rng: Random) -> Answer | None:
    point = _any_point(facts, rng)
    band = _the(facts, ErrorBands).bands[point.column]
    edge = rng.choice(("lower", "upper"))
    positions = facts.chart.positions if _curves(facts) else range(len(band.lower))
    value = float(np.interp(point.position, positions, getattr(band, edge)))
    off_axis = _off_axis(facts, facts.chart.measure.rounded(value))
    seen = Seen(off_axis.value, max(off_axis.error, point.seen.error))
    reasoning = f"There the {edge} edge of the shading is level with {roughly(seen)}."
    return chart_answers.quantity(seen, reasoning, rivals=[point.seen], edge=edge, point=point.words)


@KINDS.kind("text", WEIGHT, suits=_has(ErrorBands, _several))
def widest_band(facts: ChartFacts, rng: Random) -> Answer | None:
    widths = np.array([np.subtract(band.upper, band.lower).mean() for band in _the(facts, ErrorBands).bands])
    sign, end = rng.choice(((1, "widest"), (-1, "narrowest")))
    first, second = np.argsort(-sign * widths)[:2]
    narrower, wider = sorted(widths[[first, second]])
    if wider < CLEARLY_WIDER * narrower:
        return None
    name = facts.chart.names[first]
    return chart_answers.label(name, f"Overall, the shading in the colour of {name} is {end}.", end=end)


# Insets


@KINDS.kind("quantity", WEIGHT, suits=_has(Inset))
def limit_of_inset(facts: ChartFacts, rng: Random) -> Answer | None:
    inset = _the(facts, Inset)
    ticks, direction = rng.choice(((inset.x_ticks, "horizontal"), (inset.y_ticks, "vertical")))
    first, last = Seen(ticks[0]), Seen(ticks[-1])
    seen, verb = rng.choice(((first, "start"), (last, "end")))
    reasoning = f"The inset's {direction} axis runs from {first} to {last}."
    return chart_answers.quantity(seen, reasoning, direction=direction, verb=verb)


@KINDS.kind("quantity", WEIGHT, suits=_has(Inset))
def extreme_in_inset(facts: ChartFacts, rng: Random) -> Answer | None:
    inset = _the(facts, Inset)
    column = rng.randrange(len(facts.chart.names))
    sign, end = rng.choice(EXTREMES)
    shown = facts.chart.values[column][inset.rows(facts.chart)]
    seen = Seen(max(shown, key=lambda value: sign * value), (inset.y_ticks[1] - inset.y_ticks[0]) / PARTS)
    curve = _mark(facts, column)
    reasoning = f"On the inset's own axis, the {end} point of {curve} is at {roughly(seen)}."
    return chart_answers.quantity(seen, reasoning, end=end, curve=curve)
