"""The name of a box or a round outline, measured from the drawing.

Engines round corners by a fixed radius, and themes change it. So a low rounded box can come out as a stadium, a short
stadium as an ellipse, and a rectangle as a rounded box. A polygon or a cylinder is the same shape at any size.
"""

from figmill.core.graph import Graph
from figmill.drawing.svg import bounds
from figmill.readers.drawing import Drawing

MEASURED = ("rectangle", "rounded", "stadium", "ellipse", "circle")
ON_SIDE_EMS = 0.005  # how near to a side of its box a point lies on that side
STRAIGHT = 0.18  # the least share of a side that must be straight for it to look so
MAX_CIRCLE_ASPECT = 1.08
MIN_ROUNDING_EMS = 0.24


def drawn_shapes(graph: Graph, drawing: Drawing) -> dict[str, str]:
    """The shape that each box or round node was drawn with, by id."""
    ids = {node.label: node.id for node in graph.nodes if node.shape in MEASURED}
    return {
        ids[label]: shape_of(node.points(), em=node.texts[0].size)
        for node in drawing.nodes
        if node.shapes and (label := node.label) in ids
    }


def shape_of(points: list[complex], em: float) -> str:
    left, top, right, bottom = bounds(points)
    width, height = right - left, bottom - top
    along_top = [point.real for point in points if point.imag - top <= ON_SIDE_EMS * em]
    along_left = [point.imag for point in points if point.real - left <= ON_SIDE_EMS * em]
    straight_top = max(along_top) - min(along_top)
    straight_left = max(along_left) - min(along_left)
    has_top, has_sides = straight_top >= STRAIGHT * width, straight_left >= STRAIGHT * height
    if has_top and has_sides:
        corner = (height - straight_left) / 2
        return "rounded" if corner >= MIN_ROUNDING_EMS * em else "rectangle"
    if has_top or has_sides:
        return "stadium"
    return "circle" if max(width / height, height / width) <= MAX_CIRCLE_ASPECT else "ellipse"
