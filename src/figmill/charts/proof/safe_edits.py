"""Which edits of a proven chart need no drawing to be proven.

An edited source comes from the same writer as the proven one, with one thing in its layout changed and every margin
kept. A rule says, from the two layouts, that this change shows in the picture and can break no check of the proof.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from figmill.charts.figures.arranging import heading_room
from figmill.charts.figures.style import title_size
from figmill.charts.proof.cell_reading import Readings
from figmill.charts.proof.names import MIN_DISTANCE
from figmill.charts.proof.visibility import MIN_FROM_GROUND
from figmill.drawing.colour import distance, rgb

if TYPE_CHECKING:
    from figmill.charts.figures.layout import Layout


class Change(NamedTuple):
    before: Layout
    after: Layout
    readings: Readings  # of the proven picture

    @property
    def had_value_labels(self) -> bool:
        return any(reading.label for reading in self.readings.values())


EditRule = Callable[[Change], bool]


def never(change: Change) -> bool:
    return False


def _fits_page(text: str, layout: Layout, size: float, bold: bool = False) -> bool:
    style = layout.style
    if style.font.missing(text):
        return False
    return style.font.width(text, size, bold) <= heading_room(layout.chart, style)


def _title_fits(change: Change) -> bool:
    """The old title may have been all that named the measure, so the new one must name it too."""
    after = change.after
    if not change.before.title or after.title != after.chart.title:
        return False
    names_measure = after.chart.measure.name.casefold() in after.title.casefold()
    return names_measure and _fits_page(after.title, after, title_size(after.style), after.style.bold)


def _source_line_fits(change: Change) -> bool:
    return bool(change.before.note) and _fits_page(change.after.note, change.after, change.after.style.small)


def _title_gets_lighter(change: Change) -> bool:
    return bool(change.before.title) and not change.after.style.bold


def colours_stand_apart(change: Change) -> bool:
    """Text on or beside a mark takes its ink from the mark's colour, so it stays legible."""
    style = change.after.style
    for new in set(style.colours) - set(change.before.style.colours):
        others = [colour for colour in style.colours if colour != new]
        if not _far_from(new, others, MIN_DISTANCE):
            return False
        if not _far_from(new, [style.background, style.panel], MIN_FROM_GROUND):
            return False
    return True


def _far_from(colour: str, others: list[str], least: float) -> bool:
    return all(distance(rgb(colour), rgb(other)) >= least for other in others)


def _grid_crosses_no_text(change: Change) -> bool:
    return not change.after.style.grid or not change.had_value_labels


def _axis_takes_over(change: Change) -> bool:
    """A value axis has a tick on each side of every value, so it gives what the labels gave."""
    style = change.after.style
    if change.after.chart.missing:  # without its label, a very short bar passes for an absent one
        return False
    return change.had_value_labels and not style.labels and not style.bare


def _has_fewer_annotations(change: Change) -> bool:
    return set(change.after.chart.annotations) < set(change.before.chart.annotations)


def _bars_get_narrower(change: Change) -> bool:
    return change.after.style.bar_width < change.before.style.bar_width


def rows_keep_their_room(change: Change) -> bool:
    """For one series of positive values, each in a band of its own, that is sorted, shortened or corrected."""
    before, after = change.before, change.after
    if before.chart.series or before.chart.headline or len(before.style.colours) > 1:
        return False
    old, new = before.chart.values[0], after.chart.values[0]
    if not 0 < min(old) <= min(new) or max(new) > max(old):
        return False
    if before.style.labels and _widest_value(after) > _widest_value(before):
        return False
    if after.categories == before.categories:
        return True
    wrapped = any("\n" in name for name in before.categories)
    crowded = before.angle or before.every > 1 or (wrapped and before.chart.horizontal)
    return not crowded and set(after.categories) <= set(before.categories)


def _widest_value(layout: Layout) -> float:
    style = layout.style
    labels = map(layout.number, layout.chart.values[0])
    return max(style.font.width(label, style.size) for label in labels)


# By the name of the field of the layout, its style or its chart that changes.
SHARED_RULES: dict[str, EditRule] = {
    "title": _title_fits,
    "credit": _source_line_fits,
    "bold": _title_gets_lighter,
    "colours": colours_stand_apart,
    "annotations": _has_fewer_annotations,
    "grid": _grid_crosses_no_text,
    "labels": _axis_takes_over,
    "bar_width": _bars_get_narrower,
}
