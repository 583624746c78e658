"""How likely each character is after those before it, counted in a text of figmill's own labels."""

import math
import unicodedata
from functools import lru_cache
from pathlib import Path

import numpy as np

ORDER = 6  # characters that are counted together; each takes one byte of a 64-bit number
PRIOR = 4.0  # how many sightings the estimate from a shorter context is worth
UNSEEN = 1e-4
ACCENT_SHARE = 0.1  # of a letter's chance that goes to each of its accented forms


class Phrases:
    """Letter case is ignored, and the start and end of a line count as spaces."""

    def __init__(self, file: Path) -> None:
        words = file.read_bytes().lower().split()
        text = np.frombuffer(b" ".join(words), np.uint8).astype(np.int64)
        runs = np.zeros(len(text) - ORDER, np.int64)
        for place in range(ORDER):
            runs = runs << 8 | text[place : place + len(runs)]
        self.runs = np.sort(runs)
        self.log_chance = lru_cache(100_000)(self._log_chance)

    def _log_chance(self, before: str, character: str) -> float:
        """`before` has at most ORDER - 1 characters."""
        if not is_latin(character):
            return math.log(UNSEEN)
        context = _plain(before)
        letter = _plain(character)
        chance = UNSEEN
        for length in range(len(context) + 1):
            known = context[len(context) - length :]
            sightings = self._count(known)
            if not sightings:
                break
            followings = self._count(known + letter)
            chance = (followings + PRIOR * chance) / (sightings + PRIOR)
        return math.log(chance if character.isascii() else chance * ACCENT_SHARE)

    def _count(self, run: bytes) -> int:
        """Runs are sorted, so all that start alike lie together."""
        spare_bits = 8 * (ORDER - len(run))
        number = int.from_bytes(run)
        lowest = number << spare_bits
        beyond = (number + 1) << spare_bits
        first, last = self.runs.searchsorted((lowest, beyond))
        return int(last - first)


def is_latin(character: str) -> bool:
    return unicodedata.normalize("NFKD", character)[:1].isascii()


def _plain(text: str) -> bytes:
    bare = "".join(unicodedata.normalize("NFKD", character)[0] for character in text)
    return bare.lower().encode("ascii", "replace")
