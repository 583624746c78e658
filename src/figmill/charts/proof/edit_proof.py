"""The proof of an edit's answer: by a rule where one holds, and otherwise by drawing it."""

from dataclasses import fields
from typing import Any

from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.figures.layout import Layout
from figmill.charts.proof.cell_reading import Readings
from figmill.charts.proof.mark_colours import check_colours
from figmill.charts.proof.prove import prove
from figmill.charts.proof.safe_edits import SHARED_RULES, Change, never
from figmill.core.errors import Rejected
from figmill.drawing.scan import Scan
from figmill.readers.scene import Scene

# These only hold other fields, or follow from the table.
_NOT_CHANGES = {"chart", "style", "categories"}


def prove_edit(change: Change, engine: str, old_source: str, new_source: str) -> None:
    """Raises `Rejected` unless the new source differs in one thing, and draws its own table legibly."""
    changed = changed_fields(change.before, change.after)
    if new_source == old_source or not changed:
        raise Rejected("nothing changes", "the source is as it was")
    if len(changed) > 1:
        raise Rejected("edit differs from instruction", f"it changes {' and '.join(sorted(changed))}")
    rules = {**SHARED_RULES, **change.before.chart.family.proof.safe_edits}
    is_safe = rules.get(changed.pop(), never)
    if not is_safe(change):
        draw_and_prove(change.after, engine, new_source)


def draw_and_prove(layout: Layout, engine: str, source: str) -> tuple[Scene, Readings]:
    style = layout.style
    scene, pixels = CHART_ENGINES[engine].draw(source, style.font, style.dpi)
    readings = prove(layout.chart, scene, pixels, style.font, Scan().min_text)
    check_colours(layout.chart, scene, readings, colours_of(layout))
    return scene, readings


def colours_of(layout: Layout) -> dict[str, str]:
    """The colour that a layout gives each key, series or row, and that its tasks will name."""
    chart, colours = layout.chart, layout.style.colours
    names = layout.keys or chart.series or chart.labels
    if len(colours) == 1:
        return dict.fromkeys(names, colours[0])
    return dict(zip(names, colours, strict=False))


def changed_fields(before: Layout, after: Layout) -> set[str]:
    changed = _differences(before, after)
    changed |= _differences(before.style, after.style)
    changed |= _differences(before.chart, after.chart)
    return changed - _NOT_CHANGES


def _differences(one: Any, other: Any) -> set[str]:
    names = [field.name for field in fields(one)]
    return {name for name in names if getattr(one, name) != getattr(other, name)}
