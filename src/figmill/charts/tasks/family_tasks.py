"""The part of a chart family that asks about its charts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Literal

from figmill.core.questions import QuestionKind

if TYPE_CHECKING:
    from figmill.charts.chart import Chart
    from figmill.charts.figures.layout import Layout
    from figmill.charts.tasks.chart_facts import ChartFacts
    from figmill.charts.tasks.layout_edits import Edit

Sentences = Callable[["ChartFacts", Random], Iterator[str]]
EditMaker = Callable[["Layout", Random], Iterator["Edit"]]

# Entries for `FamilyTasks.looks` that several families have.
OUTLINE_LOOKS = {"outline": "Give the marks a thin outline."}
LINE_LOOKS = {"line_width": "Use a line width of {:g} pt."}
MARKER_LOOKS = {"markers": "Put a marker on each point."}


@dataclass(frozen=True, kw_only=True)
class MarkLength:
    """The stretch of the value axis that one mark covers, between two of the family's fields."""

    low: str
    high: str
    name: str  # such as "interquartile range"
    drawn_as: str = ""  # what runs from one end to the other, where that is not its name
    asked_as: str = ""  # what a question for its size calls it, where the name is not that of a number
    greatest: str = "widest"
    least: str = "narrowest"
    overlapping: str = ""  # what to call two of them when asking whether they overlap; empty if that is not asked


@dataclass(frozen=True, kw_only=True, eq=False)
class FamilyTasks:
    """A family's questions, prose, edits and grounding.

    The defaults suit a chart with one mark for each cell of its table, against a value axis.
    """

    # What the numbers are
    rows_alike: bool = True  # False where some rows are totals of the others
    values_are_amounts: bool = True  # False where they are positions, which nobody ranks or adds up
    stacked: bool = False  # the series lie on top of each other
    names_give_order: bool = False  # the rows' names alone tell which is larger

    # Where the columns are `fields` of one mark
    field_phrases: Mapping[str, str] = field(default_factory=dict)  # by field, in place of "{field} {measure}"
    central_field: str = ""  # the one that people rank and average
    absent_statistics: tuple[str, ...] = ()  # that a reader may expect in place of the central field
    length: MarkLength | None = None

    # How a question may point at a mark
    colour_shows: Literal["name", "direction", "value", "nothing"] = "name"
    series_traced_by_colour: bool = False  # one series is easy to follow along the rows, by its colour
    marks_in_line: bool = False  # "the second from the left" names a mark
    series_container: str = ""  # what each series has to itself, such as "panel"
    series_shown_as: str = "series"  # what a series looks like in figmill's own layout, such as "column"

    # Its own questions. They are likelier to be asked than the general ones.
    questions: Mapping[str, QuestionKind["ChartFacts"]] = field(default_factory=dict)
    general_questions: tuple[str, ...] | None = None  # the only general kinds that suit it; None means all

    # Prose
    findings: Sentences | None = None  # what the data say, in place of rankings and trends
    encoding: Sentences | None = None  # how the marks show the data, in place of a sentence about two axes
    requests: Sentences | None = None  # what else a request for the chart must say
    # For each field of `Style` that shapes its marks, the sentence that asks for it where it is set; `{}` is its value.
    looks: Mapping[str, str] = field(default_factory=dict)
    labels_are_values: bool = True  # False where the text beside a mark is its name

    # Edits, besides those of text and colour
    edits: tuple[EditMaker, ...] = ()
    may_recolour: Callable[["Layout", int, str], bool] = lambda layout, index, colour: True

    # Grounding. Rectangles and wedges are always targets.
    target_noun: str = ""  # what a mark's box holds, where the type's word for a mark does not say
    points_are_targets: Callable[["Chart"], bool] = lambda chart: False  # they are large enough to have a plain box
