"""What a proof learns about each cell: where its mark is, and how well a reader can tell its value."""

from dataclasses import dataclass

from figmill.charts.chart import Chart
from figmill.core.errors import Rejected
from figmill.drawing.legibility import Bounds
from figmill.readers.scene import ChartText, Mark

VERTEX_REACH = 5  # pixels from a line's vertex to each side of its box


@dataclass(frozen=True)
class CellReading:
    mark: Mark
    box: Bounds  # of the mark, or of its one vertex
    error: float  # how far a careful reader may be off, in the cell's units; 0 where the value is printed
    label: ChartText | None = None  # that prints the value
    total: ChartText | None = None  # that prints the sum of the stack which this mark ends


Readings = dict[tuple[int, int], CellReading]  # by row, and column of numbers


def vertex_box(x: float, y: float) -> Bounds:
    return x - VERTEX_REACH, y - VERTEX_REACH, x + VERTEX_REACH, y + VERTEX_REACH


def mark_differs(chart: Chart, row: int) -> Rejected:
    return Rejected("mark differs from table", repr(chart.labels[row]))


def wrong_type(chart: Chart, why: str) -> Rejected:
    return Rejected("wrong type", f"it is not a {chart.kind.noun}, since {why}")
