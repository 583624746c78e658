"""Reading a strip of text with a CTC network: the built-in one, or PP-OCR."""

import re
from collections import defaultdict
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

PADDLE_NETWORK = "inference.onnx"
PADDLE_SETTINGS = "inference.yml"
PADDLE_HEIGHT = 48
LEAST_CHANCE = 0.002  # of a character in a frame, for it to be considered
SURE = 0.95
LEAST_OPINION = 0.9  # the confidence that a second recogniser needs
OTHER_HEIGHTS = (1.14, 0.88)
LEAST_LATIN = 0.6  # the share of a picture's letters from which figmill's own phrases are a guide to the rest
ALPHABET_KEY = "character"  # in a network's metadata: its characters, one a line


class Recogniser:
    """Its classes are a blank, then its alphabet, then a space. A `second` one may settle its doubts about ASCII."""

    def __init__(self, file: Path, phrases: Phrases, second: "Recogniser | None" = None) -> None:
        self.phrases = phrases
        self.second = second
        self.network = Network(file)
        self.classes = ["", *self._alphabet(file), " "]
        shape = self.network.input.shape
        count = self.network.session.get_outputs()[0].shape[-1]
        is_other_alphabet = isinstance(count, int) and count != len(self.classes)
        if len(shape) != 4 or is_other_alphabet:
            characters = len(self.classes) - 2
            raise UsageError(f"{file} is no text recogniser for its alphabet of {characters:,} characters")
        self.height = shape[2] if isinstance(shape[2], int) else PADDLE_HEIGHT

    def read(self, pixels: Pixels, boxes: Sequence[TextBox]) -> list[Spelling]:
        """All the lines of one picture."""
        looks = [self._frames(pixels, box) for box in boxes]
        likeliest = "".join(frame[0][0] for frames in looks for frame in frames)
        letters = [character for character in likeliest if character.isalpha() or character == UNKNOWN]
        is_mostly_latin = sum(map(is_latin, letters)) >= LEAST_LATIN * len(letters)
        phrases = self.phrases if is_mostly_latin else None
        spellings = []
        for box, frames in zip(boxes, looks, strict=True):
            first = spell(frames, phrases)
            recut = _other_looks(box, first.confidence)
            others = [spell(self._frames(pixels, other), phrases) for other in recut]
            spellings.append(self._checked(_agreed([first, *others]), pixels, box))
        return spellings

    def _checked(self, spelling: Spelling, pixels: Pixels, box: TextBox) -> Spelling:
        if not self.second or spelling.confidence > SURE or not spelling.text.isascii():
            return spelling
        [opinion] = self.second.read(pixels, [box])
        is_better = opinion.confidence > max(LEAST_OPINION, spelling.confidence) and opinion.text.isascii()
        return opinion if is_better else spelling

    def _frames(self, pixels: Pixels, box: TextBox) -> list[Frame]:
        strip = cut_strip(pixels, box, self.height)
        blue_first = strip[..., ::-1]  # as PP-OCR takes it
        chances = self.network(blue_first)[0][0]
        frames: list[Frame] = [[] for _ in chances]
        least = np.minimum(LEAST_CHANCE, chances.max(1, keepdims=True))
        rows, classes = np.nonzero(chances >= least)
        likely = chances[rows, classes].tolist()
        for row, index, chance in zip(rows.tolist(), classes.tolist(), likely, strict=True):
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


def _other_looks(box: TextBox, confidence: float) -> list[TextBox]:
    """A line on its side may read either way. One that is in doubt is cut again, more loosely and more tightly."""
    if abs(box.heading.imag) > abs(box.heading.real):
        return [box._replace(heading=-box.heading)]
    if confidence > SURE:
        return []
    return [box._replace(height=box.height * factor) for factor in OTHER_HEIGHTS]


def _agreed(spellings: list[Spelling]) -> Spelling:
    """The text with the most confidence in all, and the most that any one look has in it."""
    support: dict[str, float] = defaultdict(float)
    for text, confidence in spellings:
        support[text] += confidence
    text = max(support, key=support.__getitem__)
    return Spelling(text, max(spelling.confidence for spelling in spellings if spelling.text == text))


def find_recogniser(name: str) -> Path:
    """The ONNX file that `--ocr` means: itself, the one in a folder, or that of a model on the Hugging Face Hub."""
    path = Path(name)
    if path.is_file():
        return path
    if not path.is_dir():
        path = _downloaded(name)
    files = sorted(path.glob("*.onnx"))
    if len(files) > 1:  # a folder may hold PP-OCR's detector too
        files = list(filter(_is_named_as_recogniser, files))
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


def _is_named_as_recogniser(file: Path) -> bool:
    words = re.split(r"[\W_]", file.name)
    return file.name == PADDLE_NETWORK or "rec" in words
