"""A dataset's figures as conversations: what every export format, and `figmill train`, starts from."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from urllib.parse import quote

from figmill.core.sample import Sample, Task
from figmill.export.box_frames import BoxFrame, Size
from figmill.export.selection import TaskSelection
from figmill.export.turns import grouped
from figmill.models.shown_pictures import PictureLimits, portable, redrawn
from figmill.store.arrow_rows import to_batch
from figmill.store.folder import Folder, batches
from figmill.store.matching_rows import matching_tasks

PNG = b"\x89PNG"
THINK = "First reason inside <think></think> tags."
_AS_STORED = "kind", "engine", "source", "truth", "params"
_COLUMNS = "id", "image", "width", "height", "tasks", *_AS_STORED
# What trainers take for a picture or a box, and the control tokens of common chat templates.
_PLACEHOLDER = re.compile(
    r"<(?=(?:image|img|/img|video|audio|bbox|ref-object|cot-process|start-image|IMG_CONTEXT|/?s|global-img|image_soft_token"
    r"|fake_token_around_image|(?:start|end)_of_\w+|row_\d_col_\d|\|\w+\|)>)"
)


@dataclass(frozen=True, slots=True)
class Turn:
    task: Task  # the gold, as a scorer takes it
    prompt: str
    reply: str


@dataclass(frozen=True, slots=True)
class Example:
    turns: list[Turn]

    @property
    def id(self) -> str:
        return self.turns[0].task.id

    @property
    def sees(self) -> bool:
        return self.turns[0].task.input == "image"

    def messages(self, placeholder: str = "") -> list[dict[str, str]]:
        """`placeholder` marks the picture, at the start of the first turn."""
        said = []
        for turn in self.turns:
            said.append({"role": "user", "content": turn.prompt})
            said.append({"role": "assistant", "content": turn.reply})
        if self.sees:
            first = said[0]
            first["content"] = placeholder + first["content"]
        return said


@dataclass(frozen=True, slots=True)
class ExportedFigure:
    id: str
    picture: bytes
    size: Size
    examples: list[Example]
    tasks: list[Task]  # as a dataset stores them, with boxes in this picture's pixels
    kind: str
    engine: str
    source: str
    truth: str
    params: str

    def name(self, *, stamped: bool = False) -> str:
        """Of its picture's file."""
        stem = self.id
        if stamped:
            first = self.examples[0].turns[0]
            stem += first.task.stamp
        return picture_name(stem, self.picture)

    def gold(self, example: Example) -> dict[str, str]:
        """What a reward needs to score the last turn. All are strings: loaders mistype a column of empty lists."""
        task = example.turns[-1].task
        alternatives = json.dumps(task.alternatives) if task.alternatives else "[]"
        tolerance = "" if task.tolerance is None else str(task.tolerance)
        before = self.source if task.task == "edit" else ""
        return {
            "id": task.id,
            "task": task.task,
            "solution": task.answer,
            "answer_type": task.answer_type,
            "alternatives": alternatives,
            "tolerance": tolerance,
            "before": before,
            "language": task.language,
        }


def figures(folder: Folder, split: str, selection: TaskSelection) -> Iterator[ExportedFigure]:
    """Those that have an example. Elements, the bulk of a row's Python objects, are never read."""
    yield from filter(None, selection.mapped(partial(_figure, selection=selection), _rows(folder, split)))


def _rows(folder: Folder, split: str) -> Iterator[dict[str, Any]]:
    for _, file in folder.shards(split):
        for batch in batches(folder.proven(split, file), _COLUMNS):
            yield from batch.to_pylist()


def sample_figure(sample: Sample, selection: TaskSelection) -> ExportedFigure | None:
    """What `figures` would give for this sample if it were stored."""
    [row] = to_batch([replace(sample, elements=())]).to_pylist()
    return _figure(row, selection)


def _figure(row: dict[str, Any], selection: TaskSelection) -> ExportedFigure | None:
    stored_size = row["width"], row["height"]
    frame = BoxFrame.of(stored_size, selection.boxes, PictureLimits(selection.max_pixels))
    picked = selection.pick(row["id"], matching_tasks(selection.where, row))
    tasks = [frame.task(task) for task in picked]
    if not tasks:
        return None
    if selection.turns > 1:
        truth = json.loads(row["truth"])
        talks = grouped(tasks, truth, selection.turns)
    else:
        talks = [[task] for task in tasks]
    examples = [Example([_turn(task, selection) for task in talk]) for talk in talks]
    size = frame.shown if selection.shrinks_pictures else stored_size
    picture = row["image"]["bytes"]
    picture = portable(picture) if size == stored_size else redrawn(picture, size)
    as_stored = {name: row[name] for name in _AS_STORED}
    in_pixels = BoxFrame(stored_size, size, size)
    own_tasks = list(map(in_pixels.moved, picked))
    return ExportedFigure(row["id"], picture, size, examples, own_tasks, **as_stored)


def _turn(task: Task, selection: TaskSelection) -> Turn:
    prompt, reply = task.prompt, task.answer
    if selection.reasoning and task.reasoning:
        reply = f"<think>\n{task.reasoning}\n</think>\n\n{reply}"
        if selection.asks_to_think:
            prompt = f"{prompt}\n{THINK}"
    return Turn(task, _as_text(prompt), _as_text(reply))


def _as_text(text: str) -> str:
    """A zero-width space, which scorers ignore, keeps a label such as `Upload <image>` text."""
    return _PLACEHOLDER.sub("<\u200b", text)


def picture_name(stem: str, picture: bytes) -> str:
    """Quoted, so that no id in someone else's dataset can name a file elsewhere."""
    ending = "png" if picture.startswith(PNG) else "jpg"
    return f"{quote(stem, safe='')}.{ending}"


def as_png(picture: bytes, size: Size) -> bytes:
    return picture if picture.startswith(PNG) else redrawn(picture, size)
