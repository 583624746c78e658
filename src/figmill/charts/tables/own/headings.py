"""One heading a column, from a header that may have several levels and a row of units."""

from collections import Counter
from typing import NamedTuple

from figmill.charts.tables.own.sheet_blocks import SheetBlock
from figmill.charts.tables.own.sheets import Row, cell_at
from figmill.core.notation.units import is_unit, unit_name

MOST_LEVELS = 3


class Heading(NamedTuple):
    name: str
    unit: str = ""
    above: str = ""  # the part of the name from an upper level, where that may cover the next columns too


class Header(NamedTuple):
    headings: list[Heading]
    shared: str  # what an upper level says of every column of values
    across: str  # what their names are instances of, as `Site:` before A, B and C says


def headings(block: SheetBlock, width: int) -> Header:
    rows = [[cell_at(row, column) for column in range(width)] for row in block.header]
    values = [column for column in block.value_columns if column < width]
    levels, units, shared = _sorted_rows(rows, values, width)
    names = _joined(levels)
    spread = _repeats(_at(names, values)) or _covers_several(levels, values)
    first_values = min(values, default=0)
    if spread:
        names = _joined(_spread(levels, first_values))
    found = []
    for column, name in enumerate(names):
        parts = [level[column] for level in levels if level[column]]
        if not values or column < first_values:
            found.append(Heading(_label_heading(parts)))
        else:
            above = parts[0] if len(parts) > 1 and not spread else ""
            found.append(Heading(name, units[column], above))
    across = ""
    for corner in levels[0][:first_values]:
        if corner.endswith(":"):
            across = corner.rstrip(":")
    return Header(_numbered(found), shared, across)


def _sorted_rows(rows: list[Row], values: list[int], width: int) -> tuple[list[Row], Row, str]:
    """The header's levels of names, its row of units, and what it says of every column of values."""
    levels: list[Row] = []
    units: Row = ["" for _ in range(width)]
    shared = ""
    for place, row in enumerate(rows):
        cells = _at(row, values)
        is_one_text = len(cells) > 1 and len(set(cells)) == 1 and cells[0]
        if place and _is_unit_row(cells):
            units = list(map(unit_name, row))
        elif len(rows) > 1 and is_one_text:
            if not levels:  # under the names, it is a remark such as "Annual"
                shared = cells[0]
        elif not _is_remark(row, levels, values):
            levels.append(row)
    return levels[:MOST_LEVELS] or rows[:1], units, shared


def _at(row: Row, columns: list[int]) -> list[str]:
    return [row[column] for column in columns]


def _is_remark(row: Row, levels: list[Row], values: list[int]) -> bool:
    """Whether the row has a name of its own, such as `Series ID`, under a level that already names every column."""
    if not levels or not row[0]:
        return False
    top = levels[0]
    if top[0] in ("", row[0]):
        return False
    names = _at(top, values)
    return all(names) and not _repeats(names)


def _is_unit_row(cells: list[str]) -> bool:
    texts = list(filter(None, cells))
    units = [cell for cell in texts if is_unit(cell) or _is_bracketed(cell)]
    return 2 * len(units) > len(texts)


def _is_bracketed(text: str) -> bool:
    return text[0] in "([" and text[-1] in ")]"


def _label_heading(parts: list[str]) -> str:
    """A text that ends in a colon, such as `Site:`, names its row of the header and not the column under it."""
    if not parts:
        return ""
    own = [part for part in parts if not part.endswith(":")]
    return own[-1] if own else parts[-1].rstrip(":")


def _joined(levels: list[Row]) -> list[str]:
    names = []
    for parts in zip(*levels, strict=True):
        different = dict.fromkeys(filter(None, parts))
        names.append(" ".join(different))
    return names


def _repeats(names: list[str]) -> bool:
    return len(set(names)) < len(names)


def _covers_several(levels: list[Row], values: list[int]) -> bool:
    """Whether upper headings must reach to the right, as they do where the lowest level repeats."""
    if len(levels) < 2:
        return False
    lowest = _at(levels[-1], values)
    return _repeats(list(filter(None, lowest)))


def _spread(levels: list[Row], first: int) -> list[Row]:
    """Each upper heading also covers the columns to its right that have a lower one."""
    spread = [list(level) for level in levels]
    for depth, level in enumerate(spread[:-1]):
        below = levels[depth + 1 :]
        for column in range(first + 1, len(level)):
            if not level[column] and any(lower[column] for lower in below):
                level[column] = level[column - 1]
    return spread


def _numbered(found: list[Heading]) -> list[Heading]:
    """A name that comes again gets its unit or its column's number."""
    with_units = Counter((name, unit) for name, unit, _ in found)
    seen = set()
    numbered = []
    for column, heading in enumerate(found, 1):
        name, unit, _ = heading
        if name and name in seen:
            unit_tells = unit and with_units[name, unit] == 1
            mark = unit if unit_tells else column
            heading = heading._replace(name=f"{name} ({mark})")
        seen.add(name)
        numbered.append(heading)
    return numbered
