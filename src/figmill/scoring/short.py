"""Short answers: text, yes or no, numbers and boxes."""

import math
import re
from collections.abc import Callable

from figmill.core.errors import UsageError
from figmill.core.tolerances import QUANTITY_TOLERANCE
from figmill.scoring import published
from figmill.scoring.claims import DENIAL, MAX_REPEATS, QUOTED, claims, marked, tidy
from figmill.scoring.grades import Grade
from figmill.scoring.labels import gives_label, is_label
from figmill.scoring.numbers import number, stated
from figmill.scoring.words import any_of, pattern

HIT_IOU = 0.5
# A yes or no that answers stands alone or before a clause; "no arrow" and "the Yes branch" answer nothing.
_POLAR = pattern(
    rf"(?:(?P<yes>{any_of('yes')})|{any_of('no')})(?= ?(?:[^\w\s]|\n|$)| (?:or|and|it|there|the|they|because|yes|no)\b)"
)
_DENIED = pattern(rf"{any_of('denials')} {_POLAR.pattern}")
_COORDINATE = r"(?<![\w.])(-?\d{1,9}(?:\.\d{1,20})?)(?:px)?"
_BOX = re.compile(r"(?:[^\d\n]|(?<=[xy])[12]|\n){1,24}?".join([_COORDINATE] * 4))


def _typed(right: Callable[[str, str], bool]) -> Callable[[str, str], Grade]:
    def scorer(text: str, answer: str) -> Grade:
        return Grade(float(bool(text) and right(text, answer)), {"published": published.relaxed_accuracy(text, answer)})

    return scorer


def _same_polarity(text: str, answer: str) -> bool:
    if not (gold := _POLAR.fullmatch(answer.strip(". "))):
        return gives_label(text, answer)
    text = QUOTED.sub("_", re.sub(r'(?i)(^|answer is |answer: )"(yes|no)[.,]?"', r"\1\2", tidy(text)))
    said = [_POLAR.match(claim) or (None if _DENIED.search(claim) else _POLAR.search(claim)) for claim in claims(text)]
    # Whichever sentence was the claim, the reply as a whole may not answer both ways.
    others = [match for part in marked(text) for match in _POLAR.finditer(part) if match[0].lower() in ("yes", "no")]
    agreed = all(match and bool(match["yes"]) == bool(gold["yes"]) for match in (*said, *others))
    return bool(said) and agreed and len(others) <= MAX_REPEATS


def _same_label(text: str, answer: str) -> bool:
    """A label that is a number may follow its name. Another may not, since "Step: pay" is a label of its own."""
    named = number(answer) and re.fullmatch(r"[^:\d\n]{1,60}: (.+)", text)
    return gives_label(text, answer) or bool(named and not DENIAL.search(text) and is_label(named[1], answer))


def _same_number(answer_type: str, tolerance: float = 0) -> Callable[[str, str], bool]:
    def right(text: str, answer: str) -> bool:
        if not (gold := number(answer)):
            return gives_label(text, answer)
        said = [stated(claim, answer_type) for claim in claims(tidy(text))]
        return bool(said) and all(
            each and each.error(gold, exact=answer_type != "quantity") <= tolerance + 1e-12 for each in said
        )

    return right


grade_text = _typed(_same_label)
grade_yes_no = _typed(_same_polarity)
grade_count = _typed(_same_number("count"))
grade_year = _typed(_same_number("year"))


def grade_quantity(text: str, answer: str, tolerance: float = QUANTITY_TOLERANCE) -> Grade:
    return _typed(_same_number("quantity", tolerance))(text, answer)


def grade_box(text: str, answer: str) -> Grade:
    """Intersection over union. A reply with several different boxes has not chosen one."""
    if len(golds := read_boxes(answer)) != 1:
        raise UsageError(f"the answer of a box is [x1, y1, x2, y2], not {answer[:80]!r}")
    said = [box for part in marked(tidy(text)) for box in read_boxes(part)]
    overlap = 0.0
    if len(set(said)) == 1 and len(said) <= MAX_REPEATS:
        one, other = golds[0], said[0]
        shared = _area((*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:])))
        overlap = 1.0 if one == other else shared / ((_area(one) + _area(other) - shared) or math.inf)
    return Grade(overlap, {"hit": float(overlap >= HIT_IOU)})


def read_boxes(text: str) -> list[tuple[float, ...]]:
    """Four numbers in brackets, or failing that any four in a row. Those in a quoted label are no coordinates."""
    text = QUOTED.sub(lambda quote: "_" if re.search("[A-Za-z]", quote[0]) else quote[0], text)
    bracketed = [box for inner in re.findall(r"\[[^][]{7,200}\]", text) for box in _BOX.findall(inner)]
    return [tuple(map(float, box)) for box in bracketed or _BOX.findall(text)]


def _area(box: tuple[float, ...]) -> float:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])
