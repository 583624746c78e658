"""What can be asked of a figure that repeats a label, or has an arrow to or from a whole group."""

import re
from collections import Counter
from dataclasses import replace

from figmill.core.graph import Graph, around
from figmill.core.questions import Answer
from figmill.flowcharts.content.label_pool import key

# Questions know nodes by label, so each ambiguous one gets a number between two characters that no label holds.
_TAG = "\ufdd0{}\ufdd1"
_TAGGED = re.compile(_TAG.format(r"\d+"))
# Nothing says whether an arrow to a group leads on to its members. These kinds do not depend on that.
ARROWLESS_KINDS = frozenset(
    (
        "node_count",
        "label_count",
        "group_members",
        "group_size",
        "group_of",
        "in_group",
        "shape",
        "shape_count",
        "colour",
    )
)
# Nor do these, where they name no node that such an arrow may touch.
LOCAL_KINDS = frozenset(
    ("successors", "predecessors", "out_degree", "in_degree", "neighbour_count", "direct_arrow", "arrow_label")
)


def ambiguous_ids(graph: Graph) -> list[str]:
    """The nodes and groups that their text does not single out."""
    uses = Counter(map(key, graph.labels.values()))
    return [id for id, label in graph.labels.items() if not label or uses[key(label)] > 1]


def has_certain_flow(graph: Graph) -> bool:
    """Whether no arrow starts or ends at a group with members, which leaves open where the flow starts and ends."""
    ends = {end for arrow in graph.group_arrows for end in arrow[:2]}
    return ends.isdisjoint(graph.homes.values())


def told_apart(graph: Graph) -> Graph:
    """The graph with a tag on each ambiguous label."""
    tags = {id: _TAG.format(number) for number, id in enumerate(ambiguous_ids(graph))}
    if not tags:
        return graph
    nodes = [node._replace(label=node.label + tags.get(node.id, "")) for node in graph.nodes]
    groups = [group._replace(label=group.label + tags.get(group.id, "")) for group in graph.groups]
    return replace(graph, nodes=tuple(nodes), groups=tuple(groups))


def untagged(text: str) -> str:
    return _TAGGED.sub("", text)


def is_unambiguous(name: str, answer: Answer, graph: Graph) -> bool:
    """Whether a question of this kind, about a graph that was `told_apart`, has one meaning and one answer."""
    named = [str(slot) for slot in answer.slots.values()]
    if any(map(_TAGGED.search, [*named, answer.text, *answer.alternatives])):
        return False
    touched = _touched_by_group_arrows(graph)
    if not touched or name in ARROWLESS_KINDS:
        return True
    return name in LOCAL_KINDS and touched.isdisjoint(named)


def _touched_by_group_arrows(graph: Graph) -> set[str]:
    """The labels of both ends of each arrow to or from a group, and of all that is inside such a group."""
    ends = {end for arrow in graph.group_arrows for end in arrow[:2]}
    if not ends:
        return set()
    inside = {id for id in graph.labels if not ends.isdisjoint(around(id, graph.homes))}
    return {graph.labels[id] for id in ends | inside}
