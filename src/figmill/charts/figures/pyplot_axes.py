"""The statements of a pyplot script that set up its axes, and those that several families draw with."""

from collections.abc import Sequence

from figmill.charts.figures.layout import Layout
from figmill.charts.figures.pyplot_furniture import band_statements
from figmill.charts.figures.pyplot_script import PyplotScript, label_formatter, lit, table_data, tick_formatter

POSITIONS = "positions = np.arange(len(labels))"
CLOCKWISE = (
    "angles = np.linspace(0, 2 * np.pi, len(labels), endpoint=False)",
    'ax.set_theta_zero_location("N")',
    "ax.set_theta_direction(-1)",
)
ALL_SPINES = ("top", "right", "left", "bottom")
_HIDDEN_SPINES = {"box": (), "open": ("top", "right"), "base": ("top", "right", "left"), "none": ALL_SPINES}


def row_script(
    layout: Layout, marks: Sequence[str], data: Sequence[str] = (), *, zero_line: bool = False, handles: str = ""
) -> PyplotScript:
    """A script with a row axis and a value axis. `marks` draw at `positions`, from `data` or else from `table_data`.

    With `zero_line`, an axis that reaches below zero has a line there.
    """
    body = [POSITIONS, *marks, *band_statements(layout), "", *both_axes(layout)]
    if zero_line and layout.scales[0].low < 0:
        line = "axvline" if layout.chart.horizontal else "axhline"
        body.append(f'ax.{line}(0, color="{layout.style.muted}", linewidth=0.8)')
    return PyplotScript(layout, data or table_data(layout), body, handles=handles)


def both_axes(layout: Layout) -> list[str]:
    axis = "x" if layout.chart.horizontal else "y"
    lines = row_axis(layout)
    lines += value_axis(layout, axis)
    return lines + frame(layout, axis)


def value_axis(layout: Layout, axis: str, index: int = 0, ax: str = "ax") -> list[str]:
    """Sets the "x" or "y" axis to the layout's scale of this index."""
    scale = layout.scales[index]
    setter = f"{ax}.set_{axis}"
    lines = []
    if scale.log:
        lines += [f'{setter}scale("log")', f"{ax}.minorticks_off()"]
    lines.append(f"{setter}lim({scale.low}, {scale.high})")
    if layout.style.bare:
        return [*lines, f"{setter}ticks([])"]
    formatter = tick_formatter(scale.format)
    lines.append(f"{setter}ticks({lit(scale.ticks)})")
    lines.append(f"{ax}.{axis}axis.set_major_formatter({formatter})")
    if title := layout.axis_title(index):
        lines.append(f"{setter}label({lit(title)})")
    return lines


def row_axis(layout: Layout) -> list[str]:
    end = f"{len(layout.chart.labels) - 0.5:g}"
    if layout.chart.horizontal:
        return ["ax.set_yticks(positions, labels)", f"ax.set_ylim({end}, -0.5)"]
    thin = thinning(layout)
    turn = f", rotation={layout.angle}" if layout.angle else ""
    if 0 < layout.angle < 90:
        turn += ', ha="right", rotation_mode="anchor"'
    lines = [f"ax.set_xticks(positions{thin}, labels{thin}{turn})"]
    lines.append(f"ax.set_xlim(-0.5, {end})")
    if layout.category_title:
        lines.append(f"ax.set_xlabel({lit(layout.category_title)})")
    return lines


def thinning(layout: Layout) -> str:
    """The slice that keeps the ticks which have a label."""
    return f"[::{layout.every}]" if layout.every > 1 else ""


def frame(layout: Layout, grid_axis: str) -> list[str]:
    """The spines, tick marks and grid."""
    style = layout.style
    hidden = hidden_spines(layout)
    lines = spines(layout, hidden)
    if style.right:
        lines.append("ax.yaxis.tick_right()")
    if style.right and style.titles:
        lines.append('ax.yaxis.set_label_position("right")')
    return [*lines, *grid(layout, grid_axis, hidden)]


def hidden_spines(layout: Layout) -> tuple[str, ...]:
    style = layout.style
    kind = "base" if style.bare and style.frame != "none" else style.frame
    if kind == "base" and layout.chart.horizontal:
        return ("top", "right", "bottom")
    if kind == "open" and style.right:
        return ("top", "left")
    return _HIDDEN_SPINES[kind]


def spines(layout: Layout, hidden: tuple[str, ...], ax: str = "ax") -> list[str]:
    lines = []
    if hidden:
        which = ":" if hidden == ALL_SPINES else lit(hidden)
        lines.append(f"{ax}.spines[{which}].set_visible(False)")
    if not layout.style.ticks:
        lines.append(f"{ax}.tick_params(length=0)")
    return lines


def grid(layout: Layout, axis: str, hidden: tuple[str, ...]) -> list[str]:
    if not layout.style.grid:
        return []
    if layout.style.cross_grid:
        axis = "both"
    whole = ", clip_on=False" if hidden else ""  # or a line at the very edge is lost, with no spine in its place
    return [f'ax.grid(axis="{axis}"{whole})']


def polar_axes(layout: Layout, pad: int) -> list[str]:
    """The rings and the rim, with each name turned away from the centre and `pad` points outside the rim."""
    scale = layout.scales[0]
    names = [
        f'ax.tick_params(axis="x", pad={pad})',
        "for text, angle in zip(ax.get_xticklabels(), angles):",
        "    side = round(np.sin(angle), 1)",
        '    text.set_ha("left" if side > 0 else "right" if side < 0 else "center")',
    ]
    rim = [f'ax.spines["polar"].set_color("{layout.style.rule}")', f"ax.set_ylim(0, {scale.high})"]
    rings = f"ax.set_yticks({lit(scale.ticks[1:])})"
    return [*names, *rim, rings]


def edge(layout: Layout) -> str:
    """The arguments that outline a bar, where the style does that."""
    return f', edgecolor="{layout.style.ink}", linewidth=0.7' if layout.style.outline else ""


def labelled_bars(layout: Layout, call: str) -> list[str]:
    """A call that draws bars, and their values beyond their ends where the style prints them."""
    if not layout.style.labels:
        return [call]
    number = label_formatter(layout.number)
    weight = ', fontweight="bold"' if layout.style.bold_labels else ""
    return [f"bars = {call}", f"ax.bar_label(bars, fmt={number}, padding=3{weight})"]
