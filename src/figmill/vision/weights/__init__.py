"""The networks that come with figmill, and the files that hold a reader."""

import os
from pathlib import Path
from typing import NamedTuple

from figmill.core.errors import UsageError

BUILT_IN = "builtin"  # its name as a MODEL
FOLDER = Path(__file__).parent
MAPS = "maps.onnx"
TEXT = "text.onnx"
PHRASES = FOLDER / "phrases.txt"  # written by `python -m figmill.training.reader.phrase_list`


class Weights(NamedTuple):
    maps: Path
    text: Path
    ocr: Path | None
    written: tuple[int, ...]  # when, so that a reader that is trained again is opened again


def is_reader(model: str | os.PathLike[str]) -> bool:
    """Whether a MODEL is the built-in reader, or a run that tuned it."""
    return model == BUILT_IN or (Path(model) / MAPS).is_file()


def find_weights(model: str | os.PathLike[str], ocr: str | os.PathLike[str] | None = None) -> Weights:
    if not is_reader(model):
        raise UsageError(f"{model} is neither `{BUILT_IN}` nor a finished run of `figmill train --model {BUILT_IN}`")
    folder = FOLDER if model == BUILT_IN else Path(model).resolve()
    maps = folder / MAPS
    text = folder / TEXT
    written = (maps.stat().st_mtime_ns, text.stat().st_mtime_ns)
    if not ocr:
        return Weights(maps, text, None, written)
    from figmill.vision.recogniser import find_recogniser

    return Weights(maps, text, find_recogniser(os.fspath(ocr)).absolute(), written)
