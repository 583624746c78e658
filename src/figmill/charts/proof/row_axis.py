"""The axis along which a chart's rows lie."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from figmill.charts.chart import Chart
from figmill.charts.counted_periods import WIDEST_STEP
from figmill.charts.proof.cell_reading import wrong_type
from figmill.core.errors import Rejected
from figmill.readers.ruler import Ruler
from figmill.readers.scene import Axis, Scene

# Where each row lies along an axis, in pixels, or None if that axis does not name the rows.
RowPlaces = Callable[[Chart, Axis], list[float] | None]


class RowAxis(NamedTuple):
    axis: Axis
    places: list[float]


def labelled_places(chart: Chart, axis: Axis) -> list[float] | None:
    """Each row lies at the tick that names it. Consecutive periods may be counted off from some of them."""
    places = {tick.text: tick.at for tick in axis.ticks}
    labels = set(chart.labels)
    if places.keys() == labels:
        return [places[label] for label in chart.labels]
    some_named = len(places) > 1 and places.keys() < labels
    if some_named and chart.label_steps:
        return _counted_places(chart.labels, places)
    return None


def _counted_places(labels: list[str], ticks: dict[str, float]) -> list[float]:
    """The places of all rows, from ticks that are evenly spaced and near enough to count from."""
    named = [row for row, label in enumerate(labels) if label in ticks]
    ruler = Ruler.through(named, [ticks[labels[row]] for row in named])
    if ruler is None or ruler.log:
        raise Rejected("axis misleads", "its periods are not evenly spaced")
    steps = [after - before for before, after in pairwise([-1, *named, len(labels)])]
    if max(steps) > WIDEST_STEP:
        raise Rejected("rows not named", f"label at least one period in {WIDEST_STEP}")
    return [ruler.at(row) for row in range(len(labels))]


def find_row_axis(chart: Chart, axes: Iterable[Axis], places_on: RowPlaces = labelled_places) -> RowAxis:
    """The first of these axes that names the rows. Those that run the way that the rows should are tried first."""
    direction = "y" if chart.horizontal else "x"
    for axis in sorted(axes, key=lambda axis: axis.direction != direction):
        if places := places_on(chart, axis):
            return RowAxis(axis, places)
    raise Rejected("rows not named", "no axis has a tick label for each row")


def check_row_axis(chart: Chart, scene: Scene, rows: RowAxis) -> None:
    """The rows run the way that the type says and in the table's order, and neither axis has the other's title."""
    direction = "y" if chart.horizontal else "x"
    if rows.axis.direction != direction:
        raise wrong_type(chart, f"the rows must lie along the {direction} axis")
    if any(one > other for one, other in pairwise(rows.places)):
        cure = "at the top: invert the y axis" if chart.horizontal else "on the left"
        raise Rejected("rows out of order", f"keep the table's order, with its first row {cure}")
    heading = chart.table.columns[0]
    measure_titles = {chart.measure.name, chart.measure.label}
    value_titles = {axis.title for axis in scene.axes if axis.direction != direction}
    if heading in measure_titles or not heading:
        return
    if rows.axis.title in measure_titles or heading in value_titles:
        raise Rejected("axis misleads", "the axis of the rows and the axis of the values have each other's titles")
