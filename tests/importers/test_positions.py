"""draw.io and BPMN files: read back from what canvas writes, and drawn again at their own positions."""

import numpy as np
import pytest

import figmill
from figmill.importers.sources import Sources
from figmill.readers.sources import read_file, read_source


def triples(truth):
    return sorted(map(tuple, truth["triples"]))


@pytest.mark.parametrize("family", ["dag", "network", "process", "bpmn"])
def test_the_source_of_a_canvas_figure_reads_as_its_truth(family):
    for sample in figmill.Flowcharts(engine="canvas", family=family, difficulty="easy,medium", n=10, seed=5):
        graph = read_source(sample.source)
        assert sorted(graph.triples()) == triples(sample.truth)
        if family == "bpmn":
            assert {node.id: node.shape for node in graph.nodes} == {n["id"]: n["shape"] for n in sample.truth["nodes"]}


def assert_same_positions(sample, graph):
    """The picture is the file's page, scaled and shifted."""
    labels = [node.label for node in graph.nodes]
    given = {node.label: graph.placement.boxes[node.id] for node in graph.nodes if labels.count(node.label) == 1}
    drawn = {element.text: element.box for element in sample.elements if element.role == "node"}
    before, after = (np.array([boxes[label] for label in given]) @ [0.5, 0.5j, 0.5, 0.5j] for boxes in (given, drawn))
    before, after = before - before.mean(), after - after.mean()
    assert abs(after - before * abs(after).sum() / abs(before).sum()).max() < 3


@pytest.mark.parametrize(("family", "ending"), [("process", "drawio"), ("bpmn", "bpmn")])
def test_an_imported_file_keeps_its_positions(tmp_path, family, ending):
    originals = list(figmill.Flowcharts(engine="canvas", family=family, difficulty="easy", n=3, seed=2))
    for number, original in enumerate(originals):
        (tmp_path / f"{number}.{ending}").write_text(original.source, "utf-8")
    for sample, original in zip(Sources(tmp_path, workers=1), originals, strict=True):
        assert (sample.engine, sample.params["positions"]) == ("canvas", "kept")
        assert triples(sample.truth) == triples(original.truth)
        assert sample.source[:5] == original.source[:5]
        assert_same_positions(sample, read_file(tmp_path / sample.params["file"]).graph)


def page(boxes, arrows):
    cells = "".join(
        f'<mxCell id="{id}" value="{id}" vertex="1"><mxGeometry x="{x}" y="{y}" width="{w}" height="{h}"/></mxCell>'
        for id, (x, y, w, h) in boxes.items()
    )
    cells += "".join(
        f'<mxCell id="{a}{b}" value="{text}" edge="1" source="{a}" target="{b}"/>' for a, text, b in arrows
    )
    return f"<diagram><mxGraphModel><root>{cells}</root></mxGraphModel></diagram>"


def test_each_page_is_mended_in_place_or_else_placed_afresh(tmp_path):
    row = {"Wash": (0, 0, 90, 40), "Rinse": (160, 0, 90, 40), "Dry": (320, 0, 90, 40), "Fold": (320, 140, 90, 40)}
    # The first arrow runs through Rinse, the next two lie on each other, and the last is a loop.
    arrows = [("Wash", "quick", "Dry"), ("Dry", "", "Fold"), ("Fold", "damp", "Dry"), ("Rinse", "", "Rinse")]
    crossing = {"Left": (-20, -20, 300, 100), "Right": (140, -40, 300, 260)}  # Rinse lies in both
    (tmp_path / "laundry.drawio").write_text(f"<mxfile>{page(row, arrows)}{page(row | crossing, arrows[:2])}</mxfile>")
    first, second = Sources(tmp_path, workers=1)
    assert [(each.params["page"], each.params["positions"]) for each in (first, second)] == [(1, "kept"), (2, "new")]
    assert_same_positions(first, read_file(tmp_path / "laundry.drawio", page=1).graph)
    for number, sample in enumerate((first, second), 1):
        assert triples(sample.truth) == sorted(read_file(tmp_path / "laundry.drawio", page=number).graph.triples())
