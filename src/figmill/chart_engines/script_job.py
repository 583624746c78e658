"""The sandbox's job for a pyplot script: run it, and send back its last figure as a line of JSON and raw pixels."""

import base64
import json
import os
import random
import time
import warnings
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure

from figmill.chart_engines.scene_json import to_json
from figmill.drawing.fonts import Font
from figmill.drawing.isolated_pyplot import DEJAVU, isolated
from figmill.drawing.raster import Pixels
from figmill.readers.pyplot import read_figure
from figmill.readers.scene import Scene

_WARM_UP = b"""-
import matplotlib.pyplot as plt
import matplotlib.dates, matplotlib.patheffects
figure, (left, right) = plt.subplots(1, 2)
left.bar(["a", "b"], [1, 2], label="c"), left.plot([0, 1], "o-"), left.legend(), left.set_title("d", weight="bold")
right.scatter([1, 10], [1, 10]), right.fill_between([1, 10], [1, 10]), right.set_yscale("log")
plt.tight_layout()
"""
_made: list[Figure] = []
_read: list[tuple[Figure, tuple[Scene, Pixels]]] = []


def warm() -> None:
    """Saving and showing read the figure instead, since a script may clear it next. Waiting and folders are skipped."""
    create = Figure.__init__

    def remember(figure: Figure, *arguments: Any, **options: Any) -> None:
        create(figure, *arguments, **options)
        _made.append(figure)

    def skip(*_: Any, **__: Any) -> None:
        pass

    for owner, name, replacement in (
        (Figure, "__init__", remember),
        (Figure, "savefig", lambda figure, *_, **__: _take([figure])),
        (plt, "savefig", lambda *_, **__: _take([plt.gcf()])),
        *((owner, "show", lambda *_, **__: _take(_made)) for owner in (plt, Figure)),
        *((owner, name, skip) for owner, name in ((matplotlib, "use"), (plt, "pause"), (time, "sleep"), (os, "mkdir"))),
    ):
        setattr(owner, name, replacement)
    warnings.simplefilter("ignore")
    run(_WARM_UP)
    plt.close("all")
    _made.clear()
    _read.clear()


def run(request: bytes) -> bytes:
    """The request is a line of `+` for pixels too, or `-`, with any font; and then the script."""
    head, _, source = request.partition(b"\n")
    random.seed(0)
    np.random.seed(0)
    with isolated(_font(head[1:]) if head[1:] else DEJAVU):
        try:
            exec(compile(source.decode(), "chart.py", "exec"), {"__name__": "__main__", "__file__": "chart.py"})
        except SystemExit as stop:
            if stop.code:
                raise
        if not _read:
            _take(_made)
    if not _read:
        raise ValueError("the script draws no figure")
    scene, pixels = _read[0][1]
    return to_json(scene) + b"\n" + (pixels.tobytes() if request.startswith(b"+") else b"")


def _font(line: bytes) -> Font:
    files = json.loads(line)
    if isinstance(files, str):
        Path("font.ttf").write_bytes(base64.b64decode(files))
        files = ["font.ttf"] * 2
    return Font("", Path(files[0]), Path(files[1]))


def _take(figures: list[Figure]) -> None:
    figure = next((figure for figure in reversed(figures) if any(ax.has_data() for ax in figure.axes)), None)
    if figure and (figure.stale or not _read or _read[0][0] is not figure):
        _read[:] = [(figure, read_figure(figure))]
