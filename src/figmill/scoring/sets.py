"""Several labels as one answer."""

import re
from collections import Counter
from collections.abc import Sequence

from figmill.core.errors import UsageError
from figmill.scoring import marks
from figmill.scoring.finding import MAX_SENTENCE, loops
from figmill.scoring.grades import Grade, f1, precision_and_recall
from figmill.scoring.label_reader import label_key, name_in
from figmill.scoring.replies import loaded
from figmill.scoring.sentences import (
    HEDGE,
    LINK,
    OPENER,
    SPAN,
    VERB,
    ReplyLine,
    clauses,
    is_pleasantry,
    is_punctuated,
    lines,
    masked,
    sentences,
    tidy,
)
from figmill.scoring.words import any_of, pattern

WRONG_LABEL_KEEPS = 0.25  # of a set's score, so that naming everything earns next to nothing
FREE_COPIES = 2  # of one label: a loop counts, and a slip does not
MAX_LABEL_PARTS = 6  # into which its own commas may cut a label

_LIST = re.compile(r"""(?<![\w\]])\[(?:\s*+(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|[\d.]++)\s*+,?)*+\s*+\]""")
_ITEM = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\d.]+""")
_SEPARATOR = re.compile(r"(?:[,;]| and | & )(?: ?and )?")
_NOTHING = pattern(any_of("nothing") + r"\W*")
_LEAD_IN = pattern(rf"(?:{LINK.pattern}:?|:) ")
_PREDICATE = pattern(r" (?:are|were|have|had) ")
_CONCLUSION = pattern(rf"{any_of('conclusions')},? ")


def grade_set(text: str, answer: str) -> Grade:
    if not isinstance(labels := loaded(answer), list):
        raise UsageError(f'the answer of a set is a JSON list such as ["A", "B"], not {answer[:80]!r}')
    golds = {label_key(str(label)) for label in labels}
    items = _items(text, golds)
    if items is None:
        return Grade(0.0, {"precision": 0.0, "recall": 0.0, "f1": 0.0})
    said = Counter(items)
    right = len(golds & said.keys())
    wrong = len(said) - right + sum(max(0, copies - FREE_COPIES) for copies in said.values())
    metrics = precision_and_recall(right, len(golds), right + wrong)
    score = metrics["recall"] * WRONG_LABEL_KEEPS**wrong
    return Grade(score, metrics | {"f1": f1(right, len(golds), right + wrong)})


def _items(text: str, golds: set[str]) -> list[str] | None:
    """The keys of the reply's labels, or None where it is empty or hedges.

    The gold has no say in which passage answers. It only settles where a list without quotes divides.
    """
    # A clean JSON list is read before anything is tidied: its labels may hold any mark.
    for whole in (text, text.rpartition("\n")[2]):
        if isinstance(listed := loaded(whole), list) and (whole is text or len(_LIST.findall(text)) == 1):
            return [label_key(str(label)) for label in listed]
    text = tidy(text)
    if loops(text):
        return None
    text = marks.after_retraction(text)
    readings = [_passage_items(part, golds) for part in marks.marked(text) or [text]]
    return _agreed(readings)


def _agreed(readings: Sequence[list[str] | None]) -> list[str] | None:
    different = {(reading and frozenset(reading)) or None for reading in readings}
    return readings[0] if len(different) == 1 else None


def _passage_items(text: str, golds: set[str]) -> list[str] | None:
    """From the first of these that it has: a bracketed list, a line of labels, a conclusion, bullets, a sentence."""
    if lists := _bracketed(text):
        return _agreed([[label_key(str(loaded(item) or item)) for item in _ITEM.findall(each)] for each in lists])
    every = lines(text)
    body = [line for line in every if not line.listed]
    spoken = [each for line in body for each in sentences(line.text) if not is_pleasantry(each)]
    bare = [line.text for line in body if _is_bare(line)]
    concluded = [sentence[start.end() :] for sentence in spoken if (start := _CONCLUSION.match(sentence))]
    if bare:
        return _divided(bare, golds)
    if concluded and not concluded[-1].endswith(":"):
        return _divided([_named(concluded[-1])], golds)
    if bullets := [line.text for line in every if line.listed]:
        return [_key(bullet, golds) for bullet in bullets]
    answering = [sentence for sentence in spoken if not sentence.endswith(":")]
    naming = [sentence for sentence in answering if not _named(sentence)[:1].islower()] or answering
    return _divided([_named(naming[0])], golds) if naming else None


def _bracketed(text: str) -> list[str]:
    """Those that have their lines to themselves, or else all."""
    lists = list(_LIST.finditer(text))
    own_lines = [
        each[0]
        for each in lists
        if text[each.start() - 1 : each.start()] in "\n" and text[each.end() : each.end() + 1] in "\n"
    ]
    return own_lines or [each[0] for each in lists]


def _is_bare(line: ReplyLine) -> bool:
    mask = masked(line.text, SPAN)
    is_sentence = VERB.search(mask) and (OPENER.match(mask) or mask.startswith(('"', "*")) or _PREDICATE.search(mask))
    return not is_punctuated(line.text) and len(sentences(line.text)) == 1 and not is_sentence


def _named(sentence: str) -> str:
    """The part of a sentence that lists the labels."""
    if len(sentence) > MAX_SENTENCE:
        return sentence
    kept = [clause.text for clause in clauses(sentence) if not clause.reason]
    sentence = ", ".join(kept) if len(kept) < len(clauses(sentence)) else sentence
    mask = masked(sentence, SPAN)
    predicate = _PREDICATE.search(mask)
    if predicate and not OPENER.match(mask) and _SEPARATOR.search(mask[: predicate.start()]):
        return sentence[: predicate.start()]
    lead_ins = list(_LEAD_IN.finditer(mask))
    return sentence[lead_ins[-1].end() :] if lead_ins else sentence


def _divided(passages: Sequence[str], golds: set[str]) -> list[str] | None:
    if len(passages) == 1 and _NOTHING.fullmatch(passages[0]) and label_key(passages[0]) not in golds:
        return []
    items = [item for passage in passages for item in _parts(passage.strip("[]{}"), golds)]
    if not items or any(HEDGE.search(masked(item)) and _key(item, golds) not in golds for item in items):
        return None
    return [_key(item, golds) for item in items]


def _parts(text: str, golds: set[str]) -> list[str]:
    """Divides at each separator but those within a gold label."""
    separators = list(_SEPARATOR.finditer(masked(text, SPAN)))
    starts = [0, *(each.end() for each in separators)]
    ends = [*(each.start() for each in separators), len(text)]
    parts, first = [], 0
    while first < len(starts):
        lasts = reversed(range(first + 1, min(first + MAX_LABEL_PARTS, len(ends))))
        last = next((last for last in lasts if _key(text[starts[first] : ends[last]], golds) in golds), first)
        parts.append(text[starts[first] : ends[last]].strip())
        first = last + 1
    return [part for part in parts if part]


def _key(item: str, golds: set[str]) -> str:
    """Of the item as it stands, if that is a gold label, or else of the name in it."""
    whole = label_key(item)
    return whole if whole in golds or len(item) > MAX_SENTENCE else label_key(name_in(clauses(item.strip())[0].text))
