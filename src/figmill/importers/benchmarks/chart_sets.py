"""ChartQA and Chart-to-text."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from figmill.core import chart_prompts
from figmill.core.notation.dates import SAID_YEAR
from figmill.core.notation.numerals import digits_value
from figmill.core.sample import AnswerType, Task
from figmill.core.table import Cell, Table
from figmill.importers.benchmarks.download import BenchmarkEntry, Download, namesakes

NO_TABLE = Table((), ())
NUMBER = re.compile(r"[-+]?(?:(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,2})? ?%?")
ASKS_FOR_A_YEAR = re.compile(r"\bwhen\b|\b(?:which|what)(?:\W+\w+){0,3}\W+(?:year|period|season|date)s?\b", re.I)


def chartqa(download: Download) -> Iterator[BenchmarkEntry]:
    split = download.split
    folder = download.find_one(f"{split}_human.json", f"{split}_augmented.json").parent
    asked = defaultdict(list)
    for kind in ("human", "augmented"):
        file = folder / f"{split}_{kind}.json"
        if not file.is_file():
            download.note(file.name, f"is missing, so there are no {kind} questions")
            continue
        for record in download.json(file):
            query = record["query"].strip()
            label = str(record["label"]).strip()
            asked[record["imgname"]].append((kind, query, label))
    for file_name, questions in asked.items():
        name = Path(file_name).stem
        written = _as_written(folder / "tables" / f"{name}.csv", download)
        table = _with_numbers(written)
        kinds = []
        tasks = []
        for kind, query, label in questions:
            kinds.append(kind)
            tasks.append(replace(_question(query, label, table), kind=kind))
        if table.rows:
            tasks.append(_table_task(table, written))
        else:
            download.note(name, "has no table in the download, so it has only its questions")
        picture = folder / "png" / file_name
        params = {"subset": " and ".join(dict.fromkeys(kinds)), "questions": kinds}
        yield BenchmarkEntry(name=name, picture=picture, truth=_truth("", table), tasks=tasks, params=params)


def _table_task(table: Table, written: Table) -> Task:
    # With one series, the heading of its column is seldom printed in the chart.
    told = table.columns if len(table.columns) == 2 else table.columns[:1]
    prompt = chart_prompts.table(told)
    # DePlot's protocol tells 26% from 26, and 0.0 from 0, so its figure needs the cells as they are written.
    answer, *others = dict.fromkeys((table.markdown(), written.markdown()))
    return Task(task="table", prompt=prompt, answer=answer, alternatives=tuple(others), answer_type="table")


def _truth(title: str, table: Table) -> dict[str, Any]:
    return {"type": "", "title": title, "table": table.to_json()}


def chart_to_text(download: Download) -> Iterator[BenchmarkEntry]:
    listings: dict[str, Path] = {}
    for listing in download.find(f"{download.split}_index_mapping.csv"):
        folder = _picture_folder(listing)
        names = f"{folder.parent.name} {folder.name}".lower()
        subset = "pew" if "pew" in names else "statista"
        if listings.setdefault(subset, listing) != listing:
            raise namesakes(listings[subset], listing)
        header, *rows = download.rows(listing)
        for row in rows:
            file_name = row[header.index("File_No")].strip()
            if entry := _captioned(folder, subset, Path(file_name).stem, download):
                yield entry


def _picture_folder(listing: Path) -> Path:
    """The nearest folder above a listing that has `imgs`, or else the topmost."""
    parents = listing.resolve().parents
    for folder in parents:
        if (folder / "imgs").is_dir():
            return folder
    return parents[-1]


def _captioned(folder: Path, subset: str, listed: str, download: Download) -> BenchmarkEntry | None:
    name = f"{subset}-{listed}"
    group, _, number = listed.rpartition("-")
    layout = "simple"
    if group == "multi_col":
        layout = "multi-column"
        folder /= "multiColumn"
    title = _line(folder / "titles" / f"{number}.txt", download)
    caption = _line(folder / "captions" / f"{number}.txt", download)
    if not caption:
        download.note(name, "left out, as its caption is missing")
        return None
    table = _table(folder / "data" / f"{number}.csv", download)
    picture = folder / "imgs" / f"{number}.png"
    task = Task(task="summary", prompt=chart_prompts.SUMMARY, answer=caption, answer_type="prose")
    params = {"subset": subset, "layout": layout}
    return BenchmarkEntry(name=name, picture=picture, truth=_truth(title, table), tasks=[task], params=params)


def _question(query: str, label: str, table: Table) -> Task:
    """The prompt does not tell the answer's type: the benchmark gives none, and a hint would raise scores."""
    kind: AnswerType = "text"
    if label.lower() in ("yes", "no"):
        kind = "yes_no"
    elif re.fullmatch(r"\[.*,.*\]", label):
        kind = "set"
        items = [part.strip(" '\"") for part in label[1:-1].split(",")]
        label = json.dumps(items, ensure_ascii=False)
    elif SAID_YEAR.fullmatch(label) and _is_year(query, label, table):
        kind = "year"
    elif re.fullmatch(r"1?\d", label) and re.search(r"\bhow many\b", query, re.I):
        kind = "count"  # a larger answer to "how many" is a value that is read off the chart
    elif NUMBER.fullmatch(label):
        kind = "quantity"
    return Task(task="qa", prompt=chart_prompts.question(query), answer=label, answer_type=kind)


def _is_year(query: str, label: str, table: Table) -> bool:
    """1931 may be a year or a value. The table tells where it can, and else the question."""
    names = [*table.columns, *(row[0] for row in table.rows)]
    named = any(label in str(name) for name in names)
    plotted = any(float(label) in row[1:] for row in table.rows)
    if named != plotted:
        return named
    return bool(ASKS_FOR_A_YEAR.search(query))


def _table(file: Path, download: Download) -> Table:
    return _with_numbers(_as_written(file, download))


def _as_written(file: Path, download: Download) -> Table:
    rows = download.rows(file) if file.is_file() else []
    if len(rows) < 2:
        return NO_TABLE
    columns = []
    for cells in zip_longest(*rows, fillvalue=""):
        columns.append([" ".join(cell.split()) for cell in cells])
    header, *body = zip(*columns, strict=True)
    return Table(header, tuple(body))


def _with_numbers(written: Table) -> Table:
    rows = []
    for name, *cells in written.rows:
        values = [_cell(str(cell)) for cell in cells]
        rows.append((name, *values))
    return Table(written.columns, tuple(rows))


def _cell(text: str) -> Cell:
    if NUMBER.fullmatch(text):
        return digits_value(text.replace("%", ""))
    return None if text.lower().rstrip("%") in ("", "-", "nan") else text


def _line(file: Path, download: Download) -> str:
    return " ".join(download.text(file).split()) if file.is_file() else ""
