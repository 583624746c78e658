"""Stage 2: a layout becomes a source, and that source alone becomes the picture."""

from collections.abc import Callable
from dataclasses import dataclass

from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.pyplot import ranges as py_ranges
from figmill.charts.figures.pyplot import series as py_series
from figmill.charts.figures.pyplot import shapes as py_shapes
from figmill.charts.figures.vega import ranges, series, shapes
from figmill.drawing.fonts import Font
from figmill.drawing.raster import Pixels
from figmill.readers.scene import Scene


@dataclass(frozen=True)
class Engine:
    writers: tuple[object, ...]  # modules with a function for each kind of mark, of the same name
    draw: Callable[[str, Font, int], tuple[Scene, Pixels]]  # from a source, its font and the dots per inch
    version: Callable[[], str]

    def write(self, layout: Layout) -> str:
        marks = layout.chart.marks
        return str(next(getattr(module, marks) for module in self.writers if hasattr(module, marks))(layout))


_PYPLOT, _VEGA = CHART_ENGINES["matplotlib"], CHART_ENGINES["vega-lite"]
ENGINES = {
    "matplotlib": Engine((py_series, py_ranges, py_shapes), _PYPLOT.draw, _PYPLOT.version),
    "vega-lite": Engine((series, ranges, shapes), _VEGA.draw, _VEGA.version),
}
