"""Heatmaps: a shaded cell with a printed value for each row and series."""

from collections.abc import Iterator
from random import Random

from figmill.charts.english import listed
from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.encoding_sentences import axis_directions, each_row
from figmill.charts.tasks.family_tasks import FamilyTasks

HEATMAP = ChartType(
    name="heatmap",
    noun="heatmap",
    mark="cell",
    rows=Sizes(usual=(4, 10), limits=(2, 24)),
    series=Sizes(usual=(3, 4), limits=(2, 8)),
    time="maybe",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    along, across = axis_directions(chart)
    axes = f"Its {along} axis lists {each_row(facts)} and its {across} axis lists {listed(chart.names)}"
    yield f"{axes}; shade shows {chart.measure.said_label}."


TASKS = FamilyTasks(colour_shows="value", series_shown_as="column", encoding=_encoding)


FAMILY = Family(name="cells", types=(HEATMAP,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
