"""Curves, confusion matrices and forest plots: a damaged source fails the proof, and no task asks for a single row."""

import re
from dataclasses import replace

import pytest
from proven_charts import proven_chart

import figmill
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.figures.writing import write_source
from figmill.charts.proof.prove import prove
from figmill.charts.types import FAMILY_OF
from figmill.core.errors import Rejected
from figmill.core.table import Table

CURVES = [type for type, family in FAMILY_OF.items() if family.continuous]


def prove_source(proven, engine, source):
    style = proven.facts.layout.style
    scene, pixels = CHART_ENGINES[engine].draw(source, style.font, style.dpi)
    return prove(proven.facts.chart, scene, pixels, style.font, 12)


def source_of(proven, engine, rows):
    layout = proven.facts.layout
    chart = replace(layout.chart, table=Table(layout.chart.table.columns, tuple(map(tuple, rows))))
    return write_source(engine, replace(layout, chart=chart))


@pytest.mark.parametrize("engine", CHART_ENGINES)
@pytest.mark.parametrize("type", [*CURVES, "forest", "confusion_matrix"])
def test_one_false_number_among_all_is_found(engine, type):
    proven = proven_chart(engine, type)
    chart = proven.facts.chart
    rows = [list(row) for row in chart.table.rows]
    middle = rows[len(rows) // 2]
    middle[1] = middle[1] * 1.5 if chart.kind.log_axis else middle[1] + 0.03 * (chart.highest - chart.lowest)
    with pytest.raises(Rejected, match="differs from table"):
        prove_source(proven, engine, source_of(proven, engine, rows))


@pytest.mark.parametrize("engine", CHART_ENGINES)
@pytest.mark.parametrize("type", ["training_curve", "survival"])
def test_curves_under_each_others_names_are_found(engine, type):
    proven = proven_chart(engine, type)
    rows = [(x, second, first, *rest) for x, first, second, *rest in proven.facts.chart.table.rows]
    with pytest.raises(Rejected, match="mark differs from table"):
        prove_source(proven, engine, source_of(proven, engine, rows))


@pytest.mark.parametrize(
    ("engine", "type", "old", "new", "reason"),
    [
        ("matplotlib", "roc", r"ax.plot\(\[0, 1\].*", "", "no diagonal"),
        ("matplotlib", "roc", r"plot\(\[0, 1\], \[0, 1\]", "plot([0, 1], [0, 0.5]", "no diagonal|covers data"),
        ("vega-lite", "roc", r'"y2": \{"datum": 1', '"y2": {"datum": 0.9', "no diagonal"),
        ("matplotlib", "survival", "steps-post", "steps-pre", "mark differs"),
        ("vega-lite", "ecdf", "step-after", "linear", "mark differs"),
        ("matplotlib", "signal", r"(xs = .*)", r"\1[::-1]", "mark differs"),
        ("matplotlib", "spectrum", r"ax.set_xlabel.*", "", "measure not named"),
        ("matplotlib", "training_curve", r"(xs = .*)", r"\1; ax.axvline(xs[9])", "stray mark"),
        ("matplotlib", "log_log", r'ax.set_xscale\("log"\)', "", "other scales|overlaps"),
        ("matplotlib", "forest", r"axvline\(1,", "axvline(1.1,", "no line of no effect"),
        ("vega-lite", "forest", r'"datum": 1,', '"datum": 1.1,', "no line of no effect"),
        ("matplotlib", "forest", r"\{lower:.2f\}, \{upper:.2f\}", "{upper:.2f}, {lower:.2f}", "label differs"),
        ("matplotlib", "confusion_matrix", r"ax.set_ylabel.*", "", "which is true"),
        ("vega-lite", "confusion_matrix", '"title": "Predicted', '"title": "True', "which is true|axis misleads"),
    ],
)
def test_a_damaged_source_is_rejected(engine, type, old, new, reason):
    proven = proven_chart(engine, type)
    damaged = re.sub(old, new, proven.source, count=1)
    assert damaged != proven.source
    with pytest.raises(Rejected, match=reason):
        prove_source(proven, engine, damaged)


@pytest.mark.parametrize("type", CURVES)
def test_no_task_about_a_picture_of_curves_asks_for_their_rows(type):
    sample = figmill.Charts(type=type, engine="vega-lite")[0]
    tasks = {task.task: task for task in sample.tasks}
    assert not {"table", "to_code"} & tasks.keys()
    assert sample.source.strip() in tasks["edit"].prompt
    columns = sample.truth["table"]["columns"]
    refs = [element.ref for element in sample.elements if element.role == "mark"]
    assert refs == [f"/table/columns/{column}" for column in range(1, len(columns))]
    assert columns[0].startswith(sample.truth["along"]["name"])


def test_a_long_series_has_the_rows_that_are_asked_for():
    charts = figmill.Charts(rows=500, engine="vega-lite")
    assert set(charts.types) <= set(CURVES)
    assert charts[0].params["rows"] == 500
