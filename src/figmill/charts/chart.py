"""What stage 1 hands on: a table, with what it measures. Nothing here says how it looks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from figmill.charts.english import lower
from figmill.charts.types import FAMILY_OF, FIELDS, TYPES
from figmill.core.table import Cell, Table

if TYPE_CHECKING:
    from figmill.charts.family import ChartType, Family

CURRENCIES = ("$", "€", "£")


@dataclass(frozen=True)
class Measure:
    name: str
    unit: str = ""
    decimals: int = 0
    additive: bool = False  # whether a sum of its values means anything
    stock: bool = False  # a level at one time, such as a headcount, which cannot be summed over periods
    proper: bool = False  # its name may be that of a place or a firm

    @property
    def label(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit and f"({self.unit})" not in self.name else self.name

    @property
    def said(self) -> str:
        """The name as it reads inside a sentence."""
        return self.name if self.proper else lower(self.name)

    @property
    def said_label(self) -> str:
        return self.label if self.proper else lower(self.label)

    def rounded(self, value: float) -> float:
        return round(float(value), self.decimals) + 0 if self.decimals else round(value)

    def say(self, value: float) -> str:
        """The value as a sentence gives it: $4.5 million, 12%, 340 GWh."""
        digits = f"{abs(value):,.{self.decimals}f}"
        digits = digits.rstrip("0").rstrip(".") if self.decimals > 2 else digits
        sign = "-" if value < 0 else ""
        if self.unit.startswith(CURRENCIES):
            return f"{sign}{self.unit[0]}{digits}{self.unit[1:]}"
        return f"{sign}{digits}{self.unit if self.unit.startswith(('%', '°')) else ' ' + self.unit}".strip()


@dataclass(frozen=True, kw_only=True)
class Chart:
    """The table's first column names the rows and the others hold numbers, none missing."""

    type: str
    title: str
    table: Table
    measures: tuple[Measure, ...]  # one for each column of numbers
    ordered: bool = False  # the rows are periods, in order
    series_name: str = "Series"  # what the columns of numbers are instances of
    subject: str = ""  # whose values these are, where only the title says
    when: str = ""  # the period that rows which are not periods belong to
    credit: str = ""
    edges: tuple[float, ...] = ()  # of a histogram's bins
    binned: Measure | None = None  # what those edges measure, where more is known of it than the first heading
    outlines: tuple[tuple[float, ...], ...] = ()  # each violin's widths, at even steps from its minimum to its maximum
    absent_rows: tuple[str, ...] = ()  # believable names that the table lacks, for questions that it cannot answer
    absent_series: tuple[str, ...] = ()
    params: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(
        cls, header: Sequence[str], labels: Sequence[str], columns: Sequence[Sequence[float]],
        measures: Measure | Sequence[Measure], **rest: Any,
    ) -> "Chart":  # fmt: skip
        """A chart from columns of numbers, each rounded as its measure says."""
        each = (measures,) * len(columns) if isinstance(measures, Measure) else tuple(measures)
        cells: list[Sequence[Cell]] = [[m.rounded(v) for v in column] for m, column in zip(each, columns, strict=True)]
        return cls(table=Table(tuple(header), tuple(zip(labels, *cells, strict=True))), measures=each, **rest)

    @property
    def kind(self) -> "ChartType":
        return TYPES[self.type]

    @property
    def family(self) -> "Family":
        return FAMILY_OF[self.type]

    @property
    def marks(self) -> str:
        return self.kind.marks

    @property
    def measure(self) -> Measure:
        return self.measures[0]

    @cached_property
    def labels(self) -> list[str]:
        return [str(row[0]) for row in self.table.rows]

    @cached_property
    def names(self) -> list[str]:
        return list(self.table.columns[1:])

    @cached_property
    def values(self) -> list[list[float]]:
        """The numbers, column by column."""
        return [list(column) for column in zip(*self.table.rows, strict=True)][1:]

    @property
    def series(self) -> list[str]:
        """The names that colours or panels must tell apart."""
        if self.cloud:
            return list(dict.fromkeys(self.labels))
        return self.names if len(self.names) > 1 and self.marks not in (*FIELDS, "points") else []

    @property
    def heading(self) -> str:
        """The first column's, as it reads inside a sentence."""
        return self.binned.said_label if self.binned else lower(self.table.columns[0])

    @property
    def cloud(self) -> bool:
        """A scatter plot whose first column names each point's group, not the point."""
        return self.marks == "points" and len(set(self.labels)) < len(self.labels)

    @property
    def horizontal(self) -> bool:
        return self.kind.horizontal or (self.marks in ("panels", "cells") and not self.ordered)

    @property
    def yearly(self) -> bool:
        """The rows are consecutive years, so a reader can name those whose tick has no label."""
        first = self.labels[0]
        return bool(re.fullmatch(r"[12]\d{3}", first)) and self.labels == [
            str(int(first) + row) for row in range(len(self.labels))
        ]

    def texts(self) -> list[str]:
        return [self.title, self.credit, self.series_name, *self.table.columns, *self.labels] + [
            measure.label for measure in self.measures
        ]

    def truth(self) -> dict[str, Any]:
        return {
            "type": self.type,
            "title": self.title,
            "table": self.table.to_json(),
            "measures": [{"name": measure.name, "unit": measure.unit} for measure in self.measures],
            **({"bin_edges": list(self.edges)} if self.edges else {}),
            **({"outlines": [list(outline) for outline in self.outlines]} if self.outlines else {}),
        }
