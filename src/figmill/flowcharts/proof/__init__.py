"""The proof: what the engine drew, measured in the picture's pixels, must say what the graph says and nothing else.

Only shapes and text are trusted. A node is known by its drawn label, an arrow by the outlines that its ends touch and
the end that has the head, and a member by the box that it lies in.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from figmill.core.graph import Edge, Graph
from figmill.drawing.colour import RGB
from figmill.flowcharts.proof.arrow_checks import check_heads, check_lines_apart, check_lines_miss_nodes, trace_arrows
from figmill.flowcharts.proof.graph_matching import Crowded, Matching
from figmill.flowcharts.proof.group_ends import check_group_ends
from figmill.flowcharts.proof.label_checks import check_edge_labels, check_text_is_clear
from figmill.flowcharts.proof.node_checks import check_captions, check_groups, check_nodes
from figmill.flowcharts.proof.paint_checks import check_visible
from figmill.flowcharts.proof.shared_heads import check_heads_apart
from figmill.readers.drawing import Drawing, Drawn


class ProvenGraph(NamedTuple):
    """Each id and edge of the graph, with what was drawn for it."""

    node_ids: list[str]  # of the drawing's nodes, in their order
    items: dict[str, Drawn]
    outlines: dict[str, Any]
    routes: dict[Edge, list[complex]]  # from source to target
    edges: dict[Edge, Drawn]
    shapes: Mapping[str, str] = {}  # of the nodes, as measured
    captions: Sequence[Drawn] = ()


def prove(graph: Graph, drawing: Drawing, page: RGB) -> ProvenGraph:
    """Raises `Rejected` at the first thing that is wrong or unclear, or `Crowded` if more room is all that it needs."""
    matching = Matching(graph, drawing)
    check_nodes(matching)
    routes = trace_arrows(matching)
    check_groups(matching)
    check_captions(matching)
    check_lines_miss_nodes(matching)
    check_group_ends(matching)
    check_text_is_clear(matching)
    check_lines_apart(matching)
    check_heads(matching)
    check_heads_apart(matching)
    check_edge_labels(matching)
    check_visible(matching, page)
    if matching.crowded:
        raise Crowded(matching.crowded)
    ids = matching.node_ids + matching.group_ids
    items = dict(zip(ids, drawing.nodes + drawing.groups, strict=True))
    outlines = dict(zip(ids, [*matching.nodes, *matching.groups], strict=True))
    edges = dict(zip(routes, drawing.edges, strict=True))
    return ProvenGraph(matching.node_ids, items, outlines, routes, edges, captions=drawing.captions)
