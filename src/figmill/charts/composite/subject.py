"""What a composite is about, and where each of its panels gets a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from figmill.charts.chart import Chart

# Gives one panel's chart, whose title is the panel's. A call with other dice gives a stand-in on the same matter.
PanelMaker = Callable[[Random], Chart]


@dataclass(frozen=True, kw_only=True)
class Subject:
    relation: str  # how the panels belong together: views, multiples, samples or themes
    theme: str
    title: str
    credit: str
    makers: Sequence[PanelMaker]
    alike: bool = False  # the panels are of one type and one measure, so they may share their axes
    takes_headlines: bool = False  # a figure of one panel can be named without that panel's title
