"""A reply in another language, put into the English notation that the scorers read."""

import re
from functools import cache

from babel import UnknownLocaleError

from figmill.core.errors import UsageError
from figmill.core.notation.local_writing import month_labels
from figmill.core.notation.locales import decimal_mark, month_names
from figmill.core.notation.multiples import Multiples
from figmill.core.notation.numerals import COMMA, with_points
from figmill.core.sample import ENGLISH
from figmill.scoring.local_words import local_words

Reading = tuple[str, str]  # a reply and a gold
WITH_NUMBERS = ("count", "quantity", "choice", "table")  # types of answer
WITH_LABELS = ("text", "set", "table")
WITH_WORDS = ("text", "yes_no", "count", "year", "quantity", "choice", "set")
WITH_LOGIC = ("count", "year", "quantity", "choice")
_NUMBER_OR_LETTER = re.compile(r"-?[\d.]+%?|[A-H]")
_ARABIC_MARKS = str.maketrans("٫٬،", ".,,")
_LIKE_THOUSANDS = re.compile(r"(?<![\d.])[1-9]\d{0,2}\.\d{3}(?!\d)")
_IN_LAKHS = re.compile(r"(?<![\d.,])[1-9]\d?(?:,\d\d){1,5},\d{3}(?!\d)")  # 1,20,000


def english_readings(reply: str, gold: str, answer_type: str, language: str) -> list[Reading]:
    """The reply and the gold as they are compared, in each way that the reply may be read."""
    if language == ENGLISH or answer_type not in (*WITH_WORDS, "table"):
        return [(reply, gold)]
    has_commas = _decimal_mark(language) == COMMA
    words = local_words(language)
    if answer_type in WITH_WORDS:
        reply, gold = map(words.with_unanswerable, (reply, gold))
    if answer_type == "yes_no":
        reply, gold = map(words.with_yes_and_no, (reply, gold))
    if answer_type in WITH_LABELS and _month_pattern(language).search(gold):
        reply, gold = (_with_english_months(text, language) for text in (reply, gold))
    readings = [(reply, gold)]
    if answer_type in WITH_NUMBERS:
        readings = _with_english_digits(reply, gold, has_commas)
        readings = _without_multiples(readings, answer_type, words.multiples)
    if answer_type in WITH_LOGIC and _NUMBER_OR_LETTER.fullmatch(gold):
        readings = [(words.with_logic(said), right) for said, right in readings]
    return list(dict.fromkeys(readings))


def _with_english_digits(reply: str, gold: str, has_commas: bool) -> list[Reading]:
    """A stored number has a decimal point. Only where it looks like 1.125 may a reply's point be a decimal one too."""
    reply = reply.translate(_ARABIC_MARKS)
    if not has_commas:
        reply = _IN_LAKHS.sub(lambda number: number[0].replace(COMMA, ""), reply)
        return [(reply, gold.translate(_ARABIC_MARKS))]
    stored = with_points(gold, keeps_points=True)
    readings = [(with_points(reply), stored)]
    if _LIKE_THOUSANDS.search(gold):
        readings.append((with_points(reply, keeps_points=True), stored))
    return readings


def _without_multiples(readings: list[Reading], answer_type: str, multiples: Multiples) -> list[Reading]:
    """As in English, a multiple that only the reply states may be the chart's own unit. A count has no unit."""
    ways = [multiples.multiplied_out]
    if answer_type != "count":
        ways.append(multiples.as_units)
    return [(way(reply), way(gold)) for reply, gold in readings for way in ways]


def _decimal_mark(language: str) -> str:
    try:
        return decimal_mark(language)
    except (UnknownLocaleError, TypeError, ValueError):
        raise UsageError(f"language is a code such as de or pt_BR, not {language!r}") from None


@cache
def _month_pattern(language: str) -> re.Pattern[str]:
    """A month that is written as a number, as in Japanese, has one spelling anyway."""
    names = [name for name in month_names(language) if not name[0].isdigit()]
    longest_first = sorted(names, key=len, reverse=True)
    either = "|".join(map(re.escape, longest_first)) or "(?!)"
    return re.compile(rf"(?<!\w)({either})(?!\w)\.?", re.I)


def _with_english_months(text: str, language: str) -> str:
    numbers = month_names(language)

    def in_english(name: re.Match[str]) -> str:
        number = numbers.get(name[1].casefold())
        return month_labels(ENGLISH)[number - 1] if number else name[0]

    return _month_pattern(language).sub(in_english, text)
