"""ChartQA and Chart-to-text."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from figmill.core import chart_prompts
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
        if not (file := folder / f"{split}_{kind}.json").is_file():
            download.note(file.name, f"is missing, so there are no {kind} questions")
            continue
        for record in download.json(file):
            asked[record["imgname"]].append((kind, record["query"].strip(), str(record["label"]).strip()))
    for file_name, questions in asked.items():
        name = Path(file_name).stem
        written = _as_written(folder / "tables" / f"{name}.csv", download)
        table = _with_numbers(written)
        tasks = [replace(_question(query, label, table), kind=kind) for kind, query, label in questions]
        if table.rows:
            # With one series, the heading of its column is seldom printed in the chart.
            prompt = chart_prompts.table(table.columns if len(table.columns) == 2 else table.columns[:1])
            # DePlot's protocol tells 26% from 26, and 0.0 from 0, so its figure needs the cells as they are written.
            answer, *others = dict.fromkeys((table.markdown(), written.markdown()))
            tasks.append(
                Task(task="table", prompt=prompt, answer=answer, alternatives=tuple(others), answer_type="table")
            )
        else:
            download.note(name, "has no table in the download, so it has only its questions")
        kinds = [kind for kind, *_ in questions]
        yield BenchmarkEntry(
            name=name,
            picture=folder / "png" / file_name,
            truth={"type": "", "title": "", "table": table.to_json()},
            tasks=tasks,
            params={"subset": " and ".join(dict.fromkeys(kinds)), "questions": kinds},
        )


def chart_to_text(download: Download) -> Iterator[BenchmarkEntry]:
    listings: dict[str, Path] = {}
    for listing in download.find(f"{download.split}_index_mapping.csv"):
        folder = next(up for up in listing.resolve().parents if (up / "imgs").is_dir() or up == up.parent)
        subset = "pew" if "pew" in f"{folder.parent.name} {folder.name}".lower() else "statista"
        if listings.setdefault(subset, listing) != listing:
            raise namesakes(listings[subset], listing)
        header, *rows = download.rows(listing)
        for row in rows:
            listed = Path(row[header.index("File_No")].strip()).stem
            group, _, number = listed.rpartition("-")
            home, name = folder / "multiColumn" if group == "multi_col" else folder, f"{subset}-{listed}"
            title, caption = (_line(home / part / f"{number}.txt", download) for part in ("titles", "captions"))
            if not caption:
                download.note(name, "left out, as its caption is missing")
                continue
            table = _table(home / "data" / f"{number}.csv", download)
            yield BenchmarkEntry(
                name=name,
                picture=home / "imgs" / f"{number}.png",
                truth={"type": "", "title": title, "table": table.to_json()},
                tasks=[Task(task="summary", prompt=chart_prompts.SUMMARY, answer=caption, answer_type="prose")],
                params={"subset": subset, "layout": "multi-column" if group == "multi_col" else "simple"},
            )


def _question(query: str, label: str, table: Table) -> Task:
    """The prompt does not tell the answer's type: the benchmark gives none, and a hint would raise scores."""
    kind: AnswerType = "text"
    if label.lower() in ("yes", "no"):
        kind = "yes_no"
    elif re.fullmatch(r"\[.*,.*\]", label):
        kind, label = "set", json.dumps([part.strip(" '\"") for part in label[1:-1].split(",")], ensure_ascii=False)
    elif re.fullmatch(r"(1[6-9]|2[01])\d\d", label) and _is_year(query, label, table):
        kind = "year"
    elif re.fullmatch(r"1?\d", label) and re.search(r"\bhow many\b", query, re.I):
        kind = "count"  # a larger answer to "how many" is a value that is read off the chart
    elif NUMBER.fullmatch(label):
        kind = "quantity"
    return Task(task="qa", prompt=chart_prompts.question(query), answer=label, answer_type=kind)


def _is_year(query: str, label: str, table: Table) -> bool:
    """1931 may be a year or a value. The table tells where it can, and else the question."""
    named = any(label in str(name) for name in (*table.columns, *(row[0] for row in table.rows)))
    plotted = any(float(label) in row[1:] for row in table.rows)
    return named if named != plotted else bool(ASKS_FOR_A_YEAR.search(query))


def _table(file: Path, download: Download) -> Table:
    return _with_numbers(_as_written(file, download))


def _as_written(file: Path, download: Download) -> Table:
    if not file.is_file() or len(rows := download.rows(file)) < 2:
        return NO_TABLE
    width = max(map(len, rows))
    header, *body = ([" ".join(cell.split()) for cell in row] + [""] * (width - len(row)) for row in rows)
    return Table(tuple(header), tuple(map(tuple, body)))


def _with_numbers(written: Table) -> Table:
    rows = ((name, *(_cell(str(cell)) for cell in cells)) for name, *cells in written.rows)
    return Table(written.columns, tuple(rows))


def _cell(text: str) -> Cell:
    if NUMBER.fullmatch(text):
        return digits_value(text.replace("%", ""))
    return None if text.lower().rstrip("%") in ("", "-", "nan") else text


def _line(file: Path, download: Download) -> str:
    return " ".join(download.text(file).split()) if file.is_file() else ""
