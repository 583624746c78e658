"""A run's folder: what it was asked to do, how far it has come, and its losses."""

import json
import math
import time
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from transformers import TrainerCallback

from figmill.core.errors import Failure, UsageError
from figmill.core.progress import progress_bar
from figmill.store.files import atomic, has_visible_files, save

RECORD = "training.json"
PLOT = "loss.png"
CHECKPOINTS = "checkpoints"
PLOT_INCHES = (7, 4)
PLOT_DPI = 130


class Record:
    """`training.json`. A folder that holds anything else, or another run, is refused."""

    def __init__(self, folder: Path, recipe: dict[str, Any]) -> None:
        self.folder = folder
        recipe = json.loads(json.dumps(recipe))  # as it is stored
        self.facts: dict[str, Any] = {"recipe": recipe, "finished": False}
        if not (folder / RECORD).is_file():
            if has_visible_files(folder):
                raise UsageError(f"{folder} is not empty, and is no run of `figmill train`; choose another -o")
            return
        stored = json.loads((folder / RECORD).read_bytes())
        has_checkpoint = self.checkpoint() or any(folder.glob(f"{CHECKPOINTS}/*.pt"))
        if not stored["finished"] and not has_checkpoint:
            return  # nothing to lose
        before = stored["recipe"]
        changed = [name for name, value in recipe.items() if before.get(name) != value]
        if changed:
            raise UsageError(
                f"{folder} holds a run with another {', '.join(changed)}; repeat its command to resume it, or choose "
                "another -o"
            )
        self.facts = stored

    def checkpoint(self) -> str | None:
        """The newest whole one: a checkpoint's state is the last file written."""
        whole = [state.parent for state in self.folder.glob(f"{CHECKPOINTS}/checkpoint-*/trainer_state.json")]
        by_step = {int(path.name.removeprefix("checkpoint-")): path for path in whole}
        return str(by_step[max(by_step)]) if whole else None

    def update(self, **facts: Any) -> None:
        self.facts |= facts
        save(self.folder / RECORD, json.dumps(self.facts, indent=1).encode())

    def plot(self) -> None:
        figure = Figure(PLOT_INCHES, layout="constrained")
        axes = figure.subplots()
        for name, style in (("training", "-"), ("validation", "o-")):
            if points := self.facts[f"{name}_loss"]:
                axes.plot(*zip(*points, strict=True), style, label=name)
        axes.set(xlabel="step", ylabel="loss for each token of the answer", ylim=(0, None))
        axes.grid(alpha=0.3)
        axes.legend()
        with atomic(self.folder / PLOT) as file:
            figure.savefig(file, format="png", dpi=PLOT_DPI)


class Reporter(TrainerCallback):  # type: ignore[misc]
    """Shows progress, and brings the record and the plot up to date at each checkpoint."""

    def __init__(self, record: Record, shown: bool) -> None:
        self.record, self.shown = record, shown

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self.bar = progress_bar(state.max_steps, state.global_step, self.shown, "steps")
        self.began = time.monotonic() - self.record.facts.get("seconds", 0)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self.bar.update()
        if state.global_step == state.max_steps:
            control.should_log = True
            control.should_evaluate = args.eval_strategy != "no"

    def on_log(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        latest = {name: points[-1][1] for name, points in _losses(state).items() if points}
        self.bar.set_postfix(latest, refresh=False)
        norm = state.log_history[-1].get("grad_norm") or 0
        if math.isnan(norm) and not args.fp16:
            raise Failure(f"training diverged at step {state.global_step}; lower --learning-rate, in a new -o")

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.is_world_process_zero:
            seconds = round(time.monotonic() - self.began)
            self.record.update(steps=state.global_step, seconds=seconds, **_losses(state))
            self.record.plot()

    def on_train_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self.bar.close()


def _losses(state: Any) -> dict[str, list[tuple[int, float]]]:
    def points(key: str) -> list[tuple[int, float]]:
        return [(log["step"], log[key]) for log in state.log_history if key in log]

    return {"training_loss": points("loss"), "validation_loss": points("eval_loss")}
