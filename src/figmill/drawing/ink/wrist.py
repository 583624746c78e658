"""Lines, outlines and arrowheads as an unsteady hand draws them. Lengths are in pixels."""

import cmath
import itertools
import math
from random import Random

import numpy as np

from figmill.core.seeds import weighted
from figmill.drawing.ink.chance import scatter
from figmill.drawing.ink.curves import Trace, distances, divided

HEADS = {"open": 6, "two strokes": 3, "hollow": 2, "filled": 1}  # and how many writers in twelve draw each
STEP_EMS = 0.6  # between the points of a stroke
CORNER_RADIANS = 0.75  # a sharper turn is a corner
CALM_EMS = 0.8  # a line wanders less within this of its ends
SAME_PX = 0.01
LIFT_CHANCES = (0.1, 0.3, 0.6, 1)  # for each person: that the pen is lifted at a corner
SWING_EMS = 0.08
SWING_RATES = (0.4, 0.9)  # radians an em
TREMOR_EMS = (0.005, 0.03)
TREMOR_RATES = (1.5, 3.5)
HEAD_EMS = (0.45, 0.85)
HEAD_RADIANS = (0.4, 0.7)  # from the line to each barb
AIM_EMS = 0.5  # of a line, that its head is aimed along
BARB_SPREADS = (0.8, 1.2)  # as shares of the person's usual angle and length
BARB_LENGTHS = (0.8, 1.15)
BARB_BOW = 0.05
BARB_MISS_EMS = 0.04
CORNER_MISS_EMS = 0.1
SHORT_SIDE_EMS = 3
SHORT_LAP_EMS = 12
OVERSHOOT_EMS = (-0.2, 0.28)  # past a corner
OVERLAP_EMS = (-0.3, 1.2)  # past the start of a lap
LAP_MISS_EMS = 0.14  # between a lap's ends and its course
SCRIBBLE_WIDTHS = 0.8  # between laps, in widths of the pen


class Wrist:
    """One person's way with a line, at a scale where their writing has a font size of `em`."""

    def __init__(self, rng: Random, em: float, shake: float) -> None:
        self.rng = rng
        self.em = em
        self.shake = shake  # 1 is usual
        self.lifting = rng.choice(LIFT_CHANCES)
        self.tremor = rng.uniform(*TREMOR_EMS)
        self.head_length = em * rng.uniform(*HEAD_EMS)
        self.head_radians = rng.uniform(*HEAD_RADIANS)
        self.head_kind = weighted(rng, HEADS)

    def nudge(self, ems: float) -> complex:
        across = self.rng.uniform(-1, 1)
        down = self.rng.uniform(-1, 1)
        way = complex(across, down)
        return way * ems * self.em * self.shake

    def stroke(self, points: Trace, start: complex = 0, end: complex = 0) -> Trace:
        """A line that wanders off its course and back. Its ends are moved by `start` and `end`."""
        dense = divided(points, STEP_EMS * self.em)
        gone = distances(dense) / self.em
        length = gone[-1] or 1
        wander = self._wave(gone, SWING_RATES, SWING_EMS)
        wander += self._wave(gone, TREMOR_RATES, self.tremor)
        from_ends = np.minimum(gone, length - gone)
        calm = np.minimum(from_ends / CALM_EMS, 1)
        drift = start + (end - start) * gone / length
        return np.asarray(dense + drift + calm * wander)

    def outline(self, points: Trace) -> list[Trace]:
        """Strokes from corner to corner, each of which overshoots or falls short. A round shape is one lap."""
        moves_on = abs(np.diff(points)) > SAME_PX
        points = points[np.append(moves_on, True)]
        if len(points) < 2:
            return []
        corners = _corners(points)
        is_closed = abs(points[0] - points[-1]) < SAME_PX
        if is_closed and not corners:
            return [self._lap(points)]
        lifts = [corner for corner in corners if self.rng.random() < self.lifting]
        ends = itertools.pairwise([0, *lifts, len(points) - 1])
        return [self._side(points[first : last + 1]) for first, last in ends]

    def head(self, line: Trace, kind: str, length: float) -> list[Trace]:
        """The strokes of an arrowhead at the line's end. A hollow or a filled one is a closed ring."""
        tip = line[-1]
        behind = line[abs(line - tip) > AIM_EMS * self.em]
        back = (behind[-1] if len(behind) else line[0]) - tip
        back = cmath.rect(length, cmath.phase(back))
        left = self._barb(tip, back, 1)
        right = self._barb(tip, back, -1)
        if kind == "two strokes":
            return [left + self.nudge(BARB_MISS_EMS), right + self.nudge(BARB_MISS_EMS)]
        both = np.append(left, right[-2::-1])
        if kind == "open":
            return [both]
        return [np.append(both, both[0])]

    def _wave(self, gone: np.ndarray, rates: tuple[float, float], ems: float) -> Trace:
        rate = self.rng.uniform(*rates)
        phase = self.rng.uniform(0, math.tau)
        angles = rate * gone + phase
        return np.asarray(self.nudge(ems) * np.sin(angles))

    def _barb(self, tip: complex, back: complex, side: int) -> Trace:
        """From its far end to the tip, a little bowed."""
        angle = side * self.head_radians * self.rng.uniform(*BARB_SPREADS)
        way = back * cmath.rect(self.rng.uniform(*BARB_LENGTHS), angle)
        middle = way * (0.5 + scatter(self.rng, 0, BARB_BOW * self.shake))
        return np.array([tip + way, tip + middle, tip])

    def _side(self, points: Trace) -> Trace:
        start = self._overshoot(points[1], points[0])
        end = self._overshoot(points[-2], points[-1])
        length = abs(np.diff(points)).sum()
        care = min(1, length / (SHORT_SIDE_EMS * self.em))  # a short stroke is placed more exactly
        return self.stroke(points, care * start, care * end)

    def _overshoot(self, before: complex, end: complex) -> complex:
        ems = self.rng.uniform(*OVERSHOOT_EMS) * self.shake
        onward = cmath.rect(ems * self.em, cmath.phase(end - before))
        return onward + self.nudge(CORNER_MISS_EMS)

    def _lap(self, ring: Trace) -> Trace:
        """Starts anywhere, and stops a little short of its start or runs on past it."""
        ring = divided(ring, STEP_EMS * self.em)[:-1]
        start = self.rng.randrange(len(ring))
        twice = np.tile(np.roll(ring, start), 2)
        along = distances(twice)
        length = along[len(ring)]
        care = min(1, length / (SHORT_LAP_EMS * self.em))
        overlap = care * self.em * self.rng.uniform(*OVERLAP_EMS)
        stop = length + overlap
        end = np.interp(stop, along, twice)
        lap = np.append(twice[along < stop], end)
        miss = LAP_MISS_EMS * care
        return self.stroke(lap, self.nudge(miss), self.nudge(miss))


def scribble(ring: Trace, pen_width: float) -> Trace:
    """One stroke that fills a small convex ring, by going round it in ever smaller laps."""
    centre = ring[:-1].mean()
    radius = abs(ring - centre).max()
    laps = math.ceil(radius / (SCRIBBLE_WIDTHS * pen_width))
    shares = np.linspace(1, 0, laps + 1)[:, None]
    return np.ravel(centre + shares * (ring - centre))


def _corners(points: Trace) -> list[int]:
    ways = np.diff(points)
    turns = np.angle(ways[1:] / ways[:-1])
    before_corners = np.flatnonzero(abs(turns) > CORNER_RADIANS)
    return [place + 1 for place in before_corners.tolist()]
