"""What a language model is told about a family's tables and figures, and what its tables must satisfy."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from figmill.charts.chart import Chart
from figmill.core.errors import Rejected

Hint = str | Mapping[str, str]  # one for the whole family, or one for each of its types by name


@dataclass(frozen=True, kw_only=True)
class AuthorRules:
    """A family with no rules of its own is still authored: the model then has only its noun and the examples."""

    table_hint: Hint = ""
    figure_hint: Hint = ""
    check_table: Callable[[Chart], None] | None = None  # raises `unsuited`
    complete: Callable[[Chart], Chart] | None = None  # adds what a chart needs beyond its table
    positive: bool = False  # whether every number must be above zero
    hints_at_labels: bool = False  # whether `table_hint` says what the rows' labels are
    needs_legend: bool = True  # whether several series are named in a legend
    trend_column: int = 0  # the column of numbers that a trend is about
    first_varied_column: int = 0  # columns before this one may hold one number throughout
    also_called: tuple[str, ...] = ()  # other words that prose may put before "chart"
    english_keys: bool = False  # whether the proof finds its legend by English words
    objection: str = ""  # why a model can write neither its table nor its figure


def hint_for(hint: Hint, type: str) -> str:
    return hint if isinstance(hint, str) else hint.get(type, "")


def unsuited(rule: str) -> Rejected:
    return Rejected("does not suit the type", rule)


def rows_of(chart: Chart) -> Iterator[tuple[str, Sequence[float]]]:
    """Each row's label and numbers."""
    numbers = zip(*chart.values, strict=True)
    return zip(chart.labels, numbers, strict=True)


def each_row(holds: Callable[[Sequence[float]], bool], rule: str) -> Callable[[Chart], None]:
    """A `check_table` that holds the numbers of every row to one rule."""

    def check(chart: Chart) -> None:
        for label, numbers in rows_of(chart):
            if not holds(numbers):
                raise unsuited(f"the row {label!r} {rule}")

    return check


def ascending(values: Sequence[float]) -> bool:
    return all(before < after for before, after in pairwise(values))
