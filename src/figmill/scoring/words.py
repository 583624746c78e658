"""When two texts are the same, and the word lists that replies are read with."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from figmill.core.notation.number_words import whole_words
from figmill.core.notation.typography import plain
from figmill.core.yaml_files import read_yaml

WORDS: dict[str, Any] = dict(read_yaml(Path(__file__).with_name("words.yaml")))
LONGEST_REMEMBERED = 200  # characters of a text whose key is cached


def any_of(name: str) -> str:
    """A pattern for any entry of a word list, as whole words."""
    return whole_words(WORDS[name])


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.I)


def key(text: str) -> str:
    """Equal for labels that differ only in case, spacing or quote style. Other symbols count: `x<1` is not `x>1`."""
    if len(text) < LONGEST_REMEMBERED:
        return _remembered_key(text)
    return _key(text)


def _key(text: str) -> str:
    text = "".join(plain(text).casefold().split())
    text = text.replace('"', "'").replace("`", "'")
    quoted = re.fullmatch("'([^']+)'", text)
    return quoted[1] if quoted else text


_remembered_key = lru_cache(8192)(_key)
