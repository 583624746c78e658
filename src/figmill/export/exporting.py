"""`figmill.export_to`: a dataset folder in a trainer's own format, written whole or not at all."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.options import choices
from figmill.core.progress import progress_bar
from figmill.export import listed, parquet, plain
from figmill.export.export_job import ExportJob, SplitCounts
from figmill.export.selection import TaskSelection
from figmill.store.files import has_visible_files, locked
from figmill.store.folder import Folder

FORMATS: dict[str, Callable[[ExportJob], str]] = {
    "trl": parquet.trl,
    "swift": listed.swift,
    "llamafactory": listed.llamafactory,
    "llava": listed.llava,
    "verl": parquet.verl,
    "webdataset": plain.webdataset,
    "files": plain.files,
}


@dataclass(frozen=True)
class Exported:
    splits: dict[str, SplitCounts]
    advice: str  # the settings that the trainer needs


def export_to(
    folder: str | PathLike[str],
    to: str,
    output: str | PathLike[str],
    *,
    split: str | None = None,
    progress: bool = False,
    **options: Any,
) -> Exported:
    """The options are those of `figmill export`."""
    [to] = choices("to", [to], FORMATS)
    selection = TaskSelection.of(**options)
    data = Folder(folder)
    if to == "verl" and selection.turns > 1:
        raise UsageError("verl rewards one reply to each prompt; leave out --turns")
    data.files(split)
    splits = [split] if split else list(data.manifest.splits)
    out = Path(output).resolve()
    if has_visible_files(out):
        raise UsageError(f"{output} is not empty; choose another -o, or remove it first")
    total = sum(data.manifest.splits[name].rows for name in splits)
    with locked(out), progress_bar(total, 0, progress) as bar:
        job = ExportJob(data, splits, selection, out, out / ".figmill-draft", bar.update)
        shutil.rmtree(job.draft, ignore_errors=True)  # what a killed export left
        job.draft.mkdir()
        try:
            advice = FORMATS[to](job)
            if not job.filled():
                raise selection.nothing_found()
            for path in list(job.draft.iterdir()):
                path.rename(out / path.name)
        finally:
            shutil.rmtree(job.draft)
    return Exported(job.counts, advice)
