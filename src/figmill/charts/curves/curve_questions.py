"""Questions about the shape of curves. `EVERY_CURVE` suits them all, and `ROUGH_CURVES` those that rise and fall."""

from itertools import permutations
from pathlib import Path
from random import Random

from figmill.charts.curves.curve_sight import CurveSight, written
from figmill.charts.english import capital, listed
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.seen import Seen, ranked
from figmill.core.questions import Answer, QuestionKinds, read_wordings

CURVE_WORDINGS = read_wordings(Path(__file__).with_name("curve_wordings.yaml"))
EVERY_CURVE = QuestionKinds[ChartFacts](CURVE_WORDINGS)
ROUGH_CURVES = QuestionKinds[ChartFacts](CURVE_WORDINGS)
EXTREMES = ((1, "highest"), (-1, "lowest"))
LEAST_COUNTS = 3  # a count is asked only where so many different ones could have been
SIDES = ((1, "above"), (-1, "below"))


def tick_answer(tick: float | None, reasoning: str, **slots: str) -> Answer | None:
    """A tick's label is printed, so the answer is exact. Zero is never asked, as for any quantity."""
    if tick is None:
        return None
    reasoning += f" The nearest labelled tick is {written(tick)}."
    return chart_answers.quantity(Seen(tick), reasoning, derived=False, rivals=(), **slots)


def _has_rivals(facts: ChartFacts) -> bool:
    return bool(facts.chart.series) and not CurveSight.of(facts).names_tell


def _heights_told(sight: CurveSight, heights: list[Seen]) -> str:
    pairs = zip(sight.chart.names, heights, strict=True)
    told = [f"{sight.rough(seen)} for {name}" for name, seen in pairs]
    return f"the curves stand at {listed(told)}"


@EVERY_CURVE.kind("quantity")
def height_at_tick(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    curve, x = sight.any_curve(rng), rng.choice(sight.inner_ticks)
    seen = sight.at(curve, x)
    if not all(seen.apart(Seen(bound)) for bound in sight.bounds):
        return None
    name, spot = sight.name(curve), sight.spot(x)
    reasoning = f"{capital(spot)}, {name} stands at {sight.rough(seen)}."
    rivals = [other for index, other in enumerate(sight.all_at(x)) if index != curve]
    return chart_answers.quantity(seen, reasoning, rivals=rivals, curve=name, spot=spot)


@EVERY_CURVE.kind("quantity")
def change_between_ticks(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    curve = sight.any_curve(rng)
    first, second = sorted(rng.sample(sight.inner_ticks, 2))
    before, after = sight.at(curve, first), sight.at(curve, second)
    name, spot, later = sight.name(curve), sight.spot(first), sight.spot(second)
    change = abs(after - before)
    readings = f"{capital(name)} is at {sight.rough(before)} {spot} and at {sight.rough(after)} {later}"
    reasoning = f"{readings}, so they differ by {sight.rough(change)}."
    return chart_answers.quantity(change, reasoning, curve=name, spot=spot, later_spot=later)


@EVERY_CURVE.kind("yes_no")
def above_level_at_tick(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    curve, x = sight.any_curve(rng), rng.choice(sight.inner_ticks)
    seen = sight.at(curve, x)
    lower = [tick for tick in sight.open_levels if tick < seen.value - seen.error]
    upper = [tick for tick in sight.open_levels if tick > seen.value + seen.error]
    if not lower or not upper:
        return None
    level = rng.choice((lower[-1], upper[0]))
    sign, side = rng.choice(SIDES)
    name, spot = sight.name(curve), sight.spot(x)
    reasoning = f"{capital(spot)}, {name} stands at {sight.rough(seen)}."
    true = sign * (seen.value - level) > 0
    return chart_answers.yes_no(true, reasoning, curve=name, spot=spot, side=side, level=sight.level(level))


@EVERY_CURVE.kind("text", suits=_has_rivals)
def leader_at_tick(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    x = rng.choice(sight.inner_ticks)
    place, end = rng.choice(chart_answers.ENDS)
    heights = sight.all_at(x)
    curve = ranked(heights, place)
    if curve is None:
        return None
    reasoning = f"{capital(sight.spot(x))}, {_heights_told(sight, heights)}."
    return chart_answers.label(facts.chart.names[curve], reasoning, spot=sight.spot(x), end=end)


@EVERY_CURVE.kind("count", suits=_has_rivals)
def curves_beyond_level(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    x = rng.choice(sight.inner_ticks)
    heights = sight.all_at(x)
    level_for_count = {sum(seen.value > tick for seen in heights): tick for tick in sight.open_levels}
    if len(level_for_count) < LEAST_COUNTS or len(heights) < LEAST_COUNTS:
        return None
    level = rng.choice(list(level_for_count.values()))  # each count is as likely as any other
    if not all(seen.apart(Seen(level)) for seen in heights):
        return None
    sign, side = rng.choice(SIDES)
    number = sum(sign * (seen.value - level) > 0 for seen in heights)
    reasoning = f"{capital(sight.spot(x))}, {_heights_told(sight, heights)}."
    return chart_answers.count(number, reasoning, spot=sight.spot(x), side=side, level=sight.level(level))


@EVERY_CURVE.kind("quantity")
def tick_of_level(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    curve, level = sight.any_curve(rng), rng.choice(sight.open_levels)
    between = sight.passing(curve, level)
    if not between:
        return None
    name = sight.name(curve)
    reasoning = f"{capital(name)} first gets to {sight.level(level)} {sight.rough_spot(*between)}."
    return tick_answer(sight.tick_near(*between), reasoning, curve=name, level=sight.level(level))


@EVERY_CURVE.kind("quantity", 2, suits=lambda facts: bool(facts.chart.series))
def tick_of_crossing(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    pairs = permutations(range(len(sight.curves)), 2)
    crossings = [(*pair, between) for pair in pairs if (between := sight.crossing(*pair))]
    if not crossings:
        return None
    one, other, between = rng.choice(crossings)
    a, b = facts.chart.names[one], facts.chart.names[other]
    reasoning = f"{a} and {b} change places {sight.rough_spot(*between)}."
    return tick_answer(sight.tick_near(*between), reasoning, a=a, b=b)


@ROUGH_CURVES.kind("text", suits=_has_rivals)
def noisiest(facts: ChartFacts, rng: Random) -> Answer | None:
    sign, word = rng.choice(((1, "most"), (-1, "least")))
    curve = CurveSight.of(facts).roughest(sign)
    if curve is None:
        return None
    name = facts.chart.names[curve]
    return chart_answers.label(name, f"The {name} curve jitters {word} from one point to the next.", most=word)


@ROUGH_CURVES.kind("quantity")
def tick_of_extreme(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    curve = sight.any_curve(rng)
    sign, end = rng.choice(EXTREMES)
    seen, first, last = sight.extreme(curve, sign)
    tick = sight.tick_near(first, last)
    if tick not in sight.inner_ticks:  # a curve that only rises or falls has its extremes where anyone would guess
        return None
    name = sight.name(curve)
    reasoning = f"{capital(name)} is {end} {sight.extreme_spot(curve, sign)}, where it is {sight.rough(seen)}."
    return tick_answer(tick, reasoning, curve=name, end=end)


@ROUGH_CURVES.kind("quantity")
def height_of_extreme(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    curve = sight.any_curve(rng)
    sign, end = rng.choice(EXTREMES)
    seen, *_ = sight.extreme(curve, sign)
    rivals = [sight.extreme(other, sign)[0] for other in range(len(sight.curves)) if other != curve]
    name = sight.name(curve)
    reasoning = f"The {end} point of {name} is level with {sight.rough(seen)}."
    return chart_answers.quantity(seen, reasoning, rivals=rivals, curve=name, end=end)


@ROUGH_CURVES.kind("yes_no")
def ever_beyond_level(facts: ChartFacts, rng: Random) -> Answer | None:
    sight = CurveSight.of(facts)
    curve = sight.any_curve(rng)
    sign, side = rng.choice(SIDES)
    seen, *_ = sight.extreme(curve, sign)
    levels = sorted(sight.open_levels, key=lambda tick: abs(tick - seen.value))
    passed = [tick for tick in levels if sign * (seen.value - tick) > seen.error]
    missed = [tick for tick in levels if sign * (tick - seen.value) > seen.error]
    if not passed or not missed:
        return None
    level = rng.choice((passed[0], missed[0]))
    name = sight.name(curve)
    reasoning = f"The {dict(EXTREMES)[sign]} point of {name} is at {sight.rough(seen)}."
    return chart_answers.yes_no(level in passed, reasoning, curve=name, side=side, level=sight.level(level))
