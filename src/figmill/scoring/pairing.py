"""Edit similarity, and the best one-to-one matching."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

MAX_COMPARED = 1000  # characters of one text
CONSIDERED_A_GOLD, CONSIDERED_BESIDES = 4, 200  # items of a reply


def similarities(golds: Sequence[str], predictions: Sequence[str]) -> np.ndarray:
    """1 - edit distance / longer length, for each pair."""
    rows = [text[:MAX_COMPARED] for text in golds]
    columns = [text[:MAX_COMPARED] for text in predictions]
    near = cdist(rows, columns, scorer=Levenshtein.normalized_similarity, dtype=np.float64)
    return np.asarray(near)


def best_pairs(worth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of the matching that is worth most."""
    from scipy.optimize import linear_sum_assignment  # slow to import, and short answers never need it

    rows, columns = linear_sum_assignment(worth, maximize=True)
    return rows, columns


def best_total(worth: np.ndarray) -> float:
    return float(worth[best_pairs(worth)].sum())


def considered(golds: int) -> int:
    """How many of a reply's items are matched. The rest count as wrong, so a very long reply costs little time."""
    return CONSIDERED_A_GOLD * golds + CONSIDERED_BESIDES
