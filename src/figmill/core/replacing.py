"""A figure that no drawing proves gives way to an easier one, so that it cannot strand a long run."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from figmill.core.errors import Failure, Rejected, UsageError
from figmill.core.sample import Sample

Plan = TypeVar("Plan")

# A replacement is counted among a figure's redraws, under one of these.
REPLACED = "replaced by an easier figure"
REPLACED_FOR_A_FAULT = "replaced for a fault in figmill"
# The drawing says something other than its content. Lack of room does not make that happen time after time.
MISMATCHES = frozenset(
    {
        "engine refused",
        "nodes differ",
        "arrows differ",
        "groups differ",
        "stray text",
        "label differs from table",
        "mark differs from table",
        "stray mark",
        "title missing",
        "axis misleads",
    }
)
ADVICE = "Ask for smaller or sparser figures, shorter labels or more pixels."
FAULT_ADVICE = "That is a fault in figmill or in an engine; please report it, with the command."


class Unproven(UsageError):
    """No drawing of a figure passed its proof. `example` is a rejection for the most common reason."""

    def __init__(self, figure: str, redraws: Counter[str], example: Rejected) -> None:
        super().__init__(figure, redraws, example)
        self.figure, self.redraws, self.example = figure, redraws, example

    @property
    def is_fault(self) -> bool:
        mismatches = sum(count for reason, count in self.redraws.items() if reason in MISMATCHES)
        return 2 * mismatches > self.redraws.total()

    def __str__(self) -> str:
        advice = FAULT_ADVICE if self.is_fault else ADVICE
        return (
            f"{self.figure} failed its proof {self.redraws.total()} times, "
            f'{self.redraws[self.example.reason]} of them with "{self.example}". {advice}'
        )


def proven_or_easier(asked: Plan, easier: Iterable[Plan], draw: Callable[[Plan], Sample]) -> Sample:
    """The sample of the plan that was asked for, or else that of the first easier plan that can be proven.

    A replacement has the reason in `params["replaced"]`. Any error but a failed proof ends the run, as it should.
    """
    try:
        return draw(asked)
    except Unproven as error:
        first = error
    redraws = Counter(first.redraws)
    for plan in easier:
        try:
            sample = draw(plan)
        except Unproven as error:
            redraws.update(error.redraws)
            continue
        redraws.update(sample.params["redraws"])
        redraws[REPLACED_FOR_A_FAULT if first.is_fault else REPLACED] = 1
        return replace(sample, params=sample.params | {"redraws": dict(redraws), "replaced": first.example.reason})
    if first.is_fault:
        raise Failure(str(first))
    raise first
