"""The files that a command names, and the name that each one's result is written under."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from figmill.core.errors import UsageError
from figmill.readers import sources
from figmill.vision import picture_files

OVERLAY_ENDING = ".overlay.png"
MOST_FILES = 100_000


class Input(NamedTuple):
    file: Path
    stem: Path  # of its results, within the output folder
    is_picture: bool
    page: int | None = None  # where the file has several

    def __str__(self) -> str:
        return f"{self.file}, page {self.page}" if self.page else str(self.file)


def find_inputs(paths: Sequence[Path], output: Path | None, ending: str, encoding: str | None) -> list[Input]:
    """A folder gives every picture, PDF and diagram source under it, but for the results of an earlier run."""
    named: dict[Path, tuple[Path, Path]] = {}
    for path in paths:
        for file, name in _named_files(path, output, ending):
            named.setdefault(file.resolve(), (file, name))
    if len(named) > MOST_FILES:
        raise UsageError(f"{len(named):,} files are past the limit of {MOST_FILES:,}; read fewer at a time")
    stems = Counter(_folded_stem(name) for _, name in named.values())
    inputs = []
    for file, name in named.values():
        if stems[_folded_stem(name)] == 1:  # files that differ only in their endings keep them
            name = name.with_suffix("")
        inputs += _pages(file, name, encoding)
    return inputs


def _named_files(path: Path, output: Path | None, ending: str) -> list[tuple[Path, Path]]:
    """Each file that a path stands for, with its name within that path."""
    if not path.exists():
        raise UsageError(f"{path}: there is no such file or folder")
    if not path.is_dir():
        return [(path, Path(path.name))]
    files = list(_under(path, output, ending))
    if not files:
        raise UsageError(f"{path} holds no picture, PDF or diagram source")
    return [(file, file.relative_to(path)) for file in files]


def _folded_stem(name: Path) -> str:
    return str(name.with_suffix("")).lower()


def refuse_namesakes(inputs: Sequence[Input]) -> None:
    first: dict[str, Input] = {}
    for item in inputs:
        other = first.setdefault(str(item.stem).lower(), item)
        if other is not item:
            raise UsageError(f"{other} and {item} would be written to one file; give their folder, or read them apart")


def _under(folder: Path, output: Path | None, ending: str) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        suffix = file.suffix.lower()
        is_known = suffix in picture_files.SUFFIXES or sources.format_of(file)
        if not is_known or not file.is_file():
            continue
        is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        in_output = output is not None and file.resolve().is_relative_to(output.resolve())
        is_written = file.name.endswith(OVERLAY_ENDING) or (in_output and suffix == ending)
        if not is_hidden and not is_written:
            yield file


def _pages(file: Path, stem: Path, encoding: str | None) -> list[Input]:
    is_picture = not sources.format_of(file) and picture_files.is_picture(file)
    try:
        count = picture_files.count_pages(file) if is_picture else len(sources.open_pages(file, encoding))
    except (UsageError, OSError):  # reported in its turn, so that it ends nothing else
        count = 1
    if count <= 1:
        return [Input(file, stem, is_picture)]
    inputs = []
    for page in range(1, count + 1):
        inputs.append(Input(file, stem.with_name(f"{stem.name}-{page}"), is_picture, page))
    return inputs
