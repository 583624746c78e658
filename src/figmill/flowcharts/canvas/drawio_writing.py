"""A sheet as an uncompressed draw.io file. No cell has `html=1`, so every label is plain text."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from figmill.core.graph import Graph
from figmill.drawing.legibility import Bounds
from figmill.flowcharts.canvas import node_forms
from figmill.flowcharts.canvas.finish import BLOCK_WIDTH_EMS, Finish
from figmill.flowcharts.canvas.inking import look_of
from figmill.flowcharts.canvas.pieces import is_solid
from figmill.flowcharts.canvas.sheet import Connector, Enclosure, Inscription, Piece, Sheet, size_of
from figmill.flowcharts.canvas.svg_writing import gradient_ends
from figmill.flowcharts.flowchart_style import FlowchartStyle, Paint

LAYER = "1"
SHAPE_STYLES = {
    "rectangle": "rounded=0",
    "rounded": "rounded=1;absoluteArcSize=1;arcSize={arc:.0f}",
    "stadium": "rounded=1;arcSize=50",
    "ellipse": "ellipse",
    "circle": "ellipse;aspect=fixed",
    "diamond": "rhombus",
    "hexagon": "shape=hexagon;perimeter=hexagonPerimeter2;fixedSize=1;size={slant:.0f}",
    "parallelogram": "shape=parallelogram;perimeter=parallelogramPerimeter;fixedSize=1;size={slant:.0f}",
    "trapezoid": "shape=trapezoid;perimeter=trapezoidPerimeter;fixedSize=1;size={slant:.0f}",
    "subroutine": "shape=process;fixedSize=1;size={band:.0f}",
    "cylinder": "shape=cylinder3;boundedLbl=1;size={cap:.0f}",
    "dot": "ellipse",
    "meeting": "ellipse",
    "empty_circle": "ellipse",
    "empty_diamond": "rhombus",
}
HEAD_STYLES = {
    "filled": "endArrow=block;endFill=1",
    "slim": "endArrow=classic;endFill=1",
    "open": "endArrow=open;endFill=0",
    "hollow": "endArrow=block;endFill=0",
    "block": "endArrow=block",
}
DASH_STYLES = {"solid": "dashed=0", "dashed": "dashed=1", "dotted": "dashed=1;dashPattern=1 2"}


class DrawioWriter:
    def __init__(self, graph: Graph, sheet: Sheet, style: FlowchartStyle, finish: Finish) -> None:
        self.graph = graph
        self.sheet = sheet
        self.style = style
        self.finish = finish
        self.file = Element("mxfile")
        diagram = SubElement(self.file, "diagram", id="page", name="Page-1")
        model = SubElement(diagram, "mxGraphModel", grid=str(int(finish.grid)), page="0", background=style.page)
        self.root = SubElement(model, "root")

    def text(self) -> str:
        SubElement(self.root, "mxCell", id="0")
        SubElement(self.root, "mxCell", {"id": LAYER, "parent": "0"})
        for id in sorted(self.sheet.enclosures, key=self._depth):
            self._group(id, self.sheet.enclosures[id])
        for id, piece in self.sheet.pieces.items():
            self._node(id, piece)
        for number, connector in enumerate(self.sheet.connectors):
            self._edge(f"edge-{number}", connector)
        for part, caption in self.sheet.captions.items():
            self._vertex(f"caption-{part}", caption, ["text;align=center;verticalAlign=middle"], caption.box)
        ElementTree.indent(self.file)
        return ElementTree.tostring(self.file, "unicode")

    def _depth(self, id: str) -> int:
        home = self.graph.homes[id]
        return 1 + self._depth(home) if home else 0

    def _font(self, text: Inscription | None, colour: str) -> str:
        if text is None:
            return "noLabel=1"
        family = self.style.font.name
        return f"fontFamily={family};fontSize={text.font_size:g};fontColor={colour};fontStyle={int(text.bold)}"

    def _vertex(self, id: str, text: Inscription | None, styles: list[str], box: Bounds, ink: str = "") -> None:
        """A member's place is given from the corner of its group."""
        home = self.graph.homes[id] if id in self.graph.labels else None
        left, top, _, _ = box
        if home:
            left -= self.sheet.enclosures[home].box[0]
            top -= self.sheet.enclosures[home].box[1]
        style = ";".join([*styles, self._font(text, ink or self.style.ink)])
        cell = SubElement(self.root, "mxCell", id=id, value=_value(text), style=style, vertex="1")
        cell.set("parent", home or LAYER)
        size = size_of(box)
        place = {"x": left, "y": top, "width": size.real, "height": size.imag}
        SubElement(cell, "mxGeometry", {name: f"{value:.1f}" for name, value in place.items()} | {"as": "geometry"})

    def _group(self, id: str, enclosure: Enclosure) -> None:
        paint = self.finish.paints[id]
        styles = [f"fillColor={paint.fill};strokeColor={paint.border};strokeWidth={self.style.border:g}"]
        if enclosure.header is None:
            inset = enclosure.title.box[0] - enclosure.box[0]
            styles.append(f"container=1;collapsible=0;verticalAlign=top;align=left;spacingLeft={inset:.0f}")
        else:
            header = size_of(enclosure.header)
            thickness = header.real if enclosure.title.turned else header.imag
            styles.insert(0, f"swimlane;startSize={thickness:.0f};horizontal={int(not enclosure.title.turned)}")
            styles.append(f"swimlaneFillColor={paint.fill};collapsible=0")
        self._vertex(id, enclosure.title, styles, enclosure.box, paint.text)

    def _node(self, id: str, piece: Piece) -> None:
        style, finish, em = self.style, self.finish, self.style.font_size
        blank = Paint(style.ink if is_solid(piece) else style.page, style.ink, style.ink)
        paint = finish.paints.get(id, blank)
        shape = SHAPE_STYLES[piece.shape].format(
            arc=2 * node_forms.ROUNDING * em,
            slant=node_forms.SLANT * em,
            band=node_forms.BAND * em,
            cap=node_forms.CAP * em,
        )
        border = "none" if finish.bare and paint is not blank else paint.border
        styles = [shape, f"strokeColor={border};strokeWidth={style.border:g};shadow={int(finish.shadow)}"]
        if finish.gradient:
            styles.append("fillColor={};gradientColor={}".format(*gradient_ends(paint.fill)))
        else:
            styles.append(f"fillColor={paint.fill}")
        self._vertex(id, piece.label, styles, piece.box, paint.text)

    def _edge(self, id: str, connector: Connector) -> None:
        """An arrow that shares a trunk is attached at both ends, and lies on the other along the way."""
        edge = connector.edge
        first, *corners, last = connector.whole
        styles = [self._line_style(connector), self._font(connector.label, self.style.ink)]
        styles.append(self._attachment("exit", edge.source, first))
        styles.append(self._attachment("entry", edge.target, last))
        styles.append(f"labelBackgroundColor={self.style.page if connector.label_on_line else 'none'}")
        cell = SubElement(self.root, "mxCell", id=id, value=_value(connector.label), style=";".join(styles))
        cell.attrib |= {"edge": "1", "parent": LAYER, "source": edge.source, "target": edge.target}
        geometry = SubElement(cell, "mxGeometry", {"x": "-1", "relative": "1", "as": "geometry"})  # -1 is its start
        if corners:
            waypoints = SubElement(geometry, "Array", {"as": "points"})
            for corner in corners:
                _point(waypoints, corner)
        if connector.label:
            _point(geometry, connector.label.centre - first).set("as", "offset")

    def _line_style(self, connector: Connector) -> str:
        finish = self.finish
        attached = Connector(connector.edge, connector.whole, connector.whole)
        stroke, head = look_of(attached, self.graph, self.sheet, self.style, finish)
        styles = [f"edgeStyle=none;strokeColor={stroke.colour}", DASH_STYLES[stroke.dash]]
        styles.append(HEAD_STYLES[head.kind] if head else "endArrow=none")
        styles.append(f"rounded={int(finish.corners in ('rounded', 'curved'))};curved={int(connector.curved)}")
        if finish.hops:
            styles.append("jumpStyle=arc")
        if finish.blocks:
            fill = self.style.page if finish.hollow_blocks else stroke.colour
            styles.append(f"shape=flexArrow;width={BLOCK_WIDTH_EMS * self.style.font_size:.0f};fillColor={fill}")
        else:
            styles.append(f"strokeWidth={stroke.width:g}")
        return ";".join(styles)

    def _attachment(self, end: str, id: str, point: complex) -> str:
        left, top, right, bottom = (self.sheet.pieces.get(id) or self.sheet.enclosures[id]).box
        across = (point.real - left) / (right - left)
        down = (point.imag - top) / (bottom - top)
        return f"{end}X={across:.3f};{end}Y={down:.3f};{end}Perimeter=0"


def _value(text: Inscription | None) -> str:
    return "\n".join(text.lines) if text else ""


def _point(parent: Element, point: complex) -> Element:
    return SubElement(parent, "mxPoint", x=f"{point.real:.1f}", y=f"{point.imag:.1f}")
