"""What happens to pictures between their author and a reader: other colours, lost detail, noise and compression."""

from random import Random

import cv2
import numpy as np

from figmill.vision.pixels import Pixels, resized


def recoloured(pixels: Pixels, rng: Random) -> Pixels:
    if rng.random() < 0.4:
        pixels = np.ascontiguousarray(pixels[..., rng.sample(range(3), 3)])
    levels = np.linspace(0, 1, 256)
    if rng.random() < 0.4:
        levels **= rng.uniform(0.6, 1.9)  # thin strokes get lighter or heavier
    if rng.random() < 0.3:
        darkest, lightest = rng.uniform(0, 0.35), rng.uniform(0.8, 1)
        levels = darkest + (lightest - darkest) * levels
    if rng.random() < 0.07:
        levels = 1 - levels
    return np.asarray(cv2.LUT(pixels, (255 * levels).round().astype(np.uint8)))


def worn(pixels: Pixels, shrink: float, rng: Random) -> Pixels:
    """The same size, with the detail of a copy that was `shrink` times as large."""
    height, width, _ = pixels.shape
    if shrink < 1:
        method = rng.choice((cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_LINEAR))
        method = cv2.INTER_AREA if shrink < 0.4 else method
        size = (max(2, round(width * shrink)), max(2, round(height * shrink)))
        pixels = np.asarray(cv2.resize(pixels, size, interpolation=method))
    roll = rng.random()
    if roll < 0.12:
        pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.4, 0.75)))
    elif roll < 0.22:
        pixels = np.asarray(cv2.addWeighted(pixels, 1.7, cv2.GaussianBlur(pixels, (0, 0), 1), -0.7, 0))
    if rng.random() < 0.1:
        noise = np.random.default_rng(rng.getrandbits(32)).standard_normal(pixels.shape[:2], np.float32)
        pixels = np.clip(pixels + noise[..., None] * rng.uniform(2, 9), 0, 255).astype(np.uint8)
    if rng.random() < 0.4:
        _, data = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 92)])
        pixels = np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))
    return resized(pixels, width, height) if shrink < 1 else pixels
