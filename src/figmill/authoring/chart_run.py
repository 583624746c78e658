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
BUDGET = 1_000_000  # tokens
BUDGET_A_CHART = 30_000  # and as many more for each chart
MOST_WORKERS = 64


@dataclass
class Authored:
    rows: int = 0  # that the split holds
    made: int = 0  # by this run
    tally: StageTally = field(default_factory=StageTally)
    tokens: Tokens = field(default_factory=Tokens)
    stopped: str = ""  # why there are fewer than `n`


def author_charts(
    folder: str | PathLike[str],
    author: Model | str,
    *,
    n: int = 100,
    budget: int | None = None,
    cache: str | PathLike[str] | None = None,
    workers: int | None = None,
    progress: bool = False,
    **options: Any,
) -> Authored:
    """The options are those of `figmill charts --author`; see docs/authoring.md. A stopped run keeps its charts."""
    model = open_model(author) if isinstance(author, str) else author
    plan = AuthorPlan.of(model, n=n, **options)
    if n > SHARD_ROWS * MAX_SHARDS:
        raise UsageError(f"-n is at most {SHARD_ROWS * MAX_SHARDS:,} with --author; fill several splits")
    budget = BUDGET + BUDGET_A_CHART * n if budget is None else whole("--budget", budget, 0)
    versions = {"figmill": version("figmill"), **plan.charts.versions()}
    splits = {plan.charts.split: Split.plan(plan.recipe(), versions, n)}
    replies = Path(cache or Path(folder, CACHE))
    threads = worker_count(workers, MOST_WORKERS)
    done = Authored()
    try:
        with (
            open_splits(folder, splits, grows=True) as [writer],
            dispatching(model, replies, budget, threads) as dispatcher,
        ):
            series = Series(plan, dispatcher)
            done.tally = series.tally
            done.tokens = dispatcher.tokens
            has_work = bool(writer.todo) or writer.split.rows < n
            with progress_bar(n, 0, progress and has_work, "charts") as bar:
                for index in _fill(writer, series, n):
                    done.made += 1
                    bar.update(index + 1 - bar.n)
    except Halt as halt:
        done.stopped = str(halt)
    done.rows = sum(shard.rows for shard in writer.split.shards.values())
    return done


def _fill(writer: SplitWriter, series: Series, n: int) -> Iterator[int]:
    """Yields the index of each new chart. The split is planned anew only when there are charts to store."""
    stored = _sound_shards(writer)
    size = writer.split.shard_rows
    if sum(stored.values()) == n:
        return
    if "figure" in series.plan.stages:
        require_sandbox()
    if "table" in series.plan.stages:
        _avoid_other_splits(writer, series)
    for start in range(0, n, size):
        wanted = min(size, n - start)
        kept = stored.get(start, 0)
        samples: list[Sample] = []
        if kept:
            file = writer.path / _file(writer, start)
            _follow(file, series)
            if kept == wanted:
                continue
            for batch in batches(file):
                samples += from_batch(batch)
        later_shards = [later for later in stored if later > start]  # a damaged shard has sound ones after it
        end = min(later_shards, default=n)
        try:
            for index in range(start + kept, start + wanted):
                samples.append(series.next(index, end - index))
                yield index
        except Halt:
            if end == n and (start or samples):
                _store(writer, start + len(samples), start, samples)  # as a whole, shorter split
            raise
        _store(writer, n if end == n else writer.split.rows, start, samples)


def _sound_shards(writer: SplitWriter) -> dict[int, int]:
    """How many rows each stored shard holds, by its first row."""
    split = writer.split
    counts = {}
    for file, rows in split.files(writer.name).items():
        if file not in writer.todo:
            counts[rows.start] = split.shards[file].rows
    return counts


def _follow(file: Path, series: Series) -> None:
    for truth, source, params in _columns(file, "truth", "source", "params"):
        attempt = json.loads(params)["attempt"]
        series.follow(json.loads(truth), source, attempt)


def _store(writer: SplitWriter, rows: int, start: int, samples: list[Sample]) -> None:
    writer.resize(rows)
    if samples:
        writer.write(_file(writer, start), [to_batch(samples)])


def _file(writer: SplitWriter, start: int) -> str:
    files = list(writer.split.files(writer.name))
    return files[start // writer.split.shard_rows]


def _avoid_other_splits(writer: SplitWriter, series: Series) -> None:
    for name, split in writer.manifest.splits.items():
        if name == writer.name or "table" not in split.recipe.get("stages", ()):
            continue
        for file in split.shards:
            if Folder(writer.path).fault(name, file):
                continue
            for (truth,) in _columns(writer.path / file, "truth"):
                series.avoid(json.loads(truth))


def _columns(file: Path, *names: str) -> Iterator[tuple[Any, ...]]:
    for batch in batches(file, names):
        columns = [batch[name].to_pylist() for name in names]
        yield from zip(*columns, strict=True)
