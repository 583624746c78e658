"""The three types that join their values with a line."""

from figmill.charts.family import ChartType, Sizes

LINE = ChartType(
    name="line",
    noun="line chart",
    mark="line",
    rows=Sizes(usual=(6, 12), limits=(3, 60), long_chance=0.4),
    series=Sizes(usual=(1, 4), limits=(1, 6)),
    time="always",
    takes_missing=True,
    log_axis=True,
    stands_in=True,
)
STEP = ChartType(
    name="step",
    noun="step chart",
    mark="line",
    rows=Sizes(usual=(6, 12), limits=(3, 60), long_chance=0.2),
    series=Sizes(usual=(1, 2), limits=(1, 4)),
    time="always",
)
AREA = ChartType(
    name="area",
    noun="area chart",
    mark="area",
    rows=Sizes(usual=(6, 12), limits=(3, 60), long_chance=0.4),
    time="always",
)
