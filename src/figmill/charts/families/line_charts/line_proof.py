"""Tells line, step and area charts apart in a picture, and says which of their edits need no drawing."""

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.families.line_charts.line_types import AREA, LINE, STEP
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import VERTEX_REACH, Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.safe_edits import Change
from figmill.charts.proof.visibility import SHOWN_SHARE
from figmill.readers.ruler import SLACK
from figmill.readers.scene import BACKDROP, HAIR, Mark, Scene, centre


def _check_line_type(chart: Chart, scene: Scene, readings: Readings) -> None:
    """A step chart's lines never slope, the others' never rise upright, and only an area chart is filled."""
    lines = scene.polylines()
    areas = scene.marks_of("area")
    if chart.type == AREA.name:
        if not any(_reaches_every_value(area, readings) for area in areas):
            raise wrong_type(chart, "the area under its values is not filled")
    elif not lines or any(area.alpha > BACKDROP for area in areas):
        raise wrong_type(chart, "it is drawn as a filled area, or without a line")
    if chart.type == STEP.name:
        if not all(line.is_stepped for line in lines):
            raise wrong_type(chart, "its lines slope")
    elif any(map(_has_riser, lines)):
        raise wrong_type(chart, "its lines go in steps")


def _reaches_every_value(area: Mark, readings: Readings) -> bool:
    vertices = np.array([centre(reading.box) for reading in readings.values()])
    misses = abs(vertices[:, None] - area.points).max(2)
    return bool(misses.min(1).max() <= SLACK)


def _has_riser(line: Mark) -> bool:
    across, up = abs(np.diff(line.points, axis=0)).T
    return bool(((across < HAIR) & (up >= HAIR)).any())


def _lines_have_room(change: Change) -> bool:
    """With no printed value or legend among them, lines can only hide each other, where they run together."""
    layout = change.before
    if layout.chart.missing:
        return False
    if change.had_value_labels or (layout.keys and layout.style.legend == "inside"):
        return False
    heights = np.empty(np.shape(layout.chart.values))
    for (row, column), reading in change.readings.items():
        _, heights[column, row] = centre(reading.box)
    near = abs(heights[:, None] - heights) < 2 * VERTEX_REACH
    alone = near.sum(0) == 1  # each point is near itself
    return bool(alone.mean(1).min() >= SHOWN_SHARE)


PROOF = FamilyProof(
    check=_check_line_type,
    has_lines=True,
    has_areas=True,
    safe_edits=dict.fromkeys(("markers", "line_width", "type"), _lines_have_room),
    author=AuthorRules(
        figure_hint={
            LINE.name: "Draw each column as a line, with the periods along the x axis.",
            STEP.name: "Draw each column as steps that change midway between the periods.",
            AREA.name: "Draw a line with the area under it filled.",
        },
        also_called=("line",),
    ),
)
