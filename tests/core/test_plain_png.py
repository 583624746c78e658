"""The quick way to read figmill's own PNGs, against Pillow."""

import io

import numpy as np
import pytest
from PIL import Image

from figmill.core.plain_png import plain_pixels
from figmill.drawing.raster import png
from figmill.models.shown_pictures import on_paper, redrawn


def noise(width, height):
    return np.random.default_rng(width).integers(0, 256, (height, width, 3), np.uint8)


def saved(pixels, format):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format)
    return file.getvalue()


@pytest.mark.parametrize("size", [(30, 1), (1, 30), (57, 33)])
def test_it_gives_the_pixels_that_were_written(size):
    pixels = noise(*size)
    assert np.array_equal(plain_pixels(png(pixels), size), pixels)


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_filtered_lines_and_other_formats_are_left_to_pillow(format):
    ramp = np.arange(40 * 40 * 3, dtype=np.uint8).reshape(40, 40, 3)
    picture = saved(ramp, format)
    assert plain_pixels(picture, (40, 40)) is None
    assert np.array_equal(on_paper(picture), Image.open(io.BytesIO(picture)))


def test_a_shrunk_picture_is_the_same_whoever_wrote_it():
    pixels = noise(57, 33)
    expected = Image.fromarray(pixels).resize((40, 20), Image.Resampling.LANCZOS)
    for picture in (png(pixels), saved(pixels, "PNG")):
        assert np.array_equal(Image.open(io.BytesIO(redrawn(picture, (40, 20)))), expected)


def test_a_damaged_picture_is_refused():
    picture = png(noise(57, 33))
    for damaged in (picture[:-200], picture[:300] + b"\0" * 40 + picture[340:]):
        assert plain_pixels(damaged, (57, 33)) is None
        with pytest.raises(OSError):
            on_paper(damaged).load()
