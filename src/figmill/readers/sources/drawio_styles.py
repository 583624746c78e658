"""What a draw.io cell's style says: which shape it is, and which ends of a line have heads."""

import math
import re

from figmill.core.placement import Rectangle
from figmill.readers.sources.diagram import picture_name

# draw.io's names for each of figmill's shapes. Those of its flowchart library lack their prefix here.
_NAMES = {
    "stadium": "terminator",
    "ellipse": "ellipse doubleEllipse start_1",
    "circle": "start_2 on-page_reference or summing_function sumEllipse orEllipse startState endState",
    "diamond": "rhombus decision",
    "hexagon": "hexagon preparation",
    "parallelogram": "parallelogram data",
    "trapezoid": "trapezoid manual_operation",
    "cylinder": "cylinder cylinder2 cylinder3 datastore database direct_data",
    "subroutine": "process process2 predefined_process",
    "note": "note note2 document document2 multi-document",
    "folder": "folder",
    "cube": "cube",
    "cloud": "cloud",
}
SHAPES = {name: shape for shape, names in _NAMES.items() for name in names.split()}
FLOWCHART_LIBRARY = "mxgraph.flowchart."
BPMN_LIBRARY = "mxgraph.bpmn."
_PLAIN_LIBRARY = re.compile(r"mxgraph\.(?:flowchart|bpmn|basic|arrows|sysml|dfd)")  # of shapes that are no icons
# By the outline of a BPMN event. Any other is that of an intermediate one.
_EVENTS = {"standard": "start event", "eventInt": "start event", "eventNonint": "start event", "end": "end event"}
FULLY_ROUNDED = 50  # percent of the shorter side
USUAL_ARC = 15


class CellStyle:
    """A style such as `ellipse;fillColor=none;html=1`: bare names, and settings."""

    def __init__(self, written: str) -> None:
        self.names = []
        self.settings = {}
        for entry in written.split(";"):
            key, equals, value = entry.strip().partition("=")
            if equals:
                self.settings[key] = value
            elif key:
                self.names.append(key)

    def get(self, key: str, default: str = "") -> str:
        return self.settings.get(key, default)

    def is_set(self, key: str) -> bool:
        return self.get(key) in ("1", "true")

    def number(self, key: str, default: float = 0) -> float:
        try:
            value = float(self.get(key))
        except ValueError:
            return default
        return value if math.isfinite(value) else default

    @property
    def kind(self) -> str:
        """draw.io's name of the shape, which is empty for a plain rectangle."""
        return self.get("shape") or "".join(self.names[-1:])

    @property
    def is_text(self) -> bool:
        """Whether it is only words, with nothing drawn around them."""
        if self.kind in ("text", "edgeLabel"):
            return self.get("strokeColor", "none") == "none"
        is_bare = self.get("strokeColor") == self.get("fillColor") == "none"
        return is_bare and not self.kind

    @property
    def is_lane(self) -> bool:
        return self.kind in ("swimlane", "pool", "tableRow", f"{BPMN_LIBRARY}swimlane")

    @property
    def heads(self) -> tuple[bool, bool]:
        """Whether a line has a head at its start, and at its end. Opposite an arrowhead, another mark is none."""
        if self.kind in ("link", "pipe", "wire"):
            return False, False
        marks = self.get("startArrow", "none"), self.get("endArrow", "classic")
        start, end = (mark.startswith(("classic", "block", "open", "async", "doubleBlock")) for mark in marks)
        if start or end:
            return start, end
        return marks[0] != "none" and marks[1] == "none", marks[1] != "none"

    def shape(self, box: Rectangle) -> str:
        """The nearest of figmill's shapes."""
        left, top, right, bottom = box
        width = right - left
        height = bottom - top
        if self.kind == f"{FLOWCHART_LIBRARY}process":
            return "rounded"
        if self.kind.startswith(BPMN_LIBRARY):
            return self._bpmn_shape()
        shape = SHAPES.get(self.kind.removeprefix(FLOWCHART_LIBRARY))
        if shape == "ellipse" and width == height:
            return "circle"
        if shape or not self.is_set("rounded"):
            return shape or "rectangle"
        arc = self.number("arcSize", USUAL_ARC)
        whole_arc = min(width, height) if self.is_set("absoluteArcSize") else FULLY_ROUNDED
        return "stadium" if arc >= whole_arc else "rounded"

    def blank_name(self) -> str:
        """What a shape with no text is called: a picture by its name, and an event as in BPMN. Others have none."""
        if self.kind.startswith(BPMN_LIBRARY) and self._bpmn_shape() == "circle":
            return _EVENTS.get(self.get("outline"), "intermediate event")
        image = self.get("image")
        if image:
            return "picture" if image.startswith("data:") else picture_name(image)
        icon = self.get("resIcon") or self.get("prIcon") or self.kind
        if icon.startswith("mxgraph.") and not _PLAIN_LIBRARY.match(icon):
            return re.sub("[_-]", " ", icon.rpartition(".")[2])
        return {"umlActor": "actor", "actor": "actor", "cloud": "cloud"}.get(self.kind, "")

    def _bpmn_shape(self) -> str:
        name = self.kind.removeprefix(BPMN_LIBRARY)
        if name.startswith("gateway") or self.get("background") == "gateway":
            return "diamond"
        if name in ("event", "shape"):
            return "circle"
        return "note" if name.startswith("data") else "rounded"
