"""Filling the splits of a dataset folder from generators."""

import faulthandler
import itertools
import math
import time
from collections import Counter, abc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from os import PathLike
from typing import Any

import pyarrow as pa

from figmill.core.allocator import collector_slowed
from figmill.core.errors import UsageError
from figmill.core.generator import Generator
from figmill.core.options import whole
from figmill.core.progress import progress_bar
from figmill.core.replacing import REPLACED, REPLACED_FOR_A_FAULT
from figmill.core.sample import Sample
from figmill.core.workers import in_order, worker_count
from figmill.generation.opening import check_opening
from figmill.store.arrow_rows import to_batch
from figmill.store.given_samples import refuse_taken_ids, store_samples
from figmill.store.manifest import Split
from figmill.store.split_writer import SplitWriter
from figmill.store.writer import FolderWriter, writing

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
    figures: Iterable[Sample],
    folder: str | PathLike[str],
    *,
    split: str | None = None,
    origin: Mapping[str, Any] | None = None,
    append: bool = False,
    workers: int | None = None,
    ray: str | None = None,
    progress: bool = False,
) -> Summary:
    """Stores `figures` as a split of `folder`. Rows that are there already are kept.

    A generator fills its own split, and `workers` or `ray` draw what is missing. Any other iterable is read once, in
    this process, into `split` (by default "train"). `origin` holds JSON values that the manifest records with it.
    Its first samples must be the rows that the split already has, unless `append` puts them after those.
    """
    if isinstance(figures, Generator) and not origin and not append and split in (None, figures.split):
        return write_splits([figures], folder, workers=workers, ray=ray, progress=progress)[figures.split]
    if ray is not None:
        raise UsageError("a cluster draws only a generator's own split; leave out `ray`")
    started = time.perf_counter()
    name = "train" if split is None else split
    stored, added = store_samples(figures, folder, name, origin or {}, append=append, progress=progress)
    return Summary(stored.rows, added, time.perf_counter() - started, stored.redraws())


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
    summaries = {}
    with writing(folder) as target:
        splits = {figures.split: _continuing(figures, target) for figures in generators}
        if not keep_unbegun:
            target.forget_unbegun()
        writers = [target.split(name, _plan(figures)) for name, figures in splits.items()]
        gaps = {writer.name: writer.gaps() for writer in writers}
        missing = {name: sum(map(len, stretches)) for name, stretches in gaps.items()}
        total = sum(writer.split.rows for writer in writers)
        left = sum(missing.values())
        # Every new split is tried first, so that none is refused after hours of work on another.
        openings = [_opening(writer) for writer in writers if not writer.split.is_begun]
        later = (chunk for chunk in _chunks_to_draw(gaps) if chunk not in openings)
        batches = _drawn(splits, itertools.chain(openings, later), left, workers, ray)
        with progress_bar(total, total - left, progress and left > 0) as bar, closing(batches):
            opened = {}
            for opening in openings:
                opened[opening] = next(batches)
                name, _ = opening
                check_opening(name, opened[opening], splits[name].constrained)

            def stretch(split: str, rows: range) -> Iterator[pa.RecordBatch]:
                for chunk in _chunks(rows):
                    key = split, chunk
                    yield opened.pop(key) if key in opened else next(batches)
                    bar.update(len(chunk))

            for writer in writers:
                name = writer.name
                for rows in gaps[name]:
                    writer.add(rows, stretch(name, rows))
                    writer.gather()
                writer.gather()
                now = time.perf_counter()
                summaries[name] = Summary(writer.split.rows, missing[name], now - started, writer.split.redraws())
                started = now
    return summaries


def _continuing(figures: Generator, target: FolderWriter) -> Generator:
    stored = target.begun(figures.split)
    if stored:
        return figures.continuing(stored.recipe)
    refuse_taken_ids(target, figures.split)
    return figures


def _plan(figures: Generator) -> Split:
    versions = {"figmill": version("figmill"), **figures.versions()}
    return Split.plan(figures.recipe(), versions, len(figures))


def _opening(writer: SplitWriter) -> Chunk:
    return writer.name, range(min(CHUNK, writer.split.rows))


def _chunks_to_draw(gaps: Mapping[str, list[range]]) -> Iterator[Chunk]:
    for name, stretches in gaps.items():
        for rows in stretches:
            for chunk in _chunks(rows):
                yield name, chunk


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


@collector_slowed()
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
