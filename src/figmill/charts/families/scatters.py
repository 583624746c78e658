"""Scatter plots and bubble charts."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.claims import point_claims
from figmill.charts.drawn_words import WORDS
from figmill.charts.english import lower
from figmill.charts.families.scatter_tasks import TASKS
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.label_room import place_labels
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import room_for_value_axis
from figmill.charts.figures.page_size import page_of_style
from figmill.charts.figures.pyplot_axes import frame, value_axis
from figmill.charts.figures.pyplot_script import PyplotScript, assign, colour_data, column_data
from figmill.charts.figures.scale import Scale
from figmill.charts.figures.style import Style, widest
from figmill.charts.figures.value_axes import OWN_AXIS_HEADROOM, column_scale
from figmill.charts.figures.vega_channels import colour_channel, layer, layered, offset_text, outlined, value_channel
from figmill.charts.figures.vega_spec import Spec, VegaSpec, wide_rows
from figmill.charts.proof.author_rules import AuthorRules, each_row, rows_of
from figmill.charts.proof.cell_reading import CellReading, Readings, mark_differs, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.names import colours_by_name
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.column_choice import FEW_COLUMNS, SAMPLE_ROWS, ChosenColumns, are_related, as_headed
from figmill.charts.tables.own.columns import Numbers
from figmill.charts.tables.own.suitability import SHORT_LABEL, Excerpt, OwnFit
from figmill.charts.tables.own.views import View
from figmill.charts.tables.themes import Theme, has_members, some_places
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import drawn_number
from figmill.core.table import Cell
from figmill.readers.ruler import SLACK, Ruler
from figmill.readers.scene import ChartText, Mark, Scene, centre, gap_to_point

SCATTER = ChartType(
    name="scatter",
    noun="scatter plot",
    mark="point",
    rows=Sizes(usual=(7, 12), limits=(4, 40)),
    series=Sizes(usual=(1, 3), limits=(1, 4)),
)
BUBBLE = ChartType(
    name="bubble",
    noun="bubble chart",
    mark="bubble",
    rows=Sizes(usual=(5, 8), limits=(3, 12)),
)


# Tables and drawing


SIZE = 2  # the column that a bubble's area shows
BUBBLE_AREA = 1500  # of the square around the largest bubble, in square points
BUBBLE_HEADROOM = 0.18  # of an axis's span, at each end
LARGEST_BUBBLE = 30  # times the smallest, in a user's table
CLOUD_ROOM, NAMED_ROOM, BUBBLE_ROOM = 0.08, 0.24, 0.42  # between made-up points, on axes from -1 to 1
LEAST_IN_A_GROUP = 2
UNDER_X_AXIS = 10  # points, besides its two lines of text
GROUP_MARKERS = "os^D"


class _MadeUpPoint(NamedTuple):
    group: int
    x: float
    y: float


def _fits(theme: Theme, order: Order) -> bool:
    if order.series == 1:
        return has_members(theme, order)
    fills_groups = order.rows >= LEAST_IN_A_GROUP * order.series
    return fills_groups and order.series <= len(theme.split)


def _invent(theme: Theme, order: Order, rng: Random) -> Chart:
    points = _scattered(theme, order, rng)
    if order.series > 1:
        points.sort()
        heading = theme.split.name
        labels = [theme.split.members[point.group] for point in points]
    else:
        heading = theme.by.name
        labels = rng.sample(theme.by.members, order.rows)
    columns = [[theme.within(0, point.x) for point in points]]
    columns.append([theme.within(1, point.y) for point in points])
    if order.kind is BUBBLE:
        sizes = [0.4 * point.x + rng.uniform(-0.6, 0.6) for point in points]
        columns.append([theme.within(SIZE, size) for size in sizes])
    measures = theme.measures[: len(columns)]
    x, y, *_ = measures
    titles = WORDS.texts("scatters.titles", X=x.name, x=x.said, Y=y.name, y=y.said, by=lower(heading))
    title = rng.choice(titles)
    header = [heading, *(measure.label for measure in measures)]
    return Chart.of(header, labels, columns, measures, type=order.type, title=title, series_name=heading)


def _scattered(theme: Theme, order: Order, rng: Random) -> list[_MadeUpPoint]:
    """Points from -1 to 1 that go together as the theme says, and keep apart."""
    link = theme.traits["link"]
    noise = 0.4 * math.sqrt(1 - link**2)
    room = BUBBLE_ROOM if order.kind is BUBBLE else NAMED_ROOM
    shifts = [(0, 0.0)]  # each group, with its shift in y
    if order.series > 1:
        room = CLOUD_ROOM
        groups = some_places(len(theme.split), order.series, rng)
        shifts = [(group, theme.split.typical[group]) for group in groups]
    points: list[_MadeUpPoint] = []
    while len(points) < order.rows:
        group, shift = shifts[len(points) % len(shifts)]
        x = rng.uniform(-1, 1)
        on_line = 0.8 * link * x
        y = on_line + rng.gauss(0, noise) + shift
        gaps = [math.hypot(x - other.x, y - other.y) for other in points]
        apart = all(gap > room for gap in gaps)
        if apart and abs(y) <= 1:
            points.append(_MadeUpPoint(group, x, y))
        room *= 0.995  # a crowded plot must still fill up
    return points


def _related_columns(view: View, order: Order, insist: bool, rng: Random) -> ChosenColumns | None:
    bubbles = order.kind is BUBBLE
    count = 3 if bubbles else 2
    if len(view.columns) < count or view.measure:
        return None
    first, *others = rng.sample(view.columns, len(view.columns))
    if len(view.columns) > FEW_COLUMNS:
        related = [other for other in others[:SAMPLE_ROWS] if are_related(first, other)]
        if len(related) >= count - 1 or not insist:
            others = related
    chosen = [first, *others[: count - 1]]
    if len(chosen) < count:
        return None
    if bubbles:
        chosen.sort(key=_is_count)  # an area shows a count best
        if not insist and not _make_bubbles(view, chosen):
            return None
    return as_headed(chosen, view)


def _make_bubbles(view: View, columns: list[Numbers]) -> bool:
    """Three different quantities, the last a count."""
    places = {view.columns.index(column) for column in columns}
    shared = [places.intersection(group.places) for group in view.families]
    alike = any(len(each) > 1 for each in shared)
    return _is_count(columns[-1]) and not alike


def _is_count(column: Numbers) -> bool:
    return (column.additive or column.whole) and column.unit != "%"


def _sizes_show(excerpt: Excerpt) -> bool:
    if excerpt.order.kind is not BUBBLE:
        return True
    sizes = excerpt.values[SIZE]
    return min(sizes) > max(sizes) / LARGEST_BUBBLE


def _without_grid_under_names(chart: Chart, style: Style) -> Style:
    return replace(style, grid=style.grid and chart.cloud)


def _subtitle(chart: Chart, style: Style) -> str:
    if chart.kind is not BUBBLE:
        return ""
    return WORDS.text("scatters.bubble_note", measure=chart.measures[SIZE].said_label)


def _scales(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    headroom = BUBBLE_HEADROOM if chart.kind is BUBBLE else OWN_AXIS_HEADROOM
    across = column_scale(chart, style, 0, headroom=headroom)
    up = column_scale(chart, style, 1, headroom=headroom)
    return across, up


def _margins(layout: Layout) -> Layout:
    style = layout.style
    up = layout.scales[1]
    overhang = widest([up.format(up.high)], style) / 4
    layout = room_for_value_axis(layout, axis=1)
    bottom = layout.bottom + 2 * style.line + UNDER_X_AXIS
    return replace(layout, right=layout.right + overhang, bottom=bottom)


def _with_names(layout: Layout) -> Layout:
    """Gives each named point a side for its name."""
    chart = layout.chart
    if chart.cloud:
        return layout
    across, up = layout.scales
    width, height = layout.plot
    xs, ys, *_ = chart.values
    points = []
    for x, y in zip(xs, ys, strict=True):
        points.append((across.share(x) * width, up.share(y) * height))
    names = chart.labels
    radii = []
    if chart.kind is BUBBLE:
        sizes = chart.values[SIZE]
        digits = chart.measures[SIZE].digits
        names = [f"{name} ({size:{digits}})" for name, size in zip(names, sizes, strict=True)]
        areas = [BUBBLE_AREA * size / max(sizes) for size in sizes]
        radii = [math.sqrt(area) / 2 for area in areas]
    offsets = place_labels(layout, points, names, radii=radii, sideways=True)
    if not offsets:
        raise Rejected("no room for the labels")
    return replace(layout, offsets=(offsets,))


def _pyplot(layout: Layout) -> PyplotScript:
    style = layout.style
    ring = f', edgecolor="{style.ink}", linewidth=0.6' if style.outline else ""
    write = _pyplot_cloud if layout.chart.cloud else _pyplot_named
    data, marks = write(layout, ring)
    axes = value_axis(layout, "x", 0)
    axes += value_axis(layout, "y", 1)
    axes += frame(layout, "both")
    return PyplotScript(layout, data, [*marks, "", *axes])


def _pyplot_cloud(layout: Layout, ring: str) -> tuple[list[str], list[str]]:
    chart = layout.chart
    groups: dict[Cell, list[list[Cell]]] = {}
    for name, *point in chart.table.rows:
        groups.setdefault(name, []).append(point)
    data = [assign("groups", groups), colour_data(layout)]
    marker = ""
    if layout.style.dashes:
        markers = GROUP_MARKERS[: len(groups)]
        data.append(assign("markers", list(markers)))
        marker = ", marker=markers[i]"
    marks = [
        "for i, (name, points) in enumerate(groups.items()):",
        f"    ax.scatter(*zip(*points), s=36, color=colors[i]{marker}, label=name{ring})",
    ]
    return data, marks


def _pyplot_named(layout: Layout, ring: str) -> tuple[list[str], list[str]]:
    data = column_data(layout, "xs", "ys", "sizes")
    data.append(colour_data(layout))
    data.append(assign("offsets", layout.offsets[0]))
    if layout.chart.kind is BUBBLE:
        size = f"np.divide(sizes, max(sizes)) * {BUBBLE_AREA}, alpha=0.7"
        loop = "for label, x, y, size, offset in zip(labels, xs, ys, sizes, offsets):"
        text = f'f"{{label}} ({{size:{layout.chart.measures[SIZE].digits}}})"'
    else:
        size = "48"
        loop = "for label, x, y, offset in zip(labels, xs, ys, offsets):"
        text = "label"
    name = f'    ax.annotate({text}, (x, y), xytext=offset, textcoords="offset points", ha="center", va="center")'
    dots = f"ax.scatter(xs, ys, s={size}, color=color{ring})"
    return data, [dots, loop, name]


def _vega_lite(layout: Layout) -> VegaSpec:
    chart = layout.chart
    rows = wide_rows(layout, "x", "y", "size")
    paint = {"color": colour_channel(layout, "label")}
    mark: Spec = {"type": "circle", "opacity": 1, "size": 45}
    text: Spec = {"field": "label"}
    if chart.kind is BUBBLE:
        mark = {"type": "circle", "opacity": 0.7}
        largest = max(chart.values[SIZE])
        scale = {"domain": [0, largest], "range": [0, BUBBLE_AREA]}
        paint["size"] = {"field": "size", "type": "quantitative", "scale": scale, "legend": None}
        text = {"value": {"expr": f"datum.label + ' (' + format(datum.size, '{chart.measures[SIZE].digits}') + ')'"}}
    layers = [{"mark": mark | outlined(layout), "encoding": paint}]
    if not chart.cloud:
        layers.append(layer(offset_text(rows, layout), text=text))
    encoding = {"x": value_channel(layout, "x", 0), "y": value_channel(layout, "y", 1)}
    return VegaSpec(layout, rows, layered(encoding, *layers))


TABLES = FamilyTables(
    themes="relations",
    fits=_fits,
    invent=_invent,
    rows_per_series=(6, 10),
    own=OwnFit(
        needs="4 labelled rows and two columns of numbers, or three for bubbles",
        periods="if the type is named",
        columns=_related_columns,
        longest_label=SHORT_LABEL,
        suits=_sizes_show,
    ),
)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    claims=point_claims,
    value_labels="never",
    axis_on_right=False,
    axis_titles="always",
    restyle=_without_grid_under_names,
    page=page_of_style,
    subtitle=_subtitle,
    scales=_scales,
    margins=_margins,
    finish=_with_names,
)


# Proof


POINT_SLACK = 1.5 * SLACK  # pixels; a point is rounded in two directions
HIDING_OVERLAP = 0.8  # two points hide each other when nearer than this share of their radii together


def _read_points(chart: Chart, scene: Scene) -> Readings:
    """Each row has a point of its own at its first two values, named by its colour or by the nearest label."""
    across = _ruler_titled(scene, "x", chart.names[0])
    up = _ruler_titled(scene, "y", chart.names[1])
    colours = colours_by_name(chart.series, scene)
    points = scene.marks_of("point")
    if not points:
        raise mark_differs(chart, 0)
    centres = np.array([point.points[0] for point in points])
    radii = np.array([point.radius for point in points])
    readings: Readings = {}
    for row, (name, (x, y, *_)) in enumerate(rows_of(chart)):
        offsets = centres - (across.at(x), up.at(y))
        distances = np.hypot(*offsets.T)
        point = points[distances.argmin()]
        if distances.min() > POINT_SLACK or colours.get(name, point.colour) != point.colour:
            raise mark_differs(chart, row)
        touching = distances < HIDING_OVERLAP * (radii + point.radius)
        if touching.sum() > 1:
            raise Rejected("mark hidden", f"a point covers {name!r}")
        readings[row, 0] = CellReading(point, point.box, across.error(x))
        readings[row, 1] = CellReading(point, point.box, up.error(y))
        if chart.cloud:
            continue
        label = _label_of(point, name, scene)
        if chart.type == BUBBLE.name:
            readings[row, SIZE] = _read_size(chart, row, point, radii.max(), label)
    if chart.type != BUBBLE.name and np.ptp(radii) > SLACK:
        raise wrong_type(chart, "its points differ in size")
    return readings


def _ruler_titled(scene: Scene, direction: str, title: str) -> Ruler:
    for axis in scene.axes:
        if axis.direction == direction and axis.title == title:
            return Ruler.of(axis)
    raise Rejected("value cannot be read", f"no axis gives {title}")


def _label_of(point: Mark, name: str, scene: Scene) -> ChartText:
    """The label with this name, which must stand nearer to this point than to any other."""
    labels = [text for text in scene.texts_of("label") if name in (text.text, text.text.rpartition(" (")[0])]
    if labels:
        box = labels[0].box
        gaps = {mark: gap_to_point(box, centre(mark.box)) - mark.radius for mark in scene.marks_of("point")}
        if point is min(gaps, key=gaps.__getitem__):
            return labels[0]
    raise Rejected("rows not named", f"no label stands nearest to {name!r}")


def _read_size(chart: Chart, row: int, bubble: Mark, largest_radius: float, label: ChartText) -> CellReading:
    """A bubble's area follows its third value, which its label prints in brackets."""
    sizes = chart.values[SIZE]
    radius = largest_radius * math.sqrt(sizes[row] / max(sizes))
    if abs(bubble.radius - radius) > SLACK:
        raise mark_differs(chart, row)
    in_brackets = label.text.rpartition(" (")[2][:-1]
    if drawn_number(in_brackets) != sizes[row]:
        raise Rejected("label differs from table", repr(label.text))
    return CellReading(bubble, bubble.box, 0, label)


def _has_positive_size(numbers: Sequence[float]) -> bool:
    return all(size > 0 for size in numbers[SIZE:])


PROOF = FamilyProof(
    read=_read_points,
    columns={SCATTER.name: 2, BUBBLE.name: 3},
    caption_words=WORDS.text("scatters.bubble_note", measure=""),
    author=AuthorRules(
        table_hint=(
            "The columns measure different things; end each heading with its unit in brackets. Keep the points apart."
        ),
        figure_hint={
            SCATTER.name: (
                "Put the first column on x and the second on y, each axis titled with its heading. Label each point, "
                "or colour by group where labels repeat."
            ),
            BUBBLE.name: (
                "Put the first column on x and the second on y, each axis titled with its heading; the third gives "
                'the area. Label each bubble "name (third value)".'
            ),
        },
        check_table=each_row(_has_positive_size, "needs a positive size"),
        measure_per_column=True,
        rows_in_groups=True,
        also_called=("scatter",),
    ),
)


FAMILY = Family(
    name="points",
    types=(SCATTER, BUBBLE),
    separate_measures=True,
    coordinates=True,
    tables=TABLES,
    drawing=DRAWING,
    proof=PROOF,
    tasks=TASKS,
)
