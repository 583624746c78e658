"""A whole chart engine in one file. Its source is a list of strings and boxes, which Pillow draws."""

import json
from typing import ClassVar

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from figmill.chart_engines.adapter import POINTS_PER_INCH, ChartEngine
from figmill.charts.figures.layout import PAD
from figmill.charts.figures.style import title_size
from figmill.core.errors import Rejected
from figmill.drawing.colour import rgb
from figmill.drawing.fonts import SANS
from figmill.drawing.legibility import Line
from figmill.readers.scene import Axis, ChartText, Mark, Scene, Tick, corners

HEAD = "plotter\n"


def write_bars(layout):
    """Horizontal bars of one series."""
    chart, style, scale = layout.chart, layout.style, layout.scales[0]
    if chart.series or not chart.horizontal:
        raise Rejected("no room for the plot", "the plotter draws one series of horizontal bars")
    width, height = layout.plot
    foot = layout.top + height

    def text(role, words, x, y, anchor, size=style.size, axis=""):
        return {"role": role, "text": words, "at": [x, y], "anchor": anchor, "size": size, "axis": axis}

    def place(value):
        return layout.left + scale.share(value) * width

    texts = [
        text("heading", layout.title, PAD, PAD, "la", title_size(style)),
        text("heading", layout.subtitle, PAD, layout.key_top, "ld"),
        text("heading", layout.note, PAD, style.height - PAD, "ld"),
        text("axis_title", layout.axis_title(), layout.left + width / 2, foot + style.line + 6, "ma"),
    ]
    if not style.bare:
        texts += [text("tick", scale.format(tick), place(tick), foot + 4, "ma", axis="x") for tick in scale.ticks]
    bars = []
    for row, value in enumerate(chart.values[0]):
        y = layout.top + layout.band * (row + 0.5)
        half = layout.band * style.bar_width / 2
        left, right = sorted((place(0), place(value)))
        bars.append({"box": [left, y - half, right, y + half], "colour": style.colours[row % len(style.colours)]})
        texts.append(text("tick", layout.categories[row], layout.left - 6, y, "rm", axis="y"))
        if style.labels:
            texts.append(text("label", layout.number(value), right + 4, y, "lm"))
    page = {"size": [style.width, style.height], "ground": style.background, "ink": style.ink}
    return HEAD + json.dumps(page | {"bars": bars, "texts": [each for each in texts if each["text"]]})


class Plotter(ChartEngine):
    name = "plotter"
    title = "Plotter"
    source_noun = "Plotter program"
    ending = "plot"
    fence = "text"
    answer_form = "one complete Plotter program"
    tool = "Plotter"
    writers: ClassVar = {"bars": write_bars}

    def version(self):
        return "1"

    def recognises(self, source):
        return source.startswith(HEAD)

    def draw(self, source, font, dpi):
        page, zoom = json.loads(source.removeprefix(HEAD)), dpi / POINTS_PER_INCH
        image = Image.new("RGB", [round(side * zoom) for side in page["size"]], page["ground"])
        pen = ImageDraw.Draw(image)
        marks, texts, ticks = [], [], {"x": [], "y": []}
        for bar in page["bars"]:
            box = [side * zoom for side in bar["box"]]
            pen.rectangle(box, bar["colour"])
            marks.append(Mark("rect", corners(*box), rgb(bar["colour"])))
        for each in page["texts"]:
            x, y = (part * zoom for part in each["at"])
            face = ImageFont.truetype(font.regular, each["size"] * zoom)
            lines = list(_set_lines(pen, each["text"], x, y, each["anchor"], face, page["ink"]))
            texts.append(ChartText(each["role"], tuple(lines), np.array([corners(*line.box) for line in lines])))
            if each["axis"]:
                ticks[each["axis"]].append(Tick(x if each["axis"] == "x" else y, texts[-1].text))
        axes = [Axis(way, tuple(found), "", (0, 0, *image.size)) for way, found in ticks.items() if found]
        scene = Scene(image.size, tuple(texts), tuple(marks), tuple(axes), (), ground=rgb(page["ground"]))
        return scene, np.array(image)

    def draw_untrusted(self, source, font, dpi, limits):
        return self.draw(source, font, dpi)

    def read_untrusted(self, source, limits):
        return self.draw(source, SANS[0], 100)[0]

    def check_self_contained(self, source):
        """A list of strings and boxes can name nothing outside itself."""


def _set_lines(pen, text, x, y, anchor, face, ink):
    parts, step = text.split("\n"), 1.3 * face.size
    first = y - step * (len(parts) - 1) * {"a": 0, "m": 0.5, "d": 1}[anchor[1]]
    for index, part in enumerate(parts):
        at = (x, first + index * step)
        pen.text(at, part, ink, face, anchor)
        yield Line(part, pen.textbbox(at, part, face, anchor), face.size, rgb(ink))
