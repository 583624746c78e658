"""What figmill knows of a flowchart engine. Each engine is a subclass, in a module of its own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, NamedTuple

from figmill.core.graph import Graph
from figmill.core.steering import Outlook
from figmill.drawing.fonts import Font
from figmill.flowcharts.flowchart_style import DIRECTIONS, WHITE, FlowchartStyle
from figmill.flowcharts.wrapping import dressed
from figmill.readers.drawing import Drawing


class Rendering(NamedTuple):
    """What an engine made of a graph."""

    graph: Graph  # the one that it was given, or one with other junctions and shapes but the same triples
    source: str  # draws the same graph in the stock tool
    svg: str  # what is painted
    drawing: Drawing  # what is proven: the shapes and text of that SVG
    params: Mapping[str, Any] = {}  # about the look, where the engine chose more of it than the style says


class FlowchartEngine(ABC):
    name: ClassVar[str]  # as `--engine` takes it
    ending: ClassVar[str]  # of a file that holds its source, with no dot
    shapes: ClassVar[Collection[str]]  # the node shapes that it draws; "rectangle" is always one
    languages: ClassVar[Collection[str]] = ()  # of the users' files that it draws for `import sources`
    default: ClassVar[bool] = True  # whether it draws when no `--engine` is given
    families: ClassVar[Collection[str]] = ("dag", "network", "process")
    looks: ClassVar[Collection[str]] = ("clean", "sketch", "stock")
    # Its stock themes, the most usual first, each with the page colour that it is made for.
    themes: ClassVar[Mapping[str, str]] = {"default": WHITE}
    fixed_titles: ClassVar[bool] = False  # whether a group's title has one place only, and so cannot dodge an arrow
    folds: ClassVar[bool] = False  # whether it breaks a long flow into rows, so that any figure can run across
    self_loops: ClassVar[bool] = False  # whether it draws an arrow from a decision straight back to itself

    @abstractmethod
    def draw(self, graph: Graph, style: FlowchartStyle, rng: Random) -> Rendering:
        """Draws a graph whose nodes have their shapes. An edge into a junction has no arrowhead.

        Raises `EngineError` if the engine refuses, or `Rejected` if another style may do better.
        """

    @abstractmethod
    def version(self) -> str: ...

    def mended(
        self, rendering: Rendering, crowded: Collection[str], style: FlowchartStyle, rng: Random
    ) -> Rendering | None:
        """The same layout with the text of some crowded edges and groups moved clear, if its source can say so.

        `rng` is as `draw` was given it.
        """
        return None

    def shapes_for(self, graph: Graph) -> Collection[str]:
        """The shapes that the nodes of this graph may be given."""
        return self.shapes

    def directions_for(self, graph: Graph) -> Sequence[str]:
        """The directions in which it can draw this graph."""
        return DIRECTIONS

    def suited(self, graph: Graph, style: FlowchartStyle, look: str, rng: Random) -> FlowchartStyle:
        """The style that was sampled for a graph, with any choices that only this engine has."""
        return style

    def outlook(self, family: str, look: str) -> Outlook:
        """The values that `--where` can ask of it, for each key of `params` where they are not every engine's."""
        return {}

    def foreseen(self, graph: Graph, style: FlowchartStyle, rng: Random) -> Mapping[str, Any]:
        """The `params` that `draw` will give with the same dice, as far as they are known without drawing."""
        return {}

    def ending_of(self, source: str) -> str:
        """The ending for a file of this source, for an engine that writes more than one kind."""
        return self.ending


class LayoutTool(FlowchartEngine):
    """An engine that is an outside tool: figmill writes its source, and reads the SVG that the tool makes of it."""

    fixed_leading: float | None = None  # ems from one line of a label to the next, where no font changes that

    def draw(self, graph: Graph, style: FlowchartStyle, rng: Random) -> Rendering:
        source = self.source(graph, style, rng)
        svg = self.render(source, style)
        return Rendering(graph, source, svg, self.read(svg, style.font))

    def source(self, graph: Graph, style: FlowchartStyle, rng: Random) -> str:
        """A layout follows the order of the nodes more than the style, so a second try gets them in a new one."""
        if style.is_retry and not (style.process or graph.lanes):
            shuffled = rng.sample(graph.nodes, len(graph.nodes))
            graph = replace(graph, nodes=tuple(shuffled))
        return self.write(dressed(graph, style, self.fixed_leading), style, rng)

    @abstractmethod
    def write(self, graph: Graph, style: FlowchartStyle, rng: Random) -> str:
        """The source of a graph whose labels are already broken into lines."""

    @abstractmethod
    def render(self, source: str, style: FlowchartStyle) -> str:
        """The source as SVG."""

    @abstractmethod
    def read(self, svg: str, font: Font) -> Drawing:
        """The nodes, edges and groups in the tool's SVG."""
