"""Finds the source in a model's reply, and draws it without trusting it."""

import re

from figmill.chart_engines.adapter import POINTS_PER_INCH
from figmill.chart_engines.registry import CHART_ENGINES, DEFAULT_ENGINE
from figmill.core.errors import Rejected, UsageError
from figmill.drawing.fonts import Font
from figmill.drawing.raster import Pixels
from figmill.readers.scene import Scene
from figmill.sandbox import Limits, Stopped
from figmill.scoring.replies import fenced
from figmill.scoring.running import read_script

FIGURE_ENGINE = DEFAULT_ENGINE  # the one that the figure stage's prompt teaches
LIMITS = Limits(cpu_seconds=5)
MOST_CHARACTERS = 20_000
_LIMIT_PASSED = ("it ran", "it crashed", "it wrote", "MemoryError")
_ACCIDENTS = re.compile(r" at 0x[0-9a-f]+|/\S*figmill-\w+")  # they differ from run to run, and would spoil the cache


def require_sandbox() -> None:
    """Fails before any table is paid for, on a system that cannot confine a script."""
    try:
        read_script("import matplotlib.pyplot as plt; plt.plot([0, 1])")
    except UsageError as refusal:
        cause = str(refusal).rpartition(";")[0]
        raise UsageError(f"{cause}; elsewhere, pass --stages table,instructions") from None


def script_in(reply: str) -> str:
    source = FIGURE_ENGINE.source_in(fenced(reply) or [reply])
    if not re.search(rf"(?:import|from) {FIGURE_ENGINE.name}", source):
        raise Rejected("no script", f"the reply holds no script that imports {FIGURE_ENGINE.name}")
    return source + "\n"


def draw(source: str, engine: str, font: Font, dpi: int = POINTS_PER_INCH) -> tuple[Scene, Pixels]:
    """`dpi` serves a source that states none."""
    if len(source) > MOST_CHARACTERS:
        raise Rejected("script too long", f"it has more than {MOST_CHARACTERS:,} characters")
    adapter = CHART_ENGINES[engine]
    adapter.check_self_contained(source)
    try:
        return adapter.draw_untrusted(source, font, dpi, LIMITS)
    except UsageError:  # only an edit gets here, and the other tasks need no sandbox
        raise Rejected("no sandbox", "this system cannot confine a script") from None
    except Stopped as error:
        message = _ACCIDENTS.sub("", str(error))
        reason = "script passed a limit" if message.startswith(_LIMIT_PASSED) else "script fails"
        raise Rejected(reason, message) from None
