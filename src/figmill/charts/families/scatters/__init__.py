"""Scatter plots and bubble charts."""

from figmill.charts.annotations.family_annotations import FamilyAnnotations, point_shapes
from figmill.charts.families.scatters.scatter_drawing import DRAWING
from figmill.charts.families.scatters.scatter_proof import PROOF
from figmill.charts.families.scatters.scatter_tables import TABLES
from figmill.charts.families.scatters.scatter_tasks import TASKS
from figmill.charts.families.scatters.scatter_types import BUBBLE, SCATTER
from figmill.charts.family import Family

# A line would run through the names of single points, so only groups of points are annotated.
ANNOTATIONS = FamilyAnnotations(
    kinds={"fit": 3, "threshold": 1}, chance=0.7, suits=lambda chart, kind: chart.cloud, shapes=point_shapes
)
FAMILY = Family(
    name="scatters",
    types=(SCATTER, BUBBLE),
    separate_measures=True,
    coordinates=True,
    tables=TABLES,
    drawing=DRAWING,
    proof=PROOF,
    tasks=TASKS,
    annotations=ANNOTATIONS,
)
