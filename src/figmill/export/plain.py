"""The formats with one record a figure, for loaders of one's own: WebDataset shards, and plain files."""

import io
import itertools
import json
import tarfile
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from figmill.chart_engines.registry import CHART_ENGINES
from figmill.export.examples import Figure, as_png
from figmill.export.job import Job
from figmill.export.listed import write_lines
from figmill.store.folder import batches

SHARD_FIGURES = 2000
SOURCES = {
    "mermaid": "mmd",
    "graphviz": "dot",
    "plantuml": "puml",
    "diagrams": "py",
    **{name: engine.ending for name, engine in CHART_ENGINES.items()},
}


def webdataset(job: Job) -> str:
    # Every sample must have the same extensions, so scans stay JPEG only where there is nothing else.
    shards = (file for split in job.splits for file in job.folder.files(split))
    images = (row["image"] for file in shards for batch in batches(file, ["image.path"]) for row in batch.to_pylist())
    scans = not job.selection.max_pixels and all(image["path"].endswith(".jpeg") for image in images)
    for split in job.splits:
        figures = job.figures(split)
        for number, first in enumerate(figures):
            with tarfile.open(job.draft / f"{split}-{number:05d}.tar", "w", copybufsize=2**20) as shard:  # type: ignore[call-overload]
                for figure in itertools.chain([first], itertools.islice(figures, SHARD_FIGURES - 1)):
                    picture = ("jpg", figure.picture) if scans else ("png", as_png(figure.picture, figure.size))
                    for suffix, content in (picture, ("json", json.dumps(_record(figure)).encode())):
                        member = tarfile.TarInfo(f"{figure.id}.{suffix}")
                        member.size = len(content)
                        shard.addfile(member, io.BytesIO(content))
    return f"Each sample is a {'jpg' if scans else 'png'} and a json."


def files(job: Job) -> str:
    def rows(split: str) -> Iterator[dict[str, Any]]:
        for figure, picture in job.pictures(split, split):
            stem = job.draft / picture.rpartition(".")[0]
            stem.with_suffix(".truth.json").write_bytes(figure.truth.encode())
            if figure.source:
                stem.with_suffix(f".{SOURCES.get(figure.engine, 'txt')}").write_bytes(figure.source.encode())
            yield {"file_name": str(PurePosixPath(picture).relative_to(split))} | _record(figure)

    for split in job.splits:
        write_lines(job.draft / split / "metadata.jsonl", rows(split))
    return "Each picture has its source and truth beside it, and its conversations in metadata.jsonl."


def _record(figure: Figure) -> dict[str, Any]:
    talks = [{"messages": each.messages(), "shows_image": each.sees} | figure.gold(each) for each in figure.examples]
    return {
        "id": figure.id,
        "engine": figure.engine,
        "source": figure.source,
        "truth": figure.truth,
        "conversations": talks,
    }
