"""Outcomes summed up as `results.json`."""

import bisect
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from figmill.evaluation.cases import KNOBS
from figmill.evaluation.grading import GradedReply
from figmill.evaluation.statistics import interval
from figmill.scoring import corpus_bleu

MOST_BINS = 6
LEVELS = ("none", "easy", "medium", "hard")  # in this order, before any other value


class Score(NamedTuple):
    """What is kept of a scored task."""

    figure: str
    score: float
    metrics: Mapping[str, float]
    facets: Mapping[str, Any]
    prose: tuple[str, tuple[str, ...]] | None  # the reply and its references, since BLEU is no mean over texts


@dataclass
class ResultRow:
    """One row of the results."""

    scores: dict[str, Score] = field(default_factory=dict)
    errors: Counter[str] = field(default_factory=Counter)
    unscored: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    cut: int = 0
    missing: int = 0  # tasks that have no score because a request failed

    def add(self, outcome: GradedReply) -> None:
        grade = outcome.grade
        if outcome.reply.cut:
            self.cut += 1
        if outcome.error:
            self.errors[outcome.error] += 1
            if grade.score is None:
                self.missing += 1
        elif grade.score is None:
            self.unscored[grade.note] += 1
        if grade.score is not None:
            self.scores[outcome.case.task.id] = _score(outcome, grade.score)
            self.mistakes.update(mistake.kind for mistake in grade.mistakes)

    def summary(self) -> dict[str, Any]:
        scores = list(self.scores.values())
        summary = _sums(scores, bleu=True)
        summary |= completeness(summary["n"], summary["score"], self.missing)
        summary |= {"failed": self.errors.total(), "cut": self.cut, "unscored": self.unscored.total()}
        summary["errors"] = dict(self.errors.most_common())
        summary["unscored_because"] = dict(self.unscored)
        summary["mistakes"] = dict(self.mistakes)
        summary["by"] = _by(scores)
        return summary


def _score(outcome: GradedReply, score: float) -> Score:
    case = outcome.case
    task = case.task
    metrics = dict(outcome.grade.metrics)
    prose = None
    if task.task == "qa":  # sets and judged sentences have no other protocol, and must stay in the mean
        metrics.setdefault("published", score)
    elif task.answer_type == "prose":
        references = task.answer, *task.alternatives
        prose = outcome.reply.text, references
    if task.task == "grounding":  # neither paper has this task
        metrics.pop("published", None)
    return Score(case.figure, score, metrics, case.facets, prose)


def completeness(scored: int, score: float | None, missing: int) -> dict[str, Any]:
    """Where tasks are missing, the bounds of the whole score: with all of them wrong, and with all of them right."""
    if not missing:
        return {"complete": True, "bounds": None}
    earned = scored * score if score else 0
    total = scored + missing
    bounds = earned / total, (earned + missing) / total
    return {"complete": False, "bounds": bounds}


def difference(pairs: Iterable[tuple[str, float, float]]) -> dict[str, Any] | None:
    """The mean gain within each (figure, score, score). Pairing takes out the spread between tasks."""
    figures, gains = [], []
    for figure, before, after in pairs:
        figures.append(figure)
        gains.append(after - before)
    if not gains:
        return None
    return {"n": len(gains), "gain": fmean(gains), "interval": interval(gains, figures, least=-1)}


def _sums(scores: Sequence[Score], *, bleu: bool) -> dict[str, Any]:
    if not scores:
        return {"n": 0, "figures": 0, "score": None, "interval": None}
    values = [score.score for score in scores]
    figures = [score.figure for score in scores]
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
        values = [score.facets[facet] for score in having]
        place = _bins(values) if facet in KNOBS else _named
        cells = defaultdict(list)
        for value, score in zip(values, having, strict=True):
            cells[place(value)].append(score)
        has_bleu = facet == "subset"
        by[facet] = {label: _sums(cell, bleu=has_bleu) for (_, label), cell in sorted(cells.items())}
    return by


def _named(value: object) -> tuple[float, str]:
    """A value's rank and its label."""
    if isinstance(value, bool):
        value = "yes" if value else "no"
    label = str(value)
    rank = LEVELS.index(label) if label in LEVELS else len(LEVELS)
    return rank, label


def _bins(values: list[float]) -> Callable[[Any], tuple[float, str]]:
    """A knob's values one by one, or where they are many, in ranges that hold about as many tasks each."""
    ordered = sorted(round(value, 2) for value in values)
    starts = sorted(set(ordered))
    if len(starts) > MOST_BINS:
        places = [len(ordered) * part // MOST_BINS for part in range(MOST_BINS)]
        starts = sorted({ordered[place] for place in places})
    bins = []
    for low, next_low in itertools.pairwise([*starts, math.inf]):
        high = ordered[bisect.bisect_left(ordered, next_low) - 1]
        label = f"{low:g}" if low == high else f"{low:g}–{high:g}"
        bins.append((low, label))

    def bin_of(value: float) -> tuple[float, str]:
        place = bisect.bisect_right(starts, round(value, 2))
        return bins[place - 1]

    return bin_of
