"""Ways to choose the value axes of a chart. Each takes the rough height of the plot, in points."""

from figmill.charts.chart import Chart
from figmill.charts.claims import claims
from figmill.charts.figures.scale import Format, Scale
from figmill.charts.figures.style import Style, widest
from figmill.core.errors import Rejected

MOST_STEPS = 10
MOST_STEPS_UNDER_LABELS = 6  # where every value is printed, the axis is only a guide
LEAST_STEPS_UP, LEAST_STEPS_ACROSS = 4, 3
STEP_HEIGHT = 25  # in points
TICK_LABEL_GAP = 10  # in points, along a horizontal axis
PLOT_SHARE = 0.6  # of the page's width that a horizontal axis can count on
BESIDE_PLOT = 150  # points of the page's width that row labels and margins usually take
HEADROOM = 0.03  # of the span, at each end
LEGEND_HEADROOM = 0.2  # the same, for a legend inside the plot
LABEL_HEIGHT = 2.6  # in ems, with its gap
LABEL_GAP = 14  # in points, beside a horizontal mark
LEAST_DATA_SHARE = 0.3  # of an axis, however long the labels are
OWN_AXIS_STEPS, OWN_AXIS_HEADROOM = 8, 0.08


def axis_from_zero(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    return (value_scale(chart, style, height),)


def tight_axis_from_zero(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    """For marks that have no labels beyond their ends."""
    return (value_scale(chart, style, height, headroom=False),)


def axis_around_values(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    return (value_scale(chart, style, height, zero=False),)


def value_scale(
    chart: Chart,
    style: Style,
    height: float,
    *,
    zero: bool = True,
    headroom: bool = True,
    steps: int | None = None,
    plots: float = 1,
) -> Scale:
    """An axis that holds every claim. `plots` is how many such plots the page's width is shared between."""
    values = [*claimed_values(chart), *annotated_values(chart), *style.axis_holds]
    free = HEADROOM if headroom else 0.0
    if headroom and style.labels:
        width = (style.width - BESIDE_PLOT) / plots
        reach = _label_reach(chart, style, values, width, height)
        labelled_ends = 1 if zero and min(values) >= 0 else 2
        free = reach / max(LEAST_DATA_SHARE, 1 - reach * labelled_ends)
    above = free
    if style.legend == "inside" and chart.series:
        above += LEGEND_HEADROOM
    steps = steps or usual_steps(chart, style, height)
    if headroom and style.labels:
        steps = min(steps, MOST_STEPS_UNDER_LABELS)
    return Scale.around(values, chart.measure, style, count=steps, zero=zero, below=free, above=above)


def column_scale(
    chart: Chart, style: Style, column: int, *, zero: bool = False, headroom: float = OWN_AXIS_HEADROOM
) -> Scale:
    """An axis for one column alone."""
    values = [*chart.values[column], *(annotated_values(chart) if column else ())]
    measure = chart.measures[column]
    return Scale.around(values, measure, style, count=OWN_AXIS_STEPS, zero=zero, below=headroom, above=headroom)


def annotated_values(chart: Chart) -> list[float]:
    return [value for annotation in chart.annotations for value in annotation.reach()]


def claimed_values(chart: Chart) -> list[float]:
    return [end for claim in claims(chart) for end in claim.ends]


def usual_steps(chart: Chart, style: Style, height: float) -> int:
    """As many steps as have room for their tick labels."""
    if not chart.horizontal:
        return max(LEAST_STEPS_UP, min(MOST_STEPS, int(height / STEP_HEIGHT)))
    largest = max(map(abs, claimed_values(chart)))
    longest = f"{largest:,.0f}.0%"
    label = widest([longest], style) + TICK_LABEL_GAP
    fitting = int(PLOT_SHARE * style.width / label)
    return min(MOST_STEPS, max(LEAST_STEPS_ACROSS, fitting))


def _label_reach(chart: Chart, style: Style, values: list[float], width: float, height: float) -> float:
    """The share of the axis that a value label takes."""
    if min(width, height) <= 0:
        raise Rejected("no room for the plot", "the labels take the whole page")
    if not chart.horizontal:
        return LABEL_HEIGHT * style.size / height
    number = Format.of(chart.measure, style, chart.measure.decimals, signed=False)
    return (widest(map(number, values), style) + LABEL_GAP) / width
