"""Points made up from a theme, and the columns of a user's table that place points."""

import math
from random import Random
from typing import NamedTuple

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.english import lower
from figmill.charts.families.scatters.scatter_types import BUBBLE, SIZE
from figmill.charts.tables.family_tables import FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.column_choice import FEW_COLUMNS, SAMPLE_ROWS, ChosenColumns, are_related, as_headed
from figmill.charts.tables.own.columns import Numbers
from figmill.charts.tables.own.suitability import SHORT_LABEL, Excerpt, OwnFit
from figmill.charts.tables.own.views import View
from figmill.charts.tables.themes import Theme, has_members, some_places

LARGEST_BUBBLE = 30  # times the smallest, in a user's table
CLOUD_ROOM, NAMED_ROOM, BUBBLE_ROOM = 0.08, 0.24, 0.42  # between made-up points, on axes from -1 to 1
LEAST_IN_A_GROUP = 2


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
