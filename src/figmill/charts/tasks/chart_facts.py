"""What a proven picture can tell, and how exactly. Every question is asked from here, never from the bare table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from figmill.charts.chart import Chart, Measure
from figmill.charts.english import lower
from figmill.charts.figures.layout import Layout
from figmill.charts.proof.reading import Readings
from figmill.charts.tasks.seen import Seen
from figmill.charts.types import FIELDS
from figmill.core.notation.dates import YEAR
from figmill.core.sample import Element

_FIELD_WORDS = {"Open": "opening", "Close": "closing",
                "Lower quartile": "first quartile of", "Upper quartile": "third quartile of",
                "Lower limit": "lower confidence limit of", "Upper limit": "upper confidence limit of"}  # fmt: skip
_CENTRAL = ("Median", "Mean", "Close")


class ValueRun(NamedTuple):
    """Values of one measure side by side: a series over the rows, or a row across the series."""

    noun: str  # what each is of, such as "genre"
    what: str  # such as "library loans for Central"
    names: list[str]
    values: list[Seen]
    cells: list[str]  # each value in words
    measure: Measure
    ordered: bool = False
    column: int = -1  # of a series
    lead: str = ""  # what opens a question to say which run is meant, such as "for Central, "

    @property
    def additive(self) -> bool:
        return self.measure.additive and not (self.ordered and self.measure.stock)


@dataclass(frozen=True)
class ChartFacts:
    chart: Chart
    readings: Readings
    layout: Layout | None  # None where the script is not figmill's
    elements: Sequence[Element]

    @cached_property
    def columns(self) -> list[list[Seen]]:
        return [
            [Seen(value, self.readings[row, c].error) for row, value in enumerate(values)]
            for c, values in enumerate(self.chart.values)
        ]

    @cached_property
    def colours(self) -> tuple[str, ...]:
        """One for each series, or for each row, or one for all. Empty where a script colours in some other way."""
        if self.layout:
            return self.layout.style.colours
        chart = self.chart
        by_name: dict[str, set[str]] = {name: set() for name in chart.series or chart.labels}
        for (row, column), reading in self.readings.items():
            name = chart.names[column] if chart.series and not chart.cloud else chart.labels[row]
            by_name[name].add(f"#{bytes(reading.mark.colour).hex()}")
        faint = any(reading.mark.alpha < 0.7 for reading in self.readings.values())
        if faint or chart.marks in ("cells", "candles", "waterfall") or any(len(own) > 1 for own in by_name.values()):
            return ()
        colours = tuple(min(own) for own in by_name.values())
        return colours[:1] if len(set(colours)) == 1 else colours

    @property
    def all_named(self) -> bool:
        """Whether no row's label was left out for room."""
        if self.layout:
            return self.layout.every == 1
        return set(self.chart.labels) <= {element.text for element in self.elements}

    @property
    def all_readable(self) -> bool:
        return all(seen.readable for column in self.columns for seen in column)

    @property
    def noun(self) -> str:
        return "bin" if self.chart.edges else self.chart.heading

    @property
    def series_noun(self) -> str:
        return "panel" if self.chart.marks == "panels" else lower(self.chart.series_name)

    @property
    def comparable(self) -> bool:
        """Whether there are several series of the one measure."""
        return bool(self.chart.series) and self.chart.marks not in ("dual", "points")

    def at(self, label: str) -> str:
        if self.chart.edges:
            return f"in the {label} bin"
        return f"{'on' if self.noun == 'date' else 'in' if self.chart.ordered else 'for'} {label}"

    def quantity(self, column: int) -> str:
        chart = self.chart
        name = chart.measures[column].said
        if chart.marks == "candles" and chart.names[column] in ("High", "Low"):
            return f"{self.noun.replace('date', 'day')}'s {lower(chart.names[column])}"
        return (
            f"{_FIELD_WORDS.get(chart.names[column], lower(chart.names[column]))} {name}"
            if chart.marks in FIELDS
            else name
        )

    def scope(self, series: str) -> str:
        if not self.comparable:
            return f" for {self.chart.subject}" if self.chart.subject else ""
        if self.chart.marks == "panels":
            return f" in the {series} panel"
        return f" in {series}" if is_year(series) else f" for {series}"

    def place(self, label: str, series: str) -> str:
        """Which mark is meant: "for Tram in 2016", "for Timber in the Africa series"."""
        scope = self.scope(series)
        if self.chart.ordered:
            return f"{scope} {self.at(label)}".lstrip()
        if self.comparable and scope.startswith(" for "):
            scope = f" in the {series} {'column' if self.chart.marks == 'cells' and self.layout else 'series'}"
        return self.at(label) + scope

    def cell(self, label: str, column: int, series: str = "") -> str:
        return f"{self.quantity(column)} {self.place(label, series or self.chart.names[column])}"

    @property
    def one_measure(self) -> bool:
        """Whether "the value" needs no further word."""
        return self.chart.marks not in (*FIELDS, "dual", "points")

    def amount(self, column: int) -> tuple[str, str]:
        """What a question calls one value of this column, and several. A rate goes by its name; a total need not."""
        name, measure = self.quantity(column), self.chart.measures[column]
        if not self.one_measure:
            return self.figure(name), f"figures for {name}"
        word = "count" if self.chart.edges else "share" if name.startswith("share of") else "value"
        return name if word == "value" and not measure.additive and self.figure(name) == name else word, f"{word}s"

    def figure(self, what: str) -> str:
        """What follows "the highest": a price can be highest, but homes built need "figure for"."""
        measure = next((each for each in self.chart.measures if what.startswith(each.said)), None)
        return f"figure for {what}" if measure and re.search(r"[^su]s\b|[^e]ed$", measure.name) else what

    @property
    def central_runs(self) -> list[ValueRun]:
        """Of a mark's several parts, the one that people rank and average; otherwise every series."""
        parts = self.chart.marks in FIELDS
        return [run for run in self.series_runs if not parts or self.chart.names[run.column] in _CENTRAL]

    @cached_property
    def series_runs(self) -> list[ValueRun]:
        chart = self.chart
        if chart.cloud or chart.marks in ("spans", "waterfall"):
            return []
        return [
            ValueRun(self.noun, self.quantity(c) + self.scope(name), chart.labels, self.columns[c],
                [self.cell(label, c) for label in chart.labels], chart.measures[c], chart.ordered, c,
                f"{self.scope(name).lstrip()}, " * self.comparable)
            for c, name in enumerate(chart.names)
        ]  # fmt: skip

    @cached_property
    def row_runs(self) -> list[ValueRun]:
        chart = self.chart
        measure = chart.measure
        if chart.type == "percent_bar":  # these add up to 100, which is not worth asking
            measure = Measure(measure.name, measure.unit, measure.decimals)
        return [
            ValueRun(
                self.series_noun,
                f"{self.quantity(0)} {self.at(label)}",
                chart.names,
                [column[row] for column in self.columns],
                [self.cell(label, c) for c in range(len(chart.names))],
                measure,
                lead=f"{self.at(label)}, ",
            )
            for row, label in enumerate(chart.labels if self.comparable else ())
        ]


def is_year(label: str) -> bool:
    return bool(YEAR.fullmatch(label))
