"""A box as an answer."""

import math
import re

from figmill.core.errors import UsageError
from figmill.scoring import marks
from figmill.scoring.finding import MAX_REPEATS
from figmill.scoring.grades import Grade
from figmill.scoring.sentences import QUOTED, tidy

HIT_IOU = 0.5
_COORDINATE = r"(?<![\w.])(-?\d{1,9}(?:\.\d{1,20})?)(?:px)?"
_BOX = re.compile(r"(?:[^\d\n]|(?<=[xy])[12]|\n){1,24}?".join([_COORDINATE] * 4))
_OWN_LINE = re.compile(r"^[*`]*[\[(][-\d., ]{7,200}[\])][*`.]*$", re.M)


def grade_box(text: str, answer: str) -> Grade:
    """Intersection over union. A reply with several different boxes has not chosen one."""
    if len(golds := read_boxes(answer)) != 1:
        raise UsageError(f"the answer of a box is [x1, y1, x2, y2], not {answer[:80]!r}")
    text = marks.after_retraction(tidy(text))
    passages = marks.marked(text) or [text]
    said = [box for passage in passages for part in _OWN_LINE.findall(passage) or [passage] for box in read_boxes(part)]
    overlap = _overlap(golds[0], said[0]) if len(set(said)) == 1 and len(said) <= MAX_REPEATS else 0.0
    return Grade(overlap, {"hit": float(overlap >= HIT_IOU)})


def read_boxes(text: str) -> list[tuple[float, ...]]:
    """Four numbers in brackets, or failing that any four in a row. Those in a quoted label are no coordinates."""
    text = QUOTED.sub(lambda quote: "_" if re.search("[A-Za-z]", quote[0]) else quote[0], text)
    bracketed = [box for inner in re.findall(r"\[[^][]{7,200}\]", text) for box in _BOX.findall(inner)]
    return [tuple(map(float, box)) for box in bracketed or _BOX.findall(text)]


def _overlap(one: tuple[float, ...], other: tuple[float, ...]) -> float:
    if one == other:
        return 1.0
    shared = _area((*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:])))
    return shared / ((_area(one) + _area(other) - shared) or math.inf)


def _area(box: tuple[float, ...]) -> float:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])
