"""From a style to a layout that should pass the proof: the page's size, and room for every label.

A failed proof costs a whole drawing and these sums cost next to nothing. They never stand in for the proof.
"""

import math
from dataclasses import replace

from figmill.chart_engines.adapter import POINTS_PER_INCH
from figmill.charts.annotations.annotation_layout import with_annotations_placed
from figmill.charts.chart import Chart
from figmill.charts.figures.arranging import arrange
from figmill.charts.figures.furniture import column_width, foot_height
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.style import Style
from figmill.charts.imprint import Imprint
from figmill.core.errors import Rejected
from figmill.drawing.scan import Scan

SMALLEST_PLOT = 70  # points, on either side
TENTH_OF_AN_INCH = 7.2  # points; a page is a whole number of these, and its dpi a multiple of ten, so pixels are whole
DPI_STEP = 10
HEADLINE_LINES = 2  # of ordinary text, by which a headline makes the page taller
USED_PIXELS = 0.9  # the share of `--max-pixels` that the page aims for


def fit(chart: Chart, style: Style, scan: Scan, max_pixels: int | None) -> Layout:
    """Where the limit on pixels shrinks the page, the layout's chart has lost its imprint."""
    on_page = _on_page(chart, style, scan, max_pixels)
    if max_pixels and chart.imprint and on_page.width < _on_page(chart, style, scan, None).width:
        return fit(replace(chart, imprint=Imprint()), style, scan, max_pixels)
    return fit_to_page(chart, on_page, scan)


def fit_to_page(chart: Chart, style: Style, scan: Scan) -> Layout:
    """The layout on the style's own page, whether or not the rows would like a larger one."""
    drawing = chart.family.drawing
    if scan.degrees:  # on a tilted page, only grid lines lead from a mark to the axis
        style = replace(style, grid=True)
    layout = arrange(chart, style)
    if not drawing.legend_fits(layout):
        style = replace(style, legend="top")
        layout = arrange(chart, style)
    width, height = layout.plot
    if min(width, height) < SMALLEST_PLOT:
        raise Rejected("no room for the plot", f"its labels leave {width:.0f} by {height:.0f} points")
    if layout.style.labels:
        labelled = drawing.labelled(layout)
        if not labelled and layout.style.bare:  # beside an axis, some labels may be left out
            return fit_to_page(chart, replace(style, bare=False), scan)
        layout = labelled or arrange(chart, replace(style, labels=False))
    if placed := with_annotations_placed(drawing.finish(layout)):
        return placed
    if style.grid and not scan.degrees:  # a grid line would strike through an annotation's label
        return fit_to_page(chart, replace(style, grid=False), scan)
    raise Rejected("no room for the labels", "an annotation has no empty place")


def least_dpi(font_size: float, scan: Scan) -> int:
    """At which text of this size is legible."""
    pixels_per_tenth = scan.min_text * TENTH_OF_AN_INCH / font_size
    return DPI_STEP * math.ceil(pixels_per_tenth)


def _on_page(chart: Chart, style: Style, scan: Scan, max_pixels: int | None) -> Style:
    """The style with a page that holds the rows, in pixels enough for legible text and few enough for the limit."""
    width, height = chart.family.drawing.page(chart, style)
    width += column_width(chart, style)
    height += foot_height(chart, replace(style, width=width, credit=False))
    if chart.headline:
        height += HEADLINE_LINES * style.line
    lowest_dpi = least_dpi(style.size, scan)
    dpi = max(style.dpi, lowest_dpi)
    if max_pixels:
        scanned_area = math.prod(scan.stored_size(width, height))
        budget = USED_PIXELS * max_pixels * width * height / scanned_area
        pixels_per_point = math.sqrt(budget / (width * height))
        most_dpi = DPI_STEP * int(TENTH_OF_AN_INCH * pixels_per_point)
        dpi = max(lowest_dpi, min(dpi, most_dpi))
        shrink = min(1, pixels_per_point * POINTS_PER_INCH / dpi)
        width *= shrink
        height *= shrink
    small_notes = (style.size - 1) * dpi / POINTS_PER_INCH >= scan.min_text
    style = replace(style, small_notes=small_notes and bool(chart.imprint))
    return replace(style, dpi=dpi, width=_in_whole_tenths(width), height=_in_whole_tenths(height))


def _in_whole_tenths(length: float) -> float:
    return length // TENTH_OF_AN_INCH * TENTH_OF_AN_INCH
