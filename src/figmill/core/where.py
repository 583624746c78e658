"""The slices that a figure or a task belongs to, and `--where`, the one filter over them.

A slice is a key and a text. Any text that `figure_slices`, `task_slices` or `bands` gives can be passed to `Where`.
"""

import bisect
import csv
import io
import itertools
import re
import sys
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.languages import LANGUAGES, language_of
from figmill.core.options import suggestion
from figmill.core.sample import ENGLISH, Sample, Task

Slices = dict[str, tuple[str, ...]]
Conditions = str | Sequence[str] | Mapping[str, Any]

NONE = "none"  # the text of an empty list or word
JOINED_KEYS = ("annotations",)  # their values are lists, written with plus signs
TASK_KEYS = ("task", "question", "answer_type", "language")
MOST_BANDS = 6
MOST_LISTED = 40  # values that an error spells out
MOST_TEXTS = 10_000  # of one key, that a census keeps besides those that were asked for
TEXTS_REMEMBERED = 4096

_NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?"
_RANGE = re.compile(rf"({_NUMBER})\s*(?:\.\.|[-–])\s*({_NUMBER})")
_SYNONYMS = {"yes": "true", "no": "false", "null": NONE}


def figure_slices(kind: str, engine: str, params: Mapping[str, Any]) -> Slices:
    """The figure's kind, its engine and each of its `params`, as texts.

    A list is in one slice for each member, and a mapping in one for each key. An empty one is in the slice `none`.
    A truth value is `true` or `false`. A number stands as itself; `bands` sorts many numbers into a few ranges.
    """
    return param_slices({**params, "kind": kind, "engine": engine})


def param_slices(params: Mapping[str, Any]) -> Slices:
    return {key_of(key): _texts(key, value) for key, value in params.items() if value is not None}


@lru_cache(TEXTS_REMEMBERED)
def key_of(name: str) -> str:
    """The key of a field, or of a name as it was typed. It has no sign that would end it in a condition."""
    return re.sub(r"[\s=-]", "_", _in_one_form(name).lower())


def task_slices(figure: Slices, task: Task) -> Slices:
    """The slices of a task's figure, and the task's own: its name, its type of answer and its kind of question.

    A task that asks for a diagram's code is also in the `language` that its answer is in.
    """
    slices = figure | {"task": (task.task,), "answer_type": (task.answer_type,)}
    if task.task == "qa" and task.kind:
        slices["question"] = (task.kind,)
    if task.answer_type == "diagram" and (language := language_of(task.answer)):
        slices["language"] = (*figure.get("language", ()), language)
    return slices


def sample_slices(sample: Sample) -> Slices:
    return figure_slices(sample.kind, sample.engine, sample.params)


def _texts(key: str, value: object) -> tuple[str, ...]:
    if isinstance(value, str) and key in JOINED_KEYS:
        value = value.split("+")
    if not isinstance(value, list | tuple | Mapping):
        return (text_of(value),)
    return tuple(dict.fromkeys(map(text_of, value))) or (NONE,)


def text_of(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return NONE if value is None else str(value) or NONE


def number_of(text: str) -> float | None:
    return float(text) if re.fullmatch(_NUMBER, text) else None


def bands(texts: Iterable[str], most: int = MOST_BANDS) -> dict[str, str]:
    """The label of each of one key's texts, which are given once for each time that they occur.

    Words, and a few numbers, are their own labels. More numbers than `most` fall into ranges such as `13-20`, which
    hold about as many each. Numbers come in rising order, and words as they first occur.
    """
    given = list(texts)
    distinct = dict.fromkeys(given)
    if any(number_of(text) is None for text in distinct):
        return {text: text for text in distinct}
    rising = sorted(distinct, key=float)
    if len(rising) <= most:
        return {text: text for text in rising}
    numbers = sorted(map(float, given))
    starts = sorted({numbers[len(numbers) * part // most] for part in range(most)})
    labels: dict[str, str] = {}
    for _, members in itertools.groupby(rising, lambda text: bisect.bisect_right(starts, float(text))):
        band = list(members)
        labels |= dict.fromkeys(band, range_text(band[0], band[-1]))
    return labels


def range_text(low: str, high: str) -> str:
    if low == high:
        return low
    between = ".." if low.startswith("-") else "-"
    return f"{low}{between}{high}"


def range_of(text: str) -> tuple[float, float] | None:
    """The ends of a closed range such as `3-7` or `-2..2`. A number is both its ends, and a word has none."""
    number = number_of(text)
    if number is not None:
        return number, number
    ends = _RANGE.fullmatch(text)
    if not ends:
        return None
    low, high = sorted(map(float, ends.groups()))
    return low, high


def folded(text: str) -> str:
    """Case does not matter, nor whether words are joined by a space, a dash or an underscore."""
    word = re.sub(r"(?<=\w)[\s_-]+(?=\w)", "_", _in_one_form(text).casefold())
    return _SYNONYMS.get(word, word)


def _in_one_form(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def _spelling(value: str) -> str:
    if ends := range_of(value):
        return range_text(*map(text_of, ends))
    word = value.casefold()
    return _SYNONYMS.get(word, word)


@lru_cache(TEXTS_REMEMBERED)
def covers(wanted: str, text: str) -> bool:
    """Whether a value as a user typed it names this text: the same word, the same number, or a range around it."""
    span = range_of(wanted)
    number = number_of(text)
    if span and number is not None:
        return span[0] <= number <= span[1]
    return folded(wanted) == folded(text)


def is_met(wanted: str, texts: Collection[str]) -> bool:
    """Whether a typed value names one of the texts. `a+b` asks a list for both."""
    if any(covers(wanted, text) for text in texts):
        return True
    parts = wanted.split("+")
    return len(parts) > 1 and all(is_met(part, texts) for part in parts)


@dataclass(frozen=True)
class Where:
    """Keeps what has, for every key, one of that key's values. With no keys it keeps everything, and is false."""

    wanted: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @classmethod
    def of(cls, conditions: "Conditions | Where | None") -> "Where":
        """From `KEY=VALUE[,VALUE]...`, a list of those, or a mapping of keys to a value or a list of values.

        A key that is given twice takes the values of both.
        """
        if isinstance(conditions, Where):
            return conditions
        values: defaultdict[str, set[str]] = defaultdict(set)
        for key, value in _pairs(conditions or ()):
            values[key_of(key)].update(_values(key, value))
        return cls({key: tuple(sorted(values[key])) for key in sorted(values)})

    def __bool__(self) -> bool:
        return bool(self.wanted)

    def __str__(self) -> str:
        """As it is typed, less a shell's quotes."""
        return " ".join(f"--where {condition}" for condition in self.conditions())

    def conditions(self) -> list[str]:
        """Each `KEY=VALUE[,VALUE]...`."""
        return [f"{key}={_comma_list(values)}" for key, values in self.wanted.items()]

    def to_json(self) -> dict[str, list[str]]:
        return {key: list(values) for key, values in self.wanted.items()}

    def as_recorded(self) -> dict[str, list[str]]:
        """In one spelling, so that a filter which is typed in another case still resumes its folder."""
        return {key: sorted(set(map(_spelling, values))) for key, values in self.wanted.items()}

    def allows(self, key: str, *texts: str) -> bool:
        """Whether something with these texts passes the condition on this key, if there is one."""
        return key not in self.wanted or any(is_met(value, texts) for value in self.wanted[key])

    def unmet(self, slices: Slices) -> list[str]:
        """The keys whose conditions these slices fail."""
        return [key for key in self.wanted if not self.allows(key, *_held(slices, key))]

    def keeps(self, slices: Slices) -> bool:
        return not self.unmet(slices)

    def tasks(self, figure: Slices, tasks: Iterable[Task]) -> list[Task]:
        """Those of a figure's tasks that pass."""
        unmet = self.unmet(figure)
        if not unmet:
            return list(tasks)
        if set(unmet) - {"kind", *TASK_KEYS}:
            return []
        return [task for task in tasks if self.keeps(task_slices(figure, task))]

    def keeps_figure(self, figure: Slices, tasks: Iterable[Task]) -> bool:
        """Whether the figure passes by itself, or one of its tasks does."""
        return self.keeps(figure) or bool(self.tasks(figure, tasks))

    def keeps_sample(self, sample: Sample) -> bool:
        return self.keeps_figure(sample_slices(sample), sample.tasks)


def _held(slices: Mapping[str, Collection[str]], key: str) -> tuple[str, ...]:
    """Figures and questions both have a `kind`, and that key takes either. English is the language that goes unsaid."""
    texts = tuple(slices.get(key, ()))
    if key == "language" and LANGUAGES.keys() >= set(texts):
        return (*texts, ENGLISH)
    return (*texts, *slices.get("question", ())) if key == "kind" else texts


def _pairs(conditions: Conditions) -> Iterator[tuple[str, object]]:
    if isinstance(conditions, Mapping):
        yield from ((str(key), value) for key, value in conditions.items())
        return
    listed = conditions if isinstance(conditions, list | tuple) else [conditions]
    for condition in listed:
        key, has_value, value = str(condition).partition("=")
        if not has_value or not key.strip():
            raise UsageError(f"--where takes KEY=VALUE[,VALUE]..., such as direction=LR,RL, not {condition!r}")
        yield key, value


def _values(key: str, value: object) -> list[str]:
    """A text is a comma list, in which a value with a comma of its own goes in double quotes."""
    if isinstance(value, str):
        typed = next(csv.reader([" ".join(value.splitlines())], skipinitialspace=True), [])
        if another := next((part for part in typed[1:] if re.match(r"\w+=", part)), ""):
            raise UsageError(f"--where takes one key at a time; give --where {another} by itself")
    elif isinstance(value, Mapping):
        raise UsageError(f"--where {key} takes a value or a list of values, not a mapping")
    elif isinstance(value, list | tuple | set | frozenset | range):
        typed = list(map(text_of, value))
    else:
        typed = [text_of(value)]
    values = [text.strip() for text in typed if text.strip()]
    if not values:
        raise UsageError(f"--where {key} has no value; write {key}=VALUE, or {key}={NONE} for an empty one")
    return values


def condition_text(key: str, value: str) -> str:
    """One slice as `--where` takes it."""
    return f"{key}={_comma_list([value])}"


def _comma_list(values: Sequence[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(values)
    return line.getvalue().rstrip()


class SliceCensus:
    """The keys and values that some figures have, so that a filter which names others can be refused with them."""

    def __init__(self, where: Where) -> None:
        self.where = where
        self.texts: defaultdict[str, set[str]] = defaultdict(set)
        self.kept = 0  # figures that pass

    def add(self, figure: Slices, tasks: Sequence[Task]) -> bool:
        """Counts a figure, and says whether it passes."""
        self.note({**figure, "language": _held(figure, "language")})
        for task in tasks:
            self.note(task_slices({}, task))
        is_kept = self.where.keeps_figure(figure, tasks)
        self.kept += is_kept
        return is_kept

    def note(self, slices: Mapping[str, Collection[str]]) -> None:
        for key, texts in slices.items():
            known = self.texts[key]
            is_asked_for = key in self.where.wanted and self.where.allows(key, *texts)
            if len(known) < MOST_TEXTS or is_asked_for:
                known.update(texts)

    def absent(self, key: str) -> list[str]:
        """The values that were asked of a key and do not occur."""
        held = _held(self.texts, key)
        return [value for value in self.where.wanted[key] if not is_met(value, held)]

    def complaint(self, key: str, among: str) -> str:
        """Why the key, or its absent values, find nothing `among` these figures, and what would."""
        if key not in self.texts:
            keys = sorted(self.texts)
            return f"--where does not know {key!r} {among}.{suggestion(key, keys)} Choose from: {', '.join(keys)}"
        absent = self.absent(key)
        held = _held(self.texts, key)
        hint = "" if range_of(absent[0]) else suggestion(absent[0], held)
        return f"--where {key}={_comma_list(absent)} does not occur {among}.{hint} Choose from: {listing(held)}"

    def require_some(self, among: str) -> None:
        """Refuses a filter that keeps nothing, and warns of a value that adds nothing. `among` is like "in DIR"."""
        for key, values in self.where.wanted.items():
            absent = self.absent(key)
            if len(absent) == len(values):
                raise UsageError(self.complaint(key, among))
            if absent:
                warnings.warn(self.complaint(key, among), stacklevel=2)
        if self.where and not self.kept:
            raise UsageError(f"no figure {among} meets all of {self.where}; each occurs, but never with the others")


def listing(texts: Collection[str]) -> str:
    """A key's values for an error message: many numbers as their range, and many words cut short."""
    ordered = list(bands(sorted(set(texts)), most=sys.maxsize))
    if len(ordered) <= MOST_LISTED:
        return ", ".join(ordered)
    if all(number_of(text) is not None for text in ordered):
        return f"numbers, or ranges of them, within {range_text(ordered[0], ordered[-1])}"
    return f"{', '.join(ordered[:MOST_LISTED])} and {len(ordered) - MOST_LISTED:,} more"
