"""The outlines and arrows of a sketch."""

import math
from dataclasses import replace

import numpy as np
import shapely

from figmill.drawing.colour import contrast
from figmill.drawing.ink.curves import LIFT, Trace, dashes, divided, unit
from figmill.drawing.ink.drift import Drift
from figmill.drawing.ink.pens import Pen
from figmill.drawing.ink.wrist import Wrist, scribble
from figmill.drawing.svg import Shape, bounds
from figmill.flowcharts.sketch.penmanship import shifted
from figmill.readers.drawing import Drawing, Drawn
from figmill.readers.geometry import hulls, route

WHITE = (255, 255, 255)
SOLID_CONTRAST = 3  # a fill that stands out from white this much is inked in
BLOT_EMS = 1.6  # the largest shape that is inked in
BLOT_SHARE = 0.7  # of the size of the engine's junction
HEAVY_RATIO = 2.2  # an outline so many times as wide as the thinnest is gone over again
HEAVY_SHIFTS = (0, 0.9, 0.9j, 0.9 + 0.9j)  # of each pass, in widths of the pen
TIP_GAP_EMS = (0.16, 0.26)  # an arrow stops so far short of the unsteady outline
DASH_WIDTHS = 5  # in widths of the pen
GAP_WIDTHS = 4
LIFT_MARGIN_PX = 3  # round a label that sits on its line
MOST_HEAD_SHARE = 0.7  # of its arrow's length


class Linework:
    def __init__(self, wrist: Wrist, drift: Drift, pen: Pen) -> None:
        self.wrist = wrist
        self.drift = drift
        self.pen = pen
        self.em = wrist.em

    def redrawn(self, drawing: Drawing) -> Drawing:
        """The drawing with its shapes as the pen's strokes, and its text as it was."""
        heads = list(map(_head_kind, drawing.edges))
        if len(set(heads) - {""}) < 2:  # where heads differ, that means something, and each keeps its kind
            heads = [self.wrist.head_kind for _ in heads]
        edges = list(map(self._arrow, drawing.edges, heads))
        labelled = [node for node in drawing.nodes if node.texts and node.shapes]
        widths = [node.shapes[0].width for node in labelled]
        heavy = HEAVY_RATIO * min(widths, default=math.inf)
        nodes = [self._outlined(node, heavy) for node in drawing.nodes]
        groups = [self._outlined(group, math.inf) for group in drawing.groups]
        return replace(drawing, nodes=nodes, edges=edges, groups=groups)

    def _outlined(self, item: Drawn, heavy: float) -> Drawn:
        is_junction = not item.texts and len(item.shapes) == 1
        outlined = [shape for shape in item.shapes if shape.stroke]
        strokes = []
        for shape in item.shapes:
            if self._is_blot(shape):
                strokes.append(self._blot(shape, BLOT_SHARE if is_junction else 1))
            elif shape.stroke or (shape.closed and not outlined):
                strokes += self._outline(shape, shape.width > heavy)
        return replace(item, shapes=strokes)

    def _is_blot(self, shape: Shape) -> bool:
        if not shape.closed or not _is_solid(shape):
            return False
        left, top, right, bottom = bounds(shape.points)
        return max(right - left, bottom - top) < BLOT_EMS * self.em

    def _blot(self, shape: Shape, share: float) -> Shape:
        ring = self.drift.moved(np.array(shape.points))
        centre = ring[:-1].mean()
        return self._inked(centre + share * (ring - centre), filled=True)

    def _outline(self, shape: Shape, is_heavy: bool) -> list[Shape]:
        strokes = self.wrist.outline(self._course(shape.points))
        if is_heavy:
            strokes = [stroke + shift * self.pen.width for stroke in strokes for shift in HEAVY_SHIFTS]
        return [self._inked(stroke, dashed=shape.dashed) for stroke in strokes]

    def _arrow(self, edge: Drawn, head: str) -> Drawn:
        points, heads = route(edge)
        course = self._course(points)
        if heads == (True, False):
            course = course[::-1]
        start = self._stopping_short(course[::-1]) if all(heads) else 0
        end = self._stopping_short(course) if any(heads) else 0
        line = self.wrist.stroke(course, start, end)
        shapes = [self._inked(line, dashed=edge.shapes[0].dashed)]
        longest = MOST_HEAD_SHARE * abs(np.diff(line)).sum()
        length = min(self.wrist.head_length, longest)
        for pointing in (line, line[::-1])[: sum(heads)]:
            strokes = self.wrist.head(pointing, head, length)
            shapes += [self._inked(stroke, filled=head == "filled") for stroke in strokes]
        plates = []
        for plate in edge.backing:
            moved = self._course(plate.points)
            plates.append(plate._replace(points=moved.tolist()))
        return replace(edge, shapes=shapes, backing=plates)

    def _stopping_short(self, course: Trace) -> complex:
        """How far the end of an arrow is moved back."""
        before = course[course != course[-1]][-1]
        gap = self.em * self.wrist.rng.uniform(*TIP_GAP_EMS)
        return complex(gap * unit(before - course[-1]))

    def _course(self, points: list[complex]) -> Trace:
        return self.drift.course(np.array(points))

    def _inked(self, stroke: Trace, filled: bool = False, dashed: bool = False) -> Shape:
        colour = self.pen.colour
        return Shape(stroke.tolist(), colour if filled else None, colour, self.pen.width, dashed)


def pen_traces(item: Drawn, pen_width: float) -> list[Trace]:
    """Where the pen goes to draw a sketched item's shapes."""
    traces = []
    for shape in item.shapes:
        trace = np.array(shape.points)
        if shape.fill:
            trace = scribble(trace, pen_width)
        elif shape.dashed:
            trace = dashes(trace, DASH_WIDTHS * pen_width, GAP_WIDTHS * pen_width)
        traces.append(trace)
    if item.backing and item.texts:
        traces[0] = _lifted_at_label(traces[0], item)
    return traces


def inset_lanes(lanes: list[Drawn], by: float) -> list[Drawn]:
    """Lanes share their borders, which two unsteady lines cannot do, so each is drawn a little smaller.

    A pool, which holds other lanes, keeps its size.
    """
    areas = hulls(lanes)
    are_pools = shapely.contains(areas[:, None], shapely.buffer(areas, -by)).sum(axis=1) > 1
    return [lane if is_pool else _inset(lane, by) for lane, is_pool in zip(lanes, are_pools, strict=True)]


def _inset(lane: Drawn, by: float) -> Drawn:
    left, top, right, bottom = bounds(lane.points())

    def inward(point: complex) -> complex:
        across = 1 - 2 * (point.real - left) / (right - left)
        down = 1 - 2 * (point.imag - top) / (bottom - top)
        return point + by * complex(across, down)

    shapes = [shape._replace(points=list(map(inward, shape.points))) for shape in lane.shapes]
    texts = [shifted(line, inward(line.origin) - line.origin) for line in lane.texts]
    return replace(lane, shapes=shapes, texts=texts)


def _lifted_at_label(line: Trace, edge: Drawn) -> Trace:
    left, top, right, bottom = edge.text_box()
    dense = divided(line, 1)
    is_beside = (dense.real < left - LIFT_MARGIN_PX) | (dense.real > right + LIFT_MARGIN_PX)
    is_above_or_below = (dense.imag < top - LIFT_MARGIN_PX) | (dense.imag > bottom + LIFT_MARGIN_PX)
    return np.where(is_beside | is_above_or_below, dense, LIFT)


def _is_solid(shape: Shape) -> bool:
    return shape.fill is not None and contrast(shape.fill, WHITE) >= SOLID_CONTRAST


def _head_kind(edge: Drawn) -> str:
    """Empty if it has no head."""
    if len(edge.shapes) == 1:
        return ""
    head = edge.shapes[1]
    if not head.closed:
        return "open"
    return "filled" if _is_solid(head) else "hollow"
