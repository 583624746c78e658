"""The data that a scene shows, read from its marks as a person would: by axes, legend and labels."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from figmill.drawing.colour import RGB, lab
from figmill.readers.scene import BACKDROP, Axis, ChartText, Mark, Scene, Sector, bearing, box_gap, centre
from figmill.scoring.chart_axes import AxisMeaning, axes_of, tick_value
from figmill.scoring.chart_values import Datum, series_of, shares, values
from figmill.scoring.chart_vertices import vertices
from figmill.scoring.words import key

MAX_SHAPES = 200  # slices, spokes or tiles, and the labels that may name them
MAX_SPOKES = 50  # vertices of one outline


class _SharedAxes(NamedTuple):
    """What the marks of one panel have in common. Axes are given by their place in the scene."""

    xs: tuple[int, ...]
    ys: tuple[int, ...]
    bars_of_two_axes: bool  # with two value axes, bars have their own


def data_of(scene: Scene) -> list[Datum]:
    legend = legend_names(scene)
    labels = list(filter(_words, scene.texts_of("label", "tick")))[:MAX_SHAPES]
    meanings = list(map(AxisMeaning.of, scene.axes))
    panels = [(marks, list(_wedges(marks, legend, labels))) for marks in _circles(scene)]
    rings = [axis for axis in scene.axes if axis.direction == "radius"]
    for axes, marks in _panels(scene).items():
        x = _meaning(axes.xs, meanings)
        y = _meaning(axes.ys, meanings)
        has_axes = axes.xs or axes.ys
        all_rects = all(mark.kind == "rect" for mark in marks)
        own_rings = [ring for ring in rings if not box_gap(ring.panel, marks[0].box)]
        found: Iterable[Datum]
        if own_rings and not has_axes:
            found = _spokes(marks, own_rings[0], legend, labels)
        elif all_rects and not has_axes:
            found = _tiles(marks, labels)
        elif all_rects and x and y and x.named and y.named:
            found = _cells(marks, x, y)
        else:
            found = vertices(marks, x, y, legend)
        panels.append((marks, list(found)))
    if len(panels) == 1:
        return panels[0][1]
    return [datum for marks, data in panels for datum in _placed(data, marks, scene)]


def _circles(scene: Scene) -> list[list[Mark]]:
    """The wedges around each centre. A slice that is pulled out of its pie stays with it."""
    circles: list[tuple[Sector, list[Mark]]] = []
    for mark in scene.marks:
        sector = mark.sector
        if not sector or mark.alpha <= BACKDROP:
            continue
        for first, marks in circles[:MAX_SHAPES]:
            if math.dist(first[:2], sector[:2]) <= max(first.outer, sector.outer):
                marks.append(mark)
                break
        else:
            circles.append((sector, [mark]))
    return [marks for _, marks in circles]


def _placed(data: list[Datum], marks: list[Mark], scene: Scene) -> list[Datum]:
    """One panel's data, each with the middle of that panel's marks."""
    boxes = np.array([mark.box for mark in marks])
    middle = (boxes[:, :2].min(0) + boxes[:, 2:].max(0)) / 2
    x, y = (middle / scene.size).tolist()
    return [datum._replace(panel=(x, y)) for datum in data]


def legend_names(scene: Scene) -> dict[RGB, str]:
    return {colour: key(name) for name, colour in scene.legend_entries()}


def _panels(scene: Scene) -> dict[_SharedAxes, list[Mark]]:
    panels = defaultdict(list)
    for mark in scene.marks:
        if mark.sector:
            continue
        xs = axes_of(mark, scene, "x")
        ys = axes_of(mark, scene, "y")
        bars_of_two_axes = len(ys) > 1 and mark.kind == "rect"
        panels[_SharedAxes(xs, ys, bars_of_two_axes)].append(mark)
    return panels


def _meaning(indices: tuple[int, ...], meanings: list[AxisMeaning]) -> AxisMeaning | None:
    """That of a panel's axis in one direction. Two axes of numbers leave open which one a mark is read on."""
    if not indices:
        return None
    first = meanings[indices[0]]
    return first if len(indices) == 1 or first.named else None


def _words(text: ChartText) -> str:
    """A label without the value that is printed in it."""
    words = [word for word in text.text.split() if tick_value(word.strip("()")) is None]
    return key("".join(words).strip(":,"))


def _wedges(marks: list[Mark], legend: dict[RGB, str], labels: list[ChartText]) -> Iterator[Datum]:
    """A pie's slices differ in angle and a polar bar chart's in length. The legend or a label names each."""
    sectors = [mark.sector for mark in marks[:MAX_SHAPES] if mark.sector]
    lengths = [sector.outer for sector in sectors]
    angles = [sector.sweep for sector in sectors]
    equally_long = len(set(map(round, lengths))) <= 1
    sizes = shares(angles if equally_long else lengths)
    for mark, sector, size in zip(marks, sectors, sizes, strict=False):
        direction = sector.start + sector.sweep / 2
        name = legend.get(mark.colour) or _towards(direction, sector[:2], labels)
        letters = "".join(filter(str.isalpha, name))
        yield Datum("", frozenset([letters] if letters else []), size)


def _spokes(marks: list[Mark], axis: Axis, legend: dict[RGB, str], labels: list[ChartText]) -> Iterator[Datum]:
    """A radar chart's vertices, each named by the label that its spoke points at."""
    middle_x, middle_y = centre(axis.panel)
    found: dict[tuple[RGB, int, int], None] = {}  # an outline, its fill and its markers are one
    for mark in marks[:MAX_SHAPES]:
        for x, y in mark.points[:MAX_SPOKES]:
            found[mark.colour, round(x - middle_x), round(middle_y - y)] = None
    spots = list(found)[:MAX_SHAPES]
    lengths = np.array([math.hypot(right, up) for _, right, up in spots])
    on_axis = AxisMeaning.of(axis).values(lengths)
    amounts = values(np.append(on_axis, 0), np.append(lengths, 0))
    for (colour, right, up), amount in zip(spots, amounts, strict=False):
        name = _towards(math.atan2(right, up), (middle_x, middle_y), labels)
        yield Datum(name, series_of(colour, legend), amount)


def _towards(angle: float, origin: tuple[float, ...], labels: list[ChartText]) -> str:
    """The label that lies most nearly in this direction from a centre, clockwise from twelve o'clock."""

    def nearness(label: ChartText) -> float:
        return math.cos(bearing(centre(label.box), origin) - angle)

    return _words(max(labels, key=nearness)) if labels else ""


def _cells(marks: list[Mark], x: AxisMeaning, y: AxisMeaning) -> Iterator[Datum]:
    """A heatmap's cells hold their values as lightness, whichever way its colour map runs."""
    xs, ys = np.array([centre(mark.box) for mark in marks]).T
    pairs = zip(x.name(xs), y.name(ys), strict=True)
    names = [" ".join(sorted(pair)) for pair in pairs]
    lightness = np.array([lab(mark.colour)[0] for mark in marks])
    if names[lightness.argmin()] >= names[lightness.argmax()]:
        lightness = -lightness
    for name, value in zip(names, values([math.nan], lightness), strict=True):
        yield Datum(name, frozenset(), value)


def _tiles(marks: list[Mark], labels: list[ChartText]) -> Iterator[Datum]:
    """A treemap's tiles hold their values as area, and their names inside."""
    boxes = [mark.box for mark in marks[:MAX_SHAPES]]
    areas = [(right - left) * (bottom - top) for left, top, right, bottom in boxes]
    middles = {label: centre(label.box) for label in labels}
    for box, size in zip(boxes, shares(areas), strict=True):
        left, top, right, bottom = box
        names = set()
        for label, (x, y) in middles.items():
            if left <= x <= right and top <= y <= bottom:
                names.add(_words(label))
        yield Datum("", frozenset(names), size)
