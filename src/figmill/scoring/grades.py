"""What scoring one reply gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from figmill.core.graph import Triple

MistakeKind = Literal["misread text", "reversed arrow", "missing arrow", "invented arrow", "wrong group"]


class Mistake(NamedTuple):
    """One error in a flowchart's triples, as the gold and the reply wrote it. A side that lacks the triple is None."""

    kind: MistakeKind
    gold: Triple | None
    predicted: Triple | None


@dataclass(frozen=True)
class Grade:
    """`score` and every metric lie in 0..1. The metric `published` follows the benchmark's own protocol."""

    score: float | None  # None where only a judge can tell
    metrics: Mapping[str, float] = field(default_factory=dict)
    mistakes: tuple[Mistake, ...] = ()
    note: str = ""  # why code did not run, or why nothing could be read from the reply


def f1(matched: float, golds: int, predictions: int) -> float:
    if not golds and not predictions:
        return 1.0
    return min(1.0, 2 * matched / (golds + predictions))


def precision_and_recall(matched: float, golds: int, predictions: int) -> dict[str, float]:
    precision = matched / predictions if predictions else float(not golds)
    recall = matched / golds if golds else float(not predictions)
    return {"precision": precision, "recall": recall}
