"""What the slices of a flowchart can be under each combination of its options, and which ones a `--where` leaves."""

import itertools
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from figmill.core.figure_language import current_language
from figmill.core.languages import LANGUAGES
from figmill.core.options import Range, Span
from figmill.core.steering import (
    EITHER,
    OF_ANY_FIGURE,
    QUESTION_KEYS,
    Outlook,
    Possible,
    able_settings,
    can_meet,
    counts,
)
from figmill.core.where import NONE, Where
from figmill.drawing.ink.habits import JOIN_CHANCES
from figmill.drawing.ink.pens import PEN_KINDS
from figmill.drawing.scan import MIN_TEXT_PX, scan_outlook
from figmill.flowcharts.content.knobs import LIMITS, MAX_NODES, PRESETS, RATIOS, Knobs
from figmill.flowcharts.content.labelling import INVENTED_LABELS
from figmill.flowcharts.content.plans import PROCESS_KNOBS, is_process_family
from figmill.flowcharts.engines import ENGINES, engines_for
from figmill.flowcharts.flowchart_style import DIRECTIONS, palettes
from figmill.flowcharts.proof.shape_names import BOXES
from figmill.flowcharts.questions.flowchart_facts import KINDS
from figmill.flowcharts.style_sampling import ARROWHEADS, CURVES, SCHEMES

DEFAULTS = {"difficulty": "medium", "scan": "none", "family": "dag", "look": "clean"}
LOOK_SCHEMES = {"clean": tuple(SCHEMES), "sketch": ("plain",), "stock": ("stock",)}
TEXT_SIZES = Span(MIN_TEXT_PX, 60)  # px
# The questions that only some flowcharts can be asked.
PROCESS_QUESTIONS = ("has_loop", "branch_taken", "walk")
PROGRAM_QUESTIONS = ("printed", "times_run")
LOOP_QUESTIONS = ("on_loop", "loop_length")


class FlowchartSetting(NamedTuple):
    """The options that are dealt to a figure."""

    difficulty: str
    scan: str
    family: str
    look: str
    labels: str
    engine: str


Habit = tuple[str, Callable[[FlowchartSetting], bool]]  # an option, and whether a setting has its usual value


@dataclass(frozen=True, kw_only=True)
class FlowchartOutlook:
    choices: Mapping[str, Collection[str]]  # of each option of a setting
    given: Mapping[str, Sequence[str]]  # those of the options that the user gave
    knobs: Mapping[str, Range]  # likewise
    domains: tuple[str, ...]
    fonts: Mapping[str, tuple[str, ...]]  # by look
    usual_labels: Callable[[str], Sequence[str]]  # of a family

    def settings(self, where: Where) -> list[FlowchartSetting]:
        """Those that can meet the filter. An option that was not given leaves its default only where it must."""
        decks = [self.given.get(name, self.choices[name]) for name in FlowchartSetting._fields]
        combinations = itertools.starmap(FlowchartSetting, itertools.product(*decks))
        settings = filter(self._can_be_drawn, combinations)
        outlooks = {setting: self.of(setting) for setting in settings}
        habits = [habit for name, habit in self._habits(where) if name not in self.given]
        return able_settings(where, outlooks, habits, "flowchart")

    def _can_be_drawn(self, setting: FlowchartSetting) -> bool:
        engine = ENGINES[setting.engine]
        if setting.family == "bpmn" and setting.labels == "code":
            return False
        has_idle_knobs = is_process_family(setting.family) and not set(self.knobs) <= set(PROCESS_KNOBS)
        if has_idle_knobs and "family" not in self.given:
            return False
        return setting.family in engine.families and setting.look in engine.looks

    def _habits(self, where: Where) -> list[Habit]:
        habits = [_default("scan")]
        habits.append(("difficulty", lambda setting: _has_usual_size(setting.difficulty, where)))
        habits += map(_default, ("difficulty", "look", "family"))
        habits.append(("family", lambda setting: setting.family != "bpmn"))
        habits.append(("engine", _has_usual_engine))
        habits.append(("labels", lambda setting: setting.labels in self.usual_labels(setting.family)))
        return habits

    def of(self, setting: FlowchartSetting) -> Outlook:
        outlook = {**OF_ANY_FIGURE, **scan_outlook(setting.scan)}
        outlook |= {name: (value,) for name, value in setting._asdict().items()}
        outlook |= _content_outlook(setting.family, setting.labels)
        outlook |= _style_outlook(setting.engine, setting.family, setting.look)
        outlook["domain"] = (setting.labels,) if setting.labels in INVENTED_LABELS else self.domains
        outlook["font"] = self.fonts[setting.look]
        outlook["language"] = (*LANGUAGES, current_language().code)
        return outlook


def _default(option: str) -> Habit:
    return option, lambda setting: getattr(setting, option) == DEFAULTS[option]


def _has_usual_engine(setting: FlowchartSetting) -> bool:
    usual = engines_for(setting.family, setting.look, None)
    return ENGINES[setting.engine] in usual


def _has_usual_size(difficulty: str, where: Where) -> bool:
    """Whether the difficulty is the nearest to some number of nodes, and of arrows, that is asked for."""
    knobs = Knobs.of(difficulty, {})
    easiest, *_, hardest = PRESETS
    fewest = 0 if difficulty == easiest else knobs.nodes.low
    most = math.inf if difficulty == hardest else knobs.nodes.high
    arrows = Span(fewest * knobs.density.low, most * knobs.density.high)
    for key, span in {"nodes": Span(fewest, most), "arrows": arrows}.items():
        values = where.wanted.get(key)
        if values and not any(can_meet(value, span) for value in values):
            return False
    return True


@cache
def _content_outlook(family: str, labels: str) -> Outlook:
    is_process = is_process_family(family)
    outlook: dict[str, Possible] = {}
    for name in PROCESS_KNOBS if is_process else LIMITS:
        limits = LIMITS[name]
        outlook[name] = Span(*limits) if name in RATIOS else counts(*limits)
    _, most_density = LIMITS["density"]
    outlook["arrows"] = Span(1, MAX_NODES * most_density)
    outlook["lanes"] = EITHER if is_process and labels != "code" else ("false",)
    outlook["loops"] = {"dag": ("false",), "network": ("true",)}.get(family, EITHER)
    if family == "bpmn":
        outlook["partner"] = (NONE, "closed", "open")
    questions = _questions(family, labels)
    outlook |= dict.fromkeys(QUESTION_KEYS, questions)
    outlook["kind"] = ("flowchart", *questions)
    return outlook


def _questions(family: str, labels: str) -> tuple[str, ...]:
    never: list[str] = []
    if family != "process":
        never += PROCESS_QUESTIONS
    if family != "process" or labels != "code":
        never += PROGRAM_QUESTIONS
    if family == "dag":
        never += LOOP_QUESTIONS
    return tuple(name for name in KINDS if name not in never)


@cache
def _style_outlook(engine_name: str, family: str, look: str) -> Outlook:
    engine = ENGINES[engine_name]
    paints = [name for tone in palettes().values() for name in tone]
    outlook: dict[str, Possible] = {"scheme": LOOK_SCHEMES[look], "direction": DIRECTIONS, "notation": ("usual",)}
    outlook["curve"] = tuple(CURVES)
    outlook["arrowhead"] = tuple(ARROWHEADS)
    outlook["min_text_px"] = TEXT_SIZES
    outlook["theme"] = (NONE,) if look == "sketch" else (NONE, *engine.themes)
    outlook["palettes"] = (NONE, *paints) if look == "clean" else (NONE,)
    outlook["shapes"] = (*BOXES, *engine.shapes)
    if look == "sketch":
        outlook |= {"pen": tuple(PEN_KINDS), "writing": tuple(JOIN_CHANCES)}
    return outlook | dict(engine.outlook(family, look))
