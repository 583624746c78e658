"""Where the things around a plot go: notes, the source line, a logo, a toolbar and rules.

Places are in points from the top left corner of the page. Both engines draw the same pieces.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from figmill.charts.chart import Chart
from figmill.charts.figures.layout import PAD, TEXT_GAP, Layout, source_line
from figmill.charts.figures.style import LINE_HEIGHT, Style, line_count, wrap
from figmill.charts.imprint import Imprint
from figmill.drawing.colour import ink_on, mix

Outline = tuple[tuple[float, float], ...]  # from -1 to 1 each way, y upwards
ICONS: dict[str, Outline] = {
    "star": ((0, 1), (0.6, -0.9), (-1, 0.3), (1, 0.3), (-0.6, -0.9)),
    "bell": ((0, 1), (0.6, 0.6), (0.6, -0.2), (1, -0.7), (-1, -0.7), (-0.6, -0.2), (-0.6, 0.6)),
    "download": ((-0.3, 1), (0.3, 1), (0.3, 0), (0.8, 0), (0, -1), (-0.8, 0), (-0.3, 0)),
    "share": ((-1, -0.8), (-0.6, 0.3), (0.2, 0.4), (0.2, 0.9), (1, 0.1), (0.2, -0.7), (0.2, -0.2)),
    "bookmark": ((-0.7, 1), (0.7, 1), (0.7, -1), (0, -0.4), (-0.7, -1)),
    "comment": ((-1, 0.8), (1, 0.8), (1, -0.4), (0, -0.4), (-0.6, -1), (-0.6, -0.4), (-1, -0.4)),
    "home": ((0, 1), (1, 0), (0.7, 0), (0.7, -0.9), (-0.7, -0.9), (-0.7, 0), (-1, 0)),
    "flag": ((-0.8, 1), (1, 0.5), (-0.5, 0), (-0.5, -1), (-0.8, -1)),
}
BAND_OPACITY = 0.035  # of the ink, behind every other row
TILE_INK, ICON_INK, RULE_INK = 0.05, 0.4, 0.6  # the share of ink in their colours
FILLED_LINE = 0.93  # of the room for a note; pyplot's hinting sets small text wider than its font says
# In points:
TILE, TILE_GAP, ICON_SIZE = 22, 5, 10
LOGO_PADDING = 5
BESIDE_COLUMN = 8  # from the plot's labels to a logo or a toolbar
ABOVE_FOOT = 9
RULE_FROM_EDGE, RULE_HEIGHT = 5, 1
TAB_TOP, TAB_WIDTH, TAB_HEIGHT = 2, 36, 5


class PageText(NamedTuple):
    text: str
    x: float
    top: float
    align: str
    colour: str
    bold: bool = False


class PageBox(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    colour: str


class PageIcon(NamedTuple):
    name: str
    x: float
    y: float
    colour: str


@dataclass
class Pieces:
    boxes: list[PageBox] = field(default_factory=list)
    icons: list[PageIcon] = field(default_factory=list)
    texts: list[PageText] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.boxes or self.icons or self.texts)


class _FootRow(NamedTuple):
    left: str
    right: str
    colour: str
    bold: bool = False


def imprint_of(chart: Chart) -> Imprint:
    return chart.imprint or Imprint()


def head(layout: Layout, right: float) -> Pieces:
    """What lies in the top margin. `right` is where the page's content ends."""
    imprint = imprint_of(layout.chart)
    pieces = Pieces()
    if imprint.rules:
        pieces.boxes.append(_rule(layout.style, RULE_FROM_EDGE, right))
    if imprint.tab:
        pieces.boxes.append(PageBox(PAD, TAB_TOP, TAB_WIDTH, TAB_HEIGHT, layout.style.accent))
    return pieces


def _rule(style: Style, top: float, right: float) -> PageBox:
    return PageBox(PAD, top, right - PAD, RULE_HEIGHT, mix(style.background, style.ink, RULE_INK))


# The column on the right


def column_width(chart: Chart, style: Style) -> float:
    """What a logo and a toolbar take of the page's width."""
    imprint = imprint_of(chart)
    width = _logo_size(imprint.logo, style)[0] if imprint.logo else 0
    if imprint.toolbar:
        width = max(width, TILE)
    return width + BESIDE_COLUMN if width else 0


def _logo_size(logo: str, style: Style) -> tuple[float, float]:
    """A logo has a line for each word."""
    words = logo.split()
    width = max(style.font.width(word, style.small, bold=True) for word in words)
    height = len(words) * style.small * LINE_HEIGHT
    return round(width) + 2 * LOGO_PADDING, round(height) + LOGO_PADDING


def column(layout: Layout) -> Pieces:
    style = layout.style
    imprint = imprint_of(layout.chart)
    right = style.width - PAD
    top: float = PAD
    pieces = Pieces()
    if imprint.logo:
        width, height = _logo_size(imprint.logo, style)
        pieces.boxes.append(PageBox(right - width, top, width, height, style.accent))
        words = imprint.logo.replace(" ", "\n")
        middle = right - width / 2
        pieces.texts.append(PageText(words, middle, top + LOGO_PADDING, "center", ink_on(style.accent), bold=True))
        top += height + TILE_GAP
    tile = mix(style.background, style.ink, TILE_INK)
    ink = mix(style.background, style.ink, ICON_INK)
    bottom = foot_top(layout)
    for name in imprint.toolbar:
        if top + TILE > bottom:
            break
        pieces.boxes.append(PageBox(right - TILE, top, TILE, TILE, tile))
        pieces.icons.append(PageIcon(name, right - TILE / 2, top + TILE / 2, ink))
        top += TILE + TILE_GAP
    return pieces


# The foot


def foot_height(chart: Chart, style: Style, caption: str = "") -> float:
    """What the lines of text below the plot and its legend take."""
    rows = _foot_rows(chart, style, caption)
    if not rows:
        return 0
    return ABOVE_FOOT + sum(_row_height(row, style) for row in rows) - TEXT_GAP


def foot_top(layout: Layout) -> float:
    style = layout.style
    return style.height - PAD - foot_height(layout.chart, style, layout.caption)


def foot(layout: Layout, right: float) -> Pieces:
    style = layout.style
    top = foot_top(layout) + ABOVE_FOOT
    pieces = Pieces()
    for row in _foot_rows(layout.chart, style, layout.caption):
        if row.left:
            pieces.texts.append(PageText(row.left, PAD, top, "left", row.colour, row.bold))
        if row.right:
            pieces.texts.append(PageText(row.right, right, top, "right", row.colour))
        top += _row_height(row, style)
    if imprint_of(layout.chart).rules:
        pieces.boxes.append(_rule(style, style.height - RULE_FROM_EDGE - RULE_HEIGHT, right))
    return pieces


def _row_height(row: _FootRow, style: Style) -> float:
    return line_count(row.left) * style.small * LINE_HEIGHT + TEXT_GAP


def _foot_rows(chart: Chart, style: Style, caption: str) -> list[_FootRow]:
    imprint = imprint_of(chart)
    room = FILLED_LINE * (style.width - 2 * PAD - column_width(chart, style))
    source = source_line(chart, style)
    notes = (caption, chart.footnote, imprint.note)
    rows = [_FootRow(wrap(text, style, room, style.small), "", style.muted) for text in notes]
    if style.font.width(source + imprint.rights, style.small) + 2 * PAD < room:
        rows.append(_FootRow(source, imprint.rights, style.muted))
    else:
        rows += [_FootRow(source, "", style.muted), _FootRow("", imprint.rights, style.muted)]
    rows.append(_FootRow(imprint.brand, "", style.ink, bold=True))
    if imprint.links:
        left, right = imprint.links
        rows.append(_FootRow(left, right, style.accent))
    return [row for row in rows if row.left or row.right]
