"""A proven chart's elements. A `ref` is a JSON Pointer into the truth, such as `/table/rows/2/1`."""

import math
from collections.abc import Iterator

from figmill.charts.chart import Chart
from figmill.charts.proof.reading import Readings
from figmill.core.sample import Box, Element, Point, TextLine
from figmill.drawing.legibility import Bounds
from figmill.readers.scene import Scene, Text


def cell_ref(row: int, column: int) -> str:
    return f"/table/rows/{row}/{column + 1}"


def elements(chart: Chart, scene: Scene, readings: Readings) -> Iterator[Element]:
    def box(bounds: Bounds) -> Box:
        left, top = max(0, math.floor(bounds[0])), max(0, math.floor(bounds[1]))
        return (
            left,
            top,
            min(scene.size[0], max(left + 1, math.ceil(bounds[2]))),
            min(scene.size[1], max(top + 1, math.ceil(bounds[3]))),
        )

    for (row, column), reading in sorted(readings.items()):
        outline: tuple[Point, ...] = ()
        if reading.mark.kind == "wedge":
            outline = tuple(dict.fromkeys((round(x), round(y)) for x, y in reading.mark.points.tolist()))
        yield Element("mark", cell_ref(row, column), "", box(reading.box), outline)
    yield from (Element("legend", "", "", box(legend.box)) for legend in scene.legends)
    refs = {name: f"/table/columns/{column}" for column, name in enumerate(chart.table.columns)}
    refs |= {label: cell_ref(row, -1) for row, label in enumerate(chart.labels) if not chart.cloud}
    numeric = {
        tick.text for axis in scene.axes for tick in axis.ticks if not {t.text for t in axis.ticks} <= refs.keys()
    }
    printed = {reading.label: cell_ref(*key) for key, reading in readings.items() if reading.label}
    for text in scene.texts:
        named = "" if text.role == "tick" and text.text in numeric else refs.get(text.text, "")
        ref = printed.get(text) or ("/title" if text.text == chart.title else named)
        corners = tuple((round(x), round(y)) for x, y in text.quads[0].tolist()) if text.slanted else ()
        lines = tuple(TextLine(line.text, box(line.box)) for line in text.lines)
        part = _part(chart, text, is_value=text in printed)
        yield Element("text", ref, text.text, box(text.box), corners, part, lines)


def _part(chart: Chart, text: Text, is_value: bool) -> str:
    """The part that a text plays. Engines call a heading or a label whatever stands free, so the table decides."""
    if is_value:
        return "value"
    if text.role in ("tick", "axis_title", "legend"):
        return text.role
    if text.text == chart.title:
        return "title"
    if text.role == "heading" and text.text in chart.series:
        return "panel_title"
    if text.text in chart.series or text.text in chart.labels:
        return "label"
    return "note"
