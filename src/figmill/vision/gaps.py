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
    is_sure = maps.marks[maps.line_cells[:, 0], maps.line_cells[:, 1], channels.LINE] > SURE_LINE
    bins = maps.headings[is_sure].argmax(1)
    angles = bins * math.tau / HEADINGS
    steps = np.stack([np.sin(angles), np.cos(angles)], axis=1)
    distances = np.arange(-MOST_CELLS, MOST_CELLS + 1)[:, None, None]
    reached = (maps.line_cells[is_sure] + distances * steps).round().astype(int).clip(0, (height - 1, width - 1))

    known = maps.line_cells @ (width, 1)
    keys, places = np.unique(np.concatenate([known, (reached @ (width, 1)).ravel()]), return_inverse=True)
    headings = np.zeros((len(keys), HEADINGS), np.float32)
    headings[places[len(known) :], np.tile(bins, len(distances))] = FAINT
    is_reached = headings.any(1)
    headings[places[: len(known)]] = np.maximum(headings[places[: len(known)]], maps.headings)
    cells = np.stack(np.divmod(keys, width), axis=1)
    rows, columns = cells[is_reached].T
    marks = maps.marks.copy()
    marks[rows, columns, channels.LINE] = marks[rows, columns, channels.LINE].clip(min=FAINT)
    return replace(maps, marks=marks, line_cells=cells, headings=headings)
