"""A chart of some columns and rows of a view. None where the random pick does not suit the type."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np

from figmill.charts.chart import Chart, Measure
from figmill.charts.english import listed
from figmill.charts.tables.order import Order
from figmill.charts.tables.own.columns import MOST_DECIMALS, Numbers
from figmill.charts.tables.own.frame import Frame
from figmill.charts.tables.own.periods import is_period
from figmill.charts.tables.own.rows import pick_rows
from figmill.charts.tables.own.series import Series, pick_series
from figmill.charts.tables.own.views import View
from figmill.charts.types import FIELDS
from figmill.core.table import number_text

FUNNEL_HEADINGS = ("stage", "step")  # no cell tells a funnel from any other ranking
LONGEST_LIST = 70  # characters of series' names in a title
SMALLEST_SLICE = 0.01
NEARLY_A_TOTAL = 0.8  # a last row this large beside all the others may be the total of rows that overlap or are absent
_NOT_FOR_PERIODS = ("wedges", "tiles", "radar", "funnel")
_POOR_FOR_PERIODS = ("dots", "points")
LEAST_SPOKES = 5  # of a round chart that the user did not ask for


def takes(order: Order, view: View, insist: bool) -> bool:
    """Whether the type is one for such labels."""
    kind = order.kind
    if view.labels.ordered:
        return kind.marks not in _NOT_FOR_PERIODS and (insist or kind.marks not in _POOR_FOR_PERIODS)
    if kind.marks == "funnel":
        return view.labels.name.casefold() in FUNNEL_HEADINGS
    return kind.time != "always"


def from_view(view: View, order: Order, insist: bool, rng: Random) -> Chart | None:
    kind = order.kind
    series = pick_series(view, order, insist, rng) if takes(order, view, insist) else None
    if not series:
        return None
    rows, note = pick_rows(view, series.columns, order, insist, rng)
    if kind.marks == "tiles":
        rows.sort(key=lambda row: -series.columns[0].values[row])
    labels = [view.labels.texts[row] for row in rows]
    values = [column.values[rows].tolist() for column in series.columns]
    if kind.marks == "waterfall" and not _close(view, series.columns[0], labels, values[0], insist):
        return None
    if not kind.rows.least <= len(labels) <= kind.rows.most or not _suits(order, values, series.columns[0]):
        return None
    if kind.marks in ("rose", "radar") and not (insist or _goes_round(order, view, labels, values)):
        return None
    measures = _measures(order, view, series, values)
    apart = kind.marks in ("points", "dual")
    header = FIELDS.get(kind.marks) or ([measure.label for measure in measures] if apart else series.names)
    whose = series.names[0] if view.measure and len(series.names) == 1 else ""
    subject = ", ".join(filter(None, (whose, view.subject)))
    heading = view.labels.name
    if len({heading, *header}) <= len(header) or set(labels) & set(header):
        return None
    if not view.frame.undrawable.isdisjoint((*labels, *header)):
        return None
    return Chart.of(
        [heading, *header],
        labels,
        values,
        measures,
        type=order.type,
        ordered=view.labels.ordered and kind.marks != "points",
        title=titled(view.frame, _what(series, measures, apart), subject, f" by {heading}{note}"),
        subject=subject,
        series_name=series.across or "Series",
        absent_rows=tuple(label for label in view.labels.texts[:30] if label not in labels),
        **origin(view.frame, view.aggregation),
    )


def origin(frame: Frame, aggregation: str) -> dict[str, Any]:
    return {"credit": frame.credit, "params": {"table": frame.name, "aggregation": aggregation}}


def titled(frame: Frame, what: str, subject: str, ending: str) -> str:
    if subject:
        what += f" {'in' if is_period(subject) else 'for'} {subject}"
    title = what + ending
    return f"{frame.caption}: {title}" if frame.caption.casefold() not in title.casefold() else title


def exact_measure(name: str, unit: str, values: Sequence[float], additive: bool = False) -> Measure:
    """With as many decimals as the values have. It keeps its capital, since it may be a name or a German noun."""
    decimals = max(len(number_text(value).partition(".")[2]) for value in values)
    return Measure(
        name, unit, min(decimals, MOST_DECIMALS), additive, stock=True, proper=name not in ("Value", "Price")
    )


def _measures(order: Order, view: View, series: Series, values: list[list[float]]) -> list[Measure]:
    kind, first = order.kind, series.columns[0]
    if kind.marks in ("points", "dual") or (len(values) == 1 and not view.measure):
        return [
            exact_measure(_name(column), column.unit, own, column.additive or kind.whole == "rows")
            for column, own in zip(series.columns, values, strict=True)
        ]
    name = "Price" if kind.marks == "candles" else series.measure or "Value"
    additive = bool(kind.whole) or (len(values) == 1 and first.additive)
    return [exact_measure(name, first.unit, [value for own in values for value in own], additive)] * len(values)


def _name(column: Numbers) -> str:
    return f"Value in {column.measure}" if is_period(column.measure) else column.measure


def _what(series: Series, measures: list[Measure], apart: bool) -> str:
    """What a title says that the chart shows."""
    if apart:  # a subtitle says what a bubble's area shows
        return listed([measure.name for measure in measures[:2]])
    if measures[0].name != "Value" or len(measures) == 1:
        return measures[0].name
    return listed(series.names) if len("".join(series.names)) < LONGEST_LIST and not series.across else "Values"


def _close(view: View, column: Numbers, labels: list[str], values: list[float], insist: bool) -> bool:
    """Adds the table's closing total to a waterfall. Steps that only rise may be mere parts: they need `insist`."""
    if not view.frame.closing_total or view.subject or view.aggregation != "none" or not values:
        return False
    label, totals = view.frame.closing_total
    labels.append(label)
    values.append(totals.get(column.name, math.nan))
    named = bool(label) and labels.count(label) == 1
    return named and values[0] > 0 and math.isclose(sum(values[:-1]), values[-1]) and (insist or min(values) < 0)


def _goes_round(order: Order, view: View, labels: list[str], values: list[list[float]]) -> bool:
    """A round chart is a natural choice only for all the rows: of several outlines, or of a cycle such as months."""
    if len(labels) < max(LEAST_SPOKES, len(view.labels.texts)):
        return False
    return len(values) > 1 if order.type == "radar" else view.labels.ordered and not is_period(labels[0])


def _suits(order: Order, values: list[list[float]], column: Numbers) -> bool:
    marks, first, grid = order.kind.marks, values[0], np.array(values)
    low, high = grid.min(), grid.max()
    if low == high or (marks in ("points", "dual") and not np.ptp(grid, axis=1).all()):
        return False
    if order.kind.whole == "rows":
        may_be_total = not column.additive and len(first) > 3 and first[-1] > NEARLY_A_TOTAL * sum(first[:-1])
        return low > SMALLEST_SLICE * sum(first) and not may_be_total
    match marks:
        case "stack" | "layers":
            return low >= 0 and (order.type != "percent_bar" or np.allclose(grid.sum(0), 100))
        case "funnel":
            return low > 0 and all(a > b for a, b in pairwise(first))
        case "candles":
            return bool((grid[1] >= grid).all() and (grid[2] <= grid).all())
        case "radar" | "rose":
            return bool(low > high / 8)
        case "points":
            return order.type != "bubble" or min(values[2]) > max(values[2]) / 30
    return low >= 0 or order.type not in ("area", "dual_axis")
