"""The networks that come with figmill, and the files that hold a reader."""

from pathlib import Path

BUILT_IN = "builtin"  # its name as a MODEL
FOLDER = Path(__file__).parent
MAPS, TEXT = "maps.onnx", "text.onnx"
