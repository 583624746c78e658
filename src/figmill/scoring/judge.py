"""A model judge's rubrics: what it is asked about a reply, and how its verdict is read. Nothing here calls a model."""

import re
from functools import cache
from pathlib import Path

from figmill.core.sample import Task
from figmill.core.yaml_files import read_yaml
from figmill.scoring.replies import spoken

TOP_GRADE = 5
_VERDICT = re.compile(r"\b(?:grade|verdict)\W{0,8}(\d+(?:\.\d+)?|correct|incorrect)\b", re.I)
_GRADE = re.compile(r"[0-4](\.\d+)?|5(\.0+)?")
_QA_VERDICTS = {"correct": 1.0, "incorrect": 0.0}


@cache
def _rubrics() -> dict[str, str]:
    return dict(read_yaml(Path(__file__).with_name("rubrics.yaml")))


def judged(task: Task) -> bool:
    """Whether this is one of ChartLlama's five judged tasks, or a question whose answer is a sentence."""
    return task.answer_type in ("prose", "code")


def judge_prompt(task: Task, reply: str) -> str:
    """The judge needs no picture: it is given the request, the right answers and the reply."""
    rubrics = _rubrics()
    parts = [rubrics["opening"], _quoted("request", task.prompt)]
    for gold in (task.answer, *task.alternatives):
        parts.append(_quoted("reference", gold))
    parts.append(_quoted("reply", spoken(reply)))
    own_rubric = rubrics.get(f"{task.kind}_{task.task}")
    parts.append(own_rubric or rubrics[task.task])
    ending = "verdict" if task.task == "qa" else "grade"
    parts.append(rubrics[ending])
    return "\n\n".join(parts)


def read_verdict(task: Task, verdict: str) -> float | None:
    """The judge's grade on a scale of 0..1, or None where it gave none: that is a failed request, not a zero."""
    text = spoken(verdict)
    stated = _VERDICT.findall(text)
    found = stated[-1] if stated else text.strip("*. \n")
    if task.task == "qa":
        return _QA_VERDICTS.get(found.lower())
    if _GRADE.fullmatch(found):
        return float(found) / TOP_GRADE
    return None


def _quoted(tag: str, text: str) -> str:
    return f"<{tag}>\n{_inert(text)}\n</{tag}>"


def _inert(text: str) -> str:
    """Quoted text cannot close its own quotation and go on to speak as the rubric."""
    return re.sub(r"<(?=\s{0,9}/?\s{0,9}(?:request|reference|reply)\b)", "&lt;", text, flags=re.I)
