"""The two types whose rows are points."""

from figmill.charts.family import ChartType, Sizes

SCATTER = ChartType(
    name="scatter",
    noun="scatter plot",
    mark="point",
    rows=Sizes(usual=(7, 12), limits=(4, 40)),
    series=Sizes(usual=(1, 3), limits=(1, 4)),
)
BUBBLE = ChartType(
    name="bubble",
    noun="bubble chart",
    mark="bubble",
    rows=Sizes(usual=(5, 8), limits=(3, 12)),
)
SIZE = 2  # the column that a bubble's area shows
