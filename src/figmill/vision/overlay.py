"""A picture with what was read in it drawn on top."""

from pathlib import Path

import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from figmill.vision.pictures import Picture
from figmill.vision.pixels import evenly
from figmill.vision.reading import DOUBTFUL, Part, Reading

COLOURS = {"node": "#008a2e", "edge": "#0050e0", "group": "#9000c0"}
DOUBT_COLOUR = "#e60000"
FONT = Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf"
FADE = 0.35  # of the picture towards white
LEAST_NODE = 44  # pixels; a picture whose usual node is lower is enlarged, so that captions have room
MOST_ZOOM, MOST_PIXELS = 3, 8_000_000


def overlay(picture: Picture, reading: Reading) -> Image.Image:
    """Doubtful parts are red, and their captions give their confidence."""
    image = Image.fromarray(picture.pixels)
    node_height = float(np.median([part.box[3] - part.box[1] for part in reading.nodes]))
    room = (MOST_PIXELS / (reading.width * reading.height)) ** 0.5
    zoom = max(image.width / reading.width, min(LEAST_NODE / max(1, node_height), MOST_ZOOM, room))
    image = image.resize((round(reading.width * zoom), round(reading.height * zoom)), Image.Resampling.BICUBIC)
    image = Image.blend(image, Image.new("RGB", image.size, "white"), FADE)
    pen = _Pen(image, zoom, text_size=max(11, min(node_height * zoom / 4, max(image.size) / 60)))
    graph = reading.graph
    for group, part in zip(graph.groups, reading.groups, strict=True):
        pen.draw("group", part, group.label)
    for edge, part in zip(graph.edges, reading.edges, strict=True):
        pen.draw("edge", part, edge.label)
    for node, part in zip(graph.nodes, reading.nodes, strict=True):
        pen.draw("node", part, node.label)
    return image


class _Pen:
    def __init__(self, image: Image.Image, zoom: float, text_size: float) -> None:
        self.canvas, self.zoom, self.size = ImageDraw.Draw(image), zoom, image.size
        self.font = ImageFont.truetype(FONT, text_size)
        self.width = max(2, round(text_size / 6))

    def draw(self, role: str, part: Part, label: str) -> None:
        is_doubtful = part.confidence < DOUBTFUL
        colour = DOUBT_COLOUR if is_doubtful else COLOURS[role]
        points = [complex(x, y) * self.zoom for x, y in part.points]
        if role == "edge":
            self._arrow(points, colour)
            dense = evenly(np.array(points), 1)
            spot = dense[len(dense) // 2]
        else:
            self._line([*points, points[0]], colour)
            spot = complex(*part.box[:2]) * self.zoom
        caption = f"{label} ({part.confidence:.0%})".strip() if is_doubtful else label
        if caption:
            self._caption(caption, spot, colour)

    def _line(self, points: list[complex], colour: str) -> None:
        self.canvas.line([(point.real, point.imag) for point in points], colour, self.width, joint="curve")

    def _arrow(self, points: list[complex], colour: str) -> None:
        self._line(points, colour)
        tip, length = points[-1], 5 * self.width
        behind = next((point for point in reversed(points) if abs(point - tip) > length), points[0])
        back = (behind - tip) / (abs(behind - tip) or 1) * length
        corners = (tip, tip + back * (1 + 0.5j), tip + back * (1 - 0.5j))
        self.canvas.polygon([(corner.real, corner.imag) for corner in corners], colour)

    def _caption(self, text: str, spot: complex, colour: str) -> None:
        """Just above a spot, and within the picture."""
        _, _, width, height = self.font.getbbox(text)
        left = max(0, min(spot.real, self.size[0] - width))
        top = max(0, spot.imag - height)
        self.canvas.rectangle((left - 1, top, left + width + 1, top + height), colour)
        self.canvas.text((left, top), text, "white", self.font)
