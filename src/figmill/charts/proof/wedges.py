"""Reads wedges around one centre, each with its value printed in its direction."""

import math
from collections.abc import Callable, Sequence

from figmill.charts.chart import Chart
from figmill.charts.proof.cell_reading import CellReading, Readings, mark_differs
from figmill.charts.proof.names import colours_by_name, row_and_value_label
from figmill.drawing.legibility import Bounds
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Scene, Sector, bearing


def read_wedges(
    chart: Chart,
    scene: Scene,
    *,
    pointing_from: Callable[[Bounds, Sector], Sequence[float]],
    misfit: Callable[[Sector, float], float],
) -> Readings:
    """Gives each text to the wedge in whose direction it lies.

    `pointing_from` is the place in a text's box that counts for that. `misfit` is the pixels by which a wedge misses
    a value.
    """
    colours = colours_by_name(chart.labels, scene) if scene.legends else {}
    texts = scene.texts_of("label", "tick")
    readings: Readings = {}
    for mark in scene.marks:
        sector = mark.sector
        if not sector:
            continue
        own = [text for text in texts if _lies_in(sector, pointing_from(text.box, sector))]
        named = [row for row, name in enumerate(chart.labels) if colours.get(name) == mark.colour]
        row, label = row_and_value_label(chart, own, named)
        if abs(misfit(sector, chart.values[0][row])) > SLACK:
            raise mark_differs(chart, row)
        readings[row, 0] = CellReading(mark, mark.box, 0, label)
    return readings


def _lies_in(sector: Sector, point: Sequence[float]) -> bool:
    turn = bearing(point, sector) - sector.start
    return turn % math.tau < sector.sweep
