"""What neighbouring panels have in common: the edges of their plots, their axes and their legend."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from figmill.charts.chart import Chart
from figmill.charts.composite.composite_page import PanelPlan
from figmill.charts.composite.grids import PanelGrid
from figmill.charts.composite.panel_fitting import coloured_names, smallest_plot
from figmill.charts.figures.layout import PAD, Layout
from figmill.charts.figures.style import Style
from figmill.charts.figures.value_axes import claimed_values

MOST_GIVEN_UP = 30  # points by which a plot shrinks to line up with its neighbours
WIDEST_SHARED_RANGE = 4  # times the smallest panel's largest value; past that, one axis would flatten its marks


def shared_keys(charts: Sequence[Chart], styles: Sequence[Style]) -> tuple[tuple[str, str], ...]:
    """One legend that serves every panel, if there is one. A panel with no legend would seem to take its colours."""
    legends = set()
    for chart, style in zip(charts, styles, strict=True):
        names = coloured_names(chart, style)
        keys = chart.family.drawing.keys(chart, replace(style, legend="top"))
        if len(names) < 2 or list(keys) != names:
            return ()
        legends.add(tuple(zip(names, style.colours, strict=True)))
    return legends.pop() if len(legends) == 1 else ()


def common_values(charts: Sequence[Chart]) -> tuple[float, ...]:
    """The least and greatest values that one axis for all the panels must hold; empty if none would serve."""
    family = charts[0].family
    if not family.drawing.has_axes or family.separate_measures or family.coordinates:
        return ()
    values = list(map(_axis_values, charts))
    sizes = [max(map(abs, own)) for own in values]
    if max(sizes) > WIDEST_SHARED_RANGE * min(sizes):
        return ()
    return min(map(min, values)), max(map(max, values))


def _axis_values(chart: Chart) -> list[float]:
    return [chart.lowest, chart.highest] if chart.family.continuous else claimed_values(chart)


def lined_up(layouts: Sequence[Layout], grid: PanelGrid) -> list[Layout]:
    """Plots with axes start and end level with their neighbours', where that costs little room."""
    lined = list(layouts)
    for lines, sides in ((grid.rows, ("top", "bottom")), (grid.columns, ("left", "right"))):
        for line in lines:
            framed = [index for index in line if lined[index].chart.family.drawing.has_axes]
            for side in sides:
                _line_up(lined, framed, side)
    return lined


def _line_up(layouts: list[Layout], indices: list[int], side: str) -> None:
    margins = {index: getattr(layouts[index], side) for index in indices}
    for index, own in margins.items():
        width, height = layouts[index].plot
        length = width if side in ("left", "right") else height
        spare = min(MOST_GIVEN_UP, length - smallest_plot(layouts[index].chart))
        near = [margin for margin in margins.values() if margin - own <= spare]
        more = max(near, default=own) - own
        layouts[index] = layouts[index].with_room(**{side: max(0, more)})


def _axis(layout: Layout, direction: str) -> Hashable | None:
    """All that makes two panels' axes the same in this direction, or None where it cannot be shared."""
    chart = layout.chart
    family = chart.family
    is_upright = direction == "y"
    place = (layout.top, layout.bottom) if is_upright else (layout.left, layout.right)
    if family.continuous:
        values, along = layout.scales
        if is_upright:
            return place, values, chart.measure
        return place, along, chart.along
    if not family.drawing.has_axes or len(layout.scales) != 1 or family.tasks.colour_shows == "value":
        return None
    if (direction == "y") == chart.horizontal:
        return place, layout.categories, layout.every, layout.category_title
    return None if layout.style.bare else (place, layout.scales, chart.measure)


def with_shared_axis(plans: Sequence[PanelPlan], grid: PanelGrid, direction: str) -> list[PanelPlan]:
    """Only the first column labels its y axis, or only the last row its x axis, if the others' are the same."""
    lines = grid.rows
    if direction == "x":
        lines = [column[::-1] for column in grid.columns]
    places = len(grid.rows) * len(grid.columns)
    is_full = grid.is_even and len(grid) == places
    if not is_full and direction == "x":
        return list(plans)
    for line in lines:
        axes = {_axis(plans[index].layout, direction) for index in line}
        if len(axes) > 1 or None in axes:
            return list(plans)
    borrowers = [index for line in lines for index in line[1:]]
    side = "left" if direction == "y" else "bottom"
    margins = [_labels_margin(plans[index].layout, side) for index in borrowers]
    shared = list(plans)
    for index in borrowers:
        plan = plans[index]
        layout = _cropped(plan.layout, side, min(margins))
        shared[index] = replace(plan, layout=layout, unlabelled=plan.unlabelled + direction)
    return shared


def _labels_margin(layout: Layout, side: str) -> float:
    """The room that the labels on one side took. A legend below the plot keeps its own."""
    if side == "bottom" and layout.keys and layout.style.legend == "bottom":
        return 0
    margin: float = getattr(layout, side)
    return max(0, margin - PAD)


def _cropped(layout: Layout, side: str, length: float) -> Layout:
    style = layout.style
    if side == "left":
        narrower = replace(style, width=style.width - length)
        return replace(layout, left=layout.left - length, style=narrower)
    shorter = replace(style, height=style.height - length)
    return replace(layout, bottom=layout.bottom - length, style=shorter)
