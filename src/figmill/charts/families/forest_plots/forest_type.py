"""The type of forest plots, its columns, and how a row's numbers are printed."""

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.family import ChartType, Sizes

FOREST = ChartType(
    name="forest",
    noun="forest plot",
    mark="marker",
    rows=Sizes(usual=(6, 12), limits=(4, 20)),
    horizontal=True,
    log_axis=True,
)
FIELDS = WORDS.texts("forest_plots.fields")
LOWER, ESTIMATE, UPPER = range(3)
NO_EFFECT = 1


def printed_row(chart: Chart, row: int) -> str:
    lower, estimate, upper = chart.row_values(row)
    return f"{estimate:.2f} [{lower:.2f}, {upper:.2f}]"
