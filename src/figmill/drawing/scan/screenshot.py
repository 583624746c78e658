"""A screenshot that has been passed around: made smaller, perhaps with a strip of its window, and compressed again."""

from random import Random

import cv2
import numpy as np

from figmill.drawing.raster import Pixels, jpeg
from figmill.drawing.scan.device import Device
from figmill.drawing.scan.pose import Pose, Warp, corners_of

SHRINKS = (0.6, 0.8)
WIDEST_STRIP = 0.05  # of the window beside the page, as a share of the page's shorter side
WINDOWS = ((255, 255, 255), (241, 243, 244), (222, 225, 230), (200, 200, 204), (50, 54, 57), (32, 33, 36))
RESAMPLERS = (cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_LINEAR, cv2.INTER_CUBIC)
FIRST_QUALITIES = (65, 92)
LAST_QUALITIES = (55, 85)
NARROWEST_STRIP = 0.01


def _pose(rng: Random) -> Pose:
    margins = []
    for _ in range(4):
        strip = rng.uniform(NARROWEST_STRIP, WIDEST_STRIP)
        margins.append(rng.choice((0, 0, strip)))
    return Pose(margins=tuple(margins), shrink=round(rng.uniform(*SHRINKS), 2))


def _capture(pixels: Pixels, warp: Warp, rng: np.random.Generator) -> bytes:
    page = corners_of((0, 0, *warp.page_size))
    corners = warp.carry(page).round().astype(int)
    left, top = corners[0].tolist()
    right, bottom = corners[2].tolist()
    if rng.random() < 0.5:
        pixels = _recompressed(pixels, int(rng.integers(*FIRST_QUALITIES)))
    resampler = int(rng.choice(RESAMPLERS))
    small = cv2.resize(pixels, (right - left, bottom - top), interpolation=resampler)
    width, height = warp.size
    window = pixels[0, 0].tolist()
    if any(warp.pose.margins):
        window = rng.choice(WINDOWS).tolist()
    below = height - bottom
    beside = width - right
    framed = cv2.copyMakeBorder(small, top, below, left, beside, cv2.BORDER_CONSTANT, value=window)
    return jpeg(np.asarray(framed), int(rng.integers(*LAST_QUALITIES)))


def _recompressed(pixels: Pixels, quality: int) -> Pixels:
    data = np.frombuffer(jpeg(pixels, quality), np.uint8)
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR_RGB))


SCREEN = Device(_pose, _capture, min_text_px=12, keeps_colours=False)
