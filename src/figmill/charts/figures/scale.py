"""A value axis: its limits, its ticks and how they are written."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from figmill.charts.chart import CURRENCIES, Chart, Measure
from figmill.charts.claims import claims
from figmill.charts.figures.style import Style, widest
from figmill.core.errors import Rejected
from figmill.core.table import number_text

_FROM_ZERO = ("bars", "stack", "layers", "bins", "rose", "radar", "spans", "waterfall", "panels", "dual")


@dataclass(frozen=True)
class Format:
    digits: str  # the same in Python and in d3, such as ",.1f"
    prefix: str = ""
    suffix: str = ""
    divisor: int = 1

    @classmethod
    def of(cls, measure: Measure, style: Style, decimals: int, signed: bool, divisor: int = 1) -> "Format":
        prefix = measure.unit if style.affixes and measure.unit in CURRENCIES and not signed else ""
        suffix = "%" if measure.unit == "%" and (style.affixes or measure.name.startswith("Share")) else ""
        return cls(
            f"{',' * style.commas}.{decimals}f", prefix, {1: "", 10**3: "k", 10**6: "M"}[divisor] + suffix, divisor
        )

    def __call__(self, value: float) -> str:
        return f"{self.prefix}{value / self.divisor:{self.digits}}{self.suffix}"


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: tuple[float, ...]
    format: Format
    log: bool = False

    @classmethod
    def around(
        cls, values: Sequence[float], measure: Measure, style: Style, *, count: int, zero: bool,
        below: float = 0.0, above: float = 0.0,
    ) -> "Scale":  # fmt: skip
        """About `count` round steps that hold the values, with these shares of their span left free at the ends."""
        if style.log:
            return cls._logarithmic([value for value in values if value > 0], measure, style, above)
        low, high = min([*values, 0] if zero else values), max([*values, 0] if zero else values)
        span = high - low or abs(high) or 1
        power = 10.0 ** math.floor(math.log10(span / count))
        step = next(power * factor for factor in (1, 2, 2.5, 5, 10) if span / (power * factor) <= count
                    and (factor != 2.5 or power >= 10))  # fmt: skip
        step = max(step, 1) if not measure.decimals else step
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        ticks = tuple(_tidy(step * index) for index in range(first, max(last, first + 1) + 1))
        bottom = ticks[0] if zero and low == 0 else min(ticks[0], _outward(low - below * span, step, math.floor))
        top = max(ticks[-1], _outward(high + above * span, step, math.ceil))
        scaled = any(word in measure.unit for word in ("thousand", "illion"))
        divisor = 1 if scaled else 10**6 if step >= 10**6 else 10**3 if style.compact and step >= 1000 else 1
        return cls(bottom, top, ticks, Format.of(measure, style, _decimals(step / divisor), low < 0, divisor))

    @classmethod
    def _logarithmic(cls, values: Sequence[float], measure: Measure, style: Style, above: float) -> "Scale":
        low, high = min(values) / 1.3, max(values)
        powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
        steps = [
            _tidy(factor * 10.0**power) for power in powers for factor in ((1, 2, 5) if high / low < 120 else (1,))
        ]
        first, last = max(s for s in steps if s <= low), min(s for s in steps if s >= high)
        top = max(last, _tidy(float(f"{high * (high / first) ** above:.2g}")))
        ticks = tuple(step for step in steps if first <= step <= last)
        return cls(first, top, ticks, Format.of(measure, style, _decimals(first), False), True)

    def share(self, value: float) -> float:
        """How far along the axis a value lies."""
        if self.log:
            return math.log(max(value, self.low) / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)


def _outward(value: float, step: float, direction: Callable[[float], int]) -> float:
    return _tidy(direction(round(value / step * 5, 6)) * step / 5)


def _tidy(value: float) -> float:
    value = float(f"{value:.12g}")
    return int(value) if value % 1 == 0 else value


def _decimals(value: float) -> int:
    return len(number_text(_tidy(value)).partition(".")[2])


def scales_for(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    marks = chart.marks
    count = (
        3 if marks == "panels" and chart.horizontal else 5 if marks == "radar" else max(4, min(10, int(height / 25)))
    )
    if marks in ("points", "dual"):
        pad = 0.18 if chart.type == "bubble" else 0.08
        return tuple(
            Scale.around(values, measure, style, count=8, zero=marks == "dual" and not axis, below=pad, above=pad)
            for axis, (values, measure) in enumerate(zip(chart.values[:2], chart.measures, strict=False))
        )
    values = [end for claim in claims(chart) for end in claim.ends]
    zero = marks in _FROM_ZERO or chart.type in ("area", "lollipop") or (marks == "lines" and style.zero)
    free = 0.0 if marks in ("stack", "layers", "spans", "radar", "rose", "funnel") else 0.03
    if style.labels and free:
        number = Format.of(chart.measure, style, chart.measure.decimals, False)
        length = (style.width - 150) / (len(chart.names) * 1.15 if marks == "panels" else 1)
        if min(length, height) <= 0:
            raise Rejected("no room for the plot", "the labels take the whole page")
        reach = (widest(map(number, values), style) + 14) / length if chart.horizontal else 2.6 * style.size / height
        free = reach / max(0.3, 1 - reach * (1 if min(values) >= 0 and zero else 2))
    if chart.horizontal and marks != "panels":
        count = min(10, max(3, int(0.6 * style.width / (widest([f"{max(map(abs, values)):,.0f}.0%"], style) + 10))))
    above = free + (0.2 if style.legend == "inside" and chart.series else 0)
    if marks == "spans":  # a fine axis, so that whole days or weeks can be counted off
        count = max(
            count, int(0.62 * style.width / (widest([f"{max(values):,.{chart.measure.decimals}f}"], style) + 6))
        )
    scale = Scale.around(values, chart.measure, style, count=count, zero=zero, below=free, above=above)
    if chart.type == "percent_bar":
        return (replace(scale, high=100, ticks=tuple(range(0, 101, 20 if style.variant else 10))),)
    if marks == "rose":
        return (replace(scale, high=max(values), ticks=tuple(tick for tick in scale.ticks if tick < max(values))),)
    if marks == "funnel":
        reach = max(values) * (
            1 + 2.6 * (widest([f"{2 * max(values):,.{chart.measure.decimals}f}%"], style) + 8) / (0.65 * style.width)
        )
        return (replace(scale, low=min(values), high=float(f"{reach:.3g}")),)
    return (scale,)
