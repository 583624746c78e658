"""The order in which a proven drawing is read."""

from collections import Counter
from dataclasses import replace

import shapely

from figmill.core.graph import Graph
from figmill.core.reading_order import in_rows
from figmill.drawing.legibility import Bounds
from figmill.flowcharts.proof import ProvenGraph


def in_reading_order(graph: Graph, proven: ProvenGraph) -> Graph:
    """The same graph with its nodes and groups as rows from the top, each from the left."""
    boxes = _node_boxes(graph, proven)
    titles = {group.id: proven.items[group.id].text_box() for group in graph.groups}
    ids = [id for row in in_rows(boxes) + in_rows(titles) for id in row]
    place = {id: number for number, id in enumerate(ids)}
    nodes = sorted(graph.nodes, key=lambda node: place[node.id])
    groups = sorted(graph.groups, key=lambda group: place[group.id])
    return replace(graph, nodes=tuple(nodes), groups=tuple(groups))


def survey(graph: Graph, proven: ProvenGraph, across: bool) -> str:
    """What a reader notes before following any arrow: the way of the flow, the ranks, and the arrows at each node."""
    boxes = {}
    for id, (left, top, right, bottom) in _node_boxes(graph, proven).items():
        # Columns are the rows of the picture turned over its diagonal.
        boxes[id] = (top, left, bottom, right) if across else (left, top, right, bottom)
    ranks = in_rows(boxes)
    ins = Counter(arrow.target for arrow in graph.arrows)
    outs = Counter(arrow.source for arrow in graph.arrows)
    heading = "Columns" if across else "Rows"
    lines = [f"Flow: {_flow(graph, ranks, across)}. {heading}:"]
    for ids in ranks:
        notes = [f"{graph.labels[id]} ({ins[id]} in, {outs[id]} out)" for id in ids]
        lines.append("; ".join(notes))
    return "\n".join(lines)


def _node_boxes(graph: Graph, proven: ProvenGraph) -> dict[str, Bounds]:
    ids = [node.id for node in graph.nodes]
    boxes = shapely.bounds([proven.outlines[id] for id in ids]).tolist()
    return dict(zip(ids, map(tuple, boxes), strict=True))


def _flow(graph: Graph, ranks: list[list[str]], across: bool) -> str:
    """The way that most arrows go."""
    rank = {id: number for number, ids in enumerate(ranks) for id in ids}
    steps = [rank[arrow.target] - rank[arrow.source] for arrow in graph.arrows if arrow not in graph.group_arrows]
    ahead = sum(step > 0 for step in steps)
    back = sum(step < 0 for step in steps)
    if ahead > back:
        return "right" if across else "down"
    if back > ahead:
        return "left" if across else "up"
    return "mixed"
