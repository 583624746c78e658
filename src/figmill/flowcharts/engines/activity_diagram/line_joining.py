"""Joins the loose straight segments of an activity diagram into arrows, by walking back from each arrowhead."""

from typing import Any

import shapely

from figmill.core.errors import Rejected
from figmill.drawing.svg import Shape, Text, bounds
from figmill.readers.drawing import Drawn
from figmill.readers.geometry import boxes, near_pairs, polylines

# In PlantUML's units.
SAME_POINT = 0.6
TOUCHING = 1.5  # between the end of a line and an outline


def joined_arrows(segments: list[Shape], heads: list[Shape], outlines: Any, texts: list[Text]) -> list[Drawn]:
    """An arrow for each head that touches `outlines`. Any other head must lie on an arrow, and point its way."""
    unused = [segment for segment in segments if abs(segment.points[0] - segment.points[1]) > SAME_POINT]
    shapely.prepare(outlines)
    arrows = []
    midway = []
    for head in heads:
        tip, _ = _tip_and_way(head)
        if _touches(tip, outlines):
            arrows.append(Drawn("", [_line_to(tip, unused, outlines), head], []))
        else:
            midway.append(head)
    if unused:
        raise Rejected("arrows differ", "a line has no head")
    for head in midway:
        _check_midway(head, arrows)
    if near_pairs(boxes([bounds(head.points) for head in midway]), boxes([text.box for text in texts])):
        raise Rejected("arrowhead hidden", "midway along a line")
    return arrows


def _tip_and_way(head: Shape) -> tuple[complex, complex]:
    """A head's tip is the corner furthest from its middle."""
    corners = head.points[:-1]
    middle = sum(corners) / len(corners)
    tip = max(corners, key=lambda corner: abs(corner - middle))
    return tip, tip - middle


def _touches(point: complex, outlines: Any) -> bool:
    return bool(shapely.dwithin(outlines, shapely.Point(point.real, point.imag), TOUCHING))


def _line_to(tip: complex, unused: list[Shape], outlines: Any) -> Shape:
    """The line from a node to this tip. Its segments are taken from `unused`."""
    points = [tip]
    last = None
    while last is None or not _touches(points[-1], outlines):
        meeting = [segment for segment in unused if min(abs(end - points[-1]) for end in segment.points) <= SAME_POINT]
        if not meeting:
            raise Rejected("arrow ends at no node")
        if len(meeting) > 1:
            raise Rejected("arrows run together", "lines meet at no shape")
        [last] = meeting
        unused.remove(last)
        points.append(max(last.points, key=lambda end: abs(end - points[-1])))
    return last._replace(points=points[::-1])


def _check_midway(head: Shape, arrows: list[Drawn]) -> None:
    tip, way = _tip_and_way(head)
    spot = shapely.Point(tip.real, tip.imag)
    for line in polylines([arrow.shapes[0].points for arrow in arrows]):
        if line.distance(spot) <= SAME_POINT:
            behind = line.interpolate(line.project(spot) - 1)
            heading = tip - complex(behind.x, behind.y)
            if (heading * way.conjugate()).real > 0:
                return
    raise Rejected("arrows differ", "a head points against its line, or lies on none")
