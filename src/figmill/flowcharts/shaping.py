"""Choices that depend on both a graph and its engine: the shape of each node, and the direction of flow."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from figmill.core.graph import Graph, Node
from figmill.core.seeds import weighted
from figmill.core.writing_systems import mostly_right_to_left
from figmill.flowcharts.flowchart_style import DIRECTIONS

COMMON = ("rectangle", "rectangle", "rounded", "rounded", "stadium", "ellipse")
STOCK = ("rectangle", "rounded", "rounded")
SKETCHED = ("rectangle", "ellipse", "diamond", "parallelogram")
BULKY = ("circle", "diamond", "trapezoid", "cloud")  # around a long label these grow huge
MIRRORED = {"LR": "RL", "RL": "LR"}
MAX_BULKY_CHARACTERS = 16
MAX_FURTHER_SHAPES = 4  # in one figure, beside its usual shape
# What a node is drawn as, given its part in a process: in one of these rows, the first shape that the engine has.
CONVENTIONS: dict[str, list[tuple[str, ...]]] = {
    "terminal": [("stadium", "ellipse"), ("ellipse", "stadium"), ("stadium", "rounded")],
    "step": [("rectangle",), ("rectangle",), ("rectangle",), ("rounded", "rectangle")],
    "decision": [("diamond", "hexagon")],
    "data": [("parallelogram", "rectangle")],
}
NEAREST = {"stadium": "rounded", "rounded": "stadium", "ellipse": "stadium", "circle": "ellipse", "diamond": "hexagon"}
# Limits on the width over the height that a figure would have if it ran across the page.
MAX_PROCESS_ASPECT = 14
MAX_GRAPH_ASPECT = 7
MIN_UPRIGHT_ASPECT = 1.1  # a graph that is broader than this is too wide when it runs down


def is_process(graph: Graph) -> bool:
    """Whether the nodes, which have no shapes yet, are the parts of a process."""
    return graph.is_bpmn or any(node.shape in CONVENTIONS for node in graph.nodes)


def shaped(graph: Graph, able: Collection[str], rng: Random, look: str) -> Graph:
    """Gives each node a shape that the engine has. Its `shape` so far is a shape, a part in a process, or "any"."""
    parts = {part: _first_able(rng.choice(rows), able) for part, rows in CONVENTIONS.items()}
    if parts["terminal"] == "rounded":
        parts["step"] = "rectangle"
    common = [shape for shape in (STOCK if look == "stock" else COMMON) if shape in able]
    usual = rng.choice(common)
    mix = [usual, usual, *_further_shapes(able, look, rng)]

    def shape_for(node: Node) -> str:
        if node.shape in parts:
            return parts[node.shape]
        if node.shape != "any":
            return _first_able([node.shape, NEAREST.get(node.shape, "")], able)
        if "icon" in able and look != "sketch":
            return "icon"
        chosen = rng.choice(mix)
        too_bulky = chosen in BULKY and len(node.label) > MAX_BULKY_CHARACTERS
        return usual if too_bulky else chosen

    nodes = [node._replace(shape=shape_for(node)) for node in graph.nodes]
    return replace(graph, nodes=tuple(nodes))


def shape_names(graph: Graph) -> list[str]:
    return sorted({node.shape for node in graph.nodes})


def _first_able(shapes: Sequence[str], able: Collection[str]) -> str:
    """Every engine draws rectangles."""
    return next((shape for shape in shapes if shape in able), "rectangle")


def _further_shapes(able: Collection[str], look: str, rng: Random) -> list[str]:
    if look == "stock":
        return []
    shapes = set(able) - {"icon"}
    if look == "sketch":
        shapes &= set(SKETCHED)
    count = min(len(shapes), rng.randint(0, MAX_FURTHER_SHAPES))
    return rng.sample(sorted(shapes), count)


def spine(graph: Graph) -> list[str]:
    """The longest route that only goes forward through the nodes' order."""
    place = {node.id: number for number, node in enumerate(graph.nodes)}
    routes = {id: [id] for id in place}
    for source, target, _ in graph.arrows:
        forward = source in place and target in place and place[source] < place[target]
        if forward and len(routes[source]) >= len(routes[target]):
            routes[target] = [*routes[source], target]
    return max(routes.values(), key=len)


def direction(graph: Graph, rng: Random, process: bool, wary: bool, able: Sequence[str] = DIRECTIONS) -> str:
    """One of the `able` directions. Labels are wide, so a deep graph runs down the page and a broad one across it.

    Arrows that run across cut fewer labels and titles, so a `wary` choice leans that way.
    """
    ranks = len(spine(graph))
    aspect = 1.5 * ranks**2 / len(graph.nodes)  # about the width over the height, running across
    weights = _process_directions(aspect, graph.lanes) if process else _graph_directions(aspect, wary)
    possible = {way: weights[way] for way in DIRECTIONS if way in able}
    if not any(possible.values()):
        return able[0]
    return weighted(rng, possible)


def as_it_is_read(way: str, graph: Graph, able: Sequence[str]) -> str:
    """The direction, mirrored for a graph whose words run from right to left."""
    mirrored = MIRRORED.get(way, way)
    if mirrored in able and mostly_right_to_left(graph.texts()):
        return mirrored
    return way


def _process_directions(aspect: float, lanes: bool) -> dict[str, float]:
    across = 75 if lanes else 25
    if aspect >= MAX_PROCESS_ASPECT:
        across = 0
    return {"TB": 80, "LR": across, "BT": 2, "RL": across / 10}


def _graph_directions(aspect: float, wary: bool) -> dict[str, float]:
    weights: dict[str, float] = dict.fromkeys(DIRECTIONS, 0)
    if aspect > MIN_UPRIGHT_ASPECT:
        down = 1.5 if wary else 5
        weights.update(TB=down, BT=0.3 * down)
    if aspect < MAX_GRAPH_ASPECT:
        weights.update(LR=4, RL=1.5)
    return weights
