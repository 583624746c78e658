"""The labels of a sketch: each is written where the engine set it, and about as wide, unless the writer sprawls."""

import cmath
import itertools
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

import numpy as np
import shapely

from figmill.drawing.ink.curves import Trace, extent
from figmill.drawing.ink.drift import Drift
from figmill.drawing.ink.pens import Pen
from figmill.drawing.ink.writers import CAPITAL_EMS, Writer
from figmill.drawing.svg import Text, corners
from figmill.flowcharts.straying import kept_within
from figmill.readers.drawing import Drawing, Drawn
from figmill.readers.geometry import boxes, hulls, polylines

STRAYING_CHANCES = (0, 0.15, 0.3, 0.5)  # for each writer: that a node's label is written with no eye to its outline
# The most that writing is narrowed or widened to take the room that the engine left, and narrowed if it will not fit.
NARROWEST = 0.88
WIDEST = 1.15
CRAMMED = 0.72
MARGIN_EMS = 0.15  # that a label keeps in hand, since a hull also spans the strokes that overshoot
MOST_RISE_EMS = 0.12  # from one end of a line to the other
MOST_TILT = 0.04  # in radians
FURTHEST_EMS = 0.7  # from a label to its line
LINE_GAP_PX = 0.5
CLEARANCE_EMS = 0.2  # between straying text and anything but its own outline
GROWTHS = (1, 1.15)  # of a writer's letters, against the font size
LABEL_GROWTHS = (0.96, 1.08)  # and of each label's, against those
LABEL_WIDTHS = (0.95, 1.1)
LATE_EMS = (0.4, 0.9)  # how far right a straying label starts
OFF_CENTRE_EMS = (0.3, 0.15)  # the most, across and down


class Setting(NamedTuple):
    """How a label lies against the place that the engine gave it."""

    width: float  # as a share of the engine's
    growth: float = 1
    shift: complex = 0
    narrowest: float = NARROWEST


class PennedLine(NamedTuple):
    text: Text
    trace: Trace

    def shifted(self, by: complex) -> "PennedLine":
        return PennedLine(shifted(self.text, by), self.trace + by)


class Penman:
    def __init__(self, writer: Writer, drift: Drift, pen: Pen, rng: Random, may_stray: bool) -> None:
        self.writer = writer
        self.drift = drift
        self.pen = pen
        self.rng = rng
        self.straying_chance = rng.choice(STRAYING_CHANCES) if may_stray else 0
        self.growth = rng.uniform(*GROWTHS)
        self.traces: list[Trace] = []  # of all that has been written

    def labelled(self, drawing: Drawing) -> Drawing:
        """The drawing, whose lines are sketched already, with its text in handwriting."""
        edges = [self._by_line(edge) for edge in drawing.edges]
        groups = [self._in_place(group) for group in drawing.groups]
        outlines = hulls(drawing.nodes)
        strokes = polylines([shape.points for item in edges + groups for shape in item.shapes])
        labels = boxes([item.text_box() for item in edges + groups if item.texts])
        things = shapely.STRtree(np.concatenate([outlines, strokes, labels]))
        nodes = [self._in_node(node, place, things) for place, node in enumerate(drawing.nodes)]
        captions = [self._in_place(caption) for caption in drawing.captions]
        return replace(drawing, nodes=nodes, edges=edges, groups=groups, captions=captions)

    def _in_place(self, item: Drawn) -> Drawn:
        lines = self._set(item, self._written(item), Setting(width=1))
        return self._kept(item, lines)

    def _by_line(self, edge: Drawn) -> Drawn:
        """A label that the engine set far from its line is written nearer to it."""
        lines = self._set(edge, self._written(edge), Setting(width=1))
        if not lines:
            return edge
        label = shapely.union_all(boxes([line.text.box for line in lines]))
        [own] = polylines([edge.shapes[0].points])
        start, end = shapely.get_coordinates(shapely.shortest_line(label, own))
        way = complex(*(end - start))
        excess = abs(way) - FURTHEST_EMS * edge.texts[0].size
        if excess > 0:
            lines = [line.shifted(way / abs(way) * excess) for line in lines]
        return self._kept(edge, lines)

    def _in_node(self, node: Drawn, place: int, things: shapely.STRtree) -> Drawn:
        """Tries ever more careful settings, and keeps the first that plainly belongs to the node."""
        if not node.texts:
            return node
        outline = things.geometries[place]
        middle = _middle(node)
        if not shapely.intersects_xy(outline, middle.real, middle.imag):
            return self._in_place(node)  # a label beside its node
        traces = self._written(node)
        for setting in self._settings(node.texts[0].size):
            lines = self._set(node, traces, setting)
            if _belongs([line.text for line in lines], outline, place, things):
                break
        return self._kept(node, lines)

    def _settings(self, em: float) -> list[Setting]:
        rng = self.rng
        across, down = (rng.uniform(-most, most) for most in OFF_CENTRE_EMS)
        off_centre = complex(across, down) * em
        width = rng.uniform(*LABEL_WIDTHS)
        growth = self.growth * rng.uniform(*LABEL_GROWTHS)
        usual = Setting(width, growth, off_centre)
        settings = [usual, Setting(width=0.95), Setting(width=0.85, narrowest=CRAMMED)]
        if rng.random() >= self.straying_chance:
            return settings
        # People start a label well enough, and run out of room on the right.
        late = off_centre + rng.uniform(*LATE_EMS) * em
        sprawling = Setting(width=1.2, growth=1.1 * self.growth, shift=late)
        careless = Setting(width=1.1, growth=self.growth, shift=0.7 * late)
        return [sprawling, careless, *settings]

    def _written(self, item: Drawn) -> list[Trace]:
        """Each line at its font size, with the middle of its baseline at 0."""
        traces = []
        for line in item.texts:
            words = " ".join(line.text.split())
            trace = self.writer.write(words) * CAPITAL_EMS * line.size
            left, _, right, _ = extent(trace)
            rise = min(MOST_TILT, MOST_RISE_EMS * line.size / (right - left + 1))
            tilt = cmath.rect(1, self.rng.uniform(-rise, rise))
            traces.append((trace - (left + right) / 2) * tilt)
        return traces

    def _set(self, item: Drawn, traces: list[Trace], setting: Setting) -> list[PennedLine]:
        if not item.texts:
            return []
        shift = setting.shift + self.drift.offset(_middle(item))
        lines = []
        for line, trace in zip(item.texts, traces, strict=True):
            start, end = _reach(line)
            natural = 2 * np.nanmax(trace.real) * setting.growth + 1
            wanted = setting.width * (end - start) / natural
            squeeze = min(max(wanted, setting.narrowest), WIDEST)
            sized = (trace.real * squeeze + 1j * trace.imag) * setting.growth
            middle = (start + end) / 2
            placed = line.origin + shift + line.heading * (sized + middle)
            box = extent(placed, self.pen.width / 2)
            text = line._replace(box=box, colour=self.pen.colour, bold=False, by_hand=True)
            lines.append(PennedLine(text, placed))
        return _spaced(lines)

    def _kept(self, item: Drawn, lines: list[PennedLine]) -> Drawn:
        self.traces += [line.trace for line in lines]
        return replace(item, texts=[line.text for line in lines])


def shifted(line: Text, by: complex) -> Text:
    left, top, right, bottom = line.box
    box = (left + by.real, top + by.imag, right + by.real, bottom + by.imag)
    return line._replace(box=box, origin=line.origin + by)


def _reach(line: Text) -> tuple[float, float]:
    """How far along its baseline a line's ink starts and ends."""
    along = [((corner - line.origin) / line.heading).real for corner in corners(line.box)]
    return min(along), max(along)


def _belongs(lines: list[Text], outline: Any, place: int, things: shapely.STRtree) -> bool:
    """Whether a label lies within its outline, or strays over it no further than the proof allows and near nothing."""
    em = lines[0].size
    cores = boxes(list(map(kept_within, lines)), MARGIN_EMS * em)
    if not shapely.covers(outline, cores).all():
        return False
    whole = boxes([line.box for line in lines])
    if shapely.covers(outline, whole).all():
        return True
    _, near = things.query(whole, "dwithin", CLEARANCE_EMS * em)
    return bool((near == place).all())


def _spaced(lines: list[PennedLine]) -> list[PennedLine]:
    """Handwriting has long tails, so lines that would touch move apart, about their middle."""
    down = 1j * lines[0].text.heading
    drops = [0.0]
    for upper, lower in itertools.pairwise(lines):
        upper_bottom = max(_depths(upper.text, down))
        lower_top = min(_depths(lower.text, down))
        overlap = upper_bottom + LINE_GAP_PX - lower_top
        drops.append(drops[-1] + max(0, overlap))
    if not drops[-1]:
        return lines
    shifts = [down * (drop - drops[-1] / 2) for drop in drops]
    return list(map(PennedLine.shifted, lines, shifts))


def _depths(line: Text, down: complex) -> list[float]:
    return [(corner / down).real for corner in corners(line.box)]


def _middle(item: Drawn) -> complex:
    left, top, right, bottom = item.text_box()
    return complex(left + right, top + bottom) / 2
