"""Running an ONNX network."""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from figmill.core.errors import UsageError
from figmill.vision.pixels import Pixels

ERRORS_ONLY = 3


class Network:
    """It runs on one thread: workers are the parallelism, and each picture then gives the same result anywhere."""

    def __init__(self, file: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.inter_op_num_threads = 1
        options.log_severity_level = ERRORS_ONLY
        options.enable_mem_pattern = False  # it would keep a plan of memory for every size of input
        try:
            self.session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower class
            raise UsageError(f"{file} is not a whole ONNX network ({error})") from None
        self.input = self.session.get_inputs()[0]
        self.metadata: dict[str, str] = self.session.get_modelmeta().custom_metadata_map

    def __call__(self, pixels: Pixels) -> list[NDArray[Any]]:
        """The outputs for one picture, whose pixels it is given from -1 to 1."""
        values = np.ascontiguousarray(pixels.transpose(2, 0, 1)[None], np.float32)
        values *= 1 / 127.5
        values -= 1
        return list(self.session.run(None, {self.input.name: values}))
