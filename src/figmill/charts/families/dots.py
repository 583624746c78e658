"""Lollipop and dumbbell charts: a dot for each value."""

import shapely

from figmill.charts.annotations.family_annotations import FamilyAnnotations, row_shapes
from figmill.charts.chart import Chart
from figmill.charts.claims import point_claims
from figmill.charts.family import TWO, ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.pyplot_axes import row_script
from figmill.charts.figures.pyplot_script import EACH_SERIES, PyplotScript, indent, value_string
from figmill.charts.figures.scale import Scale
from figmill.charts.figures.style import Style
from figmill.charts.figures.value_axes import value_scale
from figmill.charts.figures.vega_channels import both_channels, colour_channel, end_labels, layer, layered
from figmill.charts.figures.vega_spec import Spec, VegaSpec, long_rows
from figmill.charts.plane import Plane
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.safe_edits import rows_keep_their_room
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.own.suitability import OwnFit
from figmill.charts.tasks.family_tasks import LINE_LOOKS, FamilyTasks
from figmill.charts.tasks.layout_edits import change_rows, remove_value_labels, toggle_grid
from figmill.core.errors import Rejected
from figmill.readers.scene import Scene, gap_to_point

LOLLIPOP = ChartType(
    name="lollipop",
    noun="lollipop chart",
    mark="dot",
    rows=Sizes(usual=(5, 12), limits=(2, 60), long_chance=0.2),
    horizontal=True,
    log_axis=True,
)
DUMBBELL = ChartType(
    name="dumbbell",
    noun="dumbbell chart",
    mark="dot",
    rows=Sizes(usual=(4, 10), limits=(2, 30)),
    series=TWO,
    horizontal=True,
    log_axis=True,
)


# Tables and drawing


LINK_COLOUR = "#a0a0a0"  # of the line between a dumbbell's dots
CLOSEST_DOTS = 5  # points
LABEL_GAP = 8  # points from a dot's centre


def _scales(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    """A single dot has a stem from zero."""
    return (value_scale(chart, style, height, zero=not chart.series),)


def _dots_apart(layout: Layout) -> Layout:
    if not layout.chart.series:
        return layout
    share = layout.scales[0].share
    pairs = zip(*layout.chart.values, strict=True)
    gaps = [abs(share(one) - share(other)) for one, other in pairs]
    if min(gaps) * layout.plot[0] < CLOSEST_DOTS:
        raise Rejected("mark hidden", "one dot would cover another")
    return layout


def _stem_start(layout: Layout) -> float:
    return layout.scales[0].low if layout.style.log else 0


def _pyplot(layout: Layout) -> PyplotScript:
    if layout.chart.series:
        marks = [
            f'ax.hlines(positions, *series.values(), color="{LINK_COLOUR}", linewidth=2)',
            EACH_SERIES,
            '    ax.plot(values, positions, "o", color=colors[i], markersize=8, label=name)',
        ]
        each_dot = indent("for value in pair:", _pyplot_label(layout, "value == max(pair)"))
        labels = ["for row, pair in enumerate(zip(*series.values())):", each_dot]
    else:
        marks = [
            f"ax.hlines(positions, {_stem_start(layout)}, values, color=color, linewidth={layout.style.line_width})",
            'ax.plot(values, positions, "o", color=color, markersize=8)',
        ]
        labels = ["for row, value in enumerate(values):", _pyplot_label(layout, "value >= 0")]
    if layout.style.labels:
        marks += labels
    return row_script(layout, marks)


def _pyplot_label(layout: Layout, on_the_right: str) -> str:
    return indent(
        f'dx, align = ({LABEL_GAP}, "left") if {on_the_right} else (-{LABEL_GAP}, "right")',
        f'ax.annotate({value_string(layout)}, (value, row), xytext=(dx, 0), textcoords="offset points",',
        '            ha=align, va="center")',
    )


def _vega_lite(layout: Layout) -> VegaSpec:
    style = layout.style
    paired = bool(layout.chart.series)
    circle = {"type": "circle", "size": 70, "opacity": 1}
    dot = layer(circle, color=colour_channel(layout))
    stem: Spec
    if paired:
        link = {"type": "line", "color": LINK_COLOUR}
        stem = layer(link, detail={"field": "label"})
    else:
        rule = {"type": "rule", "color": style.colours[0], "strokeWidth": style.line_width}
        stem = {"mark": rule, "encoding": {"x2": {"datum": _stem_start(layout)}}}
    labels = end_labels(layout, LABEL_GAP, outward="datum.value == datum.highest" if paired else "")
    view = layered(both_channels(layout), stem, dot, labels)
    if paired and labels:
        maximum = {"op": "max", "field": "value", "as": "highest"}
        highest = {"joinaggregate": [maximum], "groupby": ["label"]}
        view = {"transform": [highest], **view}
    return VegaSpec(layout, long_rows(layout), view)


TABLES = FamilyTables(own=OwnFit(periods="if the type is named"))
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    claims=point_claims,
    direction="horizontal",
    scales=_scales,
    finish=_dots_apart,
)


# Proof


def _check_stems(chart: Chart, scene: Scene, readings: Readings) -> None:
    """A stem ends at every dot."""
    stems = scene.marks_of("line")
    ends = [end for stem in stems for end in stem.points.tolist()]
    for reading in readings.values():
        if all(gap_to_point(reading.box, end) for end in ends):
            raise wrong_type(chart, "a dot has no stem")


PROOF = FamilyProof(
    check=_check_stems,
    safe_edits={"table": rows_keep_their_room},
    author=AuthorRules(figure_hint="Draw a dot for each value, on horizontal stems, with the first row at the top."),
)


# Tasks


TASKS = FamilyTasks(marks_in_line=True, edits=(toggle_grid, remove_value_labels, change_rows), looks=LINE_LOOKS)


# Annotations


def _shapes(layout: Layout, plane: Plane) -> list[shapely.Geometry]:
    """A lollipop's stem starts at zero."""
    return row_shapes(layout, plane, also=() if layout.chart.series else (0,))


ANNOTATIONS = FamilyAnnotations(kinds={"threshold": 1}, chance=0.3, shapes=_shapes)


FAMILY = Family(
    name="dots",
    types=(LOLLIPOP, DUMBBELL),
    tables=TABLES,
    drawing=DRAWING,
    proof=PROOF,
    tasks=TASKS,
    annotations=ANNOTATIONS,
)
