"""The data that a scene shows, read from its marks as a person would: by axes, legend and labels."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from figmill.drawing.colour import RGB, lab
from figmill.readers.scene import Axis, ChartText, Mark, Scene
from figmill.scoring.chart_axes import AxisMeaning, axes_of, tick_value
from figmill.scoring.chart_values import Datum, shares, values
from figmill.scoring.chart_vertices import vertices
from figmill.scoring.words import key

BACKDROP = 0.15  # the opacity up to which a sector is only the track behind a polar bar
MAX_SHAPES = 200  # slices, spokes or tiles, and the labels that may name them


def data_of(scene: Scene) -> list[Datum]:
    legend = {colour: key(name) for each in scene.legends for name, colour in each.entries}
    words = [text for text in scene.texts if text.role in ("label", "tick") and _words(text)][:MAX_SHAPES]
    scales = [AxisMeaning.of(axis) for axis in scene.axes]
    panels: dict[tuple[tuple[int, ...], tuple[int, ...], bool], list[Mark]] = defaultdict(list)
    for mark in scene.marks:
        if not mark.sector:
            xs, ys = axes_of(mark, scene, "x"), axes_of(mark, scene, "y")
            panels[xs, ys, len(ys) > 1 and mark.kind == "rect"].append(mark)  # with two value axes, bars have their own
    found = list(_wedges([mark for mark in scene.marks if mark.sector and mark.alpha > BACKDROP], legend, words))
    radius = next((axis for axis in scene.axes if axis.direction == "radius"), None)
    for (xs, ys, _), marks in panels.items():
        x, y = (scales[each[0]] if each and (len(each) == 1 or scales[each[0]].named) else None for each in (xs, ys))
        rects = all(mark.kind == "rect" for mark in marks)
        if radius and not (xs or ys):
            found += _spokes(marks, radius, legend, words)
        elif rects and not (xs or ys):
            found += _tiles(marks, words)
        elif rects and x and y and x.named and y.named:
            found += _cells(marks, x, y)
        else:
            found += vertices(marks, x, y, legend)
    return found


def _words(text: ChartText) -> str:
    """A label without the value that is printed in it."""
    return key("".join(word for word in text.text.split() if tick_value(word.strip("()")) is None).strip(":,"))


def _middle(thing: Mark | ChartText) -> tuple[float, float]:
    left, top, right, bottom = thing.box
    return (left + right) / 2, (top + bottom) / 2


def _wedges(marks: list[Mark], legend: dict[RGB, str], words: list[ChartText]) -> Iterator[Datum]:
    """A pie's slices differ in angle and a polar bar chart's in length. The legend or a label names each."""
    sectors = [mark.sector for mark in marks[:MAX_SHAPES] if mark.sector]
    by_angle = len({round(sector.outer) for sector in sectors}) <= 1
    sizes = shares([sector.sweep if by_angle else sector.outer for sector in sectors])
    for mark, sector, size in zip(marks, sectors, sizes, strict=False):
        name = legend.get(mark.colour) or _towards(sector.start + sector.sweep / 2, sector.x, sector.y, words)
        yield Datum("", frozenset(filter(None, ["".join(filter(str.isalpha, name))])), size)


def _spokes(marks: list[Mark], axis: Axis, legend: dict[RGB, str], words: list[ChartText]) -> Iterator[Datum]:
    """A radar chart's vertices, each named by the label that its spoke points at."""
    x, y = (axis.panel[0] + axis.panel[2]) / 2, (axis.panel[1] + axis.panel[3]) / 2
    spots = [(mark.colour, round(a - x), round(y - b)) for mark in marks[:MAX_SHAPES] for a, b in mark.points[:50]]
    spots = list(dict.fromkeys(spots))[:MAX_SHAPES]  # an outline, its fill and its markers are one
    lengths = np.array([math.hypot(right, up) for _, right, up in spots])
    amounts = values(np.append(AxisMeaning.of(axis).values(lengths), 0), np.append(lengths, 0))
    for (colour, right, up), amount in zip(spots, amounts, strict=False):
        series = frozenset([legend[colour]] if colour in legend else [])
        yield Datum(_towards(math.atan2(right, up), x, y, words), series, amount)


def _towards(angle: float, x: float, y: float, words: list[ChartText]) -> str:
    """The label that lies most nearly in this direction from a centre, clockwise from twelve o'clock."""
    turns = [math.cos(math.atan2(a - x, y - b) - angle) for a, b in map(_middle, words)]
    return _words(words[turns.index(max(turns))]) if words else ""


def _cells(marks: list[Mark], x: AxisMeaning, y: AxisMeaning) -> Iterator[Datum]:
    """A heatmap's cells hold their values as lightness, whichever way its colour map runs."""
    xs, ys = np.array([_middle(mark) for mark in marks]).T
    names = [" ".join(sorted(pair)) for pair in zip(x.name(xs), y.name(ys), strict=True)]
    lights = np.array([lab(mark.colour)[0] for mark in marks])
    lights *= 1 if names[lights.argmin()] < names[lights.argmax()] else -1
    yield from (Datum(name, frozenset(), value) for name, value in zip(names, values([math.nan], lights), strict=True))


def _tiles(marks: list[Mark], words: list[ChartText]) -> Iterator[Datum]:
    """A treemap's tiles hold their values as area, and their names inside."""
    boxes, middles = [mark.box for mark in marks[:MAX_SHAPES]], {text: _middle(text) for text in words}
    sizes = shares([(right - left) * (bottom - top) for left, top, right, bottom in boxes])
    for (left, top, right, bottom), size in zip(boxes, sizes, strict=True):
        inside = [text for text, (x, y) in middles.items() if left <= x <= right and top <= y <= bottom]
        yield Datum("", frozenset(map(_words, inside)), size)
