"""Reads curves back from a picture. Every vertex of every line is compared with its row."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.curves.curve_drawing import CurveLook
from figmill.charts.plane import Plane, axis_towards
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import CellReading, Readings, vertex_box, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.names import colours_by_name
from figmill.core.errors import Rejected
from figmill.drawing.colour import RGB
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Mark, Scene

ShapeRule = Callable[[list[float]], bool]  # what the values of each curve of a type must do


def curve_proof(look: CurveLook, shape: ShapeRule = lambda values: True) -> FamilyProof:
    return FamilyProof(
        read=partial(_read_curves, look, shape),
        has_lines=True,
        author=AuthorRules(objection="its curves have too many points to write out"),
    )


def _read_curves(look: CurveLook, shape: ShapeRule, chart: Chart, scene: Scene) -> Readings:
    plane = _plane(look, chart, scene)
    if not all(map(shape, chart.values)):
        raise wrong_type(chart, "its curves have another shape")
    colours = colours_by_name(chart.series, scene)
    lines = scene.marks_of("line")
    readings: Readings = {}
    for column, (name, values) in enumerate(zip(chart.names, chart.values, strict=True)):
        vertices = look.vertices(plane, chart.positions, values)
        line = line_through(lines, vertices, colours.get(name))
        if not line:
            raise Rejected("mark differs from table", f"no line runs through the values of {name!r}")
        lines.remove(line)
        # The ticks are evenly spaced, so a linear axis is read worst at one of a curve's extremes.
        extremes = min(values), max(values)
        error = max(map(plane.across.error, extremes))
        points = plane.places(chart.positions, values)
        for row, (x, y) in enumerate(points.tolist()):
            box = vertex_box(x, y)
            readings[row, column] = CellReading(line, box, error)
    _check_other_lines(look, chart, plane, lines)
    return readings


def _plane(look: CurveLook, chart: Chart, scene: Scene) -> Plane:
    if not chart.along:
        raise wrong_type(chart, "its rows are not places on an axis of numbers")
    for direction, measure in (("x", chart.along), ("y", chart.measure)):
        axis = axis_towards(scene.axes, direction)
        if not axis.title.startswith(measure.label):
            raise Rejected("measure not named", f"the {direction} axis does not say {measure.label!r}")
    plane = Plane.drawn(chart, scene.axes)
    if {plane.along.log, plane.across.log} != {look.log}:
        raise wrong_type(chart, "its axes have other scales")
    first, *_, last = chart.positions
    errors = [plane.along.error(end) for end in (first, last)]
    if np.isinf(errors).any():
        raise Rejected("value cannot be read", "a curve runs past the last tick")
    return plane


def line_through(lines: Sequence[Mark], vertices: np.ndarray, colour: RGB | None = None) -> Mark | None:
    """The first line of this colour that has these vertices and no others."""
    for line in lines:
        if line.points.shape != vertices.shape or colour not in (None, line.colour):
            continue
        misses = abs(line.points - vertices)
        if misses.max() <= SLACK:
            return line
    return None


def _check_other_lines(look: CurveLook, chart: Chart, plane: Plane, others: list[Mark]) -> None:
    if look.diagonal:
        diagonal = line_through(others, plane.places([0, 1], [0, 1]))
        if not diagonal:
            raise wrong_type(chart, "it has no diagonal")
        others.remove(diagonal)
    if others:
        start = others[0].points[0].round()
        raise Rejected("stray mark", f"a line at {start.tolist()}")
