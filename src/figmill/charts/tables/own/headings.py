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
    levels: list[Row] = []
    units: Row = [""] * width
    shared = ""
    for place, row in enumerate(rows):
        cells = [row[column] for column in values]
        if place and _is_unit_row(cells):
            units = [unit_name(cell) for cell in row]
        elif len(rows) > 1 and len(cells) > 1 and len(set(cells)) == 1 and cells[0]:
            shared = shared if levels else cells[0]  # under the names, it is a remark such as "Annual"
        elif not _is_remark(row, levels, values):
            levels.append(row)
    levels = levels[:MOST_LEVELS] or rows[:1]
    names = _joined(levels)
    spread = _repeats([names[column] for column in values]) or _covers_several(levels, values)
    if spread:
        names = _joined(_spread(levels, min(values, default=0)))
    found = []
    for column, name in enumerate(names):
        parts = [level[column] for level in levels if level[column]]
        if column not in values and (not values or column < values[0]):
            found.append(Heading(_label_heading(parts)))
        else:
            found.append(Heading(name, units[column], parts[0] if len(parts) > 1 and not spread else ""))
    corners = [cell for cell in levels[0][: min(values, default=0)] if cell.endswith(":")]
    return Header(_numbered(found), shared, "".join(corners[-1:]).rstrip(":"))


def _is_remark(row: Row, levels: list[Row], values: list[int]) -> bool:
    """Whether the row has a name of its own, such as `Series ID`, under a level that already names every column."""
    if not levels or not row[0] or levels[0][0] in ("", row[0]):
        return False
    names = [levels[0][column] for column in values]
    return all(names) and not _repeats(names)


def _is_unit_row(cells: list[str]) -> bool:
    texts = [cell for cell in cells if cell]
    units = [cell for cell in texts if is_unit(cell) or (cell[0] in "([" and cell[-1] in ")]")]
    return bool(texts) and 2 * len(units) > len(texts)


def _label_heading(parts: list[str]) -> str:
    """A text that ends in a colon, such as `Site:`, names its row of the header and not the column under it."""
    own = [part for part in parts if not part.endswith(":")]
    return own[-1] if own else "".join(parts[-1:]).rstrip(":")


def _joined(levels: list[Row]) -> list[str]:
    return [" ".join(dict.fromkeys(filter(None, parts))) for parts in zip(*levels, strict=True)]


def _repeats(names: list[str]) -> bool:
    return len(set(names)) < len(names)


def _covers_several(levels: list[Row], values: list[int]) -> bool:
    """Whether upper headings must reach to the right, as they do where the lowest level repeats."""
    return len(levels) > 1 and _repeats([levels[-1][column] for column in values if levels[-1][column]])


def _spread(levels: list[Row], first: int) -> list[Row]:
    """Each upper heading also covers the columns to its right that have a lower one."""
    spread = [list(level) for level in levels]
    for depth, level in enumerate(spread[:-1]):
        for column in range(first + 1, len(level)):
            if not level[column] and any(lower[column] for lower in levels[depth + 1 :]):
                level[column] = level[column - 1]
    return spread


def _numbered(found: list[Heading]) -> list[Heading]:
    """A name that comes again gets its unit or its column's number."""
    seen: Counter[str] = Counter()
    numbered = []
    for column, heading in enumerate(found, 1):
        seen[heading.name] += 1
        if heading.name and seen[heading.name] > 1:
            alike = sum(other[:2] == heading[:2] for other in found) > 1
            heading = heading._replace(name=f"{heading.name} ({column if alike else heading.unit or column})")
        numbered.append(heading)
    return numbered
