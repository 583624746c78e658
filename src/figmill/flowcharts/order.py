"""The order in which a proven drawing is read."""

from collections import Counter
from dataclasses import replace

from figmill.core.graph import Graph
from figmill.core.reading_order import in_rows
from figmill.flowcharts.proof import Proven


def in_reading_order(graph: Graph, proven: Proven) -> Graph:
    """The same graph with its nodes and groups as rows from the top, each from the left."""
    nodes = {node.id: proven.outlines[node.id].bounds for node in graph.nodes}
    titles = {group.id: proven.items[group.id].text_box() for group in graph.groups}
    place = {id: number for number, id in enumerate(id for row in in_rows(nodes) + in_rows(titles) for id in row)}
    return replace(
        graph,
        nodes=tuple(sorted(graph.nodes, key=lambda node: place[node.id])),
        groups=tuple(sorted(graph.groups, key=lambda group: place[group.id])),
    )


def survey(graph: Graph, proven: Proven, across: bool) -> str:
    """What a reader notes before following any arrow: the way of the flow, the ranks, and the arrows at each node."""
    boxes = {node.id: proven.outlines[node.id].bounds for node in graph.nodes}
    if across:  # columns are the rows of the picture turned over its diagonal
        boxes = {id: (top, left, bottom, right) for id, (left, top, right, bottom) in boxes.items()}
    ranks = in_rows(boxes)
    rank = {id: number for number, ids in enumerate(ranks) for id in ids}
    steps = [rank[target] - rank[source] for source, target, _ in graph.arrows]
    ahead, back = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    ways = ("right", "left") if across else ("down", "up")
    flow = "mixed" if ahead == back else ways[back > ahead]
    ins, outs = Counter(arrow.target for arrow in graph.arrows), Counter(arrow.source for arrow in graph.arrows)
    lines = ("; ".join(f"{graph.labels[id]} ({ins[id]} in, {outs[id]} out)" for id in ids) for ids in ranks)
    return "\n".join([f"Flow: {flow}. {'Columns' if across else 'Rows'}:", *lines])
