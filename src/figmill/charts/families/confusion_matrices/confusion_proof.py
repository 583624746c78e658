"""A confusion matrix is proven as a heatmap whose axes say which class is true and which is predicted."""

from dataclasses import replace

from figmill.charts.chart import Chart
from figmill.charts.families import heatmaps
from figmill.charts.plane import axis_towards
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.readers.scene import Scene


def _check_axes(chart: Chart, scene: Scene, readings: Readings) -> None:
    """Both axes list the same classes, so only their titles tell the truth from the prediction."""
    if chart.labels != chart.names:
        raise wrong_type(chart, "its rows and columns are not the same classes")
    titles = [axis_towards(scene.axes, direction).title for direction in "yx"]
    if titles != [chart.table.columns[0], chart.series_name]:
        raise wrong_type(chart, "its axes do not say which is true and which is predicted")


PROOF = replace(
    heatmaps.PROOF,
    check=_check_axes,
    author=AuthorRules(objection="its rows and its columns must be the same classes"),
)
