"""How near a reply to a question for a quantity must be, and whether a wrong mark would be as near."""

import math
from collections.abc import Callable, Sequence

from figmill.charts.tasks.seen import Seen, significant

STEPS = 1_000_000  # a tolerance is rounded up to millionths
THREE_FIGURES_FROM = 100  # people round a smaller quotient to two significant figures
FLOAT_SLACK = 1 + 1e-9  # so that a value exactly at the limit passes


def tolerance(seen: Seen, answer: float, *, quotient: bool) -> float:
    """The reading error as a share of the answer: 0 where every value is printed. A quotient may also be rounded."""
    slack = seen.error + abs(answer - seen.value)
    if quotient:
        slack = max(slack, _rounding(answer))
    share = slack / abs(answer)
    return math.ceil(share * STEPS) / STEPS


def _rounding(answer: float) -> float:
    """How far from a quotient people's rounding of it may be."""
    magnitude = math.floor(math.log10(abs(answer)))
    half_the_third_figure = float(10 ** (magnitude - 2) / 2)
    if abs(answer) >= THREE_FIGURES_FROM:
        return half_the_third_figure
    to_two_figures = abs(significant(answer, 2) - answer)
    return max(half_the_third_figure, to_two_figures)


def passes(value: float, answer: float, share: float) -> bool:
    return abs(value - answer) <= share * abs(answer) * FLOAT_SLACK


def another_cell_passes(columns: Sequence[Sequence[float]], answer: float, share: float) -> bool:
    """Whether a table has another number that is near enough, or has the answer twice in one column."""
    for column in columns:
        passing = [value for value in column if passes(value, answer, share)]
        if passing not in ([], [answer]):
            return True
    return False


def slips(values: Sequence[Seen], a: int, b: int, combine: Callable[[Seen, Seen], Seen]) -> list[Seen]:
    """What `combine` gives for a reader who takes the mark beside `a` or `b` for it."""
    wrong_first = [combine(seen, values[b]) for seen in _beside(values, a)]
    wrong_second = [combine(values[a], seen) for seen in _beside(values, b)]
    return wrong_first + wrong_second


def _beside(values: Sequence[Seen], index: int) -> list[Seen]:
    neighbours = (index - 1, index + 1)
    return [values[other] for other in neighbours if 0 <= other < len(values)]
