"""How one figure looks, in terms that every engine understands."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from figmill.core.yaml_files import read_yaml
from figmill.drawing.fonts import Font

WHITE = "#ffffff"
BLACK = "#000000"
DIRECTIONS = ("TB", "LR", "BT", "RL")
UPRIGHT = ("TB", "BT")
UNWRAPPED = 1000  # as `wrap`: no label is broken, whatever its shape
MIN_SCANNED_LINE_WIDTH = 1.5


class Paint(NamedTuple):
    fill: str
    border: str
    text: str
    colour: str = ""  # the fill's everyday name, if it has one


class Stroke(NamedTuple):
    colour: str
    width: float
    dash: str  # solid, dashed or dotted
    stretch: int = 0  # further ranks that it spans at the least


@dataclass(frozen=True, kw_only=True)
class FlowchartStyle:
    scheme: str  # palette, plain (black on white), dark, or stock (the engine's own colours)
    process: bool  # has one main line of flow, which is kept straight
    theme: str  # which of the engine's stock themes
    direction: str
    font: Font
    font_size: int  # in the engine's units, so it sets how heavy lines and arrowheads are beside the text
    text_px: float  # the size that the picture is scaled to give the text, if there is room
    bold: bool
    wrap: int  # characters a line
    padding: float  # in ems
    spacing: float  # 1 is the engine's usual gap between nodes
    margin: float = 1.3  # round the drawing, in ems
    curve: str  # smooth, straight or square
    arrowhead: str  # filled, open or slim
    border: float
    page: str
    ink: str
    palettes: tuple[str, ...]
    paints: Mapping[str, Paint]  # of each node and group
    strokes: Mapping[str, Stroke]  # of each edge, by ref
    notation: str = "usual"  # or another way of drawing that the engine has, such as "activity"
    is_retry: bool = False  # whether the figure has failed in another style
    tangles: int = 0  # how many earlier tries at the figure failed for the course of an arrow
    unranked: frozenset[str] = frozenset()  # the edges, by ref, at which a long flow is broken into columns or rows
    eased: Mapping[str, int] = field(default_factory=dict)  # how often each label or title has been found crowded
    moved: Mapping[str, Any] = field(default_factory=dict)  # by ref, the engine's own settings that move its text

    @property
    def upright(self) -> bool:
        """Whether the flow runs down or up the page, and not across it."""
        return self.direction in UPRIGHT

    @property
    def stock(self) -> bool:
        """Whether the engine's theme gives the colours, and not `paints`."""
        return self.scheme == "stock"

    def easings(self, ref: str) -> int:
        """How often this edge's label or this group's title has been found crowded."""
        return self.eased.get(ref, 0)

    def text_width(self, label: str) -> float:
        """The width of a label's longest line, in the engine's units."""
        return max(self.font.width(line, self.font_size) for line in label.split("\n"))

    def for_scanning(self) -> "FlowchartStyle":
        """The style with no dotted lines and no hairlines, which blur would wipe out."""
        firm = {}
        for ref, stroke in self.strokes.items():
            width = max(MIN_SCANNED_LINE_WIDTH, stroke.width)
            dash = stroke.dash.replace("dotted", "dashed")
            firm[ref] = stroke._replace(width=width, dash=dash)
        return replace(self, strokes=firm)

    def params(self) -> dict[str, Any]:
        return {
            "scheme": self.scheme,
            "theme": self.theme,
            "notation": self.notation,
            "direction": self.direction,
            "curve": self.curve,
            "arrowhead": self.arrowhead,
            "font": self.font.name,
            "palettes": list(self.palettes),
        }


@cache
def palettes() -> dict[str, dict[str, Paint]]:
    """The paints of each tone, by names such as "pastel blue"."""
    tones = read_yaml(Path(__file__).with_name("palettes.yaml"))
    named = {}
    for tone, hues in tones.items():
        named[tone] = {f"{tone} {hue}": Paint(*paint) for hue, paint in hues.items()}
    return named
