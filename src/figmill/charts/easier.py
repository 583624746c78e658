"""What may stand in for a chart that no drawing proves: its own type with fewer marks, and then a plain type."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from figmill.charts.tables.invented import Invented
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.source import Own
from figmill.charts.types import TYPES
from figmill.core.options import Span

KEPT_SHARE = 2 / 3  # of the rows and the series, at each step


def easier_orders(asked: Order, tables: Invented | Own, drawable: Iterable[str], rng: Random) -> Iterator[Order]:
    """`drawable` names the types that the chart's engine can draw."""
    yield from _smaller(asked, tables, rng)
    for type in drawable:
        is_plain = TYPES[type].stands_in
        if not is_plain or type == asked.type or tables.objection(type):
            continue
        if plain := tables.order(type, rng):
            yield plain
            yield from _smaller(plain, tables, rng)


def _smaller(order: Order, tables: Invented | Own, rng: Random) -> Iterator[Order]:
    least_rows = order.kind.rows.least
    least_series = order.kind.series.least
    rows = order.rows
    series = order.series
    while rows > least_rows or series > least_series:
        rows = max(least_rows, int(rows * KEPT_SHARE))
        series = max(least_series, int(series * KEPT_SHARE))
        if isinstance(tables, Own):
            yield replace(order, rows=rows, series=series)
            continue
        wishes = replace(tables.wishes, rows=Span(rows, rows), series=Span(series, series))
        if fitting := Invented(tables.names, wishes).order(order.type, rng):
            yield fitting
