"""The part of a chart family that gives its tables: made up from a theme, or cut from a user's table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from figmill.charts.chart import Chart
from figmill.charts.tables import amounts
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.suitability import OwnFit
from figmill.charts.tables.themes import Theme

# For a family that takes no user's table.
MADE_UP_ONLY = OwnFit(needs="such data, since this type is only drawn from made-up tables", make=lambda *_: None)


@dataclass(frozen=True, kw_only=True)
class FamilyTables:
    """The defaults give one measure over categories or periods, as a bar chart has."""

    themes: str = "amounts"  # the kind of theme that it takes, which is how those files in `themes/` start
    fits: Callable[[Theme, Order], bool] = amounts.fits  # whether a theme of that kind can fill an order
    invent: Callable[[Theme, Order, Random], Chart] = amounts.invent
    own: OwnFit = field(default_factory=OwnFit)
    distributed: bool = False  # the table sums up observations, whose shape `--distribution` chooses
    rows_per_series: tuple[int, int] | None = None  # the usual number, where series are groups of rows
    largest_first: bool = False  # rows are always sorted by size
    share_chance: float = 0  # how often made-up amounts become percentages of their whole
