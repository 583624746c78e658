"""Icon files, pasted onto the page from a cache: the rasteriser would decode each one again for every picture."""

from functools import cache, lru_cache

import cv2
import numpy as np
from PIL import Image

from figmill.drawing.legibility import Bounds
from figmill.drawing.raster import Pixels

REDUCTION = 0.6  # icons are drawn smaller than this, and shrinking them once makes each later resize quick and smooth


@cache
def _load(file: str) -> Pixels:
    with Image.open(file) as image:
        premultiplied = image.convert("RGBA").convert("RGBa")  # so that it scales without a fringe
    return np.asarray(premultiplied)


def icon_size(file: str) -> tuple[int, int]:
    height, width, _ = _load(file).shape
    return width, height


@lru_cache(1024)
def _reduced(file: str) -> Pixels:
    reduced = cv2.resize(_load(file), None, fx=REDUCTION, fy=REDUCTION, interpolation=cv2.INTER_AREA)
    return np.asarray(reduced)


def paste(pixels: Pixels, file: str, box: Bounds) -> None:
    left, top, right, bottom = map(round, box)
    target = pixels[top:bottom, left:right]
    icon = cv2.resize(_reduced(file), (right - left, bottom - top))
    clear = cv2.cvtColor(255 - icon[..., 3], cv2.COLOR_GRAY2RGB)
    showing_through = cv2.multiply(target, clear, scale=1 / 255)
    paint = cv2.cvtColor(icon, cv2.COLOR_RGBA2RGB)
    target[:] = cv2.add(showing_through, paint)
