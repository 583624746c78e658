"""The English phrases by which questions and prose point at a chart's rows, series and cells."""

import re
from dataclasses import dataclass
from functools import cached_property

from figmill.charts.chart import Chart
from figmill.charts.english import lower
from figmill.core.notation.dates import YEAR

_PLURAL_OR_PARTICIPLE = re.compile(r"[^su]s\b|[^e]ed$")


def is_year(label: str) -> bool:
    return bool(YEAR.fullmatch(label))


@dataclass(frozen=True)
class ChartPhrases:
    chart: Chart
    comparable: bool  # there are several series of one measure
    one_measure: bool  # "the value" needs no further word
    series_shown_as: str

    @cached_property
    def noun(self) -> str:
        """What one row is, such as "genre"."""
        return "bin" if self.chart.edges else self.chart.heading

    @property
    def series_noun(self) -> str:
        return self.chart.family.tasks.series_container or lower(self.chart.series_name)

    def at(self, label: str) -> str:
        """Which row is meant: "in 2016", "for Timber"."""
        if self.chart.edges:
            return f"in the {label} bin"
        if self.noun == "date":
            return f"on {label}"
        return f"in {label}" if self.chart.ordered else f"for {label}"

    def quantity(self, column: int) -> str:
        """What a column's numbers are: "exports", "first quartile of height"."""
        chart = self.chart
        measure = chart.measures[column].said
        if not chart.family.fields:
            return measure
        field = chart.names[column]
        phrase = chart.family.tasks.field_phrases.get(field, "{field} {measure}")
        period = self.noun.replace("date", "day")
        return phrase.format(field=lower(field), measure=measure, period=period)

    def scope(self, series: str) -> str:
        """Whose values are meant, with a leading space: " for Tram". Empty where that needs no saying."""
        if not self.comparable:
            return f" for {self.chart.subject}" if self.chart.subject else ""
        if container := self.chart.family.tasks.series_container:
            return f" in the {series} {container}"
        return f" in {series}" if is_year(series) else f" for {series}"

    def place(self, label: str, series: str) -> str:
        """Which mark is meant: "for Tram in 2016", "for Timber in the Africa series"."""
        scope = self.scope(series)
        if self.chart.ordered:
            return f"{scope} {self.at(label)}".lstrip()
        if self.comparable and scope.startswith(" for "):
            scope = f" in the {series} {self.series_shown_as}"
        return self.at(label) + scope

    def cell(self, label: str, column: int, series: str = "") -> str:
        """One number of the table: "exports for Tram in 2016". `series` may name one that the chart lacks."""
        series = series or self.chart.names[column]
        return f"{self.quantity(column)} {self.place(label, series)}"

    def short(self, cell: str) -> str:
        """A cell as it follows "what is the"."""
        if not self.one_measure:
            return self.figure(cell)
        amount, _ = self.amount(0)
        return cell.replace(self.quantity(0), amount, 1)

    def amount(self, column: int) -> tuple[str, str]:
        """What a question calls one value of this column, and several. A rate goes by its name; a total need not."""
        name = self.quantity(column)
        if not self.one_measure:
            return self.figure(name), f"figures for {name}"
        if self.chart.edges:
            return "count", "counts"
        if name.startswith("share of"):
            return "share", "shares"
        is_rate = not self.chart.measures[column].additive
        if is_rate and self.figure(name) == name:
            return name, "values"
        return "value", "values"

    def figure(self, what: str) -> str:
        """What follows "the highest": a price can be highest, but homes built need "figure for"."""
        for measure in self.chart.measures:
            if what.startswith(measure.said):
                return f"figure for {what}" if _PLURAL_OR_PARTICIPLE.search(measure.name) else what
        return what
