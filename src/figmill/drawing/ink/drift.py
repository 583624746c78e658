"""How a whole sketch leaves the true: shapes come out lopsided and out of line, while all that touched still does."""

import cmath
import math
from random import Random

import numpy as np

from figmill.drawing.ink.curves import Trace, divided

# Each wave's radians an em, and its height in ems. Together they stay within the page's margin.
WAVE_RATES = np.array([0.1, 0.16, 0.25, 0.3, 0.5])
WAVE_EMS = np.array([0.18, 0.22, 0.2, 0.17, 0.09])
STRAIGHT_EMS = 3  # a line is bent only at points this far apart


class Drift:
    def __init__(self, rng: Random, em: float, shake: float) -> None:
        def anywhere() -> Trace:
            angles = [rng.uniform(0, math.tau) for _ in WAVE_RATES]
            return np.array([cmath.rect(1, angle) for angle in angles])

        self._em = em
        self._ways = anywhere() * WAVE_RATES / em
        self._pushes = anywhere() * WAVE_EMS * em * shake
        self._phases = np.angle(anywhere())

    def moved(self, points: Trace) -> Trace:
        angles = (points[:, None] * self._ways).real + self._phases
        waves = np.sin(angles) * self._pushes
        return np.asarray(points + waves.sum(1))

    def course(self, line: Trace) -> Trace:
        return self.moved(divided(line, STRAIGHT_EMS * self._em))

    def offset(self, point: complex) -> complex:
        return complex(self.moved(np.array([point]))[0] - point)
