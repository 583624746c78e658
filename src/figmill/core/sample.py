"""The one record that every figure is, whatever made it."""

import io
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from figmill.core.tolerances import QUANTITY_TOLERANCE

if TYPE_CHECKING:
    from PIL.Image import Image

Box = tuple[int, int, int, int]
Point = tuple[int, int]
TaskName = Literal["triples", "to_code", "qa", "grounding", "table", "summary", "description", "text_to_chart", "edit"]
AnswerType = Literal[
    "text",
    "yes_no",
    "count",
    "year",
    "quantity",
    "choice",
    "set",
    "box",
    "triples",
    "diagram",
    "table",
    "prose",
    "code",
]
ENGLISH = "en"


class TextLine(NamedTuple):
    """One drawn line of a text."""

    text: str
    box: Box


@dataclass(frozen=True, slots=True)
class Element:
    """One drawn thing. `ref` points into the sample's truth; coordinates are pixels of the stored image."""

    role: str
    ref: str
    text: str
    box: Box
    points: tuple[Point, ...] = ()
    part: str = ""  # of a text: the part that it plays, such as "title" or "tick"
    lines: tuple[TextLine, ...] = ()  # of a text
    heads: tuple[Box, ...] = ()  # of an edge: the box of each arrowhead

    @property
    def is_line(self) -> bool:
        """Whether its points run along it and not around it, as those of an edge and of a column's curve do."""
        is_curve = self.role == "mark" and "/table/columns/" in self.ref
        return is_curve or self.role == "edge"


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    id: str = ""  # given when the task joins a sample
    task: TaskName
    input: Literal["image", "text"] = "image"
    prompt: str
    answer: str
    alternatives: tuple[str, ...] = ()
    answer_type: AnswerType
    reasoning: str = ""
    kind: str = ""  # of a question: which one it is, such as "difference"
    tolerance: float | None = None  # of a quantity: how far off a reply may be, as a share of the answer
    language: str = ENGLISH  # of the prompt

    def __post_init__(self) -> None:
        if self.answer_type == "quantity" and self.tolerance is None:
            object.__setattr__(self, "tolerance", QUANTITY_TOLERANCE)

    @property
    def stamp(self) -> str:
        """The end of its id, which a figure's tasks share: a dash and eight hexadecimal digits, or nothing."""
        return self.id.removeprefix(unstamped(self.id))


def unstamped(name: str) -> str:
    """What a task id, or a picture's name, has in common with its like in other datasets."""
    return re.sub(r"-[0-9a-f]{8}\Z", "", name)


@dataclass(frozen=True, kw_only=True)
class Sample:
    id: str
    kind: str
    engine: str
    image_bytes: bytes = field(repr=False)
    width: int
    height: int
    source: str = field(repr=False)
    truth: dict[str, Any] = field(repr=False)
    elements: tuple[Element, ...] = field(repr=False)
    tasks: tuple[Task, ...] = field(repr=False)
    params: dict[str, Any] = field(repr=False)

    @property
    def image(self) -> "Image":
        """The picture as a Pillow image."""
        from PIL import Image

        return Image.open(io.BytesIO(self.image_bytes))

    @property
    def image_format(self) -> str:
        return "png" if self.image_bytes.startswith(b"\x89PNG") else "jpeg"
