"""Which of a figure's tasks become examples, and in what form."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from figmill.core.errors import UsageError
from figmill.core.options import Choices, choices, whole
from figmill.core.sample import Task, TaskName
from figmill.core.seeds import stream
from figmill.core.where import Conditions, Where
from figmill.core.workers import Item, Result, in_threads
from figmill.export.box_frames import CONVENTIONS
from figmill.models.shown_pictures import LEAST_MAX_PIXELS

Tasks = Choices | Mapping[str, float]


@dataclass(frozen=True)
class TaskSelection:
    weights: Mapping[str, float]  # of the kinds of task that were asked for; empty for all
    per_figure: int | None
    turns: int
    reasoning: bool
    boxes: str
    max_pixels: int | None
    seed: int
    asks_to_think: bool = True  # whether the prompt asks for the reasoning that a reply gives
    shrinks_pictures: bool = True  # or only their boxes, where a model's own processor shrinks the pictures
    where: Where = field(default_factory=Where)

    @classmethod
    def of(
        cls,
        *,
        task: Tasks = (),
        per_figure: int | None = None,
        turns: int = 1,
        reasoning: bool = False,
        boxes: str = "pixels",
        max_pixels: int | None = None,
        seed: int = 0,
        where: Conditions | None = None,
    ) -> "TaskSelection":
        given = _weights(task)
        if per_figure is None and any(weight is not None for weight in given.values()):
            per_figure = 1  # weights are shares of a draw
        convention, *others = choices("boxes", str(boxes), CONVENTIONS)
        if others:
            raise UsageError(f"--boxes takes one of {', '.join(CONVENTIONS)}")
        if per_figure is not None:
            per_figure = whole("--per-figure", per_figure, 1)
        turns = whole("--turns", turns, 1)
        if max_pixels is not None:
            max_pixels = whole("--max-pixels", max_pixels, LEAST_MAX_PIXELS)
        seed = whole("--seed", seed, 0)
        weights = {name: weight or 1.0 for name, weight in given.items()}
        return cls(weights, per_figure, turns, reasoning, convention, max_pixels, seed, where=Where.of(where))

    def mapped(self, export: Callable[[Item], Result], figures: Iterable[Item]) -> Iterator[Result]:
        """In threads where pictures may be shrunk, which takes far longer than all else."""
        return in_threads(export, figures) if self.max_pixels else map(export, figures)

    def nothing_found(self) -> UsageError:
        if self.where:
            named = f" named {' or '.join(self.weights)}" if self.weights else ""
            return UsageError(f"no figure has a task{named} that meets {self.where}")
        return UsageError(f"no figure has a task named {' or '.join(self.weights)}; choose another --task")

    def pick(self, figure: str, tasks: Sequence[Task]) -> list[Task]:
        """Each draw takes a kind by its weight and then one of its tasks, so that six questions count as one kind."""
        left = [task for task in tasks if not self.weights or task.task in self.weights]
        if self.per_figure is None or len(left) <= self.per_figure:
            return left
        answers = [task.answer for task in left]
        rng = stream("export", self.seed, figure, *answers)
        drawn = []
        for _ in range(self.per_figure):
            counts = Counter(task.task for task in left)
            chances = [self.weights.get(task.task, 1) / counts[task.task] for task in left]
            [place] = rng.choices(range(len(left)), chances)
            drawn.append(left.pop(place))
        return sorted(drawn, key=tasks.index)


def _weights(task: Tasks) -> dict[str, float | None]:
    if isinstance(task, Mapping):
        task = [f"{name}={weight}" for name, weight in task.items()]
    weights: dict[str, float | None] = {}
    listed = task if isinstance(task, str) else ",".join(task)
    for part in filter(str.strip, listed.split(",")):
        typed, has_weight, number = part.replace(":", "=").partition("=")
        [name] = choices("task", typed, get_args(TaskName))
        weights[name] = _weight(number, part) if has_weight else None
    return dict(sorted(weights.items()))


def _weight(number: str, typed: str) -> float:
    with suppress(ValueError):
        if 0 < float(number) < math.inf:
            return float(number)
    raise UsageError(f"--task takes weights above 0, as in triples=3,qa=1, not {typed.strip()!r}")
