"""The size of each node and junction, with its text set, before any has a place."""

import itertools
from collections import defaultdict
from dataclasses import replace

from figmill.core.graph import Graph, Node
from figmill.flowcharts.canvas.finish import Finish
from figmill.flowcharts.canvas.node_forms import LEAST_ELONGATION, NODE_FORMS, Lines
from figmill.flowcharts.canvas.sheet import Piece, Typesetter
from figmill.flowcharts.canvas.symbols import SYMBOLS
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.flowcharts.wrapping import wrapped

# Characters a line.
UPRIGHT_WRAP = 24
ACROSS_WRAP = 15
BULKY_WRAP = 14
LEAST_PADDING_EMS = 0.5


def pieces_of(graph: Graph, style: FlowchartStyle, finish: Finish, typesetter: Typesetter) -> dict[str, Piece]:
    pieces = {node.id: _node_piece(node, style, typesetter) for node in graph.nodes}
    if finish.equal_boxes:
        pieces = _equalised(pieces)
    gateways = graph.gateways or {}
    for junction in graph.junctions:
        shape = gateways.get(junction.id, finish.junction)
        pieces[junction.id] = Piece(shape, SYMBOLS[shape].size * typesetter.em)
    return pieces


def lines_of(piece: Piece, em: float) -> Lines:
    """Where it lies on the page."""
    form = SYMBOLS.get(piece.shape) or NODE_FORMS[piece.shape]
    return [[piece.centre + point for point in line] for line in form.lines(piece.size, em)]


def is_solid(piece: Piece) -> bool:
    return piece.shape in SYMBOLS and SYMBOLS[piece.shape].is_solid


def has_label_outside(piece: Piece) -> bool:
    return piece.label is not None and piece.shape in SYMBOLS


def with_label_towards(piece: Piece, side: complex, gap: float) -> Piece:
    """`side` is 1, 1j, -1 or -1j."""
    assert piece.label
    reach = (piece.size + piece.label.size) / 2 + gap * (1 + 1j)
    shift = complex(reach.real * side.real, reach.imag * side.imag)
    return replace(piece, label=piece.label.at(piece.centre + shift))


def moved(piece: Piece, centre: complex) -> Piece:
    label = piece.label and piece.label.at(piece.label.centre - piece.centre + centre)
    return Piece(piece.shape, piece.size, label, centre)


def rim(ring: list[complex], inside: complex, towards: complex) -> complex:
    """Where a line from a point inside a closed outline towards another point leaves that outline."""
    heading = (towards - inside) / abs(towards - inside)
    turned = [(point - inside) / heading for point in ring]
    reach = 0.0
    for start, end in itertools.pairwise(turned):
        if start.imag * end.imag <= 0 and start.imag != end.imag:
            share = start.imag / (start.imag - end.imag)
            reach = max(reach, start.real + share * (end.real - start.real))
    return inside + reach * heading


def _node_piece(node: Node, style: FlowchartStyle, typesetter: Typesetter) -> Piece:
    em = typesetter.em
    if node.shape in SYMBOLS:
        caption = None if node.is_blank else typesetter.set(wrapped(node.label, BULKY_WRAP))
        return Piece(node.shape, SYMBOLS[node.shape].size * em, caption)
    form = NODE_FORMS[node.shape]
    widest = UPRIGHT_WRAP if style.upright else ACROSS_WRAP
    if node.shape in ("diamond", "circle"):
        widest = BULKY_WRAP
    label = typesetter.set(wrapped(node.label, min(widest, max(style.wrap, BULKY_WRAP))), bold=style.bold)
    padding = max(LEAST_PADDING_EMS, style.padding) * em * (1.2 + 0.9j)
    size = form.size(label.size, padding, em)
    return Piece(node.shape, size, label if node.label else None)


def _equalised(pieces: dict[str, Piece]) -> dict[str, Piece]:
    """All boxes take one size, and so do all nodes of each other shape."""
    kinds = {id: _size_class(piece) for id, piece in pieces.items()}
    sizes = defaultdict(list)
    for id, kind in kinds.items():
        sizes[kind].append(pieces[id].size)
    largest = {kind: _largest(kind, own) for kind, own in sizes.items()}
    return {id: Piece(piece.shape, largest[kinds[id]], piece.label) for id, piece in pieces.items()}


def _size_class(piece: Piece) -> str:
    is_boxy = piece.shape in NODE_FORMS and NODE_FORMS[piece.shape].is_boxy
    return "box" if is_boxy and piece.shape != "cylinder" else piece.shape


def _largest(kind: str, sizes: list[complex]) -> complex:
    width = max(size.real for size in sizes)
    height = max(size.imag for size in sizes)
    if kind in ("stadium", "ellipse"):
        width = max(width, LEAST_ELONGATION * height)
    return complex(width, height)
