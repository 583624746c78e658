"""Ways to size the page, so that the rows have room."""

from typing import NamedTuple

from figmill.charts.chart import Chart
from figmill.charts.figures.margins import SIDE_LABEL_SHARE, thins_labels
from figmill.charts.figures.style import LINE_HEIGHT, Style, most_lines, wrap_all

MOST_LABELLED_MARKS = 24  # for which a page is widened
FILLED_BAND = 0.85  # the share of a row's band that marks side by side take
SHORTEST_PAGE, ROWS_TO_FULL_HEIGHT = 0.6, 15  # few horizontal rows take this share of the height, plus one part each
# In ems:
DIGIT_WIDTH = 0.6
NARROWEST_ROW, THINNEST_MARK = 1.35, 1.75  # upright, and horizontal
THINNED_ROW = 0.9  # upright, where only some rows have a label
ROW_GAP = 0.5
# In points:
WIDEST_FOR_LABELS = 780
BESIDE_ROWS, AROUND_ROWS = 110, 130  # what a page takes besides its rows, across and down
NARROWEST_MARK = 7
LABEL_GAP = 3


class PageSize(NamedTuple):
    width: float
    height: float


def page_of_style(chart: Chart, style: Style) -> PageSize:
    return PageSize(style.width, style.height)


def page_for_rows(chart: Chart, style: Style, abreast: int = 1) -> PageSize:
    """The style's page, stretched along the rows. Each row has `abreast` marks side by side."""
    if chart.horizontal:
        return PageSize(style.width, _height_for_rows(chart, style, abreast))
    rows = len(chart.labels)
    row_ems = THINNED_ROW if thins_labels(chart, style) else NARROWEST_ROW
    row_width = max(style.size * row_ems, NARROWEST_MARK * abreast)
    width = max(style.width, BESIDE_ROWS + rows * row_width)
    if style.labels and rows * abreast <= MOST_LABELLED_MARKS:
        labels = rows * abreast * value_label_width(chart, style)
        labelled = BESIDE_ROWS + labels / FILLED_BAND
        width = max(width, min(WIDEST_FOR_LABELS, labelled))
    return PageSize(width, style.height)


def value_label_width(chart: Chart, style: Style) -> float:
    """A generous guess, before the format is known."""
    longest = format(chart.highest, chart.measure.digits) + "%"
    return style.size * DIGIT_WIDTH * len(longest) + LABEL_GAP


def _height_for_rows(chart: Chart, style: Style, abreast: int) -> float:
    rows = len(chart.labels)
    names = wrap_all(chart.labels, style, SIDE_LABEL_SHARE * style.width)
    lines = most_lines(names)
    row_ems = max(THINNEST_MARK * abreast, LINE_HEIGHT * lines + ROW_GAP)
    usual = style.height * min(1, SHORTEST_PAGE + rows / ROWS_TO_FULL_HEIGHT)
    return max(usual, AROUND_ROWS + rows * style.size * row_ems)
