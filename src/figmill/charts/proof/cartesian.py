"""Marks equal the table, for charts with a row axis and a value axis."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.claims import Claim, claims
from figmill.charts.proof.names import colours_by_name, gap
from figmill.charts.proof.reading import Reading, Readings
from figmill.charts.proof.ruler import SLACK, Ruler, row_places
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.drawing.colour import RGB
from figmill.drawing.legibility import Bounds
from figmill.readers.scene import Mark, Scene


def read_cartesian(chart: Chart, scene: Scene) -> Readings:
    wanted = claims(chart)
    colours = colours_by_name(list(dict.fromkeys(claim.key for claim in wanted if claim.key)), scene)
    frames: dict[int, list[Claim]] = defaultdict(list)  # the claims that share a pair of axes
    for claim in wanted:
        frames[claim.column if chart.marks in ("panels", "dual") else 0].append(claim)
    readings: Readings = {}
    for column, group in frames.items():
        frame = _Frame(chart, scene, column, group)
        readings |= {(claim.row, claim.column): frame.find(claim, colours.get(claim.key)) for claim in group}
    if chart.marks == "violins":
        _check_outlines(chart, scene, frame)
    return _with_labels(chart, scene, readings)


class _Frame:
    def __init__(self, chart: Chart, scene: Scene, column: int, group: Sequence[Claim]) -> None:
        self.chart, self.marks = chart, scene.marks
        heading = None
        if chart.marks == "panels":
            heading = next((t.box for t in scene.texts if t.role == "heading" and t.text == chart.names[column]), None)
            if heading is None:
                raise Rejected("series not named", repr(chart.names[column]))
        # A panel belongs to the heading above it, and may borrow an axis from a panel in line with it.
        axes = sorted(scene.axes, key=lambda axis: gap(axis.panel, heading) if heading else 0)
        named = next(((axis, places) for axis in axes if (places := row_places(chart, axis))), None)
        if named is None:
            raise Rejected("rows not named", "no axis has a tick label for each row")
        self.places, self.along = named[1], int(named[0].direction == "y")
        self.band = float(np.diff(sorted(self.places)).min())
        others = [axis for axis in axes if axis.direction != named[0].direction]
        if chart.marks == "dual":
            others = [axis for axis in others if axis.title == chart.names[column]]
        if others:
            self.ruler = Ruler.of(others[0])
        else:  # the printed values must then all be there, which `prove` sees to
            rects = [mark for mark in self.marks if mark.kind == "rect"]
            sides = [side for mark in rects for side in mark.points[:, 1 - self.along]] or [0]
            low, high = (min(sides), max(sides)) if self.along else (max(sides), min(sides))
            self.ruler = Ruler.between([end for claim in group for end in claim.ends], low, high)
        self.boxes = [mark.box for mark in self.marks]

    def find(self, claim: Claim, colour: RGB | None) -> Reading:
        chart, along, ruler = self.chart, self.along, self.ruler
        value, place = chart.values[claim.column][claim.row], self.places[claim.row]
        ends = [ruler.at(end) for end in claim.ends if end > 0 or not ruler.log]
        # Parts of a box, and bars side by side, lie anywhere within their row's band; all else lies on its tick.
        room = self.band / 2 if claim.mark == "rect" or chart.marks == "boxes" else SLACK
        error = claim.readings * ruler.error(claim.ends[-1] if claim.readings > 1 else value)
        if not chart.measures[claim.column].decimals and error < 1 / 3 and chart.marks in ("spans", "bins"):
            error = 0  # whole weeks and counts, on an axis fine enough to count them off
        for mark, box in zip(self.marks, self.boxes, strict=True):
            if (colour and mark.colour != colour) or not box[along] - room <= place <= box[along + 2] + room:
                continue
            if claim.mark == "rect" == mark.kind:
                sides = (box[1 - along], box[3 - along])
                pairs = zip(sorted(ends), sides, strict=True) if len(ends) == 2 else [(ends[0], sides[along])]
                if abs((box[along] + box[along + 2]) / 2 - place) < room and all(abs(a - b) <= SLACK for a, b in pairs):
                    return Reading(mark, box, error)
            elif mark.kind in {"point": ("point",), "vertex": ("line", "area"), "rect": ()}[claim.mark]:
                for point in mark.points.tolist():
                    if abs(point[along] - place) <= room and abs(point[1 - along] - ends[0]) <= SLACK:
                        return Reading(mark, box if claim.mark == "point" else around(*point), error)
        raise Rejected(
            "mark differs from table", f"{chart.labels[claim.row]!r}, {chart.names[claim.column]!r} is {value}"
        )


def around(x: float, y: float) -> Bounds:
    return x - 5, y - 5, x + 5, y + 5


def _check_outlines(chart: Chart, scene: Scene, frame: _Frame) -> None:
    bodies = [mark for mark in scene.marks if mark.kind == "area"]
    for row, outline in enumerate(chart.outlines):
        body: Mark = min(bodies, key=lambda mark: abs(mark.points[:, 0].mean() - frame.places[row]))
        heights = [frame.ruler.at(v) for v in np.linspace(chart.values[0][row], chart.values[2][row], len(outline))]
        widths = np.array(
            [np.ptp(body.points[abs(body.points[:, 1] - y) <= SLACK, 0].tolist() or [0]) for y in heights]
        )
        if abs(widths - widths.max() * np.array(outline)).max() > 2 * SLACK + 0.1 * widths.max():
            raise Rejected("mark differs from table", f"the outline of {chart.labels[row]!r}")


def _with_labels(chart: Chart, scene: Scene, readings: Readings) -> Readings:
    """Each printed number must be the value of the mark that a reader would take it for."""
    for text in scene.texts:
        if text.role == "label" and text.text not in chart.series and (value := drawn_number(text.text)) is not None:
            box = text.box
            x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
            along = y if chart.horizontal else x

            def remoteness(key: tuple[int, int], box: Bounds = box, along: float = along) -> float:
                mark = readings[key].box
                low, high = mark[1::2] if chart.horizontal else mark[::2]
                aside = max(0, low - along, along - high) if readings[key].mark.kind == "rect" else 0
                return gap(box, mark) + 5 * aside  # a bar's label stands in line with it

            row, column = nearest = min(readings, key=remoteness)
            if not math.isclose(value, chart.values[column][row]):
                raise Rejected("label differs from table", f"{text.text!r} stands by {chart.values[column][row]}")
            readings[nearest] = replace(readings[nearest], error=0, label=text)
    return readings
