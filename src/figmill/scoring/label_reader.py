"""When two labels are the same, and reading one from a reply."""

import re
from functools import lru_cache

from figmill.core.notation.period_names import period
from figmill.core.notation.typography import plain
from figmill.scoring.sentences import BOLD, DENIAL, HEDGE, LINK, OPENER, SPAN, VERB, clauses, is_punctuated, masked
from figmill.scoring.statements import Said, Strength
from figmill.scoring.words import WORDS, any_of, key, pattern

MAX_LINE_WORDS = 6  # of a label that is taken for one wherever it has a line to itself
MAX_SENTENCE_WORDS = 3  # of one that has a full stop, and no capitals or quotes to tell it from a sentence

_ARROW = re.compile(r""" ?-{1,2}> ?""")
_WRAPPED = re.compile(r"""(\*{1,3}|_{1,2}|["'`$])((?:(?!\1).)+)\1|\[([^][]+)\]""")
_THING = rf"{any_of('things')} (?:(?:{any_of('namings')}|for|of) )?"
# "The Pay node" and 'node "Pay"' name Pay, but "Production line" is another label than Production.
_ARTICLE = re.compile(r"(?:[Tt]he |an? |An? (?=[a-z]))")
_BEFORE_NAME = pattern(rf"(?:{_THING}|(?:month|value) (?:of|for|in) )(?=(?-i:[^a-z]))")
_AFTER_NAME = pattern(rf" {any_of('things')}$")
_ASPECT = re.compile(rf"(?: in)? {any_of('aspects')}$|-shaped$|^(?:colou?r|shape) (?:of an? )?")
_QUALIFIER = re.compile(rf"(?:{any_of('qualifiers')},? )+")
_AMOUNT = r"[-$€£¥*~]{0,4}\d[\d.,]*(?<!,) ?[^\s\d,;:/]{0,12}"
_OWN_VALUE = pattern(rf"(?::\*{{0,2}}| -| =) {_AMOUNT}$")
_ASIDE = re.compile(r" \((?=[^()]*\d|\w+ \w+ )[^()]*\)$")
_DETAIL = re.compile(
    r" (?:with|at) (?:[a-z]+ ){0,4}[-$€£*~]{0,3}\d.*| than (?:in|on|at|for) .*"
    r"| in the (?:chart|graph|flowchart|diagram)$"
)
_PROSE = pattern(any_of("prose_openers"))
_LEAD_IN = re.compile(rf"""^(?:[^"]{{1,60}} {any_of("reports")} that|and|but|so) """)
_QUESTION = pattern(r"(?:which|what|who|how|why) .*\?")
_JOINED = pattern(r"\W*(?:and|or|nor)?\W*")
_RANKS = rf"(?:{any_of('superlatives')}|{any_of('comparatives')})"
_SUPERLATIVE = pattern(any_of("superlatives"))
_PREDICATE = pattern(
    rf" (?:{any_of('predicates')}|(?:is|was|are|were|has|had|have|shows|showed|saw|recorded|ranks|starts|ends|with)"
    rf" (?:(?!than|not|never)[a-z]+[ -]){{0,2}}\**{_RANKS}|(?-i:(?!not|never)[a-z]+) (?:for |up )?the {_RANKS})"
)
# What leads to the place of an extreme: "was highest in", "reached its peak of 45 in". A label's "Best" has a capital.
_EXTREME_AT = (
    rf"{any_of('attainings')} (?:at |to )?(?:its |their |the |an? )?(?=(?-i:[a-z]))(?:{_RANKS}|peak|high|low)"
    rf"(?: (?:value|point|level))?(?: (?:at|of) {_AMOUNT})? (?:in|on|at|for|during)"
)
_LINK = pattern(rf"(?:(?<= )|^(?=it's|that's|i ))(?:{_EXTREME_AT}|{LINK.pattern}:?) |: ")
_DIRECTIONS: dict[str, re.Pattern[str]] = {
    name: pattern(rf"\b(?:{'|'.join(words)})\b") for name, words in WORDS["directions"].items()
}
_SPELLINGS = {"gray": "grey"}
_ONLY_AN_AMOUNT = re.compile(rf"(?:about |around )?{_AMOUNT}\**(?: [a-z]+)*")


@lru_cache(8192)
def label_key(label: str) -> str:
    """As `key`, and also equal with a last full stop or question mark, a first "the", or a period written in full."""
    text = " ".join(plain(label).split())
    steps = (_unwrapped(step) for step in _ARROW.split(_unwrapped(text)))
    text = "->".join(steps) or text
    text = re.sub("^[Tt]he ", "", period(text) or text)
    return key(_SPELLINGS.get(text.lower(), text))


def _unwrapped(text: str) -> str:
    """Without quotes or emphasis around all of it, or punctuation at its end."""
    text = text.rstrip(".?!") or text
    while wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[2] or wrapped[3]
        text = text.rstrip(".?!,") or text
    return text


def name_in(words: str) -> str:
    """The label without the words that only point at it: "Pay" for 'the node "Pay" (3 arrows)'."""
    text = words.rstrip(".!,;") or words
    text = _OWN_VALUE.sub(_closing_bold, text)
    aside = _ASIDE.search(masked(text, SPAN))
    if aside and not HEDGE.search(aside[0]):
        text = text[: aside.start()]
    article = _ARTICLE.match(text)
    if article:
        text = text[article.end() :]
    if article or SPAN.search(text):
        text = _AFTER_NAME.sub("", _without_pointer(text))
    if article or text[:1].islower():
        return _ASPECT.sub("", text)
    return text


def _closing_bold(value: re.Match[str]) -> str:
    """What must stay of the value in "**Pay:** 3"."""
    return "**" if value[0].startswith(":**") else ""


def _without_pointer(text: str) -> str:
    """In "node Pay" the noun points at the label, and in "Stage 2" it is part of it."""
    pointer = _BEFORE_NAME.match(text)
    if not pointer:
        return text
    end = pointer.end()
    if pointer[0].islower() or SPAN.match(text, end):
        return text[end:]
    return text


def _is_bare(name: str, has_full_stop: bool) -> bool:
    """Whether some words look more like a label than like a sentence."""
    mask = masked(name, SPAN)
    words = mask.split()
    if not words or _QUESTION.fullmatch(mask):
        return False
    if OPENER.match(mask) or VERB.search(mask):
        return False
    if not any(word[0].islower() for word in words):
        return len(words) <= MAX_LINE_WORDS
    if SPAN.search(mask):
        return False
    most = MAX_SENTENCE_WORDS if has_full_stop else MAX_LINE_WORDS
    return len(words) <= most


def _is_route(sentence: str) -> bool:
    """Whether it is labels joined by arrows, with no words before or after them."""
    mask = masked(sentence, SPAN)
    first, *others = _ARROW.split(mask)
    if not others or ", " in mask:
        return False
    return not OPENER.match(first) and not re.search(": | is ", first)


def _is_prose(line: str) -> bool:
    """Whether a line with no full stop is a sentence all the same, perhaps one that was cut off."""
    if line.endswith("?") or _ARROW.search(line):
        return False
    return bool(_PROSE.match(line) and VERB.search(line))


class LabelReader:
    def __init__(self, *, seeks_period: bool = False) -> None:
        self.seeks_period = seeks_period

    def _name(self, clause: str, mask: str) -> str:
        """The answer in "Sales were highest in May" is May where a period is sought, and otherwise Sales."""
        subject = _subject(clause, mask)
        if subject and (not self.seeks_period or period(_unwrapped(subject))):
            return subject
        return _object(clause, mask) or subject

    def alone(self, sentence: str) -> Said | None:
        if _is_route(sentence):
            return Said(label_key(sentence), sentence)
        first, *others = clauses(sentence)
        if others and not others[0].reason:
            return None
        if re.search("[:=]", masked(first.text, SPAN)):
            return None
        if others and OPENER.match(sentence):  # "In 2019, with 45 units, ..."
            return None
        name = name_in(first.text)
        if not _is_bare(name, is_punctuated(sentence)):
            return None
        return Said(_value(name), sentence)

    def apart(self, line: str) -> Said | None:
        if _is_prose(line):
            return None
        first = clauses(line)[0].text
        said = None if line.endswith("?") else self.stated(first)
        if said and (OPENER.match(line) or _is_name(said.passage)):
            return said._replace(passage=line)
        return Said(label_key(name_in(first)), line)

    def stated(self, clause: str) -> Said | None:
        clause = _LEAD_IN.sub("", clause.rstrip(".!:"))
        mask = masked(clause, SPAN)
        name = self._name(clause, mask)
        if name and _strength(name) >= Strength.PLAIN:
            return _said(name)
        if not HEDGE.search(mask) and not DENIAL.search(mask):
            unquoted = masked(clause)
            directions = [way for way, words in _DIRECTIONS.items() if words.search(unquoted)]
            if len(directions) == 1:
                return Said(directions[0], clause)
            bolds = list(filter(_may_be_a_name, BOLD.findall(clause)))
            if len(bolds) == 1:
                name = bolds[0]
        return _said(name) if name else None


def _may_be_a_name(bold: str) -> bool:
    return ":" not in bold and not _SUPERLATIVE.search(bold)


def _said(name: str) -> Said:
    return Said(_value(name), name, _strength(name))


def _value(name: str) -> str:
    bare = _unwrapped(name)
    for direction, words in _DIRECTIONS.items():
        if words.fullmatch(bare):
            return direction
    return label_key(name)


def _is_name(words: str) -> bool:
    return bool(SPAN.match(words)) or words[:1].isupper()


def _strength(name: str) -> Strength:
    """A name or one word is a likelier answer than a number or a phrase."""
    if _ONLY_AN_AMOUNT.fullmatch(name) and not period(name.strip("*")):
        return Strength.PASSING
    if BOLD.fullmatch(name):
        return Strength.STRESSED
    if not name[0].islower():
        return Strength.PLAIN
    if " " in name or re.fullmatch(_RANKS, name):
        return Strength.PASSING
    return Strength.PLAIN


def _subject(clause: str, mask: str) -> str:
    """The name in "Oven is the largest"."""
    predicate = _PREDICATE.search(mask)
    if not predicate:
        return ""
    subject = clause[: predicate.start()]
    name = name_in(re.sub(r"'s \w+$", "", subject))
    outside = masked(name, SPAN)
    if OPENER.match(outside) or _SUPERLATIVE.match(outside) or VERB.search(outside):
        return ""
    return "" if name[:1].islower() else name


def _object(clause: str, mask: str) -> str:
    """The name in "The largest is Oven"."""
    start = 0
    for link in _LINK.finditer(mask):
        if link[0] != ": " or _leads_in(mask[: link.start()]):
            start = link.end()
    if not start:
        return ""
    if qualifier := _QUALIFIER.match(mask, start):
        start = qualifier.end()
    detail = _DETAIL.search(mask, start)
    end = detail.start() if detail else len(mask)
    name = name_in(clause[start:end])
    if not period(name):
        name = re.sub(r" in \d{4}$", "", name)
    return _up_to_its_closing_quote(name)


def _up_to_its_closing_quote(name: str) -> str:
    """A quoted name ends where its quotes do, unless another is joined to it."""
    quote = SPAN.match(name)
    if not quote or HEDGE.search(masked(name, SPAN)):
        return name
    following = SPAN.search(name, quote.end())
    end = following.start() if following else len(name)
    rest = name[quote.end() : end]
    if _JOINED.fullmatch(rest) or rest.startswith((",", " and ")):
        return name
    return quote[0]


def _leads_in(words: str) -> bool:
    """Whether a colon after these words opens an answer. In "Step: pay" it is part of a label."""
    return bool(OPENER.match(words) or _SUPERLATIVE.search(words) or VERB.search(words))
