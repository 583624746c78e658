"""Confusion matrices: a heatmap of how often the cases of each true class were given each predicted class."""

from figmill.charts.families.confusion_matrices.confusion_drawing import DRAWING
from figmill.charts.families.confusion_matrices.confusion_proof import PROOF
from figmill.charts.families.confusion_matrices.confusion_tables import CONFUSION_MATRIX, TABLES
from figmill.charts.families.confusion_matrices.confusion_tasks import TASKS
from figmill.charts.family import Family

FAMILY = Family(
    name="confusion_matrices", types=(CONFUSION_MATRIX,), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS
)
