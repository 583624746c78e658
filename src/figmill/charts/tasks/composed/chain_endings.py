"""The kinds of composed question. Each ends a chain of steps with a number, a name, a count, a "what if" or a claim."""

from dataclasses import replace
from random import Random

from figmill.charts.english import spelled
from figmill.charts.tasks.chart_answers import ENDS, count, label, quantity
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun
from figmill.charts.tasks.composed.chain import WORDINGS, Chain
from figmill.charts.tasks.composed.chain_steps import chosen_by_name, chosen_values, opening, rows_beyond
from figmill.charts.tasks.composed.chain_terms import Term, kept_words, of_kept, single, some_term
from figmill.charts.tasks.general.rankings import COMPARISONS, SIDES, holds, line_near, threshold
from figmill.charts.tasks.run_findings import say
from figmill.charts.tasks.seen import Seen, ranked, significant
from figmill.core.chart_prompts import CLAIM_FORM
from figmill.core.questions import Answer, QuestionKinds

KINDS = QuestionKinds[ChartFacts](WORDINGS)
TIMES = "\N{MULTIPLICATION SIGN}"
PERCENTS = (10, 20, 25, 30, 40, 50)
MULTIPLIERS = {"doubled": 2, "halved": 0.5, "tripled": 3}
REPLACEMENT_FACTORS = (0.7, 1.3)  # the least and the most by which a supposed value differs from the true one
LEAST_TO_NAME, LEAST_TO_COUNT = 3, 5  # rows that are kept
TERMS_TRIED = 3  # for one chain, since the picture may not give a difference or a ratio well enough
SIMPLE_CLAIM_SHARE = 0.3  # how often a claim is about one value


def _shortcuts(chain: Chain, term: Term) -> list[Seen]:
    """What the term comes to for a reader who stays with the first series, after a look-up in another."""
    if "other_series" not in chain.steps:
        return []
    others = [run for run in chain.facts.central_runs if run.column != chain.run.column]
    return [term.work(run.values).seen for run in others]


@KINDS.kind("quantity", 10)
def composed_number(facts: ChartFacts, rng: Random) -> Answer | None:
    if not (chain := chosen_values(facts, rng)):
        return None
    steps = chain.question(rng)
    answers = (_number(chain, some_term(chain, rng), steps) for _ in range(TERMS_TRIED))
    return next(filter(None, answers), None)


def _number(chain: Chain, term: Term, steps: str) -> Answer | None:
    seen, sentences = term.work(chain.run.values)
    if not seen.readable:
        return None
    reasoning = " ".join((chain.reading(term.rows).reasoning, *sentences))
    rivals = _shortcuts(chain, term)
    return quantity(seen, reasoning, derived=term.is_quotient, rivals=rivals, steps=steps, term=term.words)


@KINDS.kind("text", 5)
def composed_name(facts: ChartFacts, rng: Random) -> Answer | None:
    """The name is not the one that the last step alone would give, and not one that the question has."""
    chain = chosen_values(facts, rng)
    if not chain or len(chain.kept) < LEAST_TO_NAME or "named" in chain.steps:
        return None
    place, end = rng.choice(ENDS)
    index = ranked(chain.values, place)
    if index is None or chain.kept[index] == ranked(chain.run.values, place):
        return None
    row = chain.kept[index]
    name = chain.run.names[row]
    steps = chain.question(rng)
    if name in steps:
        return None
    found = f"The {end} {chain.word} among them is {chain.run.stated(row)}."
    reasoning = chain.reading(chain.kept).telling(found).reasoning
    answer = label(name, reasoning, steps=steps, end=end, **chain.slots)
    is_foreseen = bool(chain.run.expected) and not chain.run.ordered  # the names would narrow the options down
    return answer if is_foreseen else replace(answer, among=tuple(chain.names))


@KINDS.kind("count")
def composed_count(facts: ChartFacts, rng: Random) -> Answer | None:
    chain = chosen_values(facts, rng)
    if not chain or len(chain.kept) < LEAST_TO_COUNT or chain.steps[-1] == "beyond_line":
        return None
    if not (line := threshold(chain.values, rng)):
        return None
    side = rng.choice(SIDES)
    rows = rows_beyond(chain, side, line)
    verb = "is" if len(rows) == 1 else "are"
    found = f"Of these, {spelled(len(rows))} {verb} {side} {line}: {chain.run.stated(*rows)}."
    reasoning = chain.reading(chain.kept).telling(found).reasoning
    slots = {"steps": chain.question(rng), "values": kept_words(chain, rng)}
    return count(len(rows), reasoning, side=side, line=say(line, chain.run.measure), **slots)


def _supposed(chain: Chain, row: int, rng: Random) -> tuple[Seen, str, str]:
    """Another value for a row, the clause that supposes it, and how it is worked out."""
    run = chain.run
    old = run.values[row]
    at = run.place(run.names[row])
    ways = ["replaced"]
    if run.has_true_zero and old.value > 0 and not _is_bounded(run):
        ways += ["scaled", "multiplied"] if run.measure.additive else ["scaled"]
    way = rng.choice(ways)
    if way == "replaced":
        rough = significant(old.value * rng.uniform(*REPLACEMENT_FACTORS), 2)
        if _is_bounded(run):  # the chart's highest value is known to lie under the top
            rough = min(rough, significant(max(run.values).value, 2))
        new = Seen(run.measure.rounded(rough))
        clause = chain.worded(way, rng, at_a=at, line=say(new, run.measure))
        return new, clause, f"The value {at} becomes {new}."
    if way == "scaled":
        percent, than = rng.choice(PERCENTS), rng.choice(COMPARISONS)
        factor = 1 + percent / 100 if than == "higher" else 1 - percent / 100
        clause = chain.worded(way, rng, at_a=at, percent=str(percent), than=than)
    else:
        multiplied, factor = rng.choice(list(MULTIPLIERS.items()))
        clause = chain.worded(way, rng, at_a=at, multiplied=multiplied)
    new = old * factor
    return new, clause, f"The value {at} becomes {old.digits} {TIMES} {factor:g}, which is {new}."


def _is_bounded(run: ValueRun) -> bool:
    """Whether its values have a top, as percentages and scores do."""
    return run.measure.unit.startswith(("%", "out of"))


@KINDS.kind("quantity", 5)
def what_if(facts: ChartFacts, rng: Random) -> Answer | None:
    """The rows are chosen by name, so that the supposition cannot change which they are."""
    chain = chosen_by_name(facts, rng)
    if not chain or (chain.run.additive and chain.run.in_percent):  # shares would no longer make a whole
        return None
    term = of_kept(chain, rng)
    row = rng.choice(chain.kept)
    new, supposition, how = _supposed(chain, row, rng)
    values = list(chain.run.values)
    as_drawn = term.work(values).seen
    values[row] = new
    seen, sentences = term.work(values)
    reasoning = " ".join((chain.reading(term.rows).reasoning, how, *sentences))
    slots = {"steps": chain.question(rng), "supposition": supposition, "term": term.words}
    return quantity(seen, reasoning, derived=term.is_quotient, rivals=[as_drawn, new], **slots)


@KINDS.kind("yes_no", 2, CLAIM_FORM)
def claim(facts: ChartFacts, rng: Random) -> Answer | None:
    is_simple = rng.random() < SIMPLE_CLAIM_SHARE
    chain = opening(facts, rng, plain=True) if is_simple else chosen_values(facts, rng)
    if not chain:
        return None
    term = single(chain, rng.choice(chain.kept), rng) if is_simple else of_kept(chain, rng, in_own_unit=True)
    seen, sentences = term.work(chain.run.values)
    if not (line := line_near(seen, chain.run.measure, rng)):
        return None
    side = rng.choice(SIDES)
    true_side = "above" if seen > line else "below"
    reasoning = " ".join((chain.reading(term.rows).reasoning, *sentences, f"That is {true_side} {line}."))
    slots = {"steps": chain.question(rng), "term": term.words, "side": side, "line": say(line, chain.run.measure)}
    return Answer(slots, holds(seen, side, line), reasoning, is_claim=True)
