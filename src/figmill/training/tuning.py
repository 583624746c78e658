"""One process's part in a run, and folding its adapter into the model afterwards."""

import os
import shutil
import sys
from collections.abc import Container, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from peft.helpers import disable_input_dtype_casting
from transformers import PrinterCallback

from figmill.core.errors import UsageError
from figmill.export.selection import TaskSelection
from figmill.models.loading import Loaded, load
from figmill.store.folder import Folder
from figmill.training.batches import Collator
from figmill.training.data import Row, dataset, overlong, read_rows
from figmill.training.run_record import CHECKPOINTS, Record, Reporter
from figmill.training.settings import TuningSettings
from figmill.training.trainer import Trainer, arguments, with_lora


def tune(
    data: Sequence[Folder],
    split: str | None,
    selection: TaskSelection,
    settings: TuningSettings,
    record: Record,
    *,
    first: bool,
    progress: bool,
) -> None:
    name = record.facts["recipe"]["model"]
    processes = int(os.environ.get("WORLD_SIZE", 1))
    with TemporaryDirectory(prefix="figmill-") as scratch:
        spool = Path(scratch, "pictures")
        loaded = load(name, max_pixels=settings.max_pixels, spread=processes == 1)
        if not loaded.sees or not loaded.processor.chat_template:
            raise UsageError(f"{name} is not an image-text model with a chat template; choose an instruction-tuned one")
        # Prompts and boxes are as `eval` gives them, so the model learns to reason unasked.
        selection = replace(
            selection, max_pixels=loaded.sight.frame_pixels, shrinks_pictures=False, asks_to_think=False
        )
        learn, check = read_rows(data, split, selection, settings.validation, spool)
        small = _with_small_text(learn + check, loaded, settings.min_text)
        learn, check = _without(learn, small), _without(check, small)
        if not learn:
            raise UsageError(
                f"no figure's text would be shown at {settings.min_text} px; lower --min-text, draw smaller "
                "figures, or raise --max-pixels if the model's picture size is not fixed"
            )
        text_config = loaded.network.config.get_text_config()
        most = getattr(text_config, "max_position_embeddings", sys.maxsize)
        limit = min(most, settings.max_length or most)
        if long := overlong(learn + check, loaded, limit):
            note = _too_long(long, len(learn + check), limit, most)
            learn, check = _without(learn, long), _without(check, long)
            if not learn:
                raise UsageError(note)
            if first:
                print(f"figmill: {note} to train on them. They are left out, and none is cut.", file=sys.stderr)
        if first:
            counts = {"examples": len(learn), "validation_examples": len(check), "small_text": len(small)}
            record.update(**counts, overlong=[row.id for row in long])
        dtype = loaded.network.dtype
        network = with_lora(loaded.network, settings)
        config = arguments(settings, dtype, len(learn), processes, bool(check), record.folder / CHECKPOINTS)
        collator = Collator(loaded.processor, loaded.end_tokens)
        training = dataset(learn, loaded, spool)
        validation = dataset(check, loaded, spool) if check else None
        reporter = Reporter(record, progress and first)
        trainer = Trainer(
            network,
            config,
            data_collator=collator,
            train_dataset=training,
            eval_dataset=validation,
            processing_class=loaded.processor,
            callbacks=[reporter],
        )
        trainer.remove_callback(PrinterCallback)
        try:
            # Under autocast, PEFT's cast of each layer's input to 32 bits is at once undone.
            with disable_input_dtype_casting(trainer.model, active=trainer.args.bf16):
                trainer.train(record.checkpoint())
        except torch.OutOfMemoryError as error:
            raise UsageError("out of memory; lower --max-pixels, --max-length or --device-batch-size") from error
    trainer.save_model(str(record.folder))
    if first:
        record.update(finished=True)
    trainer.accelerator.end_training()


def _with_small_text(rows: list[Row], loaded: Loaded, least_px: int) -> set[Row]:
    scale = loaded.sight.scale
    return {row for row in rows if row.text_px * scale(row.size) < least_px}


def _without(rows: list[Row], unwanted: Container[Row]) -> list[Row]:
    return [row for row in rows if row not in unwanted]


def merge_adapter(run: Path) -> None:
    merged = run / "merged"
    draft = run / ".merged"
    if not merged.is_dir():
        loaded = load(str(run), spread=False, dtype=torch.float32)  # 16 bits would round much of the update away
        shutil.rmtree(draft, ignore_errors=True)
        loaded.network.merge_and_unload().save_pretrained(draft)
        loaded.processor.save_pretrained(draft)
        draft.rename(merged)


def _too_long(long: dict[Row, int], total: int, limit: int, most: int) -> str:
    worst = max(long, key=long.__getitem__)
    cure = "lower --max-pixels or raise --max-length" if limit < most else "lower --max-pixels"
    longest = f"the longest, {worst.id}, takes {long[worst]:,}"
    return f"{len(long):,} of {total:,} examples take more than {limit:,} tokens ({longest}); {cure}"
