"""Pie and donut charts."""

from collections.abc import Iterator
from functools import partial
from random import Random

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.figures.layout import Layout
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.encoding_sentences import by_size
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import Edit, with_chart

PIE = ChartType(
    name="pie",
    noun="pie chart",
    mark="slice",
    rows=Sizes(usual=(4, 6), limits=(2, 10)),
    whole="rows",
)
DONUT = ChartType(
    name="donut",
    noun="donut chart",
    mark="slice",
    rows=Sizes(usual=(4, 6), limits=(2, 10)),
    whole="rows",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


def _switch_type(layout: Layout, rng: Random) -> Iterator[Edit]:
    if not layout.style.variant:  # which prints the values inside the slices
        other = DONUT if layout.chart.kind is PIE else PIE
        yield Edit(f"Turn it into a {other.noun}.", with_chart(layout, type=other.name))


TASKS = FamilyTasks(encoding=partial(by_size, size="angle"), edits=(_switch_type,))


FAMILY = Family(name="wedges", types=(PIE, DONUT), drawing=DRAWING, proof=PROOF, tasks=TASKS)
