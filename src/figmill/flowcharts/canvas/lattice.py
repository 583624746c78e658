"""The lines that connectors run on. Three pass through each row or column of cells, and more through each gutter."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from figmill.core.graph import Graph, around
from figmill.flowcharts.canvas.seating import Seats

X, Y = AXES = (0, 1)
LINES_A_CELL = 3


class Cells(NamedTuple):
    """A rectangle of cells, by its first and its last column and row."""

    first: tuple[int, int]
    last: tuple[int, int]


@dataclass(frozen=True)
class Lattice:
    """Lines are numbered from 1 along each axis. A point is one number, so that a step is an addition."""

    cells: dict[str, tuple[int, int]]  # the column and row of each node, junction and empty group
    groups: dict[str, Cells]
    tracks: int  # lines in each gutter; an odd number
    flow_axis: int
    flow_sign: int  # 1 where the flow runs down or right

    @classmethod
    def of(cls, graph: Graph, seats: Seats, direction: str, tracks: int) -> "Lattice":
        flow_axis = Y if direction in ("TB", "BT") else X
        flow_sign = 1 if direction in ("TB", "LR") else -1
        last_rank = max(seat.rank for seat in seats.values())
        cells = {}
        for id, seat in seats.items():
            rank = seat.rank if flow_sign > 0 else last_rank - seat.rank
            cells[id] = (seat.file, rank) if flow_axis == Y else (rank, seat.file)
        groups = _group_cells(graph, cells)
        if graph.lanes:
            groups = {id: _lengthened(span, flow_axis, last_rank) for id, span in groups.items()}
        return cls(cells, groups, tracks, flow_axis, flow_sign)

    @cached_property
    def period(self) -> int:
        return self.tracks + LINES_A_CELL

    @cached_property
    def counts(self) -> tuple[int, int]:
        """Of columns and rows."""
        columns, rows = zip(*self.cells.values(), strict=True)
        return max(columns) + 1, max(rows) + 1

    @cached_property
    def stride(self) -> int:
        """The step to the next line down."""
        return self.last_line(X) + 2

    def last_line(self, axis: int) -> int:
        return self.counts[axis] * self.period + self.tracks

    def centre(self, cell: int) -> int:
        """The middle line of a column or row."""
        return cell * self.period + self.tracks + 2

    def gutter(self, cell: int) -> int:
        """The middle line of the gutter before a column or row."""
        return cell * self.period + (self.tracks + 1) // 2

    def cell_at(self, line: int) -> int | None:
        """The column or row that a line passes through, or None for a line of a gutter."""
        cell, place = divmod(line - 1, self.period)
        return cell if place >= self.tracks else None

    def point(self, x: int, y: int) -> int:
        return y * self.stride + x

    def middle(self, id: str) -> int:
        """The point in the middle of a node's cell."""
        column, row = self.cells[id]
        return self.point(self.centre(column), self.centre(row))

    def lines(self, point: int) -> tuple[int, int]:
        y, x = divmod(point, self.stride)
        return x, y


def _group_cells(graph: Graph, cells: dict[str, tuple[int, int]]) -> dict[str, Cells]:
    group_ids = {group.id for group in graph.groups}
    members = defaultdict(list)
    for id, cell in cells.items():
        for holder in group_ids.intersection([id, *around(id, graph.homes)]):
            members[holder].append(cell)
    spans = {}
    for group in graph.groups:
        columns, rows = zip(*members[group.id], strict=True)
        spans[group.id] = Cells((min(columns), min(rows)), (max(columns), max(rows)))
    return spans


def _lengthened(span: Cells, flow_axis: int, last_rank: int) -> Cells:
    """A lane runs the whole length of the flow."""
    (left, top), (right, bottom) = span
    if flow_axis == X:
        return Cells((0, top), (last_rank, bottom))
    return Cells((left, 0), (right, last_rank))
