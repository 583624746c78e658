"""Putting several tasks in one conversation, so that no earlier turn gives a later answer away."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from figmill.core.sample import Task

_NUMBER = re.compile(r"\d[\d.]*\d")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3})")  # reasoning has them, and answers do not


@dataclass
class _Talk:
    tasks: list[Task] = field(default_factory=list)
    subjects: set[str] = field(default_factory=set)
    said: str = ""

    def takes(self, task: Task, subjects: set[str]) -> bool:
        """Whether nothing said so far is about the same parts, or holds the answer."""
        if subjects & self.subjects:
            return False
        return task.answer_type in ("yes_no", "choice") or task.answer.casefold() not in self.said


def grouped(tasks: Sequence[Task], truth: dict[str, Any], turns: int) -> list[list[Task]]:
    """Short questions share a conversation where they rest on different parts of the figure. The rest stand alone.

    A question's reasoning names what its answer rests on, whether or not it is exported. One that names no part is
    about the whole figure, like triples, tables, code and prose.
    """
    labels = _labels(truth)
    alone = []
    talks: list[_Talk] = []
    for task in tasks:
        text = _short_text(task)
        subjects = {label for label in labels if label in text}
        if not subjects:
            alone.append([task])
            continue
        subjects.update(_NUMBER.findall(text))
        with_room = (talk for talk in talks if len(talk.tasks) < turns)
        talk = next((talk for talk in with_room if talk.takes(task, subjects)), None)
        if not talk:
            talk = _Talk()
            talks.append(talk)
        talk.tasks.append(task)
        talk.subjects |= subjects
        talk.said += text.casefold()
    return alone + [talk.tasks for talk in talks]


def _short_text(task: Task) -> str:
    """All that a short question says about the figure. Empty for any other task."""
    if task.task not in ("qa", "grounding") or task.answer_type == "prose":
        return ""
    question, _, _ = task.prompt.partition("\n")  # the later lines give the answer's form
    text = "\n".join((question, task.answer, task.reasoning))
    return _THOUSANDS_COMMA.sub("", text)


def _labels(truth: dict[str, Any]) -> set[str]:
    labels = set()
    for kind in ("nodes", "groups", "edges"):
        labels |= {part["label"] for part in truth.get(kind, ())}
    if table := truth.get("table"):
        labels |= {str(row[0]) for row in table["rows"]}
        series = table["columns"][1:]
        if len(series) > 1:
            labels.update(series)
    for panel in truth.get("panels", ()):
        labels |= _labels(panel)
    return labels - {""}
