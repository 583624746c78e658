"""Checks that nodes stand apart and hold their text, and that groups hold their members and no others."""

import numpy as np
import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import around
from figmill.drawing.svg import bounds
from figmill.flowcharts.proof.matching import Matching
from figmill.flowcharts.straying import kept_within
from figmill.readers.geometry import boxes, near_pairs

MIN_NODE_GAP_PX = 2
BORDER_PX = 1  # that lanes share


def check_nodes(matching: Matching) -> None:
    drawn = matching.drawing.nodes
    for first, second in near_pairs(matching.nodes, matching.nodes, MIN_NODE_GAP_PX):
        if first != second:
            raise Rejected("nodes overlap", f"{matching.name(first)} and {matching.name(second)}")
    owners = [place for place, node in enumerate(drawn) for _ in node.texts]
    line_boxes = [kept_within(line) for node in drawn for line in node.texts]
    lines = boxes(line_boxes)
    inside = shapely.covers(matching.nodes[owners], lines)
    if not inside.all():
        raise Rejected("text outside its node", matching.name(owners[inside.argmin()]))
    for node in drawn:
        if node.is_icon:
            _, text_top, _, _ = node.text_box()
            _, _, _, icon_bottom = bounds(node.points())
            if text_top < icon_bottom:
                raise Rejected("text over a node", f"{node.label!r} is not below its icon")


def check_groups(matching: Matching) -> None:
    for place in range(len(matching.group_ids)):
        _check_group(matching, place)


def _check_group(matching: Matching, place: int) -> None:
    labels = matching.graph.labels
    homes = matching.graph.homes
    id = matching.group_ids[place]
    box = matching.groups[place]
    [title] = boxes([matching.drawing.groups[place].text_box()], -BORDER_PX)
    if not shapely.covers(box, title):
        raise Rejected("text outside its group", repr(labels[id]))
    others = matching.node_ids + matching.group_ids
    outlines = np.concatenate([matching.nodes, matching.groups])
    interior = shapely.buffer(box, -BORDER_PX, quad_segs=1)
    covered = shapely.covers(box, outlines).tolist()
    touched = shapely.intersects(interior, outlines).tolist()
    enclosing = [id, *around(id, homes)]
    for other, inside, touching in zip(others, covered, touched, strict=True):
        if other not in labels or other in enclosing:
            continue  # a junction is only a bend in its lines, and belongs to no group
        member = id in around(other, homes)
        if member and not inside:
            raise Rejected("groups differ", f"{labels[other]!r} is outside {labels[id]!r}")
        if touching and not member:
            raise Rejected("outsider in a group", f"{labels[other]!r} in {labels[id]!r}")
