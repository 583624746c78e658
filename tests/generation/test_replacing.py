"""An accepted run finishes: what cannot be proven gives way to an easier figure, and a fault is still called one."""

import pytest
from fontTools import subset
from fontTools.ttLib import TTFont

import figmill
from figmill.cli.main import main
from figmill.core.errors import Failure, Rejected
from figmill.core.replacing import REPLACED, REPLACED_FOR_A_FAULT
from figmill.drawing import fonts
from figmill.flowcharts import restyling
from figmill.generation.runner import write_splits

QUICK = {"engine": "graphviz", "difficulty": "easy"}
COMMAND = ["flowcharts", "--engine", "graphviz", "--difficulty", "easy", "-n", "10", "--workers", "1", "-o"]


@pytest.fixture
def spoil(monkeypatch):
    """Makes every drawing of a graph with at least so many nodes raise an error."""
    draw = restyling.draw_figure

    def spoil(nodes, error):
        def spoilt(graph, *rest):
            if len(graph.nodes) >= nodes:
                raise error
            return draw(graph, *rest)

        monkeypatch.setattr(restyling, "draw_figure", spoilt)

    return spoil


def test_a_flowchart_too_large_for_its_pixels_gives_way_to_a_smaller_one(monkeypatch):
    monkeypatch.setattr(figmill.Flowcharts, "contents", 1)
    figures = figmill.Flowcharts(engine="mermaid", nodes=14, max_pixels=170_000)
    sample = figures[0]
    assert sample.width * sample.height <= 170_000
    assert sample.params["nodes"] == len(sample.truth["nodes"]) < 14
    assert sample.params["difficulty"] == "easy"
    assert (sample.params["replaced"], sample.params["redraws"][REPLACED]) == ("too large", 1)
    assert figures[0] == sample


def test_a_chart_with_no_room_gives_way_to_one_with_fewer_marks():
    figures = figmill.Charts(type="bubble", rows=9, engine="matplotlib", max_pixels=160_000)
    sample = figures[0]
    assert sample.width * sample.height <= 160_000
    assert sample.params["type"] == "bubble" and sample.params["rows"] < 9
    assert sample.params["redraws"][REPLACED] == 1
    assert figures[0] == sample


def test_a_type_that_never_passes_gives_way_to_a_plain_one(monkeypatch):
    draw = figmill.Charts.figure

    def no_pies(self, chart, *rest):
        if chart.type == "pie":
            raise Rejected("text clipped")
        return draw(self, chart, *rest)

    monkeypatch.setattr(figmill.Charts, "figure", no_pies)
    params = figmill.Charts(type="pie", engine="matplotlib")[0].params
    assert (params["type"], params["replaced"]) == ("horizontal_bar", "text clipped")


@pytest.mark.parametrize(("reason", "count"), [("too large", REPLACED), ("arrows differ", REPLACED_FOR_A_FAULT)])
def test_replacements_are_counted_and_a_fault_is_named(tmp_path, capsys, spoil, reason, count):
    largest = sum(sample.params["nodes"] == 12 for sample in figmill.Flowcharts(n=10, **QUICK))
    assert largest
    spoil(12, Rejected(reason))
    assert main([*COMMAND, str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    assert f"replaced {largest} that could not be proven" in out
    assert ("fault in figmill" in err) == (count == REPLACED_FOR_A_FAULT)
    assert sum(sample.params["redraws"].get(count, 0) for sample in figmill.load(tmp_path)) == largest
    assert main(["check", str(tmp_path), "--workers", "1"]) == 0


def test_a_fault_in_every_drawing_stops_the_run(spoil):
    spoil(0, Rejected("arrows differ"))
    with pytest.raises(Failure, match="fault in figmill"):
        figmill.Flowcharts(**QUICK)[0]


def test_an_exception_is_never_hidden_by_a_replacement(spoil):
    spoil(8, KeyError("n7"))
    with pytest.raises(KeyError):
        figmill.Flowcharts(**QUICK)[0]


def test_options_that_most_figures_cannot_meet_are_refused_before_any_split_is_stored(tmp_path, spoil):
    spoil(10, Rejected("too large"))
    splits = [figmill.Flowcharts(n=5, nodes=8, **QUICK), figmill.Flowcharts(n=500, nodes=10, split="test", **QUICK)]
    with pytest.raises(figmill.UsageError, match=r'5 of the first 5 figures of split test .* "too large"'):
        write_splits(splits, tmp_path, workers=1)
    assert [file.name for file in tmp_path.iterdir() if file.name != ".lock"] == []


def font_without(characters, path):
    font = TTFont(fonts.HAND[3].regular)
    subsetter = subset.Subsetter()
    subsetter.populate(unicodes=set(font.getBestCmap()) - set(map(ord, characters)))
    subsetter.subset(font)
    font.save(path)
    return path


def test_what_is_known_before_drawing_is_refused_then(tmp_path):
    with pytest.raises(figmill.UsageError, match="cannot hold a chart"):
        figmill.Charts(max_pixels=100_000, scan="none,hard")
    with pytest.raises(figmill.UsageError, match="has no glyph for 'q'"):
        figmill.Charts(font=font_without("q", tmp_path / "font.ttf"))


def test_a_rare_character_that_the_font_lacks_does_not_stop_a_run(tmp_path):
    font = font_without("*", tmp_path / "font.ttf")
    samples = list(figmill.Flowcharts(n=6, family="process", labels="code", font=font, **QUICK))
    assert any("missing glyph" in sample.params["redraws"] for sample in samples)
    assert not any("*" in element.text for sample in samples for element in sample.elements)


@pytest.mark.parametrize("reason", ["text overlaps text", "a reason that is new"])
def test_with_no_limit_of_the_users_own_any_lasting_failure_is_a_fault(spoil, reason):
    spoil(0, Rejected(reason))
    with pytest.raises(Failure, match="fault in figmill") as caught:
        figmill.Flowcharts(**QUICK)[0]
    assert "smaller" not in str(caught.value)


def test_only_a_lack_of_room_is_put_down_to_the_users_options(spoil):
    spoil(0, Rejected("too large"))
    with pytest.raises(figmill.UsageError, match="Ask for smaller"):
        figmill.Flowcharts(nodes=9, **QUICK)[0]
    spoil(0, Rejected("faint line"))
    with pytest.raises(Failure, match="fault in figmill"):
        figmill.Flowcharts(nodes=9, **QUICK)[0]


def test_presets_that_most_figures_cannot_meet_are_a_fault(tmp_path, spoil):
    spoil(8, Rejected("text overlaps text"))
    with pytest.raises(Failure, match="fault in figmill"):
        write_splits([figmill.Flowcharts(n=5, **QUICK)], tmp_path, workers=1)
