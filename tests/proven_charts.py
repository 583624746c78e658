"""Charts of every type in every engine, drawn once for the tests that damage or edit them."""

from functools import cache
from random import Random

import figmill
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.figures.writing import types_drawn_by
from figmill.drawing.scan import Scan

PAIRS = [(engine, type) for engine in CHART_ENGINES for type in types_drawn_by(engine)]
CHARTS = figmill.Charts()


@cache
def proven_chart(engine, type, seed=0):
    order = CHARTS.tables.order(type, Random(f"{engine} {type} {seed}"))
    _, proven, _ = CHARTS.redraw(
        len(type + engine) + 100 * seed,
        lambda rng: CHARTS.tables.chart(order, rng),
        lambda chart, rng, _: CHARTS.figure(chart, engine, Scan(), rng),
    )
    return proven
