"""What an axis makes of a place along it: a name, a number, or only a position."""

import re
from dataclasses import dataclass

import numpy as np

from figmill.core.notation.numerals import lone_number
from figmill.readers.scene import Axis, Mark, Scene
from figmill.scoring.words import key

_POWER = re.compile(r"\$\\mathdefault\{(?:(\d+)\\times)?10\^\{([-−]?\d{1,2})\}\}\$")


def tick_value(text: str) -> float | None:
    if power := _POWER.fullmatch(text):  # as matplotlib labels a logarithmic axis
        return float(f"{power[1] or 1}e{power[2].replace('−', '-')}")
    found = lone_number(text.replace("\\$", "$"))
    return found and found.written * max(found.scale, 1)


@dataclass(frozen=True, eq=False)
class AxisMeaning:
    places: np.ndarray  # of the ticks, ascending
    names: tuple[str, ...] = ()  # where the ticks are categories
    line: tuple[float, float] | None = None  # slope and intercept, where they are evenly spaced numbers
    log: bool = False
    years: bool = False

    @classmethod
    def of(cls, axis: Axis) -> "AxisMeaning":
        ticks = sorted(axis.ticks)
        places, values = np.array([tick.at for tick in ticks]), np.array([tick_value(t.text) for t in ticks], float)
        if np.isfinite(values).all() and places[-1] > places[0] and values[0] != values[-1]:
            for log in (False, True) if values.min() > 0 else (False,):
                levels = np.log(values) if log else values
                slope = (levels[-1] - levels[0]) / (places[-1] - places[0])
                if np.abs((levels - levels[0]) / slope + places[0] - places).max() < 2:
                    years = bool(values.min() >= 1800 and values.max() <= 2100)
                    return cls(places, (), (slope, levels[0] - slope * places[0]), log, years)
        return cls(places, tuple(key(tick.text) for tick in ticks))

    @property
    def named(self) -> bool:
        """Years name places too: a bar that stands beside its year's tick is still that year's."""
        return self.years or bool(self.names)

    def values(self, places: np.ndarray) -> np.ndarray:
        slope, intercept = self.line or (np.nan, np.nan)
        levels = places * slope + intercept
        return np.asarray(np.exp(levels.clip(-200, 200)) if self.log else levels)

    def name(self, places: np.ndarray) -> list[str]:
        if self.years:
            return [f"{year:.0f}" for year in self.values(places) + 1e-3]
        between = (self.places[1:] + self.places[:-1]) / 2
        return [self.names[index] for index in np.searchsorted(between, places + 0.5)]


def axes_of(mark: Mark, scene: Scene, direction: str) -> tuple[int, ...]:
    """The axes of the mark's own panel, by their place in the scene; or else one shared with a neighbour."""
    left, top, right, bottom = mark.box
    x, y = (left + right) / 2, (top + bottom) / 2
    own: list[int] = []
    shared: list[int] = []
    for index, (its_direction, _, _, panel) in enumerate(scene.axes):
        across, down = panel[0] - 1 <= x <= panel[2] + 1, panel[1] - 1 <= y <= panel[3] + 1
        if its_direction == direction and (across if direction == "x" else down):
            (own if across and down else shared).append(index)
    return tuple(own or shared[:1])
