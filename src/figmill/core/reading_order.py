"""The order in which boxes on a page are read."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

Key = TypeVar("Key")


def in_rows(boxes: Mapping[Key, Sequence[float]]) -> list[list[Key]]:
    """Rows from the top, each from the left. A box whose middle is below the bottom of any in a row starts the next."""
    rows: list[list[Key]] = []
    floor = -math.inf
    for id in sorted(boxes, key=lambda id: boxes[id][1] + boxes[id][3]):
        _, top, _, bottom = boxes[id]
        if (top + bottom) / 2 > floor:
            rows.append([])
            floor = bottom
        floor = min(floor, bottom)
        rows[-1].append(id)
    return [sorted(row, key=lambda id: boxes[id][0] + boxes[id][2]) for row in rows]
