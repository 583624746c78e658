"""Reading a strip of text with a CTC network: the built-in one, or PP-OCR."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from figmill.core.errors import UsageError
from figmill.core.text import read_text
from figmill.vision.pixels import Pixels
from figmill.vision.runtime import Network
from figmill.vision.strips import TextBox, cut_strip

PADDLE_NETWORK, PADDLE_SETTINGS = "inference.onnx", "inference.yml"
PADDLE_HEIGHT = 48
ALPHABET_KEY = "character"  # in a network's metadata: its characters, one a line


class Spelling(NamedTuple):
    text: str
    confidence: float  # of its least certain character


class Recogniser:
    """Its classes are a blank, then its alphabet, then a space."""

    def __init__(self, file: Path) -> None:
        self.network = Network(file)
        self.classes = ["", *self._alphabet(file), " "]
        shape = self.network.input.shape
        count = self.network.session.get_outputs()[0].shape[-1]
        if len(shape) != 4 or (isinstance(count, int) and count != len(self.classes)):
            raise UsageError(f"{file} is no text recogniser for its alphabet of {len(self.classes) - 2:,} characters")
        self.height = shape[2] if isinstance(shape[2], int) else PADDLE_HEIGHT

    def read(self, pixels: Pixels, box: TextBox) -> Spelling:
        """A line that stands on its side is tried both ways up."""
        boxes = [box]
        if abs(box.heading.imag) > abs(box.heading.real):
            boxes.append(box._replace(heading=-box.heading))
        spellings = [self._spell(cut_strip(pixels, way_up, self.height)) for way_up in boxes]
        return max(spellings, key=lambda spelling: spelling.confidence)

    def _spell(self, strip: Pixels) -> Spelling:
        frames = self.network(strip[..., ::-1])[0][0]  # PP-OCR takes blue first
        best = frames.argmax(1)
        starts = np.flatnonzero(np.diff(best, prepend=-1))
        certainties = np.maximum.reduceat(frames.max(1), starts)
        found = [(self.classes[best[start]], float(sure)) for start, sure in zip(starts, certainties, strict=True)]
        text = " ".join("".join(character for character, _ in found).split())
        return Spelling(text, min((sure for character, sure in found if character.strip()), default=0))

    def _alphabet(self, file: Path) -> list[str]:
        if ALPHABET_KEY in self.network.metadata:
            return self.network.metadata[ALPHABET_KEY].removesuffix("\n").split("\n")
        settings = file.with_name(PADDLE_SETTINGS)
        try:
            return list(yaml.load(read_text(settings), yaml.CBaseLoader)["PostProcess"]["character_dict"])
        except (OSError, yaml.YAMLError, KeyError, TypeError):
            raise UsageError(f"{file} needs its alphabet: PostProcess.character_dict in {settings}") from None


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
