"""Histograms: counts in bins of equal width."""

from figmill.charts.families.histograms.histogram_drawing import DRAWING
from figmill.charts.families.histograms.histogram_proof import PROOF
from figmill.charts.families.histograms.histogram_tables import HISTOGRAM, TABLES
from figmill.charts.families.histograms.histogram_tasks import TASKS
from figmill.charts.family import Family

FAMILY = Family(name="histograms", types=(HISTOGRAM,), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS)
