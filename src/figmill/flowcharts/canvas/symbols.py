"""The small shapes that hold no text: BPMN's events, gateways and data, and the forms that a junction takes."""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

from figmill.flowcharts.canvas.node_forms import Lines, closed, cylinder, diamond, oval, stretched

EVENT = 2.6 + 2.6j  # ems
GATEWAY = 3.2 + 3.2j
INNER_RING = 0.82  # of an intermediate event's size
HEAVY = 2.8  # times the usual width of an outline


class Symbol(NamedTuple):
    size: complex  # in ems
    lines: Callable[[complex, float], Lines]
    outline_weight: float = 1
    mark_weight: float = 1  # of the lines after the first
    is_solid: bool = False  # it is filled with the colour of the arrows, which run into it with no heads


def _ring(size: complex, em: float) -> Lines:
    return [oval(size)]


def _double_ring(size: complex, em: float) -> Lines:
    return [oval(size), oval(INNER_RING * size)]


def _envelope(size: complex, em: float) -> Lines:
    paper = closed([-0.5 - 0.35j, 0.5 - 0.35j, 0.5 + 0.35j, -0.5 + 0.35j])
    flap = [-0.5 - 0.35j, 0.05j, 0.5 - 0.35j]
    return [oval(size), oval(INNER_RING * size), stretched(paper, size), stretched(flap, size)]


def _clock(size: complex, em: float) -> Lines:
    hands = [cmath.rect(0.45, -0.45 * math.pi), 0, 0.3]
    return [oval(size), oval(INNER_RING * size), oval(0.6 * size), stretched(hands, size)]


def _crossed(arm: complex) -> Callable[[complex, float], Lines]:
    def lines(size: complex, em: float) -> Lines:
        strokes = [[-arm, arm], [-1j * arm, 1j * arm]]
        return diamond(size, em) + [stretched(stroke, size) for stroke in strokes]

    return lines


def _ringed(size: complex, em: float) -> Lines:
    return [*diamond(size, em), oval(0.45 * size)]


def _page(size: complex, em: float) -> Lines:
    body = closed([-1 - 1j, 0.3 - 1j, 1 - 0.45j, 1 + 1j, -1 + 1j])
    fold = [0.3 - 1j, 0.3 - 0.45j, 1 - 0.45j]
    return [stretched(body, size), stretched(fold, size)]


BPMN_SYMBOLS = {
    "start_event": Symbol(EVENT, _ring),
    "end_event": Symbol(EVENT, _ring, outline_weight=HEAVY),
    "message_event": Symbol(EVENT, _envelope),
    "timer_event": Symbol(EVENT, _clock),
    "intermediate_event": Symbol(EVENT, _double_ring),
    "exclusive_gateway": Symbol(GATEWAY, _crossed(0.3 + 0.3j), mark_weight=2),
    "parallel_gateway": Symbol(GATEWAY, _crossed(0.5), mark_weight=2),
    "inclusive_gateway": Symbol(GATEWAY, _ringed, mark_weight=2),
    "data_object": Symbol(2.4 + 3.1j, _page),
    "data_store": Symbol(3.2 + 3.2j, cylinder),
}
JUNCTION_SYMBOLS = {
    "dot": Symbol(0.6 + 0.6j, _ring, is_solid=True),
    "meeting": Symbol(0.06 + 0.06j, _ring, is_solid=True),  # no wider than its lines
    "empty_circle": Symbol(1.7 + 1.7j, _ring),
    "empty_diamond": Symbol(2 + 2j, diamond),
}
SYMBOLS = BPMN_SYMBOLS | JUNCTION_SYMBOLS
