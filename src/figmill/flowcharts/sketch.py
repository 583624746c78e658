"""The hand-drawn look, made from any engine's geometry. The sketch, not the engine's drawing, is what gets proven."""

import cmath
import html
import itertools
import math
from dataclasses import dataclass
from random import Random

import numpy as np

from figmill.drawing.colour import RGB, rgb
from figmill.drawing.fonts import Font
from figmill.drawing.raster import Pixels, rasterise
from figmill.drawing.svg import Shape, Text, bounds, corners
from figmill.readers.drawing import Drawing, Drawn
from figmill.readers.geometry import route

PENS = ("#000000", "#000000", "#15151a", "#14237d", "#1d34a8", "#33353a")  # felt tips, ballpoints and a pencil
PAPERS = ("#ffffff", "#ffffff", "#ffffff", "#fbfaf4", "#f3f1ea", "#eceef2", "#e2e0dc")
RULINGS = ("plain", "plain", "lined", "squared")
RULING_TINTS = ((0.8, 0.86, 0.95), (0.84, 0.84, 0.86), (0.78, 0.85, 0.88))  # factors of the paper's colour
STEP_EMS = 0.8  # between the points of a stroke
CORNER_RADIANS = 0.75  # at a sharper turn the pen is lifted
TIP_GAP_EMS = 0.22  # an arrow stops so far short of the unsteady outline
LANE_INSET_EMS = 0.6
BLOT_SHARE = 0.7  # of the size of the engine's junction


@dataclass
class _Hand:
    """One writer: a pen, and how unsteady and how slanted they are. Lengths are in pixels."""

    rng: Random
    em: float
    ink: RGB
    width: float
    shake: float
    slant: float

    def nudge(self, ems: float) -> complex:
        way = complex(self.rng.uniform(-1, 1), self.rng.uniform(-1, 1))
        return way * ems * self.em * self.shake

    def stroke(self, points: list[complex], start: complex = 0, end: complex = 0) -> Shape:
        """A line that wanders slowly off its course; its ends are moved by `start` and `end`."""
        dense, along = _divided(points, STEP_EMS * self.em)
        length = along[-1] or 1
        slow = self.rng.uniform(0.4, 0.9) / self.em
        fast = self.rng.uniform(1.6, 2.6) / self.em
        bow = self.nudge(min(0.3, length / self.em / 30))
        swing = self.nudge(0.11)
        tremor = self.nudge(0.04)
        phase = self.rng.uniform(0, 7)
        moved = []
        for point, gone in zip(dense, along, strict=True):
            share = gone / length
            calm = min(1, gone / self.em, (length - gone) / self.em)
            wander = swing * math.sin(slow * gone + phase)
            wander += tremor * math.sin(fast * gone + phase)
            course = point + start + (end - start) * share
            course += bow * math.sin(math.pi * share)
            moved.append(course + calm * wander)
        return Shape(moved, None, self.ink, self.width * self.rng.uniform(0.9, 1.1))

    def outline(self, shape: Shape) -> list[Shape]:
        """Each side is a stroke that overshoots its corner or falls short; a round shape is one lap and a bit."""
        points = _without_repeats(shape.points)
        bends = _bends(points)
        if shape.closed and not bends:
            return [self.lap(points)]
        strokes = []
        for first, last in itertools.pairwise([0, *bends, len(points) - 1]):
            if last > first:
                side = points[first : last + 1]
                start = self.overshoot(side[1], side[0])
                end = self.overshoot(side[-2], side[-1])
                strokes.append(self.stroke(side, start, end))
        return strokes

    def lap(self, ring: list[complex]) -> Shape:
        first = self.rng.randrange(len(ring) - 1)
        lap = ring[first:-1] + ring[: first + 1]
        onward = lap[1] - lap[0]
        overlap = self.rng.uniform(0, 0.8) * self.em
        lap.append(lap[-1] + onward * min(1, overlap / abs(onward)))
        return self.stroke(lap, self.nudge(0.12), self.nudge(0.12))

    def overshoot(self, before: complex, end: complex) -> complex:
        onward = (end - before) / abs(end - before)
        past = onward * self.rng.uniform(-0.14, 0.24) * self.em * self.shake
        return past + self.nudge(0.08)

    def arrow(self, edge: Drawn) -> list[Shape]:
        points, heads = route(edge)
        if heads[0]:
            points = points[::-1]
        if not any(heads):
            return [self.stroke(points)]
        before = next(point for point in reversed(points) if point != points[-1])
        last = points[-1] - before
        line = self.stroke(points, end=-TIP_GAP_EMS * self.em * last / abs(last))
        return [line, line._replace(points=self.head(line.points))]

    def head(self, line: list[complex]) -> list[complex]:
        tip = line[-1]
        behind = (point for point in reversed(line) if abs(point - tip) > 0.5 * self.em)
        back = next(behind, line[0]) - tip
        back *= self.em / abs(back)
        barbs = []
        for side in (1, -1):
            ems = self.rng.uniform(0.42, 0.66)
            angle = side * self.rng.uniform(0.4, 0.65)
            barbs.append(tip + back * cmath.rect(ems, angle))
        return [barbs[0], tip, barbs[1]]

    def write(self, line: Text, font: Font) -> Text:
        """Each letter a little off in place, size and angle, on a baseline that drifts."""
        rng = self.rng
        most_drift = min(0.03, 0.12 / len(line.text))
        heading = line.heading * cmath.rect(1, rng.uniform(-1, 1) * most_drift)
        letters = []
        extent = []
        pen = 0.0
        for character in line.text:
            if ink := font.ink(character, line.size):
                drop = rng.uniform(-0.04, 0.04) * line.size * self.shake
                origin = line.origin + heading * complex(pen, drop)
                growth = rng.uniform(1, 1.08)
                lean = self.slant + rng.uniform(-0.06, 0.06) * self.shake
                turn = heading * cmath.rect(growth, lean)
                letters.append((character, origin, turn))
                extent += [origin + corner * turn for corner in corners(ink)]
            pen += font.width(character, line.size)
        return line._replace(box=bounds(extent), colour=self.ink, bold=False, letters=tuple(letters))


def _divided(points: list[complex], step: float) -> tuple[list[complex], list[float]]:
    """The same line with a point about every `step`, and how far along it each point is."""
    dense = [points[0]]
    along = [0.0]
    for start, end in itertools.pairwise(points):
        way = end - start
        count = max(1, round(abs(way) / step))
        gone = along[-1]
        for number in range(1, count + 1):
            dense.append(start + way * number / count)
            along.append(gone + abs(way) * number / count)
    return dense, along


def _without_repeats(points: list[complex]) -> list[complex]:
    kept = [point for point, following in itertools.pairwise(points) if abs(point - following) > 0.01]
    return [*kept, points[-1]]


def _bends(points: list[complex]) -> list[int]:
    bends = []
    for place in range(1, len(points) - 1):
        before, point, after = points[place - 1 : place + 2]
        turn = cmath.phase((after - point) / (point - before))
        if abs(turn) > CORNER_RADIANS:
            bends.append(place)
    return bends


def _spaced(lines: list[Text]) -> list[Text]:
    """Handwriting has long tails, so lines that would touch move apart, about their middle."""
    drops = [0.0]
    for upper, lower in itertools.pairwise(lines):
        overlap = upper.box[3] + 0.5 - lower.box[1]
        drops.append(drops[-1] + max(0, overlap))
    if not drops[-1] or lines[0].heading.imag:
        return lines
    middle = drops[-1] / 2
    return [_lowered(line, drop - middle) for line, drop in zip(lines, drops, strict=True)]


def _lowered(line: Text, down: float) -> Text:
    left, top, right, bottom = line.box
    letters = tuple((character, origin + down * 1j, turn) for character, origin, turn in line.letters)
    return line._replace(box=(left, top + down, right, bottom + down), letters=letters)


def sketched(drawing: Drawing, font: Font, rng: Random, lanes: bool) -> Drawing:
    em = min(line.size for line in drawing.texts())
    ink = rgb(rng.choice(PENS))
    width = em * rng.uniform(0.055, 0.11)
    shake = rng.uniform(0.6, 1.3)
    slant = rng.uniform(-0.03, 0.08)
    hand = _Hand(rng, em, ink, width, shake, slant)

    def redrawn(item: Drawn, shapes: list[Shape]) -> Drawn:
        lines = [hand.write(line, font) for line in item.texts]
        return Drawn(item.name, shapes, _spaced(lines), item.backing)

    def box(item: Drawn) -> Drawn:
        if not item.texts:
            return _blot(item, hand)
        strokes = []
        for shape in item.shapes:
            if shape.stroke:
                strokes += hand.outline(shape)
        return redrawn(item, strokes)

    edges = [redrawn(edge, hand.arrow(edge)) for edge in drawing.edges]
    groups = drawing.groups
    if lanes:
        groups = [_inset(lane, LANE_INSET_EMS * em) for lane in groups]
    groups = list(map(box, groups))
    nodes = list(map(box, drawing.nodes))
    return Drawing(nodes, edges, groups, drawing.strays, rng.choice(PAPERS))


def _blot(junction: Drawn, hand: _Hand) -> Drawn:
    centre = sum(corners(bounds(junction.points()))) / 4
    ring = [centre + BLOT_SHARE * (point - centre) for point in junction.shapes[0].points]
    return Drawn(junction.name, [Shape(ring, hand.ink, hand.ink, hand.width)], [])


def _inset(lane: Drawn, by: float) -> Drawn:
    """Lanes share their borders, which two unsteady lines cannot do, so each is drawn a little smaller."""
    left, top, right, bottom = bounds(lane.points())

    def inward(point: complex) -> complex:
        across = 1 - 2 * (point.real - left) / (right - left)
        down = 1 - 2 * (point.imag - top) / (bottom - top)
        return point + by * complex(across, down)

    shapes = [shape._replace(points=list(map(inward, shape.points))) for shape in lane.shapes]
    texts = [line._replace(origin=inward(line.origin)) for line in lane.texts]
    return Drawn(lane.name, shapes, texts)


def paint_sketch(drawing: Drawing, font: Font, size: tuple[int, int], rng: Random) -> Pixels:
    first = drawing.texts()[0]
    paper = drawing.background or "#ffffff"
    ink = bytes(first.colour).hex()
    strokes = "".join(_polyline(shape) for item in drawing for shape in item.shapes)
    lifts = "".join(_lift(edge, paper) for edge in drawing.edges if edge.backing)
    letters = "".join(_letter(*letter, line.size) for line in drawing.texts() for letter in line.letters)
    width, height = size
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" color="#{ink}">'
        f'<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">{strokes}</g>'
        f'{lifts}<g fill="currentColor">{letters}</g></svg>'
    )
    pixels = rasterise(svg, font, size, background=paper)
    ruling = rng.choice(RULINGS)
    step = round(first.size * rng.uniform(1, 1.6))
    _rule(pixels, ruling, step, paper, rng)
    return pixels


def _polyline(shape: Shape) -> str:
    points = " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in shape.points)
    fill = ' fill="currentColor"' if shape.fill else ""
    return f'<polyline points="{points}" stroke-width="{shape.width:.2f}"{fill}/>'


def _lift(edge: Drawn, paper: str) -> str:
    """A patch of paper where a label sits on its line, as if the pen had been lifted there."""
    left, top, right, bottom = edge.text_box()
    place = f'x="{left - 2:.0f}" y="{top - 3:.0f}"'
    size = f'width="{right - left + 4:.0f}" height="{bottom - top + 6:.0f}"'
    return f'<rect {place} {size} fill="{paper}"/>'


def _letter(character: str, origin: complex, turn: complex, size: float) -> str:
    axes = " ".join(f"{value:.3f}" for value in (turn.real, turn.imag, -turn.imag, turn.real))
    matrix = f"matrix({axes} {origin.real:.1f} {origin.imag:.1f})"
    return f'<text font-size="{size:.1f}" transform="{matrix}">{html.escape(character)}</text>'


def _rule(pixels: Pixels, ruling: str, step: int, paper: str, rng: Random) -> None:
    """Ruling is printed faintly and shows only where there is no ink."""
    tinted = np.array(rgb(paper)) * rng.choice(RULING_TINTS)
    colour = tinted.astype(np.uint8)
    start = rng.randrange(step)
    if ruling != "plain":
        rows = pixels[start::step]
        np.minimum(rows, colour, out=rows)
    if ruling == "squared":
        columns = pixels[:, start::step]
        np.minimum(columns, colour, out=columns)
