"""The PNG files that figmill writes, and the font files that it is given."""

import io
import threading
from random import Random

import numpy as np
import pytest
from PIL import Image

import figmill
from figmill.drawing import fonts
from figmill.drawing.raster import png

THREADS = 1000


@pytest.mark.parametrize("size", [(1, 1), (3, 7), (21, 1), (200, 300)])
def test_a_png_holds_its_pixels(size):
    pixels = np.random.default_rng(0).integers(0, 3, (*size, 3), np.uint8)
    assert np.array_equal(Image.open(io.BytesIO(png(pixels))), pixels)


def test_png_bytes_are_the_same_in_every_thread():
    """Threads that are alive together hold the encoder's state at different addresses."""
    samples = figmill.Flowcharts(n=6, engine="mermaid,graphviz")
    tops = [np.asarray(Image.open(io.BytesIO(sample.image_bytes)))[:120] for sample in samples]
    files, encoded, finished = set(), threading.Semaphore(0), threading.Event()

    def encode():
        files.update(map(png, tops))
        encoded.release()
        finished.wait()

    try:
        for _ in range(THREADS):
            threading.Thread(target=encode).start()
            encoded.acquire()
    finally:
        finished.set()
    assert len(files) == len(tops)


@pytest.mark.parametrize("seed", range(12))
def test_a_font_that_is_cut_short_is_refused(tmp_path, seed):
    data = fonts.HAND[3].regular.read_bytes()
    cut = data[: Random(seed).randrange(4, len(data) // 2)]
    for damaged in (cut, cut.ljust(len(data), b"\0"), data[:-40]):
        (tmp_path / "font.ttf").write_bytes(damaged)
        with pytest.raises(figmill.UsageError, match="damaged or cut short"):
            figmill.Flowcharts(font=tmp_path / "font.ttf")
