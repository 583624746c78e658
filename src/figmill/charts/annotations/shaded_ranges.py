"""A shaded stretch of the horizontal axis, with its name."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, Self

import numpy as np
import shapely

from figmill.charts.annotations.annotation import (
    LABEL_GAP,
    Annotation,
    DrawnAnnotation,
    Place,
    any_word,
    far_end,
    is_wash,
    runs_in_order,
    vega_along,
)
from figmill.charts.chart import Chart
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.vega_channels import single_mark
from figmill.charts.figures.vega_spec import Spec
from figmill.charts.plane import Plane, plotted
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Mark, Scene

LEAST_ROWS = 6
SHARES = (0.18, 0.38)  # of the rows, that are shaded
OPACITY = 0.13
LABEL_HEIGHTS = (1, 0, 0.85, 0.15, 0.7, 0.3, 0.5)  # as shares of the plot's height, best first


@dataclass(frozen=True, kw_only=True)
class ShadedRange(Annotation):
    kind = "range"

    first: int  # row
    last: int

    @classmethod
    def invent(cls, chart: Chart, rng: Random) -> Self | None:
        rows = len(chart.labels)
        if not runs_in_order(chart) or chart.horizontal or rows < LEAST_ROWS:
            return None
        share = rng.uniform(*SHARES)
        length = max(2, round(rows * share))
        first = rng.randint(1, rows - length)
        label = any_word(chart, "ranges", rng)
        return cls(label=label, first=first, last=first + length - 1)

    def content(self, chart: Chart) -> dict[str, Any]:
        return {"first_row": self.first, "last_row": self.last}

    def ends(self, chart: Chart) -> tuple[float, float]:
        """A period is shaded over its whole band, so that no reader can doubt that it belongs."""
        if chart.family.continuous:
            return chart.positions[self.first], chart.positions[self.last]
        return self.first - 0.5, self.last + 0.5

    def shapes(self, layout: Layout, plane: Plane) -> list[shapely.Geometry]:
        left, right = map(plane.along.at, self.ends(layout.chart))
        return [shapely.box(left, 0, right, layout.plot[1])]

    def places(self, layout: Layout, plane: Plane, data: shapely.Geometry) -> Iterator[Place]:
        left, right = map(plane.along.at, self.ends(layout.chart))
        width, height = self.size(layout)
        if width + LABEL_GAP > right - left:
            return
        margin = height / 2 + LABEL_GAP
        middle = (left + right) / 2
        play = layout.plot[1] - 2 * margin
        for share in LABEL_HEIGHTS:
            yield middle, margin + share * play

    def pyplot(self, layout: Layout) -> list[str]:
        start, end = self.ends(layout.chart)
        look = f'color="{layout.style.muted}", alpha={OPACITY}, linewidth=0, zorder=0'
        wash = f"ax.axvspan({start:g}, {end:g}, {look})"
        return [wash, self.pyplot_label(layout)]

    def vega_lite(self, layout: Layout) -> list[Spec]:
        start, end = (vega_along(layout, each) for each in self.ends(layout.chart))
        height = round(layout.plot[1])
        rect = {"type": "rect", "color": layout.style.muted, "opacity": OPACITY, "y": 0, "y2": height}
        wash = single_mark(rect, x=start, x2=far_end(end))
        return [wash, self.vega_label(layout)]

    def find(self, chart: Chart, scene: Scene, plane: Plane) -> DrawnAnnotation:
        label = self.find_label(scene)
        label_box = shapely.box(*label.box)
        for wash in filter(is_wash, scene.marks_of("rect")):
            holds_label = shapely.box(*wash.box).contains(label_box)
            if holds_label and self._is_placed(chart, plane, wash):
                return DrawnAnnotation(box=wash.box, other_marks=(wash,), texts=(label,), covers=(label.box,))
        raise self.missing()

    def _is_placed(self, chart: Chart, plane: Plane, wash: Mark) -> bool:
        """It has the range's ends, and reaches past every value."""
        left, top, right, bottom = wash.box
        sides = [plane.along.at(end) for end in self.ends(chart)]
        _, columns = plotted(chart)
        highest = plane.across.at(np.max(columns))
        lowest = plane.across.at(np.min(columns))
        misses = np.subtract(sides, (left, right))
        has_ends = abs(misses).max() <= SLACK
        holds_values = top <= highest + SLACK and lowest <= bottom + SLACK
        return bool(has_ends and holds_values)

    def _stretch(self, chart: Chart) -> str:
        first = chart.labels[self.first]
        last = chart.labels[self.last]
        return f"{first} to {last}"

    def told(self, layout: Layout) -> str:
        chart = layout.chart
        if chart.family.continuous or layout.every > 1:
            return f'A vertical band of the plot is shaded and labelled "{self.label}".'
        stretch = self._stretch(chart)
        return f'The stretch from {stretch} is shaded and labelled "{self.label}".'

    def asked(self, layout: Layout) -> str:
        stretch = self._stretch(layout.chart)
        return f'Shade the range from {stretch}, and label it "{self.label}".'
