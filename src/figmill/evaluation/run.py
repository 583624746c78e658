"""One evaluation: ask, judge, score and report. Each step streams the dataset anew, so no picture is held for long."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.options import Choices, whole
from figmill.core.progress import progress_bar
from figmill.core.workers import worker_count
from figmill.evaluation import grading
from figmill.evaluation import via as two_steps
from figmill.evaluation.cases import Case, Selection
from figmill.evaluation.comparison import RESULTS, SCORES, WORST, report
from figmill.evaluation.journal import Cases, Fault, Journal, line
from figmill.evaluation.predictions import Predictions
from figmill.evaluation.results import Tally, difference
from figmill.evaluation.worst import Worst
from figmill.models import Model, Reply, open_model
from figmill.models.pictures import Limits
from figmill.store.files import atomic, locked, save
from figmill.vision.weights import is_reader

PREDICTIONS, REPORT = "predictions.jsonl", "report.html"
# The files that each run writes anew, and what tells ours from a user's own of the same name.
MARKS = {
    RESULTS: rb'{\s*"figmill": ',
    SCORES: rb'{"id": .*"figure": .*"fingerprint": ',
    WORST: rb'{"pictures": ',
    REPORT: rb"(?s).*<title>figmill: ",
}


def evaluate(
    folder: str | PathLike[str],
    output: str | PathLike[str],
    *,
    model: Model | str | None = None,
    predictions: str | PathLike[str] | None = None,
    task: Choices | None = None,
    split: str | None = None,
    n: int | None = None,
    boxes: str = "pixels",
    max_pixels: int | None = None,
    judge: Model | str | None = None,
    via: str | None = None,
    extractor: Model | str | None = None,
    encoding: str | None = None,
    same_server: bool = False,
    workers: int | None = None,
    progress: bool = False,
) -> dict[str, Any]:
    """Scores a model or a predictions file on a dataset folder, writes the run to `output`, and returns its results.

    `boxes` and `max_pixels` are those of the export that the predictions were made on, and `encoding` is their file's.
    """
    model, judge, extractor = (open_model(one) if isinstance(one, str) else one for one in (model, judge, extractor))
    if (model is None) == (predictions is None):
        raise UsageError("give either --model or --predictions")
    if via and (via != "triples" or predictions or task not in (None, "qa")):
        raise UsageError("--via takes the value triples and a --model to ask, and scores no --task but qa")
    if extractor and not via:
        raise UsageError("--extractor lists the triples for --via triples; add that, or leave it out")
    _check_readers(model, judge, extractor, via)
    workers = worker_count(workers, 64)
    if model and max_pixels:
        raise UsageError("max_pixels goes with predictions; a model takes it in its Settings")
    if max_pixels is not None:
        whole("--max-pixels", max_pixels, 1024)
    selection = Selection(folder, split, ("triples", "qa") if via else task, n, boxes, model.takes if model else bool)
    source = Predictions(Path(predictions), encoding) if predictions else None
    if source:
        selection.limits = Limits(max_pixels) if max_pixels else source.limits
    elif model and selection.asks_for_boxes():  # only then, since a local model loads its processor to tell
        selection.limits = model.picture_limits()
    out = Path(output)
    for name, mark in MARKS.items():
        if (out / name).exists() and not re.match(mark, _opening(out / name)):
            raise UsageError(f"{out / name} is no file of `figmill eval`. Nothing was changed; choose another -o.")
    with locked(out):
        run = Run(selection, out, progress, same_server)
        if source:
            cases = run.read(source, every_task=bool(task))
        else:
            assert model
            cases = run.ask_in_two_steps(model, extractor or model) if via else run.ask(model)
        return run.score(cases, judge, workers)


def _check_readers(model: Model | None, judge: Model | None, extractor: Model | None, via: str | None) -> None:
    if (judge and is_reader(judge.name)) or (via and model and is_reader(model.name)):
        raise UsageError("the built-in reader answers no questions; with --via triples it can be the --extractor")
    if model and model.settings.ocr and not any(one and is_reader(one.name) for one in (model, extractor)):
        raise UsageError("--ocr is for the built-in reader, as the --model or the --extractor")


def _about(model: Model) -> dict[str, Any]:
    return model.identity() | {"server": model.address}


def _opening(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4096)


@dataclass
class Run:
    selection: Selection
    out: Path
    progress: bool
    same_server: bool
    replies: dict[str, Reply] = field(default_factory=dict)
    about: dict[str, Any] = field(default_factory=dict)  # who replied
    notes: list[str] = field(default_factory=list)
    dropped: set[str] = field(default_factory=set)  # parameters that a server refused

    def each(self, pick: Callable[[list[Case]], list[Case]] = list) -> Cases:
        return lambda pictures: (case for figure in self.selection.figures(pictures=pictures) for case in pick(figure))

    def replies_of(self, model: Model, file: str, cases: Cases, fault: Fault | None = None) -> dict[str, Reply]:
        """Saved ones where `file` has them, and else new ones."""
        journal = Journal(self.out / file, model, exclusive=file == PREDICTIONS, same_server=self.same_server)
        replies = journal.replies(cases, progress=self.progress, fault=fault)
        for parameter, count in Counter(name for reply in replies.values() for name in reply.dropped).items():
            self.dropped.add(parameter)
            self.notes.append(
                f"The server of {model.name} refused `{parameter}`, so {count:,} replies in {file} were made with "
                "its own default, and another run may differ."
            )
        return replies

    def ask(self, model: Model, cases: Cases | None = None) -> Cases:
        cases = cases or self.each()
        self.about |= _about(model)
        self.replies |= self.replies_of(model, PREDICTIONS, cases)
        return cases

    def ask_in_two_steps(self, model: Model, extractor: Model) -> Cases:
        questions = self.each(lambda figure: two_steps.split(figure)[1])
        if not any(questions(False)):
            raise UsageError(
                f"--via triples needs flowcharts with both triples and questions; {self.selection.folder.path} has none"
            )
        self.ask(model, questions)
        self.about["extractor"] = _about(extractor)
        listings = self.each(lambda figure: [case for case in two_steps.split(figure)[:1] if case])
        self.replies |= self.replies_of(extractor, "extracted.jsonl", listings)

        def helped(figure: list[Case]) -> Iterator[Case]:
            for case, possible in two_steps.helped(figure, self.replies):
                if possible:
                    yield case
                else:
                    self.replies[case.task.id] = Reply(error="not asked, since extracting its triples failed")

        asked = self.each(lambda figure: list(helped(figure)))
        self.replies |= self.replies_of(model, "via.jsonl", asked)

        def everything(figure: list[Case]) -> list[Case]:
            listing, plain = two_steps.split(figure)
            return [listing, *plain, *(case for case, _ in two_steps.helped(figure, self.replies))] if listing else []

        return self.each(everything)

    def read(self, source: Predictions, *, every_task: bool) -> Cases:
        selection, copy = self.selection, self.out / PREDICTIONS
        self.replies, tasks, spare = source.match(selection.figures())
        if not self.replies:
            example = next(selection.figures())[0].task.id
            raise UsageError(
                f"no prediction in {source.path} is for a chosen task of {selection.folder.path} (split "
                f"{', '.join(selection.splits)}), whose ids look like {example!r}; check the folder, --split and --task"
            )
        self.about["predictions"] = str(source.path)
        if spare:
            self.notes.append(f"{spare:,} predictions are for no chosen task, and were left out.")
        if not every_task:  # a kind of task that the file never answers was not meant to be
            selection.tasks = tasks
        if not (copy.exists() and copy.samefile(source.path)):
            # Only an earlier copy is replaced: never a model's saved replies, nor a user's own file of that name.
            held = copy.read_bytes() if copy.exists() else b""
            if not all(row.endswith((b'"cut": false}', b'"cut": true}')) for row in held.splitlines()):
                raise UsageError(f"{copy} holds other replies. Nothing was changed; choose another -o.")
            frame = {"picture_limits": source.limits} if any(source.limits) else {}
            answered = ((id, reply) for id, reply in self.replies.items() if not reply.error)
            rows = ({"id": id, "reply": reply.text, **frame, "cut": reply.cut} for id, reply in answered)
            save(copy, b"".join(map(line, rows)))
        return self.each()

    def score(self, cases: Cases, judge: Model | None, workers: int) -> dict[str, Any]:
        verdicts: dict[str, Reply] = {}
        if judge:
            self.about["judge"] = _about(judge)
            verdicts = self.replies_of(
                judge, "judge.jsonl", lambda _: grading.for_the_judge(cases(False), self.replies), grading.unclear
            )
        tallies: dict[str, Tally] = defaultdict(Tally)
        worst = Worst()
        with atomic(self.out / SCORES) as file, progress_bar(len(self.replies), 0, self.progress, "scores") as bar:
            for outcome in grading.outcomes(cases(False), self.replies, verdicts, workers):
                case, grade = outcome.case, outcome.grade
                tallies[case.row].add(outcome)
                worst.add(outcome)
                fingerprint = case.stored_fingerprint or case.fingerprint  # so that runs in any frame compare
                where = {"id": case.task.id, "task": case.row, "figure": case.figure, "fingerprint": fingerprint}
                why = {name: text for name, text in (("error", outcome.error), ("note", grade.note)) if text}
                file.write(line(where | {"score": grade.score, **grade.metrics} | why))
                bar.update(case.task.id in self.replies)
        results = self._results(tallies)
        save(self.out / WORST, line(worst.shown(self.selection)))
        save(self.out / RESULTS, json.dumps(results, indent=1).encode())
        save(self.out / REPORT, report(self.out))
        return results

    def _results(self, tallies: dict[str, Tally]) -> dict[str, Any]:
        tasks = {row: tally.summary() for row, tally in tallies.items()}
        for row in tasks.keys() & {two_steps.EXTRACTED, two_steps.GOLD}:
            helped = tallies[row].scores
            pairs = ((s, helped.get(f"{id}+{row}")) for id, s in tallies["qa"].scores.items())
            tasks[row]["over_no_triples"] = difference((a.figure, a.score, b.score) for a, b in pairs if b)
        selection, replies = self.selection, self.replies.values()
        self.notes += _warnings(tallies.values())
        return {
            "figmill": version("figmill"),
            "dataset": str(selection.folder.path),
            "splits": {name: split.fingerprint for name, split in selection.splits.items()},
            "sampled_figures": selection.chosen and len(selection.chosen),
            "boxes": selection.boxes,
            **self.about,
            "dropped_parameters": sorted(self.dropped),
            "prompt_tokens": sum(reply.prompt_tokens for reply in replies),
            "completion_tokens": sum(reply.completion_tokens for reply in replies),
            **{count: sum(task[count] for task in tasks.values()) for count in ("failed", "cut", "unscored")},
            "notes": self.notes,
            "tasks": tasks,
        }


def _warnings(tallies: Collection[Tally]) -> Iterator[str]:
    errors: Counter[str] = sum((tally.errors for tally in tallies), Counter())
    if errors:
        causes = "; ".join(f"{error} ({count:,})" for error, count in errors.most_common(3))
        yield f"{errors.total():,} tasks failed, so the results are incomplete: {causes}."
    if cut := sum(tally.cut for tally in tallies):
        yield f"{cut:,} replies were cut by the token limit, and are scored as they stand; see --max-new-tokens."
    for reason, count in sum((tally.unscored for tally in tallies), Counter[str]()).items():
        yield f"{count:,} replies are unscored: {reason}."
