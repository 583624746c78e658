"""Ways to give a chart its colours from a house style's palette."""

from random import Random
from typing import NamedTuple

from figmill.charts.chart import Chart

SHUFFLED_COLOURS = 5  # the first of a palette, which differ most
MOST_RAINBOW_ROWS = 8


class Palette(NamedTuple):
    colours: tuple[str, ...]
    ground: str
    rainbow: bool  # the style likes a colour for each row
    shuffled: bool = False

    def varied(self, rng: Random) -> tuple[str, ...]:
        """The colours, in some styles with the first few in another order."""
        if not self.shuffled:
            return self.colours
        first = rng.sample(self.colours[:SHUFFLED_COLOURS], SHUFFLED_COLOURS)
        return (*first, *self.colours[SHUFFLED_COLOURS:])


def series_colours(chart: Chart, palette: Palette, rng: Random) -> tuple[str, ...]:
    """A colour for each series, or one for all."""
    count = len(chart.series) or 1
    return palette.varied(rng)[:count]


def row_colours(chart: Chart, palette: Palette, rng: Random) -> tuple[str, ...]:
    """A colour for each row. The palette starts again where it is too short."""
    colours = palette.varied(rng)
    return (*colours, *colours)[: len(chart.labels)]


def series_or_row_colours(chart: Chart, palette: Palette, rng: Random) -> tuple[str, ...]:
    """As `series_colours`, except that some styles give each of a few categories its own colour."""
    few_categories = len(chart.labels) <= MOST_RAINBOW_ROWS and not chart.ordered
    if palette.rainbow and few_categories and not chart.series and not chart.missing:
        return row_colours(chart, palette, rng)
    return series_colours(chart, palette, rng)
