"""A pale band around each line, between a lower and an upper limit for every row."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self

import numpy as np
import shapely

from figmill.charts.annotations.annotation import Annotation, DrawnAnnotation, box_around, is_wash
from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.curves.curve_tables import drift, noise_levels, numbers_from
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.pyplot_script import indent, long_lists
from figmill.charts.figures.vega_channels import layer, rows_channel, value_channel
from figmill.charts.figures.vega_spec import Spec
from figmill.charts.plane import Plane, along_scale_of, plotted
from figmill.charts.proof.names import colours_by_name
from figmill.core.errors import Rejected
from figmill.core.table import Cell, Table
from figmill.drawing.colour import distance
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Mark, Scene, stepped

MOST_BANDS, MOST_ROWS = 3, 200
OPACITY = 0.15
NARROWEST = {1: 0.1, 2: 0.045, 3: 0.022}  # the least margin as a share of all values' range, by the number of bands
FAINTEST = 4  # from the ground, in CIELAB
GROUP_SIZES = (50, 220)
Z95 = 1.96


class BandLimits(NamedTuple):
    lower: tuple[float, ...]
    upper: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class ErrorBands(Annotation):
    kind = "band"

    bands: tuple[BandLimits, ...]  # one for each column of numbers

    @classmethod
    def invent(cls, chart: Chart, rng: Random) -> Self | None:
        is_too_large = len(chart.names) > MOST_BANDS or len(chart.labels) > MOST_ROWS
        if is_too_large or chart.highest == chart.lowest:
            return None
        values = np.array(chart.values, float)
        steps = chart.family.annotations.steps
        margins = _margins_of_shares(values, rng) if steps else _margins(values, rng)
        floor = 0 if chart.lowest >= 0 else -np.inf
        ceiling = _ceiling(chart)
        bands = []
        for middle, margin in zip(values, margins, strict=True):
            limits = [middle - margin, middle + margin]
            clipped = np.clip(limits, floor, ceiling).tolist()
            lower, upper = (tuple(map(chart.measure.rounded, side)) for side in clipped)
            bands.append(BandLimits(lower, upper))
        meanings = WORDS.texts("annotations.bands")
        meaning = meanings[0] if steps else rng.choice(meanings)
        return cls(explanation=meaning, bands=tuple(bands))

    def content(self, chart: Chart) -> dict[str, Any]:
        lower = [list(band.lower) for band in self.bands]
        upper = [list(band.upper) for band in self.bands]
        return {"lower": lower, "upper": upper}

    def reach(self) -> list[float]:
        ends = []
        for lower, upper in self.bands:
            ends += [min(lower), max(upper)]
        return ends

    def _edges(self, chart: Chart, plane: Plane, band: BandLimits) -> list[np.ndarray]:
        positions, _ = plotted(chart)
        edges = [plane.places(positions, side) for side in band]
        if not chart.family.annotations.steps:
            return edges
        return [stepped(edge, 1) for edge in edges]

    def shapes(self, layout: Layout, plane: Plane) -> list[shapely.Geometry]:
        outlines: list[shapely.Geometry] = []
        for band in self.bands:
            lower, upper = self._edges(layout.chart, plane, band)
            vertices = np.vstack([lower, upper[::-1]])
            outlines.append(shapely.Polygon(vertices))
        return outlines

    def pyplot(self, layout: Layout) -> list[str]:
        chart = layout.chart
        lower = {}
        upper = {}
        for name, band in zip(chart.names, self.bands, strict=True):
            lower[name] = list(band.lower)
            upper[name] = list(band.upper)
        positions = "xs" if chart.family.continuous else "positions"
        colour = "colors[i]" if chart.series else "color"
        look = f"color={colour}, alpha={OPACITY}, linewidth=0"
        if chart.family.annotations.steps:
            look += ', step="post"'
        fill = f"ax.fill_between({positions}, lower[name], upper[name], {look})"
        return [
            long_lists("lower", lower),
            long_lists("upper", upper),
            "for i, name in enumerate(lower):",
            indent(fill),
        ]

    def vega_lite(self, layout: Layout) -> list[Spec]:
        if along_scale_of(layout):
            field, along = "x", value_channel(layout, "x", 1)
            positions: object = layout.chart.positions
        else:
            field, along = "label", rows_channel(layout)
            positions = layout.categories
        channels = {"x": along, "y": value_channel(layout, "lower"), "y2": {"field": "upper"}}
        layers = []
        for band, colour in zip(self.bands, layout.style.colours, strict=True):
            area = {"type": "area", "color": colour, "opacity": OPACITY}
            if layout.chart.family.annotations.steps:
                area["interpolate"] = "step-after"
            row = {field: positions, "lower": band.lower, "upper": band.upper}
            data = {"values": [row]}
            flatten = {"flatten": list(row)}
            mark = layer(area, **channels)
            layers.append({"data": data, "transform": [flatten], **mark})
        return layers

    def find(self, chart: Chart, scene: Scene, plane: Plane) -> DrawnAnnotation:
        colours = colours_by_name(chart.series, scene)
        washes = list(filter(is_wash, scene.marks_of("area")))
        marks = []
        for name, band in zip(chart.names, self.bands, strict=True):
            vertices = np.vstack(self._edges(chart, plane, band))
            own = [wash for wash in washes if colours.get(name, wash.colour) == wash.colour]
            placed = [wash for wash in own if _has_outline(wash, vertices)]
            if not placed:
                raise self.missing()
            shade = placed[0].colour_over(scene.ground)
            if distance(shade, scene.ground) < FAINTEST:
                raise Rejected("colours too alike", "a band is too pale to see")
            marks.append(placed[0])
        box = box_around(*(mark.box for mark in marks))
        return DrawnAnnotation(box=box, marks=tuple(marks))

    def told(self, layout: Layout) -> str:
        lines = f"{'each' if layout.chart.series else 'the'} {layout.chart.kind.mark}"
        return f"Around {lines}, {self.explanation}."

    def asked(self, layout: Layout) -> str:
        return "Shade a pale band between the lower and upper limits in the second table."

    def own_tables(self, chart: Chart) -> list[Table]:
        columns: dict[str, Sequence[Cell]] = {chart.table.columns[0]: chart.labels}
        for name, band in zip(chart.names, self.bands, strict=True):
            columns[f"{name}, lower limit"] = band.lower
            columns[f"{name}, upper limit"] = band.upper
        rows = zip(*columns.values(), strict=True)
        return [Table(tuple(columns), tuple(rows))]


def _margins(values: np.ndarray, rng: Random) -> np.ndarray:
    """They swell and narrow along the rows, and one series' are plainly the widest."""
    count, rows = values.shape
    numbers = numbers_from(rng)
    narrowest = NARROWEST[count] * np.ptp(values)
    margins = []
    for width in noise_levels(count, narrowest, rng):
        swell = 0.25 * drift(rows, rows // 6, numbers)
        margins.append(width * np.exp(swell))
    return np.array(margins)


def _margins_of_shares(values: np.ndarray, rng: Random) -> np.ndarray:
    whole = values.max()
    shares = values / whole
    sizes = np.array([[rng.randint(*GROUP_SIZES)] for _ in values])
    variances = shares * (1 - shares) / sizes
    return np.asarray(whole * Z95 * np.sqrt(variances))


def _ceiling(chart: Chart) -> float:
    """The most that a limit can be, where the values are shares."""
    if chart.measure.unit == "%" and chart.highest <= 100:
        return 100
    return 1 if chart.highest <= 1 and not chart.measure.unit else np.inf


def _has_outline(area: Mark, vertices: np.ndarray) -> bool:
    """Whether each vertex of either lies on one of the other's. Engines start an outline at different corners."""
    return _all_near(area.points, vertices) and _all_near(vertices, area.points)


def _all_near(points: np.ndarray, others: np.ndarray) -> bool:
    """Each point is compared only with the few others that share its place along the axis."""
    others = others[others[:, 0].argsort()]
    places = others[:, 0]
    wanted = points[:, 0]
    first = np.searchsorted(places, wanted - SLACK)
    last = np.searchsorted(places, wanted + SLACK)
    width = max(1, (last - first).max())
    window = first[:, None] + np.arange(width)
    nearby = others.take(window, axis=0, mode="clip")
    misses = abs(nearby - points[:, None]).max(2)
    return bool(misses.min(1).max() <= SLACK)
