"""Charts as they are published: house styles, headlines and furniture, and the proof of each."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

import figmill
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.chart import Chart, Measure
from figmill.charts.figures.fit import fit
from figmill.charts.figures.style import houses, sample_style
from figmill.charts.figures.writing import write_source
from figmill.charts.headlines import true_headlines
from figmill.charts.imprint import Imprint
from figmill.charts.proof.prove import prove
from figmill.charts.publishing import published
from figmill.core.errors import Rejected, UsageError
from figmill.core.table import Table
from figmill.drawing.scan import Scan
from figmill.scoring.chart_code import grade_code

ENGINES = ["matplotlib", "vega-lite"]
VISITS = Measure("Visits", additive=True)
SITES = ["Harbour", "Castle", "Abbey", "Museum"]
YEARS = ["2019", "2020", "2021", "2022"]
IMPRINT = Imprint(
    note="Note: Figures are provisional, and a long note such as this one goes on until it needs a second line.",
    brand="SUMWOLD BUREAU",
    logo="Sumwold Bureau",
    rights="© Sumwold Bureau",
    links=("More details", "View sources"),
    toolbar=("star", "bell", "home"),
    rules=True,
    tab=True,
)


def by_site(*values, **more):
    return Chart.of(["Site", "Visits"], SITES, [values], VISITS, type="bar", title="Visits by site", **more)


def by_year(*columns, type="line"):
    names = SITES[: len(columns)] if len(columns) > 1 else ["Visits"]
    return Chart.of(["Year", *names], YEARS, columns, VISITS, type=type, title="Visits by year", ordered=True)


def shares():
    columns = [[30, 25, 40, 35], [30, 50, 25, 35], [40, 25, 35, 30]]
    measure = Measure("Share of visits", "%")
    return Chart.of(
        ["Year", *SITES[:3]], YEARS, columns, measure, type="percent_bar", title="Visits", imprint=Imprint()
    )


def laid_out(chart, house="statistics_portal", **changes):
    style = sample_style(chart, Random(1), None, [house])
    return fit(chart, replace(style, **{"log": False, "credit": False, **changes}), Scan(), None)


def proven(engine, layout, damage=lambda source: source):
    style = layout.style
    scene, pixels = CHART_ENGINES[engine].draw(damage(write_source(engine, layout)), style.font, style.dpi)
    return scene, prove(layout.chart, scene, pixels, style.font, 12)


def swap(old, new):
    def damage(source):
        assert re.search(old, source)
        return re.sub(old, new, source)

    return damage


@pytest.mark.parametrize("house", houses())
def test_each_house_is_picked_by_name_and_proven_at_once(house):
    for engine, type in zip(ENGINES, ["line", "grouped_bar"], strict=True):
        sample = figmill.Charts(style=house, engine=engine, type=type, seed=len(house))[0]
        assert sample.params["style"] == house and sum(sample.params["redraws"].values()) <= 1


def test_an_unknown_house_is_refused_with_the_known_ones():
    with pytest.raises(UsageError, match=r"Did you mean ggplot.*seaborn"):
        figmill.Charts(style="ggplot2")


def test_about_a_third_of_made_up_charts_lose_their_title_and_no_other_does():
    rng = Random(0)
    own = by_site(900, 400, 300, 100, credit="Gate counts")
    made_up = replace(own, keeps_title=False)
    styles = [sample_style(own, rng, None) for _ in range(600)]
    untitled = [style for style in styles if not published(made_up, style, rng).title]
    assert 0.28 < len(untitled) / len(styles) < 0.4
    for style in styles:
        chart = published(own, style, rng)
        assert (chart.title, chart.table, chart.imprint.parts) == (own.title, own.table, {})


def test_no_task_of_an_untitled_chart_names_what_only_a_title_would_say():
    samples = figmill.Charts(n=12, style="statistics_portal", type="bar,line,radar,pie", series=1)
    untitled = [sample for sample in samples if not sample.truth["title"]]
    assert len(untitled) > 8
    for sample in untitled:
        texts = [element for element in sample.elements if element.role == "text"]
        shown = " ".join(text.text for text in texts)
        assert "title" not in {text.part for text in texts}
        assert sample.truth["measures"][0]["name"] in shown
        for task in sample.tasks:
            assert "the title" not in task.prompt
            if task.task == "summary":
                assert all(name in shown for name in re.findall(r"\bfor ([A-Z]\w+)", task.answer))


@pytest.mark.parametrize(
    ("chart", "names"),
    [
        (by_site(900, 400, 300, 100), {("Harbour",), ("Museum",)}),
        (by_site(900, 890, 310, 300), set()),
        (by_year([10, 30, 20, 10]), {("2020",)}),
        (by_year([10, 20, 30, 40]), {("2019", "2022")}),
        (by_year([10, 20, 30, 40], [30, 28, 26, 24]), {("Harbour", "Castle")}),
        (by_year([50, 20, 50, 50], [30, 28, 26, 24]), set()),
    ],
)
def test_a_headline_is_about_what_stands_out(chart, names):
    assert {headline.names for headline in true_headlines(chart)} == names


@pytest.mark.parametrize("engine", ENGINES)
def test_a_false_headline_or_a_lost_subtitle_is_rejected(engine):
    chart = by_site(900, 400, 300, 100)
    headline = true_headlines(chart)[0]
    chart = replace(chart, title=headline.text, subtitle=chart.title, headline=headline)
    proven(engine, laid_out(chart))
    with pytest.raises(Rejected, match="title missing"):
        proven(engine, laid_out(chart), swap("Visits by site", "Visits"))
    with pytest.raises(Rejected, match="false headline"):
        proven(engine, laid_out(replace(chart, table=by_site(400, 900, 300, 100).table)))


def test_no_answer_stands_in_a_headline():
    headlines = 0
    for sample in figmill.Charts(n=16, style="survey_report", type="horizontal_bar,line", engine="vega-lite"):
        title = sample.truth["title"]
        table = Table.from_json(sample.truth["table"])
        is_headline = any(element.part == "subtitle" for element in sample.elements)
        headlines += is_headline
        names = {*table.columns[1:], *(row[0] for row in table.rows)}
        answers = {task.answer for task in sample.tasks if task.task == "qa"}
        assert not is_headline or not [name for name in answers & names if f" {name} " in f" {title} "]
    assert headlines > 5


@pytest.mark.parametrize("engine", ENGINES)
def test_furniture_is_no_data_and_its_source_scores_full_marks(engine):
    layout = laid_out(by_site(1900, 1400, 1300, 1100, imprint=IMPRINT), bands=True, labels=True)
    scene, readings = proven(engine, layout)
    assert len(scene.marks) == len(readings) == 4
    assert len(scene.furniture) == 12  # two rules, a tab, a logo, three icons on their tiles, and two bands
    assert [reading.label.text for reading in readings.values()] == ["1 900", "1 400", "1 300", "1 100"]
    source = write_source(engine, layout)
    assert grade_code(source + "\n ", source).score == 1


def test_each_text_of_an_imprint_has_its_part():
    sample = figmill.Charts(style="statistics_portal", type="bar")[0]
    links = [element for element in sample.elements if element.part == "link"]
    assert len(links) == 2 and all(link.box[1] > 0.9 * sample.height and not link.ref for link in links)


def with_vega_furniture(mark):
    def damage(source):
        spec = json.loads(source)
        spec["layer"].append({"name": "furniture_more", "data": {"values": [{}]}, "mark": mark})
        return json.dumps(spec)

    return damage


BLOCK = "from matplotlib.patches import Rectangle\nfig.add_artist(Rectangle({}, 0.03, 0.03, color='grey'))\nplt.show()"
VEGA_BLOCK = {"type": "rect", "fill": "grey", "x": 40, "x2": 60, "y": 150, "y2": 170}


@pytest.mark.parametrize(
    ("engine", "damage"),
    [
        ("matplotlib", swap(r"plt\.show\(\)", BLOCK.format((0.2, 0.4)))),  # on a bar
        ("matplotlib", swap(r"plt\.show\(\)", BLOCK.format((0.8, 0.75)))),  # where it could pass for one
        ("matplotlib", swap("alpha=0.035", "alpha=0.17")),
        ("vega-lite", with_vega_furniture(VEGA_BLOCK)),
        ("vega-lite", swap('"opacity": 0.035', '"opacity": 0.17')),
    ],
)
def test_furniture_in_the_plot_is_rejected(engine, damage):
    layout = laid_out(by_site(900, 400, 300, 100, imprint=Imprint()), bands=True, labels=False)
    proven(engine, layout)
    with pytest.raises(Rejected, match="furniture covers data"):
        proven(engine, layout, damage)


@pytest.mark.parametrize("engine", ENGINES)
def test_an_imprint_must_be_drawn_and_names_no_measure(engine):
    chart = by_site(900, 400, 300, 100, imprint=Imprint(note="Note: Visits are rounded.")).untitled()
    layout = laid_out(chart)
    with pytest.raises(Rejected, match="note missing"):
        proven(engine, layout, swap("are rounded", "are counted"))
    with pytest.raises(Rejected, match="measure not named"):
        proven(engine, layout, swap('"Visits"', '"Values"'))


@pytest.mark.parametrize(
    ("engine", "damage", "reason"),
    [
        ("matplotlib", swap(r"\[15.0, 45.0,", "[45.0, 15.0,"), "mark differs from table"),
        ("matplotlib", swap(r"\[15.0, 45.0,", "[15.0, 30.0,"), "series not named"),
        ("vega-lite", swap(r'"equal": "2019"', '"equal": "2018"'), "series not named"),
    ],
)
def test_a_header_names_each_series_above_its_own_segment(engine, damage, reason):
    layout = laid_out(shares(), "survey_report", legend="direct", labels=True, bare=True)
    scene, _ = proven(engine, layout)
    assert not scene.legends and [axis.direction for axis in scene.axes] == ["y"]
    with pytest.raises(Rejected, match=reason):
        proven(engine, layout, damage)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_line_without_a_value_axis_is_held_to_its_short_labels(engine):
    chart = by_year([2100, 3400, 2800, 4500])
    layout = laid_out(chart, "survey_report", labels=True, bare=True, short=True)
    scene, readings = proven(engine, layout)
    assert [axis.direction for axis in scene.axes] == ["x"]
    assert [reading.label.text for reading in readings.values()] == ["2.1k", "3.4k", "2.8k", "4.5k"]
    with pytest.raises(Rejected, match="mark differs from table"):
        proven(engine, layout, swap("2800", "3000"))
    with pytest.raises(Rejected, match="label differs from table"):
        proven(engine, layout, swap(r"\.1f", ".0f"))


def test_values_are_shortened_only_where_that_is_exact():
    layout = laid_out(by_year([2140, 3400, 2800, 4500]), "dashboard", labels=True, short=True)
    assert layout.number(2140).replace(",", "") == "2140"
