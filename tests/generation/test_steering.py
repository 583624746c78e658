"""`where` and `hold_out` when figures are drawn."""

import pickle
from random import Random

import pytest

import figmill
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.chart_outlook import ChartSetting
from figmill.core.errors import UsageError
from figmill.core.held_out import ASPECTS, reserved
from figmill.core.steering import can_meet
from figmill.core.where import sample_slices, task_slices
from figmill.flowcharts import restyling
from figmill.flowcharts.content.lexicon import Lexicon
from figmill.flowcharts.flowchart_outlook import FlowchartSetting

SMALL = {"engine": "graphviz", "difficulty": "easy"}


def beyond(outlook, sample):
    """The sample's slices that the outlook would refuse."""
    slices = [task_slices(sample_slices(sample), task) for task in sample.tasks]
    pairs = {(key, text) for each in slices for key, texts in each.items() for text in texts}
    return {(key, text) for key, text in pairs if not can_meet(text, outlook.get(key, ()))}


@pytest.mark.parametrize(
    "options",
    [
        {"engine": "mermaid,graphviz,diagrams,canvas", "family": "dag,network,process"},
        {"engine": "canvas", "family": "process,bpmn"},
    ],
)
def test_whatever_a_flowchart_has_can_be_asked_for(options):
    figures = figmill.Flowcharts(n=12, difficulty="easy", look="clean,sketch,stock", scan="none,easy", **options)
    outlook = figures.outlook({})
    for sample in figures:
        values = sample.params | {"engine": sample.engine}
        setting = FlowchartSetting(*(values[name] for name in FlowchartSetting._fields))
        assert not beyond(outlook.of(setting), sample)


def test_whatever_a_chart_has_can_be_asked_for():
    figures = figmill.Charts(n=24, seed=1, engine="matplotlib")
    outlook = figures.outlook(None, has_scans=False)
    for sample in figures:
        setting = ChartSetting(sample.params["type"], sample.engine, "none")
        assert not beyond(outlook.of(setting), sample)


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        (["direction=bt", "font=tinos"], {"direction": "BT", "font": "Tinos", "family": "dag"}),
        ({"lanes": True}, {"lanes": True, "family": "process", "look": "clean", "scan": "none"}),
        ("nodes=5.0", {"nodes": 5}),
        ("kind=printed", {"labels": "code"}),
        ("domain=Salmon Farming", {"domain": "salmon farming"}),
    ],
)
def test_flowcharts_meet_the_filter_and_leave_a_default_only_where_they_must(where, expected):
    for sample in figmill.Flowcharts(n=2, where=where, **SMALL):
        assert sample.params | expected == sample.params


def test_a_rare_style_is_found_before_anything_is_drawn(monkeypatch):
    figures = figmill.Flowcharts(n=3, difficulty="easy", where=["effects=grid+shadow", "direction=RL", "scheme=dark"])
    drawings = []
    draw_figure = restyling.draw_figure
    monkeypatch.setattr(restyling, "draw_figure", lambda *given: drawings.append(1) or draw_figure(*given))
    samples = list(figures)
    assert all({"grid", "shadow"} <= set(sample.params["effects"]) for sample in samples)
    assert len(drawings) == sum(1 + sum(sample.params["redraws"].values()) for sample in samples)


def test_charts_meet_the_filter_and_are_drawn_hardly_more_often(monkeypatch):
    where = {"style": "Dashboard", "value_labels": "false", "question": "passes_threshold", "font": "cousine"}
    figures = figmill.Charts(n=3, engine="matplotlib", type="bar,line,pie", where=where)
    engine = type(CHART_ENGINES["matplotlib"])
    drawings = []
    draw = engine.draw
    monkeypatch.setattr(engine, "draw", lambda *given: drawings.append(1) or draw(*given))
    for sample in figures:
        assert [sample.params[key] for key in ("style", "value_labels", "font")] == ["dashboard", False, "Cousine"]
        assert "passes_threshold" in [task.kind for task in sample.tasks]
    assert len(drawings) <= 4 * len(figures)


def test_a_filtered_sample_depends_on_its_index_alone():
    figures = figmill.Flowcharts(where=["loops=Yes", "curve=Square"], **SMALL)
    in_order = [figures[index] for index in range(3)]
    assert pickle.loads(pickle.dumps(figures))[2] == in_order[2]
    assert len({sample.source for sample in in_order}) == 3
    assert figures.recipe()["where"] == {"curve": ["square"], "loops": ["true"]}


def test_a_filter_on_an_option_gives_that_options_rows():
    filtered = figmill.Flowcharts(where=["engine=graphviz", "difficulty=easy"])
    assert filtered[1] == figmill.Flowcharts(**SMALL)[1]


@pytest.mark.parametrize(
    ("generator", "options", "cause"),
    [
        ("Flowcharts", {"where": "directon=LR"}, "Did you mean direction"),
        ("Flowcharts", {"where": "direction=up"}, "Choose from: BT, LR, RL, TB"),
        ("Flowcharts", {"where": "lanes=true", "family": "dag"}, "Choose from: false"),
        ("Flowcharts", {"where": "nodes=30", "nodes": "5-9"}, "lies outside --nodes 5-9"),
        ("Flowcharts", {"where": ["look=sketch", "scheme=dark"]}, "never with the others"),
        ("Flowcharts", {"where": "font=Tinos", "hold_out": "fonts=tinos"}, "cannot occur"),
        ("Flowcharts", {"hold_out": "domains=helth"}, "Did you mean health"),
        ("Flowcharts", {"hold_out": "colours"}, "Choose from: domains, themes, fonts, styles"),
        ("Flowcharts", {"hold_out": "domains=health", "domain": "health"}, "leaves none of the domains"),
        ("Flowcharts", {"where": "lanes=true", "family": "bpmn", "engine": "mermaid"}, "whatever the filter"),
        ("Charts", {"where": "style=gplot"}, "Did you mean ggplot"),
        ("Charts", {"where": ["type=pie", "rows=90"]}, "never with the others"),
        ("Charts", {"where": ["type=pie", "negatives=true"]}, "Their negatives was: false"),
        ("Charts", {"only": "styles", "style": "ggplot"}, "leaves none of the styles"),
        ("Charts", {"only": "fonts=Caveat"}, "leaves none of the fonts"),
    ],
)
def test_what_cannot_occur_is_refused_with_what_can(generator, options, cause):
    with pytest.raises(UsageError, match=cause):
        getattr(figmill, generator)(**options)


def test_a_part_adds_its_conditions_to_those_of_its_split(tmp_path):
    file = tmp_path / "recipe.yaml"
    split = "splits:\n train:\n  n: 1\n  where: {direction: [LR, RL], engine: graphviz}\n  hold_out: fonts\n  mix:\n"
    part = "   - {kind: flowcharts, hold_out: {domains: health}, where: {direction: %s, nodes: 4-6}}\n"
    file.write_text(split + part % "bt")
    [figures] = figmill.Recipe(file).splits["train"].parts.values()
    assert figures.recipe()["where"] == {"direction": ["bt"], "engine": ["graphviz"], "nodes": ["4-6"]}
    assert figures.recipe()["hold_out"].keys() == {"domains", "fonts"}
    file.write_text(split + part % "up")
    with pytest.raises(UsageError, match="line 7, `where`: direction=up cannot occur"):
        figmill.Recipe(file)


@pytest.mark.parametrize("option", ["hold_out", "only"])
def test_held_out_domains_do_not_even_lend_their_words(option):
    lexicon = figmill.Flowcharts(**{option: "domains"}).lexicon
    names = {domain.name.lower() for seed in range(20) for domain in lexicon.pick(Random(seed))}
    kept = set(reserved()["domains"])
    everything = {name.lower() for name in Lexicon().subjects()}
    assert kept < everything
    assert names == (kept if option == "only" else everything - kept)


def test_graphs_without_the_reserved_domains_have_none_of_their_labels():
    def words(**options):
        domains = figmill.Flowcharts(**options).lexicon.pick(Random(0))
        return {label for domain in domains for label in (*domain.nodes, *domain.edges)}

    assert words(hold_out="domains").isdisjoint(words(only="domains"))


def test_every_chart_type_can_be_drawn_on_both_sides():
    types = figmill.Charts().options()["type"]
    assert figmill.Charts(only=ASPECTS).options()["type"] == types
    assert figmill.Charts(hold_out=ASPECTS).options()["type"] == types


def test_the_built_in_test_split_shares_no_domain_theme_font_or_style_with_training(tmp_path):
    train, test = figmill.Recipe("general").splits.values()
    for split in (train, test):
        parts = [split.parts[name] for name in ("placed by hand", "all charts")]
        samples = [part[index] for part in parts for index in range(8)]
        figmill.write(samples, tmp_path, split=split.split, origin={"by": "a test"})
    shared = figmill.check(tmp_path, workers=1).shared["train", "test"]
    assert [shared[name].both for name in ("domains", "themes", "fonts", "house styles")] == [0, 0, 0, 0]
    assert shared["labels"].both < shared["labels"].other / 4


@pytest.mark.parametrize("generator", [figmill.Flowcharts, figmill.Charts])
def test_a_filter_chooses_the_language(generator):
    assert generator(where="language=DE")[0].params["language"] == "de"
    with pytest.raises(figmill.UsageError, match="its own part"):
        generator(where="language=de,fr")


@pytest.mark.parametrize("generator", [figmill.Flowcharts, figmill.Charts])
def test_english_can_be_asked_for_though_no_figure_states_it(generator, tmp_path):
    figmill.write(generator(n=1, split="german", language="de"), tmp_path / "data", workers=1)
    with pytest.raises(figmill.UsageError, match="language=en does not occur"):
        figmill.export_to(tmp_path / "data", "trl", tmp_path / "none", where="language=en")
    figmill.write(generator(n=2, split="english", where="language=en"), tmp_path / "data", workers=1)
    exported = figmill.export_to(tmp_path / "data", "trl", tmp_path / "out", where="language=en")
    assert {name: counts.figures for name, counts in exported.splits.items()} == {"german": 0, "english": 2}


def test_the_reserved_words_are_said_to_be_english():
    with pytest.raises(figmill.UsageError, match="German domains, since the reserved ones are English"):
        figmill.Flowcharts(language="de", only="domains")
