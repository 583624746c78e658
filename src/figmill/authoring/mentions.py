"""What a model's sentence mentions: the table's names, and English words for an operation."""

import re
from collections.abc import Iterable

from figmill.core.errors import Rejected

LONGEST_CASED_NAME = 3  # characters: "A" and "US" are names only in their own case
HIGHEST = r"highest|largest|greatest|biggest|maximum|peak(?:s|ed)?|(?<!at )most"
UP = r"more|higher|greater|larger|bigger|longer|above|exceed\w*|increas\w+|r[io]s(?:e[sn]?|ing)|gr[eo]w\w*|upward"
DOWN = r"less|fewer|lower|smaller|shorter|below|decreas\w+|f[ae]ll\w*|drop\w*|declin\w+|downward"
COLOURS = re.compile(r"\b(?:red|orange|yellow|green|teal|blue|purple|pink|brown)\b")
LOWEST = r"lowest|smallest|minimum|fewest|(?<!at )least"


def names_in(text: str, names: Iterable[str]) -> tuple[set[str], str]:
    """The names that the text mentions, and the text without them. A unit in brackets may be left out."""
    found = set()
    longest_first = sorted(set(names) - {""}, key=lambda name: (-len(name), name))
    for name in longest_first:
        text, count = _pattern_of(name).subn("_", text)
        if count:
            found.add(name)
    return found, text


def _pattern_of(name: str) -> re.Pattern[str]:
    """No name is part of a longer word or number."""
    forms = "|".join(map(re.escape, (name, without_unit(name))))
    flags = re.I if len(name) > LONGEST_CASED_NAME else re.NOFLAG
    return re.compile(rf"(?<![A-Za-z\d])(?<!\d[.,])(?:{forms})(?![A-Za-z\d]|[.,]\d)", flags)


def without_unit(name: str) -> str:
    return name.rpartition(" (")[0] or name


def without_names(text: str, names: Iterable[str]) -> str:
    """The text with an underscore in place of each name."""
    _, rest = names_in(text, names)
    return rest


def place_of(name: str, text: str) -> int:
    """Where the text first mentions the name."""
    rest = without_names(text.replace("_", " "), [name.replace("_", " ")])
    return rest.find("_")


def says(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", text, re.I))


def sentence(value: object, shortest: int, longest: int) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not shortest <= len(text) <= longest or not text.isprintable():
        raise Rejected("wrong form", f"it must be text of {shortest} to {longest} characters")
    if re.search(r"\b(?:plt|ax|fig)\.\w+\(|\b(?:value|column|row)\(", text):
        raise Rejected("wrong form", "it must be words, not code")
    return text
