"""Labels padded for Graphviz, which has no fonts here and only estimates how wide text is."""

import math
import string
from functools import cache

from figmill.core.graph import Edge
from figmill.core.languages import dot
from figmill.drawing.host import host
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.flowcharts.wrapping import clearance, cleared, padded

PLATE_MARGINS_PT = 6
CELL_SPACINGS_PT = (2, 4, 6)  # one for each time that a label has been found crowded
MEASURED_REPEATS = 4  # of a character, whose width Graphviz rounds
_WIDTH_COLUMN = 4  # in a node's row of Graphviz's plain output


def beside_line(edge: Edge, style: FlowchartStyle) -> str:
    """An edge's label with blanks on the sides away from its own line."""
    lacking_ems = shortfall(edge.label, style) / style.font_size
    label = cleared(edge, style, clearance(edge, style), " ", _space_ems(style), lacking_ems)
    if style.upright:
        return label.replace("\n", dot.LEFT) + dot.LEFT
    return label


def plated(edge: Edge, style: FlowchartStyle) -> dot.Html:
    """A label on a plate of the page's colour. Graphviz draws a box through the labels of its members' arrows."""
    turn = style.easings(edge.ref)
    width = math.ceil(style.text_width(edge.label)) + PLATE_MARGINS_PT
    text = "".join(dot.html(line) + '<br align="left"/>' for line in edge.label.split("\n"))
    fill = "" if edge.ref in style.moved else f' bgcolor="{style.page}"'
    plate = f'<td{fill} width="{width}">{text}</td>'
    # An empty cell keeps other lines away, as blanks do in `beside_line`.
    if style.upright:
        gap = clearance(edge, style).right_ems * style.font_size
        cells = f'{plate}<td width="{gap}"></td>'
    else:
        gap = clearance(edge, style).lines_above * style.font_size
        cells = f'<td height="{gap}"></td></tr><tr>{plate}'
    spacing = CELL_SPACINGS_PT[turn % len(CELL_SPACINGS_PT)]
    return dot.Html(f'<<table border="0" cellspacing="{spacing}"><tr>{cells}</tr></table>>')


def centred(label: str, style: FlowchartStyle, spaces: int = 0) -> str:
    """With spaces on both sides to make up its shortfall, and so many more."""
    lacking = math.ceil(shortfall(label, style) / 2 / _space_ems(style) / style.font_size)
    pad = " " * (spaces + lacking)
    return padded(label, pad, pad)


def shortfall(label: str, style: FlowchartStyle) -> float:
    """How much wider the label is in its real font than Graphviz believes."""
    estimates = _estimates(style.font.name)

    def believed_ems(line: str) -> float:
        """Graphviz takes each byte of a character outside ASCII for a space."""
        return sum(estimates.get(character) or estimates[" "] * len(character.encode()) for character in line)

    believed = max(map(believed_ems, label.split("\n"))) * style.font_size
    return max(0, style.text_width(label) - believed)


def _space_ems(style: FlowchartStyle) -> float:
    return _estimates(style.font.name)[" "]


@cache
def _estimates(font: str) -> dict[str, float]:
    """The width in ems that Graphviz assumes for each ASCII character of a font."""
    characters = string.ascii_letters + string.digits + string.punctuation + " "
    labels = [dot.quote(character * MEASURED_REPEATS) for character in characters]
    nodes = "".join(f"{number} [label={label}];" for number, label in enumerate(labels))
    # At 72 points, an em is an inch.
    source = f"graph {{ node [shape=plain, fontsize=72, fontname={dot.quote(font)}]; {nodes} }}"
    plain = host("graphviz").call("render", source=source, format="plain")
    rows = [row.split() for row in plain.splitlines() if row.startswith("node")]
    widths = [float(row[_WIDTH_COLUMN]) / MEASURED_REPEATS for row in rows]
    return dict(zip(characters, widths, strict=True))
