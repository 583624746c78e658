"""What stage 1 is asked for. It is settled before any drawing, so that redraws cannot tilt it."""

from dataclasses import dataclass

from figmill.charts.family import Bounds, ChartType
from figmill.charts.types import TYPES
from figmill.core.options import Span


@dataclass(frozen=True)
class Order:
    type: str
    rows: int
    series: int
    trend: str = ""  # empty where the rows are not periods
    distribution: str = ""
    theme: str = ""  # the one to try first

    @property
    def kind(self) -> ChartType:
        return TYPES[self.type]


@dataclass(frozen=True)
class Wishes:
    """The user's options. One that is not given leaves each type to its usual values."""

    rows: Span | None = None
    series: Span | None = None
    trends: tuple[str, ...] = ()
    distributions: tuple[str, ...] = ()

    def objection(self, kind: ChartType) -> str:
        """Why the type cannot have these rows and series; empty if it can."""
        if not self.row_counts(kind):
            return "it takes {}-{} rows".format(*kind.rows.limits)
        least, most = kind.series.limits
        return "" if self.series_counts(kind) else f"it takes {least}{f'-{most}' * (most > least)} series"

    def row_counts(self, kind: ChartType, series: int = 1) -> range:
        cloud = kind.marks == "points" and series > 1
        return _counts(self.rows, (6 * series, 10 * series) if cloud else kind.rows.usual, kind.rows.limits)

    def series_counts(self, kind: ChartType) -> range:
        return _counts(self.series, kind.series.usual, kind.series.limits)


def _counts(wish: Span | None, usual: Bounds, limits: Bounds) -> range:
    low, high = (int(wish.low), int(wish.high)) if wish else usual
    return range(max(low, limits[0]), min(high, limits[1]) + 1)
