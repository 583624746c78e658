"""Panels that are views of one made-up table of amounts, so that their numbers agree with each other."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.composite.subject import Subject
from figmill.charts.english import lower
from figmill.charts.tables import amounts
from figmill.charts.tables.invented import credited
from figmill.charts.tables.order import Order
from figmill.charts.tables.themes import Theme, some_places
from figmill.charts.tables.time_axes import TimeAxis, time_axis
from figmill.charts.tables.trends import levels, trends_of
from figmill.charts.types import FAMILY_OF, TYPES

PERIODS = (5, 9)
MEMBERS = (4, 6)  # that are kept where a theme has too many
MOST_MEMBERS, MOST_PARTS, MOST_LINES = 7, 5, 4
MEMBER_NOISE, RATE_NOISE, PART_DRIFT = 0.12, 0.03, 0.2  # as relative changes
PLAIN_WEIGHT = 3
SERIES_WEIGHT = 2.5  # of like views that have several series, and so a legend to share
SINGLE_MEMBER_VIEWS = 2  # beside the other views, where there are enough of those


@dataclass(frozen=True, kw_only=True)
class TableView:
    """One cut through the table."""

    title: str
    heading: str
    labels: Sequence[str]
    columns: np.ndarray
    series_name: str = ""
    names: Sequence[str] = ("",)
    trend: str = ""  # empty where the rows are not periods
    whole: str = ""  # "rows" or "series", where those are all the parts of a whole
    subject: str = ""
    when: str = ""


class _Cube:
    """One measure by member, by part and by period. A theme with no split or no periods has one of those."""

    def __init__(self, theme: Theme, least_members: int, rng: Random) -> None:
        self.theme = theme
        self.additive = theme.measure.additive
        kept = _kept_members(theme, least_members, rng)
        self.members = [theme.by.members[place] for place in kept]
        self.complete = self.additive and len(kept) == len(theme.by)
        parts = list(theme.split.members)
        self.parts = parts if len(parts) <= MOST_PARTS else []
        count = rng.randint(*PERIODS)
        trends = trends_of(theme, count)
        self.trend = rng.choice(trends) if trends else ""
        self.time = TimeAxis("", [""], "")
        if trends:
            self.time = time_axis(theme, count, rng)
        overall = self._overall([theme.by.typical[place] for place in kept], rng)
        self.cells = np.array([self._shared_out(values, rng) for values in overall])
        least = self.cells.min(1)
        most = self.cells.max(1)
        within_parts = overall.clip(least, most)  # as a rate for the whole must be
        self.by_member = self.cells.sum(1) if self.additive else within_parts

    def _overall(self, typical: list[float], rng: Random) -> np.ndarray:
        theme = self.theme
        moves = [[0.0] for _ in typical]
        if self.trend:
            moves = levels(self.trend, self.time, len(typical), rng, theme.peak)
        noise = min(MEMBER_NOISE, theme.swing / 2)
        rows = []
        for value, move in zip(typical, moves, strict=True):
            shift = rng.uniform(-noise, noise)
            changes = [shift + theme.swing * level for level in move]
            moved = partial(amounts.moved, theme, value)
            rows.append(list(map(moved, changes)))
        return np.array(rows)

    def _shared_out(self, values: np.ndarray, rng: Random) -> np.ndarray:
        """One member's values by part. Amounts are rounded here, so that every view adds up to the same totals."""
        theme = self.theme
        factors = theme.split.typical if self.parts else (1,)
        if not self.additive:
            rates = []
            for factor in factors:
                shift = math.log(factor) + rng.uniform(-RATE_NOISE, RATE_NOISE)
                rates.append([amounts.moved(theme, value, shift) for value in values])
            return np.array(rates)
        mix = theme.traits.get("mix", amounts.USUAL_MIX)
        starts = [rng.uniform(-mix, mix) for _ in factors]
        ends = [start + rng.uniform(-PART_DRIFT, PART_DRIFT) for start in starts]
        drifts = np.linspace(starts, ends, len(values))
        weights = np.exp(drifts) * factors
        parts = values * weights.T / weights.sum(1)
        decimals = theme.measure.decimals
        return np.asarray(parts.round(decimals).clip(10.0**-decimals))

    def title(self, key: str, **blanks: str) -> str:
        theme = self.theme
        last = self.time.labels[-1]
        known = {"span": self.time.span, "last": last}
        known["first"] = self.time.labels[0]
        known["across"] = lower(theme.split.name)
        known["after_comma"] = WORDS.text("amounts.after_comma", when=last) if last else ""
        known["span_after_comma"] = WORDS.text("amounts.after_comma", when=self.time.span) if last else ""
        return WORDS.text(f"composites.views.{key}", **theme.blanks, **known, **blanks)

    def over_time(self, title: str, columns: np.ndarray) -> TableView:
        time = self.time
        return TableView(title=title, heading=time.name, labels=time.labels, columns=columns, trend=self.trend)

    def over_members(self, title: str, columns: np.ndarray, period: int = -1) -> TableView:
        whole = "rows" if self.complete else ""
        when = self.time.labels[period]
        heading = self.theme.by.name
        return TableView(title=title, heading=heading, labels=self.members, columns=columns, whole=whole, when=when)

    def with_parts(self, view: TableView) -> TableView:
        whole = "series" if self.additive else ""
        return replace(view, series_name=self.theme.split.name, names=self.parts, whole=whole)

    def members_over_time(self, title: str, values: np.ndarray) -> TableView:
        all_fit = len(self.members) <= MOST_PARTS
        count = len(self.members) if all_fit else MOST_LINES
        whole = "series" if self.complete and all_fit else ""
        view = self.over_time(title, values[:count])
        return replace(view, series_name=self.theme.by.name, names=self.members[:count], whole=whole)


def _kept_members(theme: Theme, least: int, rng: Random) -> list[int]:
    among = len(theme.by)
    if among <= MOST_MEMBERS:
        return list(range(among))
    count = min(among, max(least, rng.randint(*MEMBERS)))
    if "ranked" in theme.traits:
        return list(range(count))
    return some_places(among, count, rng)


def _summaries(cube: _Cube) -> Iterator[TableView]:
    """The views that each show the table in another way."""
    latest = cube.cells[:, :, -1]
    by_member = cube.by_member[None, :, -1]
    yield cube.over_members(cube.title("members"), by_member)
    if cube.parts:
        yield cube.with_parts(cube.over_members(cube.title("members_and_parts"), latest.T))
    if cube.parts and cube.complete:
        by_part = latest.sum(0)[None]
        view = cube.over_members(cube.title("parts"), by_part)
        yield replace(view, heading=cube.theme.split.name, labels=cube.parts)
    if cube.trend:
        yield from _summaries_over_time(cube)


def _summaries_over_time(cube: _Cube) -> Iterator[TableView]:
    periods = cube.time.labels
    yield cube.members_over_time(cube.title("members_over_time"), cube.by_member)
    at_ends = cube.by_member[:, [0, -1]]
    ends = cube.over_members(cube.title("first_and_last"), at_ends.T)
    names = periods[0], periods[-1]
    yield replace(ends, series_name=cube.time.name, names=names, whole="", when="")
    if cube.complete:
        totals = cube.by_member.sum(0)[None]
        yield cube.over_time(cube.title("total"), totals)
    if cube.complete and cube.parts:
        by_part = cube.cells.sum(0)
        view = cube.over_time(cube.title("parts_over_time"), by_part)
        yield cube.with_parts(view)


def _each_member(cube: _Cube) -> Iterator[TableView]:
    for member, values in zip(cube.members, cube.by_member, strict=True):
        view = cube.over_time(cube.title("one_over_time", name=member), values[None])
        yield replace(view, subject=member)


def _sets_of_multiples(cube: _Cube) -> Iterator[tuple[str, list[TableView]]]:
    """Sets of like views, each with the title of its figure."""
    part_first = cube.cells.swapaxes(0, 1)
    by_part = list(zip(cube.parts, part_first, strict=False))
    views = []
    for part, cells in by_part:
        view = cube.over_members(part, cells[None, :, -1])
        views.append(replace(view, subject=part))
    yield cube.title("each_part"), views
    if not cube.trend:
        return
    views = [replace(view, title=view.subject) for view in _each_member(cube)]
    yield cube.title("each_member"), views
    periods = enumerate(cube.time.labels)
    views = []
    for period, label in periods:
        values = cube.by_member[None, :, period]
        views.append(cube.over_members(label, values, period))
    yield cube.title("each_period", period=lower(cube.time.name)), views
    if cube.parts:
        by_member = zip(cube.members, cube.cells, strict=True)
        title = cube.title("each_split")
        views = [cube.over_time(name, cells) for name, cells in by_member]
        yield title, list(map(cube.with_parts, views))
        yield title, [cube.members_over_time(part, cells) for part, cells in by_part]


def _order(view: TableView, type: str, theme: Theme) -> Order:
    rows = len(view.labels)
    series = len(view.names)
    return Order(type, rows, series, view.trend, theme=theme.name)


def _types_for(view: TableView, theme: Theme, types: Sequence[str]) -> list[str]:
    return [type for type in types if _shows(type, view, theme)]


def _shows(type: str, view: TableView, theme: Theme) -> bool:
    """Whether a type takes plain amounts of this shape, and usually has about so many series."""
    kind = TYPES[type]
    tables = FAMILY_OF[type].tables
    if tables.invent is not amounts.invent or kind.whole not in ("", view.whole):
        return False
    if kind.time == ("never" if view.trend else "always"):
        return False
    if view.trend and FAMILY_OF[type].drawing.round:
        return False
    series = len(view.names)
    least, most = kind.series.usual
    most_series = kind.series.most if most > 1 else 1
    has_rows = kind.rows.least <= len(view.labels) <= kind.rows.most
    has_sizes = has_rows and least <= series <= most_series
    return has_sizes and tables.fits(theme, _order(view, type, theme))


def _plain_ones_first(types: Sequence[str], rng: Random) -> list[str]:
    """In a random order that favours plain bars and lines, as published figures do."""
    weights = {type: PLAIN_WEIGHT if TYPES[type].stands_in else 1 for type in types}
    return sorted(types, key=lambda type: rng.expovariate(weights[type]))


def _chart(view: TableView, theme: Theme, types: Sequence[str], rng: Random) -> Chart:
    order = _order(view, rng.choice(types), theme)
    labels = list(view.labels)
    columns = view.columns.tolist()
    if order.family.tables.largest_first:
        labels, columns = amounts.largest_first(labels, columns)
    series = amounts.Members(view.series_name, view.names, ())
    chart = amounts.chart_of(theme, order, rng, view.title, view.heading, labels, series, columns)
    return credited(replace(chart, subject=view.subject, when=view.when), theme)


def _suits(theme: Theme, types: Sequence[str]) -> bool:
    own = [FAMILY_OF[type].tables for type in types]
    plain = [tables for tables in own if tables.invent is amounts.invent]
    return any(tables.themes == theme.kind for tables in plain)


def mixed_views(theme: Theme, count: int, types: Sequence[str], rng: Random) -> Subject | None:
    """Different views of one table, in different types as far as those go."""
    if not _suits(theme, types):
        return None
    cube = _Cube(theme, 0, rng)
    views = list(_summaries(cube))
    singles = list(_each_member(cube)) if cube.trend else []
    if len(views) + min(len(singles), SINGLE_MEMBER_VIEWS) < count:
        return None
    views = rng.sample(views, min(count, len(views)))
    views += rng.sample(singles, count - len(views))
    unused = list(types)
    makers = []
    for view in views:
        able = _types_for(view, theme, unused) or _types_for(view, theme, types)
        if not able:
            return None
        own = _plain_ones_first(able, rng)[:2]  # either may stand in for the other
        unused = [type for type in unused if type not in own]
        makers.append(partial(_chart, view, theme, own))
    title = cube.title("figure")
    return Subject(
        relation="views", theme=theme.name, title=title, credit=theme.credit, makers=makers, takes_headlines=True
    )


def small_multiples(theme: Theme, count: int, types: Sequence[str], rng: Random) -> Subject | None:
    """The same view, in the same type, for each of some members, parts or periods."""
    if not _suits(theme, types):
        return None
    sets = _sets_of_multiples(_Cube(theme, count, rng))
    enough = [(title, views) for title, views in sets if len(views) >= count]
    if not enough:
        return None
    weights = [SERIES_WEIGHT if views[0].series_name else 1 for _, views in enough]
    title, views = rng.choices(enough, weights)[0]
    able = _types_for(views[0], theme, types)
    if not able:
        return None
    only = _plain_ones_first(able, rng)[:1]
    dice = rng.random()  # the same for each panel, so that all show shares or none does
    kept = [views[place] for place in some_places(len(views), count, rng)]
    charts = [_chart(view, theme, only, Random(dice)) for view in kept]
    makers = [partial(_fixed, chart) for chart in charts]
    return Subject(relation="multiples", theme=theme.name, title=title, credit=theme.credit, makers=makers, alike=True)


def _fixed(chart: Chart, rng: Random) -> Chart:
    return chart
