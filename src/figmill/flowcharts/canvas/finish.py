"""The choices that make a figure look as office software leaves one, beyond those that every engine shares."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from figmill.core.graph import Graph
from figmill.drawing.colour import contrast, rgb
from figmill.drawing.fonts import HAND
from figmill.flowcharts.flowchart_style import BLACK, WHITE, FlowchartStyle, Paint
from figmill.flowcharts.style_sampling import weighted

# The colours that a new shape has in well-known programs.
THEMES = {
    "default": Paint(WHITE, BLACK, BLACK),
    "office": Paint("#4169b5", "#2f528f", WHITE),
    "slides": Paint("#cfe2f3", "#444444", BLACK),
    "pastel": Paint("#dae8fc", "#6c8ebf", BLACK),
    "teal": Paint("#156082", "#042433", WHITE),
}
MIN_BARE_CONTRAST = 1.5  # between a shape with no outline and its page
BPMN_LENGTH = 1.6  # BPMN models are left longer than flowcharts before they are folded
BLOCK_WIDTH_EMS = 0.55
MIN_SHAFT_EMS = 0.25  # of an arrow that is little more than its head


class Head(NamedTuple):
    kind: str  # filled, slim, open, hollow or block
    length: float  # in ems
    half_width: float


BLOCK_HEAD = Head("block", 1.0, 0.7)


@dataclass(frozen=True, kw_only=True)
class Finish:
    paints: Mapping[str, Paint]
    by_hand: bool  # it is set in a handwriting font, and will be sketched
    gap: float  # ems between neighbouring nodes
    equal_boxes: bool
    aspect: float  # that a long figure is folded to: along the flow over across it
    snakes: bool
    head: Head
    hollow_blocks: bool
    join_heads: bool  # a line that ends on another has a head there
    eager_to_join: bool
    hops: bool
    corners: str  # square, rounded, curved or slanted
    junction: str  # one of JUNCTION_SYMBOLS
    labels_on_lines: bool
    outlined: bool
    shadow: bool
    gradient: bool
    grid: bool
    titled: bool
    noted: bool

    @property
    def blocks(self) -> bool:
        return self.head is BLOCK_HEAD

    def params(self) -> dict[str, Any]:
        effects = [name for name in ("shadow", "gradient", "grid", "hops") if getattr(self, name)]
        if not self.outlined:
            effects.append("no outline")
        return {"arrowhead": self.head.kind, "curve": self.corners, "effects": effects}


def sample_finish(graph: Graph, style: FlowchartStyle, rng: Random) -> Finish:
    """A black-on-white figure, which is also what a sketch starts from, gets no effects."""

    def chance(share: float) -> bool:
        return rng.random() < share

    paints = dict(style.paints)
    if style.stock:
        paints |= {node.id: THEMES[style.theme] for node in graph.nodes}
    by_hand = style.font in HAND
    is_fancy = style.scheme != "plain" and not graph.is_bpmn
    head = _head(style, rng)
    if is_fancy and not graph.junctions and chance(0.14):
        head = BLOCK_HEAD
    gap = rng.choice((1, 1.6, 2, 2, 2.4, 2.8, 3.4)) * style.spacing
    shaft = 1.2 if by_hand or head is BLOCK_HEAD else MIN_SHAFT_EMS
    aspect = rng.uniform(1.0, 1.6) if style.upright else rng.uniform(1.3, 2.0)
    if graph.is_bpmn:
        aspect *= BPMN_LENGTH
    return Finish(
        paints=paints,
        by_hand=by_hand,
        gap=max(gap, head.length + shaft),
        equal_boxes=chance(0.3 if by_hand else 0.7),
        aspect=aspect,
        snakes=chance(0.7),
        head=head,
        hollow_blocks=chance(0.5),
        join_heads=head is not BLOCK_HEAD and chance(0.55),
        eager_to_join=not graph.is_bpmn and chance(0.65),
        hops=not by_hand and chance(0.3),
        corners=_corners(style, head, rng),
        junction=weighted({"dot": 3, "meeting": 4, "empty_circle": 1.5, "empty_diamond": 0.7}, rng),
        labels_on_lines=not by_hand and head is not BLOCK_HEAD and chance(0.4),
        outlined=not (is_fancy and _can_go_bare(graph, paints, style.page) and chance(0.45)),
        shadow=is_fancy and chance(0.22),
        gradient=is_fancy and chance(0.18),
        grid=is_fancy and chance(0.12),
        titled=not (graph.is_bpmn and graph.lanes) and chance(0.25),  # a pool has its own
        noted=chance(0.12),
    )


def _head(style: FlowchartStyle, rng: Random) -> Head:
    kind = "hollow" if rng.random() < 0.1 else style.arrowhead
    length = rng.uniform(0.55, 0.95)
    return Head(kind, length, length * rng.uniform(0.35, 0.58))


def _corners(style: FlowchartStyle, head: Head, rng: Random) -> str:
    if head is BLOCK_HEAD:
        return "square"
    if style.font in HAND:
        return weighted({"square": 5, "rounded": 2, "curved": 2, "slanted": 2}, rng)
    return weighted({"square": 13, "rounded": 4, "curved": 1, "slanted": 2}, rng)


def _can_go_bare(graph: Graph, paints: Mapping[str, Paint], page: str) -> bool:
    """Whether every node would still show with no outline. Some shapes are known by the lines inside them."""
    if any(node.shape in ("cylinder", "subroutine") for node in graph.nodes):
        return False
    fills = {paints[node.id].fill for node in graph.nodes}
    return all(contrast(rgb(fill), rgb(page)) >= MIN_BARE_CONTRAST for fill in fills)
