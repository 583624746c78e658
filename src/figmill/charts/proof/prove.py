"""The proof of a chart. It takes a table and whatever was drawn, and knows nothing of the script in between."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from figmill.charts.annotations.annotation_proof import check_annotations_show, find_annotations
from figmill.charts.chart import Chart
from figmill.charts.proof.captions import check_captions, check_headline, check_title
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.furniture_proof import check_furniture, without_imprint
from figmill.charts.proof.visibility import check_cover, check_painted, check_text
from figmill.charts.types import FAMILY_OF
from figmill.core.errors import Rejected
from figmill.drawing.fonts import Font
from figmill.drawing.raster import Pixels
from figmill.readers.scene import BACKDROP, Mark, Scene

SPOTS_A_CURVE = 16


def prove(chart: Chart, scene: Scene, pixels: Pixels, font: Font, min_text: int, also: Sequence[str] = ()) -> Readings:
    """Raises `Rejected` unless the picture shows this table legibly, as this type, under true captions.

    `also` holds words that the reader has from elsewhere, such as an edit's instruction and the picture before it.
    """
    check_text(scene, pixels, font, min_text)
    check_title(chart, scene)
    readings = prove_marks(chart, scene, pixels)
    check_furniture(chart, scene)
    check_captions(chart, without_imprint(chart, scene), also)
    check_headline(chart)
    return readings


def prove_marks(chart: Chart, scene: Scene, pixels: Pixels) -> Readings:
    """The part of the proof that goes through the chart's family. `scene` may be one part of the picture."""
    proof = chart.family.proof
    _check_table_shape(chart)
    whole = scene
    annotations, scene = find_annotations(chart, whole)
    check_annotations_show(annotations, whole, scene, pixels)
    solid = replace(scene, marks=tuple(mark for mark in scene.marks if mark.alpha > BACKDROP))
    readings = proof.read(chart, solid)
    _check_complete(chart, readings)
    _check_strays(solid, readings, proof, chart.family.continuous)
    check_cover(solid)
    if proof.check:
        proof.check(chart, scene, readings)
    check_painted(solid, _spot_checks(chart, readings), pixels, may_match_ground=proof.may_match_ground)
    if solid.polylines() and not proof.has_lines:
        raise wrong_type(chart, "it has a line through several values")
    if solid.marks_of("area") and not proof.has_areas:
        raise wrong_type(chart, "it has a filled area")
    return readings


def _spot_checks(chart: Chart, readings: Readings) -> Readings:
    """The cells whose pixels are looked at: all, or on a curve those of evenly spaced rows."""
    if not chart.family.continuous:
        return readings
    every = math.ceil(len(chart.labels) / SPOTS_A_CURVE)
    return {(row, column): reading for (row, column), reading in readings.items() if row % every == 0}


def fixed_columns(type: str) -> int:
    """How many columns of numbers every table of this type has, or 0 where its columns are series."""
    family = FAMILY_OF[type]
    return family.proof.columns.get(type, len(family.fields))


def _check_table_shape(chart: Chart) -> None:
    """Some types differ in their tables alone: bars are grouped only if there are several series."""
    if chart.missing and not chart.kind.takes_missing:
        raise wrong_type(chart, "a number is missing")
    columns = fixed_columns(chart.type)
    if columns and len(chart.names) != columns:
        raise wrong_type(chart, f"that has {columns} columns of numbers")
    least, most = chart.kind.series.limits
    series = len(chart.series) or 1
    if series < least or least == most < series:
        raise wrong_type(chart, f"it has {series} series")


def _check_complete(chart: Chart, readings: Readings) -> None:
    for column, values in enumerate(chart.cells):
        for row, value in enumerate(values):
            if value is not None and (row, column) not in readings:
                raise Rejected("mark differs from table", "a value has no mark")
    if any(math.isinf(reading.error) for reading in readings.values()):
        raise Rejected("value cannot be read", "a mark has neither a label nor a tick on each side")


def _check_strays(scene: Scene, readings: Readings, proof: FamilyProof, continuous: bool) -> None:
    """Nothing is drawn as data that the table does not hold."""
    claimed = {reading.mark for reading in readings.values()}
    boxes = np.array([reading.box for reading in readings.values()])
    for mark in scene.marks:
        if continuous and mark in claimed:  # its reader has compared every vertex
            continue
        if mark.is_polyline:
            stray = proof.has_lines and not _lies_on(mark, boxes)
        elif mark in claimed:
            stray = False
        elif mark.kind == "point":  # a marker on a line's vertex
            stray = not _lies_on(mark, boxes)
        else:
            stray = mark.kind in ("rect", "wedge")
        if stray:
            place = mark.points[0].round().tolist()
            raise Rejected("stray mark", f"a {mark.kind} at {place}")


def _lies_on(mark: Mark, boxes: np.ndarray) -> bool:
    """Whether each of a mark's points is in one of the boxes."""
    points = mark.points[:, None]
    within = (points >= boxes[:, :2]) & (points <= boxes[:, 2:])
    in_box = within[..., 0] & within[..., 1]
    if in_box.any(1).all():
        return True
    if not mark.is_polyline or not mark.is_stepped:
        return False
    level_with_box = within[..., 1]  # a step's corners lie level with its values, between the rows
    return bool(level_with_box.any(1).all())
