"""Treemaps: tiles whose areas are the values."""

import math
from functools import partial

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.page_size import PageSize
from figmill.charts.figures.palettes import row_colours
from figmill.charts.figures.pyplot_script import PyplotScript, ink_data, table_data, value_string
from figmill.charts.figures.style import Style
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import CellReading, Readings, mark_differs
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.proof.names import row_and_value_label
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.own.suitability import OwnFit
from figmill.charts.tasks.encoding_sentences import by_size
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.readers.scene import Scene, box_gap

TREEMAP = ChartType(
    name="treemap",
    noun="treemap",
    mark="tile",
    rows=Sizes(usual=(5, 10), limits=(3, 12)),
    whole="rows",
)


# Tables and drawing


LEAST_PAGE = PageSize(width=560, height=380)  # points; on a smaller one, names outgrow the last tiles
_PYPLOT_TILES = '''def tiles(values, x, y, w, h):
    """Cuts a rectangle into one for each value, always across its longer side."""
    if len(values) == 1:
        return [(x, y, w, h)]
    cut = min(range(1, len(values)), key=lambda i: abs(sum(values[:i]) - sum(values) / 2))
    part = sum(values[:cut]) / sum(values)
    if w >= h:
        return tiles(values[:cut], x, y, w * part, h) + tiles(values[cut:], x + w * part, y, w * (1 - part), h)
    return tiles(values[:cut], x, y, w, h * part) + tiles(values[cut:], x, y + h * part, w, h * (1 - part))
'''


def _page(chart: Chart, style: Style) -> PageSize:
    return PageSize(max(style.width, LEAST_PAGE.width), max(style.height, LEAST_PAGE.height))


def _pyplot(layout: Layout) -> PyplotScript:
    style = layout.style
    width, height = map(round, layout.plot)
    text = value_string(layout, before="{label}\n")
    if style.variant:
        label = f'x + 6, y + 6, {text}, va="top"'
    else:
        label = f'x + w / 2, y + h / 2, {text}, ha="center", va="center"'
    tiles = f"tiles(values, 0, 0, {width}, {height})"
    body = [
        _PYPLOT_TILES,
        ink_data(layout),
        f"for label, value, fill, ink, (x, y, w, h) in zip(labels, values, color, inks, {tiles}):",
        f'    ax.add_patch(Rectangle((x, y), w, h, facecolor=fill, edgecolor="{style.background}", linewidth=2))',
        f"    ax.text({label}, color=ink)",
    ]
    body += [f"ax.set(xlim=(0, {width}), ylim=({height}, 0))", 'ax.axis("off")']
    return PyplotScript(layout, table_data(layout), body)


TABLES = FamilyTables(
    largest_first=True,
    own=OwnFit(needs="3 to 12 rows or groups whose positive amounts make a whole", periods="never"),
)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot},
    has_axes=False,
    colours=row_colours,
    value_labels="always",
    page=_page,
    margins=lambda layout: layout,
)


# Proof


AREA_TOLERANCE = 0.01  # the share of its own size by which a tile may miss its value


def _read_tiles(chart: Chart, scene: Scene) -> Readings:
    """A tile holds its name and value, and its share of the area is the value's share of the total."""
    areas = {tile: np.ptp(tile.points, axis=0).prod() for tile in scene.marks_of("rect")}
    whole_area = sum(areas.values())
    values = chart.values[0]
    readings: Readings = {}
    for tile, area in areas.items():
        inside = [text for text in scene.texts if not box_gap(text.box, tile.box)]
        row, label = row_and_value_label(chart, inside)
        share = values[row] / sum(values)
        if not math.isclose(area / whole_area, share, rel_tol=AREA_TOLERANCE):
            raise mark_differs(chart, row)
        readings[row, 0] = CellReading(tile, tile.box, 0, label)
    return readings


PROOF = FamilyProof(
    read=_read_tiles,
    author=AuthorRules(
        table_hint="The numbers are positive parts of one total, none under a twentieth of it.",
        figure_hint="Draw rectangles whose areas follow the values, each with its name and under that its value.",
        positive=True,
    ),
)


# Tasks


TASKS = FamilyTasks(
    encoding=partial(by_size, size="area"), looks={"variant": "Put each label in the top left corner of its tile."}
)


FAMILY = Family(name="treemaps", types=(TREEMAP,), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS)
