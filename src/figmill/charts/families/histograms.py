"""Histograms: counts in bins of equal width."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from figmill.charts.chart import Chart, Measure
from figmill.charts.chart_words import WORDS
from figmill.charts.english import listed, spelled
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.label_room import labels_side_by_side
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import level_labels, room_for_row_axis, room_for_value_axis, thinned_labels
from figmill.charts.figures.pyplot_axes import frame, labelled_bars, thinning, value_axis
from figmill.charts.figures.pyplot_script import PyplotScript, assign, colour_data, lit
from figmill.charts.figures.scale import decimal_places, significant
from figmill.charts.figures.style import Style, widest
from figmill.charts.figures.vega_channels import calculate, end_labels, exact_scale, layer, layered, value_channel
from figmill.charts.figures.vega_spec import VegaSpec
from figmill.charts.proof.along_rows import AlongRows
from figmill.charts.proof.author_rules import AuthorRules, each_row, unsuited
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.frame import Frame
from figmill.charts.tables.own.observations import pick_observations
from figmill.charts.tables.own.slices import titled
from figmill.charts.tables.own.suitability import OwnFit, OwnRequest
from figmill.charts.tables.spreads import observe
from figmill.charts.tables.themes import Theme
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.encoding_sentences import on_two_axes
from figmill.charts.tasks.family_tasks import OUTLINE_LOOKS, FamilyTasks
from figmill.charts.tasks.layout_edits import remove_value_labels, toggle_grid
from figmill.charts.tasks.run_findings import say
from figmill.charts.tasks.seen import HIGHEST, Seen, added, ranked, tied_with, total
from figmill.core.questions import Answer, QuestionKinds
from figmill.core.table import number_text
from figmill.readers.ruler import Ruler
from figmill.readers.scene import Axis

HISTOGRAM = ChartType(
    name="histogram",
    noun="histogram",
    mark="bar",
    rows=Sizes(usual=(7, 12), limits=(4, 24)),
)


# Tables and drawing


OBSERVATIONS = (250, 900)  # the least and the most that are made up
MADE_UP_WIDTHS = (1, 1.5, 2, 2.5, 4, 5)  # of a bin, times a power of ten
WIDTHS = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15, 20)
MOST_IN_ONE_BIN = 0.7  # of a user's observations; with more, a histogram shows only its outliers
CORNER_GAP = 2  # points from a label on the plot's corner to the page's edge


def _invent(theme: Theme, order: Order, rng: Random) -> Chart:
    numbers = np.random.default_rng(rng.getrandbits(64))
    measure = theme.measure
    member = rng.randrange(len(theme.by))
    observed = observe(order.distribution, rng.randint(*OBSERVATIONS), numbers)
    spread = theme.traits["spread"]
    values = theme.by.typical[member] * (1 + spread * observed)
    title = theme.title("histograms.titles", rng, member=theme.by.members[member])
    values = _filling(values, order.rows, measure)
    return _binned(values, order, measure, theme.subject, title)


def _filling(values: np.ndarray, bins: int, measure: Measure) -> np.ndarray:
    """The values, squeezed a little so that they fill `bins` round bins from the first to the last."""
    low = values.min()
    span = np.ptp(values)
    even = span / bins
    widths = _widths(even, measure, MADE_UP_WIDTHS)
    step = max(width for width in widths if width <= even)
    spare = span - bins * step
    centred = low + spare / 2
    start = math.ceil(centred / step) * step
    in_bins = 0.1 + (values - low) / span * (bins - 0.2)
    return np.asarray(start + step * in_bins)


def _widths(near: float, measure: Measure, factors: Sequence[float]) -> list[float]:
    """Round widths for bins. Whole numbers get no bins of a width such as 2.5."""
    power = 10.0 ** math.floor(math.log10(near))
    steps = [power * factor for factor in factors]
    if measure.decimals:
        return steps
    return [step for step in steps if step < 1 or round(step, 6) % 1 == 0]


def _from_own_table(frame: Frame, request: OwnRequest, rng: Random) -> Chart | None:
    observed = pick_observations(frame, request, rng)
    if not observed:
        return None
    what = WORDS.text("histograms.own_title", measure=observed.measure.name)
    title = titled(frame, what, observed.subject)
    counted = WORDS.text("histograms.rows")
    chart = _binned(observed.values, request.order, observed.measure, counted, title)
    crowded = chart.highest > MOST_IN_ONE_BIN * len(observed.values)
    if crowded and not request.insist:
        return None
    return observed.credited(chart)


def _binned(values: np.ndarray, order: Order, measure: Measure, counted: str, title: str) -> Chart:
    edges = _edges(values, order.rows, measure)
    pattern = "histograms.signed_bin" if edges[0] < 0 else "histograms.bin"
    texts = map(number_text, edges)
    labels = [WORDS.text(pattern, low=low, high=high) for low, high in pairwise(texts)]
    count = Measure(WORDS.text("histograms.count", counted=counted), additive=True)
    counts = np.histogram(values, edges)[0].tolist()
    tidy = tuple(int(edge) if edge % 1 == 0 else edge for edge in edges)
    header = [measure.label, count.name]
    return Chart.of(header, labels, [counts], count, type=order.type, title=title, edges=tidy, binned=measure)


def _edges(values: np.ndarray, bins: int, measure: Measure) -> list[float]:
    """Of exactly `bins` bins, of the narrowest round width that holds every value."""
    low = float(values.min())
    high = float(values.max())
    for step in _widths((high - low) / bins, measure, WIDTHS):
        start = math.floor(low / step) * step
        if start + bins * step > high:
            break
    edges = [start + step * index for index in range(bins + 1)]
    return [significant(edge, 10) for edge in edges]


def _margins(layout: Layout) -> Layout:
    """The edges are labelled, not the bins, so the first and last labels stand on the plot's corners."""
    layout = room_for_row_axis(room_for_value_axis(layout))
    labels = [f"{edge:,}" for edge in layout.chart.edges]
    if level := level_labels(layout, labels, layout.band):
        return level
    overhang = widest(labels, layout.style) / 2 + CORNER_GAP
    left = max(layout.left, overhang)
    right = max(layout.right, overhang)
    layout = replace(layout, left=left, right=right)
    return thinned_labels(layout, labels, layout.band)


def _between_bars(style: Style) -> str:
    return style.ink if style.outline else style.panel


def _pyplot(layout: Layout) -> PyplotScript:
    chart = layout.chart
    outline = _between_bars(layout.style)
    call = f'ax.bar(edges[:-1], counts, np.diff(edges), align="edge", color=color, edgecolor="{outline}")'
    edge_axis = [
        f"ax.set_xticks(edges{thinning(layout)})",
        f'ax.xaxis.set_major_formatter("{{x:{_edge_format(chart.edges)}}}")',
        f"ax.set_xlabel({lit(layout.category_title)})",
        "ax.margins(x=0.02)",
    ]
    body = [*labelled_bars(layout, call), "", *edge_axis]
    body += value_axis(layout, "y")
    body += frame(layout, "y")
    counts = chart.values[0]
    data = [assign("edges", chart.edges), assign("counts", counts), colour_data(layout)]
    return PyplotScript(layout, data, body)


def _edge_format(edges: Sequence[float]) -> str:
    """The general format drops needless zeros, but gives very large and very small edges an exponent."""
    if not any("e" in f"{edge:.10g}" for edge in edges):
        return ",.10g"
    decimals = max(map(decimal_places, edges))
    return f",.{decimals}f"


def _vega_lite(layout: Layout) -> VegaSpec:
    edges = layout.chart.edges
    bins = zip(pairwise(edges), layout.chart.values[0], strict=True)
    rows = [{"from": low, "to": high, "value": count} for (low, high), count in bins]
    ticks = edges[:: layout.every]
    axis = {"title": layout.category_title, "values": ticks, "format": ",.10~r", "grid": False}
    scale = exact_scale(edges[0], edges[-1])
    x = {"field": "from", "type": "quantitative", "scale": scale, "axis": axis}
    style = layout.style
    mark = {"type": "rect", "color": style.colours[0], "stroke": _between_bars(style)}
    bars = layer(mark, x=x, x2={"field": "to"}, y2={"datum": 0})
    if labels := end_labels(layout):
        labels["transform"] = calculate(middle="(datum.from + datum.to) / 2")
        labels["encoding"]["x"] = {"field": "middle", "type": "quantitative"}
    view = layered({"y": value_channel(layout)}, bars, labels)
    return VegaSpec(layout, rows, view)


TABLES = FamilyTables(
    themes="spreads",
    fits=lambda theme, order: True,
    invent=_invent,
    distributed=True,
    own=OwnFit(
        needs="20 or more varied numbers in a column (--aggregate pools those of different groups)",
        make=_from_own_table,
    ),
)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    row_axis_title=True,
    margins=_margins,
    labelled=labels_side_by_side,
)


# Proof


_EDGE = r"(-?\d{1,12}(?:\.\d+)?)"
_BIN = re.compile(rf"{_EDGE} ?(?:[-–]|to) ?{_EDGE}")
_BIN_RULE = 'the labels must be ranges of one width, each starting where the last ends: "0–10", "10–20"'


def _bin_middles(chart: Chart, axis: Axis) -> list[float] | None:
    """The bins lie on a numbered axis that has the first column's heading."""
    if axis.title != chart.table.columns[0]:
        return None
    ruler = Ruler.of(axis)
    return [ruler.at((low + high) / 2) for low, high in pairwise(chart.edges)]


def _with_edges_from_labels(chart: Chart) -> Chart:
    bins = []
    for label in chart.labels:
        match = _BIN.fullmatch(label)
        if not match:
            raise unsuited(_BIN_RULE)
        bins.append(tuple(map(float, match.groups())))
    lows, highs = zip(*bins, strict=True)
    widths = {round(high - low, 9) for low, high in bins}
    if len(widths) > 1 or min(widths) <= 0 or lows[1:] != highs[:-1]:
        raise unsuited(_BIN_RULE)
    edges = [int(edge) if edge.is_integer() else edge for edge in (lows[0], *highs)]
    return replace(chart, edges=tuple(edges))


def _is_a_count(numbers: Sequence[float]) -> bool:
    return numbers[0] >= 0 and numbers[0] % 1 == 0


PROOF = FamilyProof(
    read=AlongRows(places=_bin_middles, counts_whole_units=True),
    author=AuthorRules(
        table_hint='The labels are adjoining ranges of equal width, such as "10–20", and the numbers are counts.',
        figure_hint="Draw adjoining bars on a numeric x axis that is titled with the first column's heading.",
        complete=_with_edges_from_labels,
        check_table=each_row(_is_a_count, "must be a count"),
        hints_at_labels=True,
    ),
)


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "How many observations lie {side} {line}?",
        "What is the total count for values {side} {line}?",
        "Add up the counts of the bins that lie {side} {line}.",
    ],
)
def count_below_edge(facts: ChartFacts, rng: Random) -> Answer | None:
    counts = facts.columns[0]
    cut = rng.randrange(1, len(counts))
    side = rng.choice(("below", "at or above"))

    def bars_beside(edge: int) -> list[Seen]:
        return counts[:edge] if side == "below" else counts[edge:]

    parts = bars_beside(cut)
    reasoning = f"Adding the bars on that side, {added(parts)}."
    if len(parts) == 1:
        reasoning = f"There is one bar on that side, and its count is {parts[0]}."
    rivals = [total(bars_beside(edge)) for edge in (cut - 1, cut + 1)]
    line = Seen(facts.chart.edges[cut])
    return chart_answers.quantity(total(parts), reasoning, rivals=rivals, side=side, line=str(line))


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "How wide is each bin?",
        "What is the bin width of this histogram?",
        "How wide a range of values does each bar cover?",
    ],
)
def bin_width(facts: ChartFacts, rng: Random) -> Answer | None:
    low, high = map(Seen, facts.chart.edges[:2])
    reasoning = f"The first bar runs from {low} to {high}, and every bar has the same width."
    return chart_answers.quantity(high - low, reasoning)


def _findings(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    counts = facts.columns[0]
    yield _fullest_bins(facts, rng)
    filled = [row for row, seen in enumerate(counts) if seen.value]
    first, last = filled[0], filled[-1]
    if counts[first].readable and counts[last].readable:
        low = say(Seen(chart.edges[first]), _binned_measure(chart))
        high = say(Seen(chart.edges[last + 1]), _binned_measure(chart))
        yield f"All the values lie between {low} and {high}."
    everything = say(total(counts), chart.measure)
    yield f"The total {facts.phrases.quantity(0)} across the {spelled(len(counts))} bins is {everything}."


def _binned_measure(chart: Chart) -> Measure:
    """What the bins measure. A made-up table has that in its first heading, with the unit in brackets."""
    name, _, unit = chart.table.columns[0].removesuffix(")").partition(" (")
    return chart.binned or Measure(name, unit)


def _fullest_bins(facts: ChartFacts, rng: Random) -> str:
    chart = facts.chart
    counts = facts.columns[0]
    binned = _binned_measure(chart)
    unit = f" {binned.unit}" if binned.unit[:1].isalpha() else ""
    what = binned.said if unit else binned.said_label
    row = ranked(counts, HIGHEST)
    if row is None:
        names = [chart.labels[tied] for tied in tied_with(max(counts), counts)]
        return f"The {what} most often falls in the ranges {listed(names)}{unit}."
    verb = rng.choice(("falls", "lies"))
    number = say(counts[row], chart.measure)
    return f"The {what} most often {verb} in the range {chart.labels[row]}{unit}, with a count of {number}."


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    bins = len(chart.labels)
    return on_two_axes(facts, rng, rows=f"shows the {chart.heading} in {spelled(bins)} bins")


TASKS = FamilyTasks(
    colour_shows="nothing",
    questions=QUESTIONS,
    findings=_findings,
    encoding=_encoding,
    edits=(toggle_grid, remove_value_labels),
    looks=OUTLINE_LOOKS,
)


FAMILY = Family(name="histograms", types=(HISTOGRAM,), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS)
