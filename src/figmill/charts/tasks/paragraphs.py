"""Summaries and descriptions of a chart, and the request from which it could be drawn."""

from collections.abc import Iterator
from random import Random

from figmill.charts.english import capital, listed, with_article
from figmill.charts.figures.layout import Layout
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.colours import shades
from figmill.charts.tasks.encoding_sentences import on_two_axes
from figmill.charts.tasks.findings import findings
from figmill.charts.tasks.page_sentences import page_asked

SUMMARY_FINDINGS = (3, 5)  # at least and at most, if there are as many
DESCRIPTION_FINDINGS = 3
MAX_COLOURS_TOLD = 6
WHITE = "#ffffff"
_OPENINGS = (
    'This is {a_chart} titled "{title}".',
    'The picture shows {a_chart} with the title "{title}".',
    '{a_chart}, headed "{title}".',
)
_UNTITLED_OPENINGS = ("This is {a_chart}.", "The picture shows {a_chart}.", "This is {a_chart} with no title.")
_DATINGS = ("The figures are for", "The data cover")
_LEGEND_PLACES = {"top": "above the plot", "bottom": "below the plot", "right": "to the right of the plot"}


def summary(facts: ChartFacts, rng: Random) -> str:
    average, _, period = facts.chart.when.rpartition(", ")
    dating = f"The figures are {average}s for" if average else rng.choice(_DATINGS)
    found = findings(facts, rng)
    sentences = found[: rng.randint(*SUMMARY_FINDINGS)]
    if period:
        sentences.append(f"{dating} {period}.")
    return " ".join(sentences)


def description(facts: ChartFacts, rng: Random) -> str:
    chart = facts.chart
    a_chart = with_article(chart.kind.noun)
    openings = _OPENINGS if chart.title else _UNTITLED_OPENINGS
    opening = rng.choice(openings).format(a_chart=a_chart, title=chart.title)
    encoding = facts.traits.encoding or on_two_axes
    sentences = [capital(opening)]
    sentences += findings(facts, rng)[:DESCRIPTION_FINDINGS]
    sentences += encoding(facts, rng)
    if facts.layout:
        sentences += [each.told(facts.layout) for each in chart.annotations]
    sentences += _colours_told(facts)
    sentences += _furniture_told(facts)
    return " ".join(sentences)


def _colours_told(facts: ChartFacts) -> Iterator[str]:
    colours = shades(facts.colours)
    if len(colours) == 1:
        yield f"The data are drawn in {colours[0]}."
    elif 1 < len(colours) <= MAX_COLOURS_TOLD and facts.traits.colour_shows != "value":
        keys = facts.layout.keys if facts.layout else ()
        named = zip(keys or facts.coloured_names, colours, strict=True)
        pairs = [f"{colour} for {name}" for name, colour in named]
        yield f"The colours are {listed(pairs)}."


def _furniture_told(facts: ChartFacts) -> Iterator[str]:
    """The legend, the value labels and the source line."""
    layout = facts.layout
    if layout and layout.keys:
        yield f"A legend stands {_legend_place(layout)}."
    all_labelled = all(reading.label for reading in facts.readings.values())
    if all_labelled and facts.traits.labels_are_values:
        yield "Every value is printed."
    if layout and layout.style.credit:
        yield f"The source is given as {facts.chart.credit}."


def _legend_place(layout: Layout) -> str:
    if layout.key_corner:
        return f"inside the plot, at the {layout.key_corner}"
    return _LEGEND_PLACES.get(layout.style.legend, "inside the plot, at the top")


def request(facts: ChartFacts, rng: Random) -> str:
    chart = facts.chart
    verb = rng.choice(("Draw", "Make", "Plot", "Create"))
    a_chart = with_article(chart.kind.noun)
    titled = f'titled "{chart.title}"' if chart.title else "with no title"
    sentences = [f"{verb} {a_chart} of the table below, {titled}."]
    if not chart.family.separate_measures:
        sentences.append(f"The values are {chart.measure.said_label}.")
    sentences += _colours_asked(facts)
    if facts.layout:
        sentences += _style_asked(facts, facts.layout)
        sentences += [each.asked(facts.layout) for each in chart.annotations]
    if facts.layout and facts.traits.requests:
        sentences += facts.traits.requests(facts, rng)
    return " ".join(sentences)


def _colours_asked(facts: ChartFacts) -> Iterator[str]:
    colours = facts.colours
    if facts.layout and facts.traits.colour_shows == "value":
        yield f"Use the {facts.layout.style.ramp} colour map."
    elif len(colours) > 1:
        yield f"Use {listed(colours)}, in that order."
    elif colours:
        yield f"Use the colour {colours[0]}."


def _style_asked(facts: ChartFacts, layout: Layout) -> Iterator[str]:
    style = layout.style
    if style.labels and any(reading.label for reading in facts.readings.values()):
        yield "Print the values on the chart."
    if style.log:
        yield "Use a logarithmic value axis."
    if layout.keys:
        yield f"Put the legend {_legend_place(layout)}."
    elif facts.chart.series and style.legend == "direct":
        yield f"Name each {facts.chart.kind.mark} at its end."
    if style.background != WHITE:
        yield f"Give it a {style.background} background."
    if layout.note:
        yield f'Add the line "{layout.note}".'
    yield from page_asked(layout)
