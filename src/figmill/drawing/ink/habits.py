"""What makes one person's handwriting their own. Lengths are in capitals' heights."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from figmill.core.seeds import weighted

MANNERS = {"printed": 5, "half joined": 3, "joined": 2}  # and how many writers in ten have each
JOIN_CHANCES = {"printed": 0.0, "half joined": 0.55, "joined": 1.0}
BORROWED_SHARES = (0, 0, 0, 0.3, 0.6, 1)
USUAL_SLANT = 0.05


class Latitude(NamedTuple):
    """The least and the most of a habit, among the neatest writers and among the freest."""

    neat: tuple[float, float]
    free: tuple[float, float]

    def at(self, freedom: float) -> tuple[float, float]:
        least, most = self.neat
        free_least, free_most = self.free
        least += freedom * (free_least - least)
        most += freedom * (free_most - most)
        return least, most


SLANTS = Latitude(neat=(-0.1, 0.2), free=(-0.3, 0.55))
LATITUDES = {
    "mess": Latitude(neat=(0.4, 0.6), free=(0.4, 1.6)),
    "stretch": Latitude(neat=(0.97, 1.2), free=(0.72, 1.35)),
    "small_height": Latitude(neat=(0.62, 0.68), free=(0.42, 0.76)),
    "tail": Latitude(neat=(0.7, 0.85), free=(0.7, 1.3)),
    "roundness": Latitude(neat=(1, 1.2), free=(0.6, 1.2)),
    "gap": Latitude(neat=(0.2, 0.23), free=(0.11, 0.3)),
    "sign_gap": Latitude(neat=(1.4, 1.5), free=(0.8, 1.5)),
    "word_gap": Latitude(neat=(0.62, 0.65), free=(0.42, 0.8)),
}


@dataclass(frozen=True, kw_only=True)
class Habits:
    manner: str
    mess: float  # 1 is an ordinary writer in some haste
    slant: float  # how far the top of a capital leans to the right
    stretch: float
    small_height: float
    tail: float  # 1 is as long as in the forms
    roundness: float
    gap: float
    sign_gap: float  # before a digit or a sign, as a share of `gap`
    word_gap: float
    borrowed_share: float  # of the writer's letters, that are a font's

    @classmethod
    def sample(cls, rng: Random, care: float) -> "Habits":
        """`care` runs from 0, for a scrawl, to 1, for print that can be read when small."""
        freedom = 1 - care
        joining = min(1, 2 * freedom)
        manners = {name: weight * joining for name, weight in MANNERS.items()}
        manners["printed"] = MANNERS["printed"]
        manner = weighted(rng, manners)
        least, most = SLANTS.at(freedom)
        slant = rng.triangular(least, most, USUAL_SLANT)
        measures = {}
        for name, latitude in LATITUDES.items():
            measures[name] = rng.uniform(*latitude.at(freedom))
        return cls(manner=manner, slant=slant, borrowed_share=rng.choice(BORROWED_SHARES), **measures)
