import json
import sys

import pytest

from figmill.core.errors import UsageError
from figmill.sandbox import Limits, Stopped
from figmill.scoring import grade
from figmill.scoring.running import draw_script

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")
PLT = "import matplotlib.pyplot as plt\n"
GOLD = f"""{PLT}fig, ax = plt.subplots(figsize=(9, 5))
ax.bar([-0.2, 0.8, 1.8], [30, 50, 20], 0.4, color="#1f77b4", label="Tea")
ax.bar([0.2, 1.2, 2.2], [10, 25, 45], 0.4, color="#ff7f0e", label="Coffee")
ax.set_xticks(range(3), ["North", "South", "East"])
ax.set_ylim(0, 80)
ax.set_title("Cups sold")
ax.legend(loc="upper right")
"""
RADAR = "plt.polar({}); plt.xticks([{}], ['Speed', 'Cost', 'Size'])"
ASPECTS = ("data", "text", "type", "colours")


def graded(reply, answer=GOLD, **more):
    return grade(reply=reply, answer=answer, answer_type="code", **more)


def spec(values=(30, 50, 20), mark="bar", **more):
    rows = [{"place": place, "cups": cups} for place, cups in zip(("North", "South", "East"), values, strict=True)]
    encoding = {"x": {"field": "place", "sort": None}, "y": {"field": "cups", "type": "quantitative"}}
    return json.dumps({"data": {"values": rows}, "mark": mark, "encoding": encoding} | more)


def test_the_same_chart_written_another_way_scores_nearly_one():
    pytest.importorskip("pandas")
    reply = f"""Install it first:
```bash
pip install pandas
```
```python
import os
import matplotlib
matplotlib.use("TkAgg")
import pandas as pd
{PLT}
def main():
    cups = pd.DataFrame({{"Tea": [30, 50, 20], "Coffee": [10, 25, 45]}}, ["North", "South", "East"])
    cups.plot.bar(title="Cups sold", rot=45)
    plt.tight_layout()
    os.makedirs("out/charts", exist_ok=True)
    plt.savefig("out/charts/cups.png", dpi=300)
    plt.clf()
    plt.show()
    print("Saved")
if __name__ == "__main__":
    exit(main())
```"""
    result = graded(reply)
    assert [result.metrics[name] for name in ASPECTS] == [1, 1, 1, 1], result.note
    assert result.score > 0.95


@pytest.mark.parametrize(
    ("old", "new", "lowered"),
    [
        ("30, 50", "30, 60", {"data"}),
        ("[30, 50, 20]", "[300, 500, 200]", {"data"}),
        ('"North", "South"', '"South", "North"', {"data"}),
        ("Cups sold", "Cups", {"text"}),
        ("#1f77b4", "#2ca02c", {"colours"}),
        ("ax.bar([0.2, 1.2, 2.2], [10, 25, 45], 0.4,", "ax.plot([10, 25, 45],", {"type"}),
        ("upper right", "upper left", set()),
    ],
)
def test_each_change_lowers_its_own_aspect(old, new, lowered):
    result = graded(GOLD.replace(old, new))
    assert {name for name in ASPECTS if result.metrics[name] < 1} == lowered
    assert 0.4 < result.score < 1


@pytest.mark.parametrize(
    ("gold", "same", "other"),
    [
        (
            'plt.pie([5, 3, 2], labels=["Red", "Tan", "Blue"], autopct="%d%%")',
            'plt.pie([20, 50, 30], startangle=90); plt.legend(["Blue", "Red", "Tan"])',
            'plt.pie([5, 3, 2], labels=["Blue", "Red", "Tan"])',
        ),
        (
            'plt.plot(["2018", "2019", "2020"], [3e7, 5e7, 4e7], "o-")',
            "plt.semilogy([2018, 2019, 2020], [3e7, 5e7, 4e7])",
            "plt.plot([2019, 2020, 2021], [3e7, 5e7, 4e7])",
        ),
        ('plt.bar(["a", "b"], [4, 9])', 'plt.barh(["b", "a"], [9, 4], 0.3)', 'plt.barh(["a", "b"], [9, 4])'),
        (
            "plt.hist([1, 1, 2, 4, 4, 4], [0, 2, 4, 6])",
            "plt.bar([1, 3, 5], [2, 1, 3], 1.5)",
            "plt.bar([1, 3, 5], [3, 2, 1])",
        ),
        (
            "plt.scatter([1, 2], [3, 5], [50, 200])",
            "plt.scatter([2, 1], [5, 3], [400, 100])",
            "plt.scatter([1, 2], [3, 5], [200, 50])",
        ),
        (
            'plt.barh(["a", "b"], [8, 2], left=[-4, -1])',
            'plt.barh(["a", "b"], [8, 2], left=[0, 3])',
            'plt.barh(["a", "b"], [6, 4], left=[0, 1])',
        ),
        (
            RADAR.format("[0, 2, 4, 0], [5, 9, 2, 5]", "0, 2, 4"),
            RADAR.format("[5, 3, 1], [5, 9, 2], 'o'", "5, 3, 1"),
            RADAR.format("[0, 2, 4, 0], [9, 2, 5, 9]", "0, 2, 4"),
        ),
        tuple(
            f"plt.imshow({cells}); plt.xticks([0, 1], ['a', 'b']); plt.yticks([0, 1], ['c', 'd'])"
            for cells in ("[[0, 1], [1, 1]], 'Blues'", "[[0, 1], [1, 1]], 'viridis'", "[[0.5, 0], [0.3, 1]]")
        ),
    ],
    ids=["pie", "years", "turned", "histogram", "bubbles", "funnel", "radar", "heatmap"],
)
def test_data_is_compared_apart_from_how_it_is_drawn(gold, same, other):
    assert graded(PLT + same, PLT + gold).metrics["data"] == 1
    assert graded(PLT + other, PLT + gold).metrics["data"] < 0.3


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("", "no Python script"),
        (spec(), "no Python script"),
        ("I cannot see the chart.", "SyntaxError"),
        (GOLD + "1 / 0", "ZeroDivisionError"),
        (PLT + "plt.subplots()", "draws no figure"),
        (PLT + "plt.figure(figsize=(600, 600)); plt.plot([1])", "MemoryError"),
        ("import os; os.write(3, b'={\"size\": [1, 1]}'); os._exit(0)", "could not be read"),
    ],
    ids=range(7),
)
def test_a_script_that_does_not_run_scores_nothing(reply, cause):
    result = graded(reply)
    assert (result.score, result.metrics["runs"]) == (0, 0)
    assert cause in result.note


def test_an_unrelated_chart_and_a_chart_of_everything_earn_next_to_nothing():
    assert graded(PLT + 'plt.bar(["A", "B", "C"], [1, 2, 3])').score == 0
    assert graded(PLT + 'for v in range(99): plt.plot(["North", "South", "East"], [v] * 3, "o")').metrics["data"] < 0.05


def test_an_edit_that_was_not_made_scores_nothing():
    edit = {"answer": GOLD + "ax.grid()", "task": "edit", "before": GOLD}
    assert graded(GOLD + "plt.grid(True)", **edit).score == 1
    assert graded(GOLD + "plt.show()", **edit).score == 0


def test_vega_lite_is_compared_by_what_it_draws():
    same = graded(f"```json\n{spec(width=500, height=200)}\n```", spec())
    assert [same.metrics[name] for name in ASPECTS] == [1, 1, 1, 1]
    assert graded(spec((30, 50, 40)), spec()).metrics["data"] == pytest.approx(2 / 3)
    assert graded(spec(mark="line"), spec()).metrics["type"] == 0


@pytest.mark.parametrize(
    "reply",
    [
        GOLD,
        spec()[:-9],
        spec(mark="cube"),
        spec(mark={"type": "bar", "color": "no colour"}),
        spec(width=1e12),
        spec(title={"text": "a", "fontSize": "big"}),
    ],
    ids=range(6),
)
def test_a_specification_that_cannot_be_drawn_scores_nothing(reply):
    assert graded(reply, spec()).score == 0


@pytest.mark.parametrize("other", ['{"data": [{"type": "bar"}]}', spec(**{"$schema": "vega/v5.json"}), "print(1)"])
def test_an_answer_in_no_engines_language_is_refused(other):
    with pytest.raises(UsageError, match="as a Python script or a Vega-Lite specification"):
        graded(spec(), other)


def test_a_specification_reads_no_file(tmp_path):
    (file := tmp_path / "cups.json").write_text(json.dumps(json.loads(spec())["data"]["values"]))
    assert graded(spec(data={"url": file.as_uri()}), spec()).metrics["data"] == 0


def test_a_script_gives_its_marks_and_its_pixels():
    scene, pixels = draw_script(GOLD)
    left, top, right, bottom = scene.marks[0].box
    assert pixels.shape == (500, 900, 3)
    assert tuple(pixels[int(top + bottom) // 2, int(left + right) // 2]) == scene.marks[0].colour == (0x1F, 0x77, 0xB4)
    assert "Cups sold" in [text.text for text in scene.texts]
    with pytest.raises(Stopped, match="NameError"):
        draw_script("draw()")


def test_pandas_takes_no_more_memory_than_it_uses():
    pytest.importorskip("pandas")
    script = f"import numpy\nimport pandas\n{PLT}cups = pandas.Series([3, 5], ['Tea', 'Coffee'])\n"
    scene, _ = draw_script(script + "room = numpy.empty(1 << 30, 'u1')\ncups.plot.bar()", Limits(memory=1200 << 20))
    assert len(scene.marks) == 2
