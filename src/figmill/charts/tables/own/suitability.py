"""What a chart family asks of a user's table."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.column_choice import ChosenColumns, usual_columns
from figmill.charts.tables.own.frame import Frame
from figmill.charts.tables.own.views import View

SHORT_LABEL = 24  # in characters, for types whose labels have little room
LABEL_UNDER_A_BAR = 32


class OwnRequest(NamedTuple):
    order: Order
    insist: bool  # the user named the type, which settles what the cells leave in doubt
    pools: bool  # the user allows rows to be aggregated


@dataclass(frozen=True, kw_only=True)
class Excerpt:
    """The rows and columns of a view that were picked for one chart."""

    order: Order
    insist: bool
    view: View
    chosen: ChosenColumns
    labels: list[str]
    values: list[list[float]]  # column by column, with NaN for a missing cell where the type takes those

    @property
    def cells(self) -> list[list[float | None]]:
        return [[None if math.isnan(value) else value for value in column] for column in self.values]

    @property
    def lowest(self) -> float:
        return float(np.nanmin(self.values))

    @property
    def highest(self) -> float:
        return float(np.nanmax(self.values))


@dataclass(frozen=True, kw_only=True)
class OwnFit:
    """The defaults take any labelled rows, with one column of numbers or several that measure the same thing.

    A family either sets `make`, and reads the table in its own way, or steers the usual way with the other fields.
    """

    needs: str = ""  # ends the message "no table has ...", where that is more than rows and columns
    make: Callable[[Frame, OwnRequest, Random], Chart | None] | None = None
    periods: Literal["welcome", "if the type is named", "never"] = "welcome"  # as the names of rows
    headings: tuple[str, ...] = ()  # the only headings, in lower case, that the names of its rows may have
    columns: Callable[[View, Order, bool, Random], ChosenColumns | None] = usual_columns
    all_rows: bool = False  # a chart shows the whole table or none of it
    longest_label: int | None = None  # in characters
    longest_upright_label: int | None = None  # the same for an upright type, unless the user named it
    complete: Callable[[Excerpt], Excerpt | None] = lambda excerpt: excerpt  # may add rows, or refuse
    suits: Callable[[Excerpt], bool] = lambda excerpt: True
    measure: str = ""  # what its columns measure, where the type says that and the table need not
