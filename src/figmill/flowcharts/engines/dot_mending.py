"""Moves crowded labels and titles in a Graphviz drawing, by attributes that leave its layout as it is.

`taillabel` sets an edge's text at any angle and distance from its start, and `labeljust` slides a title along its box.
Since nothing else moves, the text is moved in the SVG too, and Graphviz need not lay the graph out again.
"""

import cmath
import html
import math
import re
from collections.abc import Collection, Mapping

from figmill.core.placement import middle_of
from figmill.drawing.polylines import numbers
from figmill.drawing.svg import bounds
from figmill.flowcharts.engines.clear_spots import ClearSpots, text_middle
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.readers.drawing import Drawing, Drawn

# How Graphviz sets a `taillabel`.
DISTANCE_UNIT_PT = 10
HEADING_WEIGHTS = (0.729, 0.243, 0.027, 0.001)  # its angle is from the point a tenth along the first curve
LINE_HEIGHT_EMS = 1.2
BASELINE_EMS = 0.3  # below the middle of a line of text
MIRRORED = ("BT", "RL")  # the directions in which angles run clockwise

_PORT = re.compile(r":\w+")
_SPLINE = re.compile(r' d="M([^"]*)"')
_TEXT_OR_PLATE = re.compile(r'<text .*?</text>\n|<polygon [^>]*stroke="none"[^>]*>\n')
_TEXT_X = re.compile(r'(<text [^>]*? x=")([^"]*)')


class DotMender:
    """`svg` is the picture with the moves so far, and `attributes` states each of them, by ref."""

    def __init__(self, svg: str, drawing: Drawing, style: FlowchartStyle) -> None:
        self.svg = svg
        self.drawing = drawing
        self.style = style
        self.attributes: dict[str, Mapping[str, str]] = {}
        self._moved_titles: list[str] = []

    def moved_svg(self) -> str:
        """The picture with only the items whose text has moved, which is quicker to read."""
        opening = self.svg.index('<g id="graph0"')
        pieces = [self.svg[: self.svg.index(">", opening) + 1]]
        for title in self._moved_titles:
            start = self.svg.rindex("<g ", 0, self._start(title))
            pieces += [self.svg[start : self.svg.index("</g>", start)], "</g>"]
        return "".join([*pieces, "</g></svg>"])

    def move(self, refs: Collection[str]) -> None:
        """Moves the text of those edges and groups for which there is a clear spot."""
        edges = {place: edge for place, edge in enumerate(self.drawing.edges) if edge.texts and _ref(edge) in refs}
        groups = [group for group in self.drawing.groups if group.name in refs]
        lifted = [*edges.values(), *groups]
        spots = ClearSpots(self.drawing, [item.name for item in lifted])
        for group in groups:
            self._move_title(group, spots)
        for place, edge in edges.items():
            middle = spots.beside_line(place)
            if middle is not None:
                self._move_label(edge, middle)

    def pin_other_labels(self) -> None:
        """States the present place of each edge's label that has not moved."""
        for edge in self.drawing.edges:
            if edge.texts and _ref(edge) not in self.attributes:
                self._move_label(edge, text_middle(edge))

    def _move_title(self, group: Drawn, spots: ClearSpots) -> None:
        """A title starts in a corner, and may go to the middle of its side or to the other corner."""
        now = text_middle(group)
        line = group.texts[0]
        width = self.style.font.width(line.text, line.size)
        anchor = line.origin.real + width / 2
        box = bounds(group.points())
        to_middle = middle_of(box).real - anchor
        starts_left = (to_middle > 0) != (self.style.direction == "RL")  # where Graphviz mirrors the two
        other_corner = "r" if starts_left else "l"
        sides = {now + 2 * to_middle: other_corner, now + to_middle: "c"}
        middle = spots.among(list(sides), group)
        if middle is None:
            return
        self.attributes[group.name] = {"labeljust": sides[middle]}

        def slid(text: re.Match[str]) -> str:
            x = float(text[2]) + middle.real - now.real
            return f"{text[1]}{x:.2f}"

        title = f"cluster_{group.name}"
        self._rewrite(title, _TEXT_X.sub(slid, self._element(title)))

    def _move_label(self, edge: Drawn, middle: complex) -> None:
        element = self._element(edge.name)
        controls = _first_curve(element)
        start = controls[0]
        ahead = sum(weight * point for weight, point in zip(HEADING_WEIGHTS, controls, strict=True))
        offset = middle - edge.shapes[0].points[0]
        heading = cmath.phase(ahead - start)
        turn = math.remainder(cmath.phase(offset) - heading, math.tau)
        clockwise = math.degrees(turn)
        angle = clockwise if self.style.direction in MIRRORED else -clockwise
        distance = abs(offset) / DISTANCE_UNIT_PT
        self.attributes[_ref(edge)] = {"labelangle": f"{angle:.1f}", "labeldistance": f"{distance:.2f}"}
        bare = _TEXT_OR_PLATE.sub("", element)
        self._rewrite(edge.name, bare + self._texts(edge, start + offset))

    def _texts(self, edge: Drawn, middle: complex) -> str:
        size = self.style.font_size
        settings = f'xml:space="preserve" text-anchor="middle" font-size="{size}" fill="{self.style.ink}"'
        first = BASELINE_EMS - LINE_HEIGHT_EMS * (len(edge.texts) - 1) / 2
        elements = []
        for number, line in enumerate(edge.texts):
            y = middle.imag + (first + number * LINE_HEIGHT_EMS) * size
            words = html.escape(line.text.strip(), quote=False)
            elements.append(f'<text x="{middle.real:.2f}" y="{y:.2f}" {settings}>{words}</text>\n')
        return "".join(elements)

    def _element(self, title: str) -> str:
        """An item's part of the SVG, from its title up to its closing tag."""
        start = self._start(title)
        return self.svg[start : self.svg.index("</g>", start)]

    def _start(self, title: str) -> int:
        written = html.escape(title).replace("-", "&#45;")
        return self.svg.index(f"<title>{written}</title>")

    def _rewrite(self, title: str, element: str) -> None:
        self.svg = self.svg.replace(self._element(title), element)
        self._moved_titles.append(title)


def _ref(edge: Drawn) -> str:
    return _PORT.sub("", edge.name)


def _first_curve(element: str) -> list[complex]:
    """The four points that an edge's line starts with."""
    [data, *_] = _SPLINE.findall(element)
    values = numbers(data.replace("C", " "))
    return list(map(complex, values[0:8:2], values[1:8:2]))
