"""Checks that nothing crosses any text, and that each edge's label plainly belongs to its own line."""

import numpy as np
import shapely

from figmill.core.errors import Rejected
from figmill.drawing.svg import bounds
from figmill.flowcharts.proof.graph_matching import Matching
from figmill.readers.geometry import Geometries, boxes, near_pairs

FAR_LABEL = "label far from its arrow"
MAX_LABEL_GAP_EMS = 1.5  # from its own line
# How much nearer a label is to its own line than to any other.
RIM_LEAD_EMS = 0.45
MIDDLE_LEAD_EMS = 0.2


def check_text_is_clear(matching: Matching) -> None:
    """A label on a plate may interrupt its own line or a border. Any other text is crossed by nothing."""
    drawing = matching.drawing
    owners = [item for item in drawing for _ in item.texts]
    texts = [text for item in drawing for text in item.texts]
    inked = boxes([text.box for text in texts])
    for line, text in near_pairs(matching.lines, inked):
        owner = owners[text]
        if not (owner is drawing.edges[line] and owner.backing):
            matching.crowd("arrow through text", owner)
    for text, node in near_pairs(inked, matching.nodes):
        if owners[text] is not drawing.nodes[node]:
            raise Rejected("text over a node", repr(texts[text].text))
    for text, group in near_pairs(inked, matching.borders):
        owner = owners[text]
        if owner is not drawing.groups[group] and not owner.backing:
            matching.crowd("border through text", owner)


def check_edge_labels(matching: Matching) -> None:
    edges = matching.drawing.edges
    lines = [line for line, edge in enumerate(edges) if edge.texts]
    if not lines:
        return
    labels = boxes([edges[line].text_box() for line in lines])
    gaps = shapely.distance(labels, matching.lines[lines])
    for label in np.flatnonzero(gaps > MAX_LABEL_GAP_EMS * matching.em):
        matching.crowd(FAR_LABEL, edges[lines[label]])
    _check_own_line_is_nearest(matching, labels, lines, RIM_LEAD_EMS)
    _check_own_line_is_nearest(matching, shapely.centroid(labels), lines, MIDDLE_LEAD_EMS)
    _check_plates(matching, lines)


def _check_own_line_is_nearest(matching: Matching, spots: Geometries, lines: list[int], lead_ems: float) -> None:
    gaps = shapely.distance(spots, matching.lines[lines])
    for label, line in near_pairs(spots, matching.lines, gaps + lead_ems * matching.em):
        if line != lines[label]:
            matching.crowd("label nearer another arrow", matching.drawing.edges[lines[label]])


def _check_plates(matching: Matching, lines: list[int]) -> None:
    """The plate behind a label hides no other line, and no title."""
    edges = matching.drawing.edges
    owners = [line for line in lines for _ in edges[line].backing]
    plates = boxes([bounds(plate.points) for line in lines for plate in edges[line].backing])
    for plate, line in near_pairs(plates, matching.lines):
        if line != owners[plate]:
            matching.crowd("label hides an arrow", edges[owners[plate]])
    titles = boxes([group.text_box() for group in matching.drawing.groups])
    for plate, _ in near_pairs(plates, titles):
        matching.crowd("label hides a title", edges[owners[plate]])
