"""Pie and donut charts."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from figmill.charts.chart import Chart
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.label_room import value_texts
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import room_around, room_for_names_around
from figmill.charts.figures.palettes import row_colours
from figmill.charts.figures.pyplot_script import PyplotScript, ink_data, table_data, value_string
from figmill.charts.figures.style import Style, widest
from figmill.charts.figures.vega_channels import (
    ink_channel,
    inks_on_marks,
    layer,
    printed,
    rim_labels,
    value_text,
    wedge_layer,
    wedge_transforms,
)
from figmill.charts.figures.vega_spec import VegaSpec, long_rows
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.safe_edits import Change
from figmill.charts.proof.wedges import read_wedges
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.own.suitability import OwnFit
from figmill.charts.tasks.encoding_sentences import by_size
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import Edit, with_chart
from figmill.drawing.legibility import Bounds
from figmill.readers.scene import Scene, Sector, centre

PIE = ChartType(
    name="pie",
    noun="pie chart",
    mark="slice",
    rows=Sizes(usual=(4, 6), limits=(2, 10)),
    whole="rows",
)
DONUT = ChartType(
    name="donut",
    noun="donut chart",
    mark="slice",
    rows=Sizes(usual=(4, 6), limits=(2, 10)),
    whole="rows",
)


# Tables and drawing


# As shares of the radius:
HOLE, RING = 0.55, 0.45
PIE_LABELS, DONUT_LABELS = 0.7, 0.775  # where values inside the slices stand
SLICE_MEASURED_AT = 0.6
WIDEST_INSIDE_LABEL = 0.4
AROUND_LABEL = 8  # points


def _slice_keys(chart: Chart, style: Style) -> tuple[str, ...]:
    return () if style.legend == "direct" else tuple(chart.labels)


def _margins(layout: Layout) -> Layout:
    if layout.style.legend == "direct":
        return room_for_names_around(layout)
    return room_around(layout, widest(value_texts(layout), layout.style), lines=1)


def _values_inside(layout: Layout) -> bool:
    """Whether values are printed on the slices: where the style likes that, and the thinnest slice has room."""
    values = layout.chart.values[0]
    label = widest(value_texts(layout), layout.style) + AROUND_LABEL
    angle = min(values) / sum(values) * math.tau
    thinnest = angle * SLICE_MEASURED_AT * layout.radius
    room = min(thinnest, WIDEST_INSIDE_LABEL * layout.radius)
    return layout.style.variant and label < room


def _label_radius(layout: Layout) -> float:
    return DONUT_LABELS if layout.chart.kind is DONUT else PIE_LABELS


def _pyplot(layout: Layout) -> PyplotScript:
    inside = _values_inside(layout)
    ring = f', "width": {RING}' if layout.chart.kind is DONUT else ""
    body = [
        "wedges, _ = ax.pie(",
        f"    values{_pyplot_rim_labels(layout, inside)},",
        "    colors=color, startangle=90, counterclock=False, labeldistance=1.12,",
        f'    wedgeprops={{"edgecolor": "{layout.style.background}", "linewidth": 1.2{ring}}},',
        ")",
        "ax.set(xlim=(-1.01, 1.01), ylim=(-1.01, 1.01))",
    ]
    if inside:
        body += [
            ink_data(layout),
            "for wedge, value, ink in zip(wedges, values, inks):",
            "    angle = np.radians((wedge.theta1 + wedge.theta2) / 2)",
            f"    x, y = {_label_radius(layout)} * np.array([np.cos(angle), np.sin(angle)])",
            f'    ax.text(x, y, {value_string(layout)}, ha="center", va="center", color=ink)',
        ]
    return PyplotScript(layout, table_data(layout), body, handles="wedges, labels, ")


def _pyplot_rim_labels(layout: Layout, values_inside: bool) -> str:
    named = layout.style.legend == "direct"
    if values_inside:
        return ", labels=labels" if named else ""
    if named:
        text = value_string(layout, before="{label}\n")
        return f", labels=[{text} for label, value in zip(labels, values)]"
    return f", labels=[{value_string(layout)} for value in values]"


def _vega_lite(layout: Layout) -> VegaSpec:
    radius = round(layout.radius)
    inside = _values_inside(layout)
    mark = {"outerRadius": radius}
    if layout.chart.kind is DONUT:
        mark["innerRadius"] = round(radius * HOLE)
    layers = [wedge_layer(layout, mark)]
    outside = []
    if layout.style.legend == "direct":
        outside.append("datum.label")
    if not inside:
        outside.append(printed(layout.number))
    if outside:
        layers.append(rim_labels(layout, " + '\\n' + ".join(outside)))
    if inside:
        inks = ink_channel("label", layout.categories, inks_on_marks(layout))
        from_centre = round(radius * _label_radius(layout))
        text = {"type": "text", "radius": from_centre, "theta": {"expr": "datum.angle"}}
        layers.append(layer(text, text=value_text(layout), color=inks))
    view = {"transform": wedge_transforms("value"), "layer": layers}
    return VegaSpec(layout, long_rows(layout), view)


TABLES = FamilyTables(
    share_chance=0.7,
    own=OwnFit(needs="2 to 10 rows or groups whose positive amounts make a whole", periods="never"),
)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    has_axes=False,
    round=True,
    colours=row_colours,
    value_labels="always",
    legends=("direct", "bottom", "right"),
    keys=_slice_keys,
    margins=_margins,
)


# Proof


SMALLEST_HOLE = 1  # pixels of radius


def _read_slices(chart: Chart, scene: Scene) -> Readings:
    total = sum(chart.values[0])

    def misfit(sector: Sector, value: float) -> float:
        angle = math.tau * value / total
        return (sector.sweep - angle) * sector.outer

    return read_wedges(chart, scene, pointing_from=_pointing_from, misfit=misfit)


def _pointing_from(box: Bounds, sector: Sector) -> tuple[float, float]:
    """A label outside the circle points at its slice with its nearest corner or edge; one inside, with its middle."""
    left, top, right, bottom = box
    x = min(max(sector.x, left), right)
    y = min(max(sector.y, top), bottom)
    outside = math.hypot(x - sector.x, y - sector.y) > sector.outer
    return (x, y) if outside else centre(box)


def _check_hole(chart: Chart, scene: Scene, readings: Readings) -> None:
    """A donut's hole is cut from the slices, or painted over them."""
    cut = any(mark.sector.inner > SMALLEST_HOLE for mark in scene.marks if mark.sector)
    painted = any(area.colour == scene.ground for area in scene.marks_of("area"))
    has_hole = cut or painted
    if has_hole != (chart.type == DONUT.name):
        raise wrong_type(chart, "it has a hole" if has_hole else "it has no hole")


def _prints_nothing_on_slices(change: Change) -> bool:
    return not change.before.style.variant


PROOF = FamilyProof(
    read=_read_slices,
    check=_check_hole,
    has_areas=True,
    safe_edits={"type": _prints_nothing_on_slices},
    author=AuthorRules(
        table_hint="The numbers are positive parts of one total, none under a twentieth of it.",
        figure_hint={
            PIE.name: "Label each slice with its name and its value from the table, not a percentage.",
            DONUT.name: (
                "Draw a ring of slices. Label each with its name and its value from the table, not a percentage."
            ),
        },
        positive=True,
        also_called=("pie",),
    ),
)


# Tasks


def _switch_type(layout: Layout, rng: Random) -> Iterator[Edit]:
    if not layout.style.variant:  # which prints the values inside the slices
        other = DONUT if layout.chart.kind is PIE else PIE
        yield Edit(f"Turn it into a {other.noun}.", with_chart(layout, type=other.name))


TASKS = FamilyTasks(
    encoding=partial(by_size, size="angle"),
    edits=(_switch_type,),
    looks={"variant": "Put the values inside the slices where they fit."},
)


FAMILY = Family(name="pies", types=(PIE, DONUT), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS)
