"""The titles of PlantUML's boxes. One that an arrow may cut has blanks beside it, and slides by trading them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from figmill.core.graph import Graph, Group, around
from figmill.flowcharts.engines.clear_spots import ClearSpots, text_middle
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.flowcharts.wrapping import NBSP, padded
from figmill.readers.drawing import Drawing

FIRST_BLANKS_EMS = 11
MORE_BLANKS_EMS = 5  # each time that a title has been found crowded
_LINE = re.compile(f">{NBSP}*([^<]*?){NBSP}*</text>")


class Blanks(NamedTuple):
    """How many there are on each side of a title."""

    before: int
    after: int


def title_text(group: Group, graph: Graph, style: FlowchartStyle, is_centred: bool) -> str:
    blanks = style.moved.get(group.id) or _blanks(group, graph, style, is_centred)
    return padded(group.label, NBSP * blanks.before, NBSP * blanks.after)


def _blanks(group: Group, graph: Graph, style: FlowchartStyle, is_centred: bool) -> Blanks:
    easings = style.easings(group.id)
    if not easings and not _is_top_crossed(group, graph, style):
        return Blanks(0, 0)
    ems = FIRST_BLANKS_EMS + MORE_BLANKS_EMS * easings
    count = round(ems / style.font.width(NBSP, 1))
    before = count // 2 if is_centred and not style.upright else 0
    return Blanks(before, count - before)


def _is_top_crossed(group: Group, graph: Graph, style: FlowchartStyle) -> bool:
    """Whether an arrow may cross the top of a box."""
    if graph.lanes:
        return False
    inside = {id for id in graph.homes if group.id in around(id, graph.homes)}
    crossings = [edge for edge in graph.edges if (edge.source in inside) != (edge.target in inside)]
    if not style.upright:
        return bool(crossings)
    lower_ends = [edge.target if style.direction == "TB" else edge.source for edge in crossings]
    return not inside.isdisjoint(lower_ends)


def slid_titles(drawing: Drawing, crowded: Collection[str], style: FlowchartStyle) -> dict[str, Blanks]:
    """The blanks that take each crowded title to the nearest clear spot, for those that have one."""
    groups = [group for group in drawing.groups if group.name in crowded]
    spots = ClearSpots(drawing, [group.name for group in groups])
    slid = {}
    for group in groups:
        line = group.texts[0]
        before = len(line.text) - len(line.text.lstrip())
        count = len(line.text) - len(line.text.strip())
        step = style.font.width(NBSP, line.size, line.bold)
        shifts = sorted(range(-before, count - before + 1), key=abs)
        middles = {text_middle(group) + shift * step: before + shift for shift in shifts}
        middle = spots.among(list(middles), group)
        if middle is not None:
            slid[group.name] = Blanks(middles[middle], count - middles[middle])
    return slid


def with_blanks(svg: str, id: str, blanks: Blanks) -> str:
    """The SVG with these blanks round each line of a box's title. Their number is the same, so nothing else moves."""
    box = re.compile(rf'<g class="cluster"[^>]* data-qualified-name="(?:[^"]*\.)?{id}".*?</g>')
    line = rf">{NBSP * blanks.before}\1{NBSP * blanks.after}</text>"
    return box.sub(lambda element: _LINE.sub(line, element[0]), svg, count=1)
