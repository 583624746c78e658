"""Reading a table from text: Markdown as asked, or DePlot's lines, HTML, CSV or tabs."""

import csv
import html
import re
from itertools import groupby, zip_longest
from typing import NamedTuple

from figmill.scoring.replies import fenced

MAX_COLUMNS = 200
_CELL = re.compile(r"((?:[^|\\]|\\.?)*+)(?:\||$)")
_RULE = re.compile(r"[\s|:+]*+-[-\s|:+]*+")
MAX_HTML_CELL = 1000  # characters


class TableCells(NamedTuple):
    rows: list[list[str]]  # the first holds the headings
    title: str | None = None

    def transposed(self) -> "TableCells":
        return TableCells([list(row) for row in zip_longest(*self.rows, fillvalue="")], self.title)


def read_table(text: str) -> TableCells:
    """Where there are several tables, all their rows are taken: each added guess costs precision."""
    text = "\n".join(fenced(text)) or text
    rows = []
    for row in filter(None, _rows(text)):
        rows.append([cell.strip() for cell in row[:MAX_COLUMNS]])
    if rows and _is_title(rows[0], text):
        (_, *title), *table = rows
        return TableCells(table, "".join(title))
    return TableCells(rows)


def _rows(text: str) -> list[list[str]]:
    if re.search("<tr[ >]", text):
        _, *rows = re.split(r"<tr\b", text)
        return [_html_cells(row) for row in rows]
    if "|" in text:
        lines = [line for line in text.split("\n") if "|" in line]
        return [_from_pipes(line.strip()) for line in lines if not _RULE.fullmatch(line)]
    return _from_csv(text)


def _is_title(row: list[str], text: str) -> bool:
    """Whether the first row is DePlot's title line. A Markdown column called Title has a rule under it."""
    if row[0].lower() != "title" or len(row) > 2:
        return False
    if "|" not in text or text.startswith("|"):
        return False
    second_line = text.split("\n")[1:2]
    return not any(map(_RULE.fullmatch, second_line))


def _from_pipes(line: str) -> list[str]:
    # DePlot leaves the corner cell empty, and then its line opens with a bar but does not close with one.
    if line.startswith("|") and line.endswith("|"):
        line = line[1:-1]
    if "\\" not in line:
        return line.split("|")
    *cells, _ = _CELL.findall(line + "|")
    return [re.sub(r"\\([\\|])", r"\1", cell) for cell in cells]


def _html_cells(row: str) -> list[str]:
    _, *cells = re.split(r"<t[dh]\b", row)
    return [_from_html(cell) for cell in cells]


def _from_html(cell: str) -> str:
    _, _, rest = cell.partition(">")
    inside, _, _ = rest.partition("</t")
    text = re.sub("<[^<>]*>", "", inside)
    return html.unescape(text[:MAX_HTML_CELL])


def _from_csv(text: str) -> list[list[str]]:
    """The longest run of lines that have the same number of fields."""
    lines = text.split("\n")
    separator = max("\t;,", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(text.splitlines(), delimiter=separator, skipinitialspace=True)
    try:
        rows = list(reader)
    except csv.Error:
        return []
    runs = [list(run) for width, run in groupby(rows, len) if width > 1]
    return max(runs, key=len, default=[])
