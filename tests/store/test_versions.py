"""Stored folders of each format version. Never write these fixtures again: they stand for what users already have."""

import itertools
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from fake_figures import Fake, files

import figmill
from figmill.cli.main import main
from figmill.core.errors import UsageError
from figmill.core.table import Table
from figmill.store.manifest import FORMAT_VERSION

VERSION_1 = Path(__file__).with_name("version_1")
VERSION_2 = Path(__file__).with_name("version_2")
IDS = ["train-0000000", "train-0000001", "test-0000000"]


def version_of(folder):
    return json.loads((folder / "manifest.json").read_text())["format_version"]


@pytest.mark.parametrize("stored", [VERSION_1, VERSION_2], ids=["1", "2"])
def test_every_format_opens_whole(stored, load_dataset):
    samples = list(figmill.load(stored))
    assert [sample.id for sample in samples] == IDS
    assert [sample.kind for sample in samples] == ["flowchart", "flowchart", "chart"]
    for sample in samples:
        assert sample.image.size == (sample.width, sample.height)
        assert sample.elements
        assert [task.kind for task in sample.tasks if task.task == "qa"] == sample.params["questions"]
        assert {task.language for task in sample.tasks} == {"en"}
    assert not figmill.check(stored, workers=1).faults
    assert load_dataset(stored).num_rows == {"train": 2, "test": 1}


def test_format_1_goes_through_view_export_and_eval(tmp_path):
    tasks = [task for sample in figmill.load(VERSION_1) for task in sample.tasks if task.task == "qa"]
    predictions = tmp_path / "predictions.jsonl"
    predictions.write_text("".join(json.dumps({"id": task.id, "reply": task.answer}) + "\n" for task in tasks))
    commands = [
        ["view", VERSION_1, "-o", tmp_path / "gallery.html"],
        ["export", VERSION_1, "--to", "trl", "-o", tmp_path / "trl"],
        ["eval", VERSION_1, "--split", "train", "--task", "qa", "--predictions", predictions, "-o", tmp_path / "run"],
    ]
    for command in commands:
        assert main([str(word) for word in command]) == 0
    scores = (tmp_path / "run" / "scores.jsonl").read_text().splitlines()
    assert {json.loads(line)["score"] for line in scores} == {1}


def test_a_quantity_of_format_1_keeps_five_percent():
    tasks = [task for sample in figmill.load(VERSION_1) for task in sample.tasks]
    assert {task.tolerance for task in tasks if task.answer_type == "quantity"} == {0.05}
    assert {task.tolerance for task in tasks if task.answer_type != "quantity"} == {None}


def test_format_2_holds_parts_lines_and_heads(load_dataset):
    flowchart, _, chart = figmill.load(VERSION_2)
    assert all(element.heads for element in flowchart.elements if element.role == "edge")
    texts = [element for element in chart.elements if element.role == "text"]
    assert {"title", "tick"} <= {text.part for text in texts}
    assert all(" ".join(line.text for line in text.lines) == text.text for text in texts)
    stored = load_dataset(VERSION_2)["test"][0]
    assert [task["tolerance"] for task in stored["tasks"]] == [task.tolerance for task in chart.tasks]


def test_a_format_1_folder_takes_a_new_split_and_keeps_its_shards(tmp_path, load_dataset):
    folder = shutil.copytree(VERSION_1, tmp_path / "set")
    shards = files(folder / "data")
    figmill.write(Fake(3, split="more"), folder, workers=1)
    assert version_of(folder) == FORMAT_VERSION
    assert shards.items() <= files(folder / "data").items()
    assert list(figmill.load(folder)) == [*figmill.load(VERSION_1), *Fake(3, split="more")]
    assert not figmill.check(folder, workers=1).faults
    for streaming in (False, True):
        data = load_dataset(folder, streaming=streaming)
        old, new = next(iter(data["train"])), next(iter(data["more"]))
        assert old["image"].size == (old["width"], old["height"])
        assert (old["tasks"][0]["language"], new["tasks"][0]["language"]) == (None, "en")


def test_an_interruption_at_any_write_harms_no_format_1_folder(tmp_path, load_dataset, monkeypatch):
    rename = Path.replace
    for stop in itertools.count():
        folder = shutil.copytree(VERSION_1, tmp_path / str(stop))
        writes = itertools.count()

        def interrupted(draft, path, writes=writes, stop=stop):
            if next(writes) == stop:
                raise KeyboardInterrupt
            return rename(draft, path)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", interrupted)
            try:
                figmill.write(Fake(3, split="more"), folder, workers=1)
                break
            except KeyboardInterrupt:
                pass
        assert list(figmill.load(folder, "train")) == list(figmill.load(VERSION_1, "train"))
        figmill.write(Fake(3, split="more"), folder, workers=1)
        assert not figmill.check(folder, workers=1).faults
        assert load_dataset(folder).num_rows == {"train": 2, "test": 1, "more": 3}
    assert stop >= 4  # the card, the manifest twice, and the shard


def test_a_missing_cell_is_stored_as_null(tmp_path, load_dataset):
    table = Table(("Year", "Sales"), (("2019", None), ("2020", 0)))

    def with_a_gap(sample, index):
        return replace(sample, kind="chart", truth={"type": "bar", "table": table.to_json()}, elements=())

    figmill.write(Fake(1, change=with_a_gap), tmp_path / "set", workers=1)
    assert '[["2019", null], ["2020", 0]]' in load_dataset(tmp_path / "set")["train"][0]["truth"]
    assert Table.from_json(next(figmill.load(tmp_path / "set")).truth["table"]) == table
    assert not figmill.check(tmp_path / "set", workers=1).faults


def test_a_newer_format_is_refused_by_name(tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "set")
    (folder / "manifest.json").write_text('{"format_version": 3, "splits": []}')
    before = files(folder)
    for use in (figmill.load, figmill.check, lambda folder: figmill.write(Fake(), folder)):
        with pytest.raises(UsageError, match=r"format 3.*upgrade figmill"):
            use(folder)
    assert files(folder) == before
