"""Reads stacked bars. A number that stands beyond the end of a stack must be the sum of its segments."""

import math
from dataclasses import replace

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.proof.along_rows import AlongRows
from figmill.charts.proof.cell_reading import Readings
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.drawing.legibility import Bounds
from figmill.readers.scene import ChartText, Scene, box_gap, centre

FARTHEST_WITHOUT_HEADING = 2  # ems from a stack to its total


def read_stacks(chart: Chart, scene: Scene) -> Readings:
    totals = [text for text in scene.texts_of("label") if _is_total(text, chart, scene)]
    others = tuple(text for text in scene.texts if text not in totals)
    readings = AlongRows()(chart, replace(scene, texts=others))
    last = len(chart.names) - 1
    for text in totals:
        row = _row_of(text, chart, readings)
        end = readings[row, last]
        whole = sum(chart.row_values(row))
        if not math.isclose(drawn_number(text.text) or 0, whole):
            raise Rejected("label differs from table", f"{text.text!r} stands by a stack of {whole:g}")
        stands_apart = box_gap(text.box, end.box) > FARTHEST_WITHOUT_HEADING * text.lines[0].size
        if stands_apart and not _has_heading(text, scene):
            raise Rejected("series not named", "a column of totals has no heading")
        readings[row, last] = replace(end, total=text)
    return readings


def _is_in_line(text: ChartText, bar: Bounds, chart: Chart) -> bool:
    along = int(chart.horizontal)
    low, high = bar[along::2]
    return low <= centre(text.box)[along] <= high


def _is_total(text: ChartText, chart: Chart, scene: Scene) -> bool:
    if drawn_number(text.text) is None or text.text in chart.series:
        return False
    stack = [mark.box for mark in scene.marks_of("rect") if _is_in_line(text, mark.box, chart)]
    x, y = centre(text.box)
    beyond = [x > right if chart.horizontal else y < top for _, top, right, _ in stack]
    return bool(stack) and all(beyond)


def _row_of(text: ChartText, chart: Chart, readings: Readings) -> int:
    for (row, _), reading in readings.items():
        if _is_in_line(text, reading.box, chart):
            return row
    raise Rejected("label differs from table", f"{text.text!r} stands by no row")


def _has_heading(total: ChartText, scene: Scene) -> bool:
    left, top, right, _ = total.box
    headings = [text.box for text in scene.texts if text.text == WORDS.text("stacked_bars.total")]
    return any(box[0] < right and left < box[2] and box[3] <= top for box in headings)
