"""A missing cell is missing from the picture, the truth and the tasks alike."""

from dataclasses import replace
from random import Random

import pytest

import figmill
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.chart import Chart, Measure, MissingCellError
from figmill.charts.figures.writing import write_source
from figmill.charts.proof.prove import prove, prove_marks
from figmill.charts.tables import untidiness
from figmill.core.errors import Rejected
from figmill.drawing.isolated_pyplot import DEJAVU
from figmill.drawing.scan import Scan

YEARS = [str(year) for year in range(2011, 2019)]
NORTH = [30, 42, 55, None, 61, 70, 64, 80]
SOUTH = [None, None, 12, 18, 25, 21, 33, 40]
CHARTS = figmill.Charts()


def visits(type, *columns):
    names = ["North", "South"] if len(columns) > 1 else ["Visits"]
    return Chart.of(["Year", *names], YEARS, columns, Measure("Visits"), type=type, title="Visits", ordered=True)


def figure(chart, engine):
    return CHARTS.redraw(0, lambda _: chart, lambda chart, rng, _: CHARTS.figure(chart, engine, Scan(), rng))[1]


@pytest.mark.parametrize("engine", CHART_ENGINES)
@pytest.mark.parametrize("type", ["line", "grouped_bar", "horizontal_bar"])
def test_a_gap_passes_only_as_a_gap(engine, type):
    chart = visits(type, NORTH, SOUTH)
    proven = figure(chart, engine)
    assert set(proven.facts.readings).isdisjoint(chart.missing) and len(proven.facts.readings) == 13
    filled = visits(type, [58 if value is None else value for value in NORTH], SOUTH)
    with pytest.raises(Rejected, match="mark differs"):
        prove_marks(filled, proven.scene, proven.pixels)
    layout = proven.facts.layout
    layout = replace(layout, chart=filled, style=replace(layout.style, labels=False, bare=False))
    scene, pixels = CHART_ENGINES[engine].draw(write_source(engine, layout), proven.font, layout.style.dpi)
    with pytest.raises(Rejected, match="stray mark"):
        prove_marks(chart, scene, pixels)


def drawn(chart, marks):
    source = f"""import matplotlib.pyplot as plt
from numpy import nan
fig, ax = plt.subplots(figsize=(6, 4), dpi=100)
{marks}
ax.set(title="Visits", ylim=(0, 100), xlim=(-1, 8)); ax.set_xticks(range(8), {YEARS})"""
    return prove(chart, *CHART_ENGINES["matplotlib"].draw(source, DEJAVU, 100), DEJAVU, 12)


BROKEN = "ax.plot([30, 42, 55, nan, 61, 70, 64, 80])"


@pytest.mark.parametrize(
    ("type", "marks"),
    [
        ("line", "ax.plot([0, 1, 2, 4, 5, 6, 7], [30, 42, 55, 61, 70, 64, 80])"),
        ("line", BROKEN + "; ax.plot([2, 4], [55, 61], ':', color='grey')"),
        ("line", BROKEN + "; ax.scatter([3], [58])"),
        ("bar", "ax.bar(range(8), [30, 42, 55, 0, 61, 70, 64, 80])"),
    ],
)
def test_nothing_may_bridge_or_fill_a_gap(type, marks):
    assert len(drawn(visits("line", NORTH), BROKEN)) == 7
    with pytest.raises(Rejected, match="stray mark"):
        drawn(visits(type, NORTH), marks)


def test_a_value_may_not_look_like_a_gap():
    lone = visits("line", [30, 42, 55, None, 61, None, 64, 80])
    assert drawn(lone, "ax.plot([30, 42, 55, nan, 61, nan, 64, 80], marker='o')")
    with pytest.raises(Rejected, match="looks like a missing value"):
        drawn(lone, "ax.plot([30, 42, 55, nan, 61, nan, 64, 80])")
    with pytest.raises(Rejected, match="looks like a missing value"):
        drawn(visits("bar", [0, *NORTH[1:]]), "ax.bar(range(8), [0, 42, 55, nan, 61, 70, 64, 80])")


def test_code_that_knows_nothing_of_gaps_gets_no_numbers():
    facts = figure(visits("line", NORTH, SOUTH), "vega-lite").facts
    for name in ("columns", "series_runs", "central_runs", "row_runs"):
        with pytest.raises(MissingCellError):
            getattr(facts, name)
    with pytest.raises(Rejected, match="missing"):
        CHARTS.figure(visits("stacked_area", NORTH, SOUTH), "vega-lite", Scan(), Random(0))


@pytest.mark.parametrize("engine", CHART_ENGINES)
def test_the_tasks_carry_a_gap(engine, monkeypatch):
    monkeypatch.setattr(untidiness, "GAP_CHANCES", (1, 1))
    tables = 0
    for sample in figmill.Charts(n=6, type="line,grouped_bar", engine=engine, series=2, rows=6):
        assert any(None in row for row in sample.truth["table"]["rows"])
        assert "missing cell" not in sample.params["redraws"]
        answers = {task.task: task.answer for task in sample.tasks}
        assert "no figure" in answers["summary"].lower() + answers["description"].lower()
        if table := answers.get("table"):
            tables += 1
            assert figmill.score(reply=table.replace("|  |", "| n/a |"), answer=table, answer_type="table") == 1
            assert figmill.score(reply=table.replace("|  |", "| 0 |"), answer=table, answer_type="table") < 1
    assert tables
