"""Areas stacked on one another over time."""

from figmill.charts.chart import Chart
from figmill.charts.claims import Claim, stacked_claims
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import OUTSIDE_LEGENDS, FamilyDrawing
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.pyplot_axes import row_script
from figmill.charts.figures.pyplot_script import PyplotScript
from figmill.charts.figures.value_axes import tight_axis_from_zero
from figmill.charts.figures.vega_channels import stacked_spec
from figmill.charts.figures.vega_spec import VegaSpec
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.own.suitability import OwnFit
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.layout_edits import toggle_grid
from figmill.readers.scene import BACKDROP, Scene

STACKED_AREA = ChartType(
    name="stacked_area",
    noun="stacked area chart",
    mark="area",
    rows=Sizes(usual=(6, 12), limits=(3, 60), long_chance=0.3),
    series=Sizes(usual=(2, 4), limits=(2, 6)),
    time="always",
    whole="series",
)


# Tables and drawing


def _claims(chart: Chart, row: int) -> list[Claim]:
    """Each area's upper edge passes through the top of its value."""
    stacked = stacked_claims(chart, row)
    return [claim._replace(mark="vertex", ends=claim.ends[1:]) for claim in stacked]


def _pyplot(layout: Layout) -> PyplotScript:
    return row_script(layout, ["ax.stackplot(positions, *series.values(), labels=list(series), colors=colors)"])


def _vega_lite(layout: Layout) -> VegaSpec:
    return stacked_spec(layout, {"type": "area"})


TABLES = FamilyTables(own=OwnFit(needs="years or dates, and neighbouring columns that add up to a total column"))
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    claims=_claims,
    value_labels="never",
    legends=(*OUTSIDE_LEGENDS, "inside"),
    scales=tight_axis_from_zero,
)


# Proof


def _check_filled(chart: Chart, scene: Scene, readings: Readings) -> None:
    fills = {area.colour for area in scene.marks_of("area") if area.alpha > BACKDROP}
    if any(reading.mark.colour not in fills for reading in readings.values()):
        raise wrong_type(chart, "a series is not filled")


PROOF = FamilyProof(
    check=_check_filled,
    has_lines=True,
    has_areas=True,
    author=AuthorRules(
        table_hint="The numbers are positive, and those of a row are parts of one total.",
        figure_hint="Stack the columns as areas, with the first at the bottom.",
        positive=True,
    ),
)


# Tasks


TASKS = FamilyTasks(stacked=True, edits=(toggle_grid,))


FAMILY = Family(name="stacked_areas", types=(STACKED_AREA,), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS)
