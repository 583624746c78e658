"""What an engine's SVG shows: its shapes and lines of text in page coordinates, gathered by the group they are in.

SVG that would add, move or hide ink in a way that is not followed here raises `ValueError`.
"""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import ImageColor

from figmill.drawing.colour import RGB
from figmill.drawing.fonts import Font
from figmill.drawing.legibility import Bounds
from figmill.drawing.polylines import length, outlines
from figmill.drawing.transforms import Identity, Transform, is_even, transformed, with_transform

Properties = dict[str, str]
GRADIENT_GREY = "#808080"
WHITE = (255, 255, 255)
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
OPAQUE = "1"
_PAINT_DEFAULTS = {
    "fill": "black",
    "fill-opacity": OPAQUE,
    "stroke": "none",
    "stroke-opacity": OPAQUE,
    "stroke-width": "1",
    "stroke-dasharray": "none",
}
ANCHORS = {"middle": 0.5, "end": 1.0}
BOLD_WEIGHTS = ("bold", "bolder", "600", "700", "800", "900")
_DEFINITIONS = {"defs", "marker", "symbol", "clipPath", "mask", "pattern"}  # drawn only where they are referred to
_UNREAD_TAGS = {"use", "foreignObject", "textPath", "switch", "svg"}
_UNREAD_SHAPING = {"clip-path", "mask", "marker", "marker-start", "marker-mid", "marker-end", "transform-origin"}
_UNREAD_SETTING = {"dx", "dy", "rotate", "textLength", "letter-spacing", "dominant-baseline", "alignment-baseline"}
_UNREAD_PROPERTIES = _UNREAD_SHAPING | _UNREAD_SETTING
_UNUSUAL_TAGS = _DEFINITIONS | _UNREAD_TAGS
_UNUSUAL_PROPERTIES = _UNREAD_PROPERTIES | {"display", "opacity"}


class Shape(NamedTuple):
    points: list[complex]
    fill: RGB | None = None
    stroke: RGB | None = None
    width: float = 1.0
    dashed: bool = False
    image: str = ""  # the file of a picture that fills this outline

    @property
    def closed(self) -> bool:
        return len(self.points) > 3 and abs(self.points[0] - self.points[-1]) < 1e-6


class Text(NamedTuple):
    """One line of text. `origin` starts its baseline, `heading` is the way that it runs, and `box` holds its ink."""

    text: str
    box: Bounds
    size: float
    colour: RGB
    origin: complex
    heading: complex
    bold: bool
    by_hand: bool = False


@dataclass
class Part:
    """The content of one `<g>` that has a class. `kind` is the first word of that class."""

    kind: str
    attributes: dict[str, str]
    title: str = ""
    shapes: list[Shape] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)


def bounds(points: list[complex]) -> Bounds:
    xs = [point.real for point in points]
    ys = [point.imag for point in points]
    return min(xs), min(ys), max(xs), max(ys)


def corners(box: Bounds) -> list[complex]:
    left, top, right, bottom = box
    return [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]


def flatten(svg: str, font: Font) -> list[Part]:
    """Every part in drawing order, after one of kind "page" with whatever is in no part. Text is measured in `font`."""
    root = ElementTree.fromstring(svg)
    if any(sheet.text for sheet in root.iterfind(".//{*}style")):
        raise ValueError("figmill does not read an SVG <style> sheet; give each element its own attributes")
    page = Part("page", root.attrib)
    walk = _Walk(font, [page])
    walk.visit(root, "page", page, {}, Identity)
    return walk.parts


@dataclass
class _Walk:
    font: Font
    parts: list[Part]

    def visit(self, element: ElementTree.Element, tag: str, part: Part, style: Properties, matrix: Transform) -> None:
        """`part`, `style` and `matrix` are its parent's. Only what SVG inherits is ever read from `style`."""
        own = properties_of(element)
        if tag in _UNUSUAL_TAGS or not _UNUSUAL_PROPERTIES.isdisjoint(own):
            if tag in _DEFINITIONS or _is_hidden(own):
                return
            _refuse_unread(tag, own)
        style = style | own
        if "transform" in own:
            matrix = with_transform(matrix, own["transform"])
        if tag in ("text", "tspan"):
            # A line's first `tspan` places it; any inside that only change its weight or colour.
            if not len(element) or not any("x" in child.attrib for child in element):
                part.texts += _texts("".join(element.itertext()), style, self.font, matrix)
                return
        elif tag != "g":
            part.shapes += _shapes(tag, own, style, matrix)
        elif own.get("class"):
            part = Part(own["class"].split()[0], own)
            self.parts.append(part)
        for child in element:
            _, _, child_tag = child.tag.rpartition("}")
            if child_tag == "title":
                part.title = child.text or ""
            else:
                self.visit(child, child_tag, part, style, matrix)


def properties_of(element: ElementTree.Element) -> Properties:
    """An element's attributes, overridden by what its `style` attribute declares."""
    if "style" not in element.attrib:
        return element.attrib
    properties = dict(element.attrib)
    for declaration in properties["style"].split(";"):
        name, _, value = declaration.replace("!important", "").partition(":")
        if value.strip():
            properties[name.strip()] = value.strip()
    return properties


def _is_hidden(own: Properties) -> bool:
    return own.get("display") == "none" or _is_clear(own.get("opacity", OPAQUE))


def _is_clear(opacity: str) -> bool:
    return float(opacity.removesuffix("%")) == 0


def _refuse_unread(tag: str, own: Properties) -> None:
    if tag in _UNREAD_TAGS:
        raise ValueError(f"figmill does not read an SVG <{tag}> inside a picture")
    for name in _UNREAD_PROPERTIES.intersection(own):
        if own[name] not in ("none", "auto", "normal", "0"):
            raise ValueError(f"figmill does not read the SVG property {name}={own[name]!r}, on a <{tag}>")


def _shapes(tag: str, own: Properties, style: Properties, matrix: Transform) -> list[Shape]:
    if style.get("visibility") == "hidden":
        return []
    lines = outlines(tag, own)
    if tag == "image":
        file = own.get("href") or own[_XLINK_HREF]
        return [Shape(transformed(line, matrix), image=file) for line in lines]
    fill, stroke, width, dashed = _paint(*map(style.get, _PAINT_DEFAULTS, _PAINT_DEFAULTS.values()))
    xx, xy, yx, yy, _, _ = matrix
    width *= math.sqrt(abs(xx * yy - xy * yx))
    return [Shape(transformed(line, matrix), fill, stroke, width, dashed) for line in lines]


@lru_cache(4096)
def _paint(
    fill: str, fill_opacity: str, stroke: str, stroke_opacity: str, width: str, dashes: str
) -> tuple[RGB | None, RGB | None, float, bool]:
    """A shape's fill, its stroke, the stroke's width, and whether it is dashed."""
    fill_colour = None if _is_clear(fill_opacity) else _colour(fill)
    stroke_colour = None if _is_clear(stroke_opacity) else _colour(stroke)
    return fill_colour, stroke_colour, length(width), dashes not in ("none", "0")


def _texts(text: str, style: Properties, font: Font, matrix: Transform) -> list[Text]:
    """One line, or none where it has no ink."""
    text = text.replace("\xa0", " ")  # Graphviz writes runs of spaces so
    size = length(style.get("font-size", "16"))
    bold = style.get("font-weight") in BOLD_WEIGHTS
    ink = font.ink(text, size, bold)
    is_hidden = style.get("visibility") == "hidden" or _is_clear(style.get("fill-opacity", OPAQUE))
    if not ink or not text.strip() or is_hidden:
        return []
    if not is_even(matrix):
        raise ValueError(f"figmill does not read SVG text that is skewed, mirrored or stretched, as {text!r} is")
    start = complex(length(style.get("x", "0")), length(style.get("y", "0")))
    if share := ANCHORS.get(style.get("text-anchor", "")):
        start -= share * font.width(text, size, bold)
    [origin] = transformed([start], matrix)
    turn = complex(matrix.xx, matrix.xy)
    box = _turned_box(ink, origin, turn)
    colour = _colour(style.get("fill", "black")) or WHITE
    return [Text(text, box, size * abs(turn), colour, origin, turn / abs(turn), bold)]


def _turned_box(box: Bounds, origin: complex, turn: complex) -> Bounds:
    """The bounds of a box whose every point p is moved to origin + p * turn."""
    if turn.imag or turn.real < 0:
        return bounds([origin + corner * turn for corner in corners(box)])
    left, top, right, bottom = box
    x, y, scale = origin.real, origin.imag, turn.real
    return x + left * scale, y + top * scale, x + right * scale, y + bottom * scale


@lru_cache(4096)
def _colour(paint: str) -> RGB | None:
    """None where nothing is painted. A gradient counts as mid-grey."""
    if paint in ("none", "transparent"):
        return None
    if paint.startswith("url"):
        paint = GRADIENT_GREY
    red, green, blue, *alpha = ImageColor.getrgb(paint)
    return None if alpha == [0] else (red, green, blue)
