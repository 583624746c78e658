"""An endless supply of pages: stored figures, and practice pages among them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from figmill.core.errors import UsageError
from figmill.core.sample import Sample
from figmill.store.arrow_rows import from_batch
from figmill.store.folder import batches
from figmill.training.reader.page import Page, page_of
from figmill.training.reader.practice.lettering import Typecase
from figmill.training.reader.practice.painting import practice_page

FIGURES_MIXED = 500  # held over from each shard, to mix with the next


def pages(shards: Sequence[Path], practice_share: float, fonts: Path | None, rng: Random) -> Iterator[Page]:
    typecase = Typecase(fonts)
    stored = _stored(shards, rng)
    while True:
        yield practice_page(typecase, rng) if rng.random() < practice_share else page_of(next(stored))


def refuse_unteachable(shards: Sequence[Path]) -> None:
    """Only flowcharts that figmill drew say where each line of their text is."""
    for shard in shards:
        for batch in batches(shard):
            if any(sample.kind == "flowchart" and _has_lines(sample) for sample in from_batch(batch)):
                return
    raise UsageError(
        "the built-in reader learns from flowcharts with a box for each line of text, and these figures have none. "
        "Draw some with `figmill flowcharts` or `figmill import sources`; dataset format 1 lacks those boxes"
    )


def _has_lines(sample: Sample) -> bool:
    return any(element.lines for element in sample.elements)


def _stored(shards: Sequence[Path], rng: Random) -> Iterator[Sample]:
    while True:
        held: list[Sample] = []
        for shard in rng.sample(shards, len(shards)):
            held += [sample for batch in batches(shard) for sample in from_batch(batch) if _has_lines(sample)]
            rng.shuffle(held)
            yield from held[FIGURES_MIXED:]
            del held[FIGURES_MIXED:]
        yield from held
