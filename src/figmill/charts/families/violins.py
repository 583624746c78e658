"""Violin plots, with a dot at each median."""

from collections.abc import Iterator
from random import Random

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks, MarkLength
from figmill.charts.tasks.layout_edits import toggle_grid

VIOLIN = ChartType(
    name="violin",
    noun="violin plot",
    mark="violin",
    rows=Sizes(usual=(4, 5), limits=(2, 8)),
    table="spreads",
)
FIELDS = ("Minimum", "Median", "Maximum")


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


def _widths_asked(facts: ChartFacts, rng: Random) -> Iterator[str]:
    widths = [list(outline) for outline in facts.chart.outlines]
    yield f"Each violin's relative widths, at even steps from its minimum to its maximum, are {widths}."


TASKS = FamilyTasks(
    central_field="Median",
    absent_statistics=("mean",),
    length=MarkLength(low="Minimum", high="Maximum", name="range from minimum to maximum"),
    colour_shows="nothing",
    requests=_widths_asked,
    edits=(toggle_grid,),
)


FAMILY = Family(name="violins", types=(VIOLIN,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
