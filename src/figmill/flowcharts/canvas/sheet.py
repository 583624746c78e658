"""Where everything of a figure lies. Inking, the draw.io file and the BPMN file are all made from this."""

from dataclasses import dataclass, field, replace

from figmill.core.graph import Edge
from figmill.drawing.fonts import Font
from figmill.drawing.legibility import Bounds

LEADING = 1.25  # ems from one line of text to the next
HAND_LEADING = 1.5


@dataclass(frozen=True)
class Inscription:
    """Lines of text, centred on a point."""

    lines: tuple[str, ...]
    size: complex  # of the room that it takes on the page
    font_size: float
    bold: bool = False
    turned: bool = False  # it reads upwards
    centre: complex = 0j

    def at(self, centre: complex) -> "Inscription":
        return Inscription(self.lines, self.size, self.font_size, self.bold, self.turned, centre)

    def upwards(self) -> "Inscription":
        return replace(self, size=complex(self.size.imag, self.size.real), turned=True)

    @property
    def box(self) -> Bounds:
        return box_around(self.centre, self.size)


@dataclass(frozen=True)
class Typesetter:
    font: Font
    em: float
    leading: float = LEADING

    def set(self, text: str, *, scale: float = 1, bold: bool = False) -> Inscription:
        """The text with its own line breaks."""
        lines = tuple(text.split("\n"))
        font_size = self.em * scale
        width = max(self.font.width(line, font_size, bold) for line in lines)
        height = len(lines) * self.leading * font_size
        return Inscription(lines, complex(width, height), font_size, bold)


@dataclass(frozen=True)
class Piece:
    """A node or a junction."""

    shape: str
    size: complex
    label: Inscription | None = None
    centre: complex = 0j

    @property
    def box(self) -> Bounds:
        return box_around(self.centre, self.size)


@dataclass(frozen=True)
class Enclosure:
    """A group. A lane or a pool has a `header`, the strip that holds its title."""

    box: Bounds
    title: Inscription
    header: Bounds | None = None


@dataclass(frozen=True)
class Connector:
    edge: Edge
    points: list[complex]  # the corners of what is drawn for it alone, from the source's side
    whole: list[complex]  # from the source to the target, along any trunk too
    label: Inscription | None = None
    label_on_line: bool = False  # it interrupts the line, rather than lying beside it
    curved: bool = False  # its one corner is only the point that it curves towards

    @property
    def joins(self) -> bool:
        """It ends on another connector."""
        return self.points[-1] != self.whole[-1]


@dataclass(frozen=True)
class Sheet:
    pieces: dict[str, Piece]
    enclosures: dict[str, Enclosure]
    connectors: list[Connector]
    crossings: list[complex] = field(default_factory=list)
    captions: dict[str, Inscription] = field(default_factory=dict)  # a title and a note, by the part that each plays

    def bounds(self) -> Bounds:
        boxes = [piece.box for piece in self.pieces.values()]
        boxes += [enclosure.box for enclosure in self.enclosures.values()]
        labels = [piece.label for piece in self.pieces.values()]
        labels += [connector.label for connector in self.connectors]
        labels += self.captions.values()
        boxes += [label.box for label in labels if label]
        boxes += [box_around(point, 0j) for connector in self.connectors for point in connector.points]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)


def box_around(centre: complex, size: complex) -> Bounds:
    first = centre - size / 2
    last = centre + size / 2
    return first.real, first.imag, last.real, last.imag


def size_of(box: Bounds) -> complex:
    left, top, right, bottom = box
    return complex(right - left, bottom - top)


def along(point: complex, axis: int) -> float:
    return point.imag if axis else point.real


def point_on(axis: int, position: float, across: float) -> complex:
    """The point at `position` along an axis, and at `across` along the other."""
    return complex(across, position) if axis else complex(position, across)
