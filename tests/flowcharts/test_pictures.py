"""Stored pictures, checked from outside: by their pixels, another rasteriser, the stock Graphviz and Tesseract."""

import io
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache

import numpy as np
import pytest
import resvg
from PIL import Image, ImageOps

import figmill
from figmill.core.errors import Rejected
from figmill.drawing.colour import rgb
from figmill.drawing.fonts import PRINT
from figmill.drawing.legibility import Line, check_setting
from figmill.drawing.raster import rasterise
from figmill.flowcharts import figure
from figmill.flowcharts.engines import ENGINES
from figmill.flowcharts.flowchart_style import palettes


@cache
def drawn(n=48, **options):
    return list(figmill.Flowcharts(n=n, seed=7, **options))


MIXES = [
    {},
    {"n": 32, "family": "process", "labels": "domain,sentences,code,random", "difficulty": "easy,medium,hard"},
    {"n": 24, "family": "dag,process", "look": "sketch", "scan": "none,easy,hard,photo,screenshot"},
    {"n": 24, "family": "dag,network,process", "look": "stock", "difficulty": "easy", "scan": "none,none,medium"},
    {"n": 12, "scan": "hard", "difficulty": "medium,hard"},
]


@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_every_part_of_the_truth_has_its_element_inside_a_picture_of_fair_size(mix):
    samples = drawn(**mix)
    assert set(Counter(sample.engine for sample in samples).values()) == {len(samples) // 4}
    for sample in samples:
        truth, size = sample.truth, (sample.width, sample.height)
        assert (sample.image.size, sample.image.format) == (size, "PNG" if sample.params["scan"] == "none" else "JPEG")
        assert max(size) <= 4 * min(size)
        assert len(truth["nodes"]) > 20 or sample.width * sample.height <= 2_200_000
        assert sample.params["min_text_px"] >= (16 if sample.params["scan"] == "hard" else 12)
        wanted = [
            (role, item["id"], item.get("label", ""))
            for role in ("node", "junction", "group")
            for item in truth[f"{role}s"]
        ]
        wanted += [("edge", f"{edge['source']}->{edge['target']}", edge["label"]) for edge in truth["edges"]]
        wanted += [("text", ref, text) for _, ref, text in wanted if text]
        assert sorted((e.role, e.ref, e.text) for e in sample.elements) == sorted(wanted)
        boxes = {e.ref: e.box for e in sample.elements if e.role != "text"}
        for element in sample.elements:
            x1, y1, x2, y2 = element.box
            assert 0 <= x1 < x2 <= sample.width
            assert 0 <= y1 < y2 <= sample.height
            if element.role == "text":
                assert np.ptp(np.asarray(sample.image.convert("L").crop(element.box))) > 35
            if element.role == "edge":
                for end, (x, y) in zip(element.ref.split("->"), (element.points[0], element.points[-1]), strict=True):
                    left, top, right, bottom = boxes[end]
                    assert max(left - x, x - right, top - y, y - bottom) <= 2.5 * sample.params["min_text_px"]


def test_triples_come_in_reading_order():
    for sample in drawn():
        boxes = [next(e.box for e in sample.elements if e.ref == node["id"]) for node in sample.truth["nodes"]]
        for place, earlier in enumerate(boxes):
            assert all(later[3] > earlier[1] for later in boxes[place + 1 :])  # none lies wholly above an earlier one
        order = [node["label"] for node in sample.truth["nodes"]]
        arrows = [
            (order.index(a), order.index(b)) for a, relation, b in sample.truth["triples"] if relation != "partOf"
        ]
        assert arrows == sorted(arrows)


def test_the_reasoning_for_triples_notes_flow_ranks_and_degrees_as_the_picture_has_them():
    for sample in drawn(n=16, family="network", difficulty="easy"):
        head, *ranks = sample.tasks[0].reasoning.splitlines()
        arrows = [(a, b) for a, _, b in sample.truth["triples"]]
        axis = int(head.endswith("Rows:"))
        middles = {e.text: e.box[axis] + e.box[axis + 2] for e in sample.elements if e.role == "node"}
        noted = [re.findall(r"(?:^|; )(.+?) \((\d+) in, (\d+) out\)", rank) for rank in ranks]
        assert sorted(note for rank in noted for note in rank) == sorted(
            (node, str(sum(b == node for _, b in arrows)), str(sum(a == node for a, _ in arrows))) for node in middles
        )
        places = [middles[rank[0][0]] for rank in noted]
        assert places == sorted(places)
        onward = sum(np.sign(middles[b] - middles[a]) for a, b in arrows)
        assert head.split()[1] == (("left.", "right."), ("up.", "down."))[axis][int(onward > 0)]


def test_figures_look_like_many_authors_work():
    params = [sample.params for sample in drawn()]
    assert sum(map(len, palettes().values())) >= 90
    assert all(len(set(p["palettes"])) == 5 for p in params if p["scheme"] in ("palette", "dark"))
    assert {p["scheme"] for p in params} == {"palette", "plain", "dark", "stock"}
    assert {p["direction"] for p in params} == {"TB", "BT", "LR", "RL"}
    assert len({p["font"] for p in params}) >= 8
    assert len({node["shape"] for sample in drawn() for node in sample.truth["nodes"]}) >= 10


def test_a_sample_depends_on_nothing_drawn_before_it():
    figures = figmill.Flowcharts(seed=7)
    assert [figures[index] for index in (47, 3, 20, 9)] == [drawn()[index] for index in (47, 3, 20, 9)]
    assert figmill.Flowcharts(seed=7, split="test")[3].truth != drawn()[3].truth != figmill.Flowcharts(seed=8)[2].truth


def test_max_pixels_is_kept_or_the_run_is_refused():
    for sample in drawn(8, max_pixels=512 * 768, difficulty="easy", scan="none,medium"):
        assert sample.width * sample.height <= 512 * 768
        assert sample.params["min_text_px"] >= 12
    with pytest.raises(figmill.UsageError, match="cannot hold 20 nodes"):
        figmill.Flowcharts(max_pixels=40_000)
    with pytest.raises(figmill.UsageError, match="cannot hold 20 nodes"):
        figmill.Flowcharts(max_pixels=512 * 512)


def test_a_long_process_in_lanes_survives_a_hard_scan():
    for sample in figmill.Flowcharts(
        n=6, family="process", labels="sentences", nodes=20, groups=3, scan="hard", engine="mermaid"
    ):
        assert sample.params["min_text_px"] >= 16


@pytest.mark.parametrize("engine", ENGINES)
def test_a_large_graph_gets_a_large_picture_and_is_never_cropped(engine):
    sample = figmill.Flowcharts(engine=engine, nodes=120, unlabeled=0.9)[0]
    assert len(sample.truth["nodes"]) == 120
    assert sample.params["min_text_px"] >= 15
    assert all(e.box[2] < sample.width and e.box[3] < sample.height for e in sample.elements)


def test_clipped_and_small_text_is_rejected():
    for line, reason in [
        (Line("a", (90, 5, 101, 20), 14, (0, 0, 0)), "clipped"),
        (Line("a", (5, 5, 9, 9), 11.9, (0, 0, 0)), "small"),
    ]:
        with pytest.raises(Rejected, match=reason):
            check_setting([line], PRINT[0], (100, 100), 12)


@pytest.mark.parametrize("engine", ["mermaid", "graphviz", "plantuml"])
def test_the_rasteriser_agrees_with_resvg(engine, monkeypatch):
    calls = []
    monkeypatch.setattr(figure, "rasterise", lambda *arguments: calls.append(arguments) or rasterise(*arguments))
    list(figmill.Flowcharts(n=3, engine=engine, font=PRINT[0].regular, difficulty="easy"))
    options = resvg.usvg.Options.default()
    options.load_font_file(str(PRINT[0].regular))
    for svg, font, *_ in calls:
        box = svg.split('viewBox="')[1].split('"')[0].split()
        size = round(float(box[2])), round(float(box[3]))
        head, body = svg[svg.index("<svg") :].split(">", 1)
        inherited = " ".join(part for part in head.split(" ") if part.startswith("font-size"))
        inherited += f' width="{size[0]}" height="{size[1]}" font-family="Arimo"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {inherited}>{body}'
        theirs = resvg.render(resvg.usvg.Tree.from_str(svg, options), (1, 0, 0, 0, 1, 0), bg_color=(128, 128, 128, 255))
        ours = rasterise(svg, font, size, background="#808080").astype(int)
        apart = np.abs(ours - np.asarray(Image.open(io.BytesIO(bytes(theirs))).convert("RGB"))).max(2)
        assert (apart > 110).mean() < 0.002


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz's dot is not installed")
@pytest.mark.parametrize("engine", ["graphviz", "diagrams"])
def test_the_source_draws_the_same_graph_in_the_stock_tool(engine, tmp_path):
    for sample in [sample for mix in MIXES[:2] for sample in drawn(**mix) if sample.engine == engine][10:16]:
        if engine == "graphviz":
            svg = subprocess.run(
                ["dot", "-Tsvg"], input=sample.source, capture_output=True, text=True, check=True
            ).stdout
        else:
            script = sample.source.replace("show=False", "show=False, outformat='svg'")
            subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
            svg = (tmp_path / "diagrams_image.svg").read_text()
        drawing = ENGINES["graphviz"].read(svg, PRINT[0])
        # The SVG of Graphviz 2.43 has no opacity for text, so a transparent label comes in the page's colour.
        transparent = set(map(rgb, re.findall(r"fontcolor=.(#\w{6})00", sample.source)))
        for edge in drawing.edges:
            edge.texts = [line for line in edge.texts if line.colour not in transparent]
            edge.name = re.sub(r":\w+", "", edge.name)  # without its ports
        assert {(n.name, n.label) for n in drawing.nodes if n.label} == {
            (n["id"], n["label"]) for n in sample.truth["nodes"]
        }
        assert {(e.name, e.label) for e in drawing.edges} == {
            (e.ref, e.text) for e in sample.elements if e.role == "edge"
        }
        assert {group.label for group in drawing.groups} == {group["label"] for group in sample.truth["groups"]}


@pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
def test_tesseract_reads_the_text_boxes_as_labelled(tmp_path):
    crops, labels = [], []
    for sample in drawn():
        for element in [element for element in sample.elements if element.role == "text"][2::3]:
            x1, y1, x2, y2 = element.box
            crop = ImageOps.autocontrast(sample.image.convert("L").crop((x1 - 1, y1 - 1, x2 + 1, y2 + 1)))
            crop = crop if np.median(crop) > 127 else ImageOps.invert(crop)
            crops.append(ImageOps.expand(ImageOps.scale(crop, 2), 16, 255))
            labels.append(element.text)
    crops[0].save(tmp_path / "boxes.tif", save_all=True, append_images=crops[1:])
    command = ["tesseract", tmp_path / "boxes.tif", "-", "--psm", "6"]
    pages = subprocess.run(
        command, capture_output=True, text=True, check=True, env=os.environ | {"OMP_THREAD_LIMIT": "1"}
    )
    read = [" ".join(page.split()) for page in pages.stdout.split("\f")]
    wrong = [(label, text) for label, text in zip(labels, read, strict=False) if label != text]
    print(f"Tesseract read {len(labels) - len(wrong)} of {len(labels)} boxes exactly; the rest: {wrong}")
    assert len(read) >= len(labels) > 300
    assert len(wrong) <= 0.05 * len(labels)
