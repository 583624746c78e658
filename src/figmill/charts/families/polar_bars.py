"""Polar bar charts: sectors of equal angle whose radii are the values."""

from dataclasses import replace
from functools import partial

from figmill.charts.chart import Chart
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import room_for_names_around
from figmill.charts.figures.palettes import series_or_row_colours
from figmill.charts.figures.pyplot_axes import CLOCKWISE, polar_axes
from figmill.charts.figures.pyplot_script import PyplotScript, table_data, value_string
from figmill.charts.figures.scale import Scale
from figmill.charts.figures.style import Style
from figmill.charts.figures.value_axes import value_scale
from figmill.charts.figures.vega_channels import (
    calculate,
    printed,
    rim_labels,
    wedge_channels,
    wedge_layer,
    wedge_transforms,
)
from figmill.charts.figures.vega_spec import VegaSpec, long_rows
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.wedges import read_wedges
from figmill.charts.tables import amounts
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.periods import is_period
from figmill.charts.tables.own.slices import goes_round
from figmill.charts.tables.own.suitability import SHORT_LABEL, Excerpt, OwnFit
from figmill.charts.tables.themes import Theme
from figmill.charts.tasks.encoding_sentences import by_size
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Scene, Sector, centre

POLAR = ChartType(
    name="polar",
    noun="polar bar chart",
    mark="sector",
    rows=Sizes(usual=(6, 12), limits=(4, 16)),
    time="maybe",
)


# Tables and drawing


def _fits(theme: Theme, order: Order) -> bool:
    """A radius cannot be negative."""
    return "signed" not in theme.traits and amounts.fits(theme, order)


def _suits(excerpt: Excerpt) -> bool:
    """The rows of a cycle, such as months, go round by nature."""
    has_years = is_period(excerpt.labels[0])
    is_cycle = excerpt.view.labels.ordered and not has_years
    return goes_round(excerpt, natural=is_cycle)


def _with_labels(chart: Chart, style: Style) -> Style:
    """The rings have no numbers."""
    return replace(style, labels=True)


def _scales(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    """The longest sector reaches the rim."""
    scale = value_scale(chart, style, height, headroom=False)
    rim = chart.highest
    rings = tuple(tick for tick in scale.ticks if tick < rim)
    return (replace(scale, high=rim, ticks=rings),)


def _pyplot(layout: Layout) -> PyplotScript:
    style = layout.style
    text = value_string(layout, before="{label}\n")
    turn = "0.9 * 2 * np.pi" if style.variant else "2 * np.pi"
    body = [
        *CLOCKWISE,
        f'ax.bar(angles, values, {turn} / len(labels), color=color, edgecolor="{style.background}")',
        f"ax.set_xticks(angles, [{text} for label, value in zip(labels, values)])",
        *polar_axes(layout, pad=10),
        "ax.set_yticklabels([])",
    ]
    return PyplotScript(layout, table_data(layout), body, polar=True)


def _vega_lite(layout: Layout) -> VegaSpec:
    rim = round(layout.radius)
    faint = {"type": "arc", "outerRadius": rim, "color": layout.style.muted, "opacity": 0.08, "padAngle": 0.02}
    tracks = {"mark": faint, "encoding": wedge_channels()}
    scale = {"type": "linear", "domain": [0, layout.chart.highest], "range": [0, rim]}
    radius = {"field": "value", "type": "quantitative", "scale": scale, "stack": None}
    sectors = wedge_layer(layout, {}, radius=radius)
    labels = rim_labels(layout, f"datum.label + '\\n' + {printed(layout.number)}")
    transform = calculate(share="1") + wedge_transforms("share")
    view = {"transform": transform, "layer": [tracks, sectors, labels]}
    return VegaSpec(layout, long_rows(layout), view)


TABLES = FamilyTables(
    fits=_fits,
    own=OwnFit(needs="4 or more rows of positive numbers of like size", longest_label=SHORT_LABEL, suits=_suits),
)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    has_axes=False,
    round=True,
    colours=series_or_row_colours,
    restyle=_with_labels,
    scales=_scales,
    margins=room_for_names_around,
)


# Proof


def _read_sectors(chart: Chart, scene: Scene) -> Readings:
    """The sectors are equally wide, and their lengths follow the values."""
    sectors = [mark.sector for mark in scene.marks if mark.sector]
    longest = max((sector.outer - sector.inner for sector in sectors), default=0)
    largest = max(chart.values[0])

    def misfit(sector: Sector, value: float) -> float:
        length = sector.outer - sector.inner
        return length - longest * value / largest

    readings = read_wedges(chart, scene, pointing_from=lambda box, _: centre(box), misfit=misfit)
    arcs = [sector.sweep * longest for sector in sectors]
    if arcs and max(arcs) - min(arcs) > SLACK:
        raise wrong_type(chart, "its sectors differ in width")
    return readings


PROOF = FamilyProof(
    read=_read_sectors,
    author=AuthorRules(
        table_hint="The numbers are positive and of like size.",
        figure_hint=(
            "Draw bars on polar axes with no radial ticks, and label each with its name and under that its value."
        ),
        positive=True,
    ),
)


# Tasks


TASKS = FamilyTasks(encoding=partial(by_size, size="length"), looks={"variant": "Leave small gaps between the wedges."})


FAMILY = Family(name="polar_bars", types=(POLAR,), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS)
