"""Histograms: counts in bins of equal width."""

from collections.abc import Iterator
from random import Random

from figmill.charts.english import listed
from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.encoding_sentences import on_two_axes
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import remove_value_labels, toggle_grid
from figmill.charts.tasks.run_findings import say
from figmill.charts.tasks.seen import HIGHEST, Seen, ranked, tied_with, total
from figmill.core.questions import Answer, QuestionKinds

HISTOGRAM = ChartType(
    name="histogram",
    noun="histogram",
    mark="bar",
    rows=Sizes(usual=(7, 12), limits=(4, 24)),
    table="spreads",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "How many observations lie {side} {line}?",
        "What is the total count {side} {line}?",
        "Add up the bins that lie {side} {line}.",
    ],
)
def count_below_edge(facts: ChartFacts, rng: Random) -> Answer | None:
    counts = facts.columns[0]
    cut = rng.randrange(1, len(counts))
    side = rng.choice(("below", "at or above"))

    def bars_beside(edge: int) -> list[Seen]:
        return counts[:edge] if side == "below" else counts[edge:]

    parts = bars_beside(cut)
    reasoning = f"Add the bars on that side: {listed([str(part) for part in parts])}."
    rivals = [total(bars_beside(edge)) for edge in (cut - 1, cut + 1)]
    line = Seen(facts.chart.edges[cut])
    return chart_answers.quantity(total(parts), reasoning, rivals=rivals, side=side, line=str(line))


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "How wide is each bin?",
        "What is the bin width of this histogram?",
        "What range of values does one bar cover, as a single number?",
    ],
)
def bin_width(facts: ChartFacts, rng: Random) -> Answer | None:
    low, high = map(Seen, facts.chart.edges[:2])
    return chart_answers.quantity(high - low, f"The first bar runs from {low} to {high}, and all are as wide.")


def _findings(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    counts = facts.columns[0]
    yield _fullest_bins(facts, rng)
    filled = [row for row, seen in enumerate(counts) if seen.value]
    first, last = filled[0], filled[-1]
    if counts[first].readable and counts[last].readable:
        low = Seen(chart.edges[first])
        high = Seen(chart.edges[last + 1])
        yield f"All values lie between {low} and {high}."
    everything = say(total(counts), chart.measure)
    yield f"The {facts.phrases.quantity(0)} comes to {everything} in all, over {len(counts)} bins."


def _fullest_bins(facts: ChartFacts, rng: Random) -> str:
    chart = facts.chart
    counts = facts.columns[0]
    row = ranked(counts, HIGHEST)
    if row is None:
        names = [chart.labels[tied] for tied in tied_with(max(counts), counts)]
        return f"The most common ranges of {chart.heading} are {listed(names)}."
    adjective = rng.choice(("most common", "fullest"))
    number = say(counts[row], chart.measure)
    return f"The {adjective} range of {chart.heading} is {chart.labels[row]}, with a count of {number}."


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    return on_two_axes(facts, rng, rows=f"shows {chart.heading} in {len(chart.labels)} bins")


TASKS = FamilyTasks(
    colour_shows="nothing",
    questions=QUESTIONS,
    findings=_findings,
    encoding=_encoding,
    edits=(toggle_grid, remove_value_labels),
)


FAMILY = Family(name="bins", types=(HISTOGRAM,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
