"""The part of a chart family that says which annotations suit it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import shapely

from figmill.charts.chart import Chart
from figmill.charts.claims import claims
from figmill.charts.figures.layout import Layout
from figmill.charts.plane import Plane, plotted

DataShapes = Callable[[Layout, Plane], list[shapely.Geometry]]
HALF_A_ROW = 0.45
MARKER_RADIUS = 4  # points


def row_shapes(layout: Layout, plane: Plane, also: Sequence[float] = ()) -> list[shapely.Geometry]:
    """Each row's band, between its lowest and its highest claim. Every row `also` reaches those values."""
    ends: dict[int, list[float]] = {}
    for claim in claims(layout.chart):
        ends.setdefault(claim.row, list(also)).extend(claim.ends)
    boxes = []
    for row, values in ends.items():
        corners = plane.places([row - HALF_A_ROW, row + HALF_A_ROW], [min(values), max(values)])
        boxes.append(shapely.box(*corners.min(0), *corners.max(0)))
    return list(boxes)


def point_shapes(layout: Layout, plane: Plane) -> list[shapely.Geometry]:
    positions, (values,) = plotted(layout.chart)
    return [shapely.MultiPoint(plane.places(positions, values)).buffer(MARKER_RADIUS, quad_segs=2)]


@dataclass(frozen=True, kw_only=True)
class FamilyAnnotations:
    """By default a family has none."""

    kinds: Mapping[str, float] = field(default_factory=dict)  # by name, each with its weight
    chance: float = 0.4  # that a made-up chart has any
    suits: Callable[[Chart, str], bool] = lambda chart, kind: True
    shapes: DataShapes = row_shapes  # what the data take up, which labels keep clear of
    words: str = "rows"  # the entry under `annotations` in the catalogue that labels come from
    steps: bool = False  # its values are shares of a group that hold until the next row, and so do its bands
