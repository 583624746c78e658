"""Stage 1: the prompt for a table, and the chart that a reply gives."""

import json
import re
import unicodedata
from dataclasses import dataclass
from string import Template
from typing import Any

from figmill.authoring.languages import Language
from figmill.authoring.stage import STRING, json_object, list_of, schema_of, worded, wordings
from figmill.authoring.table_rules import bin_edges, check_rules
from figmill.charts.chart import Chart, Measure
from figmill.charts.tables.order import Order, Wishes
from figmill.charts.types import FIELDS
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.core.table import number_text

LONGEST = {"title": 120, "background": 1500, "measure": 60, "unit": 30, "heading": 60, "label": 50}
MOST_DECIMALS, LARGEST = 4, 1e12


def by_type(section: str, order: Order) -> str:
    entries = wordings()[section]
    return str(entries.get(order.type) or entries.get(order.kind.marks, ""))


@dataclass(frozen=True)
class TableOrder:
    order: Order
    theme: str
    wishes: Wishes
    language: Language

    @property
    def width(self) -> int:
        """How many numbers a row is to have."""
        marks = self.order.kind.marks
        if marks == "points":
            return 3 if self.order.type == "bubble" else 2
        return len(FIELDS[marks]) if marks in FIELDS else self.order.series

    @property
    def grouped(self) -> bool:
        return self.order.kind.marks == "points" and self.order.series > 1

    def prompt(self) -> str:
        order, width, words = self.order, self.width, wordings()
        rows = words["rows"]["groups" if self.grouped else "periods" if order.trend else "categories"]
        rules = [
            Template(rows).substitute(series=order.series) * (order.type != "histogram"),
            by_type("shapes", order),
            order.trend and f"Trend: the numbers {words['trends'][order.trend]}.",
            order.distribution and f"Distribution of the observations: {order.distribution.replace('_', '-')}.",
            self.language.demand,
        ]
        example = {  # too short to pass, so no copy of it is ever stored
            "title": "Snow depth at two huts", "background": "Wardens measured the snow. The higher hut had more.",
            "measure": "Snow depth", "unit": "cm", "columns": ["Hut", *(f"Gauge {n + 1}" for n in range(width))],
            "rows": [["Ridge", *range(84, 84 + width)], ["Valley", *range(31, 31 + width)]],
        }  # fmt: skip
        return worded(
            "table", noun=order.kind.noun, theme=self.theme, rows=order.rows, example=json.dumps(example),
            numbers=f"{width} number{'s' * (width > 1)}", rules="".join(f"{rule}\n" for rule in rules if rule),
        )  # fmt: skip

    def schema(self) -> dict[str, Any]:
        across = {"minItems": self.width + 1, "maxItems": self.width + 1}
        row = list_of({"anyOf": [STRING, {"type": "number"}]}, **across)
        return schema_of(
            **dict.fromkeys(("title", "background", "measure", "unit"), STRING),
            columns=list_of(STRING, **across),
            rows=list_of(row, minItems=self.order.rows, maxItems=self.order.rows),
        )

    def read(self, text: str) -> Chart:
        reply, order = json_object(text), self.order
        title, background, name = (_text(key, reply.get(key)) for key in ("title", "background", "measure"))
        unit = _text("unit", reply["unit"]) if reply.get("unit") else ""
        header, labels, columns = self._cells(reply.get("columns"), reply.get("rows"))
        self.language.require(background)
        self.language.require(" ".join([title, name, *header, *labels]), sentence=False)
        marks, decimals = order.kind.marks, [_decimals(column) for column in columns]
        measures = [Measure(name, unit, max(decimals), additive=bool(order.kind.whole), stock=True)] * len(columns)
        if marks in ("dual", "points"):
            measures = [_measure(*pair) for pair in zip(header[1:], decimals, strict=True)]
        elif marks in FIELDS and self.language.english:
            header[1:] = FIELDS[marks]
        elif len(columns) == 1:
            header[1] = measures[0].label
        if len({heading.casefold() for heading in header}) < len(header):
            raise Rejected("repeated name", "the headings and the measure must all differ")
        chart = Chart.of(
            header, labels, columns, measures, type=order.type, title=title, ordered=bool(order.trend),
            series_name=header[0] if self.grouped else "Series", edges=bin_edges(labels) if marks == "bins" else (),
            params={"theme": self.theme, "background": background},
        )  # fmt: skip
        self._check_size(chart)
        check_rules(chart, order.trend, self.language.english)
        return chart

    def _cells(self, header: Any, rows: Any) -> tuple[list[str], list[str], list[list[float]]]:
        if not (isinstance(header, list) and isinstance(rows, list) and rows and len(header) > 1):
            raise Rejected("wrong form", '"columns" must list the headings, and "rows" the rows')
        for row in rows:
            if not isinstance(row, list) or len(row) != len(header):
                raise Rejected("wrong form", f"the row {str(row)[:80]} is not a list with one cell for each heading")
        fixed = self.order.kind.marks in (*FIELDS, "points")
        if len(header) - 1 not in ([self.width] if fixed else self._counts("series")):
            raise Rejected("wrong size", f"each row needs a label and {self.width} numbers, not {len(header) - 1}")
        labels, *columns = zip(*rows, strict=True)
        return (
            [_text("heading", heading) for heading in header],
            [_text("label", label) for label in labels],
            [[_number(cell) for cell in column] for column in columns],
        )

    def _counts(self, what: str) -> range:
        """A size that the user named holds; any other need only suit the type."""
        kind, wishes = self.order.kind, self.wishes
        if what == "rows":
            return wishes.row_counts(kind) if wishes.rows else range(max(3, kind.rows.least), kind.rows.most + 1)
        return wishes.series_counts(kind) if wishes.series else range(kind.series.least, kind.series.most + 1)

    def _check_size(self, chart: Chart) -> None:
        rows, names = len(chart.labels), len({label.casefold() for label in chart.labels})
        if rows not in self._counts("rows"):
            raise Rejected("wrong size", f"it needs {self.order.rows} rows, not {rows}")
        if self.grouped and not (names < rows and names == self.order.series):
            raise Rejected("wrong size", f"it needs {self.order.series} groups, not {names}")
        if not self.grouped and names < rows:
            raise Rejected("repeated name", "every row needs a label of its own")


def _text(what: str, value: object) -> str:
    text = " ".join(unicodedata.normalize("NFC", str(value)).split()) if type(value) in (str, int, float) else ""
    if not re.search(r"[\w%$€£°]", text):
        raise Rejected("wrong form", f"a {what} is missing")
    if len(text) > LONGEST[what]:
        raise Rejected("text too long", f"a {what} has at most {LONGEST[what]} characters: {text[:40]!r}...")
    return text


def _number(cell: Any) -> float:
    value: Any = (
        drawn_number(cell.strip()) if isinstance(cell, str) and not re.search(r",(?!\d{3}(?!\d))", cell) else cell
    )
    if type(value) not in (int, float) or not abs(value) < LARGEST:
        raise Rejected("not a number", f"{str(cell)[:40]!r}; every cell after the label is a plain number")
    return float(value)


def _decimals(column: list[float]) -> int:
    return min(MOST_DECIMALS, max(len(number_text(value).partition(".")[2]) for value in column))


def _measure(heading: str, decimals: int) -> Measure:
    name, unit = parts.groups() if (parts := re.fullmatch(r"(.+) \((.+)\)", heading)) else (heading, "")
    return Measure(name, unit, decimals)
