"""What happens to pictures between their author and a reader: other colours, lost detail, noise and compression."""

from random import Random

import cv2
import numpy as np

from figmill.drawing.scan.light import lit
from figmill.vision.pixels import Pixels, resized

LIT_CHANCE = 0.1  # of a photograph's light
GLARE_CHANCE = 0.3  # in that light
SWAP_CHANCE = 0.4  # of red, green and blue
GAMMA_CHANCE = 0.4
GAMMAS = (0.6, 1.9)
FADE_CHANCE = 0.3
FADED_BLACKS = (0, 0.35)
FADED_WHITES = (0.8, 1)
INVERT_CHANCE = 0.07
LEAST_LINEAR_SHRINK = 0.4  # below this, linear resampling would drop whole strokes
BLUR_CHANCE = 0.12
SHARPEN_CHANCE = 0.1
NOISE_CHANCE = 0.1
JPEG_CHANCE = 0.4
BLURS_PX = (0.4, 0.75)
SHARPENING = 0.7
NOISE_LEVELS = (2, 9)  # of 255
QUALITIES = (35, 92)


def recoloured(pixels: Pixels, rng: Random) -> Pixels:
    if rng.random() < LIT_CHANCE:
        noise = np.random.default_rng(rng.getrandbits(32))
        pixels = lit(pixels, noise, glare=rng.random() < GLARE_CHANCE)
    if rng.random() < SWAP_CHANCE:
        order = rng.sample(range(3), 3)
        pixels = np.ascontiguousarray(pixels[..., order])
    levels = np.linspace(0, 1, 256)
    if rng.random() < GAMMA_CHANCE:
        levels **= rng.uniform(*GAMMAS)  # thin strokes get lighter or heavier
    if rng.random() < FADE_CHANCE:
        darkest = rng.uniform(*FADED_BLACKS)
        lightest = rng.uniform(*FADED_WHITES)
        levels = darkest + (lightest - darkest) * levels
    if rng.random() < INVERT_CHANCE:
        levels = 1 - levels
    table = (255 * levels).round().astype(np.uint8)
    return np.asarray(cv2.LUT(pixels, table))


def worn(pixels: Pixels, shrink: float, rng: Random) -> Pixels:
    """The same size, with the detail of a copy that was `shrink` times as large."""
    height, width, _ = pixels.shape
    if shrink < 1:
        method = rng.choice((cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_LINEAR))
        method = cv2.INTER_AREA if shrink < LEAST_LINEAR_SHRINK else method
        across = max(2, round(width * shrink))
        down = max(2, round(height * shrink))
        size = (across, down)
        pixels = np.asarray(cv2.resize(pixels, size, interpolation=method))
    roll = rng.random()
    if roll < BLUR_CHANCE:
        blur = rng.uniform(*BLURS_PX)
        pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), blur))
    elif roll < BLUR_CHANCE + SHARPEN_CHANCE:
        blurred = cv2.GaussianBlur(pixels, (0, 0), 1)
        pixels = np.asarray(cv2.addWeighted(pixels, 1 + SHARPENING, blurred, -SHARPENING, 0))
    if rng.random() < NOISE_CHANCE:
        source = np.random.default_rng(rng.getrandbits(32))
        noise = source.standard_normal(pixels.shape[:2], np.float32)
        noisy = pixels + noise[..., None] * rng.uniform(*NOISE_LEVELS)
        pixels = noisy.clip(0, 255).astype(np.uint8)
    if rng.random() < JPEG_CHANCE:
        quality = rng.randint(*QUALITIES)
        _, data = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])
        pixels = np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))
    return resized(pixels, width, height) if shrink < 1 else pixels
