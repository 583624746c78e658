"""`figmill.train`: from dataset folders to a tuned model's folder."""

import os
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import Any

from figmill.core.errors import UsageError
from figmill.export.selection import Tasks, TaskSelection
from figmill.models.extras import check_torchvision
from figmill.store.files import locked
from figmill.store.folder import Folder
from figmill.training.reader.reader_run import READER_OPTIONS, train_reader
from figmill.training.settings import TuningSettings
from figmill.vision.weights import is_reader

Place = str | PathLike[str]


def train(
    folders: Place | Sequence[Place],
    model: Place,
    output: Place,
    *,
    preset: str | None = None,
    split: str | None = None,
    task: Tasks = (),
    per_figure: int | None = None,
    reasoning: bool = False,
    boxes: str = "pixels",
    merge: bool = False,
    progress: bool = False,
    **options: Any,
) -> dict[str, Any]:
    """Tunes `model`, and returns what `training.json` holds. The options are those of `figmill train`."""
    paths = [folders] if isinstance(folders, str | PathLike) else folders
    data = list(map(Folder, paths))
    if is_reader(model):
        for_lora = {"preset": preset, "task": task, "per_figure": per_figure, "reasoning": reasoning, "merge": merge}
        for_lora["boxes"] = boxes != "pixels"
        given = {name: value for name, value in for_lora.items() if value}
        return train_reader(data, model, Path(output), split, progress, **options, **given)
    for name in options:
        if name in READER_OPTIONS and not hasattr(TuningSettings, name):
            raise UsageError(f"--{name.replace('_', '-')} is for the built-in reader; leave it out")
    settings = TuningSettings.of(preset or "cpu", **options)  # a mistake is refused before the slow imports
    selection = TaskSelection.of(task=task, per_figure=per_figure, reasoning=reasoning, boxes=boxes, seed=settings.seed)
    if not all(map(find_spec, ("torch", "transformers", "peft", "trl"))):
        raise UsageError("training needs the train extra: pip install 'figmill[train]'")
    check_torchvision()
    from figmill.training.data import checksums
    from figmill.training.run_record import Record
    from figmill.training.trainer import on_cpu
    from figmill.training.tuning import merge_adapter, tune

    if not preset and not on_cpu():
        settings = TuningSettings.of("flowgen", **options)
    if Path(model).is_dir():
        model = Path(model).resolve()  # so that an adapter finds it from anywhere
    shards = [checksums(folder, split) for folder in data]
    recipe = {
        "model": str(model),
        "dataset": shards,
        "task": selection.weights,
        "per_figure": selection.per_figure,
        "reasoning": reasoning,
        "boxes": selection.boxes,
    }
    first = os.environ.get("RANK", "0") == "0"  # of several processes, only one writes
    record = Record(Path(output), recipe | asdict(settings))
    with locked(record.folder) if first else nullcontext():
        if not record.facts["finished"]:
            tune(data, split, selection, settings, record, first=first, progress=progress)
        if merge and first:
            merge_adapter(record.folder)
    return record.facts
