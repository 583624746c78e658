"""An xlsx workbook as it shows: no hidden sheet, row or column. Memory follows the filled cells."""

import warnings
import zipfile
from bisect import bisect_left, bisect_right
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from tqdm import tqdm

from figmill.charts.tables.own.formats import shown
from figmill.charts.tables.own.sheet_parser import sheet_parser
from figmill.charts.tables.own.sheets import Row, TextSheet
from figmill.core.errors import UsageError
from figmill.core.notation.dates import YEAR
from figmill.core.notation.numerals import is_number

MAX_UNPACKED_BYTES = 300_000_000
MAX_CELLS = 20_000_000  # of a sheet: its rows that hold anything, times its columns that do
PROGRESS_AFTER_S = 1
Cells = dict[int, dict[int, str]]  # by row, then by column


def read_workbook(file: Path, progress: bool) -> list[TextSheet]:
    try:
        with zipfile.ZipFile(file) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise UsageError(f"{file} unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB; save a part")
        with file.open("rb") as stream, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about features that openpyxl would lose on saving
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True, rich_text=True, keep_links=False)
            return [_sheet(file, sheet, progress) for sheet in book.worksheets]
    except (UsageError, PermissionError):
        raise
    except Exception as error:  # openpyxl raises whatever a damaged part leads to
        raise UsageError(f"{file} cannot be read ({error}); save it again as CSV or xlsx") from None


def _sheet(file: Path, sheet: Any, progress: bool) -> TextSheet:
    name = sheet.title if len(sheet.parent.worksheets) > 1 else ""
    if sheet.sheet_state != "visible":
        return TextSheet(name, [], left_out=["the sheet is hidden"])
    with sheet_parser(sheet) as parser:
        rows = tqdm(parser.parse(), file.name, unit=" rows", disable=not progress, delay=PROGRESS_AFTER_S, leave=False)
        cells = _filled_cells(sheet, rows)
    used = sorted({column for row in cells.values() for column in row})
    if len(cells) * len(used) > MAX_CELLS:
        raise UsageError(f"{file} has a sheet of more than the limit of {MAX_CELLS:,} cells; save a part of it")
    if parser.merged_cells:
        _fill_merged(cells, used, parser.merged_cells.mergeCell)
    hidden_rows = _hidden_rows(parser)
    hidden_columns = _hidden_columns(parser, used)
    hidden = {"rows": len(hidden_rows & cells.keys()), "columns": len(hidden_columns)}
    left_out = [f"hidden {what}: {count:,}" for what, count in hidden.items() if count]
    columns = _with_gaps(used, hidden_columns)
    grid: list[Row] = []
    for number in _with_gaps(sorted(cells), hidden_rows):
        row = cells.get(number, {})
        grid.append([row.get(column, "") for column in columns])
    return TextSheet(name, grid, left_out=left_out)


def _filled_cells(sheet: Any, rows: Any) -> Cells:
    cells: Cells = {}
    formats: dict[int, str] = {}
    for number, row in rows:
        for cell in row:
            if cell["value"] is None:
                continue
            style = cell["style_id"] or 0
            if style not in formats:
                formats[style] = ReadOnlyCell(sheet, **cell).number_format or "General"
            if text := shown(cell["value"], formats[style]):
                cells.setdefault(number, {})[cell["column"]] = text
    return cells


def _hidden_rows(parser: Any) -> set[int]:
    hidden = set()
    for row, look in parser.row_dimensions.items():
        if _is_hidden(look, "ht"):
            hidden.add(int(row))
    return hidden


def _hidden_columns(parser: Any, used: list[int]) -> set[int]:
    hidden: set[int] = set()
    for look in parser.column_dimensions.values():
        if _is_hidden(look, "width"):
            first = int(look["min"])
            last = int(look["max"])
            hidden.update(_within(used, first, last))
    return hidden


def _is_hidden(look: dict[str, str], size: str) -> bool:
    if look.get("hidden") in ("1", "true"):
        return True
    return float(look.get(size, 1)) == 0


def _fill_merged(cells: Cells, used: list[int], ranges: Any) -> None:
    """Repeats a merged label in each cell that it covers. A title, which starts at the left edge, is not widened."""
    numbers = sorted(cells)
    for merged in ranges:
        text = cells.get(merged.min_row, {}).get(merged.min_col, "")
        if not text or (is_number(text) and not YEAR.fullmatch(text)):
            continue
        last = merged.min_col if merged.min_col == used[0] else merged.max_col
        for number in _within(numbers, merged.min_row, merged.max_row):
            cells[number] |= dict.fromkeys(_within(used, merged.min_col, last), text)


def _within(places: list[int], first: int, last: int) -> list[int]:
    return places[bisect_left(places, first) : bisect_right(places, last)]


def _with_gaps(used: list[int], hidden: set[int]) -> list[int]:
    """The places that show, with one empty place for each run of them."""
    places: list[int] = []
    for index, place in enumerate(used):
        if index and place - used[index - 1] > 1 and place - 1 not in hidden:
            places.append(place - 1)
        if place not in hidden:
            places.append(place)
    return places
