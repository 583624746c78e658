"""What a chart family declares. Shared code asks a family or a type for these, and never names one."""

from dataclasses import dataclass, field
from typing import Literal

from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.types import FAMILY_OF

Bounds = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Sizes:
    """How many rows or series a type takes. Both ends of a range are included."""

    usual: Bounds  # as published charts mostly have
    limits: Bounds  # what a user may ask for

    @property
    def least(self) -> int:
        return self.limits[0]

    @property
    def most(self) -> int:
        return self.limits[1]


ONE = Sizes(usual=(1, 1), limits=(1, 1))
TWO = Sizes(usual=(2, 2), limits=(2, 2))


@dataclass(frozen=True, kw_only=True)
class ChartType:
    """One value of `--type`."""

    name: str
    noun: str  # what the chart is called in a sentence
    mark: str  # what one mark is called in a question
    rows: Sizes
    series: Sizes = ONE
    time: Literal["never", "maybe", "always"] = "never"  # whether its rows are periods
    whole: Literal["", "rows", "series"] = ""  # what must add up to a whole
    horizontal: bool = False
    table: str = "amounts"  # the kind of theme that gives its table
    vega: bool = True

    @property
    def marks(self) -> str:
        return FAMILY_OF[self.name].name


@dataclass(frozen=True, kw_only=True)
class FamilyDrawing:
    """How a family's charts are laid out and written."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Family:
    """Chart types that share their marks, and with them their tables, writers, proof and tasks."""

    name: str
    types: tuple[ChartType, ...]
    fields: tuple[str, ...] = ()  # the columns of numbers, where they are fixed parts of one mark and not series
    drawing: FamilyDrawing
    proof: FamilyProof = field(default_factory=FamilyProof)
    tasks: FamilyTasks = field(default_factory=FamilyTasks)
