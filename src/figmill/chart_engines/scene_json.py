"""A scene as JSON. What leaves the sandbox is checked field by field, since the code inside may have written it."""

from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from figmill.drawing.legibility import Line
from figmill.readers.scene import Axis, ChartText, Legend, Mark, Scene, Sector, Tick

MAX_MARKS, MAX_TEXTS = 20_000, 2_000
_Number = Annotated[float, Field(ge=-1e100, le=1e100)]
_Level = Annotated[int, Field(ge=0, le=255)]
_Side = Annotated[int, Field(ge=1, le=1 << 16)]
_String = Annotated[str, Field(max_length=2_000)]
_Colour = tuple[_Level, _Level, _Level]
_Point = tuple[_Number, _Number]
_Bounds = tuple[_Number, _Number, _Number, _Number]
_Points = Annotated[list[_Point], Field(min_length=1)]
_Lines = Annotated[list[tuple[_String, _Bounds, _Number, _Colour]], Field(min_length=1)]
_Role = Literal["heading", "axis_title", "tick", "legend", "label"]
_Kind = Literal["rect", "wedge", "area", "line", "point"]
_Sector = tuple[_Number, _Number, _Number, _Number, _Number, _Number]
_Ticks = Annotated[list[tuple[_Number, _String]], Field(min_length=1, max_length=MAX_TEXTS)]


class _Plain(BaseModel):
    size: tuple[_Side, _Side]
    texts: list[tuple[_Role, _Lines, list[tuple[_Point, _Point, _Point, _Point]], bool, bool]] = Field(
        max_length=MAX_TEXTS
    )
    marks: list[tuple[_Kind, _Points, _Colour, _Number, _Number, _Sector | None, _Points | None]] = Field(
        max_length=MAX_MARKS
    )
    axes: list[tuple[Literal["x", "y", "radius"], _Ticks, _String, _Bounds]] = Field(max_length=200)
    legends: list[tuple[_Bounds, list[tuple[_String, _Colour]]]] = Field(max_length=200)
    grid: bool
    ground: _Colour


def to_json(scene: Scene) -> bytes:
    """Raises `ValidationError` where the scene is past the limits."""
    marks = [(m.kind, m.points.tolist(), m.colour, m.alpha, m.radius, m.sector, _finite(m.data)) for m in scene.marks]
    texts = [(text.role, text.lines, text.quads.tolist(), text.slanted, text.bold) for text in scene.texts]
    return _Plain.model_validate(vars(scene) | {"marks": marks, "texts": texts}).model_dump_json().encode()


def from_json(data: bytes) -> Scene:
    plain = _Plain.model_validate_json(data)
    return Scene(
        plain.size,
        tuple(
            ChartText(role, tuple(Line(*line) for line in lines), np.array(quads), *rest)
            for role, lines, quads, *rest in plain.texts
        ),
        tuple(
            Mark(
                kind,
                np.array(points),
                colour,
                alpha,
                radius,
                sector and Sector(*sector),
                np.array(values) if values and len(values) == len(points) else None,
            )
            for kind, points, colour, alpha, radius, sector, values in plain.marks
        ),
        tuple(
            Axis(direction, tuple(Tick(*tick) for tick in ticks), title, panel)
            for direction, ticks, title, panel in plain.axes
        ),
        tuple(Legend(box, tuple(entries)) for box, entries in plain.legends),
        plain.grid,
        plain.ground,
    )


def _finite(data: np.ndarray | None) -> object:
    return data.tolist() if data is not None and (np.abs(data) < 1e100).all() else None
