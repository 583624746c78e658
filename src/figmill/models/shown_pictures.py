"""Pictures as a model is shown them."""

import io
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from figmill.core.pictures import on_white
from figmill.core.plain_png import plain_pixels

LEAST_MAX_PIXELS = 1024  # the lowest --max-pixels
EXIF_ORIENTATION = 0x0112
UPRIGHT = 1
REDRAWN_KEPT = 32  # pictures; a figure's tasks come one after another, in each of several threads
# The largest picture that OpenAI (short side), Anthropic (long side) and Qwen-VL's usual setting (area) leave as it is.
UNSHRUNK_PIXELS = 1_003_520
UNSHRUNK_SHORT_SIDE = 768
UNSHRUNK_LONG_SIDE = 1568


class PictureLimits(NamedTuple):
    """The largest picture, in pixels: its area, and its sides."""

    pixels: int | None = None
    short_side: int | None = None
    long_side: int | None = None

    def fit(self, size: tuple[int, int]) -> tuple[int, int]:
        width, height = shrunk(size, self.pixels)
        for limit, side in ((self.short_side, min), (self.long_side, max)):
            length = side(width, height)
            if limit and length > limit:
                width = max(1, width * limit // length)
                height = max(1, height * limit // length)
        return width, height


def served_limits(max_pixels: int | None) -> PictureLimits:
    """The largest picture that common servers pass on to a model at its own size."""
    pixels = min(max_pixels or UNSHRUNK_PIXELS, UNSHRUNK_PIXELS)
    return PictureLimits(pixels, UNSHRUNK_SHORT_SIDE, UNSHRUNK_LONG_SIDE)


def on_paper(data: bytes, max_pixels: int | None = None) -> Image.Image:
    """Upright, in RGB on white, and within `max_pixels`."""
    image: Image.Image = Image.open(io.BytesIO(data))
    if (pixels := plain_pixels(data, image.size)) is not None:
        image = Image.fromarray(pixels)
    ImageOps.exif_transpose(image, in_place=True)
    size = shrunk(image.size, max_pixels)
    paper = on_white(image)
    return paper if size == paper.size else paper.resize(size, Image.Resampling.LANCZOS)


def shrunk(size: tuple[int, int], max_pixels: int | None) -> tuple[int, int]:
    width, height = size
    scale = 1.0
    if max_pixels:
        scale = min(1, max_pixels / (width * height)) ** 0.5
    return max(1, int(width * scale)), max(1, int(height * scale))


@lru_cache(REDRAWN_KEPT)
def redrawn(data: bytes, size: tuple[int, int]) -> bytes:
    """As a PNG of exactly this size."""
    from figmill.drawing.raster import png  # most commands never need OpenCV

    resized = on_paper(data).resize(size, Image.Resampling.LANCZOS)
    return png(np.asarray(resized))


def portable(data: bytes, max_pixels: int | None = None) -> bytes:
    """A PNG or JPEG that every reader shows alike: `data` itself, unless `on_paper` has something to change."""
    image = Image.open(io.BytesIO(data))
    turned = "exif" in image.info and image.getexif().get(EXIF_ORIENTATION, UPRIGHT) != UPRIGHT
    large = max_pixels and image.width * image.height > max_pixels
    plain = image.format in ("PNG", "JPEG") and image.mode in ("RGB", "L", "P") and not image.has_transparency_data
    if plain and not turned and not large:
        return data
    file = io.BytesIO()
    if image.format in ("JPEG", "MPO"):
        on_paper(data, max_pixels).save(file, "JPEG", quality=95)
    else:
        on_paper(data, max_pixels).save(file, "PNG", compress_level=3)
    return file.getvalue()
