"""Finds a chart's annotations in its picture, and leaves the rest of the picture to its family's proof."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from figmill.charts.annotations.annotation import DrawnAnnotation
from figmill.charts.annotations.insets import inner_axes
from figmill.charts.chart import Chart
from figmill.charts.plane import Plane
from figmill.charts.proof.cell_reading import CellReading, vertex_box
from figmill.charts.proof.visibility import check_cover, check_painted
from figmill.core.errors import Rejected
from figmill.drawing.raster import Pixels
from figmill.readers.scene import BACKDROP, Legend, Mark, Scene

SPOTS_A_LINE = 7


def find_annotations(chart: Chart, scene: Scene) -> tuple[list[DrawnAnnotation], Scene]:
    """Each annotation as it was drawn, and the scene without them."""
    if not chart.annotations:
        return [], scene
    inner = inner_axes(scene)
    outer = [axis for axis in scene.axes if axis not in inner]
    plane = Plane.drawn(chart, outer)
    found = []
    for annotation in chart.annotations:
        if annotation.explanation and not _is_explained(annotation.explanation, scene):
            raise Rejected("annotation not named", f"nothing says that {annotation.explanation}")
        drawn = annotation.find(chart, scene, plane)
        found.append(drawn)
        scene = _without(scene, drawn)
    return found, scene


def _is_explained(explanation: str, scene: Scene) -> bool:
    words = " ".join(text.text for text in scene.texts_of("heading", "label"))
    return explanation.casefold() in words.casefold()


def _without(scene: Scene, drawn: DrawnAnnotation) -> Scene:
    own = {*drawn.marks, *drawn.other_marks}
    marks = tuple(mark for mark in scene.marks if mark not in own)
    texts = tuple(text for text in scene.texts if text not in drawn.texts)
    axes = tuple(axis for axis in scene.axes if axis not in drawn.axes)
    return replace(scene, marks=marks, texts=texts, axes=axes)


def check_annotations_show(found: Sequence[DrawnAnnotation], whole: Scene, rest: Scene, pixels: Pixels) -> None:
    """Annotations hide no data and cross no text, and their own lines are painted."""
    if not found:
        return
    data = tuple(mark for mark in rest.marks if mark.alpha > BACKDROP)
    covers = tuple(Legend(box, ()) for drawn in found for box in drawn.covers)  # they hide data as a legend would
    own = tuple(mark for drawn in found for mark in drawn.marks)
    try:
        check_cover(replace(rest, marks=data, texts=(), legends=covers))
    except Rejected:
        raise Rejected("annotation covers data") from None
    try:
        check_cover(replace(whole, marks=own))
    except Rejected:
        raise Rejected("annotation crosses text") from None
    for drawn in found:
        for mark in drawn.marks + drawn.other_marks:
            if mark.kind == "line":
                check_painted(whole, _spots(mark), pixels, may_match_ground=False)


def _spots(line: Mark) -> dict[tuple[int, int], CellReading]:
    """Evenly spaced places along a line, but not its ends."""
    vertices = range(len(line.points))
    steps = np.linspace(0, vertices[-1], SPOTS_A_LINE + 2)
    xs, ys = (np.interp(steps, vertices, side).tolist() for side in line.points.T)
    spots = {}
    for index in range(SPOTS_A_LINE):
        box = vertex_box(xs[index + 1], ys[index + 1])
        spots[index, 0] = CellReading(line, box, 0)
    return spots
