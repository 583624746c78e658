"""Any executed matplotlib figure as a scene. It is drawn once, and its text is taken down as it is painted."""

# mypy: allow-untyped-calls
from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.legend import Legend as Drawn

from figmill.drawing.agg import PaintedLine, Recorder
from figmill.drawing.legibility import Bounds
from figmill.drawing.raster import Pixels
from figmill.readers.pyplot_marks import colour_of, marks_of
from figmill.readers.scene import Axis, ChartText, Legend, Scene, Tick, set_line


def read_figure(figure: Figure) -> tuple[Scene, Pixels]:
    width, height = FigureCanvasAgg(figure).get_width_height(physical=True)
    renderer = Recorder(width, height, figure)
    figure.canvas.get_renderer = lambda: renderer  # type: ignore[attr-defined]
    figure.draw(renderer)
    pixels = np.asarray(cv2.cvtColor(np.asarray(renderer.buffer_rgba()), cv2.COLOR_RGBA2RGB), np.uint8)
    plots = [ax for ax in _all_axes(figure) if ax.get_visible()]
    legends = [legend for owner in (*_pages(figure), *plots) for legend in _legends(owner) if legend.get_visible()]
    roles = _roles(figure, plots, legends)
    texts = {artist: _text(roles.get(artist, "label"), lines, artist) for artist, lines in renderer.written.items()}
    data_plots = [ax for ax in plots if not hasattr(ax, "_colorbar")]
    return Scene(
        (width, height),
        tuple(texts.values()),
        tuple(mark for ax in data_plots for mark in marks_of(ax, height)),
        tuple(axis for ax in data_plots for axis in _axes(ax, texts, height)),
        tuple(_legend(legend, height) for legend in legends),
        any(tick.gridline.get_visible() for ax in data_plots for tick in (*_ticks(ax.xaxis), *_ticks(ax.yaxis))),
        tuple(pixels[0, 0].tolist()),
    ), pixels


def _pages(figure: Any) -> list[Any]:
    """A figure and all its subfigures."""
    return [figure, *(page for subfigure in figure.subfigs for page in _pages(subfigure))]


def _all_axes(figure: Figure) -> list[Any]:
    return [each for ax in figure.axes for each in (ax, *ax.child_axes)]


def _legends(owner: Any) -> list[Any]:
    return [child for child in owner.get_children() if isinstance(child, Drawn)]


def _ticks(axis: Any) -> list[Any]:
    """The ticks that drawing made; asking the axis for them would lay them out again."""
    return [*vars(axis).get("majorTicks", ()), *vars(axis).get("minorTicks", ())]


def _roles(figure: Figure, plots: list[Any], legends: list[Any]) -> dict[Any, str]:
    roles: dict[Any, str] = {text: "heading" for page in _pages(figure) for text in page.texts}
    for ax in plots:
        roles |= dict.fromkeys((ax.title, ax._left_title, ax._right_title), "heading")
        for axis in (ax.xaxis, ax.yaxis):
            roles |= {label: "tick" for tick in _ticks(axis) for label in (tick.label1, tick.label2)}
            roles |= {axis.label: "axis_title", axis.offsetText: "tick"}
    return roles | {text: "legend" for legend in legends for text in (*legend.get_texts(), legend.get_title())}


def _text(role: Any, written: list[PaintedLine], artist: Any) -> ChartText:
    lines, quads = zip(*(set_line(w.text, w.ink, w.x, w.y, -w.angle, w.size, w.colour) for w in written), strict=True)
    return ChartText(
        role, lines, np.array(quads), slanted=bool(written[0].angle % 90), bold=artist.get_weight() in ("bold", 700)
    )


def _bounds(box: Any, height: int) -> Bounds:
    left, bottom, right, top = box.extents.tolist()
    return left, height - top, right, height - bottom


def _axes(ax: Any, texts: dict[Any, ChartText], height: int) -> Iterator[Axis]:
    panel = _bounds(ax.bbox, height)
    for index, axis in enumerate((ax.xaxis, ax.yaxis)):
        drawn = [
            (tick.get_loc(), texts[label].text)
            for tick in _ticks(axis)
            for label in (tick.label1, tick.label2)
            if label in texts
        ]
        if not drawn or ax.name == "3d" or (ax.name == "polar" and not index):
            continue
        places = np.tile([ax.get_xlim()[0], ax.get_ylim()[0]], (len(drawn), 1)).astype(float)
        places[:, index] = [place for place, _ in drawn]
        xs, ys = ax.transData.transform(places).T
        direction: Any = "radius" if ax.name == "polar" else "xy"[index]
        centre_x, centre_y = (panel[0] + panel[2]) / 2, height - (panel[1] + panel[3]) / 2
        along = np.hypot(xs - centre_x, ys - centre_y) if ax.name == "polar" else height - ys if index else xs
        ticks = tuple(Tick(at, text) for at, (_, text) in zip(along.tolist(), drawn, strict=True))
        yield Axis(direction, ticks, texts[axis.label].text if axis.label in texts else "", panel)


def _legend(legend: Any, height: int) -> Legend:
    pairs = zip(legend.get_texts(), legend.legend_handles, strict=False)
    entries = tuple((" ".join(text.get_text().split()), colour_of(handle)) for text, handle in pairs if handle)
    return Legend(_bounds(legend.legendPatch.get_bbox(), height), entries)
