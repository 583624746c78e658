"""The proof that a missing cell is missing from the picture too, and that no value looks like a gap.

A bar or a dot in the place of a missing cell is a stray mark like any other, so only lines need more.
"""

from collections.abc import Sequence

from figmill.charts.chart import Chart
from figmill.charts.proof.cell_reading import CellReading, Readings
from figmill.core.errors import Rejected
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Mark, Scene, gap_to_point

SHORTEST_BAR = 3  # pixels; without its label, a shorter bar passes for an absent one


def check_gaps(chart: Chart, scene: Scene, readings: Readings, places: Sequence[float]) -> None:
    """`places` says where each row lies along its axis."""
    along = int(chart.horizontal)
    claimed = {reading.mark for reading in readings.values()}
    strokes = [*scene.marks_of("line"), *scene.marks_of("area")]
    for row, column in chart.missing:
        own = [reading for (_, other), reading in readings.items() if other == column]
        for stroke in strokes:
            low, high = stroke.box[along::2]
            if low - SLACK <= places[row] <= high + SLACK and _continues(stroke, own, claimed):
                raise Rejected("stray mark", f"a line runs through {chart.labels[row]!r}, which has no value")
    for (row, _), reading in readings.items():
        if _looks_absent(reading, scene, 1 - along):
            raise Rejected("value cannot be read", f"{chart.labels[row]!r} looks like a missing value")


def _continues(stroke: Mark, series: list[CellReading], claimed: set[Mark]) -> bool:
    """Whether a reader would take the stroke for part of this series: by its colour, or by what it joins."""
    lines = [reading for reading in series if reading.mark.kind == "line"]
    if any(reading.mark.colour == stroke.colour for reading in lines):
        return True
    if stroke in claimed:
        return False
    ends = stroke.points[[0, -1]].tolist()
    return all(any(not gap_to_point(reading.box, end) for reading in lines) for end in ends)


def _looks_absent(reading: CellReading, scene: Scene, across: int) -> bool:
    mark = reading.mark
    if mark.kind == "rect":
        low, high = mark.box[across::2]
        return high - low < SHORTEST_BAR and not reading.label
    if mark.kind != "line" or len(mark.points) > 1:
        return False
    place = mark.points[0].tolist()
    markers = [dot for dot in scene.marks_of("point") if dot.colour == mark.colour]
    return all(gap_to_point(dot.box, place) for dot in markers)
