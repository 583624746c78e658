"""One practice page, painted from nothing."""

from random import Random

import numpy as np
import shapely

from figmill.training.reader.page import Outline, Page, Route
from figmill.training.reader.practice.brush import Brush
from figmill.training.reader.practice.labels import Label, Scribe
from figmill.training.reader.practice.lettering import EM, Typecase
from figmill.training.reader.practice.look import Look, any_colour, office_look, pen_look
from figmill.training.reader.practice.outlines import inner_lines, outline
from figmill.training.reader.practice.placing import Layout, Placed, lay_out
from figmill.training.reader.practice.routing import Connector
from figmill.vision.pixels import Points, evenly, polyline, xy

HAND_SHARE = 0.27


def practice_page(typecase: Typecase, rng: Random) -> Page:
    look = pen_look(rng) if rng.random() < HAND_SHARE else office_look(rng)
    scribe = Scribe(typecase, look, rng)
    layout = lay_out(scribe, look.by_hand, rng)
    painter = _Painter(layout, look, scribe, rng)
    painter.backdrop()
    for node in layout.nodes:
        painter.node(node)
    for connector in layout.connectors:
        painter.connector(connector)
    labelled_share = rng.choice((0, 0.3, 0.5, 0.8))
    for connector in layout.connectors:
        if rng.random() < labelled_share:
            painter.edge_label(connector)
    for _ in range(rng.choice((0, 0, 1, 3))):
        painter.note()
    return painter.page


class _Painter:
    def __init__(self, layout: Layout, look: Look, scribe: Scribe, rng: Random) -> None:
        self.layout, self.look, self.scribe, self.rng = layout, look, scribe, rng
        row = np.full((1, int(layout.size.real), 3), look.page, np.uint8)
        self.page = Page(row.repeat(int(layout.size.imag), axis=0), is_rough=look.by_hand)
        self.brush = Brush(self.page.pixels, look.shake, rng)
        self.solids = [shapely.Polygon(xy(node.points)) for node in layout.nodes]
        self.lines = [polyline(connector.drawn) for connector in layout.connectors]
        self.arrows = rng.choices(("arrows", "blocks", "lines", "some two-way"), (85, 0 if look.by_hand else 9, 4, 5))[
            0
        ]
        self.dashed_share = rng.choices((0, 0.3, 1), (16, 3, 1))[0]
        stops_short = look.by_hand or self.arrows == "blocks" or rng.random() < 0.15
        self.gap = rng.uniform(0.1, 1.2) * EM if stops_short else 0
        self.labels_on_line = not look.by_hand and rng.random() < 0.55
        self.plate_margin = complex(1, 1) * rng.triangular(0.1, 1.4, 0.4) * EM
        self.plate = rng.choice((look.page, look.page, look.page, [0.9 * part for part in look.page], None))

    def backdrop(self) -> None:
        """Ruling, or a frame round the whole page."""
        rng, pixels = self.rng, self.page.pixels
        if rng.random() < (0.3 if self.look.by_hand else 0.07):
            step = round(EM * rng.uniform(0.6, 1.6))
            faint = np.array(self.look.page) * rng.uniform(0.7, 0.93)
            pixels[rng.randrange(step) :: step] = faint
            if rng.random() < 0.7:
                pixels[:, rng.randrange(step) :: step] = faint
        if rng.random() < 0.08:
            size = self.layout.size
            frame = size / 2 + outline("rectangle", size - complex(6, 6), 0)
            self.brush.line(frame, any_colour(rng, (0, 0.8)), rng.randint(1, 4))

    def node(self, node: Placed) -> None:
        look, brush, rng = self.look, self.brush, self.rng
        coat = rng.choice(look.coats)
        points = brush.unsteady(node.points)
        if look.finish == "shadow":
            brush.fill(points + complex(0.17, 0.2) * EM, [0.72 * part for part in look.page])
        if look.finish == "gradient":
            brush.gradient(points, [(part + 255) // 2 for part in coat.fill], coat.fill)
        elif not look.by_hand:
            brush.fill(points, coat.fill)
        if coat.border is not None:
            brush.line(points, coat.border, look.border_width, dash=EM / 4 if rng.random() < 0.02 else 0)
        for line in inner_lines(node.shape, node.size):
            brush.line(brush.unsteady(node.centre + line), coat.border or look.page, look.border_width)
        if look.finish == "double":
            brush.line(node.centre + (points - node.centre) * 0.9, coat.text, 1)
        centre = node.centre
        if look.by_hand or rng.random() < 0.25:
            spare = node.size - node.label.size
            centre += complex(spare.real * rng.gauss(0, 0.12), spare.imag * rng.triangular(-0.35, 0.3, 0))
        self.page.nodes.append(Outline(points, node.shape))
        self.page.lines += node.label.put(brush, centre, coat.text, "node")

    def connector(self, connector: Connector) -> None:
        look, brush, rng = self.look, self.brush, self.rng
        line = brush.unsteady(self._shortened(connector))
        before, after = _rest(connector)
        two_way = self.arrows == "some two-way" and not len(before) + len(after) and rng.random() < 0.4
        heads = (two_way, self.arrows != "lines")
        self.page.routes.append(Route(np.concatenate([before, line, after]), heads))
        if self.arrows == "blocks" and len(connector.whole) == 2:
            self._block_arrow(line)
            return
        dash = rng.choice((0.1, 0.2, 0.35)) * EM if rng.random() < self.dashed_share else 0
        has_head = heads[1] and not (connector.joins and rng.random() < 0.35)
        shaft = line
        if has_head and look.head != "open" and look.line_width > 2:
            shaft = evenly(line, 1)[: -round(look.line_width)]
        brush.line(shaft, look.ink, look.line_width, dash)
        if has_head:
            brush.head(line, look.head, look.head_size, look.ink, look.line_width, look.page)
        if has_head and len(connector.drawn) > 3 and look.head != "hollow" and rng.random() < 0.08:
            brush.head(connector.drawn[:2], look.head, look.head_size, look.ink, look.line_width, look.page)
        if two_way:
            brush.head(line[::-1], look.head, look.head_size, look.ink, look.line_width, look.page)

    def _shortened(self, connector: Connector) -> Points:
        """People often stop a line short of its shapes."""
        dense = evenly(connector.drawn, 1)
        if not self.gap or len(dense) < EM + 2 * self.gap:
            return connector.drawn
        start, end = (round(self.gap * self.rng.random()) for _ in range(2))
        return dense[start : len(dense) - end]

    def _block_arrow(self, line: Points) -> None:
        length = abs(line[-1] - line[0])
        barb = 0.15 * EM + 2 * self.look.head_size.imag
        neck = max(length - 1.2 * barb, 0.4 * length)
        side = np.array([barb * 0.45j, neck + barb * 0.45j, neck + barb * 1j, length])
        points = np.concatenate([side, side[::-1].conjugate(), side[:1]])
        points = line[0] + points * (line[-1] - line[0]) / length
        coat = self.look.coats[0]
        self.brush.fill(points, coat.fill if coat.border else self.look.ink)
        self.brush.line(points, self.look.ink, 2)

    def edge_label(self, connector: Connector) -> None:
        label = self.scribe.label("edge")
        dense = evenly(connector.drawn, 2)
        clearance = 2 + self.plate_margin.real / 2 if self.labels_on_line else 2
        for _ in range(4):
            place = int(self.rng.uniform(0.12, 0.6) * (len(dense) - 1))
            centre = dense[place]
            if not self.labels_on_line:
                heading = dense[place + 1] - centre
                side = heading / (abs(heading) or 1) * self.rng.choice((1j, -1j))
                reach = (abs(side.real) * label.size.real + abs(side.imag) * label.size.imag) / 2
                centre += side * (reach + self.rng.uniform(0.12, 0.6) * EM)
            tip = shapely.buffer(shapely.points(xy(dense[-1:])[0]), self.look.head_size.real, quad_segs=2)
            others = [
                line for own, line in zip(self.layout.connectors, self.lines, strict=True) if own is not connector
            ]
            if self._take_room(label, centre, [tip, *others], clearance):
                if self.labels_on_line and self.plate is not None:
                    self.brush.fill(centre + outline("rectangle", label.size + self.plate_margin, 0), self.plate)
                self.page.lines += label.put(self.brush, centre, self.look.label_ink, "edge")
                return

    def note(self) -> None:
        """A title, a caption or a watermark: text that labels nothing."""
        label = self.scribe.label("other")
        size = self.layout.size
        centre = complex(size.real * self.rng.uniform(0.1, 0.9), size.imag * self.rng.uniform(0.03, 0.97))
        if self._take_room(label, centre, self.lines, 1.5 * EM):
            self.page.lines += label.put(self.brush, centre, self.look.label_ink, "other")

    def _take_room(self, label: Label, centre: complex, lines: list[shapely.Geometry], clearance: float) -> bool:
        room = shapely.Polygon(xy(centre + outline("rectangle", label.size, 0)))
        on_page = shapely.box(0, 0, self.layout.size.real, self.layout.size.imag).contains(room)
        if not on_page or shapely.dwithin(room, self.solids + lines, clearance).any():
            return False
        self.solids.append(room)
        return True


def _rest(connector: Connector) -> tuple[Points, Points]:
    """The stretches of a connector's whole way that other connectors draw: before its own, and after."""
    own, whole = len(connector.drawn), connector.whole
    if connector.joins:
        return whole[:0], whole[own:]
    return whole[:-own], whole[:0]
