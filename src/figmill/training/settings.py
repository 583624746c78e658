"""How a model is tuned: the presets, and the options that override them."""

import math
from dataclasses import dataclass, replace

from figmill.core.errors import UsageError
from figmill.core.options import choices, whole
from figmill.models.shown_pictures import LEAST_MAX_PIXELS

SCHEDULES = ("cosine", "linear", "constant_with_warmup")


@dataclass(frozen=True, kw_only=True)
class TuningSettings:
    """Each field is the command's option of the same name."""

    rank: int = 64
    alpha: int = 64
    learning_rate: float = 1e-4
    schedule: str = "cosine"
    epochs: float = 1
    steps: int | None = None  # instead of epochs
    batch_size: int = 32  # examples a step, over all devices
    device_batch_size: int = 1
    max_pixels: int | None = None
    max_length: int | None = None
    validation: int = 200  # examples
    vision_layers: int = 0  # of the tower, from its last
    min_text: int = 0  # pixels, as the model is shown it
    seed: int = 0

    def __post_init__(self) -> None:
        counts = dict.fromkeys(("rank", "alpha", "steps", "batch_size", "device_batch_size", "max_length"), 1)
        counts |= dict.fromkeys(("validation", "vision_layers", "min_text", "seed"), 0)
        counts["max_pixels"] = LEAST_MAX_PIXELS
        for name, least in counts.items():
            if (value := getattr(self, name)) is not None:
                whole(f"--{name.replace('_', '-')}", value, least)
        for option, number in (("--learning-rate", self.learning_rate), ("--epochs", self.epochs)):
            if not 0 < number < math.inf:
                raise UsageError(f"{option} must be above 0, not {number:g}")
        if self.schedule not in SCHEDULES:
            raise UsageError(f"--schedule is one of {', '.join(SCHEDULES)}, not {self.schedule!r}")

    @staticmethod
    def of(preset: str, **options: object) -> "TuningSettings":
        [name] = choices("preset", [preset], PRESETS)
        return replace(PRESETS[name], **options)  # type: ignore[arg-type]


PRESETS = {
    "flowgen": TuningSettings(max_pixels=1_003_520),
    "chartllama": TuningSettings(alpha=16, learning_rate=2e-5, epochs=3),
    # Few examples can be afforded, so the steps are many and large.
    "cpu": TuningSettings(
        rank=32, alpha=32, learning_rate=1e-3, schedule="linear", batch_size=4, max_pixels=512 * 512, validation=24
    ),
}
