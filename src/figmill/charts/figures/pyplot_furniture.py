"""The statements of a pyplot script that draw its furniture."""

import json

from figmill.charts.figures import furniture
from figmill.charts.figures.furniture import BAND_OPACITY, ICON_SIZE, ICONS, PageBox, PageIcon, PageText
from figmill.charts.figures.layout import PAD, Layout
from figmill.charts.figures.style import Style
from figmill.readers.scene import FURNITURE

PLACES = 3  # decimals of a share of the page


def furniture_statements(layout: Layout) -> list[str]:
    style = layout.style
    right = style.width - PAD
    lines = []
    for pieces in (furniture.head(layout, right), furniture.column(layout), furniture.foot(layout, right)):
        lines += _boxes(pieces.boxes, style)
        lines += _icons(pieces.icons, style)
        lines += [_text(text, style) for text in pieces.texts]
    return lines


def band_statements(layout: Layout) -> list[str]:
    """A wash behind every other row."""
    if not layout.style.bands:
        return []
    span = "axhspan" if layout.chart.horizontal else "axvspan"
    paint = f'color="{layout.style.ink}", alpha={BAND_OPACITY}, linewidth=0, zorder=0, gid="{FURNITURE}"'
    return ["for row in positions[1::2]:", f"    ax.{span}(row - 0.5, row + 0.5, {paint})"]


def _place(x: float, y: float, style: Style) -> tuple[float, float]:
    return round(x / style.width, PLACES), round(1 - y / style.height, PLACES)


def _boxes(boxes: list[PageBox], style: Style) -> list[str]:
    """Boxes that differ only in their height on the page are drawn in a loop."""
    bottoms: dict[PageBox, list[float]] = {}
    for box in boxes:
        _, bottom = _place(box.left, box.top + box.height, style)
        bottoms.setdefault(box._replace(top=0), []).append(bottom)
    lines = []
    for box, places in bottoms.items():
        left, _ = _place(box.left, 0, style)
        size = f"{box.width / style.width:.3f}, {box.height / style.height:.4f}"
        bottom_text = "y" if len(places) > 1 else places[0]
        call = f'fig.add_artist(Rectangle(({left}, {bottom_text}), {size}, facecolor="{box.colour}"))'
        lines += [f"for y in {places}:", f"    {call}"] if len(places) > 1 else [call]
    return lines


def _icons(icons: list[PageIcon], style: Style) -> list[str]:
    if not icons:
        return []
    lines = ["icons = {"]
    for icon in icons:
        x, y = _place(icon.x, icon.y, style)
        lines.append(f"    {y}: {list(ICONS[icon.name])},  # {icon.name}")
    look = f'markersize={ICON_SIZE}, markeredgewidth=0, color="{icons[0].colour}"'
    call = f"fig.add_artist(Line2D([{x}], [y], marker=outline, {look}))"
    return [*lines, "}", "for y, outline in icons.items():", f"    {call}"]


def _text(text: PageText, style: Style) -> str:
    x, y = _place(text.x, text.top, style)
    options = ['va="top"', f'color="{text.colour}"']
    if text.align != "left":
        options.insert(0, f'ha="{text.align}"')
    if style.small != style.size:
        options.append(f"fontsize={style.small}")
    if text.bold:
        options.append('fontweight="bold"')
    words = json.dumps(text.text, ensure_ascii=False)
    return f"fig.text({x}, {y}, {words}, {', '.join(options)})"
