"""A figure that no drawing proves gives way to an easier one, so that it cannot strand a long run."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from figmill.core.errors import Failure
from figmill.core.redrawing import FAULT_ADVICE, Unproven, first_proven
from figmill.core.sample import Sample

Plan = TypeVar("Plan")

# A replacement is counted among a figure's redraws, under one of these.
REPLACED = "replaced by an easier figure"
REPLACED_FOR_A_FAULT = "replaced for a fault in figmill"


def proven_or_easier(
    asked: Plan, easier: Iterable[Plan], draw: Callable[[Plan], Sample], *, constrained: bool = True
) -> Sample:
    """The sample of the plan that was asked for, or else that of the first easier plan that can be proven.

    A replacement has the reason in `params["replaced"]`. Any error but a failed proof ends the run.
    `constrained` says whether the user set sizes, words, a font or a limit on pixels. If not, then a figure that
    fails in its easiest form too is a fault in figmill, whatever the reason.
    """
    failures: list[Unproven] = []

    def noting_failure(plan: Plan) -> Sample:
        try:
            return draw(plan)
        except Unproven as failure:
            failures.append(failure)
            raise

    try:
        sample, earlier = first_proven("figure", itertools.chain([asked], easier), noting_failure)
    except Unproven:
        raise _blame(failures[0], failures[-1], constrained) from None
    if not failures:
        return sample
    first = failures[0]
    redraws = Counter(earlier)
    redraws.update(sample.params["redraws"])
    redraws[REPLACED_FOR_A_FAULT if first.is_fault else REPLACED] = 1
    params = sample.params | {"redraws": dict(redraws), "replaced": first.example.reason}
    return replace(sample, params=params)


def _blame(asked: Unproven, easiest: Unproven, constrained: bool) -> Exception:
    """The error for a figure that failed in every form: the user's, only if other options could cure it."""
    if easiest.is_fault and not asked.is_fault:
        return Failure(str(easiest))
    if asked.is_fault or not constrained:
        return Failure(f"{asked.account} {FAULT_ADVICE}")
    return asked
