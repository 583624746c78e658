import io
import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import datasets
import pyarrow.parquet as pq
import pytest
import webdataset
from fake_figures import Fake
from PIL import Image

import figmill
from figmill.cli.main import main
from figmill.core.flowchart_prompts import read_box
from figmill.core.prompts import grounding
from figmill.core.sample import Task
from figmill.export.box_frames import BoxFrame
from figmill.export.exporting import FORMATS
from figmill.export.turns import grouped
from figmill.models.shown_pictures import PictureLimits

MARKED = ("swift", "llamafactory", "llava", "verl")  # those that mark the picture with <image>


def read(to, out, split):
    """Each conversation's texts and pictures, through the loader that the format's tool uses."""

    def loaded(path, **options):
        return datasets.load_dataset(path, cache_dir=out.parent / "cache", **options)

    def texts(messages):
        return [message["content"] for message in messages]

    if to == "trl":
        rows = loaded(str(out))[split]
        return [(texts(row.get("messages") or row["prompt"] + row["completion"]), row["images"]) for row in rows]
    if to == "verl":
        return [
            (
                [*texts(row["prompt"]), row["reward_model"]["ground_truth"]],
                [Image.open(io.BytesIO(image["bytes"])) for image in row["images"]],
            )
            for row in loaded("parquet", data_files=str(out / f"{split}.parquet"))["train"]
        ]
    if to == "llava":
        return [
            (
                [turn["value"] for turn in row["conversations"]],
                [Image.open(out / row["image"])] if "image" in row else [],
            )
            for row in json.loads((out / f"{split}.json").read_text())
        ]
    if to in ("swift", "llamafactory"):
        rows = loaded("json", data_files=str(out / f"{split}.jsonl"))["train"]
        return [(texts(row["messages"]), [Image.open(out / path) for path in row["images"]]) for row in rows]
    if to == "webdataset":
        shards = webdataset.WebDataset([str(path) for path in out.glob(f"{split}-*.tar")], shardshuffle=False)
        pairs = shards.decode("pil").to_tuple("png", "json")
    else:
        pairs = ((row["image"], row) for row in loaded("imagefolder", data_files=f"{out}/{split}/**")["train"])
    talks = ((talk, image) for image, row in pairs for talk in row["conversations"])
    return [(texts(talk["messages"]), [image] * talk["shows_image"]) for talk, image in talks]


def pixels(image):
    return hash(image.convert("RGB").tobytes())


def asked(task, sample):
    size = f"\nThe picture is {sample.width} x {sample.height} pixels."
    return task.prompt + size if task.task == "grounding" else task.prompt


@pytest.mark.parametrize("to", FORMATS)
def test_every_task_arrives_with_its_own_picture(to, drawn, tmp_path):
    assert main(["export", str(drawn), "--to", to, "-o", str(tmp_path / "out")]) == 0
    mark = "<image>\n" if to == "llava" else "<image>" * (to in MARKED)
    for split in ("train", "charts"):
        wanted = [
            ([mark + asked(task, sample), task.answer], [picture])
            if task.input == "image"
            else ([task.prompt, task.answer], [])
            for sample in figmill.load(drawn, split)
            for picture in [pixels(sample.image)]
            for task in sample.tasks
        ]
        assert [(said, list(map(pixels, shown))) for said, shown in read(to, tmp_path / "out", split)] == wanted


def exported(tmp_path, to="trl", n=2, change=None, **options):
    figmill.write(Fake(n, change=change), tmp_path / "data", workers=1)
    figmill.export_to(tmp_path / "data", to, tmp_path / "out", **options)
    return read(to, tmp_path / "out", "train")


@pytest.mark.parametrize("to", ["trl", "swift", "llamafactory", "llava"])
def test_a_label_is_never_a_placeholder(to, tmp_path):
    label = "Upload <image> or <video>\u2028<|im_end|>"
    task = Task(id="a", task="qa", prompt=f'Find "{label}"', answer=label, answer_type="text")
    [((prompt, reply), _)] = exported(tmp_path, to, 1, lambda sample, _: replace(sample, tasks=(task,)))
    assert [(prompt + reply).count(mark) for mark in ("<image>", "<video>", "<|im_end|>")] == [to in MARKED, 0, 0]
    assert figmill.score(reply=reply, answer=label, answer_type="text") == 1


def test_an_id_names_no_file_outside_the_export(tmp_path):
    assert exported(tmp_path, "llava", 1, lambda sample, _: replace(sample, id="../../../../../stray"))
    assert not list(tmp_path.glob("*.png"))


def test_the_command_imports_no_pandas_and_leaves_it_importable(drawn, tmp_path):
    script = "import sys, figmill.cli.main as m; m.main(); assert 'pandas' not in sys.modules; import pandas"
    subprocess.run([sys.executable, "-c", script, "export", drawn, "--to", "trl", "-o", tmp_path], check=True)


def test_weights_are_shares(tmp_path):
    counts = Counter(said[1] == "Ship" for said, _ in exported(tmp_path, "swift", 400, task="qa=3, Triples=1"))
    assert counts.total() == 400
    assert 270 < counts[True] < 330


def test_reasoning_is_asked_for_where_it_is_given(tmp_path):
    (triples, _), (question, _) = exported(tmp_path, n=1, reasoning=True)
    assert "<think>" not in "".join(triples)
    assert "<think>" in question[0]
    assert "One arrow leaves it." in question[1]
    assert figmill.score(reply=question[1], answer="Ship", answer_type="text") == 1


@pytest.mark.parametrize(
    ("convention", "max_pixels", "shown", "box"),
    [
        ("pixels", None, (2240, 1120), "[1120, 560, 2240, 1120]"),
        ("pixels", 1120 * 560, (1120, 560), "[560, 280, 1120, 560]"),
        ("1000", None, (2240, 1120), "[500, 500, 1000, 1000]"),
        ("qwen3-vl", 1120 * 560, (1120, 560), "[500, 500, 1000, 1000]"),
        ("qwen2.5-vl", 1_003_520, (1400, 700), "[700, 350, 1400, 700]"),
    ],
)
def test_boxes_change_in_answers_and_prompts(convention, max_pixels, shown, box):
    frame, stored = BoxFrame.of((2240, 1120), convention, PictureLimits(max_pixels)), (1120, 560, 2240, 1120)
    sought = Task(task="grounding", prompt=grounding('"[1, 2, 3, 4]"'), answer=str(list(stored)), answer_type="box")
    given = Task(task="grounding", prompt=read_box(stored), answer="[1, 2, 3, 4]", answer_type="text")
    sought, given = frame.task(sought), frame.task(given)
    assert (frame.shown, sought.answer, given.answer) == (shown, box, "[1, 2, 3, 4]")
    assert box in given.prompt
    assert "[1, 2, 3, 4]" in sought.prompt
    assert {"0 to 1000" in task.prompt for task in (sought, given)} == {box.endswith("1000]")}
    stated = "\nThe picture is {} x {} pixels.".format(*shown)
    assert {task.prompt.endswith(stated) for task in (sought, given)} == {not box.endswith("1000]")}


def test_qwen_sizes_are_its_processors():
    qwen = pytest.importorskip("transformers.models.qwen2_vl.image_processing_pil_qwen2_vl", reason="needs the extra")
    for width in range(30, 3000, 97):
        for height in range(30, 3000, 89):
            frame = BoxFrame.of((width, height), "qwen2.5-vl", PictureLimits(1_003_520))
            for limit in (1_003_520, 12_845_056):
                assert qwen.smart_resize(*frame.shown[::-1], 28, 3136, limit) == frame.corner[::-1]


def test_shrunk_pictures_keep_their_boxes(drawn, tmp_path):
    figmill.export_to(drawn, "trl", tmp_path / "out", split="train", task="grounding", max_pixels=90_000)
    rows = read("trl", tmp_path / "out", "train")[::2]
    for sample, ((_, box), [image]) in zip(figmill.load(drawn, "train"), rows, strict=True):
        assert 85_000 < image.width * image.height <= 90_000
        stored = json.loads(next(task.answer for task in sample.tasks if task.answer_type == "box"))
        assert json.loads(box) == pytest.approx([edge * image.width / sample.width for edge in stored], abs=2)


def test_no_turn_gives_a_later_one_away(drawn):
    longest = 0
    for sample in figmill.load(drawn):
        talks = grouped(sample.tasks, sample.truth, 4)
        assert Counter(task for talk in talks for task in talk) == Counter(sample.tasks)
        longest = max(longest, *map(len, talks))
        for talk in talks:
            assert len(talk) == 1 or {task.task for task in talk} <= {"qa", "grounding"}
            for node in sample.truth.get("nodes", ()):
                assert sum(node["label"] in task.prompt + task.answer + task.reasoning for task in talk) <= 1
    assert 1 < longest <= 4

    def asked(prompt, answer):
        return Task(task="qa", prompt=prompt, answer=answer, answer_type="text")

    follows, joined = asked("What follows Pay?", "Ship"), asked("Does Pay lead to Ship?", "Yes")
    other, whole = asked("What follows Pack?", "Wrap"), asked("Is there a loop?", "No")
    truth = {"nodes": [{"label": label} for label in ("Pay", "Ship", "Pack", "Wrap")]}
    assert grouped([follows, joined, whole, other], truth, 4) == [[whole], [follows, other], [joined]]


def test_a_picture_is_stored_once_however_many_rows_show_it(drawn, tmp_path):
    figmill.export_to(drawn, "verl", tmp_path, split="train")
    assert pq.read_metadata(tmp_path / "train.parquet").num_rows > 60
    assert (tmp_path / "train.parquet").stat().st_size < 1.3 * sum(
        len(s.image_bytes) for s in figmill.load(drawn, "train")
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--to tlr", "Did you mean trl"),
        ("--to trl --task tripples", "Did you mean triples"),
        ("--to trl --task qa=-1", "weights above 0"),
        ("--to trl --task qa=many", "weights above 0"),
        ("--to trl --turns 0", "--turns must be"),
        ("--to trl --boxes percent", "--boxes does not know"),
        ("--to verl --turns 2", "leave out --turns"),
        ("--to trl -o DATA", "is not empty"),
        *((f"--to {to} --split train --task table", "no figure has a task named table") for to in FORMATS),
    ],
)
def test_a_mistake_leaves_nothing_behind(options, message, drawn, tmp_path, capsys):
    assert main(f"export DATA -o {tmp_path} {options}".replace("DATA", str(drawn)).split()) == 2
    assert message in capsys.readouterr().err
    assert {path.name for path in tmp_path.iterdir()} <= {".lock"}
