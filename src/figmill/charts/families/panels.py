"""Small multiples: one panel of bars or of a line for each series."""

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
from figmill.charts.tasks.seen import HIGHEST, LOWEST, but_for, gap, ranked
from figmill.core.questions import Answer, QuestionKinds

PANELS = ChartType(
    name="panels",
    noun="chart in several panels",
    mark="mark",
    rows=Sizes(usual=(4, 8), limits=(3, 16)),
    series=Sizes(usual=(2, 3), limits=(2, 4)),
    time="maybe",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()


@QUESTIONS.kind(
    "text",
    wordings=[
        "Which panel holds the {end} single value?",
        "Across all panels, in which is the {end} value found?",
        "Give the heading of the panel with the {end} mark.",
    ],
)
def panel_with_extreme(facts: ChartFacts, rng: Random) -> Answer | None:
    if rng.random() < 0.5:
        pick, place, word = max, HIGHEST, "highest"
    else:
        pick, place, word = min, LOWEST, "lowest"
    bests = [pick(column) for column in facts.columns]
    panel = ranked(bests, place)
    if panel is None:
        return None
    reasoning = f"That panel reaches {bests[panel]}, the {word} of all."
    return chart_answers.label(facts.chart.names[panel], reasoning, end=word)


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "How far apart are the {a} and {b} panels {at}?",
        "Compare the panels {a} and {b} {at}. What is the absolute difference?",
        "What is the gap between the {a} panel and the {b} panel {at}?",
    ],
)
def gap_across_panels(facts: ChartFacts, rng: Random) -> Answer | None:
    names = facts.chart.names
    a, b = rng.sample(range(len(names)), 2)
    one, other = facts.columns[a], facts.columns[b]
    row = rng.randrange(len(one))
    gaps = list(map(gap, one, other))
    reasoning = f"The {names[a]} panel has {one[row]} and the {names[b]} panel has {other[row]}."
    at = facts.phrases.at(facts.chart.labels[row])
    return chart_answers.quantity(gaps[row], reasoning, rivals=but_for(gaps, row), a=names[a], b=names[b], at=at)


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    yield from on_two_axes(facts, rng)
    if facts.layout:
        names = facts.chart.names
        yield f"There are {len(names)} panels side by side: {listed(names)}."


TASKS = FamilyTasks(
    colour_shows="nothing",
    series_container="panel",
    questions=QUESTIONS,
    questions_before="absent_row",
    encoding=_encoding,
    edits=(toggle_grid, remove_value_labels),
    target_noun="bar",
)


FAMILY = Family(name="panels", types=(PANELS,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
