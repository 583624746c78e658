"""What an axis makes of a place along it: a name, a number, or only a position."""

import math
import re
from dataclasses import dataclass

import numpy as np

from figmill.core.notation.numerals import lone_number
from figmill.readers.ruler import Ruler
from figmill.readers.scene import Axis, Mark, Scene, centre
from figmill.scoring.words import key

TICK_SLACK = 2  # pixels by which a tick may miss an even scale
PANEL_SLACK = 1  # pixels by which a mark's middle may lie outside its panel
FIRST_YEAR, LAST_YEAR = 1800, 2100
_POWER = re.compile(r"\$\\mathdefault\{(?:(\d+)\\times)?10\^\{([-−]?\d{1,2})\}\}\$")


def tick_value(text: str) -> float | None:
    if power := _POWER.fullmatch(text):  # as matplotlib labels a logarithmic axis
        factor = power[1] or 1
        exponent = power[2].replace("−", "-")
        return float(f"{factor}e{exponent}")
    found = lone_number(text.replace("\\$", "$"))
    return found and found.written * max(found.scale, 1)


@dataclass(frozen=True, eq=False)
class AxisMeaning:
    places: np.ndarray  # of the ticks, ascending
    names: tuple[str, ...] = ()  # where the ticks are categories
    ruler: Ruler | None = None  # where they are evenly spaced numbers
    years: bool = False

    @classmethod
    def of(cls, axis: Axis) -> "AxisMeaning":
        places, labels = zip(*sorted(axis.ticks), strict=True)
        stated = map(tick_value, labels)
        values = [value for value in stated if value is not None and math.isfinite(value)]
        ruler = Ruler.through(values, places, TICK_SLACK) if len(values) == len(places) else None
        if not ruler:
            return cls(np.array(places), names=tuple(map(key, labels)))
        years = min(values) >= FIRST_YEAR and max(values) <= LAST_YEAR
        return cls(np.array(places), ruler=ruler, years=years)

    @property
    def log(self) -> bool:
        return bool(self.ruler and self.ruler.log)

    @property
    def named(self) -> bool:
        """Years name places too: a bar that stands beside its year's tick is still that year's."""
        return self.years or bool(self.names)

    def values(self, places: np.ndarray) -> np.ndarray:
        """The number at each place, or NaN on an axis of categories."""
        if self.ruler:
            return self.ruler.values_at(places)
        return np.full(len(places), np.nan)

    def name(self, places: np.ndarray) -> list[str]:
        """The category or year at each place. One midway between two goes to the later."""
        if self.years:
            years = self.values(places) + 1e-3
            return [f"{year:.0f}" for year in years]
        borders = (self.places[1:] + self.places[:-1]) / 2
        indices = np.searchsorted(borders, places + 0.5)
        return [self.names[index] for index in indices]


def axes_of(mark: Mark, scene: Scene, direction: str) -> tuple[int, ...]:
    """The axes of the mark's own panel, by their place in the scene; or else one shared with a neighbour."""
    x, y = centre(mark.box)
    own: list[int] = []
    shared: list[int] = []
    for index, axis in enumerate(scene.axes):
        if axis.direction != direction:
            continue
        left, top, right, bottom = axis.panel
        across = left - PANEL_SLACK <= x <= right + PANEL_SLACK
        down = top - PANEL_SLACK <= y <= bottom + PANEL_SLACK
        if across and down:
            own.append(index)
        elif across if direction == "x" else down:
            shared.append(index)
    return tuple(own or shared[:1])
