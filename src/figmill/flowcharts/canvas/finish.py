"""The choices that make a figure look as office software leaves one, beyond those that every engine shares."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from figmill.core.graph import Graph
from figmill.core.seeds import weighted
from figmill.core.where import NONE
from figmill.drawing.colour import contrast, rgb
from figmill.drawing.fonts import HAND
from figmill.flowcharts.flowchart_style import BLACK, WHITE, FlowchartStyle, Paint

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

LONG_SHAFT_EMS = 1.2  # of a block arrow, or one that is drawn by hand
GAP_EMS = (1, 1.6, 2, 2, 2.4, 2.8, 3.4)
UPRIGHT_ASPECTS = (1.0, 1.6)
WIDE_ASPECTS = (1.3, 2.0)
JUNCTIONS = {"dot": 3.0, "meeting": 4.0, "empty_circle": 1.5, "empty_diamond": 0.7}
SHARES = {  # of the figures that have each habit, where it suits them
    "equal_boxes": 0.7,
    "snakes": 0.7,
    "blocks": 0.14,
    "hollow_blocks": 0.5,
    "join_heads": 0.55,
    "eager_to_join": 0.65,
    "hops": 0.3,
    "labels_on_lines": 0.4,
    "bare": 0.45,
    "shadow": 0.22,
    "gradient": 0.18,
    "grid": 0.12,
    "titled": 0.25,
    "noted": 0.12,
}
EFFECTS = {"blocks", "bare", "shadow", "gradient", "grid"}
LISTED_EFFECTS = ("shadow", "gradient", "grid", "hops")
NO_OUTLINE = "no outline"
FINISH_OUTLOOK = {  # what `Finish.params` can hold
    "arrowhead": ("filled", "slim", "open", "hollow", "block"),
    "curve": ("square", "rounded", "curved", "slanted"),
    "effects": (NONE, *LISTED_EFFECTS, NO_OUTLINE),
}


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
    bare: bool  # nodes have no outline
    shadow: bool
    gradient: bool
    grid: bool
    titled: bool
    noted: bool

    @property
    def blocks(self) -> bool:
        return self.head is BLOCK_HEAD

    def params(self) -> dict[str, Any]:
        effects = [name for name in LISTED_EFFECTS if getattr(self, name)]
        if self.bare:
            effects.append(NO_OUTLINE)
        return {"arrowhead": self.head.kind, "curve": self.corners, "effects": effects}


def sample_finish(graph: Graph, style: FlowchartStyle, rng: Random) -> Finish:
    """A black-on-white figure, which is also what a sketch starts from, gets no effects."""
    paints = dict(style.paints)
    if style.stock:
        paints |= {node.id: THEMES[style.theme] for node in graph.nodes}
    by_hand = style.font in HAND
    habits = {name for name, share in SHARES.items() if rng.random() < share}
    if style.scheme == "plain" or graph.is_bpmn:
        habits -= EFFECTS
    if by_hand:
        habits -= {"hops", "labels_on_lines", "equal_boxes"}
    if graph.is_bpmn:
        habits -= {"eager_to_join", "titled"}  # flows meet at gateways, and a pool has its own title
    if not _can_go_bare(graph, paints, style.page):
        habits.discard("bare")
    head = _head(style, rng)
    if "blocks" in habits and not graph.junctions:
        head = BLOCK_HEAD
        habits -= {"join_heads", "labels_on_lines"}
    habits.discard("blocks")
    shaft = LONG_SHAFT_EMS if by_hand or head is BLOCK_HEAD else MIN_SHAFT_EMS
    gap = max(rng.choice(GAP_EMS) * style.spacing, head.length + shaft)
    aspect = rng.uniform(*UPRIGHT_ASPECTS if style.upright else WIDE_ASPECTS)
    if graph.is_bpmn:
        aspect *= BPMN_LENGTH
    corners = _corners(style, head, rng)
    junction = weighted(rng, JUNCTIONS)
    chosen = {name: name in habits for name in SHARES if name != "blocks"}
    return Finish(
        paints=paints, by_hand=by_hand, gap=gap, aspect=aspect, head=head, corners=corners, junction=junction, **chosen
    )


def _head(style: FlowchartStyle, rng: Random) -> Head:
    kind = "hollow" if rng.random() < 0.1 else style.arrowhead
    length = rng.uniform(0.55, 0.95)
    return Head(kind, length, length * rng.uniform(0.35, 0.58))


def _corners(style: FlowchartStyle, head: Head, rng: Random) -> str:
    if head is BLOCK_HEAD:
        return "square"
    if style.font in HAND:
        return weighted(rng, {"square": 5, "rounded": 2, "curved": 2, "slanted": 2})
    return weighted(rng, {"square": 13, "rounded": 4, "curved": 1, "slanted": 2})


def _can_go_bare(graph: Graph, paints: Mapping[str, Paint], page: str) -> bool:
    """Whether every node would still show with no outline. Some shapes are known by the lines inside them."""
    if any(node.shape in ("cylinder", "subroutine") for node in graph.nodes):
        return False
    fills = {paints[node.id].fill for node in graph.nodes}
    return all(contrast(rgb(fill), rgb(page)) >= MIN_BARE_CONTRAST for fill in fills)
