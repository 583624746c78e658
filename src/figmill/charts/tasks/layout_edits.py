"""Edits of a chart. Each changes one thing in its layout and keeps every margin, so that nothing else moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any

from figmill.charts.figures.layout import PAD, Layout
from figmill.charts.figures.style import title_size
from figmill.charts.types import LINE_ON_BARS
from figmill.core.table import Cell, Table, number_text
from figmill.drawing.colour import contrast, distance, rgb

_COLOURS = {
    "crimson": "#dc143c",
    "teal": "#008080",
    "dark orange": "#ff8c00",
    "royal blue": "#4169e1",
    "forest green": "#228b22",
    "medium orchid": "#ba55d3",
    "goldenrod": "#daa520",
    "sienna": "#a0522d",
}
_GRIDDED = (
    "bars",
    "stack",
    "dots",
    "lines",
    "layers",
    "panels",
    "dual",
    "bins",
    "boxes",
    "violins",
    "errors",
    "candles",
    "spans",
)
Edit = tuple[str, Layout]


def edits(layout: Layout, rng: Random) -> list[Edit]:
    """Every edit that suits this chart, each with its instruction."""
    return [*_of_text(layout, rng), *_of_look(layout, rng), *_of_data(layout, rng)]


def _styled(layout: Layout, **changes: Any) -> Layout:
    return replace(layout, style=replace(layout.style, **changes))


def _of_text(layout: Layout, rng: Random) -> Iterator[Edit]:
    chart, style = layout.chart, layout.style
    title = rng.choice((f"Figure {rng.randint(1, 9)}. {chart.measure.name}", f"{chart.measure.name} at a glance"))
    if style.font.width(title, title_size(style), style.bold) > style.width - 2 * PAD:
        title = "Overview"
    verb = rng.choice(("Change the title to", "Retitle the chart", "Replace the title with"))
    yield f'{verb} "{title}".', replace(layout, title=title, chart=replace(chart, title=title))
    if style.bold:
        yield (
            rng.choice(("Set the title in regular weight.", "Take the bold off the title.")),
            _styled(layout, bold=False),
        )
    if style.credit:
        credit = rng.choice(("Own calculations", "Internal data", "Provisional figures"))
        yield f'Make the source line read "Source: {credit}".', replace(layout, chart=replace(chart, credit=credit))


def _of_look(layout: Layout, rng: Random) -> Iterator[Edit]:
    chart, style, marks = layout.chart, layout.style, layout.chart.marks
    free = [item for item in _COLOURS.items() if all(distance(rgb(item[1]), rgb(used)) > 25 for used in style.colours)]
    index = rng.randrange(len(style.colours))
    if marks == "dual":
        free = [item for item in free if contrast(rgb(item[1]), rgb(style.colours[1 - index])) >= LINE_ON_BARS]
    if marks == "cells":
        ramp = rng.choice([name for name in ("viridis", "Blues", "Oranges", "magma") if name != style.ramp])
        yield f"Switch the colour map to {ramp}.", _styled(layout, ramp=ramp)
    elif free and marks != "boxes":
        word, colour = rng.choice(free)
        target = f'"{(layout.keys or chart.series or chart.labels)[index]}"' if len(style.colours) > 1 else "the data"
        colours = (*style.colours[:index], colour, *style.colours[index + 1 :])
        yield (
            rng.choice((f"Draw {target} in {word} ({colour}).", f"Recolour {target} to {colour}.")),
            _styled(layout, colours=colours),
        )
    if marks in _GRIDDED and not style.labels:
        yield (
            "Remove the grid lines." if style.grid else "Add grid lines for the value axis.",
            _styled(layout, grid=not style.grid),
        )
    if style.labels and not style.bare and marks in ("bars", "stack", "dots", "lines", "panels", "bins"):
        yield (
            rng.choice(("Remove the value labels.", "Hide the numbers printed on the marks.")),
            _styled(layout, labels=False),
        )
    if chart.type in ("line", "step") and style.markers:
        yield "Remove the point markers.", _styled(layout, markers=False)
    if marks == "lines" and not style.markers:
        width = style.line_width + 1 if style.line_width < 2.5 and not style.labels else style.line_width - 0.5
        yield f"Set the line width to {width:g}.", _styled(layout, line_width=width)
    if marks in ("spans", "candles") or (marks == "bars" and not chart.series):
        yield "Narrow the bars to 40% of the space that each has.", _styled(layout, bar_width=0.4)
    if marks == "wedges" and not style.variant:
        other = "donut" if chart.type == "pie" else "pie"
        yield f"Turn it into a {other} chart.", replace(layout, chart=replace(chart, type=other))
    if chart.type == "line" and not (style.labels or style.dashes):
        yield (
            "Draw steps, changing midway between the periods, in place of sloping lines.",
            replace(layout, chart=replace(chart, type="step")),
        )


def _of_data(layout: Layout, rng: Random) -> Iterator[Edit]:
    chart, rows = layout.chart, layout.chart.table.rows
    if chart.marks not in ("bars", "dots") or chart.series or len(layout.style.colours) > 1:
        return
    values = chart.values[0]

    def with_rows(order: Sequence[int], table: Sequence[tuple[Cell, ...]] = rows) -> Layout:
        kept = Table(chart.table.columns, tuple(table[row] for row in order))
        return replace(
            layout, chart=replace(chart, table=kept), categories=tuple(layout.categories[row] for row in order)
        )

    row, everything = rng.randrange(len(rows)), list(range(len(rows)))
    if not chart.ordered:
        sign, words = rng.choice(((-1, "largest to smallest"), (1, "smallest to largest")))
        order = sorted(everything, key=lambda each: sign * values[each])
        least = 0 if layout.style.labels else 0.02 * max(map(abs, values))  # the picture must show the order
        if order != everything and all(b - a > least for a, b in pairwise(sorted(values))) and not layout.angle:
            yield f"Sort the {chart.kind.mark}s from {words}.", with_rows(order)
        if len(rows) > 3 and not layout.angle:
            yield f'Leave out "{chart.labels[row]}".', with_rows([each for each in everything if each != row])
    value = chart.measure.rounded(rng.uniform(min(values), max(values)))
    if value != values[row]:
        table = [*rows[:row], (chart.labels[row], value), *rows[row + 1 :]]
        yield f'Correct the value for "{chart.labels[row]}" to {number_text(value)}.', with_rows(everything, table)
