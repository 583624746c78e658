"""Groups at the positions that a file gives. Each grows to hold its members, and a title if that has no clear place."""

import itertools
from collections.abc import Iterator

import shapely

from figmill.core.graph import Graph, around
from figmill.core.placement import middle_of
from figmill.drawing.legibility import Bounds
from figmill.flowcharts.canvas.sheet import Enclosure, Inscription, Piece, Typesetter
from figmill.flowcharts.wrapping import wrapped

TITLE_WRAPS = (60, 24, 14, 8)  # characters a line
MARGIN_EMS = 0.3  # around a member, and around a title


def enclosures_for(
    graph: Graph, boxes: dict[str, Bounds], pieces: dict[str, Piece], lines: shapely.Geometry, typesetter: Typesetter
) -> dict[str, Enclosure]:
    """Inner groups come first. A title keeps off the file's `lines` where it can."""
    margin = MARGIN_EMS * typesetter.em
    shapes = [piece.box for piece in pieces.values()]
    shapes += [piece.label.box for piece in pieces.values() if piece.label]
    depths = {group: len(around(group.id, graph.homes)) for group in graph.groups}
    enclosures: dict[str, Enclosure] = {}
    for id, label, _ in sorted(depths, key=depths.__getitem__, reverse=True):
        inner = [enclosures[group.id].box for group in graph.groups if group.parent == id]
        members = [pieces[node.id].box for node in graph.nodes if node.group == id]
        members = [_grown(member, margin) for member in members]
        box = _hull([boxes[id], *inner, *members])
        filled = [shapely.box(*each) for each in shapes + inner]
        titles = [typesetter.set(wrapped(label, width)) for width in TITLE_WRAPS]
        clear = []
        for title in titles:
            for choice in _choices(box, title, graph.lanes, margin):
                if not shapely.intersects(_title_area(choice), filled).any():
                    clear.append(choice)
        clear.sort(key=lambda choice: _title_area(choice).dwithin(lines, margin))
        enclosures[id] = clear[0] if clear else _with_room(box, titles, margin)
    return enclosures


def _grown(box: Bounds, margin: float) -> Bounds:
    left, top, right, bottom = box
    return left - margin, top - margin, right + margin, bottom + margin


def _hull(boxes: list[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _title_area(enclosure: Enclosure) -> shapely.Polygon:
    """A header is taken a little smaller, since it shares its edge with the lanes beside it."""
    if enclosure.header:
        return shapely.box(*_grown(enclosure.header, -1))
    return shapely.box(*_grown(enclosure.title.box, 1))


def _choices(box: Bounds, title: Inscription, is_lane: bool, margin: float) -> Iterator[Enclosure]:
    """The places where a title fits in a box, from the most usual. A lane's is in a strip across one end."""
    left, top, right, bottom = box
    width = right - left
    height = bottom - top
    length = title.size.real + 2 * margin
    thickness = title.size.imag + 2 * margin
    if is_lane and length <= height < width:
        header = left, top, left + thickness, bottom
        yield Enclosure(box, title.upwards().at(middle_of(header)), header)
    if length > width or thickness > height:
        return
    if is_lane:
        header = left, top, right, top + thickness
        yield Enclosure(box, title.at(middle_of(header)), header)
    xs = left + length / 2, left + width / 2, right - length / 2
    ys = top + thickness / 2, bottom - thickness / 2
    for y, x in itertools.product(ys, xs):
        yield Enclosure(box, title.at(complex(x, y)))


def _with_room(box: Bounds, titles: list[Inscription], margin: float) -> Enclosure:
    """The box, made higher by a strip for its title."""
    left, top, right, bottom = box
    fitting = [title for title in titles if title.size.real + 2 * margin <= right - left]
    title = fitting[0] if fitting else titles[-1]
    needed = title.size + 2 * margin * (1 + 1j)
    corner = complex(left, top - needed.imag)
    right = max(right, left + needed.real)
    return Enclosure((left, corner.imag, right, bottom), title.at(corner + needed / 2))
