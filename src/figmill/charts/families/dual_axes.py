"""Bars and a line, each on a value axis of its own."""

from collections.abc import Iterator
from random import Random

from figmill.charts.family import TWO, ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.figures.layout import Layout
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.encoding_sentences import each_row
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import toggle_grid
from figmill.charts.types import LINE_ON_BARS
from figmill.drawing.colour import contrast, rgb

DUAL_AXIS = ChartType(
    name="dual_axis",
    noun="bar and line chart with two axes",
    mark="mark",
    rows=Sizes(usual=(5, 12), limits=(3, 30)),
    series=TWO,
    time="always",
    table="pairs",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    left, right = (measure.said_label for measure in facts.chart.measures)
    yield f"For {each_row(facts)}, bars show {left} on the left axis and a line shows {right} on the right axis."


def _keeps_line_visible(layout: Layout, index: int, colour: str) -> bool:
    other = layout.style.colours[1 - index]
    return contrast(rgb(colour), rgb(other)) >= LINE_ON_BARS


TASKS = FamilyTasks(
    one_measure=False,
    encoding=_encoding,
    edits=(toggle_grid,),
    may_recolour=_keeps_line_visible,
    target_noun="bar",
)


FAMILY = Family(name="dual", types=(DUAL_AXIS,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
