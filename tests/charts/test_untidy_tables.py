"""Long tables, counted periods, footnotes, totals and diverging bars: in the mix, proven, and rejected when false."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import figmill
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.chart import Chart, Measure
from figmill.charts.counted_periods import label_steps
from figmill.charts.figures.fit import fit
from figmill.charts.figures.style import sample_style
from figmill.charts.figures.writing import write_source
from figmill.charts.proof.prove import prove
from figmill.core.errors import Rejected
from figmill.drawing.isolated_pyplot import DEJAVU
from figmill.drawing.scan import Scan

VISITS = Measure("Visits")
TOWNS = ["Ely", "Rye", "Bath"]


def written(chart, engine, **changes):
    style = sample_style(chart, Random(0), DEJAVU, ["matplotlib"])
    style = replace(style, **{"labels": True, "variant": True, "log": False, "legend": "top", **changes})
    layout = fit(chart, style, Scan(), None)
    return write_source(engine, layout), layout


def proven(chart, engine, source, layout):
    return prove(chart, *CHART_ENGINES[engine].draw(source, DEJAVU, layout.style.dpi), DEJAVU, 12)


def damaged(source, *replacements):
    """The source with the one replacement that is written in its language."""
    ((old, new),) = [pair for pair in replacements if pair[0] in source]
    return source.replace(old, new)


def test_the_default_mix_is_untidy():
    tables, rng = figmill.Charts().tables, Random(0)
    seen = Counter()
    for type in ["bar", "horizontal_bar", "line"] * 200:
        chart = tables.chart(tables.order(type, rng), rng)
        labels = chart.labels
        assert len(set(labels)) == len(labels) <= 60
        assert bool(chart.footnote) == any(label.endswith("*") for label in labels)
        found = {"long": len(labels) > 12, "very long": len(labels) > 40, "gap": chart.missing, "star": chart.footnote}
        found |= {"short year": "'" in labels[0], "season": chart.ordered and "/" in labels[0]}
        found |= {"negative": chart.lowest < 0, "wordy": max(map(len, labels)) > 25}
        seen.update(name for name, holds in found.items() if holds)
    assert 150 < seen.pop("long") < 250
    assert len(seen) == 7 and all(6 <= count <= 110 for count in seen.values()), seen


@pytest.mark.parametrize("engine", CHART_ENGINES)
@pytest.mark.parametrize("type", ["bar", "horizontal_bar", "line"])
def test_sixty_rows(engine, type):
    sample = figmill.Charts(type=type, engine=engine, rows=60)[0]
    assert (sample.truth["type"], len(sample.truth["table"]["rows"])) == (type, 60)
    named = sum(element.ref.endswith("/0") and "/rows/" in element.ref for element in sample.elements)
    assert named >= 12
    for task in sample.tasks:
        if task.task == "table":
            assert ("60 rows, from" in task.prompt) == (named < 60)


@pytest.mark.parametrize(
    ("labels", "countable"),
    [
        ("1999|2000|2001", True),
        ("'99|'00|'01", True),
        ("2018/19|2019/20|2020/21", True),
        ("Q4 '20|Q1 '21|Q2 '21", True),
        ("Nov 2020|Dec 2020|Jan 2021", True),
        ("W9|W10|W11", True),
        ("2000|2001|2003", False),
        ("2019|2020|2021*", False),
        ("2019|'20|'21", False),
        ("2019|1920|2021", False),
        ("2018/19|2019/21|2020/21", False),
        ("Q1 2020|Q2 2020|Q3 2021", False),
        ("3 May|4 May|5 May", False),
        ("Ward 1|Ward 2|Ward 3", False),
    ],
)
def test_only_regular_periods_can_be_counted_off(labels, countable):
    assert bool(label_steps(labels.split("|"))) == countable


@pytest.mark.parametrize(
    ("ticks", "names", "last", "reason"),
    [
        ([0, 4, 8], [0, 4, 8], "'21", ""),
        ([0, 6], [0, 6], "'21", "rows not named"),
        ([0, 2], [0, 2], "'21", "rows not named"),
        ([0, 4, 8], [0, 5, 8], "'21", "axis misleads"),
        ([0, 4, 8], [1, 5, 9], "'21", "mark differs"),
        ([0, 4, 8], [0, 4, 8], "'21*", "rows not named"),
    ],
)
def test_a_row_without_a_label_must_be_one_that_a_reader_can_name(ticks, names, last, reason):
    labels = [*(f"'{year}" for year in range(10, 21)), last]
    values = list(range(10, 70, 5))
    chart = Chart.of(["Year", "Visits"], labels, [values], VISITS, type="bar", title="Visits", ordered=True)
    source = f"""import matplotlib.pyplot as plt
fig, ax = plt.subplots(figsize=(6, 4), dpi=100)
ax.bar(range(12), {values}); ax.set(title="Visits", ylim=(0, 80))
ax.set_xticks({ticks}, {[labels[row] for row in names]})"""
    drawn = CHART_ENGINES["matplotlib"].draw(source, DEJAVU, 100)
    if not reason:
        assert len(prove(chart, *drawn, DEJAVU, 12)) == 12
        return
    with pytest.raises(Rejected, match=reason):
        prove(chart, *drawn, DEJAVU, 12)


@pytest.mark.parametrize("engine", CHART_ENGINES)
def test_a_star_needs_its_footnote(engine):
    labels = ["2018", "2019", "2020*"]
    chart = Chart.of(["Year", "Visits"], labels, [[3, 5, 8]], VISITS, type="bar", title="Visits", footnote="* Revised.")
    source, layout = written(chart, engine)
    assert proven(chart, engine, source, layout)
    with pytest.raises(Rejected, match="note missing"):
        proven(chart, engine, source.replace("* Revised.", "* Forecast."), layout)


@pytest.mark.parametrize("engine", CHART_ENGINES)
@pytest.mark.parametrize("type", ["stacked_bar", "horizontal_stacked_bar"])
def test_totals_are_the_sums(engine, type):
    columns = [[30, 55, 80], [20, 45, 62]]
    chart = Chart.of(["Town", "Adults", "Children"], TOWNS, columns, VISITS, type=type, title="Visits")
    source, layout = written(chart, engine)
    readings = proven(chart, engine, source, layout)
    assert [reading.total.text for reading in readings.values() if reading.total] == ["50", "100", "142"]
    false_sums = [("in base]", "in base + 1]"), ("positions, base)", "positions, base + 1)"), ('"sum"', '"product"')]
    with pytest.raises(Rejected, match=r"label differs|clipped"):
        proven(chart, engine, damaged(source, *false_sums), layout)
    if chart.horizontal:
        with pytest.raises(Rejected, match="no heading"):
            proven(chart, engine, source.replace('"Total"', '""'), layout)


@pytest.mark.parametrize("engine", CHART_ENGINES)
def test_diverging_bars_meet_at_one_line(engine):
    header = ["Town", "Very bad", "Bad", "Good", "Very good"]
    columns = [[5, 12, 30], [20, 28, 33], [44, 35, 22], [26, 18, 9]]
    chart = Chart.of(header, TOWNS, columns, Measure("Share", "%"), type="diverging_bar", title="Views")
    source, layout = written(chart, engine)
    assert all(reading.label for reading in proven(chart, engine, source, layout).values())
    off_centre = [("[:2]", "[:1]"), ("datum.left ? datum.value : 0", "datum.left ? 25 : 0")]
    with pytest.raises(Rejected, match=r"mark differs|clipped"):
        proven(chart, engine, damaged(source, *off_centre), layout)


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("'21", "2021", "2012"),
        ("'98", "1998", "2098"),
        ("2019*", "2019", "2018*"),
        ("2018/19", "2018-2019", "2019/20"),
        ("Q3 '21*", "Q3 2021", "Q3 2020"),
    ],
)
def test_a_reply_may_spell_a_period_in_full(answer, right, wrong):
    table = "| Year | Visits |\n| --- | --- |\n| {} | 5 |".format
    assert figmill.score(reply=right, answer=answer, answer_type="text") == 1
    assert figmill.score(reply=wrong, answer=answer, answer_type="text") == 0
    assert figmill.score(reply=table(wrong), answer=table(answer), answer_type="table") < 1
    assert figmill.score(reply=table(right), answer=table(answer), answer_type="table") == 1
