"""Chooses the style of each try at a figure, from how the earlier tries failed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from figmill.core.errors import Rejected
from figmill.core.graph import Graph
from figmill.core.seeds import weighted
from figmill.core.steering import DRAWING_EFFORT, Missed, contradicted
from figmill.core.where import Slices, param_slices
from figmill.drawing.fonts import Font
from figmill.flowcharts.figure import FigureBrief, FlowchartFigure, draw_figure
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.flowcharts.proof.graph_matching import Crowded
from figmill.flowcharts.proof.label_checks import FAR_LABEL
from figmill.flowcharts.shaping import as_it_is_read, direction, is_process, shape_names, shaped
from figmill.flowcharts.style_sampling import as_stock, sample_style

ROOMS = (1, 1.2, 0.8, 1.5)  # try by try: more room untangles a figure, and less makes it fit
TIGHT_ROOM = 0.7
ROOMY_PIXELS = 40_000  # for each node; a picture limited to fewer is packed tight from the first try
NODES_AN_EASING = 12  # a style is eased once, and once more for each so many nodes
# After a figure has come out too large so many times, it gets:
PACKED_AFTER = 2  # narrow fonts, compact shapes and no lanes
PLAINEST_AFTER = 4  # no diamonds and no icons, at every other try
GROWN_AFTER = 5  # a larger picture
LANELESS_AFTER = 4  # tangles; a figure then gets boxes in place of its lanes
TANGLES = {  # the failures that come from the course of an arrow
    "arrow along a border",
    "arrow ends at no node",
    "arrow through a node",
    "arrowhead on another line",
    "arrowheads overlap",
    "arrows run together",
}
FOLDED_DIRECTIONS = {"TB": 55.0, "LR": 41.0, "BT": 2.0, "RL": 2.0}
NARROW_FONTS = 3
STYLES_TRIED = 150  # for one that meets a filter; they cost about as much as one drawing
SPRAWLING_SHAPES = {"circle", "trapezoid", "cloud", "cylinder"}
LARGE_SHAPES = {"diamond", "icon"}


class StyledGraph(NamedTuple):
    graph: Graph
    style: FlowchartStyle
    seed: int  # of the engine's and the sketch's own choices


class Attempts:
    """Retries a figure in new styles, with more room at crowded labels, tighter if oversized and plainer if tangled.

    Each call is one try, which gives a figure or raises `Rejected`.
    """

    def __init__(self, brief: FigureBrief) -> None:
        self.brief = brief
        self.eased: StyledGraph | None = None  # the last try with more room, if it was only crowded
        self.easings = 0
        self.oversized = 0
        self.tangles = 0

    def __call__(self, graph: Graph, fonts: Sequence[Font], rng: Random, attempt: int) -> FlowchartFigure:
        if attempt and self.eased and not contradicted(self.brief.where, self._foreseen(self.eased)):
            styled = self.eased
        else:
            styled = self._wanted_style(graph, fonts, rng, attempt)
            self.easings = 0
        self.eased = None
        excess = max(0, self.oversized - GROWN_AFTER)
        brief = replace(self.brief, growth=1 + excess / GROWN_AFTER)
        try:
            return draw_figure(styled.graph, styled.style, brief, Random(styled.seed))
        except Crowded as crowded:
            if FAR_LABEL not in crowded.reasons:  # more room brings no label nearer its arrow
                self._ease(styled, crowded.refs)
            raise
        except Rejected as rejection:
            if rejection.reason == "too large":
                self.oversized += 1
            if rejection.reason in TANGLES:
                self.tangles += 1
            raise

    def _wanted_style(self, graph: Graph, fonts: Sequence[Font], rng: Random, attempt: int) -> StyledGraph:
        """The first new style that can meet the brief's `where`. Raises `Missed` if none is found."""
        for _ in range(STYLES_TRIED):
            styled = self._restyle(graph, fonts, rng, attempt)
            slices = self._foreseen(styled)
            if not contradicted(self.brief.where, slices):
                return styled
        raise Missed(slices, DRAWING_EFFORT)

    def _foreseen(self, styled: StyledGraph) -> Slices:
        """The slices that the style settles, where there is a filter to meet."""
        if not self.brief.where:
            return {}
        graph, style, seed = styled
        of_engine = self.brief.engine.foreseen(graph, style, Random(seed))
        return param_slices({**style.params(), **of_engine, "shapes": shape_names(graph)})

    def _ease(self, styled: StyledGraph, refs: list[str]) -> None:
        if self.easings > len(styled.graph.nodes) // NODES_AN_EASING:
            return
        self.easings += 1
        counts = Counter(styled.style.eased) + Counter(refs)
        self.eased = styled._replace(style=replace(styled.style, eased=counts))

    def _restyle(self, graph: Graph, fonts: Sequence[Font], rng: Random, attempt: int) -> StyledGraph:
        brief = self.brief
        engine = brief.engine
        process = is_process(graph)
        able = set(engine.shapes_for(graph))
        room = self._room(graph, attempt)
        if self.oversized > PACKED_AFTER:
            room = rng.uniform(0.5, 0.9)
            graph = replace(graph, lanes=graph.lanes and graph.is_bpmn)
            fonts = sorted(fonts, key=_width_of_font)[:NARROW_FONTS]
            able -= SPRAWLING_SHAPES
        if self.tangles > LANELESS_AFTER and not engine.folds:
            graph = replace(graph, lanes=False)
        if self.oversized > PLAINEST_AFTER and attempt % 2:
            able -= LARGE_SHAPES
        ways = engine.directions_for(graph)
        ways = [way for way in ways if brief.where.allows("direction", way)] or ways
        graph = shaped(graph, able, rng, brief.look)
        way = brief.direction
        if way not in ways and engine.folds:
            way = weighted(rng, {way: FOLDED_DIRECTIONS[way] for way in ways})
        elif way is None or way not in ways:
            wary = attempt > 0 or (engine.fixed_titles and bool(graph.groups))
            way = direction(graph, rng, process, wary, ways)
        if way != brief.direction:
            way = as_it_is_read(way, graph, ways)
        plain = brief.look == "sketch"
        style = sample_style(
            graph, rng, fonts=fonts, themes=engine.themes, direction=way, room=room, process=process, plain=plain
        )
        if brief.look == "stock":
            style = as_stock(style, engine.themes, rng)
        style = replace(style, is_retry=attempt > 0, tangles=self.tangles)
        style = engine.suited(graph, style, brief.look, rng)
        if brief.scan.level != "none":
            style = style.for_scanning()
        return StyledGraph(graph, style, rng.getrandbits(32))

    def _room(self, graph: Graph, attempt: int) -> float:
        """A figure that is short of pixels is packed tight, except at the roomiest try of each round."""
        room = ROOMS[attempt % len(ROOMS)]
        limit = self.brief.max_pixels
        few_pixels = limit is not None and limit < ROOMY_PIXELS * len(graph.nodes)
        if (self.oversized or few_pixels) and room != max(ROOMS):
            return TIGHT_ROOM
        return room


def _width_of_font(font: Font) -> float:
    return font.width("a narrow font", 1)
