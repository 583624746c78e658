"""What the proof takes on trust from figmill's own scripts: the type, the order of the rows, and the words."""

import math
import re
from collections.abc import Iterable
from itertools import pairwise, product

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.figures.layout import AXISLESS
from figmill.charts.proof.prove import BACKDROP
from figmill.charts.proof.reading import Readings
from figmill.charts.proof.ruler import Ruler, row_places
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.readers.scene import Scene

# What figmill's own captions add to a table's words, and so what the examples teach.
CAPTIONS = (
    "in by per of and the log scale percent thousands millions value values series total increase decrease closed "
    "higher lower bubble area number brackets show bars 95 confidence intervals mean whiskers reach minimum maximum"
)
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_ROWLESS = (*AXISLESS, "points")
# Units that a script may copy from an example, each with the ways in which a table can state it.
_UNITS = {"%": "%|pct", "$": r"\$|usd|dollar", "€": "€|eur", "£": "£|gbp|pound", "thousand": "thousand",
          "million": "million"}  # fmt: skip


def check_type(chart: Chart, scene: Scene) -> None:
    """Tasks speak of the type, of left and top, and of the measure, so the picture must bear these out."""
    marks = [mark for mark in scene.marks if mark.alpha > BACKDROP]
    lines = [mark.points for mark in marks if mark.kind == "line" and len(mark.points) > 2]
    stepped = bool(lines) and all((np.abs(np.diff(line, axis=0)).min(1) < 0.01).all() for line in lines)
    filled = any(mark.kind == "area" for mark in marks)
    # A hole is cut from the slices, or painted over them.
    ring = any(mark.sector.inner > 1 if mark.sector else mark.colour == scene.ground for mark in marks)
    titles = sorted((text for text in scene.texts if text.role == "axis_title"), key=lambda text: text.box)
    wrong = {
        "line": stepped or filled or not lines,
        "step": not stepped,
        "area": not any(mark.kind == "area" for mark in scene.marks),
        "stacked_area": not filled,
        "pie": ring,
        "donut": not ring,
        "dual_axis": [text.text for text in titles if text.text in chart.names] != chart.names,
    }.get(chart.type, chart.marks in ("bars", "stack", "dots", "bins") and bool(lines or filled))
    if wrong:
        raise Rejected("wrong type", f"its marks are not those of a {chart.kind.noun}")
    if chart.marks not in _ROWLESS:
        _check_rows(chart, scene)
    _check_measures(chart, scene)


def _check_measures(chart: Chart, scene: Scene) -> None:
    shown = _compact("".join(text.text for text in scene.texts))
    for measure in chart.measures:
        if _compact(measure.name) not in shown or _compact(measure.unit) not in shown:
            raise Rejected("measure not named", f"no axis title or subtitle says {measure.label!r}")
    shares = chart.type == "percent_bar" or (chart.kind.whole == "rows" and math.isclose(sum(chart.values[0]), 100))
    known = " ".join(map(_compact, chart.texts())) + "%" * shares
    for text, (unit, stated) in product(scene.texts, _UNITS.items()):
        if unit in _compact(text.text).replace("95%confidence", "") and not re.search(stated, known):
            raise Rejected("wrong unit", f"{text.text!r} has a unit that the table does not")


def check_words(chart: Chart, scene: Scene, readings: Readings, also: Iterable[str]) -> None:
    """Every drawn word and number comes from the table or from `also`: none is an example's, or made up."""
    known = " ".join([*chart.texts(), *also]).casefold()
    tokens = set(_TOKEN.findall(known))
    proven = {reading.label for reading in readings.values()}
    for text in scene.texts:
        if text in proven or (text.role == "tick" and drawn_number(text.text) is not None):
            continue
        for token in _TOKEN.findall(text.text.casefold()):
            # Part of a word will do: a singular, or a stretch of a script that has no spaces.
            if token not in tokens and (token.isdigit() or token.removesuffix("s") not in known):
                raise Rejected("stray text", f"{text.text!r} is not from the table")


def _compact(text: str) -> str:
    return "".join(text.casefold().split()).replace("percent", "%")


def _check_rows(chart: Chart, scene: Scene) -> None:
    axis, places = next((axis, places) for axis in scene.axes if (places := row_places(chart, axis)))
    if (axis.direction == "y") != chart.horizontal:
        raise Rejected("wrong type", f"the rows must lie along the {'y' if chart.horizontal else 'x'} axis")
    if any(one > other for one, other in pairwise(places)):
        cure = "at the top: call ax.invert_yaxis()" if chart.horizontal else "on the left"
        raise Rejected("rows out of order", f"keep the table's order, with its first row {cure}")
    values = [other for other in scene.axes if other.direction != axis.direction]
    swapped = axis.title in (chart.measure.name, chart.measure.label) and axis.title != chart.table.columns[0]
    if chart.marks != "cells" and (swapped or any(other.title == chart.table.columns[0] for other in values)):
        raise Rejected("axis misleads", "the axis of the rows and the axis of the values have each other's titles")
    if any("log scale" in text.text.casefold() for text in scene.texts) and not any(Ruler.of(v).log for v in values):
        raise Rejected("axis misleads", "it is said to have a log scale, and has none")
