"""How made-up values move over time."""

import math
from collections.abc import Callable
from random import Random

from figmill.charts.tables.themes import USUAL_PEAK, Theme
from figmill.charts.tables.time_axes import WEEKS_A_YEAR, TimeAxis

# Each maps a time from 0 to 1, and the time of the turn or event, to a level from -1 to 1.
_SHAPES: dict[str, Callable[[float, float], float]] = {
    "rising": lambda t, turn: 2 * t ** (turn * 2.2) - 1,
    "falling": lambda t, turn: 1 - 2 * t ** (turn * 2.2),
    "plateau": lambda t, turn: 1 - 2 * max(0.0, 1 - t / turn) ** 1.4,
    "peak": lambda t, turn: 1 - 2 * (abs(t - turn) / max(turn, 1 - turn)) ** 1.4,
    "valley": lambda t, turn: 2 * (abs(t - turn) / max(turn, 1 - turn)) ** 1.4 - 1,
    "spike": lambda t, turn: 1.5 if t == turn else -0.5,
    "dip": lambda t, turn: -1.3 if t == turn else 0.5,
    "jump": lambda t, turn: 0.8 if t >= turn else -0.8,
    "stable": lambda t, turn: 0.0,
    "volatile": lambda t, turn: 0.0,
}
TRENDS = (*_SHAPES, "seasonal", "crossing")

# The only trends of a theme that has one of these traits; the first trait that it has counts.
_TRENDS_OF_TRAIT = {
    "peak": ("seasonal",),
    "erratic": ("volatile", "spike", "dip"),
    "grows": ("rising", "plateau"),
    "shrinks": ("falling",),
}
_CALM = ("rising", "falling", "plateau", "peak", "valley", "stable")
_EVENTS = ("spike", "dip", "jump")
MOST_RECENT_ROWS = 10  # of a subject that is only a few years old
MOST_YEARS = 40  # of a subject that is not `historic`
LEAST_SUDDEN_SWING, LEAST_SUDDEN_ROWS = 0.2, 4
_NOISE = {"volatile": 0.55, "stable": 0.07}  # deviations, in levels
USUAL_NOISE = 0.085
LOWEST_LEVEL = -1.2


def trends_of(theme: Theme, rows: int, series: int = 1) -> tuple[str, ...]:
    """The trends that someone who knows the subject could believe."""
    if not theme.period:
        return ()
    if rows > _most_periods(theme):
        return ()
    for trait, trends in _TRENDS_OF_TRAIT.items():
        if trait in theme.traits:
            return trends
    if theme.swing < LEAST_SUDDEN_SWING or rows < LEAST_SUDDEN_ROWS:
        return _CALM
    trends = (*_CALM, *_EVENTS, "volatile")
    return (*trends, "crossing") if series > 1 else trends


def _most_periods(theme: Theme) -> float:
    if "recent" in theme.traits:
        return MOST_RECENT_ROWS
    if theme.period == "weekly":
        return WEEKS_A_YEAR - 1
    if theme.period == "yearly" and "historic" not in theme.traits:
        return MOST_YEARS
    return math.inf


def levels(trend: str, when: TimeAxis, series: int, rng: Random, peak: float = USUAL_PEAK) -> list[list[float]]:
    """For each series, a level near -1 to 1 for each period. All share the trend, each to its own degree."""
    last = len(when.labels) - 1
    times = [step / last for step in range(last + 1)]
    turning_step = round(rng.uniform(0.35, 0.65) * last)
    turn = times[max(1, turning_step)]
    months = when.months or [0 for _ in times]
    result = []
    for index in range(series):
        if trend == "seasonal":
            turns = [(month - peak) * math.pi / 6 for month in months]
            shape = list(map(math.cos, turns))
        else:
            level_at = _SHAPES[_shape_name(trend, index)]
            shape = [level_at(time, turn) for time in times]
        strength = _strength(trend, index, rng)
        result.append(_roughened(trend, times, shape, strength, rng))
    return result


def _shape_name(trend: str, index: int) -> str:
    """Of crossing series, the first falls, the second rises, and the others stay level."""
    if trend != "crossing":
        return trend
    return {0: "falling", 1: "rising"}.get(index, "stable")


def _strength(trend: str, index: int, rng: Random) -> float:
    weakest = 0.85 if trend in ("seasonal", "crossing") else 0.5
    strength = rng.uniform(weakest, 1)
    if index and trend in _EVENTS:  # an event strikes the first series hardest
        strength *= rng.uniform(0.1, 0.6)
    return strength


def _roughened(trend: str, times: list[float], shape: list[float], strength: float, rng: Random) -> list[float]:
    """The shape at this strength, with a slow drift and some noise."""
    noise = _NOISE.get(trend, USUAL_NOISE)
    drifts = trend not in ("stable", "plateau", "seasonal")
    drift = rng.uniform(-0.3, 0.3) * strength if drifts else 0
    result = []
    for time, level in zip(times, shape, strict=True):
        smooth = strength * level + drift * (time - 0.5)
        noisy = smooth + rng.gauss(0, noise)
        result.append(max(LOWEST_LEVEL, noisy))
    return result
