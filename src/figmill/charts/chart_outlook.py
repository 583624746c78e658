"""What the slices of a chart can be for each type, engine and scan, and the options that a `--where` narrows."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from figmill.charts.annotations.annotation_facts import HasAnnotation
from figmill.charts.annotations.choosing import ANNOTATIONS, NO_ANNOTATIONS
from figmill.charts.chart_words import WORDS
from figmill.charts.composite.across_panels import ACROSS_KINDS
from figmill.charts.composite.composite_elements import TYPE_NAME as COMPOSITE
from figmill.charts.composite.composite_generator import PANEL_COUNTS, RELATIONS, panel_types
from figmill.charts.composite.layout_questions import LAYOUT_KINDS
from figmill.charts.composite.theme_panels import topics
from figmill.charts.figures.writing import writer_of
from figmill.charts.tables.order import ROW_LIMITS, SERIES_LIMITS, Wishes
from figmill.charts.tables.spreads import DISTRIBUTIONS
from figmill.charts.tables.themes import themes
from figmill.charts.tables.trends import TRENDS
from figmill.charts.tasks.general import missing_cells
from figmill.charts.tasks.question_picking import GENERAL_KINDS, kinds_for
from figmill.charts.types import FAMILY_OF, TYPES
from figmill.core.figure_language import current_language
from figmill.core.options import Span
from figmill.core.steering import (
    EITHER,
    OF_ANY_FIGURE,
    QUESTION_KEYS,
    Outlook,
    Possible,
    able_settings,
    counts,
    named,
    narrowed_range,
)
from figmill.core.where import NONE, Where
from figmill.drawing.scan import SCANS, scan_outlook

ANY_SIZE = Span(0, math.inf)
LEGENDS = (NONE, "top", "bottom", "right", "inside", "direct", "header")


class ChartSetting(NamedTuple):
    type: str
    engine: str
    scan: str


@dataclass(frozen=True, kw_only=True)
class ChartOutlook:
    """From the options as they were given."""

    types: Sequence[str]
    engines: Sequence[str]
    scans: Sequence[str] | None
    themes: tuple[str, ...]  # none, where the tables are a user's own
    styles: tuple[str, ...]
    fonts: tuple[str, ...]

    def settings(self, where: Where) -> list[ChartSetting]:
        """Those that can meet the filter. Scans that were not asked for come in only where they must."""
        decks = self.types, self.engines, self.scans or SCANS
        combinations = itertools.starmap(ChartSetting, itertools.product(*decks))
        settings = filter(self._can_be_drawn, combinations)
        outlooks = {setting: self.of(setting) for setting in settings}
        habits = [] if self.scans else [lambda setting: setting.scan == "none"]
        return able_settings(where, outlooks, habits, "chart")

    def _can_be_drawn(self, setting: ChartSetting) -> bool:
        if setting.type == COMPOSITE:
            return bool(self.themes)
        return bool(writer_of(setting.engine, setting.type))

    def of(self, setting: ChartSetting) -> Outlook:
        outlook = {**OF_ANY_FIGURE, **scan_outlook(setting.scan)}
        outlook["type"] = (setting.type,)
        outlook["engine"] = (setting.engine,)
        outlook["style"] = self.styles
        outlook["language"] = (current_language().code,)
        outlook["font"] = self.fonts
        outlook["scale"] = outlook["min_text_px"] = ANY_SIZE
        if setting.type == COMPOSITE:
            outlook |= _composite_outlook(setting.engine)
            outlook["theme"] = (*self.themes, *topics())
            return outlook
        outlook |= _single_outlook(setting.type, setting.engine)
        if not self.themes:
            outlook |= dict.fromkeys(("trend", "distribution", "annotations"), (NONE,))
            return outlook | dict.fromkeys(("table", "aggregation"))
        kind = FAMILY_OF[setting.type].tables.themes
        outlook["theme"] = tuple(name for name in self.themes if themes()[name].kind == kind)
        return outlook


@cache
def _single_outlook(type: str, engine: str) -> Outlook:
    kind = TYPES[type]
    family = FAMILY_OF[type]
    drawable = [name for name in family.annotations.kinds if engine in ANNOTATIONS[name].engines]
    outlook: dict[str, Possible] = {"annotations": (NO_ANNOTATIONS, *drawable), "legend": LEGENDS}
    outlook["rows"] = counts(*kind.rows.limits)
    outlook["series"] = counts(1, kind.series.most)
    outlook["trend"] = (NONE,) if kind.time == "never" else (NONE, *TRENDS)
    outlook["distribution"] = tuple(DISTRIBUTIONS) if family.tables.distributed else (NONE,)
    may_print = family.drawing.value_labels != "never" or family.coordinates  # a point may have its size printed
    outlook["value_labels"] = EITHER if may_print else ("false",)
    outlook["missing_cells"] = EITHER if kind.takes_missing else ("false",)
    outlook |= dict.fromkeys(("log", "horizontal", "negatives", "grid_lines", "dark"), EITHER)
    outlook["title"] = (NONE, "plain", "headline")
    questions = [name for name in kinds_for(family.tasks) if _annotation_for(name) in (*drawable, "")]
    if not kind.takes_missing:
        questions = [name for name in questions if name not in missing_cells.KINDS]
    return outlook | _asking(questions)


@cache
def _composite_outlook(engine: str) -> Outlook:
    types = tuple(panel_types(engine))
    outlook: dict[str, Possible] = {"relation": tuple(RELATIONS), "panel_types": types, "grid": None}
    outlook["panel_count"] = counts(min(PANEL_COUNTS), max(PANEL_COUNTS))
    outlook["lettering"] = (NONE, *WORDS.in_english.texts("composites.letterings"))
    outlook["shared_axes"] = (NONE, "x", "y", "xy")
    outlook["legend"] = (NONE, "shared", "separate")
    outlook |= {"dashboard": EITHER, "value_labels": EITHER}
    of_panels = [name for type in types for name in kinds_for(FAMILY_OF[type].tasks)]
    return outlook | _asking([*LAYOUT_KINDS, *ACROSS_KINDS, *of_panels])


def _asking(questions: Sequence[str]) -> dict[str, Possible]:
    distinct = tuple(dict.fromkeys(questions))
    return {**dict.fromkeys(QUESTION_KEYS, distinct), "kind": ("chart", *distinct)}


def _annotation_for(question: str) -> str:
    """The kind of annotation that a question is about, if any."""
    suits = GENERAL_KINDS[question].suits if question in GENERAL_KINDS else None
    return suits.annotation.kind if isinstance(suits, HasAnnotation) else ""


def narrowed_wishes(where: Where, wishes: Wishes) -> Wishes:
    """Only the sizes, trends and distributions that the filter can keep."""
    rows = _narrowed_span(where, "rows", wishes.rows, Span(*ROW_LIMITS))
    series = _narrowed_span(where, "series", wishes.series, Span(*SERIES_LIMITS))
    trends = _narrowed_names(where, "trend", wishes.trends, TRENDS)
    distributions = _narrowed_names(where, "distribution", wishes.distributions, DISTRIBUTIONS)
    return Wishes(rows, series, trends, distributions)


def _narrowed_span(where: Where, key: str, given: Span | None, limits: Span) -> Span | None:
    if key not in where.wanted:
        return given
    return narrowed_range(where, key, str(given) if given else None, limits)


def _narrowed_names(where: Where, key: str, given: tuple[str, ...], known: Iterable[str]) -> tuple[str, ...]:
    if where.allows(key, NONE):
        return given
    return named(where, [key], given or known) or given


def questions_asked(where: Where) -> tuple[str, ...]:
    """The kinds of question that the filter names."""
    own = [name for family in FAMILY_OF.values() for name in family.tasks.questions]
    known = dict.fromkeys([*GENERAL_KINDS, *own, *LAYOUT_KINDS, *ACROSS_KINDS])
    return named(where, QUESTION_KEYS, known)


def annotations_needed(questions: Sequence[str]) -> tuple[str, ...]:
    """The kinds of annotation of which a chart must have one, to be asked any of these questions."""
    kinds = set(map(_annotation_for, questions))
    return () if "" in kinds else tuple(kind for kind in ANNOTATIONS if kind in kinds)


def need_missing_cells(questions: Sequence[str]) -> bool:
    return bool(questions) and all(name in missing_cells.KINDS for name in questions)
