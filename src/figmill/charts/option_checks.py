"""What `--max-pixels` and `--font` rule out, as far as that is known before a chart is drawn."""

import string
from collections.abc import Iterable

from figmill.charts.chart import Chart
from figmill.charts.figures.style import NUMERALS
from figmill.core.errors import Rejected, UsageError
from figmill.drawing.fonts import Font, covering
from figmill.drawing.scan import Scan

SMALLEST_PAGE_EMS = 500  # square ems that a title, two axes and a few marks take


def check_page(max_pixels: int | None, scans: Iterable[str]) -> None:
    text_size = max(Scan(level).min_text for level in scans)
    least = SMALLEST_PAGE_EMS * text_size**2
    if max_pixels and max_pixels < least:
        raise UsageError(
            f"--max-pixels {max_pixels:,} cannot hold a chart with legible text, which takes more than {least:,}; "
            "ask for more pixels"
        )


def check_font(font: Font | None, invented: bool) -> None:
    """Any chart has numbers, and made-up tables are in English."""
    if font:
        covering([NUMERALS, string.ascii_letters] if invented else [NUMERALS], [font])


def check_glyphs(chart: Chart, font: Font | None) -> None:
    """A rarer character that the font lacks, such as a currency sign, rules out only the tables that hold it."""
    if not font:
        return
    if missing := font.missing("".join(chart.texts())):
        raise Rejected("missing glyph", f"the font {font.name} has no {min(missing)!r}")
