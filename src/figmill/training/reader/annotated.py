"""A picture with all that the reader should find in it."""

import cmath
import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from figmill.core.sample import Box, Element, Sample
from figmill.flowcharts.proof.arrow_checks import MAX_DOT_EMS
from figmill.vision.channels import PARTS, TEXT_HEIGHT
from figmill.vision.pixels import Pixels, Points
from figmill.vision.strips import TextBox

UPRIGHT_RATIO = 2  # a line of several characters that is this much higher than wide runs up the page
DIAMOND_FILL = 0.62  # of its box; a diamond fills half, and a circle over three quarters
SYMBOL_KINDS = {
    "start_event": "event",
    "end_event": "event",
    "message_event": "event",
    "timer_event": "event",
    "exclusive_gateway": "gateway",
    "parallel_gateway": "gateway",
    "inclusive_gateway": "gateway",
    "data_object": "data_object",
    "data_store": "cylinder",
}


class Outline(NamedTuple):
    points: Points
    shape: str


class ArrowRoute(NamedTuple):
    """An arrow's whole way from one node to another, through any junctions."""

    points: Points
    heads: tuple[bool, bool] = (False, True)  # at its start, and at its end


class Writing(NamedTuple):
    box: TextBox
    text: str
    part: str


@dataclass
class AnnotatedPage:
    pixels: Pixels
    is_rough: bool  # handwritten or scanned, so that its text stays legible only while it is fairly large
    nodes: list[Outline] = field(default_factory=list)
    routes: list[ArrowRoute] = field(default_factory=list)
    borders: list[Points] = field(default_factory=list)
    lines: list[Writing] = field(default_factory=list)

    def text_height(self) -> float:
        if not self.lines:
            return TEXT_HEIGHT
        return float(np.median([line.box.height for line in self.lines]))


def page_of(sample: Sample) -> AnnotatedPage:
    """A stored figure. A chart has text, and nothing else to find."""
    pixels = cv2.imdecode(np.frombuffer(sample.image_bytes, np.uint8), cv2.IMREAD_COLOR_RGB)
    is_sketch = sample.params.get("look") == "sketch"
    is_scan = sample.image_format == "jpeg"
    page = AnnotatedPage(np.asarray(pixels), is_rough=is_sketch or is_scan)
    tilt = math.radians(sample.params.get("rotation", 0))
    is_flowchart = sample.kind == "flowchart"
    shapes = {node["id"]: node["shape"] for node in sample.truth.get("nodes", ())}
    for element in sample.elements:
        is_label = is_flowchart and element.part in PARTS and shapes.get(element.ref) not in SYMBOL_KINDS
        part = element.part if is_label else "other"
        for line in element.lines:
            box = _text_box(line.box, line.text, tilt)
            page.lines.append(Writing(box, line.text, part))
    if not is_flowchart:
        return page
    kinds = {id: SYMBOL_KINDS.get(shape, shape) for id, shape in shapes.items()}
    kinds |= _empty_shapes(sample)
    nodes = [item for item in sample.elements if item.role in ("node", "junction") and item.ref in kinds]
    page.nodes = [Outline(_points(node), kinds[node.ref]) for node in nodes]
    page.borders = [_points(item) for item in sample.elements if item.role == "group"]
    page.routes = list(_routes(sample, kinds))
    return page


def _points(element: Element) -> Points:
    return np.array([complex(x, y) for x, y in element.points])


def _text_box(box: Box, text: str, tilt: float) -> TextBox:
    left, top, right, bottom = box
    length = right - left - 1.0  # stored boxes are rounded outwards
    height = bottom - top - 1.0
    heading = cmath.rect(1, tilt)
    if len(text) > 2 and height > UPRIGHT_RATIO * length:
        length, height = height, length
        heading *= -1j
    rise = length * abs(math.sin(tilt))
    untilted = max(height - rise, height / 2, 2)
    centre = complex(left + right, top + bottom) / 2
    return TextBox(centre, heading, length, untilted)


def _empty_shapes(sample: Sample) -> dict[str, str]:
    """The kind of each junction that is a shape and no mere dot. The reader finds those as it does nodes."""
    meetings = [junction["id"] for junction in sample.truth["junctions"] if junction["kind"] in ("split", "merge")]
    kinds = {}
    for item in sample.elements:
        left, top, right, bottom = item.box
        width, height = right - left, bottom - top
        is_shape = min(width, height) > MAX_DOT_EMS * sample.params["min_text_px"]
        if item.role == "junction" and item.ref in meetings and is_shape:
            filled = cv2.contourArea(np.array(item.points, np.float32)) / (width * height)
            kinds[item.ref] = "gateway" if filled < DIAMOND_FILL else "circle"
    return kinds


def _routes(sample: Sample, nodes: Collection[str]) -> Iterator[ArrowRoute]:
    junctions = {}
    for item in sample.elements:
        if item.role == "junction" and item.ref not in nodes:
            junctions[item.ref] = _points(item).mean()
    leaving = defaultdict(list)
    for element in sample.elements:
        if element.role == "edge":
            source, target = element.ref.split("->")
            leaving[source].append((target, _points(element)))
    waiting = []
    for source, ways in leaving.items():
        if source not in junctions:
            waiting += ways
    for target, points in waiting:
        if target not in junctions:
            yield ArrowRoute(points)
            continue
        for onward, rest in leaving[target]:
            longer = np.concatenate([points, [junctions[target]], rest])
            waiting.append((onward, longer))
