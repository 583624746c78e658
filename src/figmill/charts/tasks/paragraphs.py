"""Summaries and descriptions of a chart, and the request from which it could be drawn."""

from collections.abc import Iterator
from random import Random

from figmill.charts.english import capital, listed, with_article
from figmill.charts.figures.layout import AXISLESS, Layout
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.colours import shades
from figmill.charts.tasks.findings import findings


def summary(facts: ChartFacts, rng: Random) -> str:
    average, _, period = facts.chart.when.rpartition(", ")
    when = (
        f"The figures are {average}s for {period}."
        if average
        else f"{rng.choice(('The figures are for', 'The data cover'))} {period}."
    )
    return " ".join(findings(facts, rng)[: rng.randint(3, 5)] + [when] * bool(period))


def description(facts: ChartFacts, rng: Random) -> str:
    chart = facts.chart
    opening = rng.choice((
        f'This is {with_article(chart.kind.noun)} titled "{chart.title}".',
        f'The picture shows {with_article(chart.kind.noun)} with the title "{chart.title}".',
        f'{capital(with_article(chart.kind.noun))}, headed "{chart.title}".',
    ))  # fmt: skip
    credit = [f"The source is given as {chart.credit}."] * bool(facts.layout and facts.layout.style.credit)
    return " ".join([opening, *findings(facts, rng)[:3], *_encoding(facts, rng), *_look(facts), *credit])


def request(facts: ChartFacts, rng: Random) -> str:
    chart, layout = facts.chart, facts.layout
    verb = rng.choice(("Draw", "Make", "Plot", "Create"))
    parts = [f'{verb} {with_article(chart.kind.noun)} of the table below, titled "{chart.title}".']
    if chart.marks not in ("points", "dual"):
        parts.append(f"The values are {chart.measure.said_label}.")
    if layout and chart.marks == "cells":
        parts.append(f"Use the {layout.style.ramp} colour map.")
    elif colours := facts.colours:
        parts.append(f"Use {listed(colours)}, in that order." if colours[1:] else f"Use the colour {colours[0]}.")
    if not layout:
        return " ".join(parts)
    style = layout.style
    wishes = {
        "Print the values on the chart.": style.labels and any(each.label for each in facts.readings.values()),
        "Use a logarithmic value axis.": style.log,
        f"Put the legend {_legend_place(layout)}.": layout.keys,
        "Name each line at its end.": chart.marks == "lines" and chart.series and not layout.keys,
        f"Give it a {style.background} background.": style.background != "#ffffff",
        f'Add the line "{layout.note}".': layout.note,
        (
            "Each violin's relative widths, at even steps from its minimum to its maximum, "
            f"are {[list(o) for o in chart.outlines]}."
        ): chart.outlines,
    }
    return " ".join(parts + [wish for wish, holds in wishes.items() if holds])


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart, layout = facts.chart, facts.layout
    measure, labels = chart.measure.said_label, chart.labels
    rows = f"from {labels[0]} to {labels[-1]}" if chart.ordered or len(labels) > 8 else f"({listed(labels)})"
    along, across = ("vertical", "horizontal") if chart.horizontal else ("horizontal", "vertical")
    if chart.marks == "points":
        yield (
            f"Its {len(labels)} points show {measure} on the horizontal axis and "
            f"{chart.measures[1].said_label} on the vertical axis."
        )
        if chart.type == "bubble":
            yield f"The area of each bubble shows {chart.measures[2].said_label}."
    elif chart.marks == "radar":
        yield f"It has one spoke for each {facts.noun} {rows}, and distance from the centre shows {measure}."
    elif chart.marks in AXISLESS:
        size = {"wedges": "angle", "tiles": "area", "rose": "length"}[chart.marks]
        yield (
            f"It has one {chart.kind.mark} for each {facts.noun} "
            f"{rows if chart.ordered else f'({listed(labels)})'}, whose {size} shows {measure}."
        )
    elif chart.marks == "cells":
        yield (
            f"Its {along} axis lists each {facts.noun} {rows} and its {across} axis lists {listed(chart.names)}; "
            f"shade shows {measure}."
        )
    elif chart.marks == "dual":
        yield (
            f"For each {facts.noun} {rows}, bars show {measure} on the left axis and a line shows "
            f"{chart.measures[1].said_label} on the right axis."
        )
    else:
        listing = f"shows {chart.heading} in {len(labels)} bins" if chart.edges else f"lists each {facts.noun} {rows}"
        verb = rng.choice(("shows", "gives", "measures"))
        gauge = _gauge(layout, across) if layout else f"the {across} direction"
        yield f"The {along} axis {listing}, and {gauge} {verb} {measure}."
    if chart.marks == "panels" and layout:
        yield f"There are {len(chart.names)} panels side by side: {listed(chart.names)}."


def _gauge(layout: Layout, direction: str) -> str:
    if layout.style.bare:
        return "the length of each bar"
    scale = layout.scales[0]
    return (
        f"{'a logarithmic' if scale.log else 'the'} {direction} axis, "
        f"marked from {scale.format(scale.ticks[0]) if scale.ticks[0] else 0} to {scale.format(scale.ticks[-1])},"
    )


def _look(facts: ChartFacts) -> Iterator[str]:
    chart, layout = facts.chart, facts.layout
    colours = shades(facts.colours)
    if len(colours) == 1:
        yield f"The data are drawn in {colours[0]}."
    elif chart.marks != "cells" and 1 < len(colours) <= 6:
        names = (layout and layout.keys) or chart.series or chart.labels
        yield (
            f"The colours are {listed([f'{colour} for {name}' for name, colour in zip(names, colours, strict=True)])}."
        )
    if layout and layout.keys:
        yield f"A legend stands {_legend_place(layout)}."
    if chart.marks != "points" and all(reading.label for reading in facts.readings.values()):
        yield "Every value is printed."


def _legend_place(layout: Layout) -> str:
    places = {"top": "above the plot", "bottom": "below the plot", "right": "to the right of the plot"}
    return places.get(layout.style.legend, "inside the plot, at the top")
