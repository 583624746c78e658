"""Replies that were made elsewhere: figmill's own predictions file, ms-swift's and LLaVA's."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.sample import unstamped
from figmill.core.text import read_text
from figmill.evaluation.cases import Case
from figmill.export.box_frames import STATED_SIZE
from figmill.export.conversations import THINK
from figmill.models import Reply
from figmill.models.shown_pictures import PictureLimits

FORMS = '{"id", "reply"}, LLaVA\'s {"question_id", "text"} or ms-swift\'s {"messages", "images", "response"}'
_REPLY_KEYS = ("reply", "response", "text", "error")
Key = tuple[str, str | None]  # an id and None, or a picture's name and a prompt


@dataclass(frozen=True, slots=True)
class Prediction:
    line: int
    reply: Reply
    fingerprint: str | None
    size: str  # the picture's, as its prompt stated it

    def fits(self, case: Case) -> bool:
        return self.fingerprint in (None, case.fingerprint) and self.size in case.task.prompt


class Predictions:
    """ms-swift keeps no ids, so its rows are found by picture and prompt, never by their order."""

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path = path
        self.rows: dict[Key, Prediction] = {}
        self.limits = PictureLimits()  # of the pictures that a run of figmill's own asked for boxes in
        for number, row in _rows(path, encoding):
            try:
                key, text, size = _read(row)
                if "picture_limits" in row:
                    self.limits = PictureLimits(*row["picture_limits"])
            except (LookupError, TypeError, AttributeError, StopIteration) as error:
                raise UsageError(f"line {number} of {path} is not a prediction; each line must be {FORMS}") from error
            self._add(key, Prediction(number, _reply(row, text), row.get("fingerprint"), size))

    def _add(self, key: Key, new: Prediction) -> None:
        """A reply replaces an earlier failure. Two replies that differ are refused."""
        earlier = self.rows.get(key)
        if not earlier or earlier.reply.error:
            self.rows[key] = new
        elif not new.reply.error and earlier.reply.text != new.reply.text:
            name, _ = key
            raise UsageError(f"lines {earlier.line} and {new.line} of {self.path} give two replies to {name}; keep one")

    def match(self, figures: Iterable[list[Case]]) -> tuple[dict[str, Reply], set[str], int]:
        """The replies by task id, the kinds of task that they answer, and how many predictions were left over."""
        by_picture = defaultdict(list)
        for picture, prompt in self.rows:
            if prompt is not None:
                by_picture[picture].append(prompt)
        alike = {(unstamped(name), prompt): row for (name, prompt), row in self.rows.items()}
        replies = {}
        tasks: set[str] = set()
        used = set()
        for cases in figures:
            for case in cases:
                task = case.task
                keys: list[Key] = [(task.id, None)]
                prompt = ""
                if by_picture:
                    prompt = _plain(task.prompt)
                    keys += _picture_keys(case, prompt, by_picture, is_only_task=len(cases) == 1)
                found = next((self.rows[key] for key in keys if key in self.rows), None)
                if found and found.fits(case):
                    replies[task.id] = found.reply
                    tasks.add(task.task)
                    used.add(found.line)
                    continue
                namesake = alike.get((unstamped(task.id), None)) or alike.get((case.figure, prompt))
                if other := found or namesake:
                    raise UsageError(
                        f"line {other.line} of {self.path} is a reply to another dataset's {case.figure}, or to "
                        "another prompt; give the folder, --boxes and --max-pixels that the replies were made with"
                    )
        return replies, tasks, len(self.rows) - len(used)


def _picture_keys(case: Case, prompt: str, by_picture: Mapping[str, list[str]], is_only_task: bool) -> Iterator[Key]:
    """Where a row with no id may be, the surest first. `by_picture` has the prompts of each picture's rows."""
    if case.task.input == "image":
        yield case.figure + case.task.stamp, prompt
        yield case.figure, prompt
        yield case.name or case.figure, prompt
    else:
        yield "", prompt
    # A benchmark's picture under someone else's prompt, where there is one task that it can answer.
    prompts = by_picture.get(case.name, [])
    if case.name and is_only_task and len(prompts) == 1:
        yield case.name, prompts[0]


def _reply(row: dict[str, Any], text: str | None) -> Reply:
    if error := row.get("error"):
        return Reply(error=str(error))
    if text is None:
        return Reply(error="the prediction is null")
    return Reply(text, cut=row.get("cut") is True)


def _rows(path: Path, encoding: str | None) -> Iterator[tuple[int, Any]]:
    text = read_text(path, encoding)
    number = 1
    try:
        if text.lstrip().startswith("["):
            yield from enumerate(json.loads(text), 1)
            return
        for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
            if line.strip():
                yield number, json.loads(line)
    except (json.JSONDecodeError, RecursionError) as error:
        number += getattr(error, "lineno", 1) - 1
        raise UsageError(f"line {number} of {path} is not valid JSON; each line must be {FORMS}") from error


def _read(row: dict[str, Any]) -> tuple[Key, str | None, str]:
    """A row's key, its reply, and what its prompt said of the picture's size."""
    name = next(name for name in _REPLY_KEYS if name in row)
    text = row[name]
    if not isinstance(text, str | None):
        text = json.dumps(text, ensure_ascii=False)
    id = row.get("id", row.get("question_id"))
    if id is not None:
        return (str(id), None), text, ""
    asked = [message for message in row["messages"] if message["role"] == "user"]
    prompt = asked[-1]["content"]
    images = row.get("images") or [""]
    image = images[0]
    file = image if isinstance(image, str) else image["path"]
    picture = PureWindowsPath(file).stem
    size = STATED_SIZE.search(prompt)
    return (picture, _plain(prompt)), text, size[0] if size else ""


def _plain(prompt: str) -> str:
    """Without what trainers and exports add to a prompt: placeholders, spaces, the picture's size, a call to think."""
    prompt = STATED_SIZE.sub("", prompt.removesuffix(THINK))
    return re.sub(r"[\s\u200b\u2060]", "", prompt).replace("<image>", "")
