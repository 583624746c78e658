"""The type of confusion matrices, and their made-up counts."""

from dataclasses import replace
from random import Random

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.english import lower
from figmill.charts.family import ChartType, Sizes
from figmill.charts.tables.family_tables import MADE_UP_ONLY, FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.themes import Theme, some_places

CLASSES = Sizes(usual=(3, 6), limits=(2, 8))
CONFUSION_MATRIX = ChartType(
    name="confusion_matrix", noun="confusion matrix", mark="cell", rows=CLASSES, series=CLASSES
)


RECALLS = (0.55, 0.96)
LUMPINESS = 0.6  # the smaller it is, the more of a class's errors go to one other class


def _fits(theme: Theme, order: Order) -> bool:
    return order.rows == order.series <= len(theme.by)


def _invent(theme: Theme, order: Order, rng: Random) -> Chart:
    numbers = np.random.default_rng(rng.getrandbits(64))
    places = some_places(len(theme.by), order.rows, rng)
    classes = [theme.by.members[place] for place in places]
    evenness = np.full(order.rows - 1, LUMPINESS)
    rows = []
    for true in range(order.rows):
        recall = rng.uniform(*RECALLS)
        errors = (1 - recall) * numbers.dirichlet(evenness)
        chances = np.insert(errors, true, recall)
        size = rng.uniform(-1, 1)
        cases = round(theme.within(0, size))
        rows.append(numbers.multinomial(cases, chances))
    by = lower(theme.by.name)
    true_title, predicted_title = WORDS.texts("confusion_matrices.axes", by=by)
    subject = theme.subject
    titles = WORDS.texts("confusion_matrices.titles", Subject=subject, subject=lower(subject))
    columns = np.transpose(rows).tolist()
    header = [true_title, *classes]
    title = rng.choice(titles)
    chart = Chart.of(header, classes, columns, theme.measure, type=order.type, title=title)
    return replace(chart, series_name=predicted_title)


TABLES = FamilyTables(themes="classes", fits=_fits, invent=_invent, own=MADE_UP_ONLY)
