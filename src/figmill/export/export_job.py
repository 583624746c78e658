"""What a format is given to write. A format is one function of an `ExportJob` that returns a line of advice."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from figmill.core.sample import Sample
from figmill.export.conversations import ExportedFigure, figures
from figmill.export.labelled_objects import LabelledPicture, labelled
from figmill.export.object_classes import ObjectClasses
from figmill.export.selection import TaskSelection
from figmill.store.folder import Folder, load
from figmill.store.locations import Location

FOLDER_FIGURES = 3000  # at up to three files each: the Hugging Face Hub takes 10,000 a folder
PLUGIN = "figmill_reward.py"


@dataclass
class SplitCounts:
    figures: int = 0
    examples: int = 0  # or objects, in a detector's format
    most_pixels: int = 0
    without_boxes: int = 0  # figures that a detector's format left out


@dataclass(frozen=True)
class ExportJob:
    folder: Folder
    splits: list[str]
    selection: TaskSelection
    output: Location  # where the files will be
    draft: Path  # where they are written
    advance: Callable[[], object]
    classes: ObjectClasses  # of a detector's format
    counts: dict[str, SplitCounts] = field(default_factory=dict)

    def figures(self, split: str) -> Iterator[ExportedFigure]:
        counts = self.counts[split] = SplitCounts()
        for figure in figures(self.folder, split, self.selection):
            counts.figures += 1
            counts.examples += len(figure.examples)
            width, height = figure.size
            counts.most_pixels = max(counts.most_pixels, width * height)
            yield figure
            self.advance()

    def pictures(self, split: str, under: str, *, stamped: bool = False) -> Iterator[tuple[ExportedFigure, str]]:
        """Each figure, and the path within the export that its picture has just been written to."""
        for number, figure in enumerate(self.figures(split)):
            home = f"{under}/{number // FOLDER_FIGURES:04d}"
            if number % FOLDER_FIGURES == 0:
                (self.draft / home).mkdir(parents=True)
            file = f"{home}/{figure.name(stamped=stamped)}"
            (self.draft / file).write_bytes(figure.picture)
            yield figure, file

    def labelled_pictures(self, split: str) -> Iterator[LabelledPicture]:
        """Each figure that has boxes, once its picture has been written to `images/<split>`."""
        counts = self.counts[split] = SplitCounts()
        home = self.draft / "images" / split
        labelled_of = partial(labelled, classes=self.classes, max_pixels=self.selection.max_pixels)
        for figure in self.selection.mapped(labelled_of, self._chosen_samples(split)):
            if figure:
                counts.figures += 1
                counts.examples += len(figure.objects)
                home.mkdir(parents=True, exist_ok=True)
                (home / figure.name).write_bytes(figure.picture)
                yield figure
            else:
                counts.without_boxes += 1

    def _chosen_samples(self, split: str) -> Iterator[Sample]:
        where = self.selection.where
        for sample in load(self.folder.path, split):
            self.advance()
            if not where or where.keeps_sample(sample):
                yield sample

    def plugin(self, name: str, then: str = "") -> Location:
        """Writes a file that imports a reward, for a trainer that loads one so. Returns where the file will be."""
        (self.draft / PLUGIN).write_text(f"from figmill.export.rewards import {name}\n{then}")
        return self.output / PLUGIN

    def filled(self) -> list[str]:
        return [split for split, counts in self.counts.items() if counts.figures]
