import json
import shutil

import pytest
from quiz_figures import TASKS, Quiz

import figmill
from figmill.cli.main import main

MARKUP = '</script><img src=x onerror="document.title=1"><b>bold</b><!--\u2028'
FLAWED = """<Weigh flour, connectedTo, Knead dough>
<Knead dough, connectedTo, Bake loaves>
<Cool down, connectedTo, Bake loaf>
<Cool down, connectedTo, Weigh flour>"""


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    home = tmp_path_factory.mktemp("runs")
    figmill.write(Quiz(), home / "quiz", workers=1)
    wrong = {"triples": FLAWED, "qa": MARKUP, "grounding": "[20, 10, 60, 30]"}
    for name, replies in (("weak", wrong), ("<b>strong", {})):
        rows = [{"id": task.id, "reply": replies.get(task.task, task.answer)} for task in TASKS]
        rows[0] |= {"error": MARKUP} if replies else {}
        (home / "replies.jsonl").write_text("\n".join(map(json.dumps, rows)))
        figmill.evaluate(home / "quiz", home / name, predictions=home / "replies.jsonl")
    return home


@pytest.fixture
def visit(browser):
    """Opens a page. The test fails on any script error or request."""
    page, trouble = browser.new_page(), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url.endswith(".html") or trouble.append(request.url))
    yield lambda file: page.goto(file.as_uri()) and page
    page.close()
    assert trouble == []


def test_errors_are_counted_by_kind_and_drawn_where_they_are(runs, visit):
    page = visit(runs / "weak" / "report.html")
    assert {"Errors by kind", "By engine", "By nodes"} <= set(page.locator("#plots h3").all_text_contents())
    case = page.locator(".case").first
    kinds = {text.partition(":")[0] for text in case.locator(".mistakes li").all_text_contents()}
    assert kinds == {"misread text", "reversed arrow", "missing arrow", "invented arrow", "wrong group"}
    lines = case.locator("polyline").evaluate_all("lines => lines.map(line => line.getAttribute('points'))")
    # The missing arrow follows both legs through its junction, and the invented one joins the middles of its nodes.
    assert sorted(lines) == ["10,10 10,60", "10,60 110,110", "110,110 110,10", "130,20 30,20"]
    assert case.locator("img").evaluate("image => image.naturalWidth") == 200
    page.get_by_role("button", name="grounding").click()
    assert page.locator(".case").first.locator("rect").evaluate_all("all => all.map(r => r.x.baseVal.value)") == [
        10,
        20,
    ]


def test_html_in_replies_and_errors_stays_text(runs, visit):
    page = visit(runs / "weak" / "report.html")
    assert MARKUP in page.locator(".warning").first.text_content()
    page.get_by_role("button", name="qa").click()
    assert MARKUP in page.locator(".case pre").all_text_contents()
    assert (page.title(), page.locator("img[src=x]").count()) == ("figmill: weak", 0)


def test_runs_stand_side_by_side_with_their_paired_gain(runs, visit):
    figmill.compare([runs / "weak", runs / "<b>strong"], runs / "both.html")
    rows = visit(runs / "both.html").locator("#scores tr").all_text_contents()
    assert len(rows) == 1 + 4 * 2
    assert all(part in rows[4] for part in ("<b>strong", "100.0", "+100.0"))
    with pytest.raises(figmill.UsageError, match="not a finished run"):
        figmill.compare([runs / "quiz"], runs / "both.html")


def test_a_score_that_lacks_tasks_is_shown_by_its_bounds_also_for_a_run_that_stored_none(runs, visit, tmp_path):
    older = shutil.copytree(runs / "weak", tmp_path / "older")
    results = json.loads((older / "results.json").read_text())
    low, high = results["tasks"]["triples"]["bounds"]
    assert high - low == pytest.approx(1 / 6)
    for task in results["tasks"].values():
        del task["complete"], task["bounds"]
    (older / "results.json").write_text(json.dumps(results))
    figmill.compare([runs / "weak", older], tmp_path / "both.html")
    rows = visit(tmp_path / "both.html").locator("#scores tr").all_text_contents()
    assert all(f"incompletebounds {low * 100:.1f} to {high * 100:.1f}" in row for row in rows[1:3])
    assert "incomplete" not in "".join(rows[3:])


def test_compare_says_when_runs_share_no_task(runs, visit, tmp_path, capsys):
    def scored(name, tasks):
        (tmp_path / "p.json").write_text(json.dumps([{"id": task.id, "reply": task.answer} for task in tasks]))
        figmill.evaluate(runs / "quiz", tmp_path / name, predictions=tmp_path / "p.json")
        return str(tmp_path / name)

    triples, count, _, _, _, later_triples, *_ = TASKS
    folders = scored("a", [triples, count]), scored("b", [later_triples]), scored("c", [later_triples, count])
    assert main(["compare", *folders, "-o", str(tmp_path / "all.html")]) == 0
    notes = ["b: it shares no task with a", "c: it shares no triples task with a"]
    printed, shown = capsys.readouterr().err, visit(tmp_path / "all.html").locator("header").text_content()
    assert all(note in printed and note in shown for note in notes)
