"""The built-in reader: a picture's pixels in, and its graph or a reason out."""

from functools import cache
from pathlib import Path

from figmill.core.errors import UsageError
from figmill.vision.alphabet import UNKNOWN
from figmill.vision.decoder import decode
from figmill.vision.maps import find_maps
from figmill.vision.pixels import Pixels
from figmill.vision.reading import Reading
from figmill.vision.recogniser import Recogniser
from figmill.vision.runtime import Network
from figmill.vision.texts import Line, read_lines
from figmill.vision.weights import MAPS, TEXT

MOST_UNKNOWN = 0.25  # the share of a picture's text that may be in a script that the recogniser lacks


class Unreadable(UsageError):
    """A sound picture in which the reader finds no graph that it can stand behind."""


class Reader:
    def __init__(self, weights: Path, recogniser: Path | None) -> None:
        self.map_network = Network(weights / MAPS)
        self.recogniser = Recogniser(recogniser or weights / TEXT)

    def read(self, pixels: Pixels) -> Reading:
        maps = find_maps(pixels, self.map_network)
        lines = read_lines(maps, pixels, self.recogniser)
        reading = decode(maps, lines, (pixels.shape[1], pixels.shape[0]))
        return reading
