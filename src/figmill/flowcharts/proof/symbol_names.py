"""Names a BPMN symbol from its plain shape and the marks inside it."""

from figmill.drawing.svg import Shape, bounds
from figmill.readers.drawing import Drawn

HEAVY_OUTLINE = 2  # times the thinnest in the figure
RING_POINTS = 12  # a closed mark with more points than this is a ring
UPRIGHT = 0.1  # the most that a level or upright stroke strays, for its length
PLAIN = {"note": "data_object", "cylinder": "data_store"}


def symbol_of(node: Drawn, shape: str, thinnest: float) -> str:
    """`shape` is the name of the node's outline, which is returned where it is no symbol."""
    body, *marks = node.shapes
    if shape == "circle":
        return _event(body, marks, thinnest)
    if shape == "diamond":
        return _gateway(marks)
    return PLAIN.get(shape, shape)


def _is_ring(mark: Shape) -> bool:
    return mark.closed and len(mark.points) > RING_POINTS


def _event(body: Shape, marks: list[Shape], thinnest: float) -> str:
    if not marks:
        return "end_event" if body.width >= HEAVY_OUTLINE * thinnest else "start_event"
    rings = [mark for mark in marks if _is_ring(mark)]
    polygons = [mark for mark in marks if mark.closed and not _is_ring(mark)]
    if len(rings) == len(marks) == 1:
        return "intermediate_event"
    if len(rings) == 1 and polygons:
        return "message_event"
    return "timer_event" if len(rings) == 2 else ""


def _gateway(marks: list[Shape]) -> str:
    if len(marks) == 1 and _is_ring(marks[0]):
        return "inclusive_gateway"
    if len(marks) != 2:
        return ""
    squares = [_is_square(mark) for mark in marks]
    if all(squares):
        return "parallel_gateway"
    return "" if any(squares) else "exclusive_gateway"


def _is_square(stroke: Shape) -> bool:
    left, top, right, bottom = bounds(stroke.points)
    short, long = sorted((right - left, bottom - top))
    return short <= UPRIGHT * long
