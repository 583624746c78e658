"""What the picture must show for each cell of the table, on a value axis. Layout and proof both start from these."""

from itertools import accumulate
from typing import Literal, NamedTuple

from figmill.charts.chart import Chart

ClaimedMark = Literal["rect", "point", "vertex"]  # a vertex is a corner of a line or of an area


class Claim(NamedTuple):
    row: int
    column: int  # among the columns of numbers
    mark: ClaimedMark
    ends: tuple[float, ...]  # on the value axis: both ends of a rect, or the one place of the others
    key: str = ""  # the name that its colour must lead to
    readings: int = 1  # how many places on the axis a reader needs for the cell's value


def claims(chart: Chart) -> list[Claim]:
    claims_of_row = chart.family.drawing.claims
    found = []
    for row in range(len(chart.labels)):
        found += claims_of_row(chart, row)
    return found


def bar_claims(chart: Chart, row: int) -> list[Claim]:
    """Each value of the row is a rectangle from zero."""
    points = point_claims(chart, row)
    return [claim._replace(mark="rect", ends=(0, *claim.ends)) for claim in points]


def point_claims(chart: Chart, row: int) -> list[Claim]:
    """Each value of the row is a dot. A missing cell claims nothing."""
    found = []
    for column, cells in enumerate(chart.cells):
        value = cells[row]
        if value is not None:
            key = _key(chart, column)
            found.append(Claim(row, column, "point", (value,), key))
    return found


def vertex_claims(chart: Chart, row: int) -> list[Claim]:
    """Each value of the row is a corner of a line."""
    return [claim._replace(mark="vertex") for claim in point_claims(chart, row)]


def stacked_claims(chart: Chart, row: int) -> list[Claim]:
    """Each value of the row is a rectangle on top of those before it."""
    values = chart.row_values(row)
    found = []
    for column, top in enumerate(accumulate(values)):
        ends = (top - values[column], top)
        readings = 2 if column else 1  # the first starts at zero
        key = _key(chart, column)
        found.append(Claim(row, column, "rect", ends, key, readings))
    return found


def range_claims(chart: Chart, row: int) -> list[Claim]:
    """The row's three values are the start of a line, a dot on it, and its end."""
    low, middle, high = chart.row_values(row)
    return [
        Claim(row, 0, "vertex", (low,)),
        Claim(row, 1, "point", (middle,)),
        Claim(row, 2, "vertex", (high,)),
    ]


def _key(chart: Chart, column: int) -> str:
    return chart.names[column] if chart.series else ""
