"""The medians of curves that run between none and all of a group, as survival curves and ECDFs do."""

from collections.abc import Iterator
from random import Random

from figmill.charts.curves.curve_questions import tick_answer
from figmill.charts.curves.curve_sight import CurveSight
from figmill.charts.english import capital
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.seen import Seen, ranked
from figmill.core.questions import Answer, QuestionKinds

MEDIANS = QuestionKinds[ChartFacts]()


def _half(sight: CurveSight) -> float:
    return float(sight.curves.max()) / 2


def _half_told(sight: CurveSight) -> str:
    return sight.level(_half(sight))


def _stretches(sight: CurveSight) -> dict[int, tuple[float, float]]:
    """Where each curve passes halfway, for those that plainly do."""
    stretches = {}
    for curve in range(len(sight.curves)):
        if between := _halfway(sight, curve):
            stretches[curve] = between
    return stretches


def _halfway(sight: CurveSight, curve: int) -> tuple[float, float] | None:
    return sight.passing(curve, _half(sight))


@MEDIANS.kind(
    "quantity",
    wordings=[
        "Which labelled tick on the horizontal axis is nearest to the median shown by {curve}?",
        "Use {curve} to find the median. Which labelled x-axis value is closest to it?",
        "Near which labelled x-axis tick does the median of {curve} lie?",
    ],
)
def tick_of_median(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    curve = sight.any_curve(rng)
    if not (between := _halfway(sight, curve)):
        return None
    name = sight.name(curve)
    spot = sight.reaching_spot(curve, _half(sight))
    reasoning = f"The median is where {name} passes {_half_told(sight)}, {spot}."
    tick = sight.tick_near(*between)
    return tick_answer(tick, reasoning, curve=name)


@MEDIANS.kind(
    "text",
    2,
    wordings=[
        "A median is where a curve passes the halfway level. Which group has the {end} one?",
        "Judging by where the curves pass the halfway level, whose median is {end}?",
        "Find where each curve passes the halfway level. For which curve is that median {end}?",
    ],
)
def extreme_median(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    stretches = _stretches(sight)
    names = facts.chart.series
    if len(stretches) != len(names):
        return None
    medians = []
    for first, last in stretches.values():
        middle = (first + last) / 2
        error = (last - first) / 2
        medians.append(Seen(middle, error))
    place, end = rng.choice(chart_answers.ENDS)
    curve = ranked(medians, place) if medians else None
    if curve is None:
        return None
    told = []
    for index in stretches:
        spot = sight.reaching_spot(index, _half(sight))
        told.append(f"{names[index]} {spot}")
    reasoning = f"A median is where a curve passes {_half_told(sight)}: {', '.join(told)}."
    return chart_answers.label(names[curve], reasoning, end=end)


def median_findings(sight: CurveSight, verb: str) -> Iterator[str]:
    """The first and the last curve to get halfway."""
    stretches = _stretches(sight)
    in_order = sorted(stretches, key=lambda curve: sight.reaching(curve, _half(sight)))
    ends = in_order[:1] + in_order[-1:]
    clauses: list[str] = []
    for curve in dict.fromkeys(ends):
        spot = sight.reaching_spot(curve, _half(sight))
        action = "does so" if clauses else f"{verb} {_half_told(sight)}"
        clauses.append(f"{sight.name(curve)} {action} {spot}")
    if clauses:
        yield capital(", and ".join(clauses)) + "."
