"""Annotations are in the truth and the elements, and a picture that shows them falsely or hides data fails."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import figmill
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.annotations.choosing import ANNOTATIONS, annotated
from figmill.charts.annotations.error_bands import BandLimits
from figmill.charts.figures.writing import write_source
from figmill.charts.proof.prove import prove
from figmill.charts.types import TYPES
from figmill.core.errors import Rejected
from figmill.drawing.scan import Scan

CHARTS = figmill.Charts(style="matplotlib")
TYPE_FOR = {"threshold": "bar", "range": "line", "callout": "line", "fit": "scatter", "band": "survival"}
TYPE_FOR["inset"] = "training_curve"
CASES = [(engine, kind) for kind, maker in ANNOTATIONS.items() for engine in maker.engines]


@cache
def annotated_chart(engine, kind):
    rng = Random(kind)
    while True:
        order = CHARTS.tables.order(TYPE_FOR[kind], rng)
        chart = annotated(CHARTS.tables.chart(order, rng), engine, rng, [kind])
        try:
            if chart.annotations:
                return CHARTS.figure(chart, engine, Scan(), rng)
        except Rejected:
            continue


def prove_source(proven, engine, source):
    style = proven.facts.layout.style
    scene, pixels = CHART_ENGINES[engine].draw(source, style.font, style.dpi)
    return prove(proven.facts.chart, scene, pixels, style.font, 12)


def source_with(proven, engine, *annotations):
    layout = proven.facts.layout
    return write_source(engine, replace(layout, chart=replace(layout.chart, annotations=annotations)))


def shifted(annotation, chart):
    """The annotation a little off: by a row, or by a twentieth of the values' range."""
    step = (max(chart.values[-1]) - min(chart.values[-1])) / 20
    match annotation.kind:
        case "threshold":
            return replace(annotation, value=annotation.value + step)
        case "range":
            return replace(annotation, first=annotation.first - 1)
        case "callout":
            return replace(annotation, row=abs(annotation.row - 1))
        case "fit":
            first, *others = annotation.lines
            return replace(
                annotation, lines=(first._replace(values=(first.values[0] + step, first.values[1])), *others)
            )
        case "band":
            (lower, upper), *others = annotation.bands
            dented = (*lower[:30], lower[30] - step, *lower[31:])
            return replace(annotation, bands=(BandLimits(dented, upper), *others))
    return replace(annotation, y_ticks=annotation.y_ticks[:-1])


@pytest.mark.parametrize(("engine", "kind"), CASES)
def test_an_annotation_that_is_missing_or_misplaced_is_rejected(engine, kind):
    proven = annotated_chart(engine, kind)
    (annotation,) = proven.facts.chart.annotations
    for annotations in ((), (shifted(annotation, proven.facts.chart),)):
        with pytest.raises(Rejected, match=r"annotation differs|annotation not named"):
            prove_source(proven, engine, source_with(proven, engine, *annotations))


@pytest.mark.parametrize(("engine", "kind"), CASES)
def test_an_annotation_is_in_the_truth_and_the_elements(engine, kind):
    proven = annotated_chart(engine, kind)
    (truth,) = proven.facts.chart.truth()["annotations"]
    elements = proven.picture.elements
    assert truth["kind"] == kind
    assert [element.ref for element in elements if element.role == "annotation"] == ["/annotations/0"]
    labels = [element.text for element in elements if element.ref == "/annotations/0/label"]
    assert labels == ([truth["label"]] if "label" in truth else [])


@pytest.mark.parametrize(
    ("kind", "old", "new", "reason"),
    [
        ("threshold", r"ax.text\(([\d.]+), [\d.]+", r"ax.text(\1, 1.03", "differs|overlaps"),
        ("threshold", r'linestyle="--", linewidth=1.2', "linewidth=1.2, alpha=0.05", "annotation differs"),
        ("range", r"alpha=0.13", "alpha=0.9", "annotation differs|low contrast"),
        ("band", r"alpha=0.15", "alpha=0.02", "annotation differs"),
        ("band", r"color=colors\[i\], alpha", "color=colors[i - 1], alpha", "annotation differs"),
        ("band", r"hading shows the 95%", "hading shows the", "annotation not named"),
        ("fit", r'"--", color="#\w+"', '"--", color="#123456"', "annotation differs"),
        ("inset", r"inset.plot\(xs(\S+), values\S+,", r"inset.plot(xs\1, values\1[::-1],", "annotation differs"),
        ("inset", r"ax.add_patch.*", "", "annotation differs"),
    ],
)
def test_a_damaged_script_is_rejected(kind, old, new, reason):
    proven = annotated_chart("matplotlib", kind)
    damaged = re.sub(old, new, proven.source, count=1)
    assert damaged != proven.source
    with pytest.raises(Rejected, match=reason):
        prove_source(proven, "matplotlib", damaged)


def test_an_inset_on_the_data_is_rejected():
    proven = annotated_chart("matplotlib", "inset")
    layout = proven.facts.layout
    (inset,) = layout.chart.annotations
    on_a_curve = layout.scales[0].share(layout.chart.values[0][len(layout.chart.labels) // 2])
    moved = replace(inset, place=(layout.plot[0] / 2, layout.plot[1] * min(0.7, max(0.3, on_a_curve))))
    with pytest.raises(Rejected, match="annotation covers data"):
        prove_source(proven, "matplotlib", source_with(proven, "matplotlib", moved))


@pytest.mark.parametrize("engine", CHART_ENGINES)
def test_a_note_on_the_data_is_rejected(engine):
    proven = annotated_chart(engine, "callout")
    layout = proven.facts.layout
    (note,) = layout.chart.annotations
    row = 1 if note.row > 3 else len(layout.chart.labels) - 2
    place = layout.band * (row + 0.5), layout.plot[1] * layout.scales[0].share(layout.chart.values[0][row])
    with pytest.raises(Rejected, match="annotation covers data"):
        prove_source(proven, engine, source_with(proven, engine, replace(note, place=place)))


@pytest.mark.parametrize("engine", CHART_ENGINES)
def test_code_answers_score_1_and_the_code_before_an_edit_does_not(engine):
    for sample in figmill.Charts(n=1, type="line", engine=engine, annotations="threshold,callout,fit", series=1):
        assert sample.truth["annotations"]
        for task in sample.tasks:
            if task.task in ("to_code", "edit"):
                assert figmill.score(reply=f"{task.answer}\n", answer=task.answer, answer_type="code") == 1
    proven = annotated_chart(engine, "threshold")
    assert figmill.score(reply=source_with(proven, engine), answer=proven.source, answer_type="code") < 1


def test_a_fair_share_of_the_default_mix_is_annotated():
    rng = Random(0)
    charts = [CHARTS.tables.chart(CHARTS.tables.order(type, rng), rng) for type in TYPES for _ in range(6)]
    kinds = [[each.kind for each in annotated(chart, "matplotlib", rng).annotations] for chart in charts]
    assert 0.1 < sum(map(bool, kinds)) / len(kinds) < 0.3


def test_the_option_chooses_the_kinds():
    assert "annotations" not in figmill.Charts(type="survival", annotations="none", engine="vega-lite")[0].truth
    assert set(figmill.Charts(annotations="inset").types) == {"training_curve", "spectrum"}
    with pytest.raises(figmill.UsageError, match="none of those annotations"):
        figmill.Charts(type="pie", annotations="fit")


def test_a_panel_may_be_annotated():
    samples = figmill.Charts(n=4, type="composite", engine="vega-lite", annotations="threshold,range,callout")
    refs = [element.ref for sample in samples for element in sample.elements if element.role == "annotation"]
    assert refs and all(re.fullmatch(r"/panels/\d/annotations/\d", ref) for ref in refs)
