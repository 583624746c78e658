"""Funnel charts: centred bars that narrow from stage to stage."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

FUNNEL = ChartType(
    name="funnel",
    noun="funnel chart",
    mark="bar",
    rows=Sizes(usual=(4, 6), limits=(3, 8)),
    horizontal=True,
    table="funnels",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks()


FAMILY = Family(name="funnel", types=(FUNNEL,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
