"""How alike two scenes are in their text, type, colours and layout."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from statistics import fmean, median

import numpy as np

from figmill.drawing.colour import RGB, lab
from figmill.readers.scene import Mark, Scene
from figmill.scoring.chart_axes import AxisMeaning, tick_value
from figmill.scoring.grades import f1
from figmill.scoring.matching import best_total, considered
from figmill.scoring.words import key

COLOUR_LIMIT = 50.0  # the distance in CIELAB from which two colours have nothing in common
MAX_COLOURS = 200


def text(gold: Scene, said: Scene) -> float:
    """Numbers along an axis are left out: they follow from the picture's size."""
    return _overlap(
        *([key(t.text) for t in s.texts if t.role != "tick" or tick_value(t.text) is None] for s in (gold, said))
    )


def kind(gold: Scene, said: Scene) -> float:
    return _overlap(*({_kind(mark) for mark in scene.marks} for scene in (gold, said)))


def colours(gold: Scene, said: Scene) -> float:
    """Each distinct colour of the marks is matched with its nearest; where legends name both, only by the same name."""
    (rights, right_names), (givens, given_names) = _palette(gold), _palette(said)
    if not rights or not givens:
        return float(rights == givens)
    givens, total = givens[: considered(len(rights))], len(givens)
    apart = np.linalg.norm(np.array([lab(c) for c in rights])[:, None] - [lab(c) for c in givens], axis=2)
    allowed = [
        [right_names.get(a) == given_names.get(b) or a not in right_names or b not in given_names for b in givens]
        for a in rights
    ]
    return f1(best_total((1 - apart / COLOUR_LIMIT).clip(0) * allowed), len(rights), total)


def layout(gold: Scene, said: Scene) -> float:
    return fmean(
        [
            _overlap(_panels(gold), _panels(said)),
            _overlap(_order(gold), _order(said)),
            _overlap(_legends(gold), _legends(said)),
            gold.grid == said.grid,
            _bold(gold) == _bold(said),
            max(0.0, 1 - math.dist(lab(gold.ground), lab(said.ground)) / COLOUR_LIMIT),
            *(
                min(pair) / max(pair) if any(pair) else 1.0
                for pair in zip(_thickness(gold), _thickness(said), strict=True)
            ),
        ]
    )


def _overlap(golds: Iterable[Hashable], said: Iterable[Hashable]) -> float:
    rights, givens = Counter(golds), Counter(said)
    return f1((rights & givens).total(), rights.total(), givens.total())


def _kind(mark: Mark) -> str:
    if mark.sector and mark.sector.inner > 1:
        return "ring"
    if mark.kind == "line" and len(mark.points) > 4 and (np.abs(np.diff(mark.points, axis=0)).min(1) < 0.01).all():
        return "steps"
    return mark.kind


def _palette(scene: Scene) -> tuple[list[RGB], dict[RGB, str]]:
    names = {colour: key(name) for legend in scene.legends for name, colour in legend.entries}
    return list(dict.fromkeys(mark.colour for mark in scene.marks))[:MAX_COLOURS], names


def _panels(scene: Scene) -> list[tuple[int, int]]:
    """The column and row of each panel."""
    corners = {(round(axis.panel[0] / 8), round(axis.panel[1] / 8)) for axis in scene.axes}
    lefts, tops = (sorted({corner[side] for corner in corners}) for side in (0, 1))
    return [(lefts.index(left), tops.index(top)) for left, top in corners]


def _order(scene: Scene) -> set[tuple[object, ...]]:
    """Which category follows which, and in which direction; and which axes are logarithmic."""
    scales = [(axis.direction, AxisMeaning.of(axis)) for axis in scene.axes]
    following = {(way, *pair) for way, scale in scales for pair in zip(scale.names, scale.names[1:], strict=False)}
    return {*following, *((way, "log") for way, scale in scales if scale.log)}


def _legends(scene: Scene) -> list[tuple[int, int]]:
    """In which ninth of the picture each legend stands."""
    (width, height), boxes = scene.size, [legend.box for legend in scene.legends]
    return [
        (min(2, max(0, int(1.5 * (b[0] + b[2]) / width))), min(2, max(0, int(1.5 * (b[1] + b[3]) / height))))
        for b in boxes
    ]


def _bold(scene: Scene) -> bool:
    """Whether the title, which is the largest heading, is bold."""
    return max(((t.lines[0].size, t.bold) for t in scene.texts if t.role == "heading"), default=(0, False))[1]


def _thickness(scene: Scene) -> tuple[float, float]:
    """Of lines and of bars, as shares of the picture."""
    lines = [abs(mark.radius) / scene.size[0] for mark in scene.marks if mark.kind == "line"]
    bars = np.array([np.ptp(mark.points, axis=0) / scene.size for mark in scene.marks if mark.kind == "rect"])
    return median(lines or [0.0]), float(np.median(bars[:, np.ptp(bars, axis=0).argmin()])) if len(bars) else 0.0
