"""Any Vega-Lite specification as a scene, read from the scenegraph that Vega's own SVG is written from."""

import math
import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PIL import ImageColor

from figmill.core.errors import EngineError
from figmill.drawing.colour import RGB
from figmill.drawing.fonts import Font
from figmill.drawing.host import TIMEOUT_S, Host, host
from figmill.drawing.legibility import Bounds
from figmill.drawing.raster import Pixels, rasterise
from figmill.readers.scene import Axis, ChartText, Legend, Mark, Scene, Sector, Tick, corners, set_line, stepped

Item = dict[str, Any]
MAX_SVG = 4 << 20
_ROLES = {"axis-label": "tick", "axis-title": "axis_title", "legend-label": "legend", "legend-title": "legend",
          "title-text": "heading", "title-subtitle": "heading"}  # fmt: skip
_STEPS = {"step": 0.5, "step-after": 1, "step-before": 0}
_BASELINES = {"top": 0.79, "middle": 0.3, "bottom": -0.21, "line-top": 0.29, "line-bottom": 0.29}  # Vega's, in ems


def read_spec(source: str, font: Font, scale: float) -> tuple[Scene, Pixels]:
    """Draws the specification, all its text in `font`. Raises `EngineError` where Vega refuses it."""
    scene, svg = read_scene(source, font, scale, host("vega"))
    return scene, rasterise(svg, font, scene.size, scale, background="#" + bytes(scene.ground).hex())


def read_scene(source: str, font: Font, scale: float, engine: Host, timeout: float = TIMEOUT_S) -> tuple[Scene, str]:
    """The scene and its SVG, with no pixels made."""
    metrics = font.metrics("".join(set(source + "0123456789−.,%…") - font.missing(source + "−…")))
    reply = engine.call("render", source=source, font=metrics, timeout=timeout)
    if len(reply["svg"]) > MAX_SVG:
        raise EngineError(f"it draws more than {MAX_SVG >> 20} MB of SVG")
    width, height = (
        math.ceil(float(side) * scale) for side in re.findall(r' (?:width|height)="([\d.]+)"', reply["svg"][:400])[:2]
    )
    walk = _ScenegraphWalk(font, scale)
    x, y = reply["origin"]
    walk.mark(reply["scene"], x, y, (0, 0, width, height))
    ground = re.search(r'<rect width="[\d.]+" height="[\d.]+" fill="([^"]+)"', reply["svg"][:600])
    parts = tuple(walk.texts), tuple(walk.marks), tuple(walk.axes), tuple(walk.legends)
    return Scene(
        (width, height), *parts, "role-axis-grid" in reply["svg"], _rgb(ground and ground[1]) or (255, 255, 255)
    ), reply["svg"]


def _rgb(colour: Any) -> RGB | None:
    if not isinstance(colour, str) or colour in ("transparent", "none"):  # a gradient is no one colour
        return None
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def _within(group: Item, role: str) -> list[Item]:
    """The items of this role anywhere below a group."""
    return [
        found
        for mark in group.get("marks", ())
        for item in mark["items"]
        for found in ([item] if mark["role"] == role else _within(item, role))
    ]


def _lines(item: Item) -> list[str]:
    text = item.get("text", "")
    if isinstance(text, str) and "lineBreak" in item:
        text = text.split(item["lineBreak"])
    return (
        [str(line).strip() for line in (text if isinstance(text, list) else [text])] if item.get("opacity", 1) else []
    )


@dataclass
class _ScenegraphWalk:
    font: Font
    scale: float
    texts: list[ChartText] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    axes: list[Axis] = field(default_factory=list)
    legends: list[Legend] = field(default_factory=list)

    def mark(self, mark: Item, x: float, y: float, panel: Bounds) -> None:
        kind, role, items = mark["type"], mark["role"], mark["items"]
        if kind == "group":
            for item in items:
                self.group(item, role, x + item.get("x", 0), y + item.get("y", 0), panel)
        elif kind == "text":
            for item in items:
                self.text(item, _ROLES.get(role, "label"), x, y)
        elif role == "mark" and items:
            for run in [items] if kind in ("line", "area", "trail") else [[item] for item in items]:
                self.shape(kind, run, x, y)

    def group(self, group: Item, role: str, x: float, y: float, panel: Bounds) -> None:
        left, top, right, bottom = (
            side * self.scale for side in (x, y, x + group.get("width", 0), y + group.get("height", 0))
        )
        if role == "axis":
            direction: Any = "x" if group["orient"] in ("top", "bottom") else "y"
            start = (x if direction == "x" else y) - 0.5  # Vega shifts an axis by half a pixel to keep its lines sharp
            labels = [item for item in _within(group, "axis-label") if any(_lines(item))]
            ticks = tuple(Tick((start + item[direction]) * self.scale, " ".join(_lines(item))) for item in labels)
            title = " ".join(line for item in _within(group, "axis-title") for line in _lines(item))
            self.axes += [Axis(direction, ticks, title, panel)] if ticks else []
        elif role == "legend":
            pairs = zip(_within(group, "legend-label"), _within(group, "legend-symbol"), strict=False)
            entries = [
                (" ".join(_lines(label)), _rgb(key.get("fill")) or _rgb(key.get("stroke"))) for label, key in pairs
            ]
            self.legends.append(Legend((left, top, right, bottom), tuple((name, rgb) for name, rgb in entries if rgb)))
        elif right > left and bottom > top:
            panel = (left, top, right, bottom)
        for mark in group["marks"]:
            self.mark(mark, x, y, panel)

    def text(self, item: Item, role: Any, x: float, y: float) -> None:
        size, scale, angle = item.get("fontSize", 11), self.scale, item.get("angle", 0)
        radius, theta = item.get("radius", 0), item.get("theta", 0)
        x, y = x + item.get("x", 0) + radius * math.sin(theta), y + item.get("y", 0) - radius * math.cos(theta)
        leading, baseline = item.get("lineHeight", size + 2), item.get("baseline", "")
        half_line = {"line-top": 0.5, "line-bottom": -0.5}.get(baseline, 0) * leading
        drop = item.get("dy", 0) + math.floor(_BASELINES.get(baseline, 0) * size + half_line + 0.5)
        share = {"center": 0.5, "right": 1}.get(item.get("align", ""), 0)
        lines = []
        for index, line in enumerate(_lines(item)):
            if (ink := self.font.ink(line, size, item["bold"])) and (colour := _rgb(item.get("fill"))):
                dx, dy = item.get("dx", 0) - share * self.font.width(line, size, item["bold"]), drop + index * leading
                box = (ink[0] + dx) * scale, (ink[1] + dy) * scale, (ink[2] + dx) * scale, (ink[3] + dy) * scale
                lines.append(set_line(line, box, x * scale, y * scale, angle, size * scale, colour))
        if lines:
            placed, quads = zip(*lines, strict=True)
            self.texts.append(ChartText(role, placed, np.array(quads), slanted=bool(angle % 90), bold=item["bold"]))

    def shape(self, kind: str, items: list[Item], x: float, y: float) -> None:
        first, scale = items[0], self.scale
        colour = _rgb(first.get("fill")) or _rgb(first.get("stroke"))
        alpha = first.get("opacity", 1) * first.get("fillOpacity", 1)
        items = [item for item in items if item.get("defined", True)]
        if not colour or not alpha or not items:
            return
        points = np.array([(item.get("x", 0), item.get("y", 0)) for item in items], float)
        far = np.array([(item.get("x2", item.get("x", 0)), item.get("y2", item.get("y", 0))) for item in items], float)
        name: Any = {"symbol": "point", "arc": "wedge", "rule": "line", "trail": "line"}.get(kind, kind)
        radius, sector = first.get("strokeWidth", 1) / 2 if name == "line" else 0, None
        if kind == "symbol":
            radius = math.sqrt(first.get("size", 64)) / 2
        elif kind == "rect":
            points = corners(*points[0], *(points[0] + (first.get("width", 0), first.get("height", 0))))
        elif kind in ("area", "rule"):
            points = np.vstack([points, far[::-1]])
        elif first.get("interpolate") in _STEPS:
            points = stepped(points, _STEPS[first["interpolate"]])
        elif kind == "arc":
            start, end = sorted((first.get("startAngle", 0), first.get("endAngle", 0)))
            inner, outer = sorted((first.get("innerRadius", 0) * scale, first.get("outerRadius", 0) * scale))
            sector = Sector(
                (x + points[0, 0]) * scale, (y + points[0, 1]) * scale, inner, outer, start % math.tau, end - start
            )
        elif name != "line":
            return
        outline = sector.outline() if sector else (points + np.array([x, y])) * scale
        self.marks.append(Mark(name, outline, colour, alpha, radius * scale, sector))
