"""Each check of the proof can fail. The scripts here are written as anyone might write them, not as figmill does."""

import json

import pytest

from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.chart import Chart, Measure
from figmill.charts.proof.prove import prove
from figmill.core.errors import Rejected
from figmill.drawing.isolated_pyplot import DEJAVU

LABELS = ["Ash", "Elm", "Oak"]
TREES = Measure("Trees")


def chart(type, *columns, names=("North", "South"), **rest):
    return Chart.of(["Kind", *names[: len(columns)]], LABELS, columns, TREES, type=type, title="Trees", **rest)


def proven(chart, source, engine="matplotlib"):
    if engine == "matplotlib":
        source = (
            "import matplotlib.pyplot as plt\nfig, ax = plt.subplots(figsize=(6, 4), dpi=100)\n"
            f"fig.suptitle('Trees')\n{source}"
        )
    scene, pixels = CHART_ENGINES[engine].draw(source, DEJAVU, 100)
    return prove(chart, scene, pixels, DEJAVU, 12)


BARS = """
north = ax.bar([-0.2, 0.8, 1.8], [30, 55, 80], 0.4, color="#1f77b4", label="North")
ax.bar([0.2, 1.2, 2.2], [20, 45, 62], 0.4, color="#ff7f0e", label="South")
ax.set_xticks([0, 1, 2], ["Ash", "Elm", "Oak"])
ax.set_ylim(0, 100)
ax.bar_label(north)
ax.legend(loc="upper left")
"""
GROUPED = chart("grouped_bar", [30, 55, 80], [20, 45, 62])


def test_a_true_chart_passes_and_tells_how_exactly_each_value_can_be_read():
    readings = proven(GROUPED, BARS)
    assert readings[1, 0].error == 0 and readings[1, 0].label.text == "55"
    assert readings[1, 1].error == pytest.approx(20 / 10)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("45, 62]", "46, 62]", "mark differs from table"),
        ('label="North"', 'label="South"', "series not named"),
        ('ax.legend(loc="upper left")', 'ax.legend(["South", "North"], loc="upper left")', "mark differs from table"),
        ('ax.legend(loc="upper left")', "", "series not named"),
        ('"Ash", "Elm"', '"Elm", "Ash"', "rows out of order"),
        ('"Ash", "Elm"', '"Ash", ""', "rows not named"),
        ("#ff7f0e", "#2b80bd", "colours too alike"),
        ("#ff7f0e", "#fbfbfb", "colours too alike"),
        ("upper left", "lower right", "legend covers data"),
        ("bar_label(north)", "bar_label(north, [30, 56, 80])", "label differs from table"),
        ("bar_label(north)", "text(1.35, 30, 'a note')", "text covers data"),
        ("bar_label(north)", "bar([0.5], [10], 0.1)", "stray mark"),
        ("bar_label(north)", "fill([0, 0.45, 0.41, 0], [0, 0, 25, 29], color='k')", "mark hidden"),
        ("bar_label(north)", "set_yticks([0, 50, 100], ['0', '40', '100'])", "axis misleads"),
        ("bar_label(north)", "set_yticks([])", "value cannot be read"),
        ("ylim(0, 100)", "ylim(0, 70)", "mark differs from table"),
        ("bar_label(north)", "bar_label(north, fontsize=5)", "text too small"),
        ("bar_label(north)", "bar_label(north, color='#dddddd')", "low contrast"),
        ("bar_label(north)", "set_xlabel('x' * 200)", "text clipped"),
        ("bar_label(north)", "bar_label(north); ax.bar_label(north)", "text overlaps text"),
        ("bar_label(north)", "text(1, 90, 'hidden', zorder=0); ax.axhspan(85, 99, color='w')", "text not painted"),
        ("ax.bar_label(north)", "fig.suptitle('Shrubs')", "title missing"),
    ],
)
def test_a_false_or_illegible_script_is_rejected(old, new, reason):
    assert old in BARS
    with pytest.raises(Rejected, match=reason):
        proven(GROUPED, BARS.replace(old, new))


@pytest.mark.filterwarnings("ignore:Glyph")
def test_a_missing_glyph_is_rejected():
    with pytest.raises(Rejected, match="missing glyph"):
        proven(GROUPED, BARS + "ax.set_xlabel('売上')")


PIE = 'ax.pie([20, 30, 50], labels=["Ash", "Elm", "Oak"], autopct="%.0f%%", colors=["#8ecae6", "#ffb703", "#a7c957"])'
LINE = 'ax.plot(["Ash", "Elm", "Oak"], [20, 30, 50])\nax.set_ylim(0, 60)'
HEAT = """
ax.imshow([[1, 2], [3, 4], [5, 6]], cmap="Blues", vmax=12)
ax.set_xticks([0, 1], ["North", "South"]); ax.set_yticks([0, 1, 2], ["Ash", "Elm", "Oak"])
for i in range(6): ax.text(i % 2, i // 2, i + 1, ha="center", va="center")
"""
DOTS = """
ax.scatter([2, 5, 8], [20, 30, 50]); ax.set(xlim=(0, 10), ylim=(0, 60), xlabel="North", ylabel="South")
for name, x, y in zip(["Ash", "Elm", "Oak"], [2, 5, 8], [20, 30, 50]): ax.text(x + 0.2, y + 1, name)
"""


@pytest.mark.parametrize(
    ("table", "source", "old", "new", "reason"),
    [
        (chart("pie", [20, 30, 50]), PIE, "[20, 30", "[20.4, 29.6", "mark differs"),
        (chart("pie", [20, 30, 50]), PIE, '"Ash", "Elm"', '"Elm", "Ash"', "label differs"),
        (chart("line", [20, 30, 50]), LINE, "30, 50", "31, 50", "mark differs"),
        (chart("line", [20, 30, 50]), LINE, "ax.set_ylim", "ax.plot([0, 1, 2], [5, 9, 7]); ax.set_ylim", "stray mark"),
        (chart("line", [20, 30, 50]), LINE, "ax.set_ylim", "ax.text(0.4, 24, 'rising'); ax.set_ylim", "text covers"),
        (chart("heatmap", [1, 3, 5], [2, 4, 6]), HEAT, "[3, 4]", "[6, 1]", "shades"),
        (chart("heatmap", [1, 3, 5], [2, 4, 6]), HEAT, "i + 1,", "i + 2,", "label differs"),
        (chart("scatter", [2, 5, 8], [20, 30, 50]), DOTS, "scatter([2", "scatter([3", "mark differs"),
        (
            chart("scatter", [2, 5, 8], [20, 30, 50]),
            DOTS,
            "xlim=(0, 10)",
            "xticks=(3, 6), xlim=(0, 10)",
            "cannot be read",
        ),
        (chart("scatter", [2, 5, 8], [20, 30, 50]), DOTS, '"Ash", "Elm"', '"Elm", "Ash"', "rows not named"),
    ],
)
def test_other_types(table, source, old, new, reason):
    assert len(proven(table, source)) == 3 * len(table.names)
    with pytest.raises(Rejected, match=reason):
        proven(table, source.replace(old, new))


def vega(values=(30, 55, 80), colours=("#1f77b4", "#ff7f0e"), legend=None):
    rows = zip(LABELS * 2, ["North"] * 3 + ["South"] * 3, [*values, 20, 45, 62], strict=True)
    encoding = {
        "x": {"field": "k", "title": "Kind"},
        "xOffset": {"field": "s"},
        "y": {"field": "v", "type": "quantitative", "title": "Trees"},
        "color": {"field": "s", "scale": {"range": colours}, "legend": legend or {}},
    }
    data = {"values": [dict(zip("ksv", row, strict=True)) for row in rows]}
    return json.dumps({"title": "Trees", "width": 300, "data": data, "mark": "bar", "encoding": encoding})


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"values": (30, 56, 80)}, "mark differs from table"),
        ({"colours": ("#1f77b4", "#2b80bd")}, "colours too alike"),
        ({"legend": {"orient": "bottom-right"}}, "covers data|low contrast"),
        ({"legend": {"values": ["North"]}}, "series not named"),
        ({"legend": {"labelFontSize": 5}}, "text too small"),
    ],
)
def test_a_vega_lite_specification_is_held_to_the_same(change, reason):
    assert len(proven(GROUPED, vega(), "vega-lite")) == 6
    with pytest.raises(Rejected, match=reason):
        proven(GROUPED, vega(**change), "vega-lite")


DUAL = """
ax.bar(["Ash", "Elm", "Oak"], [30, 55, 80], color="#196b24", label="North"); ax.set(ylim=(0, 100), ylabel="North")
right = ax.twinx(); right.set(ylim=(0, 10), ylabel="South")
right.plot(["Ash", "Elm", "Oak"], [2, 4, 6], color="#e97132", label="South")
fig.legend(loc="upper left", bbox_to_anchor=(0.14, 0.87))
"""


def test_a_line_must_stand_out_from_the_bars_that_it_crosses():
    table = chart("dual_axis", [30, 55, 80], [2, 4, 6])
    assert len(proven(table, DUAL)) == 6
    with pytest.raises(Rejected, match="as dark as the bars"):
        proven(table, DUAL.replace("#e97132", "#156082"))
