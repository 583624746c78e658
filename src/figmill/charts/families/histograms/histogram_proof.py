"""Reads a histogram's bins back from its picture."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from figmill.charts.chart import Chart
from figmill.charts.proof.along_rows import AlongRows
from figmill.charts.proof.author_rules import AuthorRules, each_row, unsuited
from figmill.charts.proof.family_proof import FamilyProof
from figmill.readers.ruler import Ruler
from figmill.readers.scene import Axis

_EDGE = r"(-?\d{1,12}(?:\.\d+)?)"
_BIN = re.compile(rf"{_EDGE} ?(?:[-–]|to) ?{_EDGE}")
_BIN_RULE = 'the labels must be ranges of one width, each starting where the last ends: "0–10", "10–20"'


def _bin_middles(chart: Chart, axis: Axis) -> list[float] | None:
    """The bins lie on a numbered axis that has the first column's heading."""
    if axis.title != chart.table.columns[0]:
        return None
    ruler = Ruler.of(axis)
    return [ruler.at((low + high) / 2) for low, high in pairwise(chart.edges)]


def _with_edges_from_labels(chart: Chart) -> Chart:
    bins = []
    for label in chart.labels:
        match = _BIN.fullmatch(label)
        if not match:
            raise unsuited(_BIN_RULE)
        bins.append(tuple(map(float, match.groups())))
    lows, highs = zip(*bins, strict=True)
    widths = {round(high - low, 9) for low, high in bins}
    if len(widths) > 1 or min(widths) <= 0 or lows[1:] != highs[:-1]:
        raise unsuited(_BIN_RULE)
    edges = [int(edge) if edge.is_integer() else edge for edge in (lows[0], *highs)]
    return replace(chart, edges=tuple(edges))


def _is_a_count(numbers: Sequence[float]) -> bool:
    return numbers[0] >= 0 and numbers[0] % 1 == 0


PROOF = FamilyProof(
    read=AlongRows(places=_bin_middles, counts_whole_units=True),
    author=AuthorRules(
        table_hint='The labels are adjoining ranges of equal width, such as "10–20", and the numbers are counts.',
        figure_hint="Draw adjoining bars on a numeric x axis that is titled with the first column's heading.",
        complete=_with_edges_from_labels,
        check_table=each_row(_is_a_count, "must be a count"),
        hints_at_labels=True,
    ),
)
