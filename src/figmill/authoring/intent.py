"""Whether a question's words fit its expression. This catches the usual slips, and proves no more than that."""

import re

from figmill.authoring.expressions import WalkedExpression
from figmill.authoring.languages import Language
from figmill.authoring.mentions import DOWN, HIGHEST, LOWEST, UP, names_in, place_of, says
from figmill.charts.tasks.seen import Seen
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import numbers_in

# An operation, the English words that call for it, and any further words that allow it.
_CUES = (
    ({"max", "argmax"}, HIGHEST, r"range|top|best|longest|widest|leads?|leading|more|higher|larger|greater"),
    ({"min", "argmin"}, LOWEST, r"range|bottom|worst|shortest|narrowest|less|lower|smaller|fewer"),
    ({"mean"}, "average|mean", ""),
    ({"median"}, "median", ""),
    ({"sum"}, "total|sum|combined|together|altogether",
     r"average|mean|share|percent\w*|proportion|fraction|overall|all"),
    ({"-"}, r"difference|gap|range|changed?|increased?|decreased?|how (?:much|many) (?:more|less|fewer|\w+er)",
     r"gr[eo]w\w*|r[io]se|f[ae]ll|drop\w*|declin\w+|exceed\w*|more|less|fewer|long\w*|duration|spread|wide\w*"),
    ({"/"}, "ratio|times as|how many times",
     r"average|mean|share|percent\w*|proportion|fraction|per|times|factor|rate"),
    ({"count"}, "", "how many|number of|average|mean"),
    ({">"}, "", f"{UP}|over|least"),
    ({"<"}, "", f"{DOWN}|under|most"),
)  # fmt: skip
_NOT_COMPUTED = "why|second|third|trend|predict|forecast"  # no expression stands for these
_SCALES = (1, 100, 1000)


def check_fit(text: str, done: WalkedExpression, language: Language) -> None:
    """The question names what the expression reads, and in English also what it does with it."""
    chart = done.facts.chart
    series = chart.names if len(chart.names) > 1 else []
    mentioned, rest = names_in(text, [*chart.labels, *series])
    if stray := (mentioned - done.touched) | ((done.named & {*chart.labels, *series}) - mentioned):
        raise _misfit(f"only one of them names {min(stray)!r}")
    rows = mentioned & set(chart.labels)
    if rows - done.named and rows != {chart.labels[0], chart.labels[-1]}:  # "from 2019 to 2023" may be every row
        raise _misfit(f"the question is about {min(rows - done.named)!r}, and the expression about a whole column")
    rest = names_in(rest, [chart.title, *(measure.name for measure in chart.measures), chart.table.columns[0]])[1]
    stated, own = numbers_in(rest, language.english), numbers_in("; ".join(chart.texts()), True)
    counts = {*_SCALES, len(chart.labels), len(chart.names), len(rows)} if "/" in done.steps else set()
    if any(constant not in counts and not any(each.means(constant) for each in stated) for constant in done.constants):
        raise _misfit("the expression holds a number that the question does not")
    given = {*done.constants, *(each.readings[0][0] for each in own if each.readings), len(chart.labels)}
    if any(not any(map(each.means, given)) for each in stated):
        raise _misfit("the question holds a number that the expression does not")
    if language.english:
        _check_cues(text, rest, done)
        _check_direction(text, rest, done)


def _check_cues(text: str, rest: str, done: WalkedExpression) -> None:
    steps = set(done.steps)
    implied = steps | ({"mean"} if {"sum", "/"} <= steps else set()) | ({"-"} if steps & {">", "<", "/"} else set())
    for operations, calls, allows in _CUES:
        if calls and says(calls, rest) and not operations & implied:
            raise _misfit(f"the question asks for {min(operations)}")
        if operations & steps and not says("|".join(filter(None, [calls, allows])), rest):
            raise _misfit(f"the question does not ask for {min(operations & steps)}")
    if "*" in steps and "/" not in steps and not says(r"times|product|multipl\w+", rest):
        raise _misfit("the question does not ask for *")
    in_percent = says(r"percent\w*|per cent", rest) or "%" in rest
    if in_percent and "%" not in done.facts.chart.measure.label and isinstance(done.value, Seen) and "/" not in steps:
        raise _misfit("the question asks for a percentage")
    if "/" in steps and not says("average|mean", rest) and in_percent != (100 in done.constants):
        raise _misfit("only one of them is in percent")
    polar = says("^(?:is|are|was|were|did|does|do|has|have)", text)
    which = says(rf"which|^when|^who|what (?:is the )?{re.escape(done.facts.chart.table.columns[0])}", text)
    if says(_NOT_COMPUTED, rest) or polar != isinstance(done.value, bool) or which != isinstance(done.value, str):
        raise _misfit("the expression gives another kind of answer than the question asks for")


def _check_direction(text: str, rest: str, done: WalkedExpression) -> None:
    """Of two values, which comes first: "A than B" and "A to B" start from A, but "from A to B" is B against A."""
    value = done.value.value if isinstance(done.value, Seen) else done.value
    if isinstance(value, str | list):
        return
    if value < 0 and "-" in done.steps and not says("changed?|minus", rest):
        raise _misfit("the question does not ask for a negative difference")
    if len(done.cells) != 2 or len(names := done.cells[0][0] ^ done.cells[1][0]) != 2:
        return
    first = min(names, key=lambda name: place_of(name, text))
    cells = sorted(done.cells, key=lambda cell: (first in cell[0]) == says("from", rest))
    one, other = (seen.value for _, seen in cells)
    up, down = says(UP, rest), says(DOWN, rest)
    if isinstance(value, bool):
        fits = up == down or value == ((one > other) == up)
    elif "/" in done.steps and not {"-", "sum"} & set(done.steps):
        fits = (abs(value) > max(done.constants, default=1)) == (abs(one) > abs(other))
    elif says("changed?|minus", rest):
        fits = (value > 0) == (one > other)
    else:
        fits = "-" not in done.steps or up == down or (one > other) == up
    if not fits:
        raise _misfit("it takes the two values the other way round")


def _misfit(why: str) -> Rejected:
    return Rejected("question differs from expression", why)
