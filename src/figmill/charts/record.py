"""A proven figure, and the sample that it becomes. Neither cares who wrote the table or the script."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from figmill.charts.chart import Chart
from figmill.charts.elements import elements
from figmill.charts.figures.layout import Layout
from figmill.charts.proof.prove import prove
from figmill.charts.proof.reading import Readings
from figmill.charts.tables.order import Order
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.core.errors import Rejected
from figmill.core.generator import numbered
from figmill.core.sample import Sample, Task
from figmill.drawing.fonts import Font
from figmill.drawing.raster import Pixels
from figmill.drawing.scan import Picture, Scan
from figmill.readers.scene import Scene


class Brief(NamedTuple):
    """What is settled before any table is made."""

    order: Order
    engine: str
    scan: Scan


class Proven(NamedTuple):
    facts: ChartFacts
    source: str
    font: Font
    scene: Scene
    pixels: Pixels  # before the scan
    picture: Picture

    @classmethod
    def of(
        cls, chart: Chart, source: str, font: Font, scene: Scene, pixels: Pixels, readings: Readings, scan: Scan,
        layout: Layout | None = None,
    ) -> "Proven":  # fmt: skip
        picture = scan.finish(pixels, list(elements(chart, scene, readings)))
        return cls(ChartFacts(chart, readings, layout, picture.elements), source, font, scene, pixels, picture)


def prove_within(chart: Chart, scene: Scene, pixels: Pixels, font: Font, scan: Scan, most: int | None) -> Readings:
    """The proof of a picture that is to be scanned, and may then have at `most` this many pixels."""
    width, height = scan.warp(*scene.size)[1]
    if most and width * height > most:
        raise Rejected("too many pixels", f"{width} by {height}")
    return prove(chart, scene, pixels, font, scan.min_text)


def record(id: str, brief: Brief, proven: Proven, tasks: Iterable[Task], more: dict[str, Any]) -> Sample:
    order, facts, picture = brief.order, proven.facts, proven.picture
    chart, layout = facts.chart, facts.layout
    params = {
        "type": order.type, **chart.params, "rows": len(chart.labels), "series": len(chart.series) or 1,
        "trend": order.trend or "none", "distribution": order.distribution or "none", "font": proven.font.name,
        "value_labels": any(reading.label for reading in facts.readings.values()), **brief.scan.params(),
        "min_text_px": round(min(line.size for text in proven.scene.texts for line in text.lines), 1),
    }  # fmt: skip
    if layout:
        style = layout.style
        legend = style.legend if layout.keys or (chart.series and style.legend == "direct") else "none"
        params |= {"style": style.house, "legend": legend, "log": style.log, "scale": round(style.dpi / 72, 4)}
    return Sample(
        id=id, kind="chart", engine=brief.engine, image_bytes=picture.data, width=picture.width, height=picture.height,
        source=proven.source, truth=chart.truth(), elements=picture.elements, tasks=numbered(id, tasks),
        params=params | more,
    )  # fmt: skip
