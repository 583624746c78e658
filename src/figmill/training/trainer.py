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
from figmill.training.settings import Settings

CHECKPOINTS, VALIDATIONS = 10, 5  # in a run


def on_cpu() -> bool:
    return not torch.accelerator.is_available()


def with_lora(network: Any, settings: Settings) -> Any:
    """Adapts every linear layer but the output and the vision tower's early ones, which then need no backward pass."""
    earlier = isinstance(network, PeftModel)  # a run that is taken further
    base = network.get_base_model() if earlier else network
    frozen = {base.get_output_embeddings()}
    if (tower := base.get_encoder(modality="image")) is not base:
        blocks: Any = max((m for m in tower.modules() if isinstance(m, torch.nn.ModuleList)), key=len, default=[])
        frozen |= set(tower.modules()).difference(*(b.modules() for b in list(blocks)[::-1][: settings.vision_layers]))
    if earlier:
        network.set_requires_grad("default")
        for layer in (module for module in frozen if isinstance(module, torch.nn.Linear)):
            layer.requires_grad_(False)
        return network
    layers = [name for name, m in network.named_modules() if isinstance(m, torch.nn.Linear) and m not in frozen]
    set_seed(settings.seed)
    return get_peft_model(network, LoraConfig(r=settings.rank, lora_alpha=settings.alpha, target_modules=layers))


def arguments(settings: Settings, dtype: Any, examples: int, processes: int, validates: bool, checkpoints: Path) -> Any:
    at_once = min(settings.device_batch_size, settings.batch_size)
    passes = max(1, round(settings.batch_size / (at_once * processes)))
    steps = settings.steps or math.ceil(settings.epochs * math.ceil(examples / (at_once * processes * passes)))
    return SFTConfig(
        output_dir=str(checkpoints),
        max_length=None,  # TRL's default cuts a large picture's tokens
        pad_to_multiple_of=None,
        remove_unused_columns=False,
        max_steps=steps,
        learning_rate=settings.learning_rate,
        lr_scheduler_type=settings.schedule,
        warmup_steps=int(0.03 * steps),
        per_device_train_batch_size=at_once,
        per_device_eval_batch_size=at_once,
        gradient_accumulation_steps=passes,
        activation_checkpointing=not on_cpu(),
        use_cpu=on_cpu(),
        bf16=dtype == torch.bfloat16,
        fp16=dtype == torch.float16,
        dataloader_num_workers=0 if on_cpu() else 2,
        dataloader_pin_memory=torch.cuda.is_available(),
        seed=settings.seed,
        logging_steps=math.ceil(steps / 100),
        eval_strategy="steps" if validates else "no",
        eval_steps=math.ceil(steps / VALIDATIONS),
        prediction_loss_only=True,
        save_steps=math.ceil(steps / CHECKPOINTS),
        save_total_limit=2,
        disable_tqdm=True,
        report_to="none",
    )


class Trainer(SFTTrainer):  # type: ignore[misc]
    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        """On a CPU, TRL scores the picture's and the prompt's positions too, and then masks them. This skips them."""
        forward = inspect.signature(self.model.get_base_model().forward)
        if not self.args.use_cpu or "logits_to_keep" not in forward.parameters:
            return super().compute_loss(model, inputs, return_outputs, num_items_in_batch)
        answered = (inputs["labels"] != IGNORED).any(0).nonzero()[:, 0]
        labels = inputs["labels"][:, answered]
        given = {name: value for name, value in inputs.items() if name != "labels"}
        logits = model(**given, logits_to_keep=answered - 1, use_cache=False).logits
        total = torch.nn.functional.cross_entropy(logits.flatten(0, 1).float(), labels.flatten(), reduction="sum")
        if num_items_in_batch is None:
            return total / (labels != IGNORED).sum()
        # That count is over all processes, whose gradients are then averaged.
        return total / num_items_in_batch * self.accelerator.num_processes
