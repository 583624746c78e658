"""Scripts as a model might write them, through the real sandbox."""

import json
import socket

import pytest

from figmill.authoring import scripts
from figmill.authoring.examples import SEEDS, ScriptPool, documentation
from figmill.authoring.figures import read_figure
from figmill.authoring.languages import Language
from figmill.charts.chart import Chart, Measure
from figmill.charts.chart_generator import Charts
from figmill.charts.proof.captions import caption_words, check_every_word
from figmill.charts.record import ChartBrief
from figmill.charts.tables.order import Order
from figmill.charts.types import TYPES
from figmill.core.errors import Rejected
from figmill.drawing.isolated_pyplot import DEJAVU
from figmill.drawing.scan import Scan
from figmill.sandbox import Limits

BARS = """import matplotlib.pyplot as plt
import numpy as np
plt.bar(["Ash", "Elm", "Oak"], [30, 55, 80], color="teal")
plt.title("Trees")
plt.ylabel("Height (cm)")
plt.savefig("chart.png")
"""


def read(script, type="bar"):
    chart = Chart.of(
        ["Kind", "Height (cm)"],
        ["Ash", "Elm", "Oak"],
        [[30, 55, 80]],
        Measure("Height", "cm"),
        type=type,
        title="Trees",
    )
    return read_figure(script, chart, ChartBrief(Order(type, 3, 1), "matplotlib", Scan()), DEJAVU, None, Language())


def reason(script, type="bar"):
    with pytest.raises(Rejected) as caught:
        read(script, type)
    return caught.value.reason


def test_a_true_script_passes_and_is_stored_without_its_wrapping():
    proven = read(f"First:\n```sh\npip install matplotlib\n```\nThen:\n```python\n{BARS}```\nDone.")
    assert proven.source == BARS and proven.facts.colours == ("#008080",)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("55", "58", "mark differs from table"),
        ("plt.title", "plt.titel", "script fails"),
        ('"Trees")', '"Trees"', "script fails"),
        ("import matplotlib.pyplot as plt", "I cannot draw.", "no script"),
        ("plt.bar(", "plt.barh(", "wrong type"),
        ("plt.title", "plt.plot([30, 55, 80])\nplt.title", "wrong type"),
        ('["Ash", "Elm", "Oak"], [30, 55, 80]', '["Elm", "Ash", "Oak"], [55, 30, 80]', "rows out of order"),
        ("Height (cm)", "Revenue", "measure not named"),
        ("Height (cm)", "Height", "measure not named"),
        ("plt.ylabel", "plt.xlabel", "axis misleads"),
        ("plt.title", "plt.xlabel('Fruit')\nplt.title", "stray text"),
        ("plt.title", "plt.text(0, 70, 'Height 75 m')\nplt.title", "stray text"),
        ("plt.title", "plt.gca().yaxis.set_major_formatter('${x:.0f}')\nplt.title", "wrong unit"),
        ("plt.title", "plt.bar_label(plt.gca().containers[0], fmt='%d%%')\nplt.title", "wrong unit"),
        ("Height (cm)", "Height (cm), millions", "wrong unit"),
        ("Height (cm)", "Height (cm), log scale", "axis misleads"),
        ("import numpy as np", "plt.figure(figsize=(30, 15))", "too many pixels"),
        ("plt.bar(", "plt.gca().add_patch(plt.Circle((0, 0), 1, alpha=0.1))\n# ", "rows not named"),
        ("import numpy as np", "x = bytearray(1 << 33)", "script passed a limit"),
    ],
)
def test_a_faulty_script_is_rejected(old, new, expected):
    assert reason(BARS.replace(old, new)) == expected


def test_an_endless_loop_is_stopped(monkeypatch):
    monkeypatch.setattr(scripts, "LIMITS", Limits(cpu_seconds=1))
    assert reason(BARS + "while True: pass") == "script passed a limit"


@pytest.mark.parametrize("screened", [True, False])
def test_a_script_reaches_no_file_and_no_server(screened, tmp_path, monkeypatch):
    """The sandbox holds without the screen, which only keeps such scripts out of the data."""
    if not screened:
        monkeypatch.setattr(scripts.FIGURE_ENGINE, "check_self_contained", lambda source: None)
    (tmp_path / "own.txt").write_text("1")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for line in (
            f"open({str(tmp_path / 'made.txt')!r}, 'w')",
            f"np.loadtxt({str(tmp_path / 'own.txt')!r})",
            f"import socket; socket.create_connection({listener.getsockname()!r})",
        ):
            assert reason(BARS + line) == ("script reaches outside" if screened else "script fails")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert not (tmp_path / "made.txt").exists()


def test_a_pie_is_not_a_donut():
    pie = BARS.replace('plt.bar(["Ash", "Elm", "Oak"], [30, 55, 80], color="teal")', "{}").replace("ylabel", "xlabel")
    slices = "plt.pie([30, 55, 80], labels=['Ash\\n30', 'Elm\\n55', 'Oak\\n80'], labeldistance=1.2{})"
    assert reason(pie.format(slices.format("")), "donut") == "wrong type"
    assert reason(pie.format(slices.format(", wedgeprops=dict(width=0.4)")), "pie") == "wrong type"
    assert read(pie.format(slices.format("")), "pie").facts.all_readable


@pytest.mark.parametrize("type", sorted(TYPES.keys() - {"violin"}))
def test_what_the_examples_teach_passes_the_further_checks(type):
    charts = Charts(engine="matplotlib", type=type)
    order = charts.brief(0, type).order
    chart, proven, _ = charts.redraw(
        0,
        lambda rng: charts.tables.chart(order, rng),
        lambda one, rng, _: charts.figure(one, "matplotlib", Scan(), rng),
    )
    scripts.FIGURE_ENGINE.check_self_contained(proven.source)
    check_every_word(chart, proven.scene, proven.facts.readings, caption_words(chart))
    with pytest.raises(Rejected, match="stray text"):
        check_every_word(_other(), proven.scene, {}, caption_words(chart))


def _other():
    return Chart.of(["Kind", "Height"], ["Ash"], [[1]], Measure("Height"), type="bar", title="Trees")


def test_documentation_comes_from_the_installed_library():
    assert "Axes.bar(x, height, width=0.8" in documentation("bar") and "  height: The height" in documentation("bar")


def test_the_pool_offers_only_scripts_from_before_the_horizon(monkeypatch):
    monkeypatch.setattr("figmill.authoring.examples.own_script", lambda type, number: f"own {number}")
    pool = ScriptPool()
    for attempt in range(30):
        pool.add("bar", attempt, f"model {attempt}")
    picks = {script for name in range(200) for script in pool.pick("bar", 2, 10, (name,))}
    assert picks == {f"model {attempt}" for attempt in range(10)} | {f"own {number}" for number in range(SEEDS)}
    assert all(script.startswith("own") for script in pool.pick("pie", 2, 30, ("name",)))


def test_a_specification_may_hold_any_word_but_no_address():
    spec = {"title": "Hourly pay", "data": {"values": [{"v": 1}]}, "mark": "bar", "encoding": {"y": {"field": "v"}}}
    assert scripts.draw(json.dumps(spec), "vega-lite", DEJAVU, 72)[0].marks
    with pytest.raises(Rejected, match="reaches outside"):
        scripts.draw(json.dumps(spec | {"data": {"url": "own.csv"}}), "vega-lite", DEJAVU, 72)
