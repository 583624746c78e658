"""What is drawn around a chart is not taken for data, and hides none."""

from dataclasses import replace

import numpy as np

from figmill.charts.chart import Chart
from figmill.core.errors import Rejected
from figmill.drawing.legibility import overlaps
from figmill.readers.scene import BACKDROP, Scene


def check_furniture(chart: Chart, scene: Scene) -> None:
    """Furniture that is more than a wash stays clear of the plots, the legends and all text but a logo's."""
    solid = [piece.box for piece in scene.furniture if piece.alpha > BACKDROP]
    if not solid:
        return
    pieces = np.array(solid)
    plotted = np.array([mark.box for mark in scene.marks] + [axis.panel for axis in scene.axes])
    plots = np.array([[*plotted[:, :2].min(0), *plotted[:, 2:].max(0)]])
    if overlaps(pieces, plots).any():
        raise Rejected("furniture covers data", "it reaches into the plot")
    logo = chart.imprint.logo if chart.imprint else ""
    written = [text.box for text in scene.texts if text.text != logo]
    written += [legend.box for legend in scene.legends]
    if overlaps(pieces, np.array(written)).any():
        raise Rejected("furniture covers data", "it lies on a text or a legend")


def without_imprint(chart: Chart, scene: Scene) -> Scene:
    """The scene less the imprint's texts, which must all be drawn. They name no measure and no unit."""
    if not chart.imprint:
        return scene
    imprinted = chart.imprint.parts
    drawn = {text.text for text in scene.texts_of("heading")}
    if missing := imprinted.keys() - drawn:
        raise Rejected("note missing", repr(min(missing)))
    others = [text for text in scene.texts if text.role != "heading" or text.text not in imprinted]
    return replace(scene, texts=tuple(others))
