"""Replies that were made elsewhere: figmill's own predictions file, ms-swift's and LLaVA's."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.sample import unstamped
from figmill.core.text import read_text
from figmill.evaluation.cases import Case
from figmill.export.boxes import STATED_SIZE
from figmill.export.examples import THINK
from figmill.models import Reply
from figmill.models.pictures import Limits

FORMS = '{"id", "reply"}, LLaVA\'s {"question_id", "text"} or ms-swift\'s {"messages", "images", "response"}'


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
        self.rows: dict[tuple[str, str | None], Prediction] = {}  # by (id, None), or by (picture, prompt)
        self.limits = Limits()  # of the pictures that a run of figmill's own asked for boxes in
        for number, row in _rows(path, encoding):
            try:
                key, text, size = _read(row)
                if "picture_limits" in row:
                    self.limits = Limits(*row["picture_limits"])
            except (LookupError, TypeError, AttributeError, StopIteration) as error:
                raise UsageError(f"line {number} of {path} is not a prediction; each line must be {FORMS}") from error
            failed = str(row.get("error") or "the prediction is null")
            reply = Reply(error=failed) if text is None or row.get("error") else Reply(text, cut=row.get("cut") is True)
            earlier = self.rows.get(key)
            if earlier and not earlier.reply.error and not reply.error and earlier.reply.text != reply.text:
                raise UsageError(f"lines {earlier.line} and {number} of {path} give two replies to {key[0]}; keep one")
            if not earlier or earlier.reply.error:
                self.rows[key] = Prediction(number, reply, row.get("fingerprint"), size)

    def match(self, figures: Iterable[list[Case]]) -> tuple[dict[str, Reply], set[str], int]:
        """The replies by task id, the kinds of task that they answer, and how many predictions were left over."""
        by_picture = defaultdict(list)
        for picture, prompt in self.rows:
            if prompt is not None:
                by_picture[picture].append(prompt)
        alike = {(unstamped(name), prompt): row for (name, prompt), row in self.rows.items()}
        replies, tasks, used = {}, set[str](), set()
        for cases in figures:
            for case in cases:
                keys: list[tuple[str, str | None]] = [(case.task.id, None)]
                prompt = _plain(case.task.prompt) if by_picture else ""
                if by_picture:
                    names = case.figure + case.task.stamp, case.figure, case.name or case.figure
                    keys += [(name, prompt) for name in (names if case.task.input == "image" else [""])]
                    # A benchmark's picture under someone else's prompt, where there is one task that it can answer.
                    if case.name and len(cases) == 1 and len(by_picture.get(case.name, ())) == 1:
                        keys.append((case.name, by_picture[case.name][0]))
                found = next((self.rows[key] for key in keys if key in self.rows), None)
                if found and found.fits(case):
                    replies[case.task.id] = found.reply
                    tasks.add(case.task.task)
                    used.add(found.line)
                elif other := found or alike.get((unstamped(case.task.id), None)) or alike.get((case.figure, prompt)):
                    raise UsageError(
                        f"line {other.line} of {self.path} is a reply to another dataset's {case.figure}, or to "
                        "another prompt; give the folder, --boxes and --max-pixels that the replies were made with"
                    )
        return replies, tasks, len(self.rows) - len(used)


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


def _read(row: dict[str, Any]) -> tuple[tuple[str, str | None], str | None, str]:
    """A row's key, its reply, and what its prompt said of the picture's size."""
    value = row[next(name for name in ("reply", "response", "text", "error") if name in row)]
    text = value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if (id := row.get("id", row.get("question_id"))) is not None:
        return (str(id), None), text, ""
    prompt = next(message["content"] for message in reversed(row["messages"]) if message["role"] == "user")
    image = (row.get("images") or [""])[0]
    picture = PureWindowsPath(image if isinstance(image, str) else image["path"]).stem
    size = STATED_SIZE.search(prompt)
    return (picture, _plain(prompt)), text, size[0] if size else ""


def _plain(prompt: str) -> str:
    """Without what trainers and exports add to a prompt: placeholders, spaces, the picture's size, a call to think."""
    prompt = STATED_SIZE.sub("", prompt.removesuffix(THINK))
    return re.sub(r"[\s\u200b\u2060]", "", prompt).replace("<image>", "")
