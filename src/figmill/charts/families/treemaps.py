"""Treemaps: tiles whose areas are the values."""

from functools import partial

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.encoding_sentences import by_size
from figmill.charts.tasks.family_tasks import FamilyTasks

TREEMAP = ChartType(
    name="treemap",
    noun="treemap",
    mark="tile",
    rows=Sizes(usual=(5, 10), limits=(3, 12)),
    whole="rows",
    vega=False,
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks(encoding=partial(by_size, size="area"))


FAMILY = Family(name="tiles", types=(TREEMAP,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
