"""Labels that mean nothing, so that a model must read them and cannot guess."""

import re
import string
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

from figmill.core.yaml_files import read_yaml
from figmill.flowcharts.content.lexicon import FIELDS, built_in

# No two of these look alike in any bundled font, so a string of them can be read back exactly.
_CLEAR = "abdehjkmnprABDEFGHJKLMNPQRT23479"
_UNFIT = re.compile(
    "|".join(Path(__file__).with_name("unfit.txt").read_text().partition("\n")[2].split()), re.IGNORECASE
)
Maker = Callable[[Random], str]


def labeller(rng: Random) -> Callable[[str, Random], str]:
    """Makes one figure's labels, each for a "node" or for something else, in one manner and one letter case."""
    wordy: tuple[Maker, ...] = _learned, _derived, _chained, _real
    makers = rng.choices([wordy, (_chained,), (_real,), (_string,), (*wordy, _string)], (13, 1, 1, 1, 2))[0]
    case = rng.choices((str.lower, str.capitalize, str.title), (6, 1, 1))[0]

    def label(kind: str, rng: Random) -> str:
        while True:
            count = rng.choices((1, 2, 3), (10, 11, 1) if kind == "node" else (9, 1, 0))[0]
            words = [make(rng) if make is _string else case(make(rng)) for make in rng.choices(makers, k=count)]
            text = " ".join(words)
            if len(text) <= (24 if kind == "node" else 14) and not _UNFIT.search(text):
                return text

    return label


def _string(rng: Random) -> str:
    return "".join(rng.choices(_CLEAR, k=rng.randint(3, 8)))


def _real(rng: Random) -> str:
    return rng.choice(_english(rng.randrange(len(FIELDS)))[0])


def _chained(rng: Random) -> str:
    """Each letter follows the two before it somewhere in a real word."""
    follows = _english(rng.randrange(len(FIELDS)))[1]
    while True:
        word = "  "
        while (letter := rng.choice(follows[word[-2:]])) != " ":
            word += letter
        if 4 <= len(word) - 2 <= 11:
            return word[2:]


def _learned(rng: Random) -> str:
    """As a science would coin it, from Greek and Latin."""
    stem = rng.choice("oooi").join(_part("roots", rng) for _ in range(rng.choice((1, 1, 2))))
    return _part("prefixes", rng, 0.3) + stem + _part("endings", rng)


def _derived(rng: Random) -> str:
    """A short word with an affix or two."""
    stem = min(_real(rng), _chained(rng), key=len)
    prefix = _part("prefixes", rng, 0.45)
    suffix = _part(rng.choice(("suffixes", "suffixes", "endings")), rng, 0.6 if prefix else 1)
    return prefix + (stem.rstrip("e") if suffix.startswith(tuple("aeiouy")) else stem) + suffix


def _part(kind: str, rng: Random, chance: float = 1) -> str:
    return rng.choice(_morphemes()[kind]) if rng.random() < chance else ""


@cache
def _morphemes() -> dict[str, list[str]]:
    return {kind: parts.split() for kind, parts in read_yaml(Path(__file__).with_name("morphemes.yaml")).items()}


@cache
def _english(field: int) -> tuple[list[str], dict[str, list[str]]]:
    found = {word.lower() for domain in built_in(FIELDS[field]) for text in domain.texts() for word in text.split()}
    real = sorted(word for word in found if len(word) > 3 and set(word) <= set(string.ascii_lowercase))
    follows = defaultdict(list)
    for word in real:
        for place, letter in enumerate(f"{word} "):
            follows[f"  {word}"[place : place + 2]].append(letter)
    return real, follows
