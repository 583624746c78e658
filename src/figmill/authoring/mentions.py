"""What a model's sentence mentions: numbers, the table's names, and English words for an operation."""

import re
from collections.abc import Iterable

from figmill.core.errors import Rejected

HIGHEST = r"highest|largest|greatest|biggest|maximum|peak(?:s|ed)?|(?<!at )most"
UP = r"more|higher|greater|larger|bigger|longer|above|exceed\w*|increas\w+|r[io]s(?:e[sn]?|ing)|gr[eo]w\w*|upward"
DOWN = r"less|fewer|lower|smaller|shorter|below|decreas\w+|f[ae]ll\w*|drop\w*|declin\w+|downward"
COLOURS = re.compile(r"\b(?:red|orange|yellow|green|teal|blue|purple|pink|brown)\b")
LOWEST = r"lowest|smallest|minimum|fewest|(?<!at )least"


def names_in(text: str, names: Iterable[str]) -> tuple[set[str], str]:
    """The names that the text mentions, and the text without them. A unit in brackets may be left out."""
    found = set()
    for name in sorted(set(names), key=lambda name: (-len(name), name)):
        forms = "|".join(map(re.escape, dict.fromkeys([name, name.rpartition(" (")[0] or name])))
        # "A" and "US" are names only in their own case, and no name is part of a longer word or number.
        pattern = rf"(?<![A-Za-z\d])(?<!\d[.,])(?:{forms})(?![A-Za-z\d]|[.,]\d)"
        text, count = re.subn(pattern, "_", text, flags=re.I if len(name) > 3 else 0)
        found |= {name} if count else set()
    return found, text


def place_of(name: str, text: str) -> int:
    """Where the text first mentions the name."""
    return names_in(text.replace("_", " "), [name.replace("_", " ")])[1].find("_")


def says(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", text, re.I))


def sentence(value: object, shortest: int, longest: int) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not shortest <= len(text) <= longest or not text.isprintable():
        raise Rejected("wrong form", f"it must be text of {shortest} to {longest} characters")
    if re.search(r"\b(?:plt|ax|fig)\.\w+\(|\b(?:value|column|row)\(", text):
        raise Rejected("wrong form", "it must be words, not code")
    return text
