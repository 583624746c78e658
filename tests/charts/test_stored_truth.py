"""The proof covers the type, the captions and the colours, and not the numbers alone."""

import json
from dataclasses import replace

import pytest
from proven_charts import PAIRS, proven_chart

from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.chart import Chart, Measure
from figmill.charts.proof.edit_proof import colours_of
from figmill.charts.proof.mark_colours import check_colours
from figmill.charts.proof.prove import prove, prove_marks
from figmill.charts.types import TYPES
from figmill.core.errors import Rejected
from figmill.drawing.isolated_pyplot import DEJAVU

PLAIN_CURVES = {"training_curve", "signal", "spectrum"}  # they differ only in what their axes measure
LABELS = ["Ash", "Elm", "Oak"]
HEIGHTS = Chart.of(["Kind", "Height"], LABELS, [[30, 55, 80]], Measure("Height", "m"), type="bar", title="Tree height")


def passes_as(proven, type):
    try:
        prove_marks(replace(proven.facts.chart, type=type), proven.scene, proven.pixels)
    except Rejected:
        return False
    return True


@pytest.mark.parametrize(("engine", "type"), PAIRS)
def test_no_picture_passes_as_another_type(engine, type):
    proven = proven_chart(engine, type)
    true_of_it = {type}
    if type in ("bar", "grouped_bar") and proven.facts.chart.series:  # a bar chart may have several series
        true_of_it = {"bar", "grouped_bar"}
    if type == "confusion_matrix":
        true_of_it.add("heatmap")
    if type in PLAIN_CURVES:
        true_of_it = PLAIN_CURVES
    assert {other for other in TYPES if passes_as(proven, other)} == true_of_it


@pytest.mark.parametrize(("engine", "type"), PAIRS)
def test_no_picture_passes_under_another_title_measure_or_unit(engine, type):
    proven = proven_chart(engine, type)
    chart = proven.facts.chart
    *others, last = chart.measures
    for false, reason in (
        (replace(chart, title="Zebras"), "title missing"),
        (replace(chart, measures=(*others, replace(last, name="Zebras"))), "measure not named"),
        (replace(chart, measures=(*others, replace(last, unit="furlongs"))), "measure not named"),
    ):
        with pytest.raises(Rejected, match=reason):
            prove(false, proven.scene, proven.pixels, proven.font, 12)


@pytest.mark.parametrize(("engine", "type"), [pair for pair in PAIRS if pair[1] not in ("heatmap", "confusion_matrix")])
def test_no_picture_passes_in_other_colours(engine, type):
    proven = proven_chart(engine, type)
    facts = proven.facts
    colours = colours_of(facts.layout)
    name = list(colours)[-1] if type != "candlestick" else None  # all its candles may have closed one way
    false = {each: "#123456" if name in (each, None) else colour for each, colour in colours.items()}
    with pytest.raises(Rejected, match="wrong colour"):
        check_colours(facts.chart, proven.scene, facts.readings, false)


def pyplot_source(value_title="Height (m)", row_title="Kind", subtitle="", labels=LABELS, form="", colour="#1f77b4"):
    values = [HEIGHTS.values[0][LABELS.index(label)] for label in labels]
    return f"""import matplotlib.pyplot as plt
fig, ax = plt.subplots(figsize=(6, 4), dpi=100)
fig.suptitle("Tree height")
ax.bar({labels}, {values}, color="{colour[:7]}", alpha={0.3 if colour[7:] else 1})
ax.set(title="{subtitle}", xlabel="{row_title}", ylabel="{value_title}", ylim=(0, 100))
ax.yaxis.set_major_formatter("{form}{{x:.0f}}")
"""


def vega_source(value_title="Height (m)", row_title="Kind", subtitle="", labels=LABELS, form="", colour="#1f77b4"):
    rows = [{"kind": kind, "height": height} for kind, height in HEIGHTS.table.rows]
    encoding = {
        "x": {"field": "kind", "sort": labels, "title": row_title},
        "y": {"field": "height", "type": "quantitative", "title": value_title, "axis": {"format": f"{form}.0f"}},
    }
    mark = {"type": "bar", "color": colour[:7], "opacity": 0.3 if colour[7:] else 1}
    title = {"text": "Tree height", "subtitle": subtitle}
    return json.dumps({"title": title, "width": 300, "data": {"values": rows}, "mark": mark, "encoding": encoding})


SOURCES = {"matplotlib": pyplot_source, "vega-lite": vega_source}


def read(engine, chart=HEIGHTS, **damage):
    scene, pixels = CHART_ENGINES[engine].draw(SOURCES[engine](**damage), DEJAVU, 100)
    return scene, prove(chart, scene, pixels, DEJAVU, 12)


@pytest.mark.parametrize("engine", SOURCES)
@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"value_title": "Revenue"}, "measure not named"),
        ({"value_title": "Revenue", "subtitle": "Height (m)"}, "stray text"),
        ({"subtitle": "Revenue"}, "stray text"),
        ({"row_title": "Country"}, "stray text"),
        ({"value_title": "Height (cm)"}, "measure not named"),
        ({"value_title": "Height (t)", "subtitle": "In m"}, "stray text"),
        ({"value_title": "Height (m), millions"}, "wrong unit"),
        ({"form": "$"}, "wrong unit"),
        ({"value_title": "Height (m), log scale"}, "axis misleads"),
        ({"value_title": "Kind", "row_title": "Height (m)"}, "axis misleads"),
        ({"labels": ["Oak", "Ash", "Elm"]}, "rows out of order"),
    ],
)
def test_a_false_caption_is_rejected(engine, damage, reason):
    with pytest.raises(Rejected, match=reason):
        read(engine, **damage)


@pytest.mark.parametrize("engine", SOURCES)
def test_an_axis_title_does_not_stand_in_for_the_title(engine):
    with pytest.raises(Rejected, match="title missing"):
        read(engine, replace(HEIGHTS, title="Height (m)"))


@pytest.mark.parametrize("engine", SOURCES)
def test_a_colour_that_is_drawn_too_pale_for_its_name_is_rejected(engine):
    black = dict.fromkeys(LABELS, "#111111")
    check_colours(HEIGHTS, *read(engine, colour="#111111"), black)
    with pytest.raises(Rejected, match="no longer black"):
        check_colours(HEIGHTS, *read(engine, colour="#111111 faded"), black)


@pytest.mark.parametrize("engine", SOURCES)
@pytest.mark.parametrize(
    ("type", "kind", "why"),
    [("lollipop", "line", "no stem"), ("area", "area", "not filled"), ("violin", "area", "no outlines")],
)
def test_a_chart_without_the_marks_of_its_type_is_rejected(engine, type, kind, why):
    proven = proven_chart(engine, type)
    marks = tuple(mark for mark in proven.scene.marks if mark.kind != kind)
    with pytest.raises(Rejected, match=why):
        prove_marks(proven.facts.chart, replace(proven.scene, marks=marks), proven.pixels)
