"""Breaks a long process into columns or rows, for layouts that can leave an arrow out when they rank the nodes."""

import itertools
from dataclasses import replace
from random import Random

from figmill.core.graph import Edge, Graph, around
from figmill.core.seeds import weighted
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.flowcharts.shaping import spine

Breaks = dict[int, list[Edge]]  # the edges across each break, by the rank on the main line that comes after it
ARRANGEMENTS = {"columns": 40, "rows": 50, "whole": 10}
RANKS_A_COLUMN = 7
RANKS_A_ROW = 5
LONGEST_ROW = 7  # ranks; a figure with a longer one has columns instead
MIN_PART = 2  # ranks
WHOLE_AFTER = 1  # tangles; a figure then keeps one line of flow
ROW_WRAP = 14  # characters a line
COLUMN_WRAP = 26


def with_breaks(graph: Graph, style: FlowchartStyle, rng: Random) -> FlowchartStyle:
    """The style with the edges that lead from the end of one column or row into a later one, if any."""
    if not style.process or graph.lanes or style.tangles > WHOLE_AFTER:
        return style
    arrangement = weighted(rng, ARRANGEMENTS)
    if arrangement == "whole":
        return style
    ranks = len(spine(graph))
    possible = _possible_breaks(graph)
    # Arrows that leave early for the end would tangle more than two parts.
    has_exits = any(len(edges) > 1 for edges in possible.values())
    if arrangement == "rows" and not has_exits:
        breaks = _even_breaks(possible, ranks, round(ranks / RANKS_A_ROW))
        lengths = [end - start for start, end in itertools.pairwise([0, *breaks, ranks])]
        if breaks and max(lengths) <= LONGEST_ROW:
            style = replace(style, direction="LR", wrap=min(style.wrap, ROW_WRAP))
            return _broken(graph, style, breaks)
    columns = round(ranks / RANKS_A_COLUMN)
    breaks = _even_breaks(possible, ranks, min(2, columns) if has_exits else columns)
    if not breaks:
        return style
    style = replace(style, direction="TB", wrap=min(style.wrap, COLUMN_WRAP))
    return _broken(graph, style, breaks)


def _broken(graph: Graph, style: FlowchartStyle, breaks: Breaks) -> FlowchartStyle:
    if style.curve == "square" and (graph.groups or not style.upright):  # square routing ignores boxes and labels
        style = replace(style, curve="smooth")
    unranked = frozenset(edge.ref for edges in breaks.values() for edge in edges)
    return replace(style, unranked=unranked)


def _possible_breaks(graph: Graph) -> Breaks:
    main = spine(graph)
    places = flow_places(graph)
    breaks = {}
    for rank in range(MIN_PART, len(main) - MIN_PART + 1):
        if edges := _across(graph, places, places[main[rank]]):
            breaks[rank] = edges
    return breaks


def _even_breaks(possible: Breaks, ranks: int, parts: int) -> Breaks:
    """The breaks that come nearest to dividing the main line into equal parts."""
    chosen = {}
    last = 0
    for part in range(1, parts):
        even = part * ranks / parts
        misses = {rank: abs(rank - even) for rank in possible if rank >= last + MIN_PART}
        near = [rank for rank, miss in misses.items() if miss <= ranks / parts / 2]
        if near:
            last = min(near, key=misses.__getitem__)
            chosen[last] = possible[last]
    return chosen


def flow_places(graph: Graph) -> dict[str, float]:
    """Where each node comes in the flow. A junction comes just after the last of its sources."""
    places: dict[str, float] = {node.id: place for place, node in enumerate(graph.nodes)}
    for id, _ in graph.junctions:
        sources = [places.get(edge.source, 0) for edge in graph.edges if edge.target == id]
        places[id] = max(sources) + 0.5
    return places


def _across(graph: Graph, places: dict[str, float], start: float) -> list[Edge]:
    """The edges across a break before the place `start`, unless that would cut a box, a loop or a branching."""
    before: set[str] = set()
    after: set[str] = set()
    for node in graph.nodes:
        side = before if places[node.id] < start else after
        side.update(around(node.id, graph.homes))
    if before & after:
        return []
    edges = [edge for edge in graph.edges if (places[edge.source] < start) != (places[edge.target] < start)]
    end = graph.nodes[-1].id
    onward = [edge for edge in edges if edge.target != end]  # an early way out may cross a break too
    if len(onward) != 1 or onward[0].label or places[onward[0].target] != start:
        return []
    [edge] = onward
    box_to_box = graph.homes[edge.source] and graph.homes[edge.target]  # such an arrow is routed through everything
    return [] if box_to_box else edges
