"""How alike two scenes are in their text, type, colours and layout."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import pairwise
from statistics import fmean, median

import numpy as np

from figmill.drawing.colour import RGB, lab
from figmill.readers.scene import Mark, Scene, centre
from figmill.scoring.chart_axes import AxisMeaning, tick_value
from figmill.scoring.chart_data import legend_names
from figmill.scoring.grades import f1
from figmill.scoring.pairing import best_total, considered
from figmill.scoring.words import key

COLOUR_LIMIT = 50.0  # the distance in CIELAB from which two colours have nothing in common
MAX_COLOURS = 200
SMALLEST_HOLE = 1  # pixels of radius
FEWEST_STEP_CORNERS = 5  # a line with fewer may be the outline of a box
PANEL_GRAIN = 8  # pixels within which two panels are in line


def text(gold: Scene, said: Scene) -> float:
    return _overlap(_words(gold), _words(said))


def kind(gold: Scene, said: Scene) -> float:
    rights = set(map(_kind, gold.marks))
    givens = set(map(_kind, said.marks))
    return _overlap(rights, givens)


def colours(gold: Scene, said: Scene) -> float:
    """Each distinct colour of the marks is matched with its nearest; where legends name both, only by the same name."""
    rights, all_givens = _palette(gold), _palette(said)
    if not rights or not all_givens:
        return float(rights == all_givens)
    givens = all_givens[: considered(len(rights))]
    right_labs = np.array(list(map(lab, rights)))
    given_labs = np.array(list(map(lab, givens)))
    apart = np.linalg.norm(right_labs[:, None] - given_labs, axis=2)
    likeness = (1 - apart / COLOUR_LIMIT).clip(0)
    right_names, given_names = legend_names(gold), legend_names(said)
    for row, right in enumerate(rights):
        for column, given in enumerate(givens):
            both_named = right in right_names and given in given_names
            if both_named and right_names[right] != given_names[given]:
                likeness[row, column] = 0
    return f1(best_total(likeness), len(rights), len(all_givens))


def layout(gold: Scene, said: Scene) -> float:
    scores = [_overlap(parts(gold), parts(said)) for parts in (_panels, _order, _legends)]
    scores.append(gold.grid == said.grid)
    scores.append(_title_is_bold(gold) == _title_is_bold(said))
    grounds_apart = math.dist(lab(gold.ground), lab(said.ground))
    scores.append(max(0.0, 1 - grounds_apart / COLOUR_LIMIT))
    for thickness in (_line_thickness, _bar_thickness):
        pair = thickness(gold), thickness(said)
        scores.append(min(pair) / max(pair) if any(pair) else 1.0)
    return fmean(scores)


def _overlap(golds: Iterable[Hashable], said: Iterable[Hashable]) -> float:
    rights, givens = Counter(golds), Counter(said)
    shared = rights & givens
    return f1(shared.total(), rights.total(), givens.total())


def _words(scene: Scene) -> list[str]:
    """Numbers along an axis are left out: they follow from the picture's size."""
    words = []
    for each in scene.texts:
        if each.role != "tick" or tick_value(each.text) is None:
            words.append(key(each.text))
    return words


def _kind(mark: Mark) -> str:
    if mark.sector and mark.sector.inner > SMALLEST_HOLE:
        return "ring"
    long_line = mark.kind == "line" and len(mark.points) >= FEWEST_STEP_CORNERS
    return "steps" if long_line and mark.is_stepped else mark.kind


def _palette(scene: Scene) -> list[RGB]:
    distinct = dict.fromkeys(mark.colour for mark in scene.marks)
    return list(distinct)[:MAX_COLOURS]


def _panels(scene: Scene) -> list[Hashable]:
    """The column and row of each panel."""
    corners = set()
    for axis in scene.axes:
        left, top = axis.panel[:2]
        corners.add((round(left / PANEL_GRAIN), round(top / PANEL_GRAIN)))
    lefts = sorted({left for left, _ in corners})
    tops = sorted({top for _, top in corners})
    return [(lefts.index(left), tops.index(top)) for left, top in corners]


def _order(scene: Scene) -> list[Hashable]:
    """Which category follows which, and in which direction; and which axes are logarithmic."""
    facts: set[Hashable] = set()
    for axis in scene.axes:
        meaning = AxisMeaning.of(axis)
        for before, after in pairwise(meaning.names):
            facts.add((axis.direction, before, after))
        if meaning.log:
            facts.add((axis.direction, "log"))
    return list(facts)


def _legends(scene: Scene) -> list[Hashable]:
    """In which ninth of the picture each legend stands."""
    return [tuple(map(_third, centre(legend.box), scene.size)) for legend in scene.legends]


def _third(place: float, length: int) -> int:
    third = int(3 * place / length)
    return min(2, max(0, third))


def _title_is_bold(scene: Scene) -> bool:
    """The title is the largest heading."""
    headings = [(each.lines[0].size, each.bold) for each in scene.texts_of("heading")]
    _, bold = max(headings, default=(0, False))
    return bold


def _line_thickness(scene: Scene) -> float:
    """As a share of the picture's width."""
    radii = [abs(line.radius) / scene.size[0] for line in scene.marks_of("line")]
    return median(radii or [0.0])


def _bar_thickness(scene: Scene) -> float:
    """As a share of the picture, in the direction in which the bars differ least."""
    sizes = np.array([np.ptp(bar.points, axis=0) for bar in scene.marks_of("rect")])
    if not len(sizes):
        return 0.0
    shares = sizes / scene.size
    direction = np.ptp(shares, axis=0).argmin()
    return float(np.median(shares[:, direction]))
