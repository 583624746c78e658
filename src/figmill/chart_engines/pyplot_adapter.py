"""matplotlib, whose sources are pyplot scripts."""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from figmill.chart_engines.adapter import ChartEngine
from figmill.core.errors import Rejected

if TYPE_CHECKING:
    from figmill.drawing.fonts import Font
    from figmill.drawing.raster import Pixels
    from figmill.readers.scene import Scene
    from figmill.sandbox import Limits

_IMPORTS_MATPLOTLIB = re.compile(r"(?:import|from) matplotlib")
_DRAWS_WITH_MATPLOTLIB = re.compile(r"\b(?:matplotlib|pylab|seaborn)\b|\.(?:plot|hist|boxplot)\b")
_GOES_ON_DRAWING = re.compile(r"plt\.|ax\.|fig\.")
_ALLOWED_MODULES = {"matplotlib", "mpl_toolkits", "numpy", "math", "itertools", "textwrap"}
_REACHES_OUTSIDE = re.compile(
    r"open|exec|eval|compile|getattr|globals|vars|input|os|sys|subprocess|ctypes\w*|__(?!name__)\w+__"
    r"|load|loadtxt|genfromtxt|fromfile|tofile|save|savetxt|savez\w*|memmap|imread|imsave|DataSource"
)


class Pyplot(ChartEngine):
    name = "matplotlib"
    title = "matplotlib"
    source_noun = "Python script"
    ending = "py"
    fence = "python"
    answer_form = "one complete Python script that uses matplotlib.pyplot"
    tool = "Python (matplotlib.pyplot)"

    def version(self) -> str:
        import matplotlib

        return matplotlib.__version__

    def recognises(self, source: str) -> bool:
        return not _is_json(source) and bool(_DRAWS_WITH_MATPLOTLIB.search(source))

    def source_in(self, blocks: Sequence[str]) -> str:
        """The last block that imports matplotlib, or else the first, with any later blocks that go on drawing."""
        starts = [place for place, block in enumerate(blocks) if _IMPORTS_MATPLOTLIB.search(block)]
        first, *later = blocks[max(starts, default=0) :]
        parts = [first, *filter(_GOES_ON_DRAWING.search, later)]
        source = "\n".join(map(textwrap.dedent, parts))
        return "" if _is_json(source) else source.strip()

    def draw(self, source: str, font: Font, dpi: int) -> tuple[Scene, Pixels]:
        from figmill.drawing import isolated_pyplot
        from figmill.readers.pyplot import read_figure

        with isolated_pyplot.isolated(font):
            return read_figure(isolated_pyplot.run(source))

    def draw_untrusted(self, source: str, font: Font, dpi: int, limits: Limits) -> tuple[Scene, Pixels]:
        from figmill.chart_engines.script_sandbox import draw_in_sandbox

        return draw_in_sandbox(source, font, limits)

    def read_untrusted(self, source: str, limits: Limits) -> Scene:
        from figmill.chart_engines.script_sandbox import read_in_sandbox

        return read_in_sandbox(source, limits)

    def check_self_contained(self, source: str) -> None:
        """A script could catch the sandbox's refusal and still draw, and would then be stored as a right answer."""
        try:
            tree = ast.parse(source, "chart.py")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise Rejected("script fails", f"{type(error).__name__}: {error}") from None
        for name in _outside_names(tree):
            raise Rejected("script reaches outside", f"it uses {name}; use only matplotlib, numpy and math")


def _is_json(source: str) -> bool:
    return source.lstrip().startswith("{")


def _outside_names(tree: ast.AST) -> Iterator[str]:
    """The modules and functions by which a script reaches past its own text."""
    own = set(_own_names(tree))  # a candle has an `open`
    for node in ast.walk(tree):
        modules: list[str] = []
        names: list[str] = []
        match node:
            case ast.Import(aliases):
                modules = [alias.name for alias in aliases]
            case ast.ImportFrom(module, aliases):
                modules = [str(module)]
                names = [alias.name for alias in aliases]
            case ast.Attribute(attr=name):
                names = [name]
            case ast.Name(name) if name not in own:
                names = [name]
        for module in modules:
            if module.partition(".")[0] not in _ALLOWED_MODULES:
                yield module
        yield from filter(_REACHES_OUTSIDE.fullmatch, names)


def _own_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                yield name
