"""The parts of made-up curves: the places along their axis, their names, their noise and their chart."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from figmill.charts.chart import Chart, Measure
from figmill.charts.chart_words import WORDS
from figmill.charts.english import lower
from figmill.charts.figures.scale import significant
from figmill.charts.tables.order import Order
from figmill.charts.tables.themes import Theme, some_places
from figmill.core.table import number_text

ALONG, VALUE = 0, 1  # the places of the two measures in a theme
TIDY_STEPS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8)  # times a power of ten
NOISE_STEP = 2.3  # how many times noisier each series is than the next calmer one
MOST_NOISE_STEPS = 2
EXACT_FIGURES = 10


def names_every_series(theme: Theme, order: Order) -> bool:
    return order.series <= max(1, len(theme.split))


def series_names(theme: Theme, order: Order, rng: Random) -> list[str]:
    """One curve alone is named after what it measures."""
    if order.series == 1:
        return [theme.measures[VALUE].label]
    kept = some_places(len(theme.split), order.series, rng)
    return [theme.split.members[place] for place in kept]


def even_places(low: float, high: float, count: int, *, whole: bool = False) -> list[float]:
    """So many places from `low`, at the longest tidy step that stays within `high`. Whole steps are at least 1."""
    longest = (high - low) / (count - 1)
    power = 10.0 ** math.floor(math.log10(longest))
    steps = [power * factor for factor in TIDY_STEPS]
    fitting = [step for step in steps if step <= longest]
    step = max(fitting, default=power)
    if whole:
        step = max(1, math.floor(step))
    places = [low + step * index for index in range(count)]
    return [significant(place, EXACT_FIGURES) for place in places]


def theme_places(theme: Theme, order: Order) -> list[float]:
    low, high = theme.ranges[ALONG]
    decimals = theme.measures[ALONG].decimals
    return even_places(low, high, order.rows, whole=not decimals)


def numbers_from(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def noise_levels(count: int, calmest: float, rng: Random) -> list[float]:
    """In random order. One series is plainly the noisiest, and one the calmest."""
    steps = [min(step, 1) for step in range(count)]
    if count > 2:
        steps[-1] = MOST_NOISE_STEPS
    rng.shuffle(steps)
    return [calmest * NOISE_STEP**step for step in steps]


def spread_out(count: int, low: float, high: float, rng: Random) -> list[float]:
    """Numbers in random order, each from its own part of the range, so that they keep apart."""
    part = (high - low) / count
    numbers = []
    for index in range(count):
        parts = index + rng.uniform(0.2, 0.8)
        numbers.append(low + part * parts)
    return rng.sample(numbers, count)


def drift(count: int, reach: int, numbers: np.random.Generator) -> np.ndarray:
    """Noise with a deviation near 1, whose neighbours go together over about `reach` places."""
    window = np.hanning(2 * reach + 3)
    white = numbers.normal(size=count + len(window) - 1)
    weights = window / np.linalg.norm(window)
    return np.asarray(np.convolve(white, weights, "valid"))


def themed_curves(
    theme: Theme, order: Order, places: Sequence[float], curves: dict[str, np.ndarray], rng: Random
) -> Chart:
    """The chart of a theme whose first measure lies along the axis, and whose second is plotted against it."""
    along = theme.measures[ALONG]
    measure = theme.measures[VALUE]
    key = "curves.titles_of_several" if len(curves) > 1 else "curves.titles_of_one"
    split = theme.split.name
    names = {"Measure": measure.name, "measure": measure.said, "by": lower(split)}
    titles = WORDS.texts(key, subject=theme.subject, **names)
    title = rng.choice(titles)
    chart = curve_chart(order, along, places, measure, curves, title)
    return replace(chart, series_name=split or chart.series_name)


def curve_chart(
    order: Order, along: Measure, places: Sequence[float], measure: Measure, curves: dict[str, np.ndarray], title: str
) -> Chart:
    labels = [number_text(place) for place in places]
    columns = [values.tolist() for values in curves.values()]
    header = [along.label, *curves]
    return Chart.of(header, labels, columns, measure, type=order.type, title=title, along=along)
