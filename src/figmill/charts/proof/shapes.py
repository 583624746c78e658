"""Marks equal the table, for charts without a row axis: pies, roses, radars, treemaps, heatmaps and scatter plots."""

import math
from collections.abc import Sequence

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.proof.cartesian import around
from figmill.charts.proof.names import colours_by_name, gap
from figmill.charts.proof.reading import Reading, Readings
from figmill.charts.proof.ruler import SLACK, Ruler, row_places
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.drawing.colour import lab
from figmill.drawing.legibility import Bounds
from figmill.readers.scene import Axis, Scene, Sector, Text


def read_wedges(chart: Chart, scene: Scene) -> Readings:
    """A text belongs to the wedge in whose direction it lies. A pie's values are angles, and a rose's are radii."""
    values, pie = chart.values[0], chart.marks == "wedges"
    wedges = [(mark, mark.sector) for mark in scene.marks if mark.sector]
    colours = colours_by_name(chart.labels, scene) if scene.legends else {}
    texts = [text for text in scene.texts if text.role in ("label", "tick")]
    readings: Readings = {}
    for mark, sector in wedges:
        own = [
            text
            for text in texts
            if (_bearing(_anchor(text.box, sector) if pie else text.box, sector.x, sector.y) - sector.start) % math.tau
            < sector.sweep
        ]
        named = [row for row, name in enumerate(chart.labels) if colours.get(name) == mark.colour]
        row, label = _told(chart, own, named)
        if not pie:
            longest = max(other.outer - other.inner for _, other in wedges)
            off = sector.outer - sector.inner - longest * values[row] / max(values)
        else:
            off = (sector.sweep - math.tau * values[row] / sum(values)) * sector.outer
        _require(abs(off) <= SLACK, chart, row)
        readings[row, 0] = Reading(mark, mark.box, 0, label)
    return readings


def read_tiles(chart: Chart, scene: Scene) -> Readings:
    tiles = [mark for mark in scene.marks if mark.kind == "rect"]
    areas = [float(np.ptp(tile.points, axis=0).prod()) for tile in tiles]
    readings: Readings = {}
    for tile, area in zip(tiles, areas, strict=True):
        row, label = _told(chart, [text for text in scene.texts if not gap(text.box, tile.box)], [])
        _require(math.isclose(area / sum(areas), chart.values[0][row] / sum(chart.values[0]), rel_tol=0.01), chart, row)
        readings[row, 0] = Reading(tile, tile.box, 0, label)
    return readings


def read_cells(chart: Chart, scene: Scene) -> Readings:
    rows = next(((axis, places) for axis in scene.axes if (places := row_places(chart, axis))), None)
    if not rows:
        raise Rejected("rows not named", "no axis has a tick label for each row")
    columns = {tick.text: tick.at for axis in scene.axes if axis.direction != rows[0].direction for tick in axis.ticks}
    if unnamed := set(chart.names) - set(columns):
        raise Rejected("series not named", repr(min(unnamed)))
    cells = [(mark, mark.box) for mark in scene.marks if mark.kind == "rect"]
    labels = [(text, text.box) for text in scene.texts if text.role == "label"]
    readings: Readings = {}
    for column, name in enumerate(chart.names):
        for row, place in enumerate(rows[1]):
            x, y = (place, columns[name]) if rows[0].direction == "x" else (columns[name], place)
            cell = next(((mark, box) for mark, box in cells if box[0] < x < box[2] and box[1] < y < box[3]), None)
            _require(cell is not None, chart, row)
            assert cell
            label = next((text for text, box in labels if not gap(box, around(x, y))), None)
            if not label or drawn_number(label.text) != chart.values[column][row]:
                raise Rejected("label differs from table", f"{chart.labels[row]!r}, {name!r}")
            readings[row, column] = Reading(*cell, 0, label)
    ranked = sorted(readings, key=lambda key: chart.values[key[1]][key[0]])
    light = np.array([lab(readings[key].mark.colour)[0] for key in ranked])
    if (np.diff(light) * np.sign(light[-1] - light[0]) < -1).any() or abs(light[-1] - light[0]) < 20:
        raise Rejected("mark differs from table", "the cells' shades do not follow their values")
    return readings


def read_radar(chart: Chart, scene: Scene) -> Readings:
    axis = _axis(scene, "radius", "")
    ruler = Ruler.of(axis)
    ruler = Ruler(ruler.slope, ruler.origin, (0, *ruler.ticks) if abs(ruler.origin) <= SLACK else ruler.ticks)
    x, y = (axis.panel[0] + axis.panel[2]) / 2, (axis.panel[1] + axis.panel[3]) / 2
    colours = colours_by_name(chart.series, scene)
    bearings = {text.text: _bearing(text.box, x, y) for text in scene.texts if text.text in chart.labels}
    if len(bearings) < len(chart.labels):
        raise Rejected("rows not named", "a spoke has no label")
    readings: Readings = {}
    for column, name in enumerate(chart.names):
        for line in (
            mark for mark in scene.marks if mark.kind == "line" and colours.get(name, mark.colour) == mark.colour
        ):
            for point in line.points.tolist():
                turn = _bearing(around(*point), x, y)
                row = chart.labels.index(max(bearings, key=lambda label: math.cos(bearings[label] - turn)))
                value = chart.values[column][row]
                _require(abs(math.dist(point, (x, y)) - ruler.at(value)) <= SLACK, chart, row)
                readings[row, column] = Reading(line, around(*point), ruler.error(value))
    return readings


def read_points(chart: Chart, scene: Scene) -> Readings:
    rulers = [Ruler.of(_axis(scene, direction, name)) for direction, name in zip("xy", chart.names, strict=False)]
    colours = colours_by_name(chart.series, scene)
    points = [mark for mark in scene.marks if mark.kind == "point"]
    centres, radii = np.array([mark.points[0] for mark in points]).reshape(-1, 2), np.array([m.radius for m in points])
    readings: Readings = {}
    for row, name in enumerate(chart.labels):
        values = [column[row] for column in chart.values]
        offs = np.hypot(*(centres - [ruler.at(value) for ruler, value in zip(rulers, values, strict=False)]).T)
        _require(bool(points) and offs.min() <= SLACK * 1.5, chart, row)
        mark = points[offs.argmin()]
        _require(colours.get(name, mark.colour) == mark.colour, chart, row)
        if (offs < 0.8 * (radii + mark.radius)).sum() > 1:
            raise Rejected("mark hidden", f"a point covers {name!r}")
        readings |= {(row, c): Reading(mark, mark.box, ruler.error(values[c])) for c, ruler in enumerate(rulers)}
        if chart.cloud:
            continue
        label = next(
            (t for t in scene.texts if t.role == "label" and name in (t.text, t.text.rpartition(" (")[0])), None
        )
        if not label or mark is not min(points, key=lambda m: gap(label.box, (*m.points[0], *m.points[0])) - m.radius):
            raise Rejected("rows not named", f"no label stands nearest to {name!r}")
        if chart.type == "bubble":
            _require(abs(mark.radius - radii.max() * math.sqrt(values[2] / max(chart.values[2]))) <= SLACK, chart, row)
            if drawn_number(label.text.rpartition(" (")[2][:-1]) != values[2]:
                raise Rejected("label differs from table", repr(label.text))
            readings[row, 2] = Reading(mark, mark.box, 0, label)
    return readings


def _axis(scene: Scene, direction: str, title: str) -> Axis:
    for axis in scene.axes:
        if axis.direction == direction and axis.title == title:
            return axis
    raise Rejected("value cannot be read", f"no axis gives {title or 'the values'}")


def _told(chart: Chart, texts: Sequence[Text], rows: list[int]) -> tuple[int, Text]:
    """The one row that a mark's own texts name (or its colour does, in `rows`), and the text that prints its value."""
    for text in texts:
        names = (text.text, " ".join(line.text for line in text.lines[:-1]))
        rows = rows or [row for row, name in enumerate(chart.labels) if name in names]
    if len(rows) != 1:
        raise Rejected("rows not named", "a mark has no name of its own")
    stated = [
        text for text in texts if drawn_number(text.lines[-1].text) is not None and text.text != chart.labels[rows[0]]
    ]
    if len(stated) != 1 or drawn_number(stated[0].lines[-1].text) != chart.values[0][rows[0]]:
        raise Rejected("label differs from table", repr(chart.labels[rows[0]]))
    return rows[0], stated[0]


def _anchor(box: Bounds, sector: Sector) -> Bounds:
    """A label outside the circle points at its wedge with its nearest corner or edge; one inside, with its middle."""
    x, y = min(max(sector.x, box[0]), box[2]), min(max(sector.y, box[1]), box[3])
    return (x, y, x, y) if math.dist((x, y), sector[:2]) > sector.outer else box


def _bearing(box: Bounds, x: float, y: float) -> float:
    return math.atan2((box[0] + box[2]) / 2 - x, y - (box[1] + box[3]) / 2)


def _require(true: bool, chart: Chart, row: int) -> None:
    if not true:
        raise Rejected("mark differs from table", repr(chart.labels[row]))
