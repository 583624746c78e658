"""A small second plot in an empty part of the first, which enlarges a framed stretch of its curves."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any, Self

import numpy as np
import shapely

from figmill.charts.annotations.annotation import LABEL_GAP, Annotation, DrawnAnnotation, Place, box_around
from figmill.charts.chart import Chart
from figmill.charts.curves.curve_proof import line_through
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import TICK_ROOM
from figmill.charts.figures.pyplot_script import EACH_SERIES, indent, lit
from figmill.charts.figures.scale import round_ticks
from figmill.charts.figures.style import widest
from figmill.charts.figures.vega_spec import Spec
from figmill.charts.plane import Plane
from figmill.charts.proof.names import colours_by_name
from figmill.core.table import number_text
from figmill.drawing.legibility import Bounds
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Axis, Mark, Scene, box_gap

WINDOW = 0.3  # the most of the horizontal axis that is enlarged
STEPS_ALONG, STEPS_UP = 2, 4
TALLEST = 0.34  # the most of the values' range that the enlarged stretch may span
LEAST_ROWS = 10
SIDES = np.array([0.38, 0.4])  # of the inset, as shares of the plot's
SHARES = (1, 0, 0.75, 0.25, 0.5)  # of the way across and up the plot, best first


@dataclass(frozen=True, kw_only=True)
class Inset(Annotation):
    kind = "inset"
    engines = ("matplotlib",)  # Vega-Lite puts no view inside another
    shares_plot = False

    x_ticks: tuple[float, ...]  # the first and last are its limits
    y_ticks: tuple[float, ...]

    @classmethod
    def invent(cls, chart: Chart, rng: Random) -> Self | None:
        xs, values = np.array(chart.positions), np.array(chart.values)
        ticks = round_ticks(xs[0], xs[-1], round(STEPS_ALONG / WINDOW) + 3)
        inside = [tick for tick in ticks if xs[0] <= tick <= xs[-1]]
        windows = [tuple(inside[start : start + STEPS_ALONG + 1]) for start in range(len(inside) - STEPS_ALONG)]
        for x_ticks in rng.sample(windows, len(windows)):
            shown = values[:, (x_ticks[0] <= xs) & (xs <= x_ticks[-1])]
            if shown.shape[1] < LEAST_ROWS or not np.ptp(shown):
                continue
            y_ticks = round_ticks(shown.min(), shown.max(), STEPS_UP)
            if y_ticks[-1] - y_ticks[0] <= TALLEST * np.ptp(values):
                return cls(x_ticks=x_ticks, y_ticks=y_ticks)
        return None

    def content(self, chart: Chart) -> dict[str, Any]:
        return {"x": list(self._limits[0]), "y": list(self._limits[1])}

    @property
    def _limits(self) -> list[tuple[float, float]]:
        return [(ticks[0], ticks[-1]) for ticks in (self.x_ticks, self.y_ticks)]

    def rows(self, chart: Chart) -> slice:
        inside = [row for row, x in enumerate(chart.positions) if self.x_ticks[0] <= x <= self.x_ticks[-1]]
        return slice(inside[0], inside[-1] + 1)

    def reach(self) -> list[float]:
        return list(self._limits[1])

    def shapes(self, layout: Layout, plane: Plane) -> list[shapely.Geometry]:
        return [shapely.box(*plane.places(*self._limits).flat)]

    def _tick_room(self, layout: Layout) -> tuple[float, float, float]:
        """What its tick labels take on the left, below, and on the right."""
        style = layout.style
        left = widest(map(number_text, self.y_ticks), style) + TICK_ROOM
        return left, style.size + TICK_ROOM, widest([number_text(self.x_ticks[-1])], style) / 2

    def size(self, layout: Layout) -> tuple[float, float]:
        left, below, right = self._tick_room(layout)
        width, height = SIDES * layout.plot
        return left + width + right, below + height + layout.style.size / 2

    def places(self, layout: Layout, plane: Plane, data: shapely.Geometry) -> Iterator[Place]:
        margins = np.divide(self.size(layout), 2) + 2 * LABEL_GAP
        (frame,) = self.shapes(layout, plane)
        for shares in product(SHARES, SHARES):
            middle = margins + np.multiply(shares, layout.plot - 2 * margins)
            if not shapely.intersects(frame, shapely.box(*(middle - margins), *(middle + margins))):
                yield middle[0], middle[1]

    def pyplot(self, layout: Layout) -> list[str]:
        chart, style = layout.chart, layout.style
        left, below, _ = self._tick_room(layout)
        corner = self.place - np.divide(self.size(layout), 2) + (left, below)
        bounds = [*(corner / layout.plot).round(3).tolist(), *SIDES.tolist()]
        rows = self.rows(chart)
        shown = f"[{rows.start}:{rows.stop}]"
        colour = "colors[i]" if chart.series else "color"
        plot = f"inset.plot(xs{shown}, values{shown}, color={colour}, linewidth={style.line_width})"
        statements = [f"inset = ax.inset_axes({bounds})"]
        statements += [EACH_SERIES, indent(plot)] if chart.series else [plot]
        for axis, ticks in (("x", self.x_ticks), ("y", self.y_ticks)):
            statements.append(f"inset.set_{axis}ticks({lit(ticks)}, {lit(list(map(number_text, ticks)))})")
            statements.append(f"inset.set_{axis}lim({ticks[0]}, {ticks[-1]})")
        (x, far_x), (y, far_y) = self._limits
        frame = f'({x}, {y}), {far_x - x:g}, {far_y - y:g}, fill=False, edgecolor="{style.muted}", linewidth=0.8'
        return [*statements, f"ax.add_patch(Rectangle({frame}))"]

    def vega_lite(self, layout: Layout) -> list[Spec]:
        raise ValueError("Vega-Lite cannot draw an inset")

    def find(self, chart: Chart, scene: Scene, plane: Plane) -> DrawnAnnotation:
        axes = inner_axes(scene)
        if len(axes) != 2:
            raise self.missing()
        panel = axes[0].panel
        own = Plane.drawn(chart, axes)
        if not _has_corners(panel, own.places(*self._limits)):
            raise self.missing()
        corners = plane.places(*self._limits)
        frames = [rect for rect in scene.marks_of("rect") if _has_corners(rect.box, corners)]
        if not frames:
            raise self.missing()
        labels = {tick.text for axis in axes for tick in axis.ticks}
        ticks = [text for text in scene.texts_of("tick") if text.text in labels]
        near = sorted(ticks, key=lambda text: box_gap(text.box, panel))
        texts = tuple(near[: sum(len(axis.ticks) for axis in axes)])
        covers = (box_around(panel, *(text.box for text in texts)),)
        marks = (frames[0], *self._find_curves(chart, scene, own))
        return DrawnAnnotation(box=panel, other_marks=marks, texts=texts, axes=axes, covers=covers)

    def _find_curves(self, chart: Chart, scene: Scene, own: Plane) -> Iterator[Mark]:
        colours = colours_by_name(chart.series, scene)
        rows = self.rows(chart)
        for name, values in zip(chart.names, chart.values, strict=True):
            line = line_through(scene.polylines(), own.places(chart.positions[rows], values[rows]), colours.get(name))
            if not line:
                raise self.missing()
            yield line

    def _stretch(self) -> str:
        first, last = map(number_text, self._limits[0])
        return f"the stretch from {first} to {last} on the horizontal axis"

    def told(self, layout: Layout) -> str:
        return f"An inset enlarges {self._stretch()}, which is framed in the main plot."

    def asked(self, layout: Layout) -> str:
        low, high = map(number_text, self._limits[1])
        return (
            f"Add an inset that enlarges {self._stretch()}, between the values {low} and {high}, and frame that part."
        )


def inner_axes(scene: Scene) -> tuple[Axis, ...]:
    """Those whose plot lies within another."""
    panels = [shapely.box(*axis.panel) for axis in scene.axes]
    pairs = zip(scene.axes, panels, strict=True)
    return tuple(axis for axis, panel in pairs if shapely.contains_properly(panels, panel).any())


def _has_corners(box: Bounds, corners: np.ndarray) -> bool:
    return bool(abs(np.subtract(box, [*corners.min(0), *corners.max(0)])).max() <= SLACK)
