"""Made-up tables, which cost no drawing."""

from itertools import pairwise
from random import Random

import pytest

from figmill.charts.tables.invented import Invented
from figmill.charts.tables.order import Wishes
from figmill.charts.tables.themes import themes
from figmill.charts.types import TYPES
from figmill.core.table import Table


def made(type, count, names=(), **wishes):
    source, rng = Invented(names or tuple(themes()), Wishes(**wishes)), Random(type)
    return [source.chart(source.order(type, rng), rng) for _ in range(count)]


def test_each_of_at_least_200_themes_fills_some_type():
    assert len(themes()) >= 200
    for name, theme in themes().items():
        type = next(type for type in TYPES if not Invented([name], Wishes()).objection(type))
        assert made(type, 1, [name])[0].params["theme"] == name
        assert len(set(theme.by.members)) == len(theme.by) and theme.credit


@pytest.mark.parametrize("type", TYPES)
def test_tables_keep_the_rules_of_their_type(type):
    for chart in made(type, 40):
        rows = [row[1:] for row in chart.table.rows]
        assert chart.cloud or len(set(chart.labels)) == len(rows)
        for measure, column in zip(chart.measures, chart.values, strict=True):
            assert all(isinstance(value, int) for value in column) or measure.decimals
            assert max(column) <= 100 or not measure.unit.startswith("%")
        if type == "percent_bar":
            assert [sum(row) for row in rows] == pytest.approx([100] * len(rows))
        if type in ("pie", "donut") and chart.measure.unit == "%":
            assert sum(chart.values[0]) == pytest.approx(100)
        if chart.kind.whole:
            assert min(map(min, rows)) > 0
        if type == "candlestick":
            assert all(low == min(row) and high == max(row) for row in rows for _, high, low, _ in [row])
        if type in ("box", "violin", "error_bar", "gantt"):
            assert all(list(row) == sorted(row) and row[0] >= 0 for row in rows)
        if type == "funnel":
            assert all(a > b > 0 for a, b in pairwise(chart.values[0]))
        if type == "waterfall":
            assert sum(chart.values[0][:-1]) == pytest.approx(chart.values[0][-1])


@pytest.mark.parametrize(
    ("trend", "holds"),
    [
        ("rising", lambda v: v[-1] > v[0]),
        ("falling", lambda v: v[-1] < v[0]),
        ("spike", lambda v: 0 < v.index(max(v)) < len(v) - 1),
        ("dip", lambda v: 0 < v.index(min(v)) < len(v) - 1),
        ("peak", lambda v: max(v[1:-1]) > max(v[0], v[-1])),
        ("valley", lambda v: min(v[1:-1]) < min(v[0], v[-1])),
    ],
)
def test_a_trend_shows_in_the_data(trend, holds):
    assert all(holds(chart.values[0]) for chart in made("line", 60, trends=(trend,)))


def test_markdown_keeps_text_and_numbers_exact():
    table = Table(("a|b", "n"), (("007", 1e-7), ("x\\", 1500000.0), ("NA", None)))
    assert table.markdown() == "| a\\|b | n |\n| --- | --- |\n| 007 | 0.0000001 |\n| x\\\\ | 1500000 |\n| NA |  |"
    assert Table.from_json(table.to_json()) == table
