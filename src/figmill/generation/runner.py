"""Filling the splits of a dataset folder from generators."""

import faulthandler
import itertools
import math
import time
from collections import Counter, abc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from os import PathLike

import pyarrow as pa

from figmill.core.generator import Generator
from figmill.core.options import whole
from figmill.core.progress import progress_bar
from figmill.core.replacing import REPLACED, REPLACED_FOR_A_FAULT
from figmill.core.sample import Sample
from figmill.core.workers import in_order, worker_count
from figmill.generation.opening import check_opening
from figmill.store.arrow_rows import to_batch
from figmill.store.manifest import Split
from figmill.store.writer import SplitWriter, open_splits

CHUNK = 5  # samples that a worker draws at a time
WORTH_A_WORKER = 20  # samples; fewer are drawn sooner than its engines warm up
PATIENCE_S = 1200.0  # for one figure, with all its redraws
Chunk = tuple[str, range]  # a split, and indices within it


@dataclass(frozen=True)
class Summary:
    rows: int
    drawn: int  # by this run; the rest were there already
    seconds: float
    redraws: Counter[str]

    @property
    def replaced(self) -> int:
        """How many figures are easier than was asked."""
        return self.redraws[REPLACED] + self.redraws[REPLACED_FOR_A_FAULT]


def write(
    figures: Generator,
    folder: str | PathLike[str],
    *,
    workers: int | None = None,
    ray: str | None = None,
    progress: bool = False,
) -> Summary:
    """Stores `figures` as their split of `folder`, drawing only the shards that are missing or damaged."""
    return write_splits([figures], folder, workers=workers, ray=ray, progress=progress)[figures.split]


def write_splits(
    generators: Sequence[Generator],
    folder: str | PathLike[str],
    *,
    workers: int | None = None,
    ray: str | None = None,
    progress: bool = False,
    keep_unbegun: bool = True,
) -> dict[str, Summary]:
    """`write` for several splits, with one set of workers. `ray` is the address of a cluster to draw on.

    Without `keep_unbegun`, the folder forgets any other split that was planned and never got a shard.
    """
    started = time.perf_counter()
    workers = None if workers is None else whole("--workers", workers, 1)
    splits = {figures.split: figures for figures in generators}
    plans = {name: _plan(figures) for name, figures in splits.items()}
    summaries = {}
    with open_splits(folder, plans, keep_unbegun) as writers:
        total = sum(plan.rows for plan in plans.values())
        missing = {writer.name: sum(map(len, writer.todo.values())) for writer in writers}
        left = sum(missing.values())
        # Every new split is tried first, so that none is refused after hours of work on another.
        openings = [_opening(writer) for writer in writers if not writer.split.shards]
        later = (chunk for chunk in _chunks_to_draw(writers) if chunk not in openings)
        batches = _drawn(splits, itertools.chain(openings, later), left, workers, ray)
        with progress_bar(total, total - left, progress and left > 0) as bar, closing(batches):
            opened = {}
            for opening in openings:
                opened[opening] = next(batches)
                name, _ = opening
                check_opening(name, opened[opening], splits[name].constrained)

            def shard(split: str, rows: range) -> Iterator[pa.RecordBatch]:
                for chunk in _chunks(rows):
                    key = split, chunk
                    yield opened.pop(key) if key in opened else next(batches)
                    bar.update(len(chunk))

            for writer in writers:
                for file, rows in writer.todo.items():
                    writer.write(file, shard(writer.name, rows))
                name = writer.name
                now = time.perf_counter()
                summaries[name] = Summary(writer.split.rows, missing[name], now - started, writer.split.redraws())
                started = now
    return summaries


def _plan(figures: Generator) -> Split:
    versions = {"figmill": version("figmill"), **figures.versions()}
    return Split.plan(figures.recipe(), versions, len(figures))


def _opening(writer: SplitWriter) -> Chunk:
    return writer.name, range(min(CHUNK, writer.split.rows))


def _chunks_to_draw(writers: Sequence[SplitWriter]) -> Iterator[Chunk]:
    for writer in writers:
        for rows in writer.todo.values():
            for chunk in _chunks(rows):
                yield writer.name, chunk


def _drawn(
    splits: Mapping[str, Generator], chunks: Iterator[Chunk], rows: int, workers: int | None, ray: str | None
) -> abc.Generator[pa.RecordBatch, None, None]:
    """The chunks in order, drawn by this machine's workers or on a cluster. They have `rows` rows in all."""
    if ray is not None:
        from figmill.generation.cluster import on_ray

        return on_ray(ray, partial(draw_chunk, splits, PATIENCE_S), chunks, workers)
    most_workers = math.ceil(rows / CHUNK) if workers else rows // WORTH_A_WORKER
    workers = worker_count(workers, most_workers)
    patience = PATIENCE_S if workers > 1 else None
    return in_order(partial(draw_chunk, splits, patience), chunks, workers)


def draw_chunk(splits: Mapping[str, Generator], patience: float | None, chunk: Chunk) -> pa.RecordBatch:
    """What every worker runs, here or on a cluster."""
    name, rows = chunk
    return to_batch([_draw(splits[name], index, patience) for index in rows])


def _draw(figures: Generator, index: int, patience: float | None) -> Sample:
    """A worker that hangs, even in C, prints where and exits, so that its work goes to a new one."""
    if patience is None:
        return figures.draw(index)
    faulthandler.dump_traceback_later(patience, exit=True, file=2)
    try:
        return figures.draw(index)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _chunks(rows: range) -> Iterator[range]:
    return (rows[start : start + CHUNK] for start in range(0, len(rows), CHUNK))
