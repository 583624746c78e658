"""Shapes on a grid, and which of them are joined."""

from random import Random
from typing import NamedTuple

import numpy as np

from figmill.training.reader.practice.labels import Scribe, SetLabel
from figmill.training.reader.practice.lettering import EM
from figmill.training.reader.practice.practice_shapes import ROOM, outline
from figmill.training.reader.practice.routing import PracticeLine, Router
from figmill.vision.pixels import Points

Cell = tuple[int, int]  # column and row
STEPS = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1))
STEP_WEIGHTS = (6, 4, 2, 1, 1, 1)
USUAL_SHAPES = ("rectangle", "rectangle", "rectangle", "rounded")
OTHER_SHAPES = (*ROOM, *3 * ("diamond", "diamond", "stadium", "ellipse", "parallelogram"), "circle")
LONG_LINE = 50  # characters
MOST_SIDE = 44 * EM  # of a shape


class Placed(NamedTuple):
    shape: str
    centre: complex
    size: complex
    points: Points
    label: SetLabel


class PracticeLayout(NamedTuple):
    nodes: list[Placed]
    connectors: list[PracticeLine]
    size: complex


def lay_out(scribe: Scribe, by_hand: bool, rng: Random) -> PracticeLayout:
    cells, links = _grown(rng)
    shapes = 3 * [rng.choice(USUAL_SHAPES)] + rng.choices(OTHER_SHAPES, k=rng.randint(0, 4))
    shapes = rng.choices(shapes, k=len(cells))
    blank_share = rng.choice((0, 0.25)) if by_hand else 0.02
    labels = [SetLabel([], scribe.em * (1 + 1j)) if rng.random() < blank_share else scribe.label("node") for _ in cells]
    if by_hand:
        shapes = [shape if label.lines else "circle" for shape, label in zip(shapes, labels, strict=True)]
    if scribe.wrap > LONG_LINE and rng.random() < 0.6:  # a long question on one line makes a huge diamond
        shapes[max(range(len(cells)), key=lambda place: labels[place].size.real)] = "diamond"
    sizes = _sizes(shapes, labels, rng)
    gap = EM * rng.choice((0.9, 1.3, 1.8, 2.2, 2.6, 3, 3.5, 4, 5))
    gap = max(gap, 1.5 * EM) * scribe.em / EM if by_hand else gap
    margin = gap * 0.7 + rng.uniform(0, 3) * EM
    xs, width = _positions([cell[0] for cell in cells], [size.real for size in sizes], gap, margin, rng)
    ys, height = _positions([cell[1] for cell in cells], [size.imag for size in sizes], gap, margin, rng)
    bend = rng.random()
    nodes = []
    for shape, x, y, size, label in zip(shapes, xs, ys, sizes, labels, strict=True):
        centre = complex(x, y)
        nodes.append(Placed(shape, centre, size, centre + outline(shape, size, bend), label))
    router = Router([node.points for node in nodes], gap, rng)
    fans = _fans(cells, rng)
    for link in dict.fromkeys(fans + links):
        router.connect(*link, downward=link in fans)
    for _ in range(rng.randint(0, 4) if router.connectors else 0):
        router.branch(rng.randrange(len(nodes)), joins=rng.random() < 0.7)
    return PracticeLayout(nodes, router.connectors, complex(width, height))


def _grown(rng: Random) -> tuple[list[Cell], list[tuple[int, int]]]:
    """A tree that grows from cell to neighbouring cell, and a few links across it."""
    columns, rows = rng.choice(((2, 6), (3, 5), (3, 4), (4, 3), (5, 2)))
    cells = [(rng.randrange(columns), 0)]
    links = []
    for _ in range(rng.randint(8, 22)):
        parent = len(cells) - 1 if rng.random() < 0.55 else rng.randrange(len(cells))
        across, down = rng.choices(STEPS, STEP_WEIGHTS)[0]
        cell = (cells[parent][0] + across, cells[parent][1] + down)
        if cell not in cells and 0 <= cell[0] < columns and 0 <= cell[1] < rows:
            links.append((parent, len(cells)))
            cells.append(cell)
    for _ in range(rng.randint(0, 5)):
        source, target = rng.randrange(len(cells)), rng.randrange(len(cells))
        if source != target or rng.random() < 0.5:
            links.append((source, target))
    return cells, links


def _fans(cells: list[Cell], rng: Random) -> list[tuple[int, int]]:
    """Sometimes one node leads to the whole row below it, or the whole row above leads to it."""
    links = []
    for hub in rng.sample(range(len(cells)), min(len(cells), rng.choice((0, 0, 1, 2)))):
        step = rng.choice((1, -1))
        row = [other for other, cell in enumerate(cells) if cell[1] == cells[hub][1] + step]
        links += [(hub, other) if step == 1 else (other, hub) for other in row]
    return links


def _sizes(shapes: list[str], labels: list[SetLabel], rng: Random) -> list[complex]:
    roomy = rng.choice((0.3, 0.6, 1, 1, 1.5, 2.2, 3.2))
    padding = complex(rng.uniform(0.6, 2), rng.uniform(0.7, 1.8)) * roomy * EM + 0.25j * EM
    square_diamonds = rng.random() < 0.5
    sizes = []
    for shape, label in zip(shapes, labels, strict=True):
        wide, high = ROOM[shape]
        width = (label.size.real + padding.real) * wide
        height = (max(label.size.imag, 0.8 * EM) + padding.imag) * high
        if shape == "diamond":
            height = max(height, width * rng.uniform(0.3, 0.7))
        if shape == "diamond" and square_diamonds:
            width = height = label.size.real + label.size.imag + padding.real + EM
        if shape == "circle":
            width = height = max(width, height)
        sizes.append(complex(width, min(height, MOST_SIDE)))
    if rng.random() < 0.6:
        return sizes
    # Many authors give most shapes one size.
    width, height = np.percentile([[size.real, size.imag] for size in sizes], 65, axis=0)
    even = [complex(max(width, size.real), max(height, size.imag)) for size in sizes]
    return [own if shape == "circle" else same for shape, own, same in zip(shapes, sizes, even, strict=True)]


def _positions(
    tracks: list[int], extents: list[float], gap: float, margin: float, rng: Random
) -> tuple[list[float], float]:
    """Along one axis: the middle of each node, given its row or column, and the length of the page."""
    middles = {}
    reached = margin
    for track in sorted(set(tracks)):
        widest = max(extent for own, extent in zip(tracks, extents, strict=True) if own == track)
        middles[track] = reached + widest / 2
        reached += widest + gap * rng.choice((1, 1, 1, 1.6))
    return [middles[track] for track in tracks], reached - gap + margin
