"""Training one of the two networks, with checkpoints."""

import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import nn

from figmill.core.errors import Failure
from figmill.core.progress import progress_bar
from figmill.store.files import atomic
from figmill.training.reader.lessons import Batch, Lesson

WARM_UP_STEPS = 100
COOLING_SHARE = 0.85  # the rate falls to nothing over this last share of the steps
CHECKPOINT_STEPS = 250
WEIGHT_DECAY = 0.05
MOST_GRADIENT = 5.0


class Training:
    """A network with its optimisers: Muon for the convolutions, which it needs fewer steps for, and AdamW."""

    def __init__(self, lesson: Lesson, checkpoint: Path) -> None:
        self.lesson = lesson
        self.checkpoint = checkpoint
        self.network = lesson.network().to(memory_format=torch.channels_last)
        self.kernels = [module.weight for module in self.network.modules() if isinstance(module, nn.Conv2d)]
        self.matrices = [_as_matrix(kernel.data) for kernel in self.kernels]
        others = [weight for weight in self.network.parameters() if weight.ndim < 4]
        muon = torch.optim.Muon(self.matrices, weight_decay=WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw")
        adam = torch.optim.AdamW(others, weight_decay=0, fused=True)
        self.optimisers = [muon, adam]
        self.facts: dict[str, Any] = {"steps": 0, "seconds": 0.0, "losses": []}
        if checkpoint.exists():
            saved = torch.load(checkpoint, weights_only=True)
            self.network.load_state_dict(saved["network"])
            for optimiser, state in zip(self.optimisers, saved["optimisers"], strict=True):
                optimiser.load_state_dict(state)
            self.facts = saved["facts"]

    def run(self, batches: Iterator[Batch], steps: int, learning_rate: float, progress: bool) -> None:
        recent: dict[str, list[float]] = defaultdict(list)
        started = time.process_time()
        with progress_bar(steps, self.facts["steps"], progress, "steps") as bar:
            for step in range(self.facts["steps"], steps):
                warming = (step + 1) / min(WARM_UP_STEPS, steps)
                cooling = (steps - step) / (COOLING_SHARE * steps)
                rate = learning_rate * min(1, warming, cooling)
                for name, loss in self._step(next(batches), rate).items():
                    recent[name].append(loss)
                bar.update()
                if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == steps:
                    means = {name: round(sum(losses) / len(losses), 4) for name, losses in recent.items()}
                    self.facts["losses"].append({"step": step + 1, **means})
                    self.facts["steps"] = step + 1
                    self.facts["seconds"] += time.process_time() - started
                    self._save()
                    recent.clear()
                    started = time.process_time()

    def _step(self, batch: Batch, learning_rate: float) -> dict[str, float]:
        losses = self.lesson.losses(self.network, batch)
        total = torch.stack(list(losses.values())).sum()
        if not total.isfinite():
            raise Failure("training diverged; lower --learning-rate, in a new -o")
        self.network.zero_grad()
        total.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), MOST_GRADIENT)
        for matrix, kernel in zip(self.matrices, self.kernels, strict=True):
            matrix.grad = _as_matrix(kernel.grad)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = learning_rate
            optimiser.step()
        return {name: loss.item() for name, loss in losses.items()}

    def _save(self) -> None:
        states = [optimiser.state_dict() for optimiser in self.optimisers]
        with atomic(self.checkpoint) as file:
            saved = {"network": self.network.state_dict(), "optimisers": states, "facts": self.facts}
            torch.save(saved, file)


def _as_matrix(kernel: Any) -> Any:
    """Muon takes only matrices. This one shares the kernel's memory, which has its channels last."""
    channels_last = kernel.permute(0, 2, 3, 1)
    return channels_last.view(len(kernel), -1)
