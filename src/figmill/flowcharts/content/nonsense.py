"""Labels that mean nothing, so that a model must read them and cannot guess."""

import re
import string
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from figmill.core.seeds import weighted
from figmill.core.yaml_files import read_yaml
from figmill.flowcharts.content.lexicon import FIELDS, built_in

WordMaker = Callable[[Random], str]
# No two of these look alike in any bundled font, so a string of them can be read back exactly.
CLEAR_CHARACTERS = "abdehjkmnprABDEFGHJKLMNPQRT23479"
STRING_LETTERS = (3, 8)
CHAINED_LETTERS = range(4, 12)
MIN_REAL_LETTERS = 4
CASE_WEIGHTS: dict[Callable[[str], str], float] = {str.lower: 6, str.capitalize: 1, str.title: 1}
WORD_START = "  "  # stands for the two letters before a word's first
WORD_END = " "


class _LabelSize(NamedTuple):
    weights: dict[int, float]  # of each number of words
    most_characters: int


NODE_SIZE = _LabelSize(weights={1: 10, 2: 11, 3: 1}, most_characters=24)
OTHER_SIZE = _LabelSize(weights={1: 9, 2: 1}, most_characters=14)


def labeller(rng: Random) -> Callable[[str, Random], str]:
    """Makes one figure's labels, each for a "node" or for something else, in one manner and one letter case."""
    wordlike: tuple[WordMaker, ...] = (_learned, _derived, _chained, _real)
    manners = {wordlike: 13, (_chained,): 1, (_real,): 1, (_string,): 1, (*wordlike, _string): 2}
    makers = weighted(rng, manners)
    case = weighted(rng, CASE_WEIGHTS)

    def word(make: WordMaker, rng: Random) -> str:
        text = make(rng)
        return text if make is _string else case(text)

    def label(kind: str, rng: Random) -> str:
        size = NODE_SIZE if kind == "node" else OTHER_SIZE
        while True:
            count = weighted(rng, size.weights)
            chosen = rng.choices(makers, k=count)
            text = " ".join(word(make, rng) for make in chosen)
            if len(text) <= size.most_characters and not _unfit().search(text):
                return text

    return label


def _string(rng: Random) -> str:
    length = rng.randint(*STRING_LETTERS)
    return "".join(rng.choices(CLEAR_CHARACTERS, k=length))


def _real(rng: Random) -> str:
    field = rng.choice(FIELDS)
    return rng.choice(_real_words(field))


def _chained(rng: Random) -> str:
    """A word in which each letter follows the two before it somewhere in a real word."""
    followers = _followers(rng.choice(FIELDS))
    while True:
        text = WORD_START
        letter = ""
        while letter != WORD_END:
            letter = rng.choice(followers[text[-2:]])
            text += letter
        word = text.strip()
        if len(word) in CHAINED_LETTERS:
            return word


def _learned(rng: Random) -> str:
    """A word as a science would coin it, from Greek and Latin."""
    link = rng.choice("oooi")
    count = rng.choice((1, 1, 2))
    roots = [_morpheme("roots", rng) for _ in range(count)]
    prefix = _morpheme("prefixes", rng, chance=0.3)
    ending = _morpheme("endings", rng)
    return prefix + link.join(roots) + ending


def _derived(rng: Random) -> str:
    """A short word with an affix or two."""
    stem = min(_real(rng), _chained(rng), key=len)
    prefix = _morpheme("prefixes", rng, chance=0.45)
    kind = rng.choice(("suffixes", "suffixes", "endings"))
    suffix = _morpheme(kind, rng, chance=0.6 if prefix else 1)
    if suffix.startswith(tuple("aeiouy")):
        stem = stem.rstrip("e")
    return prefix + stem + suffix


def _morpheme(kind: str, rng: Random, chance: float = 1) -> str:
    if rng.random() >= chance:
        return ""
    return rng.choice(_morphemes()[kind])


@cache
def _morphemes() -> dict[str, list[str]]:
    lists = read_yaml(Path(__file__).with_name("morphemes.yaml"))
    return {kind: text.split() for kind, text in lists.items()}


@cache
def _unfit() -> re.Pattern[str]:
    """Matches what could give offence."""
    text = Path(__file__).with_name("unfit.txt").read_text()
    _comment, _, patterns = text.partition("\n")
    return re.compile("|".join(patterns.split()), re.IGNORECASE)


@cache
def _real_words(field: Path) -> list[str]:
    words = set()
    for domain in built_in(field):
        for text in domain.texts():
            words.update(text.lower().split())
    letters = set(string.ascii_lowercase)
    plain = [word for word in words if letters.issuperset(word)]
    return sorted(word for word in plain if len(word) >= MIN_REAL_LETTERS)


@cache
def _followers(field: Path) -> dict[str, list[str]]:
    """For each two letters, the letters that come next in the field's words."""
    followers = defaultdict(list)
    for word in _real_words(field):
        before = WORD_START
        for letter in word + WORD_END:
            followers[before].append(letter)
            before = before[1] + letter
    return followers
