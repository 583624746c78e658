"""Where a reply marks its answer, and where it takes one back."""

import re

from figmill.scoring.sentences import masked
from figmill.scoring.words import any_of, pattern

_IS = r"(?:is|would be|should be|must be)\b(?!,):?|:|(?-i:(?<=Answer ))[-=](?= )"
_SAYS = rf"(?: to (?:the|your|this) question)?[* ]{{0,3}}(?:{_IS})(?:\*\*(?=\s))?"
_FINAL = pattern(rf"\bfinal (?:answer|result)\b{_SAYS}|(?:^|(?<=\n))[#* ]{{0,9}}final answer\**(?=\n)")
_ANSWER = pattern(
    rf"\A\**A:\**(?= )|(?<!if the )(?<!when the )\banswer\b{_SAYS}|(?:^|(?<=\n))(?:#{{1,6}} |\*\*)answer\**(?=\n)"
)
_BOXED = re.compile(r"\\(?:boxed|fbox)\{((?:[^{}]|\{[^{}]{0,300}\}){1,1000})\}")
_START = r"(?:^|(?<=\n)|(?<=[.!?,;…-] ))\**"
_RETRACTION = pattern(rf"{_START}{any_of('retractions')}[\s,.!:*-]*")
_SECOND_THOUGHT = pattern(rf"{_START}(?:{any_of('second_thoughts')}[\s,.!:*-]*)+")


def marked(text: str) -> list[str]:
    """For each marked answer, the text from there to the next. A final answer overrules, and then a boxed one."""
    mask = masked(text)
    finals = list(_FINAL.finditer(mask))
    start = finals[0].end() if finals else 0
    boxes = list(_BOXED.finditer(text, start))
    if boxes:
        pairs = zip(boxes, _rests(text, boxes), strict=True)
        return [f"{box[1].strip()}\n\n{rest}" for box, rest in pairs]
    marks = finals or list(_ANSWER.finditer(mask))
    return list(filter(None, _rests(text, marks)))


def _rests(text: str, marks: list[re.Match[str]]) -> list[str]:
    """The text after each mark, up to the next and without the article that leads up to it."""
    ends = [mark.start() for mark in marks[1:]]
    ends.append(len(text))
    rests = []
    for mark, end in zip(marks, ends, strict=False):
        rest = text[mark.end() : end]
        rests.append(rest.removesuffix("The ").removesuffix("the ").strip())
    return rests


def after_retraction(text: str) -> str:
    """What follows the last "I misread" or its like, or else all of the text."""
    rest = _after_last(_RETRACTION, text)
    return text if rest is None else rest


def after_second_thought(text: str) -> str:
    """What follows the last "Wait," or "Actually", if there is one."""
    return _after_last(_SECOND_THOUGHT, text) or ""


def _after_last(turn: re.Pattern[str], text: str) -> str | None:
    turns = [each for each in turn.finditer(masked(text)) if each.start()]
    return text[turns[-1].end() :] if turns else None
