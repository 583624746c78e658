"""How a chart looks: one draw from a house style, the same for every engine."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from figmill.charts.chart import Chart
from figmill.charts.figures.palettes import Palette
from figmill.drawing import fonts
from figmill.drawing.fonts import Font
from figmill.drawing.isolated_pyplot import DEJAVU

NUMERALS = "0123456789.,-–+%()"
FONT_SIZES = (9, 10, 10, 11)  # in points
SMALL_FONTS = ("Carlito", "Tinos", "Roboto Condensed")  # set a point larger, to look the same size
DPIS = (100, 100, 110, 120, 130)
WIDTHS, ROUND_WIDTHS = (460, 700), (430, 560)  # of the page, in points
ASPECTS, ROUND_ASPECTS = (0.58, 0.76), (0.8, 0.95)  # its height over its width
LINE_WIDTHS = (1.5, 2, 2, 2.5, 3)  # in points
BAR_WIDTHS = (0.55, 0.65, 0.7, 0.8)  # as shares of a row's band
CHANCES = {"zero": 0.35, "commas": 0.75, "compact": 0.35, "affixes": 0.6, "variant": 0.5}  # the same in every house
# A span is the largest value over the smallest. An axis cannot give a value that is small beside the largest.
WIDE_SPAN, WIDE_SPAN_LABELLED = 3.5, 0.85
LOG_CHANCES = {80: 0.9, 12: 0.3}  # for a span above each of these
TITLE_SCALE = 1.35  # times the size of other text
LINE_HEIGHT = 1.4  # the same


@dataclass(frozen=True, kw_only=True)
class Style:
    """Lengths are in points; `dpi` turns them into pixels."""

    house: str
    font: Font
    size: float
    dpi: int
    width: float
    height: float
    background: str
    panel: str
    ink: str
    muted: str
    rule: str
    colours: tuple[str, ...]  # one for each series, or for each row, or one for all
    ramp: str
    frame: str  # box, open, base or none
    align: str
    legend: str  # top, bottom, right, inside or direct; or shared, where a composite has one for all its panels
    bold: bool
    grid: bool
    ticks: bool
    titles: bool  # on the axes; otherwise a subtitle names the measure
    labels: bool  # values printed on the marks
    untitled: bool  # the chart loses its title, if it may
    credit: bool
    markers: bool
    dashes: bool
    outline: bool
    right: bool  # the value axis stands on the right
    bare: bool  # no value axis where every value is printed
    log: bool
    zero: bool  # lines start from zero too
    commas: bool
    compact: bool  # ticks such as 20k
    affixes: bool  # $ and % on the numbers
    variant: bool  # each type's second look: a colour bar, a pie's values inside, a tilted label
    line_width: float
    bar_width: float
    axis_holds: tuple[float, ...] = ()  # the values of other panels, where the value axis is shared with them

    @property
    def line(self) -> float:
        """The height of a line of text."""
        return self.size * LINE_HEIGHT


@cache
def houses() -> dict[str, dict[str, Any]]:
    file = Path(__file__).with_name("houses.yaml")
    return dict(yaml.safe_load(file.read_bytes()))


def sample_style(chart: Chart, rng: Random, font: Font | None) -> Style:
    drawing = chart.family.drawing
    name = rng.choice(list(houses()))
    house = houses()[name]
    flags = _flags(house["chances"], rng)
    flags["labels"] = _prints_values(chart, flags["labels"], rng)
    flags["credit"] &= bool(chart.credit)
    flags["right"] &= drawing.has_axes and drawing.axis_on_right and not chart.horizontal
    chosen = _font(chart, house["fonts"], font, rng)
    width = rng.uniform(*(ROUND_WIDTHS if drawing.round else WIDTHS))
    background = rng.choice(house["background"])
    size = rng.choice(FONT_SIZES)
    if chosen.name in SMALL_FONTS:
        size += 1
    dpi = rng.choice(DPIS)
    height = width * rng.uniform(*(ROUND_ASPECTS if drawing.round else ASPECTS))
    panel = rng.choice(house["panel"]) or background
    digits = rng.choice(house["palettes"]).split()
    offered = tuple(f"#{each}" for each in digits)
    palette = Palette(offered, background, flags.pop("rainbow"))
    colours = drawing.colours(chart, palette, rng)
    ramp = rng.choice(house["ramps"])
    places = {key: rng.choice(house[key]) for key in ("frame", "align", "legend")}
    flags["log"] = _takes_log_axis(chart, rng)
    flags |= _flags(CHANCES, rng)
    line_width = rng.choice(LINE_WIDTHS)
    bar_width = rng.choice(BAR_WIDTHS)
    inks = {key: house[key] for key in ("ink", "muted", "rule")}
    return Style(
        house=name,
        font=chosen,
        size=size,
        dpi=dpi,
        width=width,
        height=height,
        background=background,
        panel=panel,
        colours=colours,
        ramp=ramp,
        line_width=line_width,
        bar_width=bar_width,
        **inks,
        **places,
        **flags,
    )


def _flags(chances: dict[str, float], rng: Random) -> dict[str, Any]:
    return {flag: rng.random() < chance for flag, chance in chances.items()}


def _span(chart: Chart) -> float:
    sizes = [abs(value) for column in chart.values for value in column]
    return max(sizes) / max(min(sizes), 1e-12)


def _prints_values(chart: Chart, house_does: bool, rng: Random) -> bool:
    drawing = chart.family.drawing
    chance = WIDE_SPAN_LABELLED if _span(chart) > WIDE_SPAN else drawing.label_chance
    wanted = house_does or rng.random() < chance
    if drawing.value_labels == "maybe":
        return wanted
    return drawing.value_labels == "always"


def _takes_log_axis(chart: Chart, rng: Random) -> bool:
    if not chart.kind.log_axis or chart.lowest <= 0:
        return False
    span = _span(chart)
    chances = [chance for least, chance in LOG_CHANCES.items() if span > least]
    return rng.random() < max(chances, default=0)


def _font(chart: Chart, of_house: list[str], of_user: Font | None, rng: Random) -> Font:
    """One that has every character of the chart: the house's own, where one of them does."""
    known = (*fonts.PRINT, DEJAVU)
    own = [font for font in known if font.name in of_house]
    ranks = [[of_user]] if of_user else [own, fonts.SANS, [DEJAVU], fonts.CJK]
    able = fonts.covering([*chart.texts(), NUMERALS], *ranks)
    return rng.choice(able)


def wrap(text: str, style: Style, room: float, size: float = 0, bold: bool = False) -> str:
    """The text with a line break wherever it would be wider than `room`."""
    size = size or style.size
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        longer = f"{lines[-1]} {word}"
        if style.font.width(longer, size, bold) <= room:
            lines[-1] = longer
        else:
            lines.append(word)
    return "\n".join(lines)


def wrap_all(texts: Iterable[str], style: Style, room: float) -> tuple[str, ...]:
    return tuple(wrap(text, style, room) for text in texts)


def most_lines(texts: Iterable[str]) -> int:
    return max(map(line_count, texts))


def line_count(text: str) -> int:
    return text.count("\n") + 1


def widest(texts: Iterable[str], style: Style) -> float:
    lines = "\n".join(texts).split("\n")
    return max(style.font.width(line, style.size) for line in lines)


def title_size(style: Style) -> int:
    return round(style.size * TITLE_SCALE)
