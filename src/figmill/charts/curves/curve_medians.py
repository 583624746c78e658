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
    reasoning = f"The median is where {name} passes {sight.level(_half(sight))}, {sight.rough_spot(*between)}."
    return tick_answer(sight.tick_near(*between), reasoning, curve=name)


@MEDIANS.kind(
    "text",
    2,
    wordings=[
        "Which group has the {end} median?",
        "Judging by where the curves pass the halfway level, whose median is {end}?",
        "For which curve is the median {end}?",
    ],
)
def extreme_median(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    stretches = [each for curve in range(len(sight.curves)) if (each := _halfway(sight, curve))]
    if len(stretches) != len(facts.chart.series):
        return None
    medians = [Seen((first + last) / 2, (last - first) / 2) for first, last in stretches]
    place, end = rng.choice(chart_answers.ENDS)
    curve = ranked(medians, place) if medians else None
    if curve is None:
        return None
    pairs = zip(facts.chart.names, stretches, strict=True)
    told = ", ".join(f"{name} {sight.rough_spot(*between)}" for name, between in pairs)
    reasoning = f"A median is where a curve passes {sight.level(_half(sight))}: {told}."
    return chart_answers.label(facts.chart.names[curve], reasoning, end=end)


def median_findings(sight: CurveSight, verb: str) -> Iterator[str]:
    """The first and the last curve to get halfway."""
    stretches = {curve: each for curve in range(len(sight.curves)) if (each := _halfway(sight, curve))}
    in_order = sorted(stretches, key=stretches.__getitem__)
    for curve in dict.fromkeys([*in_order[:1], *in_order[-1:]]):
        spot = sight.rough_spot(*stretches[curve])
        yield f"{capital(sight.name(curve))} {verb} the median level of {sight.level(_half(sight))} {spot}."
