"""Radar charts: an outline for each series, over a spoke for each row."""

from collections.abc import Iterator
from random import Random

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.encoding_sentences import each_row
from figmill.charts.tasks.family_tasks import FamilyTasks

RADAR = ChartType(
    name="radar",
    noun="radar chart",
    mark="outline",
    rows=Sizes(usual=(5, 8), limits=(3, 12)),
    series=Sizes(usual=(1, 3), limits=(1, 4)),
    table="ratings",
    vega=False,
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    measure = facts.chart.measure.said_label
    yield f"It has one spoke for {each_row(facts)}, and distance from the centre shows {measure}."


TASKS = FamilyTasks(encoding=_encoding)


FAMILY = Family(name="radar", types=(RADAR,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
