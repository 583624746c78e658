"""Turns elbows into slanted or curved lines, where that brings them near nothing else."""

import itertools
from dataclasses import replace

from figmill.drawing.legibility import Bounds
from figmill.flowcharts.canvas.sheet import Connector, Sheet

LEAST_SLOPE = 0.35  # a line that meets a side more flatly than this would hide its head
MARGIN_EMS = 0.4


def loosened(sheet: Sheet, manner: str, em: float) -> Sheet:
    """`manner` is "slanted" or "curved"."""
    connectors = []
    for connector in sheet.connectors:
        if not _is_lone_elbow(connector, sheet, em):
            connectors.append(connector)
        elif manner == "curved":
            connectors.append(replace(connector, curved=True))
        else:
            ends = [connector.points[0], connector.points[-1]]
            connectors.append(replace(connector, points=ends, whole=ends))
    return replace(sheet, connectors=connectors)


def _is_lone_elbow(connector: Connector, sheet: Sheet, em: float) -> bool:
    """It has one corner and no label, and the rectangle between its ends holds nothing but its own two nodes."""
    if len(connector.points) != 3 or connector.label or connector.points != connector.whole:
        return False
    start, _, end = connector.points
    short, long = sorted((abs(end.real - start.real), abs(end.imag - start.imag)))
    if short < LEAST_SLOPE * long:
        return False
    left, top, right, bottom = _between(start, end)
    margin = MARGIN_EMS * em
    room = (left - margin, top - margin, right + margin, bottom + margin)
    return not any(_overlap(room, box) for box in _others(connector, sheet))


def _others(connector: Connector, sheet: Sheet) -> list[Bounds]:
    ends = (connector.edge.source, connector.edge.target)
    boxes = [piece.box for id, piece in sheet.pieces.items() if id not in ends]
    boxes += [piece.label.box for piece in sheet.pieces.values() if piece.label]
    boxes += [enclosure.title.box for enclosure in sheet.enclosures.values()]
    for other in sheet.connectors:
        if other is not connector:
            boxes += itertools.starmap(_between, itertools.pairwise(other.points))
        if other.label:
            boxes.append(other.label.box)
    return boxes


def _between(one: complex, other: complex) -> Bounds:
    left, right = sorted((one.real, other.real))
    top, bottom = sorted((one.imag, other.imag))
    return left, top, right, bottom


def _overlap(one: Bounds, other: Bounds) -> bool:
    left, top, right, bottom = one
    other_left, other_top, other_right, other_bottom = other
    across = left <= other_right and other_left <= right
    return across and top <= other_bottom and other_top <= bottom
