"""Inks a sheet. Each shape and text goes into the drawing, which is proven, and into the SVG, which is painted."""

from typing import NamedTuple

from figmill.core.graph import Graph
from figmill.drawing.colour import mix, rgb
from figmill.drawing.svg import Shape, Text, bounds, corners
from figmill.flowcharts.canvas import svg_writing
from figmill.flowcharts.canvas.finish import BLOCK_WIDTH_EMS, Finish, Head
from figmill.flowcharts.canvas.node_forms import box_ring, oval
from figmill.flowcharts.canvas.pen_paths import bend, with_head, with_hops, with_round_corners
from figmill.flowcharts.canvas.pieces import has_label_outside, is_solid, lines_of
from figmill.flowcharts.canvas.sheet import Connector, Enclosure, Inscription, Piece, Sheet, Typesetter, box_around
from figmill.flowcharts.canvas.symbols import SYMBOLS
from figmill.flowcharts.flowchart_style import FlowchartStyle, Paint, Stroke
from figmill.readers.drawing import Drawing, Drawn

# In ems.
BASELINE = 0.34  # below the middle of a line of text
CORNER_RADIUS = 0.6
HOP_RADIUS = 0.38
SHADOW_SHIFT = 0.2 + 0.24j
PLATE_MARGIN = 0.4 + 0.1j
MESSAGE_SPOT = 0.55 + 0.55j  # the ring at the start of a message flow
HEADER_TINT = 0.14  # of its border's colour
GRID_TINT = 0.1  # of the ink's
BLOCK_OUTLINE = 1.2  # in the figure's own units
BPMN_LINES = {"sequence": ("solid", "filled"), "message": ("dashed", "hollow"), "data": ("dotted", "open")}


class LineLook(NamedTuple):
    """How one connector is drawn."""

    stroke: Stroke
    head: Head | None


def look_of(connector: Connector, graph: Graph, sheet: Sheet, style: FlowchartStyle, finish: Finish) -> LineLook:
    edge = connector.edge
    stroke = style.strokes[edge.ref]
    if graph.is_bpmn:
        dash, kind = BPMN_LINES[graph.flow_kind(edge)]
        return LineLook(Stroke(style.ink, min(stroke.width, 1.6), dash), finish.head._replace(kind=kind))
    if finish.blocks:
        stroke = next(iter(style.strokes.values()))._replace(dash="solid")
    has_head = not _is_dot(edge.target, sheet)
    if connector.joins:  # with neither a head nor a node at one end, nothing would tell which way it runs
        has_head = finish.join_heads or edge.source not in graph.labels
    return LineLook(stroke, finish.head if has_head else None)


def _is_dot(id: str, sheet: Sheet) -> bool:
    return id in sheet.pieces and is_solid(sheet.pieces[id])


class Inker:
    def __init__(
        self, graph: Graph, sheet: Sheet, style: FlowchartStyle, finish: Finish, typesetter: Typesetter
    ) -> None:
        self.graph = graph
        self.sheet = sheet
        self.style = style
        self.finish = finish
        self.typesetter = typesetter
        self.em = typesetter.em
        self._layers: dict[str, list[str]] = {name: [] for name in ("ground", "lines", "cores", "nodes", "text")}
        self._gradients: dict[str, str] = {}
        self._meetings = {end for connector in sheet.connectors for end in (connector.points[0], connector.points[-1])}

    def inked(self) -> tuple[Drawing, str]:
        sheet, style = self.sheet, self.style
        if self.finish.grid:
            colour = mix(style.page, style.ink, GRID_TINT)
            self._layers["ground"].append(svg_writing.grid_element(sheet.bounds(), self.em, colour))
        largest_first = sorted(sheet.enclosures, key=lambda id: -_area(sheet.enclosures[id]))
        groups = [self._group(id, sheet.enclosures[id]) for id in largest_first]
        edges = [self._edge(connector) for connector in sheet.connectors]
        nodes = [self._node(id, piece) for id, piece in sheet.pieces.items()]
        captions = [Drawn(part, [], self._write(text, style.ink)) for part, text in sheet.captions.items()]
        elements = [svg_writing.gradient_definition(name, fill) for fill, name in self._gradients.items()]
        for layer in self._layers.values():
            elements += layer
        return Drawing(nodes, edges, groups, [], None, captions), svg_writing.document(elements)

    def _paint(self, layer: str, shape: Shape, *, dash: str = "solid", fill: str = "") -> Shape:
        self._layers[layer].append(svg_writing.shape_element(shape, dash=dash, fill=fill))
        return shape

    def _write(self, text: Inscription, colour: str) -> list[Text]:
        font, size = self.typesetter.font, text.font_size
        heading = -1j if text.turned else 1 + 0j
        pitch = self.typesetter.leading * size
        first = BASELINE * size - pitch * (len(text.lines) - 1) / 2
        lines = []
        for number, words in enumerate(text.lines):
            if ink := font.ink(words, size, text.bold):
                start = complex(-font.width(words, size, text.bold) / 2, first + number * pitch)
                origin = text.centre + heading * start
                box = bounds([origin + heading * corner for corner in corners(ink)])
                lines.append(Text(words, box, size, rgb(colour), origin, heading, text.bold))
        self._layers["text"] += map(svg_writing.text_element, lines)
        return lines

    def _ground_at(self, point: complex) -> str:
        """The colour of the innermost group there, or of the page."""
        enclosures = self.sheet.enclosures
        around = [id for id, enclosure in enclosures.items() if _holds(enclosure, point)]
        if not around:
            return self.style.page
        return self.finish.paints[min(around, key=lambda id: _area(enclosures[id]))].fill

    def _group(self, id: str, enclosure: Enclosure) -> Drawn:
        paint = self.finish.paints[id]
        border = rgb(paint.border)
        shapes = [Shape(box_ring(enclosure.box), rgb(paint.fill), border, self.style.border)]
        if enclosure.header:
            tint = 0 if self.style.scheme == "plain" else HEADER_TINT
            fill = rgb(mix(paint.fill, paint.border, tint))
            shapes.append(Shape(box_ring(enclosure.header), fill, border, self.style.border))
        for shape in shapes:
            self._paint("ground", shape)
        return Drawn(id, shapes, self._write(enclosure.title, paint.text))

    def _node(self, id: str, piece: Piece) -> Drawn:
        if is_solid(piece):
            return self._dot(id, piece)
        style, finish = self.style, self.finish
        body, *marks = lines_of(piece, self.em)
        symbol = SYMBOLS.get(piece.shape)  # told from others by its lines alone, so it has no colour
        paint = Paint(self._ground_at(piece.centre), style.ink, style.ink) if symbol else finish.paints[id]
        border = None if finish.bare and not symbol else rgb(paint.border)
        width = min(style.border, 1.4) if symbol else style.border
        outline_weight, mark_weight = (symbol.outline_weight, symbol.mark_weight) if symbol else (1, 1)
        if finish.shadow:
            self._layers["ground"].append(svg_writing.shadow_element(body, SHADOW_SHIFT * self.em))
        outline = Shape(body, rgb(paint.fill), border, width * outline_weight)
        shapes = [self._paint("nodes", outline, fill=self._gradient(paint.fill))]
        shapes += [self._paint("nodes", Shape(mark, None, border, width * mark_weight)) for mark in marks]
        texts = self._write(piece.label, paint.text) if piece.label else []
        return Drawn(id, shapes, texts, label_outside=has_label_outside(piece))

    def _gradient(self, fill: str) -> str:
        if not self.finish.gradient:
            return ""
        name = self._gradients.setdefault(fill, f"gradient{len(self._gradients)}")
        return f"url(#{name})"

    def _dot(self, id: str, piece: Piece) -> Drawn:
        edge = next(edge for edge in self.graph.edges if id in (edge.source, edge.target))
        stroke = self.style.strokes[edge.ref]
        colour = rgb(stroke.colour)
        [ring] = lines_of(piece, self.em)
        return Drawn(id, [self._paint("nodes", Shape(ring, colour, colour, stroke.width / 2))], [])

    def _edge(self, connector: Connector) -> Drawn:
        look = look_of(connector, self.graph, self.sheet, self.style, self.finish)
        line = self._course(connector)
        head: list[complex] = []
        if look.head:
            line, head = with_head(line, look.head, self.em)
        shapes = self._block(line, head, look) if self.finish.blocks else self._thin(line, head, look)
        if self.graph.is_bpmn and self.graph.flow_kind(connector.edge) == "message":
            self._message_spot(line[0], look)
        drawn = Drawn(connector.edge.ref, shapes, [])
        if connector.label:
            drawn.texts = self._write(connector.label, self.style.ink)
        if connector.label and connector.label_on_line:
            drawn.backing = [self._plate(connector.label)]
        return drawn

    def _course(self, connector: Connector) -> list[complex]:
        points = connector.points
        if connector.curved:
            return bend(*points)
        if self.finish.corners in ("rounded", "curved"):
            points = with_round_corners(points, CORNER_RADIUS * self.em, self._meetings)
        if self.finish.hops:
            points = with_hops(points, self.sheet.crossings, HOP_RADIUS * self.em)
        return points

    def _thin(self, line: list[complex], head: list[complex], look: LineLook) -> list[Shape]:
        colour, width, dash, _ = look.stroke
        ink = rgb(colour)
        shapes = [self._paint("lines", Shape(line, None, ink, width, dash != "solid"), dash=dash)]
        if look.head:
            fills = {"open": None, "hollow": rgb(self._ground_at(line[-1]))}
            shapes.append(self._paint("lines", Shape(head, fills.get(look.head.kind, ink), ink, min(width, 1.6))))
        return shapes

    def _block(self, line: list[complex], head: list[complex], look: LineLook) -> list[Shape]:
        """Every outline is painted before any core, so that block arrows that meet become one."""
        ink = rgb(look.stroke.colour)
        core = rgb(self.style.page) if self.finish.hollow_blocks else ink
        width = BLOCK_WIDTH_EMS * self.em
        shapes = [self._paint("lines", Shape(line, None, ink, width))]
        onward = (line[-1] - line[-2]) / abs(line[-1] - line[-2])
        inside = [*line[:-1], line[-1] + onward * BLOCK_OUTLINE] if head else line
        if head:
            shapes.append(self._paint("lines", Shape(head, core, ink, BLOCK_OUTLINE)))
        self._paint("cores", Shape(inside, None, core, width - 2 * BLOCK_OUTLINE))
        return shapes

    def _message_spot(self, start: complex, look: LineLook) -> None:
        ring = [start + point for point in oval(MESSAGE_SPOT * self.em)]
        spot = Shape(ring, rgb(self.style.page), rgb(look.stroke.colour), look.stroke.width)
        self._paint("text", spot)

    def _plate(self, label: Inscription) -> Shape:
        box = box_around(label.centre, label.size + PLATE_MARGIN * self.em)
        return self._paint("nodes", Shape(box_ring(box), rgb(self._ground_at(label.centre))))


def _area(enclosure: Enclosure) -> float:
    left, top, right, bottom = enclosure.box
    return (right - left) * (bottom - top)


def _holds(enclosure: Enclosure, point: complex) -> bool:
    left, top, right, bottom = enclosure.box
    return left < point.real < right and top < point.imag < bottom
