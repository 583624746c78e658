"""What a figure's prompt teaches with: scripts that passed, and matplotlib's own documentation."""

import heapq
import inspect
import re
from collections import defaultdict, deque
from functools import cache, partial

from matplotlib.axes import Axes

from figmill.authoring.scripts import FIGURE_ENGINE
from figmill.authoring.stage import worded
from figmill.charts.chart_generator import Charts
from figmill.core.seeds import stream
from figmill.drawing.isolated_pyplot import DEJAVU

WINDOW = 512  # the most attempts that may be under way
SEEDS = 4  # of figmill's own scripts, for each type
NEWEST = 200  # of the model's, that a prompt draws from
LONGEST = 4000  # characters of a script that may serve as an example
DESCRIBED = 5  # parameters of a function
_SETTING = re.compile(r"[gs]et|invert_|add_|tick_params|axis|margins|grid|ax[hv]line|legend|text|annotate|twinx")


class ScriptPool:
    """One thread adds while others pick."""

    def __init__(self) -> None:
        self._passed: dict[str, deque[tuple[int, str]]] = defaultdict(partial(deque, maxlen=NEWEST + WINDOW))

    def add(self, type: str, attempt: int, source: str) -> None:
        if len(source) <= LONGEST:
            self._passed[type].append((attempt, source))

    def pick(self, type: str, count: int, before: int, name: tuple[str | int, ...]) -> list[str]:
        """From figmill's scripts and those of the attempts `before` this one.

        Each script draws a lot of its own, so one script more or less changes few prompts, and the cache keeps its use.
        """
        scripts = list(self._passed.get(type, ()))
        passed = {attempt: source for attempt, source in scripts if attempt < before}
        own_numbers = range(-SEEDS, 0)
        newest = sorted(passed)[-NEWEST:]

        def lot(number: int) -> float:
            return stream(*name, "example", number).random()

        chosen = heapq.nsmallest(count, [*own_numbers, *newest], key=lot)
        return [passed.get(number) or own_script(type, -1 - number) for number in chosen]


@cache
def own_script(type: str, number: int) -> str:
    charts = Charts(engine=FIGURE_ENGINE.name, type=type, split="examples")
    charts.tables.untidy = False
    charts.font = DEJAVU  # as in the sandbox
    # A source line is left out: the model would have to make one up, and that is stray text.
    return re.sub(r'^fig\.text\(.*"Source: .*\n', "", charts[number].source, flags=re.M)


@cache
def documentation(type: str) -> str:
    """Of the functions that figmill's own script draws this type's marks with."""
    names = dict.fromkeys(re.findall(r"\b(?:ax|right)\.(\w+)\(", own_script(type, 0)))
    entries = [_entry(name) for name in names if not _SETTING.match(name)] or [_entry("add_patch")]
    return worded("documentation", version=FIGURE_ENGINE.version(), entries="\n\n".join(entries))


def _entry(name: str) -> str:
    """The signature, the summary, and the first sentence on each of the first parameters."""
    function = getattr(Axes, name)
    text = inspect.getdoc(function) or ""
    signature = str(inspect.signature(function)).replace("self, ", "")
    signature = re.sub(r"<[^>]*>", "...", signature)
    summary = text.partition("\n\n")[0]
    lines = [f"Axes.{name}{signature}", _sentence(summary)]
    sections = re.split(r"^[\w ]+\n-{4,}$", text, flags=re.M)
    first_section = sections[1] if len(sections) > 1 else ""
    parameters = re.findall(r"^(\w[\w, ]*) : .*\n((?: +\S.*\n)+)", first_section, re.M)
    for names, told in parameters[:DESCRIBED]:
        lines.append(f"  {names}: {_sentence(told)}")
    return "\n".join(lines)


def _sentence(text: str) -> str:
    return re.split(r"(?<=[a-z)*]\.) (?=[A-Z])", " ".join(text.split()))[0]
