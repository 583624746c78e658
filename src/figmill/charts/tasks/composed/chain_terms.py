"""The numbers that a composed question asks for: one value, an aggregate of several, or arithmetic on two such."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from figmill.charts.tasks.composed.chain import MOST_READ, Chain
from figmill.charts.tasks.seen import Seen, added, extent, gap, mean, middle, percentage, total, worked

ARITHMETIC_SHARE = 0.45  # how often a term is worked out from two others
LEAST_FOR_MEDIAN = 3


class Worked(NamedTuple):
    seen: Seen
    sentences: tuple[str, ...] = ()  # of reasoning, once the values are read


@dataclass(frozen=True)
class Term:
    """A noun phrase for a number, which can be worked out from the chart's values or from supposed ones."""

    words: str
    rows: tuple[int, ...]  # that it rests on
    work: Callable[[Sequence[Seen]], Worked]  # from all the values of the run
    is_quotient: bool = False


def _sum(values: Sequence[Seen]) -> tuple[Seen, str]:
    return total(values), f"Adding up, {added(values)}."


def _average(values: Sequence[Seen]) -> tuple[Seen, str]:
    result = mean(values)
    division = worked(total(values), "÷", Seen(len(values)), result)
    return result, f"Adding up, {added(values)}, and {division}."


def _median(values: Sequence[Seen]) -> tuple[Seen, str]:
    result = mean(middle(values))
    return result, f"The median of these is {result}."


def _highest(values: Sequence[Seen]) -> tuple[Seen, str]:
    return max(values), f"The highest of these is {max(values)}."


def _lowest(values: Sequence[Seen]) -> tuple[Seen, str]:
    return min(values), f"The lowest of these is {min(values)}."


def _range(values: Sequence[Seen]) -> tuple[Seen, str]:
    result = extent(values)
    subtraction = worked(max(values), "-", min(values), result)
    return result, f"From highest to lowest, {subtraction}."


AGGREGATES = {
    "sum": _sum,
    "average": _average,
    "median": _median,
    "highest": _highest,
    "lowest": _lowest,
    "range": _range,
}


def kept_words(chain: Chain, rng: Random) -> str:
    """The values that the filters have left: "those values"."""
    name = "remaining_values" if chain.steps[-1] == "without_extreme" else "kept_values"
    return chain.worded(name, rng)


def _aggregate(chain: Chain, name: str, rows: tuple[int, ...], values_words: str, rng: Random) -> Term:
    def work(values: Sequence[Seen]) -> Worked:
        seen, sentence = AGGREGATES[name]([values[row] for row in rows])
        return Worked(seen, (sentence,))

    words = chain.worded(name, rng, values=values_words)
    return Term(words, rows, work, is_quotient=name == "average")


def single(chain: Chain, row: int, rng: Random) -> Term:
    at = chain.run.place(chain.run.names[row])
    words = chain.worded("single", rng, at_a=at)
    return Term(words, (row,), lambda values: Worked(values[row]))


def of_kept(chain: Chain, rng: Random, *, in_own_unit: bool = False) -> Term:
    """An aggregate of the values that the filters have left. A range of percentages would not be `in_own_unit`."""
    names = ["average", "average"]
    if not in_own_unit:
        names.append("range")
    if chain.run.additive:
        names += ["sum", "sum", "sum"]
    if len(chain.kept) >= LEAST_FOR_MEDIAN and not chain.run.what.startswith("median"):
        names.append("median")
    if chain.steps[-1] in ("period", "other_series", "beside_extreme", "ahead_of_series"):
        names += ["highest", "lowest"]
    return _aggregate(chain, rng.choice(names), chain.kept, kept_words(chain, rng), rng)


def _pair(chain: Chain, rng: Random) -> tuple[Term, Term, bool]:
    """An aggregate of the kept values and a number to set it against; and whether the first is part of the second."""
    name = "sum" if chain.run.additive and rng.random() < 0.5 else "average"
    one = _aggregate(chain, name, chain.kept, kept_words(chain, rng), rng)
    every_row = tuple(range(len(chain.run)))
    if len(every_row) <= MOST_READ and rng.random() < 0.5:
        all_words = chain.worded("all_values", rng)
        whole = _aggregate(chain, name, every_row, all_words, rng)
        return one, whole, name == "sum"
    outside = [row for row in every_row if row not in chain.kept]
    return one, single(chain, rng.choice(outside), rng), False


def _difference(one: Seen, other: Seen) -> tuple[Seen, str]:
    result = gap(one, other)
    smaller, larger = sorted((one, other))
    subtraction = worked(larger, "-", smaller, result)
    return result, f"Subtracting, {subtraction}."


def _ratio(one: Seen, other: Seen) -> tuple[Seen, str]:
    result = one / other
    return result, f"Dividing, {worked(one, '÷', other, result)}."


def _percentage(one: Seen, other: Seen) -> tuple[Seen, str]:
    result = percentage(one, other)
    return result, f"So {one.digits} is {result}% of {other.digits}."


ARITHMETIC = {"difference": _difference, "ratio": _ratio, "percentage": _percentage}


def _arithmetic(chain: Chain, rng: Random) -> Term:
    one, other, is_part = _pair(chain, rng)
    has_ratios = chain.run.has_true_zero and min(chain.run.values).value > 0
    name = "difference"
    if has_ratios:
        name = "percentage" if is_part else rng.choice(("difference", "ratio"))

    def work(values: Sequence[Seen]) -> Worked:
        first, second = one.work(values), other.work(values)
        seen, sentence = ARITHMETIC[name](first.seen, second.seen)
        of_all = [text.replace("Adding up", "Over all of them", 1) for text in second.sentences]
        return Worked(seen, (*first.sentences, *of_all, sentence))

    words = chain.worded(name, rng, one=one.words, other=other.words)
    is_quotient = name != "difference" or one.is_quotient
    return Term(words, one.rows + other.rows, work, is_quotient)


def some_term(chain: Chain, rng: Random) -> Term:
    return _arithmetic(chain, rng) if rng.random() < ARITHMETIC_SHARE else of_kept(chain, rng)
