"""What one clause says that the answer is, and the choice among the clauses of a reply."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

from figmill.core.notation.number_words import ORDINAL
from figmill.core.prompts import UNANSWERABLE
from figmill.scoring.sentences import HEDGE, OPENER, SPAN, Clause, masked
from figmill.scoring.words import any_of, pattern

_ABSTENTION = pattern(any_of("abstentions"))
_ABSENCE = pattern(any_of("absences"))
_DISBELIEF = pattern(any_of("disbelief"))
_OF_PRECISION = pattern(r"\b(?:exact|precise)(?:ly)?\b")
_SCENE = pattern(rf"(?:the|this) (?:[\w-]+ ){{0,2}}{any_of('scenes')} (?:shows|has|is|displays|covers|contains|reads)")
_RESULT = pattern(rf"{any_of('results')}|[=≈]")
_NAME = re.compile(rf"{SPAN.pattern}|[-$€£]?\d[\d.,]*%?|\b[A-Z]\w*|{ORDINAL}")
_OUTRIGHT = pattern(r"the (?:(?:correct|actual|final|right|true) \w+|value|result) is(?: [a-z]+)? \S+(?: [a-z]+\.?)?")
_AMOUNT = re.compile(r"(?<![\w.,])(?!(?:19|20)\d\d\b)\d")  # where a number that is no year starts


class Strength(IntEnum):
    PASSING = 0  # met in saying what the sentence is about
    LOOSE = 1  # met in a reason, or without a verb that leads to it
    PLAIN = 2  # as in "Peru has 37"
    STRESSED = 3  # in bold, or as "The value is 37" and no more


class Said(NamedTuple):
    value: Hashable  # None for a hedge
    passage: str = ""  # the words that it was read from
    strength: Strength = Strength.PLAIN


class AnswerReader(Protocol):
    """Reads one type of answer from a piece of text."""

    def alone(self, sentence: str) -> Said | None:
        """The answer, if the sentence opens with it and adds at most a reason."""

    def apart(self, line: str) -> Said | None:
        """The answer, if a line with no full stop that opens or ends the reply can be one."""

    def stated(self, clause: str) -> Said | None: ...


class Statement(NamedTuple):
    said: Said
    clause: str
    sentence: int  # its place in the reply


def abstains(clause: str) -> bool:
    mask = masked(clause) if " " in clause else clause
    if not _ABSTENTION.search(mask):
        return False
    return not HEDGE.search(mask) and not _OF_PRECISION.search(mask)


def statement(clause: Clause, reader: AnswerReader) -> Said | None:
    """What the clause says that the answer is, and how strongly."""
    text = clause.text
    if abstains(text):
        return Said(UNANSWERABLE, text)
    mask = masked(text)
    if _ABSENCE.search(mask) and not _OF_PRECISION.search(mask):
        return Said(UNANSWERABLE, text, Strength.LOOSE)
    if _DISBELIEF.search(mask):
        return None
    said = reader.stated(text)
    if not said:
        return None
    strength = said.strength
    if clause.reason and not _RESULT.search(mask):
        strength = min(strength, Strength.LOOSE)
    elif strength == Strength.PLAIN and _SCENE.match(mask):
        strength = Strength.LOOSE
    elif strength == Strength.PLAIN and _OUTRIGHT.fullmatch(mask):
        strength = Strength.STRESSED
    return said._replace(strength=strength)


def chosen(statements: Sequence[Statement], sentences: Sequence[str], working: bool) -> Statement | None:
    """The first of the strongest, or the last where the reply shows its `working` or works towards a result."""
    kept = _without_parallels(statements)
    if not kept:
        return None
    strongest = max(each.said.strength for each in kept)
    if strongest == Strength.PASSING and len(kept) < len(statements):
        return None
    kept = [each for each in kept if each.said.strength == strongest]
    results = [each for each in kept if _RESULT.search(masked(each.clause))]
    if results and _works_towards(results[-1], kept[0], sentences):
        return results[-1]
    return kept[-1] if working else kept[0]


def _works_towards(result: Statement, first: Statement, sentences: Sequence[str]) -> bool:
    """Whether a result follows at least two numbers, in a reply that did not open with a result."""
    is_outright = _RESULT.search(first.clause) and "=" not in first.clause
    if first.sentence == 0 and is_outright:
        return False
    *earlier, own = sentences[: result.sentence + 1]
    end = own.rfind(result.said.passage)
    before = " ".join([*earlier, own[:end]])
    return len(_AMOUNT.findall(before)) > 1


def _without_parallels(statements: Sequence[Statement]) -> list[Statement]:
    """Clauses of one form with different values, as in "A is 3. B is 4.", list data or contradict each other."""
    formed = [(_form(each), each) for each in statements]
    values = defaultdict(set)
    for form, each in formed:
        values[form].add(each.said.value)
    return [each for form, each in formed if len(values[form]) == 1]


def _form(statement: Statement) -> str:
    """The clause with its answer and its names blanked."""
    text = statement.clause.replace(statement.said.passage, "0")
    text = text.removeprefix("and ").rstrip(".!")
    text = _NAME.sub(_blanked_name, text)
    return re.sub("_(?: _)+", "_", text).lower()


def _blanked_name(name: re.Match[str]) -> str:
    word = name[0]
    if OPENER.fullmatch(word) or _RESULT.search(word):
        return word
    return "_"
