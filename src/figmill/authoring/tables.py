"""Stage 1: the prompt for a table, and the chart that a reply gives."""

import json
import re
import unicodedata
from dataclasses import dataclass
from string import Template
from typing import Any

from figmill.authoring.languages import Language
from figmill.authoring.stage import STRING, json_object, list_of, schema_of, worded, wordings
from figmill.authoring.table_rules import check_rules
from figmill.charts.chart import Chart, Measure
from figmill.charts.proof.author_rules import AuthorRules, hint_for
from figmill.charts.proof.prove import fixed_columns
from figmill.charts.tables.order import Order, Wishes
from figmill.charts.types import FAMILY_OF
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.core.table import number_text

MOST_CHARACTERS = {"title": 120, "background": 1500, "measure": 60, "unit": 30, "heading": 60, "label": 50}
MOST_DECIMALS = 4
LARGEST_NUMBER = 1e12
LEAST_ROWS = 3  # so that a copy of the prompt's example, which has two, is never stored
_DECIMAL_COMMA = re.compile(r",(?!\d{3}(?!\d))")
_NAME_AND_UNIT = re.compile(r"(.+) \((.+)\)")


@dataclass(frozen=True)
class TableOrder:
    order: Order
    theme: str
    wishes: Wishes
    language: Language

    @property
    def rules(self) -> AuthorRules:
        return FAMILY_OF[self.order.type].proof.author

    @property
    def width(self) -> int:
        """How many numbers a row is to have."""
        return fixed_columns(self.order.type) or self.order.series

    @property
    def grouped(self) -> bool:
        return self.order.family.coordinates and self.order.series > 1

    def prompt(self) -> str:
        order = self.order
        numbers = "1 number" if self.width == 1 else f"{self.width} numbers"
        rules = "".join(f"{rule}\n" for rule in self._demands() if rule)
        example = json.dumps(_example(self.width))
        noun = order.kind.noun
        return worded(
            "table", noun=noun, theme=self.theme, rows=order.rows, example=example, numbers=numbers, rules=rules
        )

    def _demands(self) -> list[str]:
        order = self.order
        demands = [self._demand_on_labels(), hint_for(self.rules.table_hint, order.type)]
        if order.trend:
            course = wordings()["trends"][order.trend]
            demands.append(f"Trend: the numbers {course}.")
        if order.distribution:
            shape = order.distribution.replace("_", "-")
            demands.append(f"Distribution of the observations: {shape}.")
        return [*demands, self.language.demand]

    def _demand_on_labels(self) -> str:
        words: dict[str, str] = wordings()["rows"]
        if self.rules.hints_at_labels:
            return ""
        if self.grouped:
            return Template(words["groups"]).substitute(series=self.order.series)
        return words["periods" if self.order.trend else "categories"]

    def schema(self) -> dict[str, Any]:
        cells = self.width + 1
        cell = {"anyOf": [STRING, {"type": "number"}]}
        row = list_of(cell, minItems=cells, maxItems=cells)
        rows = list_of(row, minItems=self.order.rows, maxItems=self.order.rows)
        columns = list_of(STRING, minItems=cells, maxItems=cells)
        return schema_of(title=STRING, background=STRING, measure=STRING, unit=STRING, columns=columns, rows=rows)

    def read(self, text: str) -> Chart:
        reply = json_object(text)
        title = _text("title", reply.get("title"))
        background = _text("background", reply.get("background"))
        name = _text("measure", reply.get("measure"))
        unit = _text("unit", reply["unit"]) if reply.get("unit") else ""
        header, labels, columns = self._cells(reply.get("columns"), reply.get("rows"))
        self.language.require(background)
        self.language.require(" ".join([title, name, *header, *labels]), sentence=False)
        measures = self._measures(name, unit, header[1:], columns)
        header[1:] = self._headings(header[1:], measures)
        if len(set(map(str.casefold, header))) < len(header):
            raise Rejected("repeated name", "the headings and the measure must all differ")
        order = self.order
        series_name = header[0] if self.grouped else "Series"
        params = {"theme": self.theme, "background": background}
        chart = Chart.of(
            header,
            labels,
            columns,
            measures,
            type=order.type,
            title=title,
            ordered=bool(order.trend),
            series_name=series_name,
            params=params,
        )
        if self.rules.complete:
            chart = self.rules.complete(chart)
        self._check_size(chart)
        check_rules(chart, order.trend, self.language.english)
        return chart

    def _cells(self, header: Any, rows: Any) -> tuple[list[str], list[str], list[list[float]]]:
        has_header = isinstance(header, list) and len(header) > 1
        if not has_header or not isinstance(rows, list) or not rows:
            raise Rejected("wrong form", '"columns" must list the headings, and "rows" the rows')
        for row in rows:
            if not isinstance(row, list) or len(row) != len(header):
                raise Rejected("wrong form", f"the row {str(row)[:80]} is not a list with one cell for each heading")
        width = len(header) - 1
        if width not in self._widths():
            raise Rejected("wrong size", f"each row needs a label and {self.width} numbers, not {width}")
        first_column, *others = zip(*rows, strict=True)
        headings = [_text("heading", heading) for heading in header]
        labels = [_text("label", label) for label in first_column]
        columns = [list(map(_number, column)) for column in others]
        return headings, labels, columns

    def _measures(self, name: str, unit: str, headings: list[str], columns: list[list[float]]) -> list[Measure]:
        decimals = list(map(_decimals, columns))
        if self.order.family.separate_measures:
            return list(map(_measure_of_heading, headings, decimals))
        additive = bool(self.order.kind.whole)
        shared = Measure(name, unit, max(decimals), additive=additive, stock=True)
        return [shared for _ in columns]

    def _headings(self, given: list[str], measures: list[Measure]) -> list[str]:
        """Those of the columns of numbers, as the record has them."""
        fields = FAMILY_OF[self.order.type].fields
        if fields and self.language.english:
            return list(fields)
        if len(given) == 1 and not self.order.family.separate_measures:
            return [measures[0].label]
        return given

    def _widths(self) -> range:
        """A size that the user named holds; any other need only suit the type."""
        kind = self.order.kind
        if fixed := fixed_columns(self.order.type):
            return range(fixed, fixed + 1)
        if self.wishes.series:
            return self.wishes.series_counts(kind)
        return range(kind.series.least, kind.series.most + 1)

    def _row_counts(self) -> range:
        kind = self.order.kind
        if self.wishes.rows:
            return self.wishes.row_counts(kind)
        least = max(LEAST_ROWS, kind.rows.least)
        return range(least, kind.rows.most + 1)

    def _check_size(self, chart: Chart) -> None:
        order = self.order
        rows = len(chart.labels)
        names = len(set(map(str.casefold, chart.labels)))
        if rows not in self._row_counts():
            raise Rejected("wrong size", f"it needs {order.rows} rows, not {rows}")
        if self.grouped and not order.series == names < rows:
            raise Rejected("wrong size", f"it needs {order.series} groups, not {names}")
        if not self.grouped and names < rows:
            raise Rejected("repeated name", "every row needs a label of its own")


def _example(width: int) -> dict[str, Any]:
    gauges = range(width)
    headings = [f"Gauge {gauge + 1}" for gauge in gauges]
    ridge = [84 + gauge for gauge in gauges]
    valley = [31 + gauge for gauge in gauges]
    return {
        "title": "Snow depth at two huts",
        "background": "Wardens measured the snow. The higher hut had more.",
        "measure": "Snow depth",
        "unit": "cm",
        "columns": ["Hut", *headings],
        "rows": [["Ridge", *ridge], ["Valley", *valley]],
    }


def _text(what: str, value: object) -> str:
    raw = str(value) if type(value) in (str, int, float) else ""
    text = " ".join(unicodedata.normalize("NFC", raw).split())
    if not re.search(r"[\w%$€£°]", text):
        raise Rejected("wrong form", f"a {what} is missing")
    most = MOST_CHARACTERS[what]
    if len(text) > most:
        raise Rejected("text too long", f"a {what} has at most {most} characters: {text[:40]!r}...")
    return text


def _number(cell: Any) -> float:
    value = cell
    if isinstance(cell, str) and not _DECIMAL_COMMA.search(cell):
        value = drawn_number(cell.strip())
    if type(value) not in (int, float) or not abs(value) < LARGEST_NUMBER:
        raise Rejected("not a number", f"{str(cell)[:40]!r}; every cell after the label is a plain number")
    return float(value)


def _decimals(column: list[float]) -> int:
    fractions = [number_text(value).partition(".")[2] for value in column]
    return min(MOST_DECIMALS, max(map(len, fractions)))


def _measure_of_heading(heading: str, decimals: int) -> Measure:
    parts = _NAME_AND_UNIT.fullmatch(heading)
    name, unit = parts.groups() if parts else (heading, "")
    return Measure(name, unit, decimals)
