"""The options under which figmill draws figures like some that were evaluated."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.composite.composite_elements import TYPE_NAME as COMPOSITE
from figmill.charts.types import TYPES
from figmill.core.figure_language import built_in_languages
from figmill.core.generator import Generator
from figmill.core.sample import ENGLISH
from figmill.core.where import Slices, is_met
from figmill.core.yaml_files import read_yaml
from figmill.evaluation.cases import CaseSelection

Options = dict[str, Any]
LEAST_SHARE = 0.1  # of the commonest sort's figures, that another sort must have to be drawn too
NODE_LIMITS = (4, 40)  # of a flowchart that stands for an imported one
OUTLIERS = 0.1  # the share at each end of imported flowcharts' sizes that is left out


class Lookalike(NamedTuple):
    kind: str
    share: float  # of the figures
    options: Options
    is_guessed: bool  # whether its figures did not say how they were made


class FigureMaker(NamedTuple):
    generator: Callable[..., Generator]
    choices: Mapping[str, Collection[str]]  # options that are copied from the figures' slices, with their values
    sizes: Collection[str]  # options that are copied from the dataset's own recipe


@cache
def maker_of(kind: str) -> FigureMaker:
    """Imported on first use, since a run on flowcharts should not wait for matplotlib."""
    if kind == "flowchart":
        from figmill.flowcharts.content.knobs import LIMITS
        from figmill.flowcharts.flowchart_generator import CHOICES, Flowcharts

        return FigureMaker(Flowcharts, CHOICES, (*LIMITS, "max_pixels"))
    from figmill.charts.chart_generator import Charts
    from figmill.drawing.scan import SCANS

    choices = {"engine": CHART_ENGINES, "type": (*TYPES, COMPOSITE), "scan": SCANS}
    return FigureMaker(Charts, choices, ("rows", "series", "max_pixels"))


class Lookalikes:
    """`figures` has the slices of each evaluated figure, by its id."""

    def __init__(self, selection: CaseSelection, figures: Mapping[str, Slices]) -> None:
        self.selection = selection
        self.figures = figures
        self.recipes = [split.recipe for split in selection.splits.values()]
        self._recorded = dict(_entries(self.recipes))

    def of(self, ids: Collection[str]) -> list[Lookalike]:
        """One for each sort of these figures. What does not mix freely makes a sort: kind, family, size, language."""
        sorts = defaultdict(list)
        for id in ids:
            slices = self.figures[id]
            if slices["kind"][0] in _usual():
                sorts[slices["kind"], slices.get("family"), self._sizes(slices), _language(slices)].append(id)
        most = max(map(len, sorts.values()), default=0)
        common = {sort: own for sort, own in sorts.items() if len(own) >= LEAST_SHARE * most}
        total = sum(map(len, common.values()))
        return [self._lookalike(own, len(own) / total) for own in common.values()]

    def seeds(self) -> set[Any]:
        return {value for option, value in _entries(self.recipes) if option.rpartition(": ")[2] == "seed"}

    def _sizes(self, slices: Slices) -> tuple[tuple[str, Any], ...]:
        prefix = f"part {slices['part'][0]}: " if "part" in slices else ""
        given = {name: self._recorded.get(prefix + name) for name in maker_of(slices["kind"][0]).sizes}
        return tuple((name, value) for name, value in given.items() if isinstance(value, str | int))

    def _lookalike(self, ids: Sequence[str], share: float) -> Lookalike:
        first = self.figures[ids[0]]
        [kind] = first["kind"]
        seen = {name: self._seen(name, known, ids) for name, known in maker_of(kind).choices.items()}
        options = _usual()[kind] | {name: values for name, values in seen.items() if values}
        options |= dict(self._sizes(first))
        if language := _language(first):
            options["language"] = language
        is_guessed = not all(seen.values())
        if is_guessed and "nodes" not in options and (nodes := self._node_range(ids)):
            options["nodes"] = nodes
        return Lookalike(kind, share, options, is_guessed)

    def _seen(self, name: str, known: Collection[str], ids: Sequence[str]) -> list[str]:
        seen = {value for id in ids for value in self.figures[id].get(name, ())}
        return [value for value in known if is_met(value, seen)]

    def _node_range(self, ids: Sequence[str]) -> str:
        """From the flowcharts' triples, where they have any."""
        least, most = NODE_LIMITS
        counts = []
        for truth in self.selection.column("truth", ids):
            triples = json.loads(truth).get("triples", ())
            if names := {name for head, _, tail in triples for name in (head, tail)}:
                counts.append(min(most, max(least, len(names))))
        if not counts:
            return ""
        counts.sort()
        cut = int(OUTLIERS * len(counts))
        return f"{counts[cut]}-{counts[-1 - cut]}"


def _language(slices: Slices) -> str:
    """The built-in language that a figure is drawn in; nothing for English, or for a user's own."""
    stated = slices.get("language", ())
    for code, language in built_in_languages().items():
        if code != ENGLISH and (is_met(code, stated) or is_met(language.name, stated)):
            return code
    return ""


@cache
def _usual() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_name("lookalikes.yaml")))


def _entries(value: object) -> Iterator[tuple[str, Any]]:
    """Every option of a generator's recipe with its value, at any depth: a selection holds its sources' recipes."""
    if isinstance(value, dict):
        if "seed" in value:
            yield from value.items()
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _entries(item)
