"""A dataset's figures as conversations: what every export format, and `figmill train`, starts from."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

from figmill.core.sample import Task
from figmill.export.boxes import Frame, Size
from figmill.export.selection import Selection
from figmill.export.turns import grouped
from figmill.models.pictures import Limits, portable, redrawn
from figmill.store.folder import Folder, batches
from figmill.store.rows import tasks_of

PNG = b"\x89PNG"
THINK = "First reason inside <think></think> tags."
_AS_STORED = "engine", "source", "truth", "params"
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
        said = [
            {"role": role, "content": content}
            for turn in self.turns
            for role, content in (("user", turn.prompt), ("assistant", turn.reply))
        ]
        said[0]["content"] = placeholder * self.sees + said[0]["content"]
        return said


@dataclass(frozen=True, slots=True)
class Figure:
    id: str
    picture: bytes
    size: Size
    examples: list[Example]
    engine: str
    source: str
    truth: str
    params: str

    def name(self, *, stamped: bool = False) -> str:
        """Of its picture's file. Quoted, so that no id in someone else's dataset can name a file elsewhere."""
        stem = self.id + self.examples[0].turns[0].task.stamp if stamped else self.id
        return f"{quote(stem, safe='')}.{'png' if self.picture.startswith(PNG) else 'jpg'}"

    def gold(self, example: Example) -> dict[str, str]:
        """What a reward needs to score the last turn. All are strings: loaders mistype a column of empty lists."""
        task = example.turns[-1].task
        return {
            "id": task.id,
            "task": task.task,
            "solution": task.answer,
            "answer_type": task.answer_type,
            "alternatives": json.dumps(task.alternatives) if task.alternatives else "[]",
            "tolerance": "" if task.tolerance is None else str(task.tolerance),
            "before": self.source if task.task == "edit" else "",
        }


def figures(folder: Folder, split: str, selection: Selection) -> Iterator[Figure]:
    """Those that have an example. Elements, the bulk of a row's Python objects, are never read."""
    for _, file in folder.shards(split):
        columns = "id", "image", "width", "height", "tasks", *_AS_STORED
        for row in (row for batch in batches(folder.proven(split, file), columns) for row in batch.to_pylist()):
            frame = Frame.of((row["width"], row["height"]), selection.boxes, Limits(selection.max_pixels))
            if tasks := [frame.task(task) for task in selection.pick(row["id"], tasks_of(row))]:
                talks = [[task] for task in tasks]
                if selection.turns > 1:
                    talks = grouped(tasks, json.loads(row["truth"]), selection.turns)
                examples = [Example([_turn(task, selection) for task in talk]) for talk in talks]
                size = frame.shown if selection.shrinks_pictures else frame.stored
                picture = row["image"]["bytes"]
                picture = portable(picture) if size == frame.stored else redrawn(picture, size)
                yield Figure(row["id"], picture, size, examples, *map(row.get, _AS_STORED))


def _turn(task: Task, selection: Selection) -> Turn:
    prompt, reply = task.prompt, task.answer
    if selection.reasoning and task.reasoning:
        reply = f"<think>\n{task.reasoning}\n</think>\n\n{reply}"
        if selection.asks_to_think:
            prompt = f"{prompt}\n{THINK}"
    # A zero-width space, which scorers ignore, keeps a label such as `Upload <image>` text.
    return Turn(task, _PLACEHOLDER.sub("<\u200b", prompt), _PLACEHOLDER.sub("<\u200b", reply))


def as_png(picture: bytes, size: Size) -> bytes:
    return picture if picture.startswith(PNG) else redrawn(picture, size)
