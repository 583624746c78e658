"""What a proven composite can tell, and the words by which a task points at one of its panels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from figmill.charts.chart import Chart
from figmill.charts.composite.composite_page import CompositePage
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.core.questions import Answer
from figmill.core.sample import Element

BY_LETTER_CHANCE = 0.7
_SPELLINGS = ("({})", "{})", "panel {}", "panel ({})", "panel {})")  # of a letter, in a reply


@dataclass(frozen=True)
class CompositeFacts:
    page: CompositePage
    panels: Sequence[ChartFacts]
    frame: Sequence[Element]  # what stands around the panels

    @property
    def indices(self) -> range:
        return range(len(self.panels))

    def chart(self, index: int) -> Chart:
        return self.panels[index].chart

    def by_place(self, index: int) -> str:
        return f"the {self.page.grid.place(index)}"

    def name(self, index: int) -> str:
        """By its letter, if it has one: "panel (b)", "panel B" or "the top left panel"."""
        lettering = self.page.lettering
        if not lettering.form:
            return self.by_place(index)
        letter = lettering.letter(index)
        in_brackets = letter.islower() or ")" in lettering.form
        return f"panel ({letter})" if in_brackets else f"panel {letter}"

    def some_name(self, index: int, rng: Random) -> str:
        if rng.random() < BY_LETTER_CHANCE:
            return self.name(index)
        return self.by_place(index)

    def panel_answer(self, index: int, reasoning: str, **slots: str) -> Answer:
        """A panel as an answer: its letter, or its title where it has none."""
        letter = self.page.lettering.letter(index)
        if not letter:
            return Answer(slots, self.chart(index).title, reasoning)
        spellings = tuple(spelling.format(letter) for spelling in _SPELLINGS)
        return Answer(slots, letter, reasoning, alternatives=spellings)


def without_neighbours_names(chart: Chart, page: CompositePage) -> Chart:
    """A name that another panel shows is no name that the figure lacks."""
    texts = [text for plan in page.plans for text in plan.chart.texts()]
    shown = " ".join(texts)
    rows = tuple(name for name in chart.absent_rows if name not in shown)
    series = tuple(name for name in chart.absent_series if name not in shown)
    return replace(chart, absent_rows=rows, absent_series=series)
