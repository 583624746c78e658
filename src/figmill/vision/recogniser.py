"""Reading a strip of text with a CTC network: the built-in one, or PP-OCR."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml

from figmill.core.errors import UsageError
from figmill.core.text import read_text
from figmill.vision.alphabet import UNKNOWN
from figmill.vision.phrases import Phrases, is_latin
from figmill.vision.pixels import Pixels
from figmill.vision.runtime import Network
from figmill.vision.spelling import BEAM, Frame, Spelling, spell
from figmill.vision.strips import TextBox, cut_strip

PADDLE_NETWORK, PADDLE_SETTINGS = "inference.onnx", "inference.yml"
PADDLE_HEIGHT = 48
LEAST_CHANCE = 0.002  # of a character in a frame, for it to be considered
LEAST_LATIN = 0.6  # the share of a picture's letters from which figmill's own phrases are a guide to the rest
ALPHABET_KEY = "character"  # in a network's metadata: its characters, one a line


class Recogniser:
    """Its classes are a blank, then its alphabet, then a space."""

    def __init__(self, file: Path, phrases: Phrases) -> None:
        self.phrases = phrases
        self.network = Network(file)
        self.classes = ["", *self._alphabet(file), " "]
        shape = self.network.input.shape
        count = self.network.session.get_outputs()[0].shape[-1]
        if len(shape) != 4 or (isinstance(count, int) and count != len(self.classes)):
            raise UsageError(f"{file} is no text recogniser for its alphabet of {len(self.classes) - 2:,} characters")
        self.height = shape[2] if isinstance(shape[2], int) else PADDLE_HEIGHT

    def read(self, pixels: Pixels, boxes: Sequence[TextBox]) -> list[Spelling]:
        """All the lines of one picture."""
        looks = [[self._frames(pixels, way_up) for way_up in _ways_up(box)] for box in boxes]
        likeliest = "".join(frame[0][0] for frames, *_ in looks for frame in frames)
        letters = [character for character in likeliest if character.isalpha() or character == UNKNOWN]
        is_mostly_latin = sum(map(is_latin, letters)) >= LEAST_LATIN * len(letters)
        phrases = self.phrases if is_mostly_latin else None
        spellings = [[spell(frames, phrases) for frames in ways] for ways in looks]
        return [max(ways, key=lambda spelling: spelling.confidence) for ways in spellings]

    def _frames(self, pixels: Pixels, box: TextBox) -> list[Frame]:
        strip = cut_strip(pixels, box, self.height)
        chances = self.network(strip[..., ::-1])[0][0]  # PP-OCR takes blue first
        frames: list[Frame] = [[] for _ in chances]
        rows, classes = np.nonzero(chances >= np.minimum(LEAST_CHANCE, chances.max(1, keepdims=True)))
        for row, index, chance in zip(rows.tolist(), classes.tolist(), chances[rows, classes].tolist(), strict=True):
            frames[row].append((self.classes[index], chance))
        return [sorted(frame, key=lambda option: -option[1])[:BEAM] for frame in frames]

    def _alphabet(self, file: Path) -> list[str]:
        if ALPHABET_KEY in self.network.metadata:
            return self.network.metadata[ALPHABET_KEY].removesuffix("\n").split("\n")
        settings = file.with_name(PADDLE_SETTINGS)
        try:
            return list(yaml.load(read_text(settings), yaml.CBaseLoader)["PostProcess"]["character_dict"])
        except (OSError, yaml.YAMLError, KeyError, TypeError):
            raise UsageError(f"{file} needs its alphabet: PostProcess.character_dict in {settings}") from None


def _ways_up(box: TextBox) -> list[TextBox]:
    """A line that stands on its side may read upwards or downwards."""
    is_on_its_side = abs(box.heading.imag) > abs(box.heading.real)
    return [box, box._replace(heading=-box.heading)] if is_on_its_side else [box]


def find_recogniser(name: str) -> Path:
    """The ONNX file that `--ocr` means: itself, the one in a folder, or that of a model on the Hugging Face Hub."""
    path = Path(name)
    if path.is_file():
        return path
    if not path.is_dir():
        path = _downloaded(name)
    files = sorted(path.glob("*.onnx"))
    if len(files) > 1:  # a folder may hold PP-OCR's detector too
        files = [file for file in files if file.name == PADDLE_NETWORK or "rec" in re.split(r"[\W_]", file.name)]
    if len(files) != 1:
        raise UsageError(f"--ocr {name} holds {len(files)} ONNX recognisers; give a folder with one, or its file")
    return files[0]


def _downloaded(name: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(name, allow_patterns=[PADDLE_NETWORK, PADDLE_SETTINGS]))
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise UsageError(
            f"--ocr {name} is no folder, and could not be had from the Hugging Face Hub: {cause}"
        ) from None
