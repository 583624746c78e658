"""What every kind of annotation does. Shared code asks these methods, and never names a kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Self

import numpy as np
import shapely

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.pyplot_script import lit
from figmill.charts.figures.style import widest
from figmill.charts.figures.vega_channels import fixed_channel, single_mark
from figmill.charts.figures.vega_spec import Spec
from figmill.charts.plane import Plane, along_scale_of, value_scale_of
from figmill.core.errors import Rejected
from figmill.core.table import Table
from figmill.drawing.legibility import Bounds
from figmill.readers.scene import Axis, ChartText, Mark, Scene

Place = tuple[float, float]  # in points, from the plot's lower left corner
LABEL_HEIGHT = 1.25  # in ems
LABEL_GAP = 3.5  # points from a label to what it names
WASHES = (0.08, 0.15)  # the opacities between which a shading is seen, and hides nothing
FIRM = 0.5  # the least opacity of a line
DASHES = [5, 3]


@dataclass(frozen=True, kw_only=True)
class DrawnAnnotation:
    """What the picture holds of one annotation."""

    box: Bounds
    marks: tuple[Mark, ...] = ()  # that no text or legend may touch
    other_marks: tuple[Mark, ...] = ()  # that texts may lie on
    texts: tuple[ChartText, ...] = ()
    axes: tuple[Axis, ...] = ()
    covers: tuple[Bounds, ...] = ()  # where it would hide any data


@dataclass(frozen=True, kw_only=True)
class Annotation(ABC):
    kind: ClassVar[str]
    engines: ClassVar[tuple[str, ...]] = ("matplotlib", "vega-lite")
    shares_plot: ClassVar[bool] = True  # with a legend, and with another annotation

    label: str = ""  # drawn in the plot
    explanation: str = ""  # drawn in the subtitle
    place: Place = (0, 0)  # of the middle of its label, once the layout has found room

    @classmethod
    @abstractmethod
    def invent(cls, chart: Chart, rng: Random) -> Self | None:
        """One that suits the chart's data, if any does."""

    @abstractmethod
    def content(self, chart: Chart) -> dict[str, Any]:
        """What `truth` says of it, besides its kind and its words."""

    @abstractmethod
    def shapes(self, layout: Layout, plane: Plane) -> list[shapely.Geometry]:
        """What legends and other labels must keep clear of."""

    @abstractmethod
    def pyplot(self, layout: Layout) -> list[str]:
        """Statements that draw it on `ax`."""

    @abstractmethod
    def vega_lite(self, layout: Layout) -> list[Spec]:
        """Layers that draw it."""

    @abstractmethod
    def find(self, chart: Chart, scene: Scene, plane: Plane) -> DrawnAnnotation:
        """Raises `Rejected` unless the picture shows it where the truth says."""

    @abstractmethod
    def told(self, layout: Layout) -> str:
        """A sentence for a description."""

    @abstractmethod
    def asked(self, layout: Layout) -> str:
        """A sentence that says all that is needed to draw it."""

    def own_tables(self, chart: Chart) -> list[Table]:
        """Numbers that a request must give for it, besides the chart's own."""
        return []

    def reach(self) -> list[float]:
        """Values that the axis must hold for it."""
        return []

    def size(self, layout: Layout) -> tuple[float, float]:
        """Of what needs an empty place, in points."""
        return widest([self.label], layout.style), LABEL_HEIGHT * layout.style.size

    def places(self, layout: Layout, plane: Plane, data: shapely.Geometry) -> Iterator[Place] | None:
        """Where that may stand, best first. None if nothing needs a place."""
        return None

    def truth(self, chart: Chart) -> dict[str, Any]:
        words = {"label": self.label} if self.label else {}
        if self.explanation:
            words["explanation"] = self.explanation
        return {"kind": self.kind, **words, **self.content(chart)}

    def missing(self) -> Rejected:
        return Rejected("annotation differs from truth", f"the {self.kind} is not drawn where it should be")

    def find_label(self, scene: Scene) -> ChartText:
        labels = [text for text in scene.texts_of("label") if text.text == self.label]
        if len(labels) != 1:
            raise Rejected("annotation not named", repr(self.label))
        return labels[0]

    def place_in_shares(self, layout: Layout) -> tuple[float, float]:
        x, y = np.divide(self.place, layout.plot).round(3).tolist()
        return x, y

    def pyplot_label(self, layout: Layout) -> str:
        x, y = self.place_in_shares(layout)
        return f'ax.text({x}, {y}, {lit(self.label)}, transform=ax.transAxes, ha="center", va="center")'

    def vega_label(self, layout: Layout) -> Spec:
        x, y = self.place
        return single_mark({"type": "text", "text": self.label, "x": round(x), "y": round(layout.plot[1] - y)})


def any_word(chart: Chart, key: str, rng: Random) -> str:
    """One of the catalogue's words for annotations on this family's charts."""
    return rng.choice(WORDS.texts(f"annotations.{chart.family.annotations.words}.{key}"))


def runs_in_order(chart: Chart) -> bool:
    """Whether the rows are periods or places, so that a stretch of them means something."""
    return chart.ordered or chart.family.continuous


def vega_along(layout: Layout, position: float) -> Spec:
    """The channel for a place on the horizontal axis. A band scale has no place between two rows."""
    if scale := along_scale_of(layout):
        return fixed_channel(position, scale)
    band = round(layout.plot[0]) / len(layout.chart.labels)
    return {"value": round(band * (position + 0.5), 1)}


def vega_value(layout: Layout, value: float) -> Spec:
    return fixed_channel(value, value_scale_of(layout))


def far_end(channel: Spec) -> Spec:
    """The same place as `x2` or `y2`, which have no axis of their own."""
    return {key: value for key, value in channel.items() if key in ("datum", "value")}


def strokes(scene: Scene) -> list[Mark]:
    """The straight lines that are drawn firmly."""
    return [line for line in scene.marks_of("line") if len(line.points) == 2 and line.alpha >= FIRM]


def is_wash(mark: Mark) -> bool:
    faintest, strongest = WASHES
    return faintest <= mark.alpha <= strongest


def box_around(*boxes: Bounds) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
