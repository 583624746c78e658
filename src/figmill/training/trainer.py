"""TRL's supervised trainer, set up for LoRA on answers alone."""

import inspect
import math
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import set_seed
from trl import SFTConfig, SFTTrainer

from figmill.training.batches import IGNORED
from figmill.training.settings import TuningSettings

CHECKPOINTS = 10  # in a run
KEPT_CHECKPOINTS = 2
VALIDATIONS = 5  # in a run
LOGGED_LOSSES = 100  # in a run
WARMUP = 0.03  # of the steps
LOADER_WORKERS = 2  # beside an accelerator


def on_cpu() -> bool:
    return not torch.accelerator.is_available()


def with_lora(network: Any, settings: TuningSettings) -> Any:
    """Adapts every linear layer but the output and the vision tower's early ones, which then need no backward pass."""
    earlier = isinstance(network, PeftModel)  # a run that is taken further
    base = network.get_base_model() if earlier else network
    frozen = {base.get_output_embeddings()}
    tower = base.get_encoder(modality="image")
    if tower is not base:
        frozen |= _early_modules(tower, settings.vision_layers)
    if earlier:
        network.set_requires_grad("default")
        for layer in (module for module in frozen if isinstance(module, torch.nn.Linear)):
            layer.requires_grad_(False)
        return network
    linear = {name: module for name, module in network.named_modules() if isinstance(module, torch.nn.Linear)}
    layers = [name for name, module in linear.items() if module not in frozen]
    set_seed(settings.seed)
    config = LoraConfig(r=settings.rank, lora_alpha=settings.alpha, target_modules=layers)
    return get_peft_model(network, config)


def _early_modules(tower: Any, adapted_layers: int) -> set[Any]:
    """All of a vision tower but its last layers. Its layers are its longest list of modules."""
    early = set(tower.modules())
    lists = [list(module) for module in tower.modules() if isinstance(module, torch.nn.ModuleList)]
    layers = max(lists, key=len, default=[])
    for layer in layers[::-1][:adapted_layers]:
        early -= set(layer.modules())
    return early


def arguments(
    settings: TuningSettings, dtype: Any, examples: int, processes: int, validates: bool, checkpoints: Path
) -> Any:
    at_once = min(settings.device_batch_size, settings.batch_size)
    passes = max(1, round(settings.batch_size / (at_once * processes)))
    steps_an_epoch = math.ceil(examples / (at_once * processes * passes))
    steps = settings.steps or math.ceil(settings.epochs * steps_an_epoch)
    schedule = {
        "max_steps": steps,
        "learning_rate": settings.learning_rate,
        "lr_scheduler_type": settings.schedule,
        "warmup_steps": int(WARMUP * steps),
        "seed": settings.seed,
    }
    batching = {
        "max_length": None,  # TRL's default cuts a large picture's tokens
        "pad_to_multiple_of": None,
        "remove_unused_columns": False,
        "per_device_train_batch_size": at_once,
        "per_device_eval_batch_size": at_once,
        "gradient_accumulation_steps": passes,
    }
    reporting = _reporting(steps, validates)
    return SFTConfig(output_dir=str(checkpoints), **schedule, **batching, **_hardware(dtype), **reporting)


def _hardware(dtype: Any) -> dict[str, Any]:
    cpu = on_cpu()
    precision = {"bf16": dtype == torch.bfloat16, "fp16": dtype == torch.float16}
    return precision | {
        "use_cpu": cpu,
        "activation_checkpointing": not cpu,
        "dataloader_num_workers": 0 if cpu else LOADER_WORKERS,
        "dataloader_pin_memory": torch.cuda.is_available(),
    }


def _reporting(steps: int, validates: bool) -> dict[str, Any]:
    counts = {"logging_steps": LOGGED_LOSSES, "eval_steps": VALIDATIONS, "save_steps": CHECKPOINTS}
    intervals = {name: math.ceil(steps / count) for name, count in counts.items()}
    return intervals | {
        "eval_strategy": "steps" if validates else "no",
        "prediction_loss_only": True,
        "save_total_limit": KEPT_CHECKPOINTS,
        "disable_tqdm": True,
        "report_to": "none",
    }


class Trainer(SFTTrainer):  # type: ignore[misc]
    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        """On a CPU, TRL scores the picture's and the prompt's positions too, and then masks them. This skips them."""
        forward = inspect.signature(self.model.get_base_model().forward)
        if not self.args.use_cpu or "logits_to_keep" not in forward.parameters:
            return super().compute_loss(model, inputs, return_outputs, num_items_in_batch)
        has_loss = inputs["labels"] != IGNORED
        answered = has_loss.any(0).nonzero()[:, 0]
        labels = inputs["labels"][:, answered]
        given = {name: value for name, value in inputs.items() if name != "labels"}
        logits = model(**given, logits_to_keep=answered - 1, use_cache=False).logits
        by_token = logits.flatten(0, 1).float()
        total = torch.nn.functional.cross_entropy(by_token, labels.flatten(), reduction="sum")
        if num_items_in_batch is None:
            return total / has_loss.sum()
        # That count is over all processes, whose gradients are then averaged.
        return total / num_items_in_batch * self.accelerator.num_processes
