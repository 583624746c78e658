"""A draw.io file as a graph for each page, with its positions.

A shape belongs to the smallest titled frame that it lies in, whatever its parent in the file is.
"""

from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element

from figmill.core.graph import Graph, Group, Node
from figmill.core.placement import Placement, Polyline, frame_around, rectangle_at
from figmill.readers.sources.diagram import Diagram, PageReader, SourceLink, assemble, direction_of
from figmill.readers.sources.drawio_cells import DrawioCell, cells_of, page_elements
from figmill.readers.sources.drawio_lines import PageLines
from figmill.readers.sources.drawio_shapes import PageShapes


def pages(text: str) -> list[PageReader]:
    return [partial(_read_page, page) for page in page_elements(text)]


def _read_page(page: Element) -> Diagram:
    shapes = PageShapes(cells_of(page))
    lines = PageLines(shapes)
    links = [link for link, _ in lines.links]
    remarks = _remarks(shapes, links)
    links = [link for link in links if remarks.isdisjoint(link[:2])]
    ends = _ends(links)
    cells = [shape for shape in shapes.nodes if shape.id not in remarks]
    cells += [text for text in shapes.texts if text.id in ends]
    titled = {frame.id: frame.box for frame in shapes.frames if frame.label}
    nodes = [Node(id, "") for id in lines.meetings]
    for cell in sorted(cells, key=_reading_order):
        label = cell.label
        if cell.id in ends:
            label = label or cell.style.blank_name()
        shape = cell.style.shape(cell.box)
        nodes.append(Node(cell.id, label, shape, frame_around(cell.box, titled)))
    groups = []
    for frame in sorted(shapes.frames, key=_reading_order):
        groups.append(Group(frame.id, frame.label, frame_around(frame.box, titled)))
    graph = assemble(nodes, links, groups)
    placement = _placement(graph, shapes, lines)
    lanes = any(frame.style.is_lane and frame.label for frame in shapes.frames)
    graph = replace(graph, placement=placement, lanes=lanes)
    return Diagram(graph, "drawio", direction_of(graph), _notes(lines.lost))


def _ends(links: list[SourceLink]) -> set[str]:
    return {end for link in links for end in link[:2]}


def _remarks(shapes: PageShapes, links: list[SourceLink]) -> set[str]:
    """The notes that no arrow points to or from."""
    pointed = _ends([link for link in links if any(link.heads)])
    notes = {shape.id for shape in shapes.nodes if shapes.is_remark(shape)}
    return notes - pointed


def _placement(graph: Graph, shapes: PageShapes, lines: PageLines) -> Placement:
    boxes = {id: shapes.cells[id].box for id in graph.labels}
    for id, _ in graph.junctions:
        is_meeting = id in lines.meetings
        boxes[id] = rectangle_at(lines.meetings[id], 0) if is_meeting else shapes.cells[id].box
    routes = _by_ref(graph, lines.links)
    waypoints = _by_ref(graph, list(lines.waypoints.items()))
    return Placement(boxes, routes, waypoints)


def _reading_order(cell: DrawioCell) -> tuple[float, float]:
    left, top, _, _ = cell.box
    return top, left


def _by_ref(graph: Graph, lines: list[tuple[SourceLink, Polyline]]) -> dict[str, Polyline]:
    """The points of each edge that is one of the links, from its source to its target."""
    as_written = {link[:2]: points for link, points in lines if link.heads != (True, False)}
    turned = {(link.second, link.first): points[::-1] for link, points in lines}
    found = {}
    for edge in graph.edges:
        if points := as_written.get(edge[:2]) or turned.get(edge[:2]):
            found[edge.ref] = points
    return found


def _notes(lost: int) -> tuple[str, ...]:
    if not lost:
        return ()
    arrows = "1 arrow has an end" if lost == 1 else f"{lost} arrows have an end"
    return (f"{arrows} that touches nothing, and so no triple",)
