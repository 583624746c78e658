"""Arrows that end on the border of a group, and so mean the whole group."""

import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import around
from figmill.flowcharts.proof.graph_matching import Matching
from figmill.readers.geometry import dots

SHARED_BORDER_PX = 2  # two borders this near are one line
MIN_NODE_GAP_EMS = 0.8  # from such an end to any node, which it could otherwise seem to stop short of
MAX_INSIDE_EMS = 0.5  # by which a line may pass the border that it ends on

Candidates = list[tuple[float, int]]  # what is near the end of a line, each after its distance


def without_inner_borders(matching: Matching, candidates: Candidates) -> Candidates:
    """Where a lane shares its border with its pool, an arrow to that border means the pool."""
    gaps = {matching.end_ids[place]: gap for gap, place in candidates}

    def is_shared(gap: float, place: int) -> bool:
        if place < len(matching.nodes):
            return False
        outer = around(matching.end_ids[place], matching.graph.homes)
        return any(abs(gaps[id] - gap) <= SHARED_BORDER_PX for id in outer if id in gaps)

    return [candidate for candidate in candidates if not is_shared(*candidate)]


def check_group_ends(matching: Matching) -> None:
    """A line that ends on a group comes from outside it, and ends well away from every node."""
    first_group = len(matching.nodes)
    for line, ends in enumerate(matching.joined):
        points = matching.routes[line].points
        for place, tip in zip(ends, (points[0], points[-1]), strict=True):
            if place < first_group:
                continue
            inside = shapely.intersection(matching.lines[line], matching.groups[place - first_group])
            nearest = shapely.distance(dots([tip]), matching.nodes).min()
            if inside.length > MAX_INSIDE_EMS * matching.em or nearest < MIN_NODE_GAP_EMS * matching.em:
                raise Rejected("arrow unclear at a group", matching.name(place))
