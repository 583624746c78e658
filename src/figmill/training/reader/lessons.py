"""What each network is taught: where its batches come from, and its loss on one."""

import itertools
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from figmill.training.reader.annotated import AnnotatedPage
from figmill.training.reader.crops import NOTHING, crop_of
from figmill.training.reader.lines import Strip, strip_of
from figmill.training.reader.networks import MapNetwork, TextNetwork
from figmill.vision import channels
from figmill.vision.alphabet import ALPHABET, STRIP_HEIGHT
from figmill.vision.pixels import resized

Batch = list[Tensor]
CROPS_A_BATCH = 8
PAGES_A_BATCH = 1.3  # new ones; a page costs more to make than several crops do to learn from
PAGES_HELD = 48
USUAL_CELLS = (1200, 500, 90, 90, 350, 450)  # a crop's loss for each mark is divided by about as many cells as bear it
PART_WEIGHTS = (1.0, 2.0, 6.0, 2.0)  # by channels.PARTS: titles are few
COLUMNS_A_BATCH = 7000  # of pixels, over all its strips
STRIPS_SORTED = 1500  # by width at a time, so that a batch needs no padding
STRIPS_A_LINE = 2
MOST_LINES_A_PAGE = 16
# Strips are stretched to one of a few widths, since the processor compiles its kernels anew for each.
WIDTHS = (32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 304, 352, 416, 512, 640, 832)
MARK_NAMES = ("node", "line", "head", "tail", "border", "text")
HEADING_WEIGHT = 0.4  # of each loss, beside 1 for a mark's
HEIGHT_WEIGHT = 2
PART_WEIGHT = 0.5
SHAPE_WEIGHT = 0.3
WIDTH_JITTER = (0.88, 1.12)


class Lesson(NamedTuple):
    network: Callable[[], Any]
    batches: Callable[[Iterator[AnnotatedPage], Random], Iterator[Batch]]
    losses: Callable[[Any, Batch], dict[str, Tensor]]
    practice_share: float  # of its pages; the rest are stored figures
    hand_share: float  # of its practice pages


def _map_batches(pages: Iterator[AnnotatedPage], rng: Random) -> Iterator[Batch]:
    held = list(itertools.islice(pages, CROPS_A_BATCH))
    while True:
        held += itertools.islice(pages, int(PAGES_A_BATCH + rng.random()))
        del held[:-PAGES_HELD]
        crops = [crop_of(page, rng) for page in rng.sample(held, CROPS_A_BATCH)]
        fields = map(np.stack, zip(*crops, strict=True))
        yield list(map(torch.from_numpy, fields))


def _map_losses(network: MapNetwork, batch: Batch) -> dict[str, Tensor]:
    pixels, marks, headings, heights, parts, shapes = batch
    with _fast():
        at2, at4, at8 = network.features(_as_input(pixels))
        found = network.marks(at2)
    wanted = marks.float()
    errors = functional.binary_cross_entropy_with_logits(found.float(), wanted, reduction="none")
    # A rare mark counts as much as a common one.
    usual_cells = torch.tensor(USUAL_CELLS) * len(pixels)
    mark_losses = errors.flatten(0, 2).sum(0) / usual_cells
    losses = dict(zip(MARK_NAMES, mark_losses, strict=True))

    is_line = marks[..., channels.LINE] > 0
    is_text = parts != NOTHING
    is_node = shapes != NOTHING
    ways = network.headings(network.details_at(at2, at4, is_line))
    ways_wanted = headings[is_line].float()
    way_errors = functional.binary_cross_entropy_with_logits(ways, ways_wanted, reduction="none").sum(1)
    # Turns and crossings are few cells, and decide which arrow goes where.
    is_knot = ways_wanted.sum(1) > 2
    losses["heading"] = HEADING_WEIGHT * _mean(way_errors * (1 + is_knot))
    on_text = network.details_at(at2, at4, is_text)
    height_errors = network.heights(on_text)[:, 0] - heights[is_text]
    losses["height"] = HEIGHT_WEIGHT * _mean(height_errors.abs())
    part_scores = network.parts(on_text)
    losses["part"] = PART_WEIGHT * _class_loss(part_scores, parts[is_text], torch.tensor(PART_WEIGHTS))
    shape_scores = network.shapes(at8[is_node].float())
    losses["shape"] = SHAPE_WEIGHT * _class_loss(shape_scores, shapes[is_node])
    return losses


def _text_batches(pages: Iterator[AnnotatedPage], rng: Random) -> Iterator[Batch]:
    strips: list[Strip] = []
    while True:
        while len(strips) < STRIPS_SORTED:
            page = next(pages)
            lines = rng.sample(page.lines, min(len(page.lines), MOST_LINES_A_PAGE))
            strips += [strip_of(page, line, rng) for line in STRIPS_A_LINE * lines]
        strips.sort(key=lambda strip: strip.width * rng.uniform(*WIDTH_JITTER))
        batches = []
        while len(strips) >= _count(0):
            widest = strips[-1].width
            count = min(len(strips), _count(widest))
            usual = strips[-count // 2].width
            width = min(WIDTHS, key=lambda width: abs(width - usual))
            batches.append(_stacked(strips[-_count(width) :], width))
            del strips[-_count(width) :]
        rng.shuffle(batches)
        yield from batches


def _count(width: int) -> int:
    return max(1, COLUMNS_A_BATCH // max(width, 3 * STRIP_HEIGHT))


def _stacked(strips: list[Strip], width: int) -> Batch:
    pixels = np.stack([resized(strip.pixels, width, STRIP_HEIGHT) for strip in strips])
    letters = [1 + ALPHABET.index(character) for strip in strips for character in strip.text]
    lengths = [len(strip.text) for strip in strips]
    return [torch.from_numpy(pixels), torch.tensor(letters), torch.tensor(lengths)]


def _text_losses(network: TextNetwork, batch: Batch) -> dict[str, Tensor]:
    pixels, letters, lengths = batch
    with _fast():
        logits = network.logits(_as_input(pixels))
    scores = logits.float().log_softmax(2).transpose(0, 1)
    frames = torch.full_like(lengths, len(scores))
    loss = functional.ctc_loss(scores, letters, frames, lengths, reduction="sum", zero_infinity=True)
    return {"letter": loss / max(1, len(letters))}


def _fast() -> Any:
    """bfloat16, where the processor has it. Its kernels are compiled for each size, so it suits only fixed sizes."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def _as_input(pixels: Tensor) -> Tensor:
    centred = pixels.float().div_(127.5).sub_(1)
    return centred.permute(0, 3, 1, 2)


def _mean(values: Tensor) -> Tensor:
    """0 where there are none."""
    return values.sum() / max(1, len(values))


def _class_loss(scores: Tensor, classes: Tensor, weights: Tensor | None = None) -> Tensor:
    return _mean(functional.cross_entropy(scores, classes.long(), weights, reduction="none"))


LESSONS = {
    "maps": Lesson(MapNetwork, _map_batches, _map_losses, practice_share=0.42, hand_share=0.3),
    "text": Lesson(TextNetwork, _text_batches, _text_losses, practice_share=0.78, hand_share=0.5),
}
