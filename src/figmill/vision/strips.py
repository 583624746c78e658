"""Where a line of text lies, and the upright strip of pixels that a recogniser is shown of it."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from figmill.vision.pixels import Pixels, resized, warped

MARGIN_ALONG = 0.45  # round a strip, as a share of its text's height
MARGIN_ACROSS = 0.2


class TextBox(NamedTuple):
    """The ink of one line of text. Points are complex numbers: x + y * 1j."""

    centre: complex
    heading: complex  # the way that it reads, of length 1
    length: float
    height: float

    def corners(self, grow: float = 0) -> NDArray[np.complex128]:
        along = self.length / 2 + grow
        across = (self.height / 2 + grow) * 1j
        offsets = np.array([-along - across, along - across, along + across, -along + across])
        return np.asarray(self.centre + self.heading * offsets)

    def scaled(self, factor: float) -> "TextBox":
        return TextBox(self.centre * factor, self.heading, self.length * factor, self.height * factor)


def cut_strip(pixels: Pixels, box: TextBox, height: int) -> Pixels:
    """The text and a margin, turned upright and scaled to `height`."""
    margin = MARGIN_ALONG * box.height
    wide = max(2, round(box.length + 2 * margin))
    high = max(2, round(box.height * (1 + 2 * MARGIN_ACROSS)))
    turn = box.heading.conjugate()
    shift = complex(wide, high) / 2 - box.centre * turn
    upright = warped(pixels, turn, shift, (wide, high), cv2.BORDER_REPLICATE)
    width = round(wide * height / high)
    return resized(upright, max(height // 2, width), height)
