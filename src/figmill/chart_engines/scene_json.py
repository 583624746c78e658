"""A scene as JSON. What leaves the sandbox is checked field by field, since the code inside may have written it."""

from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field

from figmill.drawing.legibility import Line
from figmill.readers.scene import Axis, ChartText, Direction, Legend, Mark, MarkKind, Scene, Sector, TextRole, Tick

MAX_MARKS = 20_000
MAX_TEXTS = 2_000
MAX_AXES = 200  # and as many legends
MAX_CHARACTERS = 2_000  # of one string
MAX_SIDE = 1 << 16  # pixels
LARGEST = 1e100

_Number = Annotated[float, Field(ge=-LARGEST, le=LARGEST)]
_Level = Annotated[int, Field(ge=0, le=255)]
_Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
_String = Annotated[str, Field(max_length=MAX_CHARACTERS)]
_Colour = tuple[_Level, _Level, _Level]
_Point = tuple[_Number, _Number]
_Quad = tuple[_Point, _Point, _Point, _Point]
_Bounds = tuple[_Number, _Number, _Number, _Number]
_Points = Annotated[list[_Point], Field(min_length=1)]
_Line = tuple[_String, _Bounds, _Number, _Colour]
_Lines = Annotated[list[_Line], Field(min_length=1)]
_Sector = tuple[_Number, _Number, _Number, _Number, _Number, _Number]
_Ticks = Annotated[list[tuple[_Number, _String]], Field(min_length=1, max_length=MAX_TEXTS)]
# These follow the order of the fields in `readers/scene.py`.
_Text = tuple[TextRole, _Lines, list[_Quad], bool, bool]
_Mark = tuple[MarkKind, _Points, _Colour, _Number, _Number, _Sector | None, _Points | None]
_Axis = tuple[Direction, _Ticks, _String, _Bounds]
_Legend = tuple[_Bounds, list[tuple[_String, _Colour]]]


class _PlainScene(BaseModel):
    size: tuple[_Side, _Side]
    texts: list[_Text] = Field(max_length=MAX_TEXTS)
    marks: list[_Mark] = Field(max_length=MAX_MARKS)
    axes: list[_Axis] = Field(max_length=MAX_AXES)
    legends: list[_Legend] = Field(max_length=MAX_AXES)
    grid: bool
    ground: _Colour
    furniture: list[_Mark] = Field(max_length=MAX_MARKS)


def to_json(scene: Scene) -> bytes:
    """Raises `ValidationError` where the scene is past the limits."""
    fields = dict(vars(scene))
    fields["marks"] = list(map(_plain_mark, scene.marks))
    fields["furniture"] = list(map(_plain_mark, scene.furniture))
    fields["texts"] = list(map(_plain_text, scene.texts))
    return _PlainScene.model_validate(fields).model_dump_json().encode()


def from_json(data: bytes) -> Scene:
    plain = _PlainScene.model_validate_json(data)
    texts = tuple(map(_text, plain.texts))
    marks = tuple(map(_mark, plain.marks))
    furniture = tuple(map(_mark, plain.furniture))
    axes = tuple(map(_axis, plain.axes))
    legends = tuple(Legend(box, tuple(entries)) for box, entries in plain.legends)
    return Scene(plain.size, texts, marks, axes, legends, plain.grid, plain.ground, furniture)


def _plain_text(text: ChartText) -> tuple[Any, ...]:
    return text.role, text.lines, text.quads.tolist(), text.slanted, text.bold


def _plain_mark(mark: Mark) -> tuple[Any, ...]:
    data = None
    if mark.data is not None and (abs(mark.data) < LARGEST).all():
        data = mark.data.tolist()
    return mark.kind, mark.points.tolist(), mark.colour, mark.alpha, mark.radius, mark.sector, data


def _text(plain: _Text) -> ChartText:
    role, plain_lines, quads, slanted, bold = plain
    lines = tuple(Line(*line) for line in plain_lines)
    return ChartText(role, lines, np.array(quads), slanted, bold)


def _mark(plain: _Mark) -> Mark:
    kind, points, colour, alpha, radius, plain_sector, values = plain
    sector = Sector(*plain_sector) if plain_sector else None
    data = np.array(values) if values and len(values) == len(points) else None
    return Mark(kind, np.array(points), colour, alpha, radius, sector, data)


def _axis(plain: _Axis) -> Axis:
    direction, plain_ticks, title, panel = plain
    ticks = tuple(Tick(*tick) for tick in plain_ticks)
    return Axis(direction, ticks, title, panel)
