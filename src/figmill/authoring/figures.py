"""Stage 2: the prompt for a script, and the proof of what a reply draws."""

import math
from collections.abc import Sequence

import cv2
from shapely.errors import ShapelyError

from figmill.authoring import scripts
from figmill.authoring.examples import documentation
from figmill.authoring.fidelity import CAPTIONS, check_type, check_words
from figmill.authoring.languages import Language
from figmill.authoring.stage import worded, wordings
from figmill.authoring.tables import by_type
from figmill.chart_engines.adapter import MOST_PIXELS
from figmill.charts.chart import Chart
from figmill.charts.proof.reading import Readings
from figmill.charts.record import Brief, Proven, prove_within
from figmill.core.errors import Rejected, UsageError
from figmill.drawing import fonts
from figmill.drawing.fonts import Font
from figmill.drawing.pyplot import DEJAVU
from figmill.drawing.raster import Pixels
from figmill.readers.scene import Scene


def figure_prompt(chart: Chart, brief: Brief, examples: Sequence[str], docs: bool) -> str:
    noun = chart.kind.noun
    return worded(
        "figure", documentation=documentation(chart.type) if docs else "",
        examples="".join(worded("example", noun=noun, source=source.strip()) for source in examples),
        noun=noun, title=chart.title, measure=measures(chart), table=chart.table.markdown(),
        marks=by_type("marks", brief.order), points=math.ceil(brief.scan.min_text * 0.72),
        legend=wordings()["legend"] * (bool(chart.series) and chart.marks not in ("cells", "panels")),
    ).lstrip()  # fmt: skip


def measures(chart: Chart) -> str:
    return "; ".join(dict.fromkeys(measure.label for measure in chart.measures))


def font_for(chart: Chart, own: Font | None) -> Font:
    """matplotlib's own where it will do, so that the stored script draws the same picture anywhere."""
    try:
        return fonts.covering(chart.texts(), *([[own]] if own else [[DEJAVU], fonts.CJK]))[0]
    except UsageError as error:
        raise Rejected("missing glyph", str(error)) from None


def read_figure(reply: str, chart: Chart, brief: Brief, font: Font, most: int | None, language: Language) -> Proven:
    source = scripts.script_in(reply)
    scene, pixels = scripts.draw(source, scripts.FIGURE_ENGINE.name, font)
    readings = proof(chart, scene, pixels, font, brief, most)
    check_type(chart, scene)
    check_words(chart, scene, readings, [CAPTIONS] * language.english)
    return Proven.of(chart, source, font, scene, pixels, readings, brief.scan)


def proof(chart: Chart, scene: Scene, pixels: Pixels, font: Font, brief: Brief, most: int | None) -> Readings:
    """The proof of figmill's own charts. A script can draw what it has no reading for, such as no marks at all."""
    try:
        return prove_within(chart, scene, pixels, font, brief.scan, most or MOST_PIXELS)
    except (ArithmeticError, LookupError, ValueError, cv2.error, ShapelyError):
        raise Rejected("wrong type", f"the picture cannot be read as a {chart.kind.noun}") from None
