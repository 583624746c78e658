"""The part of a chart family that lays out and writes its charts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Literal

from figmill.charts.chart import Chart
from figmill.charts.claims import Claim, bar_claims
from figmill.charts.figures.arranging import measure_subtitle, series_keys
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import room_for_axes
from figmill.charts.figures.page_size import PageSize, page_for_rows
from figmill.charts.figures.palettes import Palette, series_colours
from figmill.charts.figures.scale import Scale
from figmill.charts.figures.style import Style
from figmill.charts.figures.value_axes import axis_from_zero
from figmill.charts.figures.writing import Writer

When = Literal["never", "maybe", "always"]  # "maybe" leaves it to the style
OUTSIDE_LEGENDS = ("top", "bottom", "right")


@dataclass(frozen=True, kw_only=True)
class FamilyDrawing:
    """The defaults suit upright marks from zero, with rows along one axis and values along the other.

    The fields follow the steps of drawing: a style is sampled, the page is sized, the layout is arranged on it, and a
    writer turns that into a source.
    """

    writers: Mapping[str, Writer]  # by the name of an engine; a family supports the engines that it has a writer for
    claims: Callable[[Chart, int], list[Claim]] = bar_claims  # where the marks of one row must lie
    # Which way its writers can draw. "by rows" is upright for periods and horizontal for categories.
    direction: Literal["upright", "horizontal", "either", "by rows"] = "upright"
    has_axes: bool = True

    # The style
    round: bool = False  # it is drawn in a circle, on a nearly square page
    colours: Callable[[Chart, Palette, Random], tuple[str, ...]] = series_colours
    value_labels: When = "maybe"
    label_chance: float = 0  # that values are printed although the house style would not print them
    signed_labels: bool = False  # printed values may have a sign, which leaves no place for a currency
    value_axis: When = "always"  # "maybe" lets a style leave it out where every value is printed
    axis_on_right: bool = True  # whether the value axis may stand on the right
    short_labels: bool = False  # a made-up table may be rounded to hundreds, and its values printed as 1.2k
    bands: bool = False  # every other row may have a wash behind it
    axis_titles: When = "maybe"
    row_axis_title: bool = False  # the row axis has its title in every style
    legends: tuple[str, ...] = OUTSIDE_LEGENDS  # where the legend may be; the first stands in for any other place
    restyle: Callable[[Chart, Style], Style] = lambda chart, style: style  # forces or forbids any other choice

    # The layout
    page: Callable[[Chart, Style], PageSize] = page_for_rows
    subtitle: Callable[[Chart, Style], str] = measure_subtitle
    explanation: str = ""  # of its marks, which the usual subtitle ends with
    keys: Callable[[Chart, Style], tuple[str, ...]] = series_keys  # the legend's entries
    scales: Callable[[Chart, Style, float], tuple[Scale, ...]] = axis_from_zero  # for a plot about so many points high
    margins: Callable[[Layout], Layout] = room_for_axes
    legend_fits: Callable[[Layout], bool] = lambda layout: True  # if not, the legend goes on top
    labelled: Callable[[Layout], Layout | None] = lambda layout: layout  # None where value labels have no room
    finish: Callable[[Layout], Layout] = lambda layout: layout  # places anything else, or raises `Rejected`
