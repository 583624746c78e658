"""The pictures of a page, within the bytes that a browser opens quickly."""

import base64
import io
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice

import cv2
import numpy as np
from PIL import Image

from figmill.core.pictures import UNREADABLE, on_white
from figmill.core.plain_png import plain_pixels
from figmill.core.sample import Sample
from figmill.drawing.raster import Pixels, jpeg

PAGE_BYTES = 32_000_000  # of all of a page's pictures, as long as each gets the least below
LEAST_BYTES = 40_000  # that a picture is shrunk to; with less, its text is lost
MOST_PICTURES = PAGE_BYTES // LEAST_BYTES
MOST_BYTES = 400_000
AT_ONCE = 32  # pictures that are planned together, and then shrunk in threads
JPEG_LONGEST_SIDE = 16_000  # pixels
JPEG_QUALITY = 45
TOLERATED_EXCESS = 1.3  # times the bytes that a picture is meant to take
BASE64_GROWTH = 4 / 3


@dataclass
class PictureAllowance:
    """Shares some bytes among pictures that come in a stream. Shrinking is slow, so only the largest are shrunk."""

    pictures: int
    size: float = PAGE_BYTES
    _stored_sizes: list[int] = field(default_factory=list)  # of the pictures so far

    def uris(self, samples: Iterable[Sample], threads: int) -> Iterator[tuple[Sample, str]]:
        """Each sample with its picture as a `data:` address, which is empty where the picture cannot be decoded."""
        waiting = iter(samples)
        batch = list(islice(waiting, AT_ONCE))
        with ThreadPoolExecutor(threads) as pool:
            while batch:
                pictures = [sample.image_bytes for sample in batch]
                self._stored_sizes += map(len, pictures)
                uris = pool.map(self._plan().uri, pictures)
                following = list(islice(waiting, AT_ONCE))  # while the threads work
                for sample, uri in zip(batch, uris, strict=True):
                    self.pictures -= 1
                    self.size -= len(uri) / BASE64_GROWTH
                    yield sample, uri
                batch = following

    def _plan(self) -> "ShrinkingPlan":
        """Keeps the largest size that can stay as it is, if the pictures to come are like those so far."""
        even_share = self.size / max(1, self.pictures)
        share = min(MOST_BYTES, max(LEAST_BYTES, even_share))
        rising = np.sort(self._stored_sizes)
        overspent = np.cumsum(rising - share)  # by each picture with all smaller ones, where the larger take a share
        affordable = rising[overspent <= 0]
        most_kept = affordable.max(initial=round(TOLERATED_EXCESS * share))
        return ShrinkingPlan(min(MOST_BYTES, int(most_kept)), share)


@dataclass(frozen=True)
class ShrinkingPlan:
    most_kept: int  # bytes of a picture that stays as it is stored
    share: float  # bytes that a larger one is shrunk to

    def uri(self, picture: bytes) -> str:
        try:
            image = Image.open(io.BytesIO(picture))
            kind = str(image.format).lower()
            if len(picture) > self.most_kept or kind not in ("png", "jpeg"):
                kind = "jpeg"
                pixels = plain_pixels(picture, image.size)
                if pixels is None:
                    pixels = np.asarray(on_white(image))
                picture = _small_jpeg(pixels, self.share)
        except UNREADABLE:
            return ""
        return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"


def _small_jpeg(pixels: Pixels, size: float) -> bytes:
    """JPEG takes a fifth of WebP's time, and a quarter more bytes. Unlike Pillow's, OpenCV's coder runs in threads."""
    pixels = _scaled(pixels, JPEG_LONGEST_SIDE / max(pixels.shape))
    picture = jpeg(pixels, JPEG_QUALITY, optimised=True)
    if len(picture) <= TOLERATED_EXCESS * size:
        return picture
    pixels = _scaled(pixels, (size / len(picture)) ** 0.5)
    return jpeg(pixels, JPEG_QUALITY, optimised=True)


def _scaled(pixels: Pixels, scale: float) -> Pixels:
    """Never larger."""
    if scale >= 1:
        return pixels
    height, width, _ = pixels.shape
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))
