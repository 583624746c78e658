"""Line, step and area charts over time."""

import numpy as np
import shapely

from figmill.charts.annotations.family_annotations import FamilyAnnotations
from figmill.charts.chart import Chart
from figmill.charts.families.line_charts.line_drawing import DRAWING, TABLES
from figmill.charts.families.line_charts.line_proof import PROOF
from figmill.charts.families.line_charts.line_tasks import TASKS
from figmill.charts.families.line_charts.line_types import AREA, LINE, STEP
from figmill.charts.family import Family
from figmill.charts.figures.layout import Layout
from figmill.charts.plane import Plane
from figmill.readers.scene import stepped


def _takes_annotation(chart: Chart, kind: str) -> bool:
    """A band suits an estimate, such as a rate, and not a total that was counted."""
    return kind != "band" or (chart.kind is LINE and not chart.measure.additive)


def _line_shapes(layout: Layout, plane: Plane) -> list[shapely.Geometry]:
    chart = layout.chart
    lines = [plane.places(range(len(values)), values) for values in chart.values]
    if chart.kind is AREA:
        feet = plane.places([len(chart.labels) - 1, 0], [0, 0])
        return [shapely.Polygon(np.vstack([lines[0], feet]))]
    return [shapely.LineString(stepped(line, 0.5) if chart.kind is STEP else line) for line in lines]


ANNOTATIONS = FamilyAnnotations(
    kinds={"band": 2, "range": 2, "callout": 2, "threshold": 1.5, "fit": 1.5},
    chance=0.5,
    suits=_takes_annotation,
    shapes=_line_shapes,
)


FAMILY = Family(
    name="line_charts",
    types=(LINE, STEP, AREA),
    tables=TABLES,
    drawing=DRAWING,
    proof=PROOF,
    tasks=TASKS,
    annotations=ANNOTATIONS,
)
