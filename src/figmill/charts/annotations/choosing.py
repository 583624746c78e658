"""Which annotations a made-up chart gets."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from figmill.charts.annotations.annotation import Annotation
from figmill.charts.annotations.callouts import CallOut
from figmill.charts.annotations.error_bands import ErrorBands
from figmill.charts.annotations.fitted_lines import FittedLines
from figmill.charts.annotations.insets import Inset
from figmill.charts.annotations.shaded_ranges import ShadedRange
from figmill.charts.annotations.thresholds import Threshold
from figmill.charts.chart import Chart

# In the order in which they are drawn, and given room.
ANNOTATIONS: dict[str, type[Annotation]] = {
    each.kind: each for each in (ShadedRange, ErrorBands, FittedLines, Threshold, CallOut, Inset)
}
NO_ANNOTATIONS = "none"
SECOND_CHANCE = 0.25
_DASHED = {Threshold.kind, FittedLines.kind}  # a chart has only one of these, so that "the dashed line" is clear


def annotated(chart: Chart, engine: str, rng: Random, named: Sequence[str] = ()) -> Chart:
    """The chart, perhaps with one or two annotations. With `named` kinds, it has one of those wherever one suits it."""
    family = chart.family.annotations
    has_gaps = any(None in row for row in chart.table.rows)
    if has_gaps or not (named or rng.random() < family.chance):
        return chart
    allowed = named or ANNOTATIONS
    kinds = [kind for kind in family.kinds if kind in allowed and family.suits(chart, kind)]
    kinds.sort(key=lambda kind: rng.expovariate(family.kinds[kind]))
    wanted = 2 if rng.random() < SECOND_CHANCE else 1
    chosen: list[Annotation] = []
    for maker in map(ANNOTATIONS.__getitem__, kinds):
        if len(chosen) >= wanted or engine not in maker.engines:
            continue
        if not all(_go_together(maker, type(other)) for other in chosen):
            continue
        if annotation := maker.invent(chart, rng):
            chosen.append(annotation)
    drawing_order = list(ANNOTATIONS)
    chosen.sort(key=lambda each: drawing_order.index(each.kind))
    return replace(chart, annotations=tuple(chosen))


def _go_together(one: type[Annotation], other: type[Annotation]) -> bool:
    return one.shares_plot and other.shares_plot and {one.kind, other.kind} != _DASHED
