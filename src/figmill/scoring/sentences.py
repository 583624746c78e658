"""A reply as plain text, and its lines, sentences and clauses. Nothing here knows what kind of answer is sought."""

import json
import re
from typing import NamedTuple

from figmill.core.notation.typography import plain
from figmill.scoring.replies import loaded, unfenced
from figmill.scoring.words import any_of, pattern

QUOTED = re.compile(r""""[^"\n]{1,300}"|`[^`\n]{1,300}`|(?<![\w'])'[^'\n]{1,300}'(?![\w'])""")
BOLD = re.compile(r"\*\*[^*\n]{1,300}\*\*")
SPAN = re.compile(f"{BOLD.pattern}|{QUOTED.pattern}")
HEDGE = pattern(any_of("hedges"))
DENIAL = pattern(any_of("denials"))
LINK = pattern(any_of("links"))
VERB = pattern(f"{any_of('links')}|{any_of('verbs')}| [=≈] ")
OPENER = pattern(any_of("openers"))

_BULLET = re.compile(r"(?:[-*•+]|(?P<count>[0-9]{1,3})[.)]) ")
_SUPERSCRIPT = re.compile("(?<=10)[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]")
_LATEX_TEXT = re.compile(r"\\(?:text|textbf|textit|textrm|mathrm|mathbf|operatorname|mbox)\{([^{}]{0,300})\}")
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]{1,60})\}\{([^{}]{1,60})\}")
_LATEX_SIGNS = {
    "pm": "±",
    "times": "×",
    "cdot": "×",
    "div": "÷",
    "approx": "≈",
    "sim": "~",
    "le": "<=",
    "leq": "<=",
    "ge": ">=",
    "geq": ">=",
    "neq": "!=",
    "to": "->",
    "rightarrow": "->",
    "quad": " ",
    "left": "",
    "right": "",
    "circ": "°",
}
_LATEX_SIGN = re.compile(rf"\\({'|'.join(_LATEX_SIGNS)})(?![A-Za-z])")
_LATEX_MARK = re.compile(r"\{(,)\}|\\([%$&#_ ])|\\[()\[\],;!]")
_HEADING = pattern(rf"#{{1,6}} .*|\*\*{any_of('headings')}:?\*\*:?|step \d+: .*|[-=_*$ ]+")
_HASHES = re.compile("^#{1,6} ")
_PLEASANTRY = pattern(rf"{any_of('pleasantries')}[.!?]")
_STOP = re.compile(r"""[.!](?:["']|\*\*)? (?![a-z])|\? (?=[A-Z])""")
_ABBREVIATION = pattern(rf"{any_of('abbreviations')}\.$")
_ABBREVIATION_LENGTH = 8
_BREAK = pattern(
    r"[,;] | - (?![\d($])|(?<=[a-z]): (?=\w+ is )"
    r"| (?=(?:because|whereas|while|followed by|compared (?:to|with)|since(?! \d)|and|but|so) )"
)
_REASON = re.compile(any_of("reasons"))
_OPENING_REASON = pattern(r"(?:because|since|if|although|while|whereas|given)\b")
_APPOSITION = re.compile("(?:the|an?) ")
_CONCLUSION = re.compile(any_of("conclusions"))
_CONJUNCTION = re.compile("(?:and|but|so) ")
_BRACKETED = re.compile(r"\([^()]*\)")


class ReplyLine(NamedTuple):
    text: str
    written: str  # with its bullet
    listed: bool  # whether it is one item of a list, or a row of a table
    apart: bool  # whether each line beside it is blank or a sentence


class Clause(NamedTuple):
    text: str
    reason: bool  # whether it only gives a reason or a comparison


def tidy(text: str) -> str:
    """Plain marks, single spaces, no fences or LaTeX; and the answer alone where it came as a JSON object."""
    text = unfenced(text)
    if text.startswith("{"):
        record = loaded(text)
        if isinstance(record, dict):
            text = _from_json(record)
    if not text.isascii():
        text = _SUPERSCRIPT.sub(r"^\g<0>", text)
        text = plain(text.replace("—", " - "))
    if "\\" in text:
        text = _without_latex(text)
    single_spaced = [" ".join(line.split()) for line in text.splitlines()]
    return "\n".join(single_spaced).strip()


def _from_json(record: dict[str, object]) -> str:
    answer: object = record
    for name, value in record.items():
        if len(record) == 1 or name.lower().endswith("answer"):
            answer = value
    if isinstance(answer, str):
        return answer
    return json.dumps(answer, ensure_ascii=False)


def _without_latex(text: str) -> str:
    text = _LATEX_MARK.sub(r"\1\2", text)
    text = _LATEX_TEXT.sub(r"\1", text)
    text = _LATEX_FRACTION.sub(r"\1/\2", text)
    return _LATEX_SIGN.sub(lambda sign: _LATEX_SIGNS[sign[1]], text)


def masked(text: str, spans: re.Pattern[str] = QUOTED) -> str:
    """The text at the same length with its quotes blanked, so that a label's words are not taken for the reply's."""
    return spans.sub(_blanked_quote, text)


def _blanked_quote(span: re.Match[str]) -> str:
    quote = span[0]
    mark = "**" if quote.startswith("**") else '"'
    inside = len(quote) - 2 * len(mark)
    return mark + "X" * inside + mark


def is_punctuated(text: str) -> bool:
    return text.rstrip("*\"' ").endswith((".", "!", ":"))


def lines(text: str) -> list[ReplyLine]:
    """The lines, without headings, blanks and pleasantries. One bullet makes no list, and a last line is no heading."""
    written = text.split("\n")
    bullets = _bullets(written)
    has_list = len(bullets) > 1
    last = len(written) - 1
    padded = ["", *written, ""]
    found = []
    for number, line in enumerate(written):
        is_heading = number < last and _HEADING.fullmatch(line)
        if not line or is_heading:
            continue
        listed = line.startswith("|") or (has_list and number in bullets)
        above, _, below = padded[number : number + 3]
        apart = _is_closed(above) and _is_closed(below)
        words = line[bullets.get(number, 0) :]
        found.append(ReplyLine(_HASHES.sub("", words), line, listed, apart))
    return [line for line in found if not is_pleasantry(line.text)] or found


def _is_closed(line: str) -> bool:
    return not line or is_punctuated(line)


def _bullets(written: list[str]) -> dict[int, int]:
    """The width of each bullet, by line. Numbers are bullets only in sequence: "3. They are ..." gives a count."""
    bullets = {}
    last_line = 0
    expected = None
    for number, line in enumerate(written):
        bullet = _BULLET.match(line)
        if not bullet:
            continue
        if not bullet["count"]:
            bullets[number] = bullet.end()
            continue
        count = int(bullet["count"])
        if count == expected:
            bullets[last_line] = written[last_line].index(" ") + 1
            bullets[number] = bullet.end()
        last_line = number
        expected = count + 1
    return bullets


def is_pleasantry(sentence: str) -> bool:
    return bool(_PLEASANTRY.fullmatch(sentence))


def sentences(line: str) -> list[str]:
    found = []
    start = 0
    for stop in _STOP.finditer(masked(line)):
        mark, end = stop.span()
        reach = max(start, mark - _ABBREVIATION_LENGTH)
        before = line[reach : mark + 1]
        after = line[end : end + _ABBREVIATION_LENGTH]
        if not _goes_on(before, after):
            found.append(line[start:end].strip())
            start = end
    return [*found, line[start:]]


def _goes_on(before: str, after: str) -> bool:
    """Whether a full stop belongs to an abbreviation, as in "St. Paul" and "No. 5"."""
    abbreviation = _ABBREVIATION.search(before)
    if not abbreviation or OPENER.match(after):
        return False
    if abbreviation[0].lower() == "no.":
        return abbreviation[0] == "No." and bool(re.match(r"\d+(?![\d,.]| [a-z])", after))
    return not re.match("[A-Z] ", after) and after[:1] != '"'


def clauses(sentence: str) -> list[Clause]:
    """Splits before a reason, and before a part with a verb of its own. A plain list stays whole."""
    mask = _BRACKETED.sub(_blanked, masked(sentence, SPAN))
    breaks = list(_BREAK.finditer(mask))
    ends = [each.start() for each in breaks[1:]]
    ends.append(len(mask))
    found = []
    start = 0
    reason = bool(breaks and _OPENING_REASON.match(mask))
    for each, end in zip(breaks, ends, strict=False):
        left, right = each.span()
        before = mask[start:left]
        after = mask[right:end]
        has_verb = bool(VERB.search(after))
        gives_reason = _gives_reason(before, each[0], after, has_verb)
        # "A and B are the largest" is one clause, and "A is 3 and B is 4" two.
        stands_alone = has_verb and (VERB.search(before) or not _CONJUNCTION.match(after))
        if gives_reason or stands_alone or _CONCLUSION.match(after):
            found.append(Clause(sentence[start:left], reason))
            start = right
            reason = gives_reason
    return [*found, Clause(sentence[start:], reason)]


def _blanked(aside: re.Match[str]) -> str:
    return "X" * len(aside[0])


def _gives_reason(before: str, mark: str, after: str, has_verb: bool) -> bool:
    """Whether the words after a break, which have a verb or not, only explain those before it."""
    if _REASON.match(after):
        return True
    if not has_verb and _APPOSITION.match(after):
        return True
    if mark == " - ":
        return has_verb or after[:1].islower()
    return mark == "; " and has_verb and not VERB.search(before)
