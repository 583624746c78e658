"""A picture with all that the reader should find in it."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from figmill.core.sample import Box, Element, Sample
from figmill.vision.channels import TEXT_HEIGHT
from figmill.vision.pixels import Pixels, Points
from figmill.vision.strips import TextBox

UPRIGHT_RATIO = 2  # a line of several characters that is this much higher than wide runs up the page


class Outline(NamedTuple):
    points: Points
    shape: str


class Route(NamedTuple):
    """An arrow's whole way from one node to another, through any junctions."""

    points: Points
    heads: tuple[bool, bool] = (False, True)  # at its start, and at its end


class Writing(NamedTuple):
    box: TextBox
    text: str
    part: str


@dataclass
class Page:
    pixels: Pixels
    is_rough: bool  # handwritten or scanned, so that its text stays legible only while it is fairly large
    nodes: list[Outline] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    borders: list[Points] = field(default_factory=list)
    lines: list[Writing] = field(default_factory=list)

    def text_height(self) -> float:
        if not self.lines:
            return TEXT_HEIGHT
        return float(np.median([line.box.height for line in self.lines]))


def page_of(sample: Sample) -> Page:
    """A stored figure. A chart has text, and nothing else to find."""
    pixels = cv2.imdecode(np.frombuffer(sample.image_bytes, np.uint8), cv2.IMREAD_COLOR_RGB)
    page = Page(np.asarray(pixels), is_rough=sample.params.get("look") == "sketch" or sample.image_format == "jpeg")
    tilt = math.radians(sample.params.get("rotation", 0))
    is_flowchart = sample.kind == "flowchart"
    for element in sample.elements:
        part = element.part if is_flowchart else "other"
        page.lines += [Writing(_text_box(line.box, line.text, tilt), line.text, part) for line in element.lines]
    if not is_flowchart:
        return page
    shapes = {node["id"]: node["shape"] for node in sample.truth["nodes"]}
    page.nodes = [Outline(_points(item), shapes[item.ref]) for item in sample.elements if item.role == "node"]
    page.borders = [_points(item) for item in sample.elements if item.role == "group"]
    page.routes = list(_routes(sample))
    return page


def _points(element: Element) -> Points:
    return np.array([complex(x, y) for x, y in element.points])


def _text_box(box: Box, text: str, tilt: float) -> TextBox:
    left, top, right, bottom = box
    length, height = right - left - 1.0, bottom - top - 1.0  # stored boxes are rounded outwards
    heading = cmath.rect(1, tilt)
    if len(text) > 2 and height > UPRIGHT_RATIO * length:
        length, height = height, length
        heading *= -1j
    untilted = max(height - length * abs(math.sin(tilt)), height / 2, 2)
    return TextBox(complex(left + right, top + bottom) / 2, heading, length, untilted)


def _routes(sample: Sample) -> Iterator[Route]:
    junctions = {item.ref: _points(item).mean() for item in sample.elements if item.role == "junction"}
    leaving = defaultdict(list)
    for element in sample.elements:
        if element.role == "edge":
            source, target = element.ref.split("->")
            leaving[source].append((target, _points(element)))
    waiting = [way for source, ways in leaving.items() if source not in junctions for way in ways]
    for target, points in waiting:
        if target not in junctions:
            yield Route(points)
            continue
        for onward, rest in leaving[target]:
            waiting.append((onward, np.concatenate([points, [junctions[target]], rest])))
