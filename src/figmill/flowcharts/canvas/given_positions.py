"""A sheet for a graph whose file gives its positions. The whole page is scaled so that the labels fit their shapes."""

import itertools
import math
from random import Random

import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import Graph, Node, around
from figmill.core.placement import Rectangle, middle_of
from figmill.flowcharts.canvas.finish import Finish
from figmill.flowcharts.canvas.given_groups import enclosures_for
from figmill.flowcharts.canvas.given_labels import label_symbols, labelled
from figmill.flowcharts.canvas.given_lines import LineKeeper, polyline
from figmill.flowcharts.canvas.node_forms import NODE_FORMS
from figmill.flowcharts.canvas.pieces import moved
from figmill.flowcharts.canvas.sheet import Inscription, Piece, Sheet, Typesetter, size_of
from figmill.flowcharts.canvas.symbols import SYMBOLS
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.flowcharts.wrapping import wrapped

# The size of text in the file's units. draw.io and BPMN tools write at about 12.
LARGEST_TEXT, SMALLEST_TEXT = 13.0, 7.5
MOST_SHRINKING = 0.72  # of that size, at a try that needs more room between the parts
WRAPS = (60, 40, 30, 24, 20, 16, 13, 10, 7)  # characters a line
SYMBOL_SCALES = (0.8, 1.5)  # the least and the most, of a symbol's usual size
# In ems.
PADDING = 0.35 + 0.15j
MOST_DOT = 1.3  # a marker that is smaller in the file is drawn as a dot
NODE_GAP = 0.6  # that is made between shapes that overlap
PARTING_ROUNDS = 5


def at_given_positions(
    graph: Graph, style: FlowchartStyle, finish: Finish, typesetter: Typesetter, rng: Random
) -> Sheet:
    """Raises `Rejected` where a line or a label finds no clear place."""
    assert graph.placement
    em = typesetter.em
    scale = em / _text_size(graph, style, typesetter, rng)
    boxes = {id: _scaled(box, scale) for id, box in graph.placement.boxes.items()}
    routes = {ref: [point * scale for point in points] for ref, points in graph.placement.routes.items()}
    pieces = {node.id: _node(node, boxes[node.id], style, typesetter) for node in graph.nodes}
    for id, _ in graph.junctions:
        pieces[id] = _junction(id, graph, boxes[id], em)
    _part(pieces, graph, boxes, em)
    given = shapely.MultiLineString([polyline(points) for points in routes.values() if len(points) > 1])
    label_symbols(pieces, graph, boxes, given, typesetter)
    enclosures = enclosures_for(graph, boxes, pieces, given, typesetter)
    keeper = LineKeeper(graph, pieces, enclosures, em, finish.head.length * em)
    lines = keeper.lines(routes)
    connectors = labelled(lines, pieces, enclosures, typesetter, on_lines=finish.labels_on_lines)
    return Sheet(pieces, enclosures, connectors)


def _scaled(box: Rectangle, scale: float) -> Rectangle:
    left, top, right, bottom = box
    return left * scale, top * scale, right * scale, bottom * scale


def _text_size(graph: Graph, style: FlowchartStyle, typesetter: Typesetter, rng: Random) -> float:
    """The largest at which every label fits, within limits. The shape of a label that still does not fit will grow."""
    assert graph.placement
    size = LARGEST_TEXT
    for node in graph.nodes:
        if node.shape in NODE_FORMS:
            excess, _ = _best_setting(node, size_of(graph.placement.boxes[node.id]), style, typesetter)
            size = min(size, typesetter.em / excess)
    size = max(size, SMALLEST_TEXT)
    needs_room = style.eased or style.spacing > 1
    return size * rng.uniform(MOST_SHRINKING, 1) if needs_room else size


def _best_setting(
    node: Node, room: complex, style: FlowchartStyle, typesetter: Typesetter
) -> tuple[float, Inscription]:
    """How many times too large a label is for a shape of this size, in the lines that suit it best; and those."""
    room = complex(max(room.real, 1), max(room.imag, 1))
    settings = []
    for text in dict.fromkeys(wrapped(node.label, width) for width in WRAPS):
        label = typesetter.set(text, bold=style.bold)
        settings.append((_excess(label.size, node.shape, room, typesetter.em), label))
    return min(settings, key=lambda setting: setting[0])


def _excess(text: complex, shape: str, room: complex, em: float) -> float:
    padded = text + 2 * PADDING * em
    across = padded.real / room.real
    down = padded.imag / room.imag
    if shape == "diamond":
        return across + down
    if shape in ("ellipse", "circle"):
        return math.hypot(across, down)
    needed = NODE_FORMS[shape].size(text, PADDING * em, em)
    return max(needed.real / room.real, needed.imag / room.imag)


def _node(node: Node, box: Rectangle, style: FlowchartStyle, typesetter: Typesetter) -> Piece:
    if node.shape in SYMBOLS:
        return _symbol(node.shape, box, typesetter.em)
    size = size_of(box)
    excess, label = _best_setting(node, size, style, typesetter)
    if excess > 1:
        needed = NODE_FORMS[node.shape].size(label.size, PADDING * typesetter.em, typesetter.em)
        size = complex(max(size.real, needed.real), max(size.imag, needed.imag))
    if node.shape == "stadium":
        size = complex(max(size.real, size.imag), size.imag)
    centre = middle_of(box)
    return Piece(node.shape, size, label.at(centre), centre)


def _symbol(shape: str, box: Rectangle, em: float) -> Piece:
    usual = SYMBOLS[shape].size * em
    given = size_of(box)
    least, most = SYMBOL_SCALES
    scale = min(given.real / usual.real, given.imag / usual.imag, most)
    return Piece(shape, usual * max(scale, least), centre=middle_of(box))


def _junction(id: str, graph: Graph, box: Rectangle, em: float) -> Piece:
    if graph.gateways:
        return _symbol(graph.gateways[id], box, em)
    size = size_of(box)
    shape = "dot" if min(size.real, size.imag) < MOST_DOT * em else "empty_circle"
    return Piece(shape, SYMBOLS[shape].size * em, centre=middle_of(box))


def _part(pieces: dict[str, Piece], graph: Graph, boxes: dict[str, Rectangle], em: float) -> None:
    """Moves the smaller of two shapes that overlap just clear of the other, as a boundary event is of its task."""
    by_size = sorted(pieces, key=lambda id: -abs(pieces[id].size))
    gap = NODE_GAP * em
    for _ in range(PARTING_ROUNDS):
        for node in graph.nodes:
            pieces[node.id] = _off_the_borders(pieces[node.id], node, graph, boxes, gap)
        overlapped = False
        for large, small in itertools.combinations(by_size, 2):
            if push := _push(pieces[large].box, pieces[small], gap):
                pieces[small] = moved(pieces[small], pieces[small].centre + push)
                overlapped = True
        if not overlapped:
            return
    raise Rejected("nodes overlap", "at the file's positions")


def _off_the_borders(piece: Piece, node: Node, graph: Graph, boxes: dict[str, Rectangle], gap: float) -> Piece:
    """A shape that lies across a border, moved wholly into its own group and out of any other."""
    own = around(node.id, graph.homes)
    if node.group:
        left, top, right, bottom = boxes[node.group]
        inset = (piece.size + complex(gap, gap)) / 2
        x = _within(piece.centre.real, left + inset.real, right - inset.real)
        y = _within(piece.centre.imag, top + inset.imag, bottom - inset.imag)
        piece = moved(piece, complex(x, y))
    for group in graph.groups:
        if group.id not in own:
            piece = moved(piece, piece.centre + _push(boxes[group.id], piece, gap / 2))
    return piece


def _within(value: float, low: float, high: float) -> float:
    """The nearest value from `low` to `high`, or their middle where there is none."""
    if low > high:
        return (low + high) / 2
    return min(max(value, low), high)


def _push(fixed: Rectangle, loose: Piece, gap: float) -> complex:
    """The shortest move that parts a shape from a box by the gap, or 0 where half of that is there already."""
    offset = loose.centre - middle_of(fixed)
    reach = (size_of(fixed) + loose.size) / 2
    across = reach.real + gap - abs(offset.real)
    down = reach.imag + gap - abs(offset.imag)
    if min(across, down) <= gap / 2:
        return 0
    if across < down:
        return math.copysign(across, offset.real)
    return 1j * math.copysign(down, offset.imag)
