"""One practice page, painted from nothing."""

from random import Random

import numpy as np
import shapely

from figmill.core.seeds import weighted
from figmill.training.reader.annotated import AnnotatedPage, ArrowRoute, Outline
from figmill.training.reader.practice.brush import Brush, PenBrush
from figmill.training.reader.practice.labels import Scribe, SetLabel
from figmill.training.reader.practice.lettering import EM, Typecase
from figmill.training.reader.practice.look import Look, any_colour, office_look, pen_look
from figmill.training.reader.practice.placing import Placed, PracticeLayout, lay_out
from figmill.training.reader.practice.practice_shapes import inner_lines, outline
from figmill.training.reader.practice.routing import PracticeLine
from figmill.vision.pixels import Points, evenly, polyline, xy

ARROWS = {"arrows": 85, "blocks": 9, "lines": 4, "some two-way": 5}
HAND_ARROWS = ARROWS | {"blocks": 0}
DASHED_SHARES = {0: 16, 0.3: 3, 1: 1}
DASH_EMS = (0.1, 0.2, 0.35)
PLATE_MARGIN_EMS = (0.1, 1.4, 0.4)  # the least, the most and the usual
PLATE_SHADE = 0.9
SHADOW_SHADE = 0.72
SHADOW_EMS = 0.17 + 0.2j
FRAME_INSET_PX = 6 + 6j
INNER_OUTLINE = 0.9  # of a double one, as a share of the shape's size
DASHED_BORDER_CHANCE = 0.02
TWO_WAY_CHANCE = 0.4
HEADLESS_JOIN_CHANCE = 0.35
EARLY_HEAD_CHANCE = 0.08  # of a second head, at a line's first bend
LABELLED_SHARES = (0, 0.3, 0.5, 0.8)  # of a page's arrows
NOTE_COUNTS = (0, 0, 1, 3)
RULING_CHANCE = 0.07
HAND_RULING_CHANCE = 0.3
SQUARED_CHANCE = 0.7
RULING_EMS = (0.6, 1.6)
RULING_SHADES = (0.7, 0.93)
FRAME_CHANCE = 0.08
STOP_SHORT_CHANCE = 0.15
GAP_EMS = (0.1, 1.2)  # the most that a line then stops short
ON_LINE_CHANCE = 0.55  # that a page's labels sit on their lines
LABEL_GAP_EMS = (0.12, 0.6)  # or else how far beside them
OFF_CENTRE_CHANCE = 0.25
SHAFT_SHARE = 0.45  # of a block arrow's width
LABEL_PLACES = (0.12, 0.6)  # along a line, as shares of it


def practice_page(typecase: Typecase, rng: Random, by_hand: bool) -> AnnotatedPage:
    look = pen_look(rng) if by_hand else office_look(rng)
    scribe = Scribe(typecase, look, rng)
    layout = lay_out(scribe, look.by_hand, rng)
    painter = _Painter(layout, look, scribe, rng)
    painter.backdrop()
    for node in layout.nodes:
        painter.node(node)
    for connector in layout.connectors:
        painter.connector(connector)
    labelled_share = rng.choice(LABELLED_SHARES)
    for connector in layout.connectors:
        if rng.random() < labelled_share:
            painter.edge_label(connector)
    for _ in range(rng.choice(NOTE_COUNTS)):
        painter.note()
    return painter.page


class _Painter:
    def __init__(self, layout: PracticeLayout, look: Look, scribe: Scribe, rng: Random) -> None:
        self.layout = layout
        self.look = look
        self.scribe = scribe
        self.rng = rng
        width = int(layout.size.real)
        height = int(layout.size.imag)
        row = np.full((1, width, 3), look.page, np.uint8)
        pixels = row.repeat(height, axis=0)
        self.page = AnnotatedPage(pixels, is_rough=look.by_hand)
        self.brush = PenBrush(pixels, look.pen, scribe.em, rng) if look.pen else Brush(pixels)
        self.solids = [shapely.Polygon(xy(node.points)) for node in layout.nodes]
        self.lines = [polyline(connector.drawn) for connector in layout.connectors]
        self.arrows = weighted(rng, HAND_ARROWS if look.by_hand else ARROWS)
        self.dashed_share = weighted(rng, DASHED_SHARES)
        stops_short = look.by_hand or self.arrows == "blocks" or rng.random() < STOP_SHORT_CHANCE
        self.gap = rng.uniform(*GAP_EMS) * EM if stops_short else 0
        self.labels_on_line = not look.by_hand and rng.random() < ON_LINE_CHANCE
        margin = rng.triangular(*PLATE_MARGIN_EMS) * EM
        self.plate_margin = complex(margin, margin)
        shaded = [PLATE_SHADE * part for part in look.page]
        self.plate = rng.choice((look.page, look.page, look.page, shaded, None))

    def backdrop(self) -> None:
        """Ruling, or a frame round the whole page."""
        rng = self.rng
        pixels = self.page.pixels
        if rng.random() < (HAND_RULING_CHANCE if self.look.by_hand else RULING_CHANCE):
            step = round(EM * rng.uniform(*RULING_EMS))
            faint = np.array(self.look.page) * rng.uniform(*RULING_SHADES)
            pixels[rng.randrange(step) :: step] = faint
            if rng.random() < SQUARED_CHANCE:
                pixels[:, rng.randrange(step) :: step] = faint
        if rng.random() < FRAME_CHANCE:
            size = self.layout.size
            frame = size / 2 + outline("rectangle", size - FRAME_INSET_PX, 0)
            colour = any_colour(rng, (0, 0.8))
            self.brush.line(frame, colour, rng.randint(1, 4))

    def node(self, node: Placed) -> None:
        look = self.look
        brush = self.brush
        rng = self.rng
        coat = rng.choice(look.coats)
        points = brush.unsteady(node.points)
        if look.finish == "shadow":
            shadow = [SHADOW_SHADE * part for part in look.page]
            brush.fill(points + SHADOW_EMS * EM, shadow)
        if look.finish == "gradient":
            paler = [(part + 255) // 2 for part in coat.fill]
            brush.gradient(points, paler, coat.fill)
        elif not look.by_hand:
            brush.fill(points, coat.fill)
        if coat.border is not None:
            dash = EM / 4 if rng.random() < DASHED_BORDER_CHANCE else 0
            brush.border(points, coat.border, look.border_width, dash)
        for line in inner_lines(node.shape, node.size):
            inner = brush.unsteady(node.centre + line)
            brush.line(inner, coat.border or look.page, look.border_width)
        if look.finish == "double":
            inner = node.centre + (points - node.centre) * INNER_OUTLINE
            brush.line(inner, coat.text, 1)
        centre = node.centre
        if look.by_hand or rng.random() < OFF_CENTRE_CHANCE:
            spare = node.size - node.label.size
            across = spare.real * rng.gauss(0, 0.12)
            down = spare.imag * rng.triangular(-0.35, 0.3, 0)
            centre += complex(across, down)
        self.page.nodes.append(Outline(points, node.shape))
        self.page.lines += node.label.put(brush, centre, coat.text, "node")

    def connector(self, connector: PracticeLine) -> None:
        look = self.look
        brush = self.brush
        rng = self.rng
        line = brush.unsteady(self._shortened(connector))
        before, after = _rest(connector)
        is_whole = len(before) + len(after) == 0
        two_way = self.arrows == "some two-way" and is_whole and rng.random() < TWO_WAY_CHANCE
        heads = (two_way, self.arrows != "lines")
        whole = np.concatenate([before, line, after])
        self.page.routes.append(ArrowRoute(whole, heads))
        if self.arrows == "blocks" and len(connector.whole) == 2:
            self._block_arrow(line)
            return
        is_dashed = rng.random() < self.dashed_share
        dash = rng.choice(DASH_EMS) * EM if is_dashed else 0
        has_head = heads[1]
        if has_head and connector.joins:
            has_head = rng.random() >= HEADLESS_JOIN_CHANCE
        shaft = line
        if has_head and look.head != "open" and look.line_width > 2:
            shaft = evenly(line, 1)[: -round(look.line_width)]
        brush.line(shaft, look.ink, look.line_width, dash)
        if has_head:
            self._head(line)
        is_long = len(connector.drawn) > 3
        if has_head and is_long and look.head != "hollow" and rng.random() < EARLY_HEAD_CHANCE:
            self._head(connector.drawn[:2])
        if two_way:
            self._head(line[::-1])

    def _head(self, line: Points) -> None:
        look = self.look
        self.brush.head(line, look.head, look.head_size, look.ink, look.line_width, look.page)

    def _shortened(self, connector: PracticeLine) -> Points:
        """People often stop a line short of its shapes."""
        dense = evenly(connector.drawn, 1)
        if not self.gap or len(dense) < EM + 2 * self.gap:
            return connector.drawn
        start = round(self.gap * self.rng.random())
        end = round(self.gap * self.rng.random())
        return dense[start : len(dense) - end]

    def _block_arrow(self, line: Points) -> None:
        length = abs(line[-1] - line[0])
        barb = 0.15 * EM + 2 * self.look.head_size.imag
        neck = max(length - 1.2 * barb, 0.4 * length)
        shaft = barb * SHAFT_SHARE * 1j
        side = np.array([shaft, neck + shaft, neck + barb * 1j, length])
        other_side = side[::-1].conjugate()
        points = np.concatenate([side, other_side, side[:1]])
        way = line[-1] - line[0]
        points = line[0] + points * way / length
        coat = self.look.coats[0]
        self.brush.fill(points, coat.fill if coat.border else self.look.ink)
        self.brush.line(points, self.look.ink, 2)

    def edge_label(self, connector: PracticeLine) -> None:
        label = self.scribe.label("edge")
        dense = evenly(connector.drawn, 2)
        clearance = 2 + self.plate_margin.real / 2 if self.labels_on_line else 2
        for _ in range(4):
            share = self.rng.uniform(*LABEL_PLACES)
            place = int(share * (len(dense) - 1))
            centre = dense[place]
            if not self.labels_on_line:
                heading = dense[place + 1] - centre
                heading /= abs(heading) or 1
                side = heading * self.rng.choice((1j, -1j))
                across = abs(side.real) * label.size.real
                down = abs(side.imag) * label.size.imag
                reach = (across + down) / 2
                centre += side * (reach + self.rng.uniform(*LABEL_GAP_EMS) * EM)
            end = shapely.Point(dense[-1].real, dense[-1].imag)
            tip = shapely.buffer(end, self.look.head_size.real, quad_segs=2)
            owned = zip(self.layout.connectors, self.lines, strict=True)
            others = [line for own, line in owned if own is not connector]
            if self._take_room(label, centre, [tip, *others], clearance):
                if self.labels_on_line and self.plate is not None:
                    plate = outline("rectangle", label.size + self.plate_margin, 0)
                    self.brush.fill(centre + plate, self.plate)
                self.page.lines += label.put(self.brush, centre, self.look.label_ink, "edge")
                return

    def note(self) -> None:
        """A title, a caption or a watermark: text that labels nothing."""
        label = self.scribe.label("other")
        size = self.layout.size
        across = size.real * self.rng.uniform(0.1, 0.9)
        down = size.imag * self.rng.uniform(0.03, 0.97)
        centre = complex(across, down)
        if self._take_room(label, centre, self.lines, 1.5 * EM):
            self.page.lines += label.put(self.brush, centre, self.look.label_ink, "other")

    def _take_room(self, label: SetLabel, centre: complex, lines: list[shapely.Geometry], clearance: float) -> bool:
        corners = centre + outline("rectangle", label.size, 0)
        room = shapely.Polygon(xy(corners))
        size = self.layout.size
        on_page = shapely.box(0, 0, size.real, size.imag).contains(room)
        if not on_page or shapely.dwithin(room, self.solids + lines, clearance).any():
            return False
        self.solids.append(room)
        return True


def _rest(connector: PracticeLine) -> tuple[Points, Points]:
    """The stretches of a connector's whole way that other connectors draw: before its own, and after."""
    own = len(connector.drawn)
    whole = connector.whole
    if connector.joins:
        return whole[:0], whole[own:]
    return whole[:-own], whole[:0]
