"""Candlestick charts of opening, highest, lowest and closing prices."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks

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


TASKS = FamilyTasks()


FAMILY = Family(name="candles", types=(CANDLESTICK,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
