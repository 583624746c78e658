"""A user's graph in the form that the engines draw and the record stores."""

from collections import Counter

from figmill.core.errors import UsageError
from figmill.core.graph import Edge, Graph, Group, around
from figmill.flowcharts.content.knobs import MAX_NODES


def drawable(graph: Graph) -> Graph:
    """The graph under plain ids, with its markers collapsed. Refuses one that the record cannot state."""
    arrows = list(dict.fromkeys(graph.arrows))
    if len(graph.nodes) > MAX_NODES:
        raise UsageError(f"it has {len(graph.nodes)} nodes, past the limit of {MAX_NODES}")
    if not graph.edges:
        raise UsageError("it has no arrow")
    if not arrows or not graph.nodes:
        raise UsageError("no arrow joins two labelled nodes")
    _check_arrows(graph, arrows)
    ids = {node.id: f"n{number}" for number, node in enumerate(graph.nodes)}
    ids |= {group.id: f"g{number}" for number, group in enumerate(graph.groups)}
    nodes = [node._replace(id=ids[node.id], group=node.group and ids[node.group]) for node in graph.nodes]
    edges = [Edge(ids[source], ids[target], label) for source, target, label in arrows]
    groups = [Group(ids[id], label, parent and ids[parent]) for id, label, parent in graph.groups]
    return Graph(tuple(nodes), tuple(edges), groups=tuple(groups))


def _check_arrows(graph: Graph, arrows: list[Edge]) -> None:
    for (source, target), count in Counter(arrow[:2] for arrow in arrows).items():
        between = f"from {graph.labels[source]!r} to {graph.labels[target]!r}"
        if count > 1:
            raise UsageError(f"{count} arrows run {between}, and a dataset has at most one for a pair of nodes")
        if source in around(target, graph.homes) or target in around(source, graph.homes):
            raise UsageError(f"the arrow {between} joins a group to its own member, which no picture shows clearly")
