"""A flowchart as it was drawn: the shapes and text of each node, edge and group."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from figmill.core.writing_systems import unwrapped
from figmill.drawing.legibility import Bounds
from figmill.drawing.svg import Part, Shape, Text, bounds, corners

_PAGE_COLOUR = re.compile(r"background-color:\s*(#\w{6})")


@dataclass
class Drawn:
    """A node, a group or an edge. An edge's first shape is its line and any others are its arrowheads."""

    name: str
    shapes: list[Shape]
    texts: list[Text]
    backing: list[Shape] = field(default_factory=list)  # a plate behind an edge's label, which hides the line there
    label_outside: bool = False  # a small symbol has its label beside it

    @property
    def label(self) -> str:
        return unwrapped("\n".join([line.text for line in self.texts]))

    @property
    def is_icon(self) -> bool:
        return bool(self.shapes and self.shapes[0].image)

    def points(self) -> list[complex]:
        points = []
        for shape in self.shapes:
            points += shape.points
        return points

    def text_box(self) -> Bounds:
        if len(self.texts) == 1:
            return self.texts[0].box
        lefts, tops, rights, bottoms = zip(*(line.box for line in self.texts), strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def placed(self, scale: float, shift: complex) -> "Drawn":
        shapes = [_placed_shape(shape, scale, shift) for shape in self.shapes]
        texts = [_placed_text(line, scale, shift) for line in self.texts]
        backing = [_placed_shape(plate, scale, shift) for plate in self.backing]
        return Drawn(self.name, shapes, texts, backing, self.label_outside)


@dataclass
class Drawing:
    nodes: list[Drawn]
    edges: list[Drawn]
    groups: list[Drawn]
    strays: list[Text]  # text that belongs to none of those
    background: str | None  # where the engine chose the page's colour itself
    captions: list[Drawn] = field(default_factory=list)  # a title or a note, each named by the part that it plays

    def __iter__(self) -> Iterator[Drawn]:
        return iter([*self.groups, *self.edges, *self.nodes, *self.captions])

    def texts(self) -> list[Text]:
        return [line for item in self for line in item.texts] + self.strays

    def bounds(self) -> Bounds:
        points = []
        for item in self:
            for shape in item.shapes + item.backing:
                points += shape.points
        for line in self.texts():
            points += corners(line.box)
        array = np.fromiter(points, complex, len(points))
        low = complex(array.real.min(), array.imag.min())
        high = complex(array.real.max(), array.imag.max())
        return bounds([low, high])

    def updated(self, changes: "Drawing") -> "Drawing":
        """With the edges and groups of `changes` in place of those of the same names."""
        changed = {item.name: item for item in changes}
        edges = [changed.get(edge.name, edge) for edge in self.edges]
        groups = [changed.get(group.name, group) for group in self.groups]
        return replace(self, edges=edges, groups=groups)

    def placed(self, scale: float, shift: complex) -> "Drawing":
        """The same drawing with every point p at p * scale + shift."""
        nodes = [node.placed(scale, shift) for node in self.nodes]
        edges = [edge.placed(scale, shift) for edge in self.edges]
        groups = [group.placed(scale, shift) for group in self.groups]
        strays = [_placed_text(line, scale, shift) for line in self.strays]
        captions = [caption.placed(scale, shift) for caption in self.captions]
        return Drawing(nodes, edges, groups, strays, self.background, captions)


def _placed_shape(shape: Shape, scale: float, shift: complex) -> Shape:
    points, fill, stroke, width, dashed, image = shape
    points = [point * scale + shift for point in points]
    return Shape(points, fill, stroke, width * scale, dashed, image)


def _placed_text(line: Text, scale: float, shift: complex) -> Text:
    text, (left, top, right, bottom), size, colour, origin, *rest = line
    near = complex(left, top) * scale + shift
    far = complex(right, bottom) * scale + shift
    box = near.real, near.imag, far.real, far.imag
    return Text._make([text, box, size * scale, colour, origin * scale + shift, *rest])


def gathered(parts: Sequence[Part], *, node: str, edge: str, group: str, name: Callable[[Part], str]) -> Drawing:
    """The drawing in an SVG that has a `<g>` for each item, given the classes that mark them and how to get an id."""
    drawing = Drawing([], [], [], [], page_colour(parts[0]))
    for part in parts:
        item = Drawn(name(part), part.shapes, part.texts)
        if part.kind == node:
            drawing.nodes.append(item)
        elif part.kind == group:
            drawing.groups.append(item)
        elif part.kind == edge and part.shapes:
            drawing.edges.append(item)
        else:
            drawing.strays += part.texts
    return drawing


def page_colour(page: Part) -> str | None:
    """The background that the root of an SVG asks for, if any."""
    found = _PAGE_COLOUR.search(page.attributes.get("style", ""))
    return found[1].lower() if found else None
