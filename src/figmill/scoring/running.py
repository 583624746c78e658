"""Draws model-written chart code of any engine without trusting it, and gives back what it drew as plain data."""

from figmill.chart_engines.adapter import POINTS_PER_INCH
from figmill.chart_engines.registry import DEFAULT_ENGINE, engine_of
from figmill.drawing.fonts import Font
from figmill.drawing.isolated_pyplot import DEJAVU
from figmill.drawing.raster import Pixels
from figmill.readers.scene import Scene
from figmill.sandbox import Limits

USUAL_LIMITS = Limits()


def read_script(source: str, limits: Limits = USUAL_LIMITS) -> Scene:
    """What the code draws. Raises `Stopped` where it fails or draws nothing."""
    engine = engine_of(source) or DEFAULT_ENGINE
    return engine.read_untrusted(source, limits)


def draw_script(source: str, limits: Limits = USUAL_LIMITS, font: Font | None = None) -> tuple[Scene, Pixels]:
    """The same, with the picture's RGB pixels. All text is set in `font`, or else in DejaVu Sans."""
    engine = engine_of(source) or DEFAULT_ENGINE
    return engine.draw_untrusted(source, font or DEJAVU, POINTS_PER_INCH, limits)
