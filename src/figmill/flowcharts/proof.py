"""The proof: what the engine drew, measured in the picture's pixels, must say what the graph says and nothing else.

Only shapes and text are trusted. A node is known by its drawn label, an arrow by the outlines that its ends touch and
the end that has the head, and a member by the box that it lies in.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph, around
from figmill.drawing.colour import RGB, contrast
from figmill.drawing.svg import Shape, bounds
from figmill.readers.drawing import Drawing, Drawn
from figmill.readers.geometry import Geometries, boxes, dots, hulls, polylines, route

MIN_LINE_CONTRAST = 2.0


class Proven(NamedTuple):
    """Each id and edge of the graph, with what was drawn for it."""

    items: dict[str, Drawn]
    outlines: dict[str, Any]
    routes: dict[Edge, list[complex]]  # from source to target
    edges: dict[Edge, Drawn]
    shapes: Mapping[str, str] = {}  # of the nodes whose outline was measured


class Crowded(Rejected):
    """Nothing is wrong but that arrows come too near these labels and titles, which more room there may cure."""

    def __init__(self, faults: dict[str, tuple[str, str]]) -> None:
        super().__init__(*next(iter(faults.values())))
        self.refs = list(faults)


def prove(graph: Graph, drawing: Drawing, page: RGB) -> Proven:
    """Raises `Rejected` at the first thing that is wrong or unclear."""
    proof = _Proof(graph, drawing)
    proof.check_nodes()
    routes = proof.check_arrows()
    proof.check_groups()
    proof.check_crossings()
    proof.check_heads()
    proof.check_edge_labels()
    proof.check_visible(page)
    if proof.crowded:
        raise Crowded(proof.crowded)
    ids, items = proof.ids + proof.group_ids, drawing.nodes + drawing.groups
    return Proven(
        dict(zip(ids, items, strict=True)),
        dict(zip(ids, [*proof.nodes, *proof.groups], strict=True)),
        routes,
        dict(zip(routes, drawing.edges, strict=True)),
    )


def _same(reason: str, drawn: Iterable[object], wanted: Iterable[object]) -> None:
    have, want = Counter(drawn), Counter(wanted)
    if have != want:
        raise Rejected(reason, f"drawn {list(have - want)[:3]}, wanted {list(want - have)[:3]}")


def _pairs(these: Geometries, those: Geometries, within: Any = None) -> list[tuple[int, int]]:
    """Which of these touch which of those, or come within a distance."""
    tree = shapely.STRtree(those)
    found = tree.query(these, "intersects") if within is None else tree.query(these, "dwithin", within)
    return list(zip(*found.tolist(), strict=True))


class _Proof:
    def __init__(self, graph: Graph, drawing: Drawing) -> None:
        self.graph, self.drawing = graph, drawing
        if drawing.strays:
            raise Rejected("stray text", repr(drawing.strays[0].text))
        if blank := [item.name for item in drawing if not item.shapes]:
            raise Rejected("nodes differ", f"{blank[0]} has no shape")
        # Junctions have no label to go by; a wrong name could only make their arrows differ.
        _same("nodes differ", [node.label for node in drawing.nodes if node.texts], [n.label for n in graph.nodes])
        _same("nodes differ", [node.name for node in drawing.nodes if not node.texts], [j.id for j in graph.junctions])
        _same("groups differ", [group.label for group in drawing.groups], [group.label for group in graph.groups])
        node_ids = {node.label: node.id for node in graph.nodes}
        group_ids = {group.label: group.id for group in graph.groups}
        self.ids = [node_ids[node.label] if node.texts else node.name for node in drawing.nodes]
        self.group_ids = [group_ids[group.label] for group in drawing.groups]
        self.em = max(line.size for node in drawing.nodes for line in node.texts)
        self.nodes, self.groups = hulls(drawing.nodes), hulls(drawing.groups)
        self.routes = [route(edge) for edge in drawing.edges]
        self.lines = polylines([way.points for way in self.routes])
        self.joined: list[tuple[int, ...]] = []  # the two nodes of each edge
        self.refs = {
            id(item): ref for item, ref in zip(drawing.nodes + drawing.groups, self.ids + self.group_ids, strict=True)
        }
        self.crowded: dict[str, tuple[str, str]] = {}

    def crowd(self, reason: str, item: Drawn) -> None:
        self.crowded.setdefault(self.refs[id(item)], (reason, repr(item.label)))

    def name(self, node: int) -> str:
        return repr(self.drawing.nodes[node].label or "a junction")

    def check_nodes(self) -> None:
        for first, second in _pairs(self.nodes, self.nodes, 2):
            if first != second:
                raise Rejected("nodes overlap", f"{self.name(first)} and {self.name(second)}")
        owners = [place for place, node in enumerate(self.drawing.nodes) for _ in node.texts]
        lines = boxes([line.box for node in self.drawing.nodes for line in node.texts], -0.06 * self.em)
        if not (inside := shapely.covers(self.nodes[owners], lines)).all():
            raise Rejected("text outside its node", self.name(owners[inside.argmin()]))
        for node in self.drawing.nodes:
            if node.shapes[0].image and node.text_box()[1] < bounds(node.points())[3]:
                raise Rejected("text over a node", f"{node.label!r} is not below its icon")

    def check_arrows(self) -> dict[Edge, list[complex]]:
        ends = dots([way.points[end] for way in self.routes for end in (0, -1)])
        near: list[list[tuple[float, int]]] = [[] for _ in ends]
        icons = any(node.shapes[0].image for node in self.drawing.nodes)
        reach = (2 if icons else 1.1) * self.em  # some engines stop an arrow at an unseen frame round its node
        pairs = _pairs(ends, self.nodes, 2 * reach)
        gaps = shapely.distance(ends[[end for end, _ in pairs]], self.nodes[[node for _, node in pairs]])
        for (end, node), gap in zip(pairs, gaps.tolist(), strict=True):
            near[end].append((gap, node))
        touched = []
        for found in map(sorted, near):
            if not found or found[0][0] > reach or (len(found) > 1 and found[1][0] < 2 * found[0][0] + 2):
                raise Rejected("arrow ends at no node", f"near {self.name(found[0][1])}" if found else "")
            touched.append(found[0][1])
        self.joined = list(zip(touched[::2], touched[1::2], strict=True))
        drawn = []
        for edge, (points, heads), joined in zip(self.drawing.edges, self.routes, self.joined, strict=True):
            source, target = (self.ids[node] for node in joined)
            if heads[0] or (not heads[1] and source not in self.graph.labels):
                source, target, points = target, source, points[::-1]
            if sum(heads) != (target in self.graph.labels):  # one head, or none on a line into a junction
                raise Rejected("arrows differ", f"{sum(heads)} heads between {source} and {target}")
            drawn.append((Edge(source, target, edge.label), points))
        _same("arrows differ", [edge for edge, _ in drawn], self.graph.edges)
        self.refs |= {id(item): edge.ref for item, (edge, _) in zip(self.drawing.edges, drawn, strict=True)}
        return dict(drawn)

    def check_groups(self) -> None:
        homes = self.graph.homes
        ids, things = self.ids + self.group_ids, np.concatenate([self.nodes, self.groups])
        for id, box, group in zip(self.group_ids, self.groups, self.drawing.groups, strict=True):
            if not shapely.covers(box, boxes([group.text_box()], -1)[0]):
                raise Rejected("text outside its group", repr(group.label))
            inner = shapely.buffer(box, -1, quad_segs=1)  # lanes share their borders
            covered, touched = shapely.covers(box, things).tolist(), shapely.intersects(inner, things).tolist()
            for other, inside, touching in zip(ids, covered, touched, strict=True):
                if other not in self.graph.labels or other == id or other in around(id, homes):
                    continue  # a junction is only a bend in its lines, and belongs to no group
                if id in around(other, homes) and not inside:
                    raise Rejected("groups differ", f"{self.graph.labels[other]!r} is outside {group.label!r}")
                if id not in around(other, homes) and touching:
                    raise Rejected("outsider in a group", f"{self.graph.labels[other]!r} in {group.label!r}")

    def check_crossings(self) -> None:
        for edge, node in _pairs(self.lines, self.nodes, 0.25 * self.em):
            if node not in self.joined[edge]:
                raise Rejected("arrow through a node", self.name(node))
        texts = [(item, line) for item in self.drawing for line in item.texts]
        inked = boxes([line.box for _, line in texts])
        for edge, text in _pairs(self.lines, inked):
            if not (texts[text][0] is self.drawing.edges[edge] and texts[text][0].backing):
                self.crowd("arrow through text", texts[text][0])
        for text, node in _pairs(inked, self.nodes):
            if texts[text][0] is not self.drawing.nodes[node]:
                raise Rejected("text over a node", repr(texts[text][1].text))
        for text, group in _pairs(inked, shapely.boundary(self.groups)):
            if texts[text][0] is not self.drawing.groups[group] and not texts[text][0].backing:
                self.crowd("border through text", texts[text][0])
        borders = shapely.boundary(self.groups)
        for edge, group in _pairs(self.lines, borders, 0.15 * self.em):
            if self._along(edge, borders[group]):
                raise Rejected("arrow along a border", repr(self.drawing.groups[group].label))
        for first, second in _pairs(self.lines, self.lines, 0.15 * self.em):
            if first < second:
                self._check_apart(first, second)

    def check_heads(self) -> None:
        """No arrowhead is lost in a node, under a passing line or a label's plate, or in text."""
        heads = polylines([head.points for edge in self.drawing.edges for head in edge.shapes[1:]])
        middles = shapely.centroid(heads)
        for head, node in _pairs(middles, self.nodes):
            # A hull also spans the hollow beside a folder's tab, where a head is in plain view.
            bodies = [ring.points for ring in self.drawing.nodes[node].shapes if ring.closed]
            if not bodies or any(shapely.Polygon(ring.coords).contains(middles[head]) for ring in polylines(bodies)):
                raise Rejected("arrowhead hidden", f"at {self.name(node)}")
        targets = [ends[way.heads[1]] for ends, way in zip(self.joined, self.routes, strict=True)]
        owners = [edge for edge, drawn in enumerate(self.drawing.edges) for _ in drawn.shapes[1:]]
        for head, edge in _pairs(heads, self.lines):
            if targets[owners[head]] not in self.joined[edge]:
                raise Rejected("arrowhead on another line", f"at {self.name(targets[owners[head]])}")
        covers = [(item, line.box) for item in self.drawing for line in item.texts]
        covers += [(edge, bounds(plate.points)) for edge in self.drawing.edges for plate in edge.backing]
        for _, cover in _pairs(heads, boxes([box for _, box in covers], -0.5)):
            self.crowd("arrowhead hidden", covers[cover][0])

    def _along(self, edge: int, line: Any) -> bool:
        """Whether an edge keeps to a line for longer than it takes to cross it."""
        lane = shapely.buffer(line, 0.15 * self.em, quad_segs=1)
        return bool(shapely.intersection(self.lines[edge], lane).length > 2.5 * self.em)

    def _check_apart(self, first: int, second: int) -> None:
        """Two lines may cross, and may share their way out of a node or into one; otherwise they must stay apart."""
        ends = [dict(zip(self.joined[edge], self.routes[edge].heads, strict=True)) for edge in (first, second)]
        shared = ends[0].keys() & ends[1].keys()
        if any(ends[0][node] == ends[1][node] or not self.drawing.nodes[node].texts for node in shared):
            return
        if self._along(first, self.lines[second]):
            raise Rejected("arrows run together", f"at {self.name(self.joined[first][0])}")
        for edge, other in ((first, second), (second, first)):
            tips = dots([self.routes[edge].points[end] for end in (0, -1) if self.routes[edge].heads[end]])
            if shapely.dwithin(tips, self.lines[other], 0.25 * self.em).any():
                raise Rejected("arrowhead on another line", f"at {self.name(self.joined[edge][1])}")

    def check_edge_labels(self) -> None:
        edges = self.drawing.edges
        own = [place for place, edge in enumerate(edges) if edge.texts]
        labels = boxes([edges[place].text_box() for place in own])
        for spots, lead in ((labels, 0.45), (shapely.centroid(labels), 0.2)):  # by its rim and its middle, in ems
            gaps = shapely.distance(spots, self.lines[own])
            for label in np.flatnonzero(gaps > 1.5 * self.em).tolist() if spots is labels else ():
                self.crowd("label far from its arrow", edges[own[label]])
            for label, edge in _pairs(spots, self.lines, gaps + lead * self.em) if own else ():
                if edge != own[label]:
                    self.crowd("label nearer another arrow", edges[own[label]])
        plates = [(place, shape.points) for place in own for shape in edges[place].backing]
        covered = boxes([bounds(points) for _, points in plates])
        for plate, edge in _pairs(covered, self.lines):
            if edge != plates[plate][0]:
                self.crowd("label hides an arrow", edges[plates[plate][0]])
        titles = boxes([group.text_box() for group in self.drawing.groups])
        for plate, _ in _pairs(covered, titles):
            self.crowd("label hides a title", edges[plates[plate][0]])

    def check_visible(self, page: RGB) -> None:
        grounds = {
            page,
            *(shape.fill for group in self.drawing.groups for shape in group.shapes if shape.closed and shape.fill),
        }

        @cache
        def stands_out(paint: RGB | None) -> float:
            return min(contrast(paint, ground) for ground in grounds) if paint else 0

        def shows(shape: Shape, least: float) -> bool:
            stroked = shape.width >= 0.4 and stands_out(shape.stroke) >= least
            return stroked or (shape.closed and stands_out(shape.fill) >= least)

        for edge in self.drawing.edges:
            if not all(shows(shape, MIN_LINE_CONTRAST) for shape in edge.shapes):
                raise Rejected("faint line", f"the arrow {edge.name}")
        for item in self.drawing.nodes + self.drawing.groups:
            if not any(shape.image or shows(shape, 1.25 if item.texts else MIN_LINE_CONTRAST) for shape in item.shapes):
                raise Rejected("faint line", f"the outline of {item.label or 'a junction'!r}")
