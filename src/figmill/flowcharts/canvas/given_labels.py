"""Finds a clear place for the label of each arrow and each symbol, among shapes and lines that have theirs."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph
from figmill.drawing.legibility import Bounds
from figmill.flowcharts.canvas.given_lines import Course, polyline
from figmill.flowcharts.canvas.pieces import lines_of, with_label_towards
from figmill.flowcharts.canvas.sheet import Connector, Enclosure, Inscription, Piece, Typesetter
from figmill.flowcharts.canvas.symbols import SYMBOLS
from figmill.flowcharts.wrapping import wrapped

WRAPS = (14, 28, 7)  # characters a line, in the order of trial
SYMBOL_SIDES = (1j, -1j, 1 + 0j, -1 + 0j)
# In ems.
STEP = 0.5  # between the places that are tried along a line
FROM_LINE = 0.3  # between a label and the line that it lies beside
FROM_OTHER_LINES = (2, 0.85)  # where there is room, and at least
LEAD = 0.3  # by which the middle of a label is nearer to its own line than to any other
FROM_SHAPES = 0.15
FROM_THE_TIP = 1.15  # to a label, which must not hide the head
FROM_THE_START = 0.5  # to a label on its line, some of which must show
SYMBOL_GAP = 0.25  # between a symbol and its label
FROM_OTHER_SHAPES = 0.8  # to a symbol's label, from any other shape or label


def labelled(
    lines: dict[Edge, Course],
    pieces: dict[str, Piece],
    enclosures: dict[str, Enclosure],
    typesetter: Typesetter,
    on_lines: bool,
) -> list[Connector]:
    """`on_lines` says whether a label had better interrupt its line or lie beside it."""
    finder = _LabelFinder(lines, pieces, enclosures, typesetter)
    connectors = []
    for edge, course in lines.items():
        if edge.label:
            label, is_on_line = finder.place(edge, on_lines)
            connectors.append(Connector(edge, course, course, label, label_on_line=is_on_line))
        else:
            connectors.append(Connector(edge, course, course))
    return connectors


class _LabelFinder:
    def __init__(
        self,
        lines: dict[Edge, Course],
        pieces: dict[str, Piece],
        enclosures: dict[str, Enclosure],
        typesetter: Typesetter,
    ) -> None:
        self.courses = lines
        self.lines = {edge: polyline(course) for edge, course in lines.items()}
        self.typesetter = typesetter
        self.em = typesetter.em
        texts = [piece.label for piece in pieces.values() if piece.label]
        texts += [enclosure.title for enclosure in enclosures.values()]
        self.taken: list[shapely.Geometry] = [shapely.box(*text.box) for text in texts]
        self.taken += [polyline(lines_of(piece, self.em)[0]).convex_hull for piece in pieces.values()]
        for enclosure in enclosures.values():
            self.taken += [shapely.box(*box).boundary for box in (enclosure.box, enclosure.header) if box]

    def place(self, edge: Edge, on_lines: bool) -> tuple[Inscription, bool]:
        """The label at the first clear place from the line's start, and whether that is on the line."""
        others = shapely.MultiLineString([line for other, line in self.lines.items() if other != edge])
        texts = dict.fromkeys(wrapped(edge.label, width) for width in WRAPS)
        for gap, is_on_line, text in itertools.product(FROM_OTHER_LINES, (on_lines, not on_lines), texts):
            for label in self._places(self.courses[edge], self.typesetter.set(text), is_on_line):
                area = shapely.box(*label.box)
                if not area.dwithin(others, gap * self.em) and self._is_clear(area, edge, others, is_on_line):
                    self.taken.append(area.buffer(FROM_LINE * self.em))
                    return label, is_on_line
        raise Rejected("label nearer another arrow", f"{edge.label!r} has no clear place at the file's positions")

    def _places(self, course: Course, label: Inscription, is_on_line: bool) -> Iterator[Inscription]:
        """Along each stretch in turn, from its middle outwards."""
        for start, end in itertools.pairwise(course):
            length = abs(end - start)
            heading = (end - start) / length
            breadth = abs(heading.imag) * label.size.real + abs(heading.real) * label.size.imag
            aside = -1j * heading * (breadth / 2 + FROM_LINE * self.em)
            shifts = [0j] if is_on_line else [aside, -aside]
            steps = int(length / 2 / (STEP * self.em))
            for step, shift in itertools.product(sorted(range(-steps, steps + 1), key=abs), shifts):
                yield label.at((start + end) / 2 + step * STEP * self.em * heading + shift)

    def _is_clear(self, area: shapely.Polygon, edge: Edge, others: shapely.MultiLineString, is_on_line: bool) -> bool:
        own = self.lines[edge]
        start, tip = shapely.get_point(own, [0, -1])
        if area.centroid.dwithin(others, area.centroid.distance(own) + LEAD * self.em):
            return False
        if is_on_line and (area.dwithin(tip, FROM_THE_TIP * self.em) or area.dwithin(start, FROM_THE_START * self.em)):
            return False
        if not is_on_line and (area.intersects(own) or area.dwithin(tip, FROM_THE_TIP * self.em / 2)):
            return False
        return not shapely.dwithin(area, self.taken, FROM_SHAPES * self.em).any()


def label_symbols(
    pieces: dict[str, Piece], graph: Graph, boxes: dict[str, Bounds], lines: shapely.Geometry, typesetter: Typesetter
) -> None:
    """Puts each symbol's label on the first side that is clear of shapes and borders, and if possible of `lines`."""
    em = typesetter.em
    taken = {id: shapely.box(*piece.box) for id, piece in pieces.items()}
    borders = [shapely.box(*boxes[group.id]).boundary for group in graph.groups]
    for node in graph.nodes:
        if node.shape not in SYMBOLS or node.is_blank:
            continue
        others = [area for id, area in taken.items() if id != node.id]
        choices = []
        for width, side in itertools.product(WRAPS, SYMBOL_SIDES):
            label = typesetter.set(wrapped(node.label, width))
            piece = with_label_towards(replace(pieces[node.id], label=label), side, SYMBOL_GAP * em)
            assert piece.label
            area = shapely.box(*piece.label.box)
            covered = shapely.intersects(area, borders).any()
            crowded = shapely.dwithin(area, others, FROM_OTHER_SHAPES * em).sum()
            crossed = area.dwithin(lines, FROM_LINE * em)
            choices.append(((covered, crowded, crossed), piece, area))
        _, pieces[node.id], area = min(choices, key=lambda choice: choice[0])
        taken[f"label of {node.id}"] = area
