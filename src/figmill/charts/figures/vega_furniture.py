"""The views of a Vega-Lite specification that draw its furniture. They are set beside the plot, and never on it."""

from typing import Any

from figmill.charts.figures import furniture
from figmill.charts.figures.furniture import BAND_OPACITY, ICON_SIZE, ICONS, PageBox, PageIcon, PageText, Pieces
from figmill.charts.figures.layout import PAD, TEXT_GAP, Layout
from figmill.charts.figures.style import Style
from figmill.readers.scene import FURNITURE

Spec = dict[str, Any]
Place = tuple[float, float]
NOTE_LEADING = 1.3  # in ems
PLOT = "plot"  # the name of a furnished chart's own view
# Keeps a legend with the plot, where it would otherwise move outside the furniture.
OWN_LEGENDS = {"scale": dict.fromkeys(("color", "shape", "strokeDash"), "independent")}
_UNSEEN = {"width": 1, "height": 1, "view": {"stroke": None, "fill": None}}
_ICON_MARK = {"type": "point", "size": ICON_SIZE**2, "opacity": 1, "strokeWidth": 0}


def is_furnished(layout: Layout) -> bool:
    """Whether there is more around the plot than its headings and a source line."""
    return bool(layout.chart.imprint or layout.chart.footnote or layout.caption)


def furnished(layout: Layout, headings: Spec, plot: Spec) -> Spec:
    """Views that follow each other share their origin's x, and views side by side share its y."""
    style = layout.style
    column_left = style.width - PAD - furniture.column_width(layout.chart, style)
    spec = {"name": PLOT, **plot}
    if foot := furniture.foot(layout, column_left):
        below = _view("foot", foot, (layout.left, furniture.foot_top(layout)), style)
        spec = _joined("vconcat", spec, below)
    spec = headings | spec
    if column := furniture.column(layout):
        plot_top = layout.top if layout.chart.family.drawing.has_axes else layout.key_top + PAD
        beside = _view("column", column, (column_left, plot_top), style)
        spec = _joined("hconcat", spec, beside)
    if head := furniture.head(layout, column_left):
        above = _view("head", head, (layout.left, PAD - TEXT_GAP), style)
        spec = _joined("vconcat", above, spec)
    return spec


def banded(layout: Layout, view: Spec) -> Spec:
    """The view on top of a wash behind every other row."""
    along, across = ("y", "x") if layout.chart.horizontal else ("x", "y")
    width, height = map(round, layout.plot)
    length, depth = (height, width) if layout.chart.horizontal else (width, height)
    rows = len(layout.chart.labels)
    mark: Spec = {"type": "rect", "fill": layout.style.ink, "opacity": BAND_OPACITY, across: 0, f"{across}2": depth}
    mark[along] = {"expr": f"datum.row * {length} / {rows}"}
    mark[f"{along}2"] = {"expr": f"(datum.row + 1) * {length} / {rows}"}
    every_other = {"sequence": {"start": 1, "stop": rows, "step": 2, "as": "row"}}
    return {"layer": [{"name": f"{FURNITURE}_bands", "data": every_other, "mark": mark}, view]}


def _joined(direction: str, first: Spec, second: Spec) -> Spec:
    return {direction: [first, second], "spacing": TEXT_GAP, "resolve": OWN_LEGENDS}


def _view(name: str, pieces: Pieces, origin: Place, style: Style) -> Spec:
    """A view of no size of its own, whose origin is this place on the page."""
    layers = []
    if pieces.boxes:
        boxes = [_box(box, origin) for box in pieces.boxes]
        layers.append(_layer({"type": "rect"}, boxes))
    if pieces.icons:
        icons = [_icon(icon, origin) for icon in pieces.icons]
        layers.append(_layer(_ICON_MARK, icons))
    if pieces.texts:
        texts = [_text(text, origin) for text in pieces.texts]
        layers.append(_layer(_text_mark(style), texts))
    return {"name": f"{FURNITURE}_{name}", **_UNSEEN, "layer": layers}


def _at(x: float, y: float, origin: Place) -> Spec:
    left, top = origin
    return {"x": round(x - left), "y": round(y - top)}


def _box(box: PageBox, origin: Place) -> Spec:
    near = _at(box.left, box.top, origin)
    far = {"x2": near["x"] + round(box.width), "y2": near["y"] + round(box.height)}
    return near | far | {"fill": box.colour}


def _icon(icon: PageIcon, origin: Place) -> Spec:
    place = _at(icon.x, icon.y, origin)
    return place | {"fill": icon.colour, "shape": _path(icon.name)}


def _text(text: PageText, origin: Place) -> Spec:
    weight = "bold" if text.bold else "normal"
    look = {"align": text.align, "fill": text.colour, "fontWeight": weight}
    place = _at(text.x, text.top, origin)
    return {"text": text.text} | place | look


def _text_mark(style: Style) -> Spec:
    leading = round(style.small * NOTE_LEADING)
    return {"type": "text", "baseline": "top", "fontSize": style.small, "lineHeight": leading}


def _layer(mark: Spec, rows: list[Spec]) -> Spec:
    """A mark for each row. What all rows share is set on the mark, and the rest is read from each."""
    first = rows[0]
    shared = {key: value for key, value in first.items() if all(row[key] == value for row in rows)}
    own = [key for key in first if key not in shared]
    values = [{key: row[key] for key in own} for row in rows]
    from_row = {key: {"expr": f"datum.{key}"} for key in own}
    return {"data": {"values": values}, "mark": mark | shared | from_row}


def _path(icon: str) -> str:
    corners = [f"{x:g},{0 - y:g}" for x, y in ICONS[icon]]
    return f"M{'L'.join(corners)}Z"
