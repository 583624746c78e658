"""Candlestick charts of opening, highest, lowest and closing prices."""

from random import Random

from figmill.charts.english import listed
from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks, MarkLength
from figmill.charts.tasks.layout_edits import narrow_bars, toggle_grid
from figmill.core.questions import Answer, QuestionKinds

CANDLESTICK = ChartType(
    name="candlestick",
    noun="candlestick chart",
    mark="candle",
    rows=Sizes(usual=(8, 12), limits=(3, 40)),
    time="always",
    table="prices",
)
FIELDS = ("Open", "High", "Low", "Close")


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()
MIN_COLOURED_BODY_PX = 3  # a thinner body shows no colour


def _closing_side(facts: ChartFacts, row: int) -> str | None:
    """Whether a candle closed "above" or "below" its open, if its colour tells."""
    _, top, _, bottom = facts.readings[row, 0].box
    if bottom - top < MIN_COLOURED_BODY_PX:
        return None
    rose = facts.field("Close")[row] > facts.field("Open")[row]
    return "above" if rose else "below"


@QUESTIONS.kind(
    "yes_no",
    wordings=[
        "Was the close {side} the open {at}?",
        "Did the price finish {side} its opening level {at}?",
        "Does the candle {at} close {side} its open?",
    ],
)
def candle_direction(facts: ChartFacts, rng: Random) -> Answer | None:
    names = facts.chart.labels
    row = rng.randrange(len(names))
    asked = rng.choice(("above", "below"))
    side = _closing_side(facts, row)
    if side is None:
        return None
    closing = "higher" if side == "above" else "lower"
    reasoning = f"That candle has the colour for closing {closing}."
    return chart_answers.yes_no(side == asked, reasoning, side=asked, at=facts.phrases.at(names[row]))


@QUESTIONS.kind(
    "count",
    wordings=[
        "How many candles close {side} their open?",
        "In how many periods was the close {side} the open?",
        "Count the periods that finished {side} their opening level.",
    ],
)
def count_candles(facts: ChartFacts, rng: Random) -> Answer | None:
    asked = rng.choice(("above", "below"))
    names = []
    for row, name in enumerate(facts.chart.labels):
        side = _closing_side(facts, row)
        if side is None:
            return None
        if side == asked:
            names.append(name)
    return chart_answers.count(len(names), f"By their colour: {listed(names) or 'none'}.", side=asked)


TASKS = FamilyTasks(
    field_phrases={
        "Open": "opening {measure}",
        "High": "{period}'s high",
        "Low": "{period}'s low",
        "Close": "closing {measure}",
    },
    central_field="Close",
    length=MarkLength(low="Low", high="High", name="range from low to high"),
    colour_shows="direction",
    questions=QUESTIONS,
    edits=(toggle_grid, narrow_bars),
    target_noun="body of the candle",
)


FAMILY = Family(name="candles", types=(CANDLESTICK,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
