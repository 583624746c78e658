"""One try at a graph's picture: choose a style, have the engine draw it, prove the drawing, and paint it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from figmill.core.errors import EngineError, Rejected
from figmill.core.graph import Graph
from figmill.drawing import icons
from figmill.drawing.colour import rgb
from figmill.drawing.fonts import Font
from figmill.drawing.legibility import Line, check_ink, check_setting
from figmill.drawing.raster import Pixels, rasterise
from figmill.drawing.scan import Picture, Scan
from figmill.drawing.svg import bounds
from figmill.flowcharts.elements import elements
from figmill.flowcharts.engines import ENGINES
from figmill.flowcharts.layout import CONVENTIONS, direction, dressed, shaped
from figmill.flowcharts.order import in_reading_order, survey
from figmill.flowcharts.outlines import drawn_shapes
from figmill.flowcharts.page import fit
from figmill.flowcharts.proof import Crowded, Proven, prove
from figmill.flowcharts.sketch import paint_sketch, sketched
from figmill.flowcharts.style import Style, as_stock, sample_style
from figmill.readers.drawing import read_drawing

ROOMY_PIXELS = 40_000  # for each node; a picture limited to fewer is packed tight from the first try
# Icons are pasted afterwards, and Graphviz's backdrop is the page's colour over again.
_UNPAINTED = re.compile(r'<image [^>]*>|<polygon fill="#\w+" stroke="none" points="-[^>]*>(?=\s*<g id="(?:clust|node))')


@dataclass(frozen=True)
class Brief:
    """What every try at one figure has in common."""

    engine: str
    look: str = "clean"
    scan: Scan = Scan()  # noqa: RUF009 (it is frozen)
    max_pixels: int | None = None
    direction: str | None = None  # where it is not left to chance
    growth: float = 1  # of the usual limit on a small graph's picture


@dataclass(frozen=True)
class Figure:
    graph: Graph  # with the shapes that were drawn, in reading order
    source: str
    picture: Picture
    survey: str
    colours: dict[str, str]  # of the nodes, where the fill has an everyday name
    params: dict[str, Any]
    fills: dict[str, str]  # of the nodes in `colours`, as #rrggbb


class Attempts:
    """Tries at one figure, each in a new style but for what the failures so far have taught.

    A style that only left a label crowded is eased there. A figure that keeps coming out too large is packed tighter.
    """

    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.again: tuple[Graph, Style, int] | None = None
        self.easings = self.oversized = 0

    def __call__(self, graph: Graph, fonts: Sequence[Font], rng: Random, attempt: int) -> Figure:
        if not (attempt and self.again):
            self.again, self.easings = (*self._restyle(graph, fonts, rng, attempt), rng.getrandbits(32)), 0
        (graph, style, seed), self.again = self.again, None
        # A small graph that will not fit the usual size, however tightly packed, gets a larger picture.
        brief = replace(self.brief, growth=1 + max(0, self.oversized - 5) / 5)
        try:
            return draw_figure(graph, style, brief, Random(seed))
        except Crowded as crowded:
            if self.easings < 1 + len(graph.nodes) // 12:
                eased = {**style.eased, **{ref: style.eased.get(ref, 0) + 1 for ref in crowded.refs}}
                self.again, self.easings = (graph, replace(style, eased=eased), seed), self.easings + 1
            raise
        except Rejected as rejection:
            self.oversized += rejection.reason == "too large"
            raise

    def _restyle(self, graph: Graph, fonts: Sequence[Font], rng: Random, attempt: int) -> tuple[Graph, Style]:
        brief, engine, sketch = self.brief, ENGINES[self.brief.engine], self.brief.look == "sketch"
        process = any(node.shape in CONVENTIONS for node in graph.nodes)
        able = set(engine.SHAPES)
        if not process and any(edge.label for edge in graph.edges):
            able.discard(engine.LABEL_SHAPE)
        # After a failure, styles alternate between more room, which untangles, and less, which fits.
        tight = self.oversized or (brief.max_pixels and brief.max_pixels < ROOMY_PIXELS * len(graph.nodes))
        room = 0.7 if tight and attempt % 4 != 3 else (1, 1.2, 0.8, 1.5)[attempt % 4]
        if self.oversized > 2:
            room, graph = rng.uniform(0.5, 0.9), replace(graph, lanes=False)
            fonts = sorted(fonts, key=lambda font: font.width("a narrow font", 1))[:3]
            able -= {"circle", "trapezoid", "cloud", "cylinder"}
            able -= {"diamond", "icon"} if self.oversized > 4 and attempt % 2 else set()
        graph = shaped(graph, able, rng, brief.look)
        wary = attempt > 0 or (engine.FIXED_TITLES and bool(graph.groups))
        way = brief.direction or direction(graph, rng, process, wary)
        style = sample_style(
            graph, rng, fonts=fonts, themes=engine.THEMES, direction=way, room=room, process=process, plain=sketch
        )
        if brief.look == "stock":
            style = as_stock(style, engine.THEMES, rng)
        return graph, style if brief.scan.level == "none" else style.for_scanning()


def draw_figure(graph: Graph, style: Style, brief: Brief, rng: Random) -> Figure:
    engine = ENGINES[brief.engine]
    source = engine.write(dressed(graph, style), style, rng)
    try:
        pixels, proven, smallest = develop(engine.render(source, style), graph, style, brief, rng)
    except EngineError as error:
        raise Rejected("engine refused", str(error)) from error
    nodes = tuple(node._replace(shape=proven.shapes.get(node.id, node.shape)) for node in graph.nodes)
    graph = in_reading_order(replace(graph, nodes=nodes), proven)
    fills = {node.id: style.paints[node.id].colour for node in graph.nodes if node.shape != "icon"}
    colours = {id: colour for id, colour in fills.items() if colour}
    return Figure(
        graph,
        source,
        brief.scan.finish(pixels, elements(graph, proven)),
        survey(graph, proven, across=style.direction in ("LR", "RL")),
        colours if brief.scan.level == "none" else {},  # a scan tints them
        style.params() | brief.scan.params() | {"min_text_px": round(smallest, 1)},
        {id: style.paints[id].fill for id in colours},
    )


def develop(svg: str, graph: Graph, style: Style, brief: Brief, rng: Random) -> tuple[Pixels, Proven, float]:
    """The engine's SVG as pixels, with its proof and the size of its smallest text. Raises `Rejected` otherwise."""
    drawing = read_drawing(svg, style.font)
    if not drawing.texts():
        raise Rejected("nodes differ", "no text was drawn")
    sketch = brief.look == "sketch"
    text = min(line.size for line in drawing.texts())
    text_px = style.text_px * (1.4 if sketch else 1)  # handwriting fonts are small for their size
    page = fit(
        drawing.bounds(),
        text=text,
        text_px=text_px,
        margin=style.margin,
        nodes=len(graph.nodes),
        scan=brief.scan,
        max_pixels=brief.max_pixels,
        growth=brief.growth,
    )
    drawing = drawing.placed(page.scale, page.shift)
    shapes = drawn_shapes(graph, drawing)  # before a sketch makes every line unsteady
    if sketch:
        drawing = sketched(drawing, style.font, rng, graph.lanes)
    background = drawing.background or style.page
    lines = [Line(*line[:4]) for line in drawing.texts()]
    check_setting(lines, style.font, page.size, brief.scan.min_text)
    proven = prove(graph, drawing, rgb(background))._replace(shapes=shapes)
    if sketch:
        pixels = paint_sketch(drawing, style.font, page.size, rng)
    else:
        shift = page.shift.real, page.shift.imag
        pixels = rasterise(_UNPAINTED.sub("", svg), style.font, page.size, page.scale, shift, background)
        for shape in (shape for node in drawing.nodes for shape in node.shapes if shape.image):
            icons.paste(pixels, shape.image, bounds(shape.points))
    check_ink(lines, pixels)
    return pixels, proven, text * page.scale
