"""One look for all the panels of a composite, and each panel's layout in its cell."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from figmill.chart_engines.adapter import POINTS_PER_INCH
from figmill.charts.chart import Chart
from figmill.charts.composite.grids import PanelGrid
from figmill.charts.figures.fit import fit_to_page, least_dpi
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.style import SMALL_FONTS, Style
from figmill.core.errors import Rejected
from figmill.drawing.fonts import Font
from figmill.drawing.scan import Scan

FONT_SIZE = 9  # points
CELL_WIDTHS = {1: (430, 540), 2: (330, 400), 3: (290, 330), 4: (270, 290)}  # in points, by the number of columns
CELL_HEIGHTS = (205, 255)
WIDEST_CELL, WIDEST_PAGE, TALLEST_PAGE = 600, 1250, 1000
SMALLEST_CELL = (240, 185)
AROUND_ROW, AROUND_PAGE = 32, 60  # points that a row's headings take, and the page's own title and source line
USED_PIXELS = 0.85  # the share of `--max-pixels` that the page aims for
SQUEEZE = 1.15  # how much larger a page a panel may ask for than its cell
UNUSED_TITLE = 30  # points of a page's height that a chart leaves for its title
SMALLEST_PLOT, SMALLEST_PLANE = 100, 140  # points on either side; points and bubbles need the second
NARROWEST_WITH_SIDE_LEGEND = 370  # points
# The choices that each panel makes for itself, and makes again if it fails its proof. The rest are the figure's.
OWN = ("labels", "variant", "legend", "markers", "zero", "bare", "log")


@dataclass(frozen=True, kw_only=True)
class CellSize:
    width: float
    height: float

    @classmethod
    def sample(cls, grid: PanelGrid, scan: Scan, max_pixels: int | None, growth: float, rng: Random) -> "CellSize":
        width = rng.uniform(*CELL_WIDTHS[len(grid.columns)])
        height = rng.uniform(*CELL_HEIGHTS)
        width = min(growth * width, WIDEST_PAGE / len(grid.columns), WIDEST_CELL)
        height = min(growth * height, TALLEST_PAGE / len(grid.rows))
        if max_pixels:
            spare = USED_PIXELS * max_pixels / pixels_needed(grid, scan, width, height)
            shrink = min(1, math.sqrt(spare))
            width = max(SMALLEST_CELL[0], width * shrink)
            height = max(SMALLEST_CELL[1], height * shrink)
        return cls(width=round(width), height=round(height))


def pixels_needed(grid: PanelGrid, scan: Scan, width: float, height: float) -> float:
    """About how many pixels a page with cells of this size takes."""
    scale = least_dpi(FONT_SIZE, scan) / POINTS_PER_INCH
    page_width = len(grid.columns) * width
    page_height = len(grid.rows) * (height + AROUND_ROW) + AROUND_PAGE
    size = scan.stored_size(page_width * scale, page_height * scale)
    return math.prod(size)


def common_style(style: Style, font: Font, cell: CellSize, scan: Scan) -> Style:
    size = FONT_SIZE + 1 if font.name in SMALL_FONTS else FONT_SIZE
    return replace(style, font=font, size=size, dpi=least_dpi(FONT_SIZE, scan), width=cell.width, height=cell.height)


def panel_style(own: Style, common: Style, span: int, centred: bool) -> Style:
    """A chart's own colours and choices in the look of the whole, without what only a whole page has."""
    align = "center" if centred else "left"
    style = with_choices_of(common, own)
    style = replace(style, colours=own.colours, width=span * common.width, align=align)
    return replace(style, credit=False, right=False, short=False, small_keys=False)


def with_choices_of(style: Style, other: Style) -> Style:
    return replace(style, **{name: getattr(other, name) for name in OWN})


def same_choices(styles: Sequence[Style]) -> list[Style]:
    """Like panels all print their values or none does, and the same goes for a log axis."""
    labels = all(style.labels for style in styles)
    log = all(style.log for style in styles)
    return [replace(style, labels=labels, log=log) for style in styles]


def coloured_names(chart: Chart, style: Style) -> list[str]:
    """What the style's colours stand for, where each stands for a name of the table."""
    names = chart.series or chart.labels
    traits = chart.family.tasks
    has_one_each = len(style.colours) == len(names)
    is_by_name = traits.colour_shows == "name" and has_one_each
    return names if is_by_name else []


def same_colour_for_same_name(charts: Sequence[Chart], styles: Sequence[Style]) -> list[Style]:
    """A panel whose names another has too takes that panel's colours for them."""
    names = list(map(coloured_names, charts, styles))
    recoloured = list(styles)
    known: dict[str, str] = {}
    for index in sorted(range(len(charts)), key=lambda index: -len(names[index])):
        colours = tuple(known.get(name, "") for name in names[index])
        if colours and all(colours) and len(set(colours)) == len(colours):
            recoloured[index] = replace(styles[index], colours=colours)
        else:
            for name, colour in zip(names[index], styles[index].colours, strict=False):
                known.setdefault(name, colour)
    return recoloured


def fit_panel(chart: Chart, style: Style, scan: Scan) -> Layout:
    """Raises `Rejected` where the chart would be cramped in its cell."""
    untitled = replace(chart, title="")
    drawing = chart.family.drawing
    if style.legend == "right" and style.width < NARROWEST_WITH_SIDE_LEGEND and not drawing.round:
        style = replace(style, legend="top")
    if drawing.value_labels == "maybe" and not _has_room(untitled, style):
        style = replace(style, labels=False)
    if not _has_room(untitled, style):
        raise Rejected("no room for the plot", "its rows need a larger panel")
    layout = fit_to_page(untitled, style, scan)
    if min(layout.plot) < smallest_plot(chart):
        raise Rejected("no room for the plot", "its labels take most of the panel")
    return layout


def smallest_plot(chart: Chart) -> float:
    return SMALLEST_PLANE if chart.family.coordinates else SMALLEST_PLOT


def _has_room(chart: Chart, style: Style) -> bool:
    width, height = chart.family.drawing.page(chart, style)
    fits_across = width <= SQUEEZE * style.width
    fits_down = height - UNUSED_TITLE <= SQUEEZE * style.height
    return fits_across and fits_down
