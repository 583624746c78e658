"""The statements of a PlantUML activity diagram, from lines that have been through the preprocessor."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from figmill.readers.sources.diagram import fault

BREAK = "\\n"  # PlantUML's line break within a label
_FLAGS = re.IGNORECASE | re.VERBOSE
_STEREOTYPES = r"(?:\s*<<[^<>]*>>)*"
_COLOUR = r"(?:\s*\#[\w/|\\;:.\#-]+)?"
_ARROW = r"-+(?:\[(?P<style>[^\]]*)\]-*)?>"


def _bracketed(name: str) -> str:
    """A text in round brackets, which an arrow in some style may come before."""
    return rf"\s* (?:-+(?:\[[^\]]*\]-*)?>)? \s* \( (?P<{name}>.*?) \) \s*"


_TEST, _YES, _NO, _BEFORE = map(_bracketed, ("text", "yes", "no", "before"))
_IS = rf"{_TEST} (?:is|equals?) {_YES} then"
_THEN = rf"{_TEST} (?:then (?:{_YES})?)?"
# In the order of trial. Each may end with a semicolon and stereotypes.
_FORMS = (
    ("action", rf"{_STEREOTYPES} \s* : (?P<text>.*) ; (?P<kind>{_STEREOTYPES})"),
    ("arrow", rf"{_ARROW} (?: (?P<text>.*) ; )?"),
    ("action", r"[-*]+ \s* (?P<text>[^\s>\[-].*)"),
    ("connector", r"\( (?P<text>\S) \)"),
    ("stop", r"stop | end | kill | detach"),
    ("break", r"break"),
    ("if", rf"if {_IS}"),
    ("if", rf"if {_THEN}"),
    ("if", rf"if {_TEST} then \s+ when \s+ (?P<yes>.*?)"),
    ("elseif", rf"(?:{_BEFORE})? else \s* if {_IS}"),
    ("elseif", rf"(?:{_BEFORE})? else \s* if {_THEN}"),
    ("else", rf"else (?:{_NO})?"),
    ("else", r"else \s+ when \s+ (?P<no>.*?)"),
    ("endif", r"end \s* if"),
    ("switch", rf"switch {_TEST}"),
    ("case", rf"case {_YES}"),
    ("endswitch", r"end \s* switch"),
    ("while", rf"while {_TEST} (?:(?:is|equals?) {_YES})?"),
    ("endwhile", rf"(?: end \s* while | while \s* end ) (?:{_NO})?"),
    (
        "repeat while",
        rf"repeat \s* while (?:{_TEST})? (?:(?:is|equals?) {_YES})? (?:not {_NO})? \s* (?:{_ARROW} (?P<after>.*?))?",
    ),
    ("repeat", r"repeat \s* (?: : (?P<text>.*) ; )?"),
    ("backward", rf"(?:{_BEFORE})? backward \s* : (?P<text>.*) ; {_STEREOTYPES} (?:{_bracketed('after')})?"),
    ("fork", r"fork | split"),
    ("fork again", r"(?:fork|split) \s* again"),
    ("end fork", r"(?: end \s* (?:fork|split|merge) | (?:fork|split) \s* end ) \s* (?:\{.*\})?"),
    ("lane", r"\| (?:\#[^|]+\|)? (?P<name>[^|]+) \| (?P<text>[^|]*)"),
    ("lane", rf"swimlane {_COLOUR} \s+ (?P<name>[^|]+?) (?:\s+ as \s+ (?P<text>[^|]+))?"),
    ("end group", r"\} | end \s* group | group \s* end"),
    (
        "group",
        rf"""(?:partition|package|rectangle|card|group) {_COLOUR} (?:\s+ (?P<quote>"?) (?P<text>.*?) (?P=quote))?
        {_COLOUR} {_STEREOTYPES} \s* \{{?""",
    ),
    ("", r"start | (?:floating \s+)? note \b [^:]* : .*"),
    ("", r"(?:left|right|center)? \s* (?:title|caption|header|footer|legend) \b .*"),
    ("", r"(?:label|link|hide|show|skin|mainframe|page|!pragma|!option) \b .* | \w+ \s+ to \s+ \w+ \s+ direction"),
)
_PATTERNS = [(verb, re.compile(rf"(?:{form}) \s* ;? {_STEREOTYPES}", _FLAGS)) for verb, form in _FORMS]
# How each block that holds no flow starts and ends.
_ASIDES = [
    (re.compile(start, _FLAGS), re.compile(end, _FLAGS))
    for start, end in (
        (r"(?:floating \s+)? note \b [^:]*", r"end \s* note"),
        (r"legend (?:\s+ (?:top|bottom|left|right|center))*", r"end \s* legend"),
        (r"(?:left|right|center)? \s* (?:title|caption|header|footer)", r"end \s* (?:title|caption|header|footer)"),
        (r"sprite \b .* \{", r"\} | end \s* sprite"),
    )
]
_MAY_GO_ON = re.compile(rf"{_STEREOTYPES} \s* : | {_ARROW} | (?:if|else|elseif|repeat|repeatwhile|backward) \b", _FLAGS)


class ActivityStatement(NamedTuple):
    verb: str
    text: str = ""  # of an action, a test, an arrow or a title
    yes: str = ""  # on the arrow that a test's branch or a loop's body starts with
    no: str = ""
    before: str = ""  # on the arrow into an `elseif` or a `backward`
    after: str = ""  # on the arrow back to a loop's start
    name: str = ""  # of a lane
    style: str = ""  # of an arrow
    kind: str = ""  # an action's stereotypes


def statements(lines: list[str]) -> Iterator[ActivityStatement]:
    """Refuses a line that it does not know, so that no step or arrow is lost in silence."""
    waiting = (" ".join(line.split()) for line in lines)
    for line in filter(None, waiting):
        if end := next((end for start, end in _ASIDES if start.fullmatch(line)), None):
            next(filter(end.fullmatch, waiting), None)
            continue
        statement = _statement(line, waiting)
        if statement.verb:
            yield statement


def _statement(first: str, waiting: Iterator[str]) -> ActivityStatement:
    """The statement that starts on this line. A label may go on over further lines."""
    text = first
    while True:
        for verb, pattern in _PATTERNS:
            if match := pattern.fullmatch(text):
                parts = {name: part.strip() for name, part in match.groupdict("").items() if name != "quote"}
                return ActivityStatement(verb, **parts)
        following = next(waiting, None) if _MAY_GO_ON.match(first) else None
        if following is None:
            raise fault(f"figmill cannot follow the flow through `{first[:80]}`; reword it, or take it out")
        text += BREAK + following
