"""Groups at the positions that a file gives. Each grows to hold its members, and a title if that has no clear place."""

from collections.abc import Iterator

import shapely

from figmill.core.graph import Graph, around
from figmill.drawing.legibility import Bounds
from figmill.flowcharts.canvas.sheet import Enclosure, Inscription, Piece, Typesetter, centre_of, size_of
from figmill.flowcharts.wrapping import wrapped

TITLE_WRAPS = (60, 24, 14, 8)  # characters a line
# In ems.
MEMBER_MARGIN = 0.3
TITLE_MARGIN = 0.3


def enclosures_for(
    graph: Graph,
    boxes: dict[str, Bounds],
    pieces: dict[str, Piece],
    lines: shapely.Geometry,
    typesetter: Typesetter,
) -> dict[str, Enclosure]:
    """Inner groups come first. A title keeps off the file's `lines` where it can."""
    em = typesetter.em
    shapes = [piece.box for piece in pieces.values()]
    shapes += [piece.label.box for piece in pieces.values() if piece.label]
    enclosures: dict[str, Enclosure] = {}
    for group in sorted(graph.groups, key=lambda group: -len(around(group.id, graph.homes))):
        inner = [enclosures[each.id].box for each in graph.groups if each.parent == group.id]
        members = [_grown(pieces[node.id].box, MEMBER_MARGIN * em) for node in graph.nodes if node.group == group.id]
        box = _hull([boxes[group.id], *inner, *members])
        filled = shapely.GeometryCollection([shapely.box(*each) for each in shapes + inner])
        titles = [typesetter.set(wrapped(group.label, width)) for width in TITLE_WRAPS]
        choices = [choice for title in titles for choice in _choices(box, title, graph.lanes, TITLE_MARGIN * em)]
        clear = [choice for choice in choices if not _title_area(choice).intersects(filled)]
        clear.sort(key=lambda choice: _title_area(choice).dwithin(lines, MEMBER_MARGIN * em))
        enclosures[group.id] = clear[0] if clear else _with_room(box, titles, TITLE_MARGIN * em)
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
    size = size_of(box)
    needed = title.size + 2 * margin * (1 + 1j)
    fits_upright = needed.real <= size.real and needed.imag <= size.imag
    fits_turned = needed.real <= size.imag and needed.imag <= size.real
    if is_lane and fits_turned and size.real > size.imag:
        header = left, top, left + needed.imag, bottom
        yield Enclosure(box, title.upwards().at(centre_of(header)), header)
    if not fits_upright:
        return
    if is_lane:
        header = left, top, right, top + needed.imag
        yield Enclosure(box, title.at(centre_of(header)), header)
    inset = needed / 2
    for y in (top + inset.imag, bottom - inset.imag):
        for x in (left + inset.real, (left + right) / 2, right - inset.real):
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
