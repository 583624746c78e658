"""Keeping a theme's names from answering a question. Anyone can guess that gas outweighs biomass."""

from random import Random

from figmill.charts.tasks.chart_facts import ValueRun
from figmill.charts.tasks.seen import Seen

PAIRS_TRIED = 16
FORESEEN_KEPT = 0.2  # how often a ranking question is still asked when the names alone would answer it


def pair_to_compare(run: ValueRun, rng: Random) -> list[int] | None:
    """Two values that stand apart. Where the names suggest an order, it is as likely to be wrong as right."""
    indices = range(len(run))
    tries = PAIRS_TRIED if run.expected else 1
    pairs = [rng.sample(indices, 2) for _ in range(tries)]
    pairs = [pair for pair in pairs if Seen.apart(*run.at(*pair))]
    if not run.expected:
        return pairs[0] if pairs else None
    surprising = [pair for pair in pairs if not _is_foreseen(run, *pair)]
    foreseen = [pair for pair in pairs if _is_foreseen(run, *pair)]
    if not surprising or not foreseen:
        return None
    # Only names that are expected to be close ever surprise, so the pair that does not must be as close.
    closest = min(foreseen, key=lambda pair: _expected_gap(run, *pair))
    return rng.choice((surprising[0], closest))


def _expected_gap(run: ValueRun, a: int, b: int) -> float:
    return abs(run.expected[a] - run.expected[b])


def _is_foreseen(run: ValueRun, a: int, b: int) -> bool:
    should_lead = run.expected[a] > run.expected[b]
    leads = run.values[a] > run.values[b]
    return leads == should_lead


def expected_in_place(run: ValueRun, place: int) -> int | None:
    """The index of the name that one would expect in this place of the ranking, where 0 is the highest."""
    if not run.expected:
        return None
    order = sorted(range(len(run)), key=run.expected.__getitem__, reverse=True)
    return order[place]


def too_easy(run: ValueRun, place: int, index: int, rng: Random) -> bool:
    """Whether to pass over a question about the value in this place, since its name is the expected one."""
    return expected_in_place(run, place) == index and rng.random() >= FORESEEN_KEPT
