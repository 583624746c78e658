"""What a reader can tell of curves: their shape and their rough values, and never one row."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from random import Random

import numpy as np

from figmill.charts.chart import Chart, Measure
from figmill.charts.chart_words import WORDS
from figmill.charts.curves.curve_drawing import ALONG_AXIS, VALUE_AXIS, along_of
from figmill.charts.english import with_article
from figmill.charts.figures.layout import Layout
from figmill.charts.plane import Plane
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.seen import Seen
from figmill.core.table import number_text

BLUR = 1.5  # points along the axis within which a reader cannot tell one place from another
OFF_MIDWAY = 0.12  # of the gap between two ticks: a place nearer than this to midway is near neither
WHOLES = {0, 1, 100}
ERRORS_A_DIGIT = 2.1  # a rough number is rounded to the largest power of ten within this many errors
LEAST_LEAD = 0.06  # of the rows, over which each of two curves must plainly lead for them to cross
CLEARLY_ROUGHER = 1.7  # times
LEAST_ROUGHNESS = 0.8  # points by which a line must jitter to look noisy


@dataclass(frozen=True)
class CurveSight:
    layout: Layout

    @classmethod
    def of(cls, facts: ChartFacts) -> "CurveSight":
        assert facts.layout  # no model writes the script of a curve
        return cls(facts.layout)

    @property
    def chart(self) -> Chart:
        return self.layout.chart

    @cached_property
    def plane(self) -> Plane:
        return Plane.planned(self.layout)

    @cached_property
    def xs(self) -> np.ndarray:
        return np.array(self.chart.positions)

    @cached_property
    def curves(self) -> np.ndarray:
        return np.array(self.chart.values, float)

    @property
    def x_ticks(self) -> tuple[float, ...]:
        return self.layout.scales[ALONG_AXIS].ticks

    @property
    def y_ticks(self) -> tuple[float, ...]:
        return self.layout.scales[VALUE_AXIS].ticks

    @property
    def inner_ticks(self) -> list[float]:
        """Those of the horizontal axis that the curves pass."""
        first, *_, last = self.chart.positions
        return [tick for tick in self.x_ticks if first < tick < last]

    @cached_property
    def bounds(self) -> tuple[float, ...]:
        """Values that the curves are known to start or end at, without looking: none, or all of a whole."""
        ends = {float(value) for value in (*self.curves[:, 0], *self.curves[:, -1])}
        return tuple(ends & WHOLES)

    @cached_property
    def open_levels(self) -> list[float]:
        """The ticks of the vertical axis that a curve might lie on either side of."""
        return [tick for tick in self.y_ticks if tick and tick not in self.bounds]

    @property
    def names_tell(self) -> bool:
        """Whether the names alone say which curve is better or noisier, as those of training and validation do."""
        return tuple(self.chart.names) == WORDS.texts("training_curves.splits")

    def any_curve(self, rng: Random) -> int:
        return rng.randrange(len(self.curves))

    def seen(self, value: float) -> Seen:
        return Seen(self.chart.measure.rounded(value), self.plane.across.error(value))

    def at(self, curve: int, x: float) -> Seen:
        """A curve's height at a place. Whatever it does within a hair of that place adds to the error."""
        xs = self.chart.positions
        values = self.chart.values[curve]
        ruler = self.plane.along
        if ruler.log:
            height = np.interp(math.log(x), np.log(xs), np.log(values))
            return self.seen(math.exp(height))
        blur = BLUR / ruler.slope
        first = max(0, bisect_left(xs, x - blur) - 1)
        last = bisect_left(xs, x + blur)
        near = values[first : last + 1]
        seen = self.seen(float(np.interp(x, self.xs, self.curves[curve])))
        wobble = max(max(near) - seen.value, seen.value - min(near))
        return Seen(seen.value, seen.error + wobble)

    def all_at(self, x: float) -> list[Seen]:
        return [self.at(curve, x) for curve in range(len(self.curves))]

    def tick_near(self, low: float, high: float, axis: int = ALONG_AXIS) -> float | None:
        """The labelled tick that is clearly the nearest to everything from `low` to `high`."""
        scale = self.layout.scales[axis]
        shares = [scale.share(tick) for tick in scale.ticks]
        start, end = np.interp([scale.share(low), scale.share(high)], shares, range(len(shares)))
        nearest = round(start)
        farthest = max(abs(start - nearest), abs(end - nearest))
        return scale.ticks[nearest] if farthest < 0.5 - OFF_MIDWAY else None

    def extreme(self, curve: int, sign: int) -> tuple[Seen, float, float]:
        """The highest value, or with a sign of -1 the lowest; and the first and last places that look as extreme."""
        signed = sign * self.curves[curve]
        seen = self.seen(sign * float(signed.max()))
        rivals = self.xs[signed >= signed.max() - seen.error]
        return seen, float(rivals[0]), float(rivals[-1])

    def extreme_spot(self, curve: int, sign: int) -> str:
        """Where the extreme itself is. The middle of the places that look as extreme may be a dip between two."""
        x = float(self.xs[(sign * self.curves[curve]).argmax()])
        return self.rough_spot(x, x)

    def passing(self, curve: int, level: float) -> tuple[float, float] | None:
        """The places between which a curve first gets to a level that it plainly starts short of."""
        values = self.curves[curve]
        error = self.plane.across.error(level) / 2  # a level is a tick, which needs no reading
        beyond = (values - level) * np.sign(level - values[0])
        if beyond[0] > -2 * error or beyond.max() < error:
            return None
        nearly = int((beyond >= -error).argmax())
        surely = int((beyond >= error).argmax())
        return float(self.xs[nearly - 1]), float(self.xs[surely])

    def crossing(self, one: int, other: int) -> tuple[float, float] | None:
        """The places between which two curves change sides, if they plainly do so once.

        They may start or end together, but must not touch anywhere else.
        """
        leads = self.curves[one] - self.curves[other]
        errors: float | np.ndarray = self.plane.across.error(float(self.curves[one].max()))
        if self.plane.across.log:
            errors = errors * self.curves[one] / self.curves[one].max()
        plain = np.flatnonzero(abs(leads) > errors)
        turns = [pair for pair in pairwise(plain) if leads[pair[0]] * leads[pair[1]] < 0]
        if len(turns) != 1:
            return None
        before, after = turns[0]
        shorter_lead = min((plain <= before).sum(), (plain >= after).sum())
        if shorter_lead < LEAST_LEAD * len(leads):  # a flicker at one end is no crossing
            return None
        stays_before = (leads[plain[0] : before] * leads[before] >= 0).all()
        stays_after = (leads[after : plain[-1]] * leads[after] >= 0).all()
        return (float(self.xs[before]), float(self.xs[after])) if stays_before and stays_after else None

    def roughest(self, sign: int = 1) -> int | None:
        """The curve that plainly jitters most, or with a sign of -1 least."""
        if len(self.curves) < 2:
            return None
        jitters = np.median(abs(np.diff(self.curves, 2)), axis=1) * abs(self.plane.across.slope)
        first, second = np.argsort(-sign * jitters)[:2]
        calmer, rougher = sorted(jitters[[first, second]])
        return int(first) if rougher > max(CLEARLY_ROUGHER * calmer, LEAST_ROUGHNESS) else None

    def name(self, curve: int) -> str:
        """A curve in a sentence: "the Adam curve", or "the curve" where there is only one."""
        return f"the {self.chart.names[curve]} curve" if self.chart.series else "the curve"

    def spot(self, x: float) -> str:
        """A place on the horizontal axis: "at epoch 40", "at 24 months", "at a recall of 0.4"."""
        along = along_of(self.chart)
        number = written(x)
        if along.unit:
            return f"at {with_unit(x, along.unit)}"
        if not along.decimals:
            return f"at {along.said} {number}"
        return f"at {with_article(along.said)} of {number}"

    def rough_spot(self, first: float, last: float) -> str:
        """The middle of a stretch, no finer than it can be read: "at around epoch 40"."""
        middle = (first + last) / 2
        error = max(self.plane.along.error(middle), (last - first) / 2)
        spot = self.spot(_coarse(middle, error))
        before_number = " of " if spot.startswith(("at a ", "at an ")) else "at "
        return spot.replace(before_number, f"{before_number}around ", 1)

    def rough(self, seen: Seen) -> str:
        return f"about {self.level(_coarse(seen.value, seen.error))}"

    def level(self, value: float) -> str:
        return with_unit(value, self.chart.measure.unit)


def roughly(seen: Seen) -> str:
    """A number with no unit, and no finer than it can be read."""
    return f"about {written(_coarse(seen.value, seen.error))}" if seen.error else written(seen.value)


def _coarse(value: float, error: float) -> float:
    """The value without the digits that this error leaves in doubt. It keeps one figure at least."""
    digits = -math.floor(math.log10(ERRORS_A_DIGIT * error))
    return round(float(value), digits) or round(float(value), digits + 1)


def written(number: float) -> str:
    return f"{int(number):,}" if number % 1 == 0 else number_text(number)


def with_unit(number: float, unit: str) -> str:
    """A round number, with no zeros added to it."""
    decimals = len(number_text(number).partition(".")[2])
    return Measure("", unit, decimals).say(number)
