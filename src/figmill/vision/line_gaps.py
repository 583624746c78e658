"""Short breaks in the line map, where the network took a stretch of line for something else."""

import math
from dataclasses import replace

import numpy as np

from figmill.vision import channels
from figmill.vision.channels import HEADINGS
from figmill.vision.maps import Maps

SURE_LINE = 0.5
MOST_CELLS = 6  # that a line is carried on, beyond each side of a break
FAINT = 0.3  # the strength of such a stretch, and the likelihood of its heading


def carried_on(maps: Maps) -> Maps:
    """The maps with every line drawn faintly on, straight ahead and straight back."""
    height, width, _ = maps.marks.shape
    strengths = maps.marks_at(maps.line_cells)[:, channels.LINE]
    is_sure = strengths > SURE_LINE
    bins = maps.headings[is_sure].argmax(1)
    angles = bins * math.tau / HEADINGS
    steps = np.stack([np.sin(angles), np.cos(angles)], axis=1)
    distances = np.arange(-MOST_CELLS, MOST_CELLS + 1)[:, None, None]
    onward = maps.line_cells[is_sure] + distances * steps
    last_cell = (height - 1, width - 1)
    reached = onward.round().astype(int).clip(0, last_cell)

    known = maps.line_cells @ (width, 1)
    reached_keys = reached @ (width, 1)
    keys, places = np.unique(np.append(known, reached_keys), return_inverse=True)
    known_places, reached_places = np.split(places, [len(known)])
    headings = np.zeros((len(keys), HEADINGS), np.float32)
    headings[reached_places, np.tile(bins, len(distances))] = FAINT
    is_reached = headings.any(1)
    headings[known_places] = np.maximum(headings[known_places], maps.headings)
    cells = np.stack(np.divmod(keys, width), axis=1)
    rows, columns = cells[is_reached].T
    marks = maps.marks.copy()
    lines = marks[..., channels.LINE]
    lines[rows, columns] = lines[rows, columns].clip(min=FAINT)
    return replace(maps, marks=marks, line_cells=cells, headings=headings)
