"""Reading a count, a year or a quantity from a reply, apart from the numbers that only say what it is about."""

import math
import re
from collections.abc import Callable, Iterator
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
_BOLD_OPENS = re.compile(rf"\*\*{_ROUGHLY}$")
_ORDINAL_ENDING = re.compile("^(?:st|nd|rd|th)")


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
        is_open = self.before.count("**") % 2 == 1
        return is_open and bool(_BOLD_OPENS.search(self.before))

    @property
    def is_date(self) -> bool:
        """Whether it says when, as in "during 2020"."""
        return self.is_year and bool(_DATED.search(self.before))

    @property
    def answers(self) -> bool:
        """Whether it is one value, or a hedge between several."""
        return bool(self.value) or self.hedged

    @property
    def is_linked(self) -> bool:
        return bool(_LINKED.search(self.before))

    @property
    def is_setting(self) -> bool:
        """Whether it says what the clause is about, as in "of 7" and "Week 45"."""
        if self.is_linked or self.opens:
            return False
        if _ABOUT.search(self.before):
            return True
        name = _NAMED.search(self.before)
        return bool(name and not OPENER.fullmatch(name[1]))

    @property
    def is_ruled_out(self) -> bool:
        """Whether it is only a limit, or is denied."""
        if re.match(r" (?:is|was)(?: not|n't)", self.after):
            return True
        if _BOUNDED.search(self.before):
            return True
        denial = _DENIED.search(self.before)
        return bool(denial and not re.search(r"\w (?:is|are)$", denial[1]))


@dataclass(frozen=True)
class NumberReader:
    answer_type: str

    def alone(self, sentence: str) -> Said | None:
        first, *others = clauses(sentence)
        if others and not others[0].reason:
            return None
        if first.text.endswith(":"):
            return None
        mention = self._mention(first.text)
        if not mention or not mention.opens or not mention.answers:
            return None
        if VERB.search(_ASIDE.sub("", first.text)):
            return None
        if not _UNIT.fullmatch(mention.after):
            return None
        if self.answer_type != "year" and mention.is_date:
            return None
        return Said(mention.value, mention.text)

    def apart(self, line: str) -> Said | None:
        return None

    def stated(self, clause: str) -> Said | None:
        mention = self._mention(clause)
        if not mention or not mention.answers:
            return None
        return Said(mention.value, mention.text, self._strength(mention))

    def _strength(self, mention: Mention) -> Strength:
        wants_year = self.answer_type == "year"
        if wants_year and not mention.is_year:
            return Strength.PASSING
        is_fraction = mention.value and mention.value.counted % 1
        if self.answer_type == "count" and is_fraction:
            return Strength.PASSING
        if mention.is_bold:
            return Strength.STRESSED
        if not wants_year and mention.is_year:
            return Strength.LOOSE
        if mention.is_linked or mention.opens or mention.is_date:
            return Strength.PLAIN
        return Strength.PASSING if mention.is_setting else Strength.LOOSE

    def _mention(self, clause: str) -> Mention | None:
        """The one that the clause is about. Each preference narrows the choice, unless it would leave nothing."""
        text = self._in_digits(clause)
        if len(NUMBER.findall(text)) > MAX_NUMBERS:
            return None
        mentions = [each for each in _mentions(text) if not each.is_ruled_out]
        if self.answer_type != "year":
            mentions = [each for each in mentions if not each.is_date]
        for preferred in self._preferences():
            if len(mentions) <= 1:
                break
            mentions = list(filter(preferred, mentions)) or mentions
        if not mentions:
            return None
        *others, last = mentions
        ends_a_relative_clause = last.is_linked and _RELATIVE.search(text)
        if others and not ends_a_relative_clause:
            return None
        if _OR_UNANSWERABLE.search(text):
            return replace(last, value=None, hedged=True)
        return last

    def _preferences(self) -> Iterator[Callable[[Mention], object]]:
        wants_year = self.answer_type == "year"
        yield lambda each: each.is_year == wants_year
        yield lambda each: each.is_bold
        yield lambda each: each.value and _EQUALS.search(each.before) and "=" not in each.after
        yield lambda each: not each.is_setting
        yield lambda each: _EXISTS.search(each.before)
        if self.answer_type == "count":
            yield lambda each: each.opens and re.match(r"\** [a-z]", each.after)
        yield lambda each: each.is_linked
        yield lambda each: _AFTER_A_VERB.search(each.before)

    def _in_digits(self, clause: str) -> str:
        """The clause without quoted labels and asides, and with its number words in digits."""
        text = QUOTED.sub(_unless_a_label, _FISCAL.sub("", clause))
        text = with_digits(_NO_NUMBER.sub("it", text))
        if self.answer_type == "count":
            text = _NONE_EXIST.sub("0", text)
            before_digits, *_ = re.split(r"\d", text)
            if _RANK.search(text) and not _EXISTS.search(before_digits):
                text = _ORDINAL.sub(_ordinal_in_digits, text)
        without_asides = _ASIDE.sub(_if_a_hedge, text)
        return without_asides if NUMBER.search(without_asides) else text


def _ordinal_in_digits(word: re.Match[str]) -> str:
    place = PLACES.get(word[0].lower(), 0)
    return f"{place}th"


def _if_a_hedge(aside: re.Match[str]) -> str:
    return aside[0] if HEDGE.search(aside[0]) else ""


def _unless_a_label(quote: re.Match[str]) -> str:
    inside = quote[0][1:-1]
    if lone_number(with_digits(inside)) or _ORDINAL.fullmatch(inside):
        return f'"{inside}"'
    return '"_"'


def _mentions(text: str) -> list[Mention]:
    mentions: list[Mention] = []
    end = 0
    for match in NUMBER.finditer(text):
        start = match.start()
        gap = _ORDINAL_ENDING.sub("", text[end:start])
        end = match.end()
        before = text[max(0, start - LOOK_BACK) : start]
        after = text[end : end + LOOK_BACK]
        opens = not mentions and bool(_OPENS.fullmatch(gap))
        mention = Mention(value_of(match), match[0], before, after, opens)
        if mentions and (joined := _joined(mentions[-1], gap, mention)):
            mentions[-1] = joined
        else:
            mentions.append(mention)
    return mentions


def _joined(first: Mention, gap: str, second: Mention) -> Mention | None:
    """The two as one mention, if the words between them join them."""
    hedged = bool(_HEDGES.fullmatch(gap))
    in_brackets = "(" in gap
    dates_it = in_brackets and first.is_year != second.is_year
    if not hedged and (dates_it or not _JOINS.fullmatch(gap)):
        return None
    if (hedged or in_brackets) and _is_restated(first.value, second.value):
        return replace(first, after=second.after)
    return replace(first, value=None, after=second.after, hedged=hedged)


def _is_restated(first: Number | None, second: Number | None) -> bool:
    """Whether these are one value in two forms, as in "37% (0.37)"."""
    if not first or not second:
        return False
    if first.scale == second.scale:
        return first == second
    return math.isclose(first.full, second.full, rel_tol=SAME_VALUE)
