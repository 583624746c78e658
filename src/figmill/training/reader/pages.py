"""An endless supply of pages: stored figures, and practice pages among them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from figmill.core.errors import UsageError
from figmill.core.sample import Sample
from figmill.store.folder import batches
from figmill.store.rows import from_batch
from figmill.training.reader.page import Page, page_of
from figmill.training.reader.practice.lettering import Typecase
from figmill.training.reader.practice.painting import practice_page

FIGURES_SHUFFLED = 600


def pages(shards: Sequence[Path], practice_share: float, fonts: Path | None, rng: Random) -> Iterator[Page]:
    typecase = Typecase(fonts)
    stored = _stored(shards, rng)
    while True:
        yield practice_page(typecase, rng) if rng.random() < practice_share else page_of(next(stored))


def is_teachable(sample: Sample) -> bool:
    """Only figures that figmill drew say where each line of their text is."""
    return any(element.lines for element in sample.elements)


def _stored(shards: Sequence[Path], rng: Random) -> Iterator[Sample]:
    while True:
        held: list[Sample] = []
        for shard in rng.sample(shards, len(shards)):
            for batch in batches(shard):
                held += filter(is_teachable, from_batch(batch))
                while len(held) > FIGURES_SHUFFLED:
                    yield held.pop(rng.randrange(len(held)))
        if not held:
            raise UsageError(
                "the built-in reader learns from the boxes of lines of text, and these figures have none. "
                "Draw them with `figmill flowcharts` or `figmill import sources`, from this version or a later one."
            )
        yield from rng.sample(held, len(held))
