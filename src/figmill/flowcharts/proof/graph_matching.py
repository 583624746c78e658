"""Pairs what was drawn with the graph's nodes, junctions and groups, and holds the geometry that all checks share."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import Graph
from figmill.readers.drawing import Drawing, Drawn
from figmill.readers.geometry import hulls, polylines, route

EXAMPLES_SHOWN = 3


class Crowded(Rejected):
    """Nothing is wrong but that arrows come too near these labels and titles, which more room there may cure."""

    def __init__(self, faults: dict[str, tuple[str, str]]) -> None:
        reason, detail = next(iter(faults.values()))
        super().__init__(reason, detail)
        self.refs = list(faults)
        self.reasons = {reason for reason, _ in faults.values()}


def check_same(reason: str, drawn: Iterable[object], wanted: Iterable[object]) -> None:
    have = Counter(drawn)
    want = Counter(wanted)
    if have.items() != want.items():  # two Counters would be compared key by key, in Python
        extra = list(have - want)[:EXAMPLES_SHOWN]
        missing = list(want - have)[:EXAMPLES_SHOWN]
        raise Rejected(reason, f"drawn {extra}, wanted {missing}")


class Matching:
    """A graph and its drawing. A node, an edge or a group is known here by its place in the drawing's list."""

    def __init__(self, graph: Graph, drawing: Drawing) -> None:
        self.graph = graph
        self.drawing = drawing
        if drawing.strays:
            raise Rejected("stray text", repr(drawing.strays[0].text))
        for item in drawing.nodes + drawing.edges + drawing.groups:
            if not item.shapes:
                raise Rejected("nodes differ", f"{item.name} has no shape")
        self.node_ids = _node_ids(graph, drawing)
        self.group_ids = _group_ids(graph, drawing)
        self.em = max(line.size for node in drawing.nodes for line in node.texts)
        self.nodes = hulls(drawing.nodes)
        self.groups = hulls(drawing.groups)
        self.borders = shapely.boundary(self.groups)
        # What a line can end on: the nodes, and after them the groups' borders, if any arrow of the graph does.
        self.end_items = drawing.nodes + drawing.groups
        self.end_ids = self.node_ids + self.group_ids
        self.ends = np.concatenate([self.nodes, self.borders]) if graph.group_arrows else self.nodes
        self.routes = [route(edge) for edge in drawing.edges]
        self.lines = polylines([way.points for way in self.routes])
        self.joined: list[tuple[int, int]] = []  # the nodes at the start and the end of each line, once traced
        self.crowded: dict[str, tuple[str, str]] = {}  # the first reason and detail, by ref
        self._refs: dict[int, str] = {}
        self.note_refs(drawing.nodes, self.node_ids)
        self.note_refs(drawing.groups, self.group_ids)
        self.note_refs(drawing.captions, [caption.name for caption in drawing.captions])

    def note_refs(self, items: Iterable[Drawn], refs: Iterable[str]) -> None:
        self._refs.update(zip(map(id, items), refs, strict=True))

    def crowd(self, reason: str, item: Drawn) -> None:
        """Notes a fault that more room at this item may cure. The proof goes on, to find any others."""
        ref = self._refs[id(item)]
        self.crowded.setdefault(ref, (reason, repr(item.label)))

    def name(self, node: int) -> str:
        """How a message speaks of a node."""
        return repr(self.end_items[node].label or "a junction")


def _node_ids(graph: Graph, drawing: Drawing) -> list[str]:
    texts = {node.id: "" if node.is_blank else node.label for node in graph.nodes}
    texts |= {junction.id: "" for junction in graph.junctions}
    return _matched_ids("nodes differ", drawing.nodes, texts)


def _group_ids(graph: Graph, drawing: Drawing) -> list[str]:
    return _matched_ids("groups differ", drawing.groups, {group.id: group.label for group in graph.groups})


def _matched_ids(reason: str, items: list[Drawn], texts: dict[str, str]) -> list[str]:
    """The id of each item, given the text that each id must show.

    An item whose text is empty or repeated goes by the engine's name for it. That name is not trusted: if it is wrong,
    the item's arrows, group or shape differ from the graph's, or else the two items could not be told apart at all.
    """
    drawn = [item.label for item in items]
    check_same(reason, drawn, texts.values())
    uses = Counter(drawn)
    by_text = {text: id for id, text in texts.items() if text and uses[text] == 1}
    ids = [by_text.get(text, item.name) for text, item in zip(drawn, items, strict=True)]
    check_same(reason, zip(ids, drawn, strict=True), texts.items())
    return ids
