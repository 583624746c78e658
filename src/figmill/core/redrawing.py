"""The redraw loop: try one thing after another until a drawing passes its proof, and count the failures by reason."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from figmill.core.errors import Rejected, UsageError

Try = TypeVar("Try")
Result = TypeVar("Result")

# What a smaller figure, shorter labels or more pixels can cure. A drawing that keeps failing for any other reason,
# such as saying something other than its content, shows a fault in figmill or in an engine.
LACK_OF_ROOM = frozenset(
    {
        "arrow along a border",
        "arrow ends at no node",
        "arrow through a node",
        "arrow through text",
        "arrowhead hidden",
        "arrowhead on another line",
        "arrowheads overlap",
        "arrows run together",
        "border through text",
        "colours too alike",
        "furniture covers data",
        "label far from its arrow",
        "label hides a title",
        "label hides an arrow",
        "label nearer another arrow",
        "legend covers data",
        "mark hidden",
        "no room for the labels",
        "no room for the plot",
        "nodes overlap",
        "outsider in a group",
        "text clipped",
        "text outside its group",
        "text outside its node",
        "text over a node",
        "text overlaps text",
        "text too long",
        "text too small",
        "too few labels",
        "too large",
        "too long",
        "too many pixels",
        "value cannot be read",
    }
)
MISSING_GLYPH = "missing glyph"
ADVICE = "Ask for smaller or sparser figures, shorter labels or more pixels."
FONT_ADVICE = "Choose a --font that has these characters."
FAULT_ADVICE = "That is a fault in figmill or in an engine; please report it, with the command."


class Unproven(UsageError):
    """No drawing of a figure passed its proof. `example` is a rejection for the most common reason."""

    def __init__(self, figure: str, redraws: Counter[str], example: Rejected) -> None:
        super().__init__(figure, redraws, example)
        self.figure = figure
        self.redraws = redraws
        self.example = example

    @property
    def is_fault(self) -> bool:
        """Whether most failures were of a kind that no change of options cures."""
        curable = sum(self.redraws[reason] for reason in LACK_OF_ROOM) + self.redraws[MISSING_GLYPH]
        return curable < self.redraws.total() / 2

    @property
    def account(self) -> str:
        commonest = self.redraws[self.example.reason]
        times = self.redraws.total()
        return f'{self.figure} failed its proof {times} times, {commonest} of them with "{self.example}".'

    def __str__(self) -> str:
        advice = FAULT_ADVICE if self.is_fault else advice_for(self.example.reason)
        return f"{self.account} {advice}"


def advice_for(reason: str) -> str:
    """What a user can do about figures that keep failing for a curable reason."""
    return FONT_ADVICE if reason == MISSING_GLYPH else ADVICE


def first_proven(figure: str, tries: Iterable[Try], draw: Callable[[Try], Result]) -> tuple[Result, dict[str, int]]:
    """What `draw` makes of the first of `tries` that passes its proof, and the failures before it by reason.

    `draw` raises `Rejected`, or `Unproven` if it is a loop of tries itself. Any other error is a bug, and passes
    through. Raises `Unproven`, under the name `figure`, when every try has failed; there must be at least one.
    """
    redraws: Counter[str] = Counter()
    examples: dict[str, Rejected] = {}
    for each in tries:
        try:
            return draw(each), dict(redraws)
        except Rejected as rejection:
            redraws[rejection.reason] += 1
            examples[rejection.reason] = rejection
        except Unproven as unproven:
            redraws.update(unproven.redraws)
            examples[unproven.example.reason] = unproven.example
    commonest = max(redraws, key=redraws.__getitem__)
    raise Unproven(figure, redraws, examples.get(commonest) or Rejected(commonest))
