"""Finds the tables on a sheet: side by side or one under another, among titles and notes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from figmill.charts.tables.own.cell_marks import is_flag, is_missing, is_not_available
from figmill.charts.tables.own.periods import is_period
from figmill.charts.tables.own.sheets import Row, cell_at, filled
from figmill.core.notation.dates import YEAR
from figmill.core.notation.numerals import is_number
from figmill.core.notation.units import is_unit

SAMPLE_ROWS = 200  # that show where a sheet's columns are empty
ROWS_AHEAD = 8  # that show which columns hold values
LONGEST_BARE_LABEL = 30  # a longer text, alone in its row under a table, is a note


@dataclass
class SheetBlock:
    titles: list[str] = field(default_factory=list)
    header: list[Row] = field(default_factory=list)
    body: list[Row] = field(default_factory=list)
    value_columns: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def find_blocks(rows: list[Row], header_rows: int) -> list[SheetBlock]:
    """With `header_rows`, a sheet is one table whose header is that many rows, after any titles."""
    if header_rows:
        return [_stated(rows, header_rows)]
    return [block for part in _side_by_side(rows) for block in _stacked(part)]


def _is_amount(cell: str) -> bool:
    """A number that is no year, and no unit such as `1000 t`."""
    if not is_number(cell) or YEAR.fullmatch(cell):
        return False
    return not (cell.startswith("1") and not cell[-1].isdecimal() and is_unit(cell))


def _has_amounts(row: Row) -> bool:
    return any(map(_is_amount, filter(None, reversed(row)))) and any(row[1:])


def _stated(rows: list[Row], header_rows: int) -> SheetBlock:
    rows = [row for row in rows if any(row)]
    start = next((index for index, row in enumerate(rows) if any(row[1:])), 0)
    body = rows[start + header_rows :]
    titles = [row[0] for row in rows[:start]]
    return SheetBlock(titles, rows[start : start + header_rows], body, _value_columns(body[:ROWS_AHEAD]))


def _side_by_side(rows: list[Row]) -> Iterator[list[Row]]:
    """An empty column parts two tables if each side has amounts and the right one starts with its own labels."""
    sample = [row for row in rows[:SAMPLE_ROWS] if filled(row) > 1]
    columns = [[row[index] for row in sample if cell_at(row, index)] for index in range(max(map(len, sample or [[]])))]
    numeric = [2 * sum(map(_is_amount, cells)) >= len(cells) > 0 for cells in columns]
    runs = [list(run) for used, run in groupby(range(len(columns)), lambda index: bool(columns[index])) if used]
    starts = [run[0] for run in runs[:1]]
    for run in runs[1:]:
        if not numeric[run[0]] and any(numeric[run[0] : run[-1] + 1]) and any(numeric[starts[-1] : run[0]]):
            starts.append(run[0])
    if starts == [0]:
        yield rows
        return
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        yield [row[start:end] for row in rows]


def _stacked(rows: list[Row]) -> list[SheetBlock]:
    if 5 * sum(not any(row) for row in rows[:SAMPLE_ROWS]) > 2 * len(rows[:SAMPLE_ROWS]):  # double spacing
        rows = [row for row in rows if any(row)]
    is_data = list(map(_has_amounts, rows))
    if not any(is_data):
        return _without_amounts(rows)
    blocks: list[SheetBlock] = []
    between: list[Row] = []
    start = 0
    for data, run in groupby(is_data):
        end = start + len(list(run))
        if data:
            _continue(blocks, between, rows[start:end])
        between = [] if data else rows[start:end]
        start = end
    _finish(blocks[-1], between)
    return blocks


def _without_amounts(rows: list[Row]) -> list[SheetBlock]:
    """A schedule may have only names and dates."""
    wide = [row for row in rows if filled(row) > 1]
    dated = [index for index, row in enumerate(wide) if index and any(map(is_period, row))]
    if not dated:
        return []
    return [SheetBlock([], [wide[dated[0] - 1]], wide[dated[0] : dated[-1] + 1])]


def _value_columns(rows: list[Row]) -> list[int]:
    columns = sorted({index for row in rows for index, cell in enumerate(row) if _is_amount(cell)})
    return [index for index in columns if index] or columns


def _continue(blocks: list[SheetBlock], between: list[Row], data: list[Row]) -> None:
    """Adds a run of rows with amounts, to the last table or to one that the rows in between begin."""
    last = blocks[-1] if blocks and blocks[-1].header else None
    if last and not any(filled(row) > 1 for row in between):
        if between and _is_footer(last, data):
            last.notes += [" ".join(filter(None, row)) for row in data]
        else:
            last.body += [*filter(any, between), *data]
        return
    columns = _value_columns(data[:ROWS_AHEAD])
    places = _header_places(between, columns, last)
    header = [between[place] for place in places]
    if last and (not header or (header == last.header and not any(map(any, between[: places[0]])))):
        last.body += [*(row for row in between if any(row) and row not in header), *data]  # a header may be repeated
        return
    before = between[: places[0]] if places else between
    after = between[places[-1] + 1 :] if places else []
    if last:
        before = before[_finish(last, before, titles_follow=True) :]
    titles = [" ".join(filter(None, row)) for row in before if any(row)]
    blocks.append(SheetBlock(titles, header, [*filter(any, after), *data], columns))


def _is_footer(block: SheetBlock, data: list[Row]) -> bool:
    """Short lines such as `Rows:, 12` under a wider table."""
    return len(data) <= 3 and all(row[0].endswith(":") and filled(row) == 2 < filled(block.header[-1]) for row in data)


def _header_places(rows: list[Row], columns: list[int], last: SheetBlock | None) -> list[int]:
    """Which of the rows above some amounts are their header."""
    places: list[int] = []
    for place, row in enumerate(rows):
        header = [rows[each] for each in places]
        apart = place > 0 and filled(rows[place - 1]) < 2
        if not any(row[1:]) and not (columns == [0] and filled(row) > 1):
            continue
        if not header:
            if _opens_a_table(row, columns, last, apart):
                places = [place]
        elif _replaces(row, header, columns, apart):
            places = [place]
        elif _extends(row, header, columns):
            places.append(place)
    return places


def _over(row: Row, columns: list[int]) -> list[str]:
    return [cell for column in columns if (cell := cell_at(row, column))]


def _names(row: Row, columns: list[int]) -> set[str]:
    """The row's texts over the columns of values, less what could as well be a value or stand for one."""
    return {cell for cell in _over(row, columns) if not is_flag(cell) and not YEAR.fullmatch(cell)}


def _opens_a_table(row: Row, columns: list[int], last: SheetBlock | None, apart: bool) -> bool:
    cells = _over(row, columns)
    if not last:
        return not all(map(is_not_available, cells))
    if row in last.header or (row[0] and row[0] == last.header[-1][0]):
        return True
    if is_period(row[0]):
        return False
    years = len(cells) > 1 and all(map(YEAR.fullmatch, cells)) and len(set(cells)) == len(cells)
    if apart:
        return years or bool(_names(row, columns))
    return len(_names(row, columns)) == len(columns) > 1


def _is_complete(header: list[Row], columns: list[int]) -> bool:
    return all(any(cell_at(row, column) for row in header) for column in (0, *columns))


def _replaces(row: Row, header: list[Row], columns: list[int], apart: bool) -> bool:
    """Whether the rows so far were only a preamble, such as `Source:, our books`."""
    if len(_over(row, columns)) < len(columns) or all(map(is_missing, _over(row, columns))):
        return False
    if all(each[0] and filled(each) <= 2 and (each[0].endswith(":") or filled(row) > 3) for each in header):
        return True
    named = bool(_names(row, columns)) or not _is_complete(header, columns)
    return apart and named and bool(row[0]) and bool(header[0][0]) and not is_period(row[0])


def _extends(row: Row, header: list[Row], columns: list[int]) -> bool:
    """Whether the row is a further level of the header, and not a first row whose values are missing."""
    cells = _over(row, columns)
    if is_period(row[0]):
        return False
    if cells and all(map(is_unit, cells)):
        return True
    if not row[0] or row[0] == header[-1][0]:
        return not all(map(is_missing, cells))
    if not any(each[0] for each in header):
        has_own_names = not cells or len(_over(header[-1], columns)) < len(columns) or bool(_names(row, columns))
        return has_own_names or len(set(_over(header[-1], columns))) < len(columns)
    if not _is_complete(header, columns):
        return not all(map(is_missing, cells))
    return len(cells) > 1 and set(cells) == _names(row, columns)


def _finish(block: SheetBlock, rows: list[Row], titles_follow: bool = False) -> int:
    """Adds the rows under a table that belong to it, though they have no amounts. Returns how many it took."""
    taken = 0
    for row in rows:
        values = _over(row, block.value_columns)
        if filled(row) > 1:
            belongs = all(is_flag(cell) or YEAR.fullmatch(cell) for cell in values) or is_period(row[0])
        else:
            label = "".join(row)
            belongs = 0 < len(label) <= LONGEST_BARE_LABEL and ":" not in label and not titles_follow
        if not belongs:
            break
        block.body.append(row)
        taken += 1
    if not titles_follow:
        block.notes += [" ".join(filter(None, row)) for row in rows[taken:] if any(row)]
    return taken
