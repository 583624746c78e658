"""The steps that choose a composed question's values: an opening, filters, and a look-up in another series."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, product
from random import Random

from figmill.charts.english import mention, spelled
from figmill.charts.tasks.chart_answers import ENDS
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun
from figmill.charts.tasks.composed.chain import MOST_READ, Chain
from figmill.charts.tasks.general.any_run import name_slots
from figmill.charts.tasks.general.rankings import COMPARISONS, SIDES, holds, threshold
from figmill.charts.tasks.run_findings import say
from figmill.charts.tasks.seen import HIGHEST, Seen, added, gap, in_order, mean, ranked, worked

Step = Callable[[Chain, Random], Chain | None]
LEAST_ROWS = 4  # of a run that is worth filtering
LEAST_KEPT, MOST_KEPT = 2, 8  # rows that an ending works with
MOST_LEADING = 4
MOST_DERIVED = 8  # rows whose values the reasoning must first work out
DERIVED_SHARE = 0.3  # how often the opening works out its values, where it can
SECOND_STEP_SHARE = 0.45
LOOK_UP_SHARE = 0.65  # how often that second step is a look-up, where there is another series


def chosen_values(facts: ChartFacts, rng: Random) -> Chain | None:
    """An opening, a filter, and perhaps one more step."""
    chain = opening(facts, rng)
    chain = chain and _filtered(chain, rng)
    if chain and (len(chain.kept) > MOST_KEPT or rng.random() < SECOND_STEP_SHARE):
        chain = _second_step(chain, rng) or chain
    return chain if chain and len(chain.kept) <= MOST_KEPT else None


def chosen_by_name(facts: ChartFacts, rng: Random) -> Chain | None:
    """Some of the chart's own values, after a filter that looks at none of them."""
    chain = opening(facts, rng, plain=True)
    return chain and (period(chain, rng) or named(chain, rng))


def _second_step(chain: Chain, rng: Random) -> Chain | None:
    may_look_up = len(chain.facts.central_runs) > 1 and not chain.derivations
    if may_look_up and rng.random() < LOOK_UP_SHARE:
        return other_series(chain, rng)
    return None if "named" in chain.steps else _filtered(chain, rng)


def _filtered(chain: Chain, rng: Random) -> Chain | None:
    """The chain after the first filter, in random order, that drops some rows and keeps several."""
    for step in rng.sample(FILTERS, len(FILTERS)):
        if step.__name__ in chain.steps:
            continue
        narrowed = step(chain, rng)
        if narrowed and LEAST_KEPT <= len(narrowed.kept) < len(chain.kept):
            return narrowed
    return None


# Openings


def opening(facts: ChartFacts, rng: Random, *, plain: bool = False) -> Chain | None:
    """With `plain`, the values are the chart's own, and not worked out from them."""
    if not facts.central_runs or len(facts.chart.labels) < LEAST_ROWS or facts.traits.names_give_order:
        return None
    run = rng.choice(facts.central_runs)
    chain = Chain(facts=facts, run=run, kept=tuple(range(len(run))))
    if not plain and len(run) <= MOST_DERIVED and rng.random() < DERIVED_SHARE:
        derive = rng.choice((added_series, series_gap, changes))
        if derived := derive(chain, rng):
            return derived
    return chain.asking("one_series", rng)


def _derived(chain: Chain, run: ValueRun, word: str, sums: Sequence[str]) -> Chain:
    """The chain with values that are worked out, each by one of `sums`."""
    derivations = {row: f"{run.place(run.names[row])}, {text}" for row, text in enumerate(sums)}
    return replace(chain, run=run, kept=tuple(range(len(run))), word=word, derivations=derivations)


def _with_another(chain: Chain, rng: Random) -> tuple[list[tuple[Seen, Seen]], dict[str, str]]:
    """The values of the chain's series beside those of another, and the two names as slots."""
    names = chain.facts.chart.names
    other = rng.choice([run for run in chain.facts.series_runs if run.column != chain.run.column])
    pairs = list(zip(chain.run.values, other.values, strict=True))
    return pairs, {"a": names[chain.run.column or 0], "b": names[other.column or 0]}


def added_series(chain: Chain, rng: Random) -> Chain | None:
    facts = chain.facts
    if not facts.comparable or not facts.row_runs[0].additive or facts.chart.measure.stock:
        return None
    pairs, names = _with_another(chain, rng)
    run = replace(chain.run, values=[one + other for one, other in pairs])
    return _derived(chain.asking("added_series", rng, **names), run, "total", list(map(added, pairs)))


def _of_differences(run: ValueRun, values: list[Seen]) -> ValueRun:
    unit = "percentage points" if run.measure.unit.startswith("%") else run.measure.unit
    unit = "points" if unit.startswith("out of") else unit
    return replace(run, values=values, measure=replace(run.measure, unit=unit, additive=False), expected=())


def series_gap(chain: Chain, rng: Random) -> Chain | None:
    if not chain.facts.comparable:
        return None
    pairs, names = _with_another(chain, rng)
    run = _of_differences(chain.run, [gap(one, other) for one, other in pairs])
    sums = [worked(max(pair), "-", min(pair), gap(*pair)) for pair in pairs]
    return _derived(chain.asking("series_gap", rng, **names), run, "gap", sums)


def changes(chain: Chain, rng: Random) -> Chain | None:
    if not chain.run.ordered:
        return None
    pairs = list(pairwise(chain.run.values))
    run = _of_differences(chain.run, [after - before for before, after in pairs])
    run = replace(run, names=run.names[1:])
    sums = [worked(after, "-", before, after - before) for before, after in pairs]
    return _derived(chain.asking("changes", rng), run, "change", sums)


# Filters


def period(chain: Chain, rng: Random) -> Chain | None:
    if not chain.run.ordered or chain.is_filtered:
        return None
    length = rng.randint(3, MOST_KEPT)
    if length >= len(chain.run):
        return None
    first = rng.randint(0, len(chain.run) - length)
    rows = tuple(range(first, first + length))
    asked = chain.asking("period", rng, **name_slots(chain.run, first, rows[-1]))
    return replace(asked, kept=rows)


def named(chain: Chain, rng: Random) -> Chain | None:
    if chain.run.ordered or chain.is_filtered:
        return None
    rows = tuple(sorted(rng.sample(chain.kept, 3)))
    names = {slot: mention(name) for slot, name in name_slots(chain.run, *rows).items()}
    return replace(chain.asking("named", rng, **names), kept=rows)


def leading(chain: Chain, rng: Random) -> Chain | None:
    few = rng.randint(LEAST_KEPT, MOST_LEADING)
    place, end = rng.choice(ENDS)
    values = chain.values
    order = in_order(values, highest_first=place == HIGHEST)
    chosen, rest = order[:few], order[few:]
    if not all(values[one].apart(values[other]) for one, other in product(chosen, rest)):
        return None
    asked = chain.asking("leading", rng, few=spelled(few), end=end)
    return asked.keeping([chain.kept[index] for index in chosen], f"The {spelled(few)} {end} {chain.word}s are those")


def rows_beyond(chain: Chain, side: str, line: Seen) -> list[int]:
    return [row for row in chain.kept if holds(chain.run.values[row], side, line)]


def beyond_line(chain: Chain, rng: Random) -> Chain | None:
    line = threshold(chain.values, rng)
    if not line:
        return None
    side = rng.choice(SIDES)
    asked = chain.asking("beyond_line", rng, side=side, line=say(line, chain.run.measure))
    return asked.keeping(rows_beyond(chain, side, line), f"The {chain.word} is {side} {line}")


def beyond_average(chain: Chain, rng: Random) -> Chain | None:
    """Only as the first filter, since "the average" could later be that of all rows or of those that are left."""
    if chain.is_filtered or len(chain.kept) > MOST_READ:
        return None
    average = mean(chain.values)
    if not all(map(average.apart, chain.values)):
        return None
    side = rng.choice(SIDES)
    asked = chain.asking("beyond_average", rng, side=side).reading(chain.kept)
    told = asked.telling(f"The average is {average}.")
    return told.keeping(rows_beyond(chain, side, average), f"The {chain.word} is {side} that average")


def _extreme(chain: Chain, rng: Random) -> tuple[int | None, str]:
    """The row with the highest or the lowest of the values that are kept, if it stands clear; and which."""
    place, end = rng.choice(ENDS)
    index = ranked(chain.values, place)
    return (None if index is None else chain.kept[index]), end


def without_extreme(chain: Chain, rng: Random) -> Chain | None:
    extreme, end = _extreme(chain, rng)
    if extreme is None or "leading" in chain.steps:
        return None
    asked = chain.asking("without_extreme", rng, end=end)
    criterion = f"The {end} is {chain.run.stated(extreme)}, and dropping it leaves the {chain.word}s"
    return asked.keeping([row for row in chain.kept if row != extreme], criterion)


def beside_extreme(chain: Chain, rng: Random) -> Chain | None:
    extreme, end = _extreme(chain, rng)
    if extreme is None or not chain.run.ordered or chain.is_filtered:
        return None
    when = rng.choice(("before", "after"))
    rows = chain.kept[:extreme] if when == "before" else chain.kept[extreme + 1 :]
    asked = chain.asking("beside_extreme", rng, when=when, end=end)
    if chain.derivations:
        asked = asked.reading(chain.kept)
    found = f"The {end} {chain.word} is {chain.run.stated(extreme)}."
    return replace(asked.telling(found), kept=rows)


def ahead_of_series(chain: Chain, rng: Random) -> Chain | None:
    if not chain.facts.comparable or len(chain.steps) > 1 or chain.derivations or len(chain.kept) > MOST_DERIVED:
        return None
    pairs, names = _with_another(chain, rng)
    if not all(one.apart(other) for one, other in pairs):
        return None
    than = rng.choice(COMPARISONS)
    rows = [row for row, (one, other) in enumerate(pairs) if holds(one, than, other)]
    others = replace(chain.run, values=[other for _, other in pairs])
    asked = chain.asking("ahead_of_series", rng, than=than, b=names["b"]).reading(chain.kept)
    told = asked.telling(f"The values for {names['b']} are {others.stated()}.")
    return told.keeping(rows, f"The value for {names['a']} is the {than} of the two")


FILTERS: tuple[Step, ...] = (
    period,
    named,
    leading,
    beyond_line,
    beyond_average,
    without_extreme,
    beside_extreme,
    ahead_of_series,
)


def other_series(chain: Chain, rng: Random) -> Chain | None:
    """Only after a filter that looked at the values, or the first series would play no part."""
    if chain.steps[-1] in ("period", "named"):
        return None
    other = rng.choice([run for run in chain.facts.central_runs if run.column != chain.run.column])
    told = chain if chain.read else chain.reading(chain.kept)
    return replace(told, run=other, read=frozenset()).asking("other_series", rng)
