"""Labels as an engine is given them: broken into lines, and padded with blanks where they have proved crowded."""

import re
from dataclasses import replace
from typing import NamedTuple

from figmill.core.graph import Edge, Graph
from figmill.core.writing_systems import is_unspaced_break, joined_lines, needs_shaping
from figmill.drawing.fonts import Font
from figmill.drawing.line_breaks import columns, filled_lines
from figmill.flowcharts.content.drawn_words import between_statements
from figmill.flowcharts.flowchart_style import UNWRAPPED, FlowchartStyle
from figmill.flowcharts.shaping import BULKY, MAX_BULKY_CHARACTERS

NBSP = "\xa0"  # some engines trim ordinary spaces
BLANKS_BESIDE_LINE = 2  # between a label and its own line, where that runs down or up
NO_INK = (0, 0, 0, 0)
# Characters a line.
ICON_WRAP = 10
SLANTED_WRAP = 22
EDGE_WRAP = 12
NARROW_TITLE_WRAP = 8
WIDE_TITLE_WRAP = 40
FORMULA_WRAP = 24
_FORMULA = re.compile(" [=<>!]=? ")


class Clearance(NamedTuple):
    """The blank space round an edge's label."""

    right_ems: int  # beside a line that runs down or up
    lines_before: int
    lines_after: int
    side_ems: float  # on both sides, above a line that runs across
    lines_above: int


# One for each time that a label has been found crowded.
CLEARANCES = (
    Clearance(right_ems=3, lines_before=1, lines_after=0, side_ems=0.5, lines_above=1),
    Clearance(right_ems=6, lines_before=1, lines_after=1, side_ems=0.5, lines_above=2),
    Clearance(right_ems=5, lines_before=0, lines_after=0, side_ems=2, lines_above=1),
    Clearance(right_ems=8, lines_before=2, lines_after=0, side_ems=0, lines_above=2),
    Clearance(right_ems=2, lines_before=1, lines_after=1, side_ems=3, lines_above=1),
)


def dressed(graph: Graph, style: FlowchartStyle, leading: float | None = None) -> Graph:
    """The graph with its labels broken into lines. With a `leading`, in ems, no break makes two lines touch."""

    def broken(label: str, width: int) -> str:
        text = label and wrapped(label, width)
        return _without_collisions(text, style.font, leading) if leading and needs_shaping(text) else text

    # Arrows that run down the page have less chance of cutting through a narrow title.
    narrow = style.upright and not graph.lanes
    title_wrap = NARROW_TITLE_WRAP if narrow else WIDE_TITLE_WRAP
    nodes = []
    for node in graph.nodes:
        label = broken(node.label, _wrap_in(node.shape, style))
        nodes.append(node._replace(label=label))
    edges = [edge._replace(label=broken(edge.label, EDGE_WRAP)) for edge in graph.edges]
    groups = [group._replace(label=broken(group.label, title_wrap)) for group in graph.groups]
    return replace(graph, nodes=tuple(nodes), edges=tuple(edges), groups=tuple(groups))


def _without_collisions(label: str, font: Font, leading: float) -> str:
    """A line whose marks would reach the tails of the line above is joined to it."""
    first, *others = label.split("\n")
    lines = [first]
    for line in others:
        *_, tails = font.ink(lines[-1], 1) or NO_INK
        _, top, *_ = font.ink(line, 1) or NO_INK
        if tails - top > leading:
            lines[-1] = joined_lines([lines[-1], line])
        else:
            lines.append(line)
    return "\n".join(lines)


def _wrap_in(shape: str, style: FlowchartStyle) -> int:
    if style.wrap == UNWRAPPED:
        return UNWRAPPED
    if shape == "icon":
        return ICON_WRAP
    if shape == "parallelogram":
        return min(SLANTED_WRAP, style.wrap)
    if shape in BULKY:
        return min(MAX_BULKY_CHARACTERS, style.wrap)
    return style.wrap


def wrapped(label: str, width: int) -> str:
    """Breaks only between words. Each of several statements starts a line."""
    return "\n".join(_wrapped_statement(statement, width) for statement in _statements(label))


def _statements(label: str) -> list[str]:
    """Each keeps its closing mark. Two stay together where a break would read as other than what parts them."""
    between = between_statements()
    mark = between.rstrip()
    is_unspaced = mark == between
    first, *others = label.split(between)
    statements = [first]
    for statement in others:
        if is_unspaced_break(mark, statement) == is_unspaced:
            statements[-1] += mark
            statements.append(statement)
        else:
            statements[-1] += between + statement
    return statements


def _wrapped_statement(label: str, width: int) -> str:
    """A short formula is never broken."""
    longest_whole = FORMULA_WRAP if _FORMULA.search(label) else width
    length = columns(label)
    if length <= longest_whole:
        return label
    block_width = round(2 * length**0.5)  # a very long label makes a block, not a column
    widest = max(width, block_width)
    return "\n".join(filled_lines(label, lambda line: columns(line) <= widest))


def padded(label: str, left: str, right: str) -> str:
    """The label with these blanks round each of its lines."""
    return "\n".join(left + line + right for line in label.split("\n"))


def clearance(edge: Edge, style: FlowchartStyle) -> Clearance:
    return CLEARANCES[style.easings(edge.ref) % len(CLEARANCES)]


def cleared(edge: Edge, style: FlowchartStyle, space: Clearance, blank: str, width: float, shortfall: float = 0) -> str:
    """An edge's label with blank space on the sides away from its own line, so that no other line can come as near.

    This is for layouts that put a label to the right of a line that runs down, and above one that runs across.
    `width` is that of a `blank`, and `shortfall` what else to make up for, both in ems.
    """
    if style.upright:
        left = BLANKS_BESIDE_LINE
        right = round((space.right_ems + shortfall) / width)
        above, below = space.lines_before, space.lines_after  # lines fan out from their source, so that side is first
        if style.direction == "BT":
            above, below = below, above
    else:
        left = right = round((space.side_ems + shortfall / 2) / width)
        above = space.lines_above
        below = 0
    label = padded(edge.label, blank * left, blank * right)
    return (blank + "\n") * above + label + ("\n" + blank) * below
