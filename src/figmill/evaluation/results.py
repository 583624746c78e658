"""Outcomes summed up as `results.json`."""

import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from figmill.evaluation.cases import KNOBS
from figmill.evaluation.grading import Outcome
from figmill.evaluation.statistics import interval
from figmill.scoring import corpus_bleu

MOST_BINS = 6


class Score(NamedTuple):
    """What is kept of a scored task."""

    figure: str
    score: float
    metrics: Mapping[str, float]
    facets: Mapping[str, Any]
    prose: tuple[str, tuple[str, ...]] | None  # the reply and its references, since BLEU is no mean over texts


@dataclass
class Tally:
    """One row of the results."""

    scores: dict[str, Score] = field(default_factory=dict)
    errors: Counter[str] = field(default_factory=Counter)
    unscored: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    cut: int = 0
    missing: int = 0  # tasks that have no score because a request failed

    def add(self, outcome: Outcome) -> None:
        case, grade, task = outcome.case, outcome.grade, outcome.case.task
        self.cut += outcome.reply.cut
        if outcome.error:
            self.errors[outcome.error] += 1
            self.missing += grade.score is None
        elif grade.score is None:
            self.unscored[grade.note] += 1
        if grade.score is not None:
            worded = task.answer_type == "prose" and task.task != "qa"
            prose = (outcome.reply.text, (task.answer, *task.alternatives)) if worded else None
            metrics = dict(grade.metrics)
            if task.task == "qa":  # sets and judged sentences have no other protocol, and must stay in the mean
                metrics.setdefault("published", grade.score)
            elif task.task == "grounding":  # neither paper has this task
                metrics.pop("published", None)
            self.scores[task.id] = Score(case.figure, grade.score, metrics, case.facets, prose)
            self.mistakes.update(mistake.kind for mistake in grade.mistakes)

    def summary(self) -> dict[str, Any]:
        scores = list(self.scores.values())
        counts = {"failed": self.errors.total(), "cut": self.cut, "unscored": self.unscored.total()}
        reasons = {"errors": dict(self.errors.most_common()), "unscored_because": dict(self.unscored)}
        sums = _sums(scores, bleu=True)
        sums |= completeness(sums["n"], sums["score"], self.missing)
        return sums | counts | reasons | {"mistakes": dict(self.mistakes), "by": _by(scores)}


def completeness(scored: int, score: float | None, missing: int) -> dict[str, Any]:
    """Where tasks are missing, the bounds of the whole score: with all of them wrong, and with all of them right."""
    if not missing:
        return {"complete": True, "bounds": None}
    earned, total = scored * (score or 0), scored + missing
    return {"complete": False, "bounds": (earned / total, (earned + missing) / total)}


def difference(pairs: Iterable[tuple[str, float, float]]) -> dict[str, Any] | None:
    """The mean gain within each (figure, score, score). Pairing takes out the spread between tasks."""
    figures, gains = [], []
    for figure, before, after in pairs:
        figures.append(figure)
        gains.append(after - before)
    return {"n": len(gains), "gain": fmean(gains), "interval": interval(gains, figures, -1)} if gains else None


def _sums(scores: Sequence[Score], *, bleu: bool) -> dict[str, Any]:
    if not scores:
        return {"n": 0, "figures": 0, "score": None, "interval": None}
    values, figures = [score.score for score in scores], [score.figure for score in scores]
    sums = {
        "n": len(scores),
        "figures": len(set(figures)),
        "score": fmean(values),
        "interval": interval(values, figures),
    }
    metrics = defaultdict(list)
    for score in scores:
        for name, value in score.metrics.items():
            metrics[name].append(value)
    if bleu and (prose := [score.prose for score in scores if score.prose]):
        replies, references = zip(*prose, strict=True)
        metrics["bleu"] = [corpus_bleu(replies, references)]
        metrics["published"] = [corpus_bleu(replies, references, published=True)]
    return sums | {name: fmean(values) for name, values in metrics.items()}


def _by(scores: Sequence[Score]) -> dict[str, dict[str, Any]]:
    by = {}
    for facet in dict.fromkeys(name for score in scores for name in score.facets):
        having = [score for score in scores if facet in score.facets]
        place = _bins([score.facets[facet] for score in having]) if facet in KNOBS else _named
        cells = defaultdict(list)
        for score in having:
            cells[place(score.facets[facet])].append(score)
        by[facet] = {label: _sums(cell, bleu=facet == "subset") for (_, label), cell in sorted(cells.items())}
    return by


def _named(value: object) -> tuple[float, str]:
    levels = ("none", "easy", "medium", "hard")
    label = ("yes" if value else "no") if isinstance(value, bool) else str(value)
    return levels.index(label) if label in levels else len(levels), label


def _bins(values: list[float]) -> Callable[[Any], tuple[float, str]]:
    """A knob's values one by one, or where they are many, in ranges that hold about as many tasks each."""
    ordered = sorted(round(value, 2) for value in values)
    starts = sorted(set(ordered))
    if len(starts) > MOST_BINS:
        starts = sorted({ordered[len(ordered) * part // MOST_BINS] for part in range(MOST_BINS)})
    ends = [ordered[bisect.bisect_left(ordered, start) - 1] for start in starts[1:]] + ordered[-1:]
    bins = [(low, f"{low:g}" if low == high else f"{low:g}–{high:g}") for low, high in zip(starts, ends, strict=True)]
    return lambda value: bins[bisect.bisect_right(starts, round(value, 2)) - 1]
