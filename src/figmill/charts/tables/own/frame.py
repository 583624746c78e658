"""A user's table, as it was read."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from figmill.charts.tables.own.columns import Labels, Mask, Numbers, Places
from figmill.charts.tables.own.keys import unique_rows

MOST_NAMED = 4  # labels that a remark spells out


@dataclass(frozen=True)
class LikeColumns:
    """Columns that measure the same thing, and so may share an axis."""

    places: tuple[int, ...]  # among the columns of numbers
    measure: str = ""  # what they all hold, where the headings say
    members: tuple[str, ...] = ()  # what each is of, where that is less than its heading
    across: str = ""  # what those are instances of
    parts: bool = False  # they add up to a total, or to 100
    total: str = ""  # the heading of that total
    doubtful: bool = False  # little but their sizes says that they are alike


@dataclass(frozen=True, eq=False)
class Frame:
    name: str
    credit: str
    caption: str  # what its titles, or its sheet's name, say of all of it
    labels: list[Labels]
    numbers: list[Numbers]
    remarks: list[str]  # what was left out and why, and any doubt
    across: str = ""  # what its headings are instances of, where the header says
    key: list[Labels] = field(default_factory=list)  # the labels that tell the rows apart
    families: list[LikeColumns] = field(default_factory=list)
    closing_total: tuple[str, dict[str, float]] | None = None  # a last row that sums all others: its label and values
    undrawable: frozenset[str] = frozenset()  # labels and their headings that no chart may show
    split_by_unit: bool = False  # a column became one for each unit, and each lacks the rows of the others

    @property
    def count(self) -> int:
        return len(self.labels[0].codes if self.labels else self.numbers[0].values)

    @cached_property
    def keyed_rows(self) -> Places:
        """The rows that the key tells from all others."""
        return np.flatnonzero(unique_rows(self.key, self.count))

    @property
    def gaps_are_its_own(self) -> bool:
        """Whether a value that a view lacks is one that the table lacks, and not one that was set aside."""
        has_repeats = bool(self.key) and len(self.keyed_rows) < self.count
        return not has_repeats and not self.split_by_unit

    def take(self, rows: Mask) -> "Frame":
        taken = {column: column.take(rows) for column in (*self.labels, *self.key)}
        return replace(
            self,
            labels=[taken[column] for column in self.labels],
            key=[taken[column] for column in self.key],
            numbers=[column.take(rows) for column in self.numbers],
        )

    def row_name(self, row: int) -> str:
        return ", ".join(filter(None, (column.text(row) for column in self.labels[:2]))) or "(no label)"


def some(names: list[str]) -> str:
    """The first few of these names, for a remark."""
    distinct = list(dict.fromkeys(names))
    shown = ", ".join(repr(name[:40]) for name in distinct[:MOST_NAMED])
    return f"{shown} and {len(distinct) - MOST_NAMED:,} more" if len(distinct) > MOST_NAMED else shown
