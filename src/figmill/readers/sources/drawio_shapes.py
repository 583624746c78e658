"""The part that each shape of a draw.io page plays: a node, a frame around nodes, a piece of a node, or loose text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
import shapely

from figmill.core.placement import area_of, gap_to, middle_of
from figmill.readers.sources.diagram import MAX_FRAMES, TOO_MANY_FRAMES, fault, one_line
from figmill.readers.sources.drawio_cells import DrawioCell

LARGEST_MEMBER = 0.8  # of its frame's area; a larger shape is a copy that lies on it
# In the page's units.
OVERHANG = 5  # by which a shape may stick out of the frame that holds it
TITLE_BAND = 40  # at the top of a frame, where loose text is its title
CAPTION_GAP = 12  # between a picture and the loose text that names it
_ROWS = ("text", "line", "partialRectangle", "tableRow", "")
_REMARKS = ("note", "note2", "callout", "mxgraph.flowchart.annotation_1", "mxgraph.flowchart.annotation_2")


class PageShapes:
    """Sorts the shapes into `nodes`, `frames` and `texts`. The labels of pieces are added to those of their owners."""

    def __init__(self, cells: dict[str, DrawioCell]) -> None:
        self.cells = cells
        self.owners: dict[str, str] = {}  # the node that each piece is a part of
        self._children = defaultdict(list)
        shapes = [cell for cell in cells.values() if not cell.is_line and not self._is_on_a_line(cell)]
        for shape in shapes:
            self._children[shape.parent].append(shape)
        self._attached = {end for cell in cells.values() for end in cell.ends}
        for shape in shapes:
            if shape.id not in self.owners:
                self._take_pieces(shape)
        self._attached = set(map(self.owner, self._attached))
        self.texts: list[DrawioCell] = []
        outlined = []
        for shape in shapes:
            is_attached = shape.id in self._attached
            if shape.id in self.owners:
                continue
            if shape.style.is_text and not is_attached:
                self.texts.append(shape)
            elif is_attached or (shape.style.kind != "group" or shape.label):
                outlined.append(shape)
        self.texts = [text for text in self.texts if text.label]
        self.frames, self.nodes = self._frames_and_nodes(outlined)
        self._name_by_loose_texts()

    def owner(self, id: str) -> str:
        return self.owners.get(id, id)

    def is_remark(self, shape: DrawioCell) -> bool:
        return shape.style.kind in _REMARKS

    def _is_on_a_line(self, shape: DrawioCell) -> bool:
        parent = self.cells.get(shape.parent)
        return parent is not None and parent.is_line

    def _descendants(self, shape: DrawioCell) -> Iterator[DrawioCell]:
        for child in self._children[shape.id]:
            yield child
            yield from self._descendants(child)

    def _take_pieces(self, shape: DrawioCell) -> None:
        pieces = list(self._descendants(shape))
        if not self._is_one_node(shape, pieces):
            pieces = [child for child in self._children[shape.id] if child.is_relative and not child.label]
        for piece in pieces:
            self.owners[piece.id] = shape.id
        shape.label = one_line(cell.label for cell in [shape, *pieces])

    def _is_one_node(self, shape: DrawioCell, pieces: list[DrawioCell]) -> bool:
        """Whether it is a list or a table of text, or a figure of several shapes that lines treat as one."""
        if not pieces:
            return False
        is_list = shape.style.get("childLayout") in ("stackLayout", "tableLayout")
        if is_list and all(map(_is_row, pieces)):
            return True
        if shape.style.is_lane or shape.style.is_set("container"):
            return False
        attached = [piece for piece in pieces if piece.id in self._attached and not piece.is_relative]
        return shape.id in self._attached and not attached

    def _frames_and_nodes(self, shapes: list[DrawioCell]) -> tuple[list[DrawioCell], list[DrawioCell]]:
        """A frame is a lane, or holds a shape that has a label or a line."""
        telling = [shape for shape in shapes if shape.label or shape.id in self._attached]
        tree = shapely.STRtree([shapely.box(*shape.box) for shape in telling])
        areas = np.array([area_of(shape.box) for shape in telling])
        frames = []
        nodes = []
        for shape in shapes:
            room = shapely.box(*shape.box).buffer(OVERHANG, join_style="mitre")
            inside = tree.query(room, "covers")
            holds = np.any(areas[inside] < LARGEST_MEMBER * area_of(shape.box))
            is_list = any(child.id in self.owners and child.label for child in self._children[shape.id])
            if self._is_table_cell(shape):
                continue
            if holds or (shape.style.is_lane and not is_list):
                frames.append(shape)
            else:
                nodes.append(shape)
        if len(frames) > MAX_FRAMES:
            raise fault(TOO_MANY_FRAMES)
        return frames, nodes

    def _is_table_cell(self, shape: DrawioCell) -> bool:
        """The title of a cell among lanes heads a whole column, which crosses the lanes and so is no group."""
        parent = self.cells.get(shape.parent)
        return parent is not None and parent.style.kind == "tableRow" and shape.id not in self._attached

    def _name_by_loose_texts(self) -> None:
        """Gives each shape with no label the text that lies on it, under its picture, or at the top of its frame."""
        blank_nodes = [node for node in self.nodes if not node.label]
        blank_frames = [frame for frame in self.frames if not frame.label]
        left = []
        for text in sorted(self.texts, key=lambda text: (text.box[1], text.box[0])):
            named = _smallest(node for node in blank_nodes if _names_node(text, node))
            named = named or _smallest(frame for frame in blank_frames if _names_frame(text, frame))
            if named:
                named.label = one_line([named.label, text.label])
                self.owners[text.id] = named.id
            else:
                left.append(text)
        self.texts = left


def _is_row(piece: DrawioCell) -> bool:
    kind = piece.style.kind
    return kind in _ROWS and (bool(kind) or piece.style.is_text)


def _smallest(shapes: Iterable[DrawioCell]) -> DrawioCell | None:
    return min(shapes, key=lambda shape: area_of(shape.box), default=None)


def _names_node(text: DrawioCell, node: DrawioCell) -> bool:
    middle = middle_of(text.box)
    if gap_to(node.box, middle) < 0:
        return True
    top = complex(middle.real, text.box[1])
    return gap_to(node.box, top) <= CAPTION_GAP and bool(node.style.blank_name())


def _names_frame(text: DrawioCell, frame: DrawioCell) -> bool:
    middle = middle_of(text.box)
    _, top, _, _ = frame.box
    return not frame.label and gap_to(frame.box, middle) < 0 and middle.imag < top + TITLE_BAND
