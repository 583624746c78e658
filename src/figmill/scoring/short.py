"""Short answers: a label, yes or no, or a number. The reply's one answer is found first, and then compared."""

from functools import lru_cache

from figmill.core.notation.numerals import Number, lone_number
from figmill.core.notation.period_names import period
from figmill.core.tolerances import QUANTITY_TOLERANCE
from figmill.scoring import published
from figmill.scoring.finding import MAX_SENTENCE, find_answer
from figmill.scoring.grades import Grade
from figmill.scoring.label_reader import LabelReader, label_key
from figmill.scoring.number_reader import NumberReader
from figmill.scoring.polarity import PolarityReader, polarity
from figmill.scoring.statements import AnswerReader, Said

FLOAT_NOISE = 1e-12
READERS: dict[str, AnswerReader] = {
    "text": LabelReader(),
    "period": LabelReader(seeks_period=True),
    "yes_no": PolarityReader(),
    "count": NumberReader("count"),
    "year": NumberReader("year"),
    "quantity": NumberReader("quantity"),
}


@lru_cache(8)  # a reply is compared with each alternative in turn
def _found(text: str, answer_type: str) -> Said:
    return find_answer(text, READERS[answer_type])


def grade_text(text: str, answer: str) -> Grade:
    """A label may itself read like a sentence, so the passage that holds the answer also counts as it stands."""
    gold = label_key(answer)
    is_short = len(text) <= MAX_SENTENCE
    if text == answer or (is_short and label_key(text) == gold):
        return _grade(True, text, answer)
    said = _found(text, "period" if period(answer) else "text")
    right = said.value is not None and gold in (said.value, label_key(said.passage))
    return _grade(right, text, answer)


def grade_yes_no(text: str, answer: str) -> Grade:
    gold = polarity(answer)
    if gold is None:
        return grade_text(text, answer)
    return _grade(_found(text, "yes_no").value is gold, text, answer)


def grade_count(text: str, answer: str, answer_type: str = "count") -> Grade:
    gold = lone_number(answer)
    if not gold:
        return grade_text(text, answer)
    said = _number_in(text, answer_type)
    right = said is not None and said.counted == gold.counted
    return _grade(right, text, answer)


def grade_year(text: str, answer: str) -> Grade:
    return grade_count(text, answer, "year")


def grade_quantity(text: str, answer: str, tolerance: float = QUANTITY_TOLERANCE) -> Grade:
    gold = lone_number(answer)
    if not gold:
        return grade_text(text, answer)
    said = _number_in(text, "quantity")
    right = said is not None and said.error(gold) <= tolerance + FLOAT_NOISE
    return _grade(right, text, answer)


def _number_in(text: str, answer_type: str) -> Number | None:
    if text.replace(".", "", 1).isdecimal():  # most replies are
        return lone_number(text)
    value = _found(text, answer_type).value
    return value if isinstance(value, Number) else None


def _grade(right: bool, text: str, answer: str) -> Grade:
    score = 1.0 if text and right else 0.0
    theirs = published.relaxed_accuracy(text, answer)
    return Grade(score, {"published": theirs})
