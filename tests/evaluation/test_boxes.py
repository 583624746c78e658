"""Boxes are scored in the frame that the model saw, whatever its server does to large pictures."""

import io
import json
import re
from dataclasses import replace

import pytest
from chat_server import picture_of, prompt_of, serving
from PIL import Image
from quiz_figures import Quiz

import figmill
from figmill.core.generator import numbered
from figmill.core.prompts import grounding
from figmill.core.sample import Task

SIZES = [(400, 300), (2400, 1800), (4000, 500), (900, 900)]
NEAR = 0.95  # the overlap of boxes whose edges are rounded to whole pixels
SERVERS = {
    "short side of 768": lambda width, height: min(1, 2048 / max(width, height), 768 / min(width, height)),
    "long side of 1568": lambda width, height: min(1, 1568 / max(width, height), (1.15e6 / width / height) ** 0.5),
    "area of 1,003,520": lambda width, height: min(1, (1_003_520 / width / height) ** 0.5),
}


class Squares(Quiz):
    """One white box on black, in pictures of several sizes."""

    def draw(self, index):
        sample, (width, height) = super().draw(index), SIZES[index]
        box = [width * 7 // 10, height * 7 // 10, width * 8 // 10, height * 8 // 10]
        picture, file = Image.new("L", (width, height)), io.BytesIO()
        picture.paste(255, box)
        picture.save(file, "PNG")
        task = Task(task="grounding", prompt=grounding("the white box"), answer=str(box), answer_type="box")
        tasks = numbered(sample.id, [task])
        return replace(sample, image_bytes=file.getvalue(), width=width, height=height, tasks=tasks, elements=())


@pytest.fixture(scope="module")
def squares(tmp_path_factory):
    folder = tmp_path_factory.mktemp("squares")
    figmill.write(Squares(len(SIZES)), folder, workers=1)
    return folder


def looking(scale):
    """A model that finds the box in the picture that its server leaves it."""

    def respond(body):
        sent = picture_of(body)
        seen = sent.resize([round(side * scale(*sent.size)) for side in sent.size])
        return str(list(seen.convert("L").point(lambda grey: 255 * (grey > 127)).getbbox()))

    return respond


@pytest.mark.parametrize("name", SERVERS)
@pytest.mark.parametrize("options", [[], ["--max-pixels", 90_000], ["--max-pixels", 3_000_000]])
def test_a_model_that_sees_the_box_is_right_and_is_told_the_size_that_it_sees(run, squares, name, options):
    with serving(looking(SERVERS[name])) as server:
        assert run(*options, server=server, folder=squares)[1]["grounding"]["score"] > NEAR
    for body in server.seen:
        stated = re.search(r"The picture is (\d+) x (\d+) pixels", prompt_of(body))
        assert tuple(map(int, stated.groups())) == picture_of(body).size


def test_a_run_s_replies_keep_their_frame_when_they_are_scored_again(run, squares, tmp_path):
    with serving(looking(lambda *_: 1)) as server:
        run(server=server, folder=squares)
    for source, output in (("out", "again"), ("again", "once more")):
        results = figmill.evaluate(squares, tmp_path / output, predictions=tmp_path / source / "predictions.jsonl")
        assert results["tasks"]["grounding"]["score"] > NEAR


def test_runs_in_different_frames_share_their_tasks(run, squares, tmp_path):
    with serving(lambda _: "[700, 700, 800, 800]") as server:
        assert run("--boxes", "1000", server=server, folder=squares)[1]["grounding"]["score"] == 1
    gold = [{"id": task.id, "reply": task.answer} for sample in figmill.load(squares) for task in sample.tasks]
    (tmp_path / "gold.json").write_text(json.dumps(gold))
    figmill.evaluate(squares, tmp_path / "gold", predictions=tmp_path / "gold.json")
    assert figmill.compare([tmp_path / "out", tmp_path / "gold"], tmp_path / "both.html") == []


def test_predictions_on_a_shrunk_export_are_refused_in_another_frame(run, squares, tmp_path):
    figmill.export_to(squares, "swift", tmp_path / "export", max_pixels=90_000)
    rows = map(json.loads, (tmp_path / "export" / "train.jsonl").read_text().splitlines())
    made = [{"response": row["solution"], "messages": row["messages"], "images": row["images"]} for row in rows]
    (tmp_path / "made.json").write_text(json.dumps(made))
    assert run("--predictions", tmp_path / "made.json", folder=squares)[0] == 2
    _, tasks = run("--predictions", tmp_path / "made.json", "--max-pixels", 90_000, folder=squares)
    assert tasks["grounding"]["score"] == 1


def test_saved_boxes_are_never_scored_in_another_frame(run, squares, capsys):
    with serving(lambda _: "[700, 700, 800, 800]") as server:
        run("--boxes", "1000", server=server, folder=squares)
        assert run(server=server, folder=squares)[0] == 2
    assert "boxes in another frame" in capsys.readouterr().err
