"""The request from which a chart could be drawn. It says all that the source does, but for exact positions."""

from collections.abc import Iterator
from random import Random

from figmill.chart_engines.adapter import POINTS_PER_INCH
from figmill.charts.english import listed, spelled, with_article
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.scale import Scale
from figmill.charts.figures.style import Style, title_size
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.page_sentences import legend_place, page_asked

WHITE = "#ffffff"
_FRAMES = {
    "box": "Draw a frame around the plot",
    "open": "Draw the two axis lines but no frame",
    "base": "Draw only the baseline",
    "none": "Draw no axis lines",
}


def request(facts: ChartFacts, rng: Random) -> str:
    """What is asked of the chart itself, which may be one panel of a page."""
    chart = facts.chart
    verb = rng.choice(("Draw", "Make", "Create"))
    a_chart = with_article(chart.kind.noun)
    titled = f'titled "{chart.title}"' if chart.title else "with no title"
    sentences = [f"{verb} {a_chart} of the table below, {titled}."]
    if not chart.family.separate_measures:
        sentences.append(f"The table gives {facts.phrases.with_unit()}.")
    sentences += _colours_asked(facts)
    if layout := facts.layout:
        sentences += _marks_asked(facts, layout)
        if facts.traits.requests:
            sentences += facts.traits.requests(facts, rng)
        sentences += [each.asked(layout) for each in chart.annotations]
        sentences += _axes_asked(facts, layout)
        sentences += _names_asked(layout)
        sentences += page_asked(layout)
    sentences += _other_texts_asked(facts, " ".join(sentences))
    return " ".join(sentences)


def setting_asked(style: Style) -> str:
    """What is asked of a whole page: its type and its ground."""
    font = f"{style.font.name} at {style.size:g} pt"
    colours = f"with {style.ink} for the main text and {style.muted} for the axes and notes"
    if style.ink == style.muted:
        colours = f"with {style.ink} for all text and axes"
    ground = "white" if style.background == WHITE else style.background
    return f"Use {font}, {colours}, on a {ground} background."


def size_asked(width: float, height: float) -> str:
    """The lengths are in points."""
    return f"Make it {width / POINTS_PER_INCH:.1f} by {height / POINTS_PER_INCH:.1f} inches."


def _colours_asked(facts: ChartFacts) -> Iterator[str]:
    layout = facts.layout
    colours = layout.style.colours if layout else facts.colours
    if layout and facts.traits.colour_shows == "value":
        yield f"Use the {layout.style.ramp} colour map."
    elif layout and len(layout.keys) == len(colours) > 1:
        pairs = [f'{colour} for "{key}"' for colour, key in zip(colours, layout.keys, strict=True)]
        yield f"Use {listed(pairs)}."
    elif len(colours) > 1:
        yield f"Use the colours {listed(colours)}, in that order."
    elif colours:
        yield f"Use the colour {colours[0]}."


def _marks_asked(facts: ChartFacts, layout: Layout) -> Iterator[str]:
    style = layout.style
    looks = dict(facts.traits.looks)
    if layout.chart.series:
        looks |= facts.traits.series_looks
    for setting, sentence in looks.items():
        if value := getattr(style, setting):
            yield sentence.format(value)
    has_labels = any(reading.label for reading in facts.readings.values())
    if style.labels and has_labels and facts.traits.labels_are_values:
        weight = " in bold" if style.bold_labels else ""
        example = layout.number(layout.chart.highest)
        yield f'Print the values on the chart{weight}, written like "{example}".'


def _axes_asked(facts: ChartFacts, layout: Layout) -> Iterator[str]:
    style = layout.style
    has_axes = layout.chart.family.drawing.has_axes
    has_ticks = any(element.part == "tick" and not element.ref for element in facts.elements)
    if not has_axes and not has_ticks:
        return
    if style.bare:
        yield "Leave out the value axis."
    elif has_ticks:
        yield from _scales_asked(layout)
    ticks = "Show tick marks." if style.ticks else "Hide the tick marks."
    if facts.traits.colour_shows == "value":
        yield ticks
    elif has_axes:
        yield from (f"{_FRAMES[style.frame]}.", ticks, _grid_asked(style))
    else:
        yield f"Draw the rings and spokes as {style.grid_line} lines in {style.rule}."
    if style.right:
        yield "Put the value axis on the right."
    if layout.angle:
        yield f"Rotate the labels on the horizontal axis by {layout.angle} degrees."
    if layout.every > 1:
        yield f"Label only one {facts.phrases.noun} in every {spelled(layout.every)}."
    if style.panel != style.background:
        yield f"Fill the plot area with {style.panel}."


def _scales_asked(layout: Layout) -> Iterator[str]:
    chart = layout.chart
    if len(layout.scales) == 1:
        noun = "colour scale" if chart.family.tasks.colour_shows == "value" else "value axis"
        yield _scale_asked(layout.scales[0], f"the {noun}")
        return
    measures = (chart.measure, chart.along) if chart.along else chart.measures
    for scale, measure in zip(layout.scales, measures, strict=False):
        yield _scale_asked(scale, f"the axis for {measure.said}")


def _scale_asked(scale: Scale, axis: str) -> str:
    kind = " on a logarithmic scale" if scale.log else ""
    first, second, *_ = labels = scale.tick_labels
    ticks = listed(labels) if scale.log or len(labels) <= 3 else f"{first}, {second} and so on, up to {labels[-1]}"
    return f"Run {axis} from {scale.low:.10g} to {scale.high:.10g}{kind}, with ticks at {ticks}."


def _grid_asked(style: Style) -> str:
    if not style.grid:
        return "Leave out the grid."
    which = "both axes" if style.cross_grid else "the value axis"
    return f"Add {style.grid_line} grid lines in {style.rule} for {which}."


def _names_asked(layout: Layout) -> Iterator[str]:
    """The legend, the headings and the source line."""
    chart, style = layout.chart, layout.style
    if layout.keys:
        samples = ", with square samples" if style.small_keys else ""
        yield f"Put the legend {legend_place(layout)}{samples}."
    elif chart.series and style.legend == "direct":
        yield f"Name each {chart.kind.mark} at its end."
    if layout.title:
        weight = "bold" if style.bold else "regular"
        place = "on the left" if style.align == "left" else "centred"
        yield f"Set the title in {title_size(style):g} pt {weight} type, {place}."
    if layout.subtitle:
        yield f'Write "{layout.subtitle}" above the plot.'
    if layout.note:
        yield f'Add the line "{layout.note}" at the foot.'


def _other_texts_asked(facts: ChartFacts, asked: str) -> Iterator[str]:
    """The axis titles, and any other wording in the picture that the request has not yet quoted."""
    texts = [element for element in facts.elements if element.role == "text"]
    titles = [f'"{text.text}"' for text in texts if text.part == "axis_title"]
    titles = [title for title in dict.fromkeys(titles) if title not in asked]
    if titles:
        noun = "axis title" if len(titles) == 1 else "axis titles"
        yield f"Use the {noun} {listed(titles)}."
    notes = [text.text for text in texts if text.part in ("note", "legend") and not text.ref]
    quoted = [f'"{note}"' for note in dict.fromkeys(notes) if _is_new(note, asked, facts)]
    if quoted:
        yield f"Include the text {listed(quoted)}."


def _is_new(note: str, asked: str, facts: ChartFacts) -> bool:
    is_wording = any(character.isalpha() for character in note)
    return is_wording and note not in asked and note not in facts.chart.labels
