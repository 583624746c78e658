"""The way that a pen goes over a page: an array of points x + yj, with `LIFT` wherever the pen leaves the paper."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from figmill.drawing.legibility import Bounds

Trace = NDArray[np.complex128]
LIFT = complex(math.nan, math.nan)
ROUNDNESS = 1.1  # the length of a tangent over that of its chord; with this, four points make nearly a circle
TINY = 1e-9


def chained(strokes: Iterable[Sequence[complex] | Trace]) -> Trace:
    """One trace, with the pen lifted after each stroke."""
    points: list[Sequence[complex] | Trace] = [[]]
    for stroke in strokes:
        points += [stroke, [LIFT]]
    return np.concatenate(points, dtype=complex)


def extent(trace: Trace, margin: float = 0) -> Bounds:
    points = trace[~np.isnan(trace)]
    left = points.real.min()
    right = points.real.max()
    top = points.imag.min()
    bottom = points.imag.max()
    least = complex(left - margin, top - margin)
    most = complex(right + margin, bottom + margin)
    return least.real, least.imag, most.real, most.imag


def unit(ways: Trace) -> Trace:
    return np.asarray(ways / (abs(ways) + TINY))


def spline(knots: Trace, steps: int, roundness: float = ROUNDNESS) -> Trace:
    """A smooth curve through the knots, with `steps` points from each to the next. A repeated knot is a corner."""
    chords = np.diff(knots)
    is_lifted = np.isnan(chords)
    chords[is_lifted] = 0
    ways = unit(chords)
    tangents = unit(np.append(ways, 0) + np.append(0, ways))
    reach = roundness * abs(chords)
    leaving = tangents[:-1] * reach - chords
    arriving = tangents[1:] * reach - chords
    gone = np.arange(steps)[:, None] / steps
    left = 1 - gone
    bulge = gone * left * (left * leaving - gone * arriving)
    curve = knots[:-1] + gone * chords + bulge
    return np.append(curve.T, knots[-1])


def dashes(line: Trace, dash: float, gap: float) -> Trace:
    """One stroke, broken into dashes. Both of its ends have ink."""
    along = distances(line)
    length = along[-1]
    count = max(1, round((length + gap) / (dash + gap)))
    starts = np.linspace(0, max(0, length - dash), count)
    places = starts[:, None] + np.linspace(0, dash, 3)
    return chained(np.interp(places, along, line))


def distances(line: Trace) -> NDArray[np.float64]:
    """How far along one stroke each of its points is."""
    return np.append(0, abs(np.diff(line)).cumsum())


def divided(line: Trace, step: float) -> Trace:
    """The same trace with more points, so that none is further than `step` from the next."""
    chords = np.append(np.diff(line), 0)
    chords[np.isnan(chords)] = 0
    needed = np.ceil(abs(chords) / step)
    counts = needed.astype(int).clip(1)
    firsts = counts.cumsum() - counts
    numbers = np.arange(counts.sum()) - firsts.repeat(counts)
    strides = (chords / counts).repeat(counts)
    return np.asarray(line.repeat(counts) + numbers * strides)
