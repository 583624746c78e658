"""Whether a question's words fit its expression. This catches the usual slips, and proves no more than that."""

import re
from typing import NamedTuple

from figmill.authoring.expressions import WalkedExpression
from figmill.authoring.languages import Language
from figmill.authoring.mentions import DOWN, HIGHEST, LOWEST, UP, names_in, place_of, says, without_names
from figmill.charts.tasks.seen import Seen
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import numbers_in


class _Cue(NamedTuple):
    operations: set[str]
    calls: str = ""  # the English words that call for one of them
    allows: str = ""  # any further words that allow it


_CUES = (
    _Cue(
        {"max", "argmax"},
        calls=HIGHEST,
        allows=r"range|top|best|longest|widest|leads?|leading|more|higher|larger|greater",
    ),
    _Cue({"min", "argmin"}, calls=LOWEST, allows=r"range|bottom|worst|shortest|narrowest|less|lower|smaller|fewer"),
    _Cue({"mean"}, calls="average|mean"),
    _Cue({"median"}, calls="median"),
    _Cue(
        {"sum"},
        calls="total|sum|combined|together|altogether",
        allows=r"average|mean|share|percent\w*|proportion|fraction|overall|all",
    ),
    _Cue(
        {"-"},
        calls=r"difference|gap|range|changed?|increased?|decreased?|how (?:much|many) (?:more|less|fewer|\w+er)",
        allows=(
            r"gr[eo]w\w*|r[io]se|f[ae]ll|drop\w*|declin\w+|exceed\w*|more|less|fewer|long\w*|duration|spread|wide\w*"
        ),
    ),
    _Cue(
        {"/"},
        calls="ratio|times as|how many times",
        allows=r"average|mean|share|percent\w*|proportion|fraction|per|times|factor|rate",
    ),
    _Cue({"count"}, allows="how many|number of|average|mean"),
    _Cue({">"}, allows=f"{UP}|over|least"),
    _Cue({"<"}, allows=f"{DOWN}|under|most"),
)
_NOT_COMPUTED = "why|second|third|trend|predict|forecast"  # no expression stands for these
_SIGNED = "changed?|minus"  # these ask for a difference with its sign
_SCALES = (1, 100, 1000)


def check_fit(text: str, done: WalkedExpression, language: Language) -> None:
    """The question names what the expression reads, and in English also what it does with it."""
    chart = done.facts.chart
    names = set(chart.labels)
    if len(chart.names) > 1:
        names.update(chart.names)
    mentioned, rest = names_in(text, names)
    only_asked = mentioned - done.touched
    only_read = (done.named & names) - mentioned
    if stray := only_asked | only_read:
        raise _misfit(f"only one of them names {min(stray)!r}")
    rows = mentioned.intersection(chart.labels)
    ends = {chart.labels[0], chart.labels[-1]}  # "from 2019 to 2023" may be every row
    unread = rows - done.named
    if unread and rows != ends:
        raise _misfit(f"the question is about {min(unread)!r}, and the expression about a whole column")
    measures = [measure.name for measure in chart.measures]
    rest = without_names(rest, [chart.title, *measures, chart.table.columns[0]])
    _check_numbers(rest, len(rows), done, language)
    if language.english:
        _check_operations(rest, done)
        _check_percent(rest, done)
        _check_kind_of_answer(text, rest, done)
        _check_direction(text, rest, done)


def _check_numbers(rest: str, rows_named: int, done: WalkedExpression, language: Language) -> None:
    chart = done.facts.chart
    stated = numbers_in(rest, language.english)
    constants = set(done.constants)
    if "/" in done.steps:  # a mean or a percentage brings a number of its own
        constants -= {*_SCALES, len(chart.labels), len(chart.names), rows_named}
    for constant in constants:
        if not any(number.means(constant) for number in stated):
            raise _misfit("the expression holds a number that the question does not")
    given = {*done.constants, len(chart.labels)}
    for number in numbers_in("; ".join(chart.texts()), english=True):
        given.update(value for value, _ in number.readings[:1])
    for number in stated:
        if not any(map(number.means, given)):
            raise _misfit("the question holds a number that the expression does not")


def _check_operations(rest: str, done: WalkedExpression) -> None:
    steps = set(done.steps)
    implied = set(steps)
    if {"sum", "/"} <= steps:
        implied.add("mean")
    if steps & {">", "<", "/"}:
        implied.add("-")
    for cue in _CUES:
        called = cue.calls and says(cue.calls, rest)
        allowed = called or (cue.allows and says(cue.allows, rest))
        used = cue.operations & steps
        if called and not cue.operations & implied:
            raise _misfit(f"the question asks for {min(cue.operations)}")
        if used and not allowed:
            raise _misfit(f"the question does not ask for {min(used)}")
    multiplies = "*" in steps and "/" not in steps
    if multiplies and not says(r"times|product|multipl\w+", rest):
        raise _misfit("the question does not ask for *")


def _check_percent(rest: str, done: WalkedExpression) -> None:
    in_percent = says(r"percent\w*|per cent", rest) or "%" in rest
    if "/" in done.steps:
        times_100 = 100 in done.constants
        if not says("average|mean", rest) and in_percent != times_100:
            raise _misfit("only one of them is in percent")
    elif in_percent and isinstance(done.value, Seen) and "%" not in done.facts.chart.measure.label:
        raise _misfit("the question asks for a percentage")


def _check_kind_of_answer(text: str, rest: str, done: WalkedExpression) -> None:
    heading = re.escape(done.facts.chart.table.columns[0])
    asks_whether = says("^(?:is|are|was|were|did|does|do|has|have)", text)
    asks_which = says(rf"which|^when|^who|what (?:is the )?{heading}", text)
    gives = isinstance(done.value, bool), isinstance(done.value, str)
    if says(_NOT_COMPUTED, rest) or (asks_whether, asks_which) != gives:
        raise _misfit("the expression gives another kind of answer than the question asks for")


def _check_direction(text: str, rest: str, done: WalkedExpression) -> None:
    value = done.value.value if isinstance(done.value, Seen) else done.value
    if isinstance(value, str | list):
        return
    if value < 0 and "-" in done.steps and not says(_SIGNED, rest):
        raise _misfit("the question does not ask for a negative difference")
    pair = _pair_as_asked(text, rest, done)
    if pair and not _agrees(value, *pair, rest, done):
        raise _misfit("it takes the two values the other way round")


def _pair_as_asked(text: str, rest: str, done: WalkedExpression) -> tuple[float, float] | None:
    """Of two values, which comes first: "A than B" and "A to B" start from A, but "from A to B" is B against A."""
    if len(done.cells) != 2:
        return None
    (names, one), (other_names, other) = done.cells
    differing = names ^ other_names
    if len(differing) != 2:
        return None
    named_first = min(differing, key=lambda name: place_of(name, text))
    if (named_first in names) == says("from", rest):
        one, other = other, one
    return one.value, other.value


def _agrees(value: float, one: float, other: float, rest: str, done: WalkedExpression) -> bool:
    """Whether the answer is that of `one` against `other`."""
    up = says(UP, rest)
    undirected = up == says(DOWN, rest)
    as_asked = (one > other) == up
    if isinstance(value, bool):
        return undirected or value == as_asked
    is_ratio = "/" in done.steps and {"-", "sum"}.isdisjoint(done.steps)
    if is_ratio:
        above_one = abs(value) > max(done.constants, default=1)
        return above_one == (abs(one) > abs(other))
    if says(_SIGNED, rest):
        return (value > 0) == (one > other)
    return "-" not in done.steps or undirected or as_asked


def _misfit(why: str) -> Rejected:
    return Rejected("question differs from expression", why)
