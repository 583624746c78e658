"""A confusion matrix is drawn as a heatmap with nearly square cells and a title on each axis."""

from dataclasses import replace

from figmill.charts.chart import Chart
from figmill.charts.families import heatmaps
from figmill.charts.figures.layout import TEXT_GAP, Layout
from figmill.charts.figures.page_size import PageSize
from figmill.charts.figures.pyplot_script import PyplotScript, lit
from figmill.charts.figures.style import Style, widest
from figmill.charts.figures.vega_spec import VegaSpec

# In points:
SMALLEST_CELL, AROUND_NAME = 46, 12
BESIDE_CELLS, AROUND_CELLS = 110, 135
CELL_ASPECT = 0.8


def _page(chart: Chart, style: Style) -> PageSize:
    """Cells that are nearly square, and as wide as the longest word of a name."""
    count = len(chart.names)
    words = " ".join(chart.names).split()
    for_words = widest(words, style) + AROUND_NAME
    for_page = style.height / 2 / count
    cells = count * max(SMALLEST_CELL, for_words, for_page)
    width = cells + widest(chart.labels, style) + BESIDE_CELLS
    height = CELL_ASPECT * cells + AROUND_CELLS
    return PageSize(width, height)


def _margins(layout: Layout) -> Layout:
    title = layout.style.line + TEXT_GAP
    return heatmaps.DRAWING.margins(layout.with_room(left=title, bottom=title))


def _pyplot(layout: Layout) -> PyplotScript:
    chart = layout.chart
    script = heatmaps.pyplot_cells(layout)
    predicted = lit(chart.series_name)
    true = lit(chart.table.columns[0])
    titles = [f"ax.set_xlabel({predicted})", f"ax.set_ylabel({true})"]
    return replace(script, body=[*script.body, *titles])


def _vega_lite(layout: Layout) -> VegaSpec:
    spec = heatmaps.vega_lite_cells(layout)
    encoding = spec.view["encoding"]
    chart = layout.chart
    titles = {"x": chart.series_name, "y": chart.table.columns[0]}
    for direction, title in titles.items():
        encoding[direction]["axis"]["title"] = title
    return spec


DRAWING = replace(
    heatmaps.DRAWING, writers={"matplotlib": _pyplot, "vega-lite": _vega_lite}, page=_page, margins=_margins
)
