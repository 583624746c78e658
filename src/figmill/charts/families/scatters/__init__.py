"""Scatter plots and bubble charts."""

from figmill.charts.families.scatters.scatter_drawing import DRAWING
from figmill.charts.families.scatters.scatter_proof import PROOF
from figmill.charts.families.scatters.scatter_tables import TABLES
from figmill.charts.families.scatters.scatter_tasks import TASKS
from figmill.charts.families.scatters.scatter_types import BUBBLE, SCATTER
from figmill.charts.family import Family

FAMILY = Family(
    name="scatters",
    types=(SCATTER, BUBBLE),
    separate_measures=True,
    coordinates=True,
    tables=TABLES,
    drawing=DRAWING,
    proof=PROOF,
    tasks=TASKS,
)
