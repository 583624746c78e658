"""The cycles of a graph, for engines that lay it out in ranks and would draw an arrow on top of its own return."""

from collections import defaultdict
from dataclasses import replace

from figmill.core.graph import Edge, Graph
from figmill.flowcharts.flowchart_style import FlowchartStyle

PARTING_BLANKS = 6  # as the label of a two-way edge that has none, since only a label is given room of its own


def two_way_edges(graph: Graph) -> set[Edge]:
    """The edges that have another running straight back."""
    ends = {(source, target) for source, target, _ in graph.edges if source != target}
    return {edge for edge in graph.edges if (edge.target, edge.source) in ends}


def with_long_returns(graph: Graph, style: FlowchartStyle) -> FlowchartStyle:
    """The style with two-way edges at least a rank longer than usual, which gives them room to part."""
    if style.process:
        return style
    strokes = dict(style.strokes)
    for edge in two_way_edges(graph):
        stroke = strokes[edge.ref]
        strokes[edge.ref] = stroke._replace(stretch=max(1, stroke.stretch))
    return replace(style, strokes=strokes)


def closing_edges(graph: Graph) -> set[Edge]:
    """The edges that lead back along the way in a depth-first walk. With them turned round, there is no cycle."""
    unwalked = defaultdict(list)
    for edge in reversed(graph.edges):
        unwalked[edge.source].append(edge)
    closing = set()
    for start, _, _ in graph.edges:
        way = [start]
        while way:
            onward = unwalked[way[-1]]
            if not onward:
                way.pop()
                continue
            edge = onward.pop()
            if edge.target in way:
                closing.add(edge)
            else:
                way.append(edge.target)
    return closing
