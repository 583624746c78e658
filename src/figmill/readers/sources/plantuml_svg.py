"""PlantUML's SVG as figures. It draws a figure's outline, then the marks inside it, and then its text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from figmill.core.graph import Group, Node
from figmill.drawing.legibility import Bounds
from figmill.drawing.polylines import outlines
from figmill.drawing.svg import bounds
from figmill.readers.sources.diagram import one_line

ADVANCE = 0.625  # the width in ems that the engine is told every character has


class SvgMark(NamedTuple):
    """One element. The points of a text are the two ends of its baseline."""

    tag: str
    points: list[complex]
    attributes: dict[str, str]
    text: str = ""

    @property
    def size(self) -> float:
        return float(self.attributes.get("font-size", 0))

    @property
    def middle(self) -> complex:
        left, top, right, bottom = bounds(self.points)
        return complex(left + right, top + bottom - 0.6 * self.size) / 2

    @property
    def is_arrowhead(self) -> bool:
        """A dart: a wing, the tip, the other wing, and a notch between the wings and the tip."""
        if self.tag != "polygon" or not 5 <= len(self.points) <= 6:
            return False
        a, b, c, d = self.points[:4]
        turns = [((q - p).conjugate() * (r - q)).imag > 0 for p, q, r in ((a, b, c), (b, c, d), (c, d, a), (d, a, b))]
        return sum(turns) in (1, 3) and abs(a - c) < 15


@dataclass(eq=False)
class SvgFigure:
    id: str
    shapes: list[SvgMark]
    texts: list[SvgMark] = field(default_factory=list)
    shape: str = ""  # where it is known better than the outline can tell

    @cached_property
    def box(self) -> Bounds:
        return bounds([point for mark in self.shapes or self.texts for point in mark.points])

    @property
    def area(self) -> float:
        return (self.box[2] - self.box[0]) * (self.box[3] - self.box[1])

    def gap(self, point: complex) -> float:
        """How far a point is outside the box; inside, it is negative."""
        left, top, right, bottom = self.box
        return max(left - point.real, point.real - right, top - point.imag, point.imag - bottom)

    def holds(self, other: "SvgFigure") -> bool:
        left, top, right, bottom = other.box
        return self.area > other.area and self.gap(complex(left + right, top + bottom) / 2) < 0

    @property
    def is_note(self) -> bool:
        """A note's second mark is the triangle of its folded corner."""
        fold = self.shapes[1].points if [mark.tag for mark in self.shapes[:2]] == ["path", "path"] else []
        return len(fold) == 4 and fold[0] == fold[-1]

    def outline(self) -> str:
        first = self.shapes[0] if self.shapes else SvgMark("", [], {})
        if first.tag == "polygon" and len(first.points) in (5, 7) and first.points[0].real > self.box[0]:
            return "diamond"  # a hexagon is PlantUML's diamond with words in it
        if first.tag in ("ellipse", "circle") and len(self.shapes) == 1:
            return first.tag
        return "rounded" if first.tag == "rect" and float(first.attributes.get("rx", 0)) > 5 else "rectangle"


def marks(elements: Iterable[Element]) -> list[SvgMark]:
    """The elements' marks in drawing order, through links and groups that have no class."""
    found = []
    for element in elements:
        tag, own = element.tag.rpartition("}")[2], element.attrib
        if tag == "text" and (text := element.text or "").strip():
            start = complex(float(own["x"]), float(own["y"]))
            found.append(SvgMark(tag, [start, start + ADVANCE * float(own["font-size"]) * len(text)], own, text))
        elif tag in ("g", "a") and "class" not in own:
            found += marks(element)
        elif tag != "image" and (points := [point for line in outlines(tag, own) for point in line]):
            found.append(SvgMark(tag, points, own))
    return found


def label(texts: Sequence[SvgMark]) -> str:
    """Each change of font starts a new text, which goes on with the word if it starts where the last one ended."""
    written, pen = "", complex("inf")
    for mark in texts:
        if not (mark.text.startswith("«") and mark.attributes.get("font-style") == "italic"):  # a stereotype
            written += " " * (abs(mark.points[0] - pen) > 0.2 * mark.size) + mark.text
            pen = mark.points[1]
    return one_line([written])


def blocks(texts: Sequence[SvgMark]) -> list[list[SvgMark]]:
    """Texts gathered into labels: each follows the last on its line, or starts the line below."""
    found: list[list[SvgMark]] = []
    for mark in texts:
        if found:
            last, (start, end) = found[-1][-1], mark.points
            left, _, right, _ = bounds([point for other in found[-1] for point in other.points])
            below = 0 < (start - last.points[0]).imag < 1.3 * mark.size and start.real < right and end.real > left
            if below or abs(start - last.points[1]) < mark.size:
                found[-1].append(mark)
                continue
        found.append([mark])
    return found


def extend(figures: list[SvgFigure], mark: SvgMark) -> bool:
    """Adds a shape to the last figure if it is one of its inner marks."""
    if not figures or not all(figures[-1].gap(point) < 1 for point in mark.points):
        return False
    if figures[-1].texts and SvgFigure("", [mark]).area > 50:  # only a rule or a bullet comes amid a label's lines
        return False
    figures[-1].shapes.append(mark)
    return True


def placed(figures: Sequence[SvgFigure], boxes: Sequence[SvgFigure]) -> tuple[list[Node], list[Group]]:
    """The nodes and the groups, each in the smallest box that holds it."""
    by_size = sorted(boxes, key=lambda box: box.area)

    def home(figure: SvgFigure) -> str | None:
        return next((box.id for box in by_size if box.holds(figure)), None)

    nodes = [Node(figure.id, label(figure.texts), figure.shape or figure.outline(), home(figure)) for figure in figures]
    return nodes, [Group(box.id, label(box.texts), home(box)) for box in boxes]
