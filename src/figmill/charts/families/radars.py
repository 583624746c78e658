"""Radar charts: an outline for each series, over a spoke for each row."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np
import shapely

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.claims import vertex_claims
from figmill.charts.english import lower
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import room_for_names_around
from figmill.charts.figures.pyplot_axes import CLOCKWISE, polar_axes
from figmill.charts.figures.pyplot_script import EACH_SERIES, PyplotScript, indent, lit, table_data
from figmill.charts.figures.scale import Scale
from figmill.charts.figures.style import Style, widest
from figmill.charts.figures.value_axes import value_scale
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import CellReading, Readings, mark_differs, vertex_box
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.names import colours_by_name
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.slices import goes_round
from figmill.charts.tables.own.suitability import SHORT_LABEL, Excerpt, OwnFit
from figmill.charts.tables.themes import Theme, has_members
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.encoding_sentences import each_row
from figmill.charts.tasks.family_tasks import LINE_LOOKS, MARKER_LOOKS, FamilyTasks
from figmill.core.errors import Rejected
from figmill.readers.ruler import SLACK, Ruler
from figmill.readers.scene import Scene, bearing, centre

RADAR = ChartType(
    name="radar",
    noun="radar chart",
    mark="outline",
    rows=Sizes(usual=(5, 8), limits=(3, 12)),
    series=Sizes(usual=(1, 3), limits=(1, 4)),
)


# Tables and drawing


RINGS = 5
RING_LABEL_PLACES = (0.5, 0.35, 0.65, 0.2, 0.8)  # between two spokes, best first
RING_LABEL_HALF_HEIGHT = 0.45  # ems
RING_LABEL_CLEARANCE = 2  # points from an outline
WIDEST_OUTLINE = 2  # points


def _invent(theme: Theme, order: Order, rng: Random) -> Chart:
    labels = rng.sample(theme.by.members, order.rows)
    names = rng.sample(theme.split.members, order.series)
    low, high = theme.ranges[0]
    columns = [[rng.uniform(low, high) for _ in labels] for _ in names]
    if order.series == 1:
        title = WORDS.text("radars.title_of_one", subject=theme.subject, name=names[0])
        names = [theme.measure.label]
    else:
        title = WORDS.text("radars.title_of_several", subject=theme.subject, by=lower(theme.by.name))
    header = [theme.by.name, *names]
    return Chart.of(header, labels, columns, theme.measure, type=order.type, title=title, series_name=theme.split.name)


def _suits(excerpt: Excerpt) -> bool:
    """A radar is a natural choice for comparing several outlines."""
    return goes_round(excerpt, natural=len(excerpt.values) > 1)


def _scales(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    return (value_scale(chart, style, height, headroom=False, steps=RINGS),)


def _with_ring_labels(layout: Layout) -> Layout:
    """Puts the rings' labels in the direction, between two spokes, in which the outlines keep farthest from them."""
    scale = layout.scales[0]
    spokes = len(layout.chart.labels)
    step = 360 / spokes
    angles = []
    for gap in range(spokes):
        angles += [round(step * (gap + place)) for place in RING_LABEL_PLACES]
    rings = np.array(scale.ticks[1:]) / scale.high
    rays = _rays(np.radians(angles), layout.radius)
    centres = rings[:, None, None] * rays
    half_width = widest(scale.tick_labels, layout.style) / 2
    half = np.array([half_width, layout.style.size * RING_LABEL_HALF_HEIGHT])
    low_corners = centres - half
    high_corners = centres + half
    labels = shapely.box(*low_corners.T, *high_corners.T)
    clearances = shapely.distance(labels, _outlines(layout)).min(1)
    if clearances.max() < RING_LABEL_CLEARANCE:
        raise Rejected("no room for the labels")
    return replace(layout, ring_angle=angles[int(clearances.argmax())])


def _outlines(layout: Layout) -> shapely.Geometry:
    spokes = len(layout.chart.labels)
    turns = np.linspace(0, 2 * np.pi, spokes, endpoint=False)
    rays = _rays(turns, layout.radius)
    rim = layout.scales[0].high
    shares = np.array(layout.chart.values) / rim
    outlines = [shapely.LinearRing(rays * each[:, None]) for each in shares]
    return shapely.MultiLineString(outlines)


def _rays(turns: np.ndarray, radius: float) -> np.ndarray:
    """The points of the rim at these angles, in radians clockwise from the top."""
    xs = radius * np.sin(turns)
    ys = radius * np.cos(turns)
    return np.column_stack([xs, ys])


def _pyplot(layout: Layout) -> PyplotScript:
    style = layout.style
    several = bool(layout.chart.series)
    colour = "colors[i]" if several else "color"
    options = f"color={colour}, linewidth={min(WIDEST_OUTLINE, style.line_width)}"
    if style.markers:
        options += ', marker="o", markersize=4'
    if several:
        options += ", label=name"
    marks = [f"ax.plot([*angles, 0], [*values, values[0]], {options})"]
    if style.variant or not several:
        marks.append(f"ax.fill(angles, values, color={colour}, alpha=0.12)")
    if several:
        marks = [EACH_SERIES, indent(*marks)]
    ring_labels = lit(layout.scales[0].tick_labels[1:])
    body = [*CLOCKWISE, *marks, "ax.set_xticks(angles, labels)", *polar_axes(layout, pad=4)]
    body += [
        f'ax.set_yticklabels({ring_labels}, ha="center", va="center",',
        f'                   color="{style.ink}")',
        f"ax.set_rlabel_position({layout.ring_angle})",
    ]
    return PyplotScript(layout, table_data(layout), body, polar=True)


TABLES = FamilyTables(
    themes="ratings",
    fits=has_members,
    invent=_invent,
    own=OwnFit(
        needs="3 or more rows of positive numbers of like size",
        periods="never",
        longest_label=SHORT_LABEL,
        suits=_suits,
    ),
)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot},
    claims=vertex_claims,
    has_axes=False,
    round=True,
    value_labels="never",
    scales=_scales,
    margins=room_for_names_around,
    finish=_with_ring_labels,
)


# Proof


def _read_outlines(chart: Chart, scene: Scene) -> Readings:
    """A vertex belongs to the label that its spoke points at, and its distance from the centre is its value."""
    rings = [axis for axis in scene.axes if axis.direction == "radius" and not axis.title]
    if not rings:
        raise Rejected("value cannot be read", "no axis gives the values")
    ruler = Ruler.of(rings[0])
    if abs(ruler.origin) <= SLACK:  # the centre serves as the tick for zero
        ruler = replace(ruler, ticks=(0, *ruler.ticks))
    middle = centre(rings[0].panel)
    colours = colours_by_name(chart.series, scene)
    spokes = _spoke_bearings(chart, scene, middle)
    readings: Readings = {}
    for column, name in enumerate(chart.names):
        lines = [line for line in scene.marks_of("line") if colours.get(name, line.colour) == line.colour]
        for line in lines:
            for point in line.points.tolist():
                row = int(np.cos(spokes - bearing(point, middle)).argmax())
                value = chart.values[column][row]
                if abs(math.dist(point, middle) - ruler.at(value)) > SLACK:
                    raise mark_differs(chart, row)
                readings[row, column] = CellReading(line, vertex_box(*point), ruler.error(value))
    return readings


def _spoke_bearings(chart: Chart, scene: Scene, middle: tuple[float, float]) -> np.ndarray:
    """The direction of each row's label."""
    places = {text.text: centre(text.box) for text in scene.texts}
    if not places.keys() >= set(chart.labels):
        raise Rejected("rows not named", "a spoke has no label")
    return np.array([bearing(places[label], middle) for label in chart.labels])


PROOF = FamilyProof(
    read=_read_outlines,
    has_lines=True,
    has_areas=True,
    author=AuthorRules(
        table_hint="The numbers are positive scores on one scale.",
        figure_hint="Draw each column as a closed line on polar axes, with labelled spokes and rings.",
        positive=True,
    ),
)


# Tasks


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    measure = facts.phrases.with_unit()
    yield f"It has one spoke for {each_row(facts)}, and distance from the centre shows {measure}."


def _requests(facts: ChartFacts, rng: Random) -> Iterator[str]:
    if not facts.chart.series:
        yield "Fill the outline faintly."


TASKS = FamilyTasks(
    encoding=_encoding, requests=_requests, looks=LINE_LOOKS | MARKER_LOOKS | {"variant": "Fill each outline faintly."}
)


FAMILY = Family(name="radars", types=(RADAR,), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS)
