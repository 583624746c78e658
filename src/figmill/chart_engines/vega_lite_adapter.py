"""Vega-Lite, whose sources are JSON specifications. They run in a Deno process that has no permissions."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from figmill.chart_engines.adapter import MOST_PIXELS, POINTS_PER_INCH, ChartEngine
from figmill.core.errors import EngineError, Failure, Rejected

if TYPE_CHECKING:
    from figmill.drawing.fonts import Font
    from figmill.drawing.host import Host
    from figmill.drawing.raster import Pixels
    from figmill.readers.scene import Scene
    from figmill.sandbox import Limits

UNTRUSTED_SECONDS = 10
UNTRUSTED_HEAP_MB = 256
QUOTED_CHARACTERS = 500  # of Vega's own message
_VIEW_KEYS = {"mark", "layer", "concat", "hconcat", "vconcat", "facet", "repeat"}  # a specification has one of these
_REACHES_OUTSIDE = re.compile(r'"(url|href|image)"|\\u00')


class VegaLite(ChartEngine):
    name = "vega-lite"
    title = "Vega-Lite"
    source_noun = "Vega-Lite specification"
    ending = "vl.json"
    fence = "json"
    answer_form = "one complete Vega-Lite specification, as JSON with its data inline"
    tool = "Vega-Lite (JSON)"

    def version(self) -> str:
        from figmill.drawing.host import bundled_version

        return bundled_version("vega-lite")

    def recognises(self, source: str) -> bool:
        try:
            spec = json.loads(source)
        except (ValueError, RecursionError):
            return False
        if not isinstance(spec, dict):
            return False
        if "$schema" in spec:
            return "vega-lite" in str(spec["$schema"])
        return not _VIEW_KEYS.isdisjoint(spec)

    def source_in(self, blocks: Sequence[str]) -> str:
        """The outermost braces of the last block that has a mark. Broken JSON is kept, so that Vega names the fault."""
        for block in reversed(blocks):
            if '"mark"' in block:
                start = block.find("{")
                end = block.rfind("}") + 1
                return block[start:end].strip()
        return ""

    def draw(self, source: str, font: Font, dpi: int) -> tuple[Scene, Pixels]:
        from figmill.readers.vega import read_spec

        return read_spec(source, font, dpi / POINTS_PER_INCH)

    def draw_untrusted(self, source: str, font: Font, dpi: int, limits: Limits) -> tuple[Scene, Pixels]:
        """Only a specification that ends in time under limits is given pixels."""
        from figmill.sandbox import Stopped

        width, height = self.read_untrusted(source, limits).size
        if width * height > MOST_PIXELS:
            raise Stopped(f"it ran past the limit of {MOST_PIXELS:,} pixels, with {width} by {height}")
        try:
            return self.draw(source, font, dpi)
        except EngineError as error:
            raise Stopped(str(error)[:QUOTED_CHARACTERS]) from None

    def read_untrusted(self, source: str, limits: Limits) -> Scene:
        """Deno has limits of its own, in place of the sandbox's."""
        from figmill.chart_engines.scene_json import from_json, to_json
        from figmill.drawing.fonts import SANS
        from figmill.readers.vega import read_scene
        from figmill.sandbox import Stopped

        try:
            scene, _ = read_scene(source, SANS[0], 1, _limited_host(), UNTRUSTED_SECONDS)
            return from_json(to_json(scene))
        except (EngineError, Failure) as error:
            raise Stopped(str(error)[:QUOTED_CHARACTERS]) from None
        except (ValueError, TypeError, ArithmeticError, RecursionError):  # Vega passes any value through to its scene
            raise Stopped("what it draws could not be read") from None

    def check_self_contained(self, source: str) -> None:
        if _REACHES_OUTSIDE.search(source):
            raise Rejected("script reaches outside", "a specification may name no file or address")


@cache
def _limited_host() -> Host:
    from figmill.drawing.host import Host

    return Host("vega", f"--v8-flags=--max-old-space-size={UNTRUSTED_HEAP_MB}")
