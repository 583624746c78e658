"""`figmill.author_charts`: filling one split of a dataset folder with charts that a model wrote."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any

from figmill.authoring.dispatch import Halt, Tokens, dispatching
from figmill.authoring.plan import AuthorPlan
from figmill.authoring.scripts import require_sandbox
from figmill.authoring.series import Series
from figmill.authoring.stage import StageTally
from figmill.core.errors import UsageError
from figmill.core.options import whole
from figmill.core.progress import progress_bar
from figmill.core.sample import Sample
from figmill.core.workers import worker_count
from figmill.models import Model, open_model
from figmill.store.arrow_rows import from_batch, to_batch
from figmill.store.folder import Folder, batches
from figmill.store.manifest import MAX_SHARDS, SHARD_ROWS, Split
from figmill.store.writer import SplitWriter, open_splits

CACHE = ".replies.sqlite"
BUDGET, BUDGET_A_CHART = 1_000_000, 30_000


@dataclass
class Authored:
    rows: int = 0  # that the split holds
    made: int = 0  # by this run
    tally: StageTally = field(default_factory=StageTally)
    tokens: Tokens = field(default_factory=Tokens)
    stopped: str = ""  # why there are fewer than `n`


def author_charts(
    folder: str | PathLike[str], author: Model | str, *, n: int = 100, budget: int | None = None,
    cache: str | PathLike[str] | None = None, workers: int | None = None, progress: bool = False, **options: Any,
) -> Authored:  # fmt: skip
    """The options are those of `figmill charts --author`; see docs/authoring.md. A stopped run keeps its charts."""
    plan = AuthorPlan.of(open_model(author) if isinstance(author, str) else author, n=n, **options)
    if n > SHARD_ROWS * MAX_SHARDS:
        raise UsageError(f"-n is at most {SHARD_ROWS * MAX_SHARDS:,} with --author; fill several splits")
    budget = BUDGET + BUDGET_A_CHART * n if budget is None else whole("--budget", budget, 0)
    split = Split.plan(plan.recipe(), {"figmill": version("figmill"), **plan.charts.versions()}, n)
    done, replies = Authored(), Path(cache or Path(folder, CACHE))
    try:
        with (
            open_splits(folder, {plan.charts.split: split}, grows=True) as [writer],
            dispatching(plan.model, replies, budget, worker_count(workers, 64)) as dispatcher,
            progress_bar(n, 0, progress and (bool(writer.todo) or writer.split.rows < n), "charts") as bar,
        ):
            series = Series(plan, dispatcher)
            done.tally, done.tokens = series.tally, dispatcher.tokens
            for index in _fill(writer, series, n):
                done.made += 1
                bar.update(index + 1 - bar.n)
    except Halt as halt:
        done.stopped = str(halt)
    done.rows = sum(shard.rows for shard in writer.split.shards.values())
    return done


def _fill(writer: SplitWriter, series: Series, n: int) -> Iterator[int]:
    """Yields the index of each new chart. The split is planned anew only when there are charts to store."""
    sound = {rows.start: file for file, rows in writer.split.files(writer.name).items() if file not in writer.todo}
    stored = {start: writer.split.shards[file].rows for start, file in sound.items()}
    size = writer.split.shard_rows
    if sum(stored.values()) == n:
        return
    if "figure" in series.plan.stages:
        require_sandbox()
    _avoid_other_splits(writer, series)
    for start in range(0, n, size):
        wanted, kept = min(size, n - start), stored.get(start, 0)
        file = writer.path / _file(writer, start) if kept else None
        for truth, source, params in _columns(file, "truth", "source", "params") if file else ():
            series.follow(json.loads(truth), source, json.loads(params)["attempt"])
        if kept == wanted:
            continue
        samples: list[Sample] = [sample for batch in batches(file) for sample in from_batch(batch)] if file else []
        end = next((later for later in sorted(stored) if later > start), n)  # a damaged shard has sound ones after it
        try:
            for index in range(start + kept, start + wanted):
                samples.append(series.next(index, end - index))
                yield index
        except Halt:
            if end == n and (start or samples):
                _store(writer, start + len(samples), start, samples)  # as a whole, shorter split
            raise
        _store(writer, n if end == n else writer.split.rows, start, samples)


def _store(writer: SplitWriter, rows: int, start: int, samples: list[Sample]) -> None:
    writer.resize(rows)
    if samples:
        writer.write(_file(writer, start), [to_batch(samples)])


def _file(writer: SplitWriter, start: int) -> str:
    return list(writer.split.files(writer.name))[start // writer.split.shard_rows]


def _avoid_other_splits(writer: SplitWriter, series: Series) -> None:
    for name, split in writer.manifest.splits.items():
        if name != writer.name and "table" in split.recipe.get("stages", ()) and "table" in series.plan.stages:
            for file in (file for file in split.shards if not Folder(writer.path).fault(name, file)):
                for (truth,) in _columns(writer.path / file, "truth"):
                    series.avoid(json.loads(truth))


def _columns(file: Path, *names: str) -> Iterator[tuple[Any, ...]]:
    for batch in batches(file, names):
        yield from zip(*(batch[name].to_pylist() for name in names), strict=True)
