"""Public benchmarks, from the layouts that they are published in."""

import csv
import hashlib
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from PIL import Image

from figmill.core.errors import UsageError
from figmill.core.generator import Generator, numbered
from figmill.core.options import choices
from figmill.core.pictures import UNREADABLE
from figmill.core.sample import Element, Sample
from figmill.importers.benchmarks import block_diagrams, chart_sets, hdbpmn, mermaid_sets
from figmill.importers.benchmarks.download import BenchmarkEntry, Download, namesakes
from figmill.models.shown_pictures import portable

BENCHMARKS: dict[str, tuple[str, Callable[[Download], Iterator[BenchmarkEntry]]]] = {
    "flowvqa": ("flowchart", mermaid_sets.flowvqa),
    "flowlearn": ("flowchart", mermaid_sets.flowlearn),
    "cbd": ("flowchart", partial(block_diagrams.entries, "CBD")),
    "fc_a": ("flowchart", partial(block_diagrams.entries, "FC_A")),
    "fc_b": ("flowchart", partial(block_diagrams.entries, "FC_B")),
    "hdbpmn": ("flowchart", hdbpmn.entries),
    "chartqa": ("chart", chart_sets.chartqa),
    "chart-to-text": ("chart", chart_sets.chart_to_text),
}


class Benchmark(Generator):
    """One split of a benchmark's download, as samples. `notes` lists all that was left out or mended."""

    kind = "benchmark"

    def __init__(
        self, name: str, path: str | PathLike[str], *, split: str = "test", encoding: str | None = None
    ) -> None:
        super().__init__(n=None, seed=0, split=split)
        self.name = choices("format", [name], BENCHMARKS)[0]
        if not Path(path).is_dir():
            raise UsageError(f"{path} is not a folder; give the top folder of the unpacked {self.name} download")
        download = Download(Path(path), split, encoding)
        self.notes = download.notes
        self.entries: list[tuple[str, BenchmarkEntry]] = []
        try:
            self.content = self._gather(download)
        except (LookupError, TypeError, AttributeError, ValueError, ParseError, csv.Error) as error:
            if isinstance(error, UsageError):
                raise
            raise UsageError(
                f"{path} is not laid out as {self.name} is ({type(error).__name__}: {error}); check the format's name, "
                "or download it again"
            ) from error
        if not self.entries:
            raise UsageError(f"{path} has no usable {split} picture of {self.name}. {''.join(self.notes[-1:])}")
        self.n = len(self.entries)

    def _gather(self, download: Download) -> str:
        """Lists the entries whose picture is sound, and returns a hash of them."""
        ids: set[str] = set()
        pictures: dict[str, Path] = {}
        digest = hashlib.sha256()
        _, read_entries = BENCHMARKS[self.name]
        for entry in read_entries(download):
            first = pictures.setdefault(entry.name, entry.picture)
            if first != entry.picture:
                raise namesakes(first, entry.picture)
            try:
                data = entry.picture.read_bytes()
                Image.open(io.BytesIO(data)).verify()
            except UNREADABLE:
                fault = "is damaged" if entry.picture.exists() else "is missing"
                download.note(entry.name, f"left out, as {entry.picture} {fault}")
                continue
            # From the picture's name, so that predictions still fit when part of a download is imported.
            stem = re.sub(r"[^A-Za-z0-9-]+", "_", entry.name).strip("_")
            id = f"{self.split}-{stem}"
            while id.lower() in ids:
                id += "_"
            ids.add(id.lower())
            self.entries.append((id, entry))
            gold = repr((id, entry.truth, entry.tasks))
            digest.update(gold.encode() + data)
        return digest.hexdigest()[:16]

    def options(self) -> dict[str, Any]:
        return {"benchmark": self.name, "content": self.content}

    def versions(self) -> dict[str, str]:
        return {}

    def draw(self, index: int) -> Sample:
        id, entry = self.entries[index]
        try:
            data = portable(entry.picture.read_bytes())
        except OSError as error:
            raise UsageError(f"{entry.picture} is damaged ({error}); download it again") from error
        width, height = Image.open(io.BytesIO(data)).size
        kind, _ = BENCHMARKS[self.name]
        elements = tuple(_within(element, width, height) for element in entry.elements)
        params = {"benchmark": self.name, "name": entry.name, **entry.params}
        return Sample(
            id=id,
            kind=kind,
            engine=self.name,
            image_bytes=data,
            width=width,
            height=height,
            source=entry.source,
            truth=entry.truth,
            elements=elements,
            tasks=numbered(id, entry.tasks),
            params=params,
        )


def _within(element: Element, width: int, height: int) -> Element:
    """The element cut to the picture, whose edge labellers' boxes overshoot now and then."""
    left, top, right, bottom = element.box
    left = _clamped(left, 0, width - 1)
    top = _clamped(top, 0, height - 1)
    right = _clamped(right, left + 1, width)
    bottom = _clamped(bottom, top + 1, height)
    points = []
    for x, y in element.points:
        points.append((_clamped(x, 0, width), _clamped(y, 0, height)))
    return replace(element, box=(left, top, right, bottom), points=tuple(points))


def _clamped(value: int, least: int, most: int) -> int:
    return min(max(value, least), most)
