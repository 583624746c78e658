"""A draw.io file as a graph for each page, with its positions.

A shape belongs to the smallest titled frame that it lies in, whatever its parent in the file is.
"""

from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element

from figmill.core.graph import Graph, Group, Node
from figmill.core.placement import Placement, Polyline, frame_around, rectangle_at
from figmill.readers.sources.diagram import Diagram, Link, PageReader, assemble, direction_of
from figmill.readers.sources.drawio_cells import DrawioCell, cells_of, page_elements
from figmill.readers.sources.drawio_lines import PageLines
from figmill.readers.sources.drawio_shapes import PageShapes


def pages(text: str) -> list[PageReader]:
    return [partial(_read_page, page) for page in page_elements(text)]


def _read_page(page: Element) -> Diagram:
    shapes = PageShapes(cells_of(page))
    lines = PageLines(shapes)
    links = [link for link, _ in lines.links]
    pointed = {end for link in links if any(link.heads) for end in link[:2]}
    remarks = {shape.id for shape in shapes.nodes if shapes.is_remark(shape) and shape.id not in pointed}
    links = [link for link in links if remarks.isdisjoint(link[:2])]
    ends = {end for link in links for end in link[:2]}
    frames = {frame.id: frame.box for frame in shapes.frames if frame.label}
    boxes = {id: rectangle_at(point, 0) for id, point in lines.meetings.items()}
    nodes = [Node(id, "") for id in lines.meetings]
    cells = [shape for shape in shapes.nodes if shape.id not in remarks]
    cells += [text for text in shapes.texts if text.id in ends]
    for cell in sorted(cells, key=_reading_order):
        label = cell.label
        if cell.id in ends:
            label = label or cell.style.blank_name()
        nodes.append(Node(cell.id, label, cell.style.shape(cell.box), frame_around(cell.box, frames)))
        boxes[cell.id] = cell.box
    groups = []
    for frame in sorted(shapes.frames, key=_reading_order):
        groups.append(Group(frame.id, frame.label, frame_around(frame.box, frames)))
        boxes[frame.id] = frame.box
    graph = assemble(nodes, links, groups)
    kept = [*graph.labels, *(junction.id for junction in graph.junctions)]
    routes = _by_ref(graph, lines.links)
    waypoints = _by_ref(graph, list(lines.waypoints.items()))
    placement = Placement({id: boxes[id] for id in kept}, routes, waypoints)
    lanes = any(frame.style.is_lane and frame.label for frame in shapes.frames)
    graph = replace(graph, placement=placement, lanes=lanes)
    return Diagram(graph, "drawio", direction_of(graph), _notes(lines.lost))


def _reading_order(cell: DrawioCell) -> tuple[float, float]:
    left, top, _, _ = cell.box
    return top, left


def _by_ref(graph: Graph, lines: list[tuple[Link, Polyline]]) -> dict[str, Polyline]:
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
