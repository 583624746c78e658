"""The part of a chart family that reads its picture back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from figmill.charts.chart import Chart
from figmill.charts.proof.along_rows import AlongRows
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings
from figmill.charts.proof.mark_colours import ColouredMarks, by_series_or_row
from figmill.charts.proof.safe_edits import EditRule
from figmill.readers.scene import Scene


@dataclass(frozen=True, kw_only=True)
class FamilyProof:
    """How a family's picture is read back and proven. The defaults suit bars or dots along a row axis."""

    # Finds each cell's mark, or raises `Rejected`.
    read: Callable[[Chart, Scene], Readings] = field(default_factory=AlongRows)
    # The family's own checks, such as those that tell its types apart. Its scene has the faint marks too.
    check: Callable[[Chart, Scene, Readings], None] | None = None
    columns: Mapping[str, int] = field(default_factory=dict)  # of numbers, by type, where `fields` does not fix them
    has_lines: bool = False  # whether lines may run through several values; stems and whiskers are always allowed
    has_areas: bool = False  # whether it may have filled shapes other than rectangles and wedges
    may_match_ground: bool = False  # whether a mark may be as pale as the ground, as the lightest of a colour map is
    coloured_marks: Callable[[Chart, Scene, Readings], ColouredMarks] = by_series_or_row
    tint: float = 0  # the share of the ground that is mixed into the colour of its marks
    caption_words: str = ""  # what its headings and legend may say beyond the table and its explanation
    # By the name of the one thing that an edit changes. These add to the rules in `safe_edits.py`, or replace them.
    safe_edits: Mapping[str, EditRule] = field(default_factory=dict)
    author: AuthorRules = field(default_factory=AuthorRules)
