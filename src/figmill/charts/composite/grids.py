"""The grids that panels stand in, and the words for a place in one."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

# A slash starts a new row, and a letter that is repeated spans columns. One that is listed twice is twice as likely.
PATTERNS = (
    *("ab", "ab", "a/b"),
    *("abc", "abc", "a/b/c", "aa/bc", "ab/cc"),
    *("ab/cd", "ab/cd", "ab/cd", "aaa/bcd"),
    *("abc/de", "aab/cde", "aa/bc/de"),
    *("abc/def", "abc/def", "ab/cd/ef"),
    *("abcd/efg", "aab/cde/fgg"),
    *("abcd/efgh", "abc/def/gh"),
    "abc/def/ghi",
)
_ROW_WORDS = {1: ("",), 2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_COLUMN_WORDS = {
    1: ("",),
    2: ("left", "right"),
    3: ("left", "centre", "right"),
}
_ORDINALS = ("first", "second", "third", "fourth")


class GridCell(NamedTuple):
    row: int
    column: int
    span: int  # columns


@dataclass(frozen=True)
class PanelGrid:
    pattern: str

    @classmethod
    def sample(cls, count: int, rng: Random, *, even: bool) -> "PanelGrid":
        """A grid of so many panels. In an `even` one they all have one size."""
        grids = [grid for grid in map(cls, PATTERNS) if len(grid) == count]
        return rng.choice([grid for grid in grids if grid.is_even or not even])

    @cached_property
    def cells(self) -> list[GridCell]:
        """In reading order."""
        cells = []
        for row, letters in enumerate(self.pattern.split("/")):
            for letter in dict.fromkeys(letters):
                column = letters.index(letter)
                span = letters.count(letter)
                cells.append(GridCell(row, column, span))
        return cells

    def __len__(self) -> int:
        return len(self.cells)

    @cached_property
    def rows(self) -> list[list[int]]:
        """The panels of each row."""
        rows: list[list[int]] = [[] for _ in self.pattern.split("/")]
        for index, cell in enumerate(self.cells):
            rows[cell.row].append(index)
        return rows

    @cached_property
    def columns(self) -> list[list[int]]:
        """The panels that start in each column."""
        width = max(map(len, self.pattern.split("/")))
        columns: list[list[int]] = [[] for _ in range(width)]
        for index, cell in enumerate(self.cells):
            columns[cell.column].append(index)
        return columns

    @property
    def is_even(self) -> bool:
        return all(cell.span == 1 for cell in self.cells)

    def place(self, index: int) -> str:
        """A panel by where it stands: "top left panel", or in a long row "third panel of the top row"."""
        cell = self.cells[index]
        row = self.rows[cell.row]
        down = _ROW_WORDS[len(self.rows)][cell.row]
        abreast = len(self.columns) if self.is_even else len(row)
        along = row.index(index)
        if abreast not in _COLUMN_WORDS:
            return f"{_ORDINALS[along]} panel of the {down} row"
        if (down, _COLUMN_WORDS[abreast][along]) == ("middle", "centre"):
            return "central panel"
        words = down, _COLUMN_WORDS[abreast][along], "panel"
        return " ".join(filter(None, words))
