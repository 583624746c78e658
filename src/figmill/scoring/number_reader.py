"""Reading a count, a year or a quantity from a reply, apart from the numbers that only say what it is about."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from figmill.core.notation.dates import SAID_YEAR
from figmill.core.notation.number_words import ORDINAL, PLACES, with_digits
from figmill.core.notation.numerals import NUMBER, Number, lone_number, value_of
from figmill.scoring.sentences import DENIAL, HEDGE, LINK, OPENER, QUOTED, VERB, clauses
from figmill.scoring.statements import Said, Strength
from figmill.scoring.words import any_of, pattern

LOOK_BACK = 60  # characters before a number that can tell its part
MAX_NUMBERS = 30  # in one clause; more are a listing
SAME_VALUE = 0.01  # the share by which one value, given in two forms, may differ

_MARKS = r"""[*"`$~≈+( ]*"""
_ROUGHLY = rf"{_MARKS}(?:{any_of('approximations')} {_MARKS})*"
_OPENS = pattern(rf"{_ROUGHLY}(?:(?:in|the|year|rank|#) ?)*{_MARKS}")
_LINKED = pattern(
    rf"(?:{LINK.pattern}|\b(?:has|have|had|by)\b|[:=≈]|(?:{any_of('results')}|value) of):?"
    rf"{_ROUGHLY}(?:the |year )*{_MARKS}$"
)
_AFTER_A_VERB = pattern(rf"{LINK.pattern}:?{_ROUGHLY}$")
_EQUALS = pattern(rf"[=≈]{_ROUGHLY}$")
_EXISTS = pattern(rf"\bthere (?:is|are|was|were){_ROUGHLY}$")
_BOUNDED = pattern(rf"(?:{any_of('bounds')}|(?<!-)[<>]=?|\bwith \w =|!=|±|\+/-){_ROUGHLY}$")
_DENIED = pattern(rf"(?:{DENIAL.pattern}|\bno\b)((?: [a-z]+){{0,3}}){_MARKS}$")
_ABOUT = pattern(rf"{any_of('prepositions')}{_ROUGHLY}$")
_DATED = pattern(rf"\b(?:in|for|during|from|on)(?: the)?(?: year)?{_MARKS}$")
_UNIT = pattern(r"\S*(?: \D\S*){0,3}?(?: (?:per|out of) \d\S*(?: \S+)?)? ?\.?")  # after a number that stands alone
_NAMED = re.compile(r"\b([A-Z][a-z]+) $")  # Week 45
_RELATIVE = pattern(r"\b(?:whose|where|that|which|when)\b")
_FISCAL = pattern(r"\b[ACF]Y-?(?=\d{4})")
_ASIDE = re.compile(r"\((?=[^()]*(?:[A-Za-z=+×÷]|(?<=\d) [-/] ))[^()]*\)")
_JOINS = pattern(r"""[*"$ ]*(?:(?:[a-z]+ )?(?:,? ?and|to|plus|minus|times)|[-,/+×÷(;]|\* )?[*"$ ]*""")
_HEDGES = pattern(rf"\W*(?:\w+\W+)?(?:{HEDGE.pattern}\W*)+(?:\w+\W+)?")
_OR_UNANSWERABLE = pattern(r"(?:\bor|[,;/(]) ?\W?unanswerable|unanswerable\W?(?: or\b|[,;/])")
_NO_NUMBER = pattern(
    rf"(?:\b(?:the|this|that|which|each|no|other|another|any|next|previous)|{any_of('superlatives')}"
    rf"|{any_of('comparatives')}|{ORDINAL}) one\b|\bone (?=of\b|another)|(?<=\w )none(?= of)"
)
_NONE_EXIST = pattern(r"(?:(?<=there are )|(?<=there is )|(?<= has ))no(?= (?!way|answer|\w*value)[a-z])")
_ORDINAL = pattern(ORDINAL)
_RANK = pattern(
    rf"(?:^|{any_of('ranking')} |: |\bor )[*\"]{{0,2}}(?:(?:in|the) ){{0,2}}[*\"]{{0,2}}{_ORDINAL.pattern}"
    rf"[*\"]{{0,2}}(?:[.,!/]| \(| or |$|[ -]{any_of('ranked')})|\d, {_ORDINAL.pattern}"
)


@dataclass(frozen=True)
class Mention:
    """One number of a clause, or several that are joined, as in "12 and 25"."""

    value: Number | None  # None for several
    text: str
    before: str
    after: str
    opens: bool  # whether it opens the clause
    hedged: bool = False

    @property
    def is_year(self) -> bool:
        return bool(SAID_YEAR.fullmatch(self.text))

    @property
    def is_bold(self) -> bool:
        return bool(re.search(rf"\*\*{_ROUGHLY}$", self.before) and self.before.count("**") % 2)

    @property
    def is_linked(self) -> bool:
        return bool(_LINKED.search(self.before))

    @property
    def is_setting(self) -> bool:
        """Whether it says what the clause is about, as in "of 7" and "Week 45"."""
        if self.is_linked or self.opens:
            return False
        name = _NAMED.search(self.before)
        return bool(_ABOUT.search(self.before) or (name and not OPENER.fullmatch(name[1])))

    @property
    def is_ruled_out(self) -> bool:
        """Whether it is only a limit, or is denied."""
        if re.match(r" (?:is|was)(?: not|n't)", self.after):
            return True
        denial = _DENIED.search(self.before)
        return bool(_BOUNDED.search(self.before) or (denial and not re.search(r"\w (?:is|are)$", denial[1])))


@dataclass(frozen=True)
class NumberReader:
    answer_type: str

    def alone(self, sentence: str) -> Said | None:
        first, *others = clauses(sentence)
        if (others and not others[0].reason) or first.text.endswith(":"):
            return None
        mention = self._mention(first.text)
        if not mention or not mention.opens or VERB.search(_ASIDE.sub("", first.text)):
            return None
        if not _UNIT.fullmatch(mention.after) or not (mention.value or mention.hedged):
            return None
        if self.answer_type != "year" and mention.is_year and _DATED.search(mention.before):
            return None
        return Said(mention.value, mention.text)

    def apart(self, line: str) -> Said | None:
        return None

    def stated(self, clause: str) -> Said | None:
        mention = self._mention(clause)
        if not mention or not (mention.value or mention.hedged):
            return None
        return Said(mention.value, mention.text, self._strength(mention))

    def _strength(self, mention: Mention) -> Strength:
        if self.answer_type == "year" and not mention.is_year:
            return Strength.PASSING
        if self.answer_type == "count" and mention.value and mention.value.counted % 1:
            return Strength.PASSING
        if mention.is_bold:
            return Strength.STRESSED
        if self.answer_type != "year" and mention.is_year:
            return Strength.LOOSE
        if mention.is_linked or mention.opens or (mention.is_year and _DATED.search(mention.before)):
            return Strength.PLAIN
        return Strength.PASSING if mention.is_setting else Strength.LOOSE

    def _mention(self, clause: str) -> Mention | None:
        """The one that the clause is about. Each preference narrows the choice, unless it would leave nothing."""
        text = self._in_digits(clause)
        if len(NUMBER.findall(text)) > MAX_NUMBERS:
            return None
        wants_year = self.answer_type == "year"
        mentions = [each for each in _mentions(text) if not each.is_ruled_out]
        if not wants_year:
            mentions = [each for each in mentions if not (each.is_year and _DATED.search(each.before))]
        preferences: list[Callable[[Mention], object]] = [
            lambda each: each.is_year == wants_year,
            lambda each: each.is_bold,
            lambda each: each.value and _EQUALS.search(each.before) and "=" not in each.after,
            lambda each: not each.is_setting,
            lambda each: _EXISTS.search(each.before),
            lambda each: self.answer_type == "count" and each.opens and re.match(r"\** [a-z]", each.after),
            lambda each: each.is_linked,
            lambda each: _AFTER_A_VERB.search(each.before),
            lambda each: each is mentions[-1] and each.is_linked and _RELATIVE.search(text),
        ]
        for preferred in preferences:
            if len(mentions) > 1:
                mentions = list(filter(preferred, mentions)) or mentions
        if len(mentions) != 1:
            return None
        if _OR_UNANSWERABLE.search(text):
            return replace(mentions[0], value=None, hedged=True)
        return mentions[0]

    def _in_digits(self, clause: str) -> str:
        """The clause without quoted labels and asides, and with its number words in digits."""
        text = QUOTED.sub(_unless_a_label, _FISCAL.sub("", clause))
        text = with_digits(_NO_NUMBER.sub("it", text))
        if self.answer_type == "count":
            text = _NONE_EXIST.sub("0", text)
            if _RANK.search(text) and not _EXISTS.search(re.split(r"\d", text)[0]):
                text = _ORDINAL.sub(lambda word: f"{PLACES.get(word[0].lower(), 0)}th", text)
        without_asides = _ASIDE.sub(lambda aside: aside[0] if HEDGE.search(aside[0]) else "", text)
        return without_asides if NUMBER.search(without_asides) else text


def _unless_a_label(quote: re.Match[str]) -> str:
    inside = quote[0][1:-1]
    return f'"{inside}"' if lone_number(with_digits(inside)) or _ORDINAL.fullmatch(inside) else '"_"'


def _mentions(text: str) -> list[Mention]:
    mentions: list[Mention] = []
    end = 0
    for match in NUMBER.finditer(text):
        gap = re.sub("^(?:st|nd|rd|th)", "", text[end : match.start()])
        end = match.end()
        value, after = value_of(match), text[end : end + LOOK_BACK]
        hedged = bool(mentions and _HEDGES.fullmatch(gap))
        dates_it = bool(mentions) and "(" in gap and mentions[-1].is_year != bool(SAID_YEAR.fullmatch(match[0]))
        if not mentions or not (hedged or (_JOINS.fullmatch(gap) and not dates_it)):
            before = text[max(0, match.start() - LOOK_BACK) : match.start()]
            opens = not mentions and bool(_OPENS.fullmatch(gap))
            mentions.append(Mention(value, match[0], before, after, opens))
        elif (hedged or "(" in gap) and _is_restated(mentions[-1].value, value):
            mentions[-1] = replace(mentions[-1], after=after)
        else:
            mentions[-1] = replace(mentions[-1], value=None, after=after, hedged=hedged)
    return mentions


def _is_restated(first: Number | None, second: Number | None) -> bool:
    """Whether these are one value in two forms, as in "37% (0.37)"."""
    if not first or not second:
        return False
    return first == second or (
        first.scale != second.scale and math.isclose(first.full, second.full, rel_tol=SAME_VALUE)
    )
