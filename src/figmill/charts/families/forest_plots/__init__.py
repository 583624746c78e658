"""Forest plots: each study's ratio with its confidence interval, beside a line of no effect, and the pooled ratio."""

from figmill.charts.families.forest_plots.forest_drawing import DRAWING
from figmill.charts.families.forest_plots.forest_proof import PROOF
from figmill.charts.families.forest_plots.forest_tables import TABLES
from figmill.charts.families.forest_plots.forest_tasks import TASKS
from figmill.charts.families.forest_plots.forest_type import FIELDS, FOREST
from figmill.charts.family import Family

FAMILY = Family(
    name="forest_plots", types=(FOREST,), fields=FIELDS, tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS
)
