"""Adding splits to a dataset folder, shard by shard, without ever harming what is there."""

import itertools
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from figmill.core.errors import UsageError
from figmill.store.arrow_rows import SCHEMA
from figmill.store.card import CARD, has_own_card, read_card, write_card
from figmill.store.files import atomic, locked, save
from figmill.store.folder import MANIFEST, Folder, checksum
from figmill.store.manifest import FORMAT_VERSION, Manifest, Shard, Split
from figmill.store.variety import SKETCHES, shared_table

ROW_GROUP = 100
MOST_CHANGES = 5  # that an error lists
PARQUET = {"compression": "zstd", "use_dictionary": False, "write_page_checksum": True, "write_statistics": False}


class SplitWriter:
    def __init__(
        self, path: Path, folder: Folder | None, manifest: Manifest, name: str, plan: Split, grows: bool
    ) -> None:
        self.path = path
        self.manifest = manifest
        self.name = name
        self._check_name()
        self._check_tables(plan)
        self.split = plan
        stored = manifest.splits.get(name)
        if stored and stored.shards:  # a split that never got a shard has nothing to lose
            is_growing = grows and stored.rows < plan.rows
            self._check_recipe(stored, plan.resized(stored.rows) if is_growing else plan)
            self.split = stored
        manifest.splits[name] = self.split
        self.todo = self.split.files(name)
        if folder:
            self.todo = {file: rows for file, rows in self.todo.items() if folder.fault(name, file)}
        if self.todo or self.split.rows < plan.rows:
            self._check_versions(plan)

    def write(self, file: str, batches: Iterable[pa.RecordBatch]) -> None:
        """Stores one shard. It is recorded before it gets its name, so no shard is ever there but not recorded."""
        waiting = iter(batches)
        first = next(waiting)
        if not self.split.shards or self.manifest.format_version < FORMAT_VERSION:
            self.manifest.format_version = FORMAT_VERSION
            _publish(self.path, self.manifest)  # only now: a run that cannot draw a figure leaves no trace
        groups = _row_groups(itertools.chain([first], waiting))
        redraws: Counter[str] = Counter()
        rows = 0
        with atomic(self.path / file) as stream:
            with pq.ParquetWriter(stream, SCHEMA, **PARQUET) as shard:
                for group in groups:
                    shard.write_table(group)
                    rows += len(group)
                    for params in group["params"].to_pylist():
                        redraws.update(json.loads(params).get("redraws", {}))
            stream.flush()
            sha256 = checksum(Path(stream.name))
            self.split.shards[file] = Shard(rows=rows, sha256=sha256, redraws=dict(redraws))
            _save_manifest(self.path, self.manifest)

    def resize(self, rows: int) -> None:
        """Plans the split for another number of rows. Only a shard that would hold the same rows is kept."""
        old = self.split
        if rows == old.rows:
            return
        new = self.split = old.resized(rows)
        self.manifest.splits[self.name] = new
        new_files = {indices: file for file, indices in new.files(self.name).items()}
        for file, indices in old.files(self.name).items():
            path = self.path / file
            new_file = new_files.get(indices)
            if new_file and file in old.shards and path.is_file():
                path.replace(self.path / new_file)
                new.shards[new_file] = old.shards[file]
            else:
                path.unlink(missing_ok=True)
        _publish(self.path, self.manifest)

    def _check_name(self) -> None:
        """Some file systems do not tell letter cases apart."""
        for other in self.manifest.splits:
            if other != self.name and other.lower() == self.name.lower():
                raise UsageError(
                    f"{self.path} has a split {other!r}, whose files would clash with those of {self.name!r}"
                )

    def _check_versions(self, plan: Split) -> None:
        if self.split.versions != plan.versions:
            changes = _changes(self.split.versions, plan.versions)
            raise UsageError(
                f"split {self.name!r} of {self.path} was begun with other versions ({changes}), "
                "which draw other pictures; finish it with those, or choose another --split or folder"
            )

    def _check_tables(self, plan: Split) -> None:
        """A user's table in two splits would leak the one's answers into the other. Tables are keyed by content."""
        for name, other in self.manifest.splits.items():
            if name == self.name or not other.shards:
                continue
            if table := shared_table(plan.recipe, other.recipe):
                raise UsageError(
                    f"split {name!r} of {self.path} already uses the table {table}, or rows of it, which would leak "
                    f"into {self.name!r}. Nothing was changed; give each split its own tables."
                )

    def _check_recipe(self, stored: Split, plan: Split) -> None:
        if stored.fingerprint != plan.fingerprint:
            stored_kind = stored.recipe.get("kind")
            same_kind = stored_kind == plan.recipe["kind"]
            changes = _changes(stored.recipe, plan.recipe) if same_kind else f"it holds {stored_kind}s"
            raise UsageError(
                f"split {self.name!r} of {self.path} was made with another recipe ({changes}). Nothing was changed; "
                "choose another --split or folder."
            )


@contextmanager
def open_splits(
    path: str | PathLike[str], plans: Mapping[str, Split], keep_unbegun: bool = True, grows: bool = False
) -> Iterator[list[SplitWriter]]:
    """All are checked before any is drawn, and recorded together, so a run that stops between two is not whole.

    A split that `grows` may be there with fewer rows than its plan, for `SplitWriter.resize` to add to.
    """
    folder = Path(path)
    _refuse_foreign(folder)
    with locked(folder):
        stored = Folder(folder) if (folder / MANIFEST).exists() else None
        manifest = stored.manifest if stored else Manifest()
        read_card(folder)  # one that cannot be updated is refused before any drawing
        if not keep_unbegun:  # a split that a recipe no longer has would otherwise stay unfinished for ever
            manifest.splits = {name: old for name, old in manifest.splits.items() if old.shards or name in plans}
        writers = [SplitWriter(folder, stored, manifest, name, plan, grows) for name, plan in plans.items()]
        for draft in folder.glob("data/.*.parquet.draft"):  # left by a command that was killed
            draft.unlink()
        try:
            yield writers
        except UsageError:
            if not any(writer.split.shards for writer in writers):  # what cannot be drawn leaves no unfinished split
                _withdraw(folder, manifest, plans, is_new=not stored)
            raise
        _publish(folder, manifest)


def _refuse_foreign(folder: Path) -> None:
    """Another program's folder is refused before a lock file is put in it."""
    if (folder / MANIFEST).exists():
        Folder(folder)
        return
    foreign = list(folder.glob("data/*.parquet"))
    if not has_own_card(folder):
        foreign += folder.glob(CARD)
    if foreign:
        raise UsageError(f"{folder} has no {MANIFEST}, and its {foreign[0].name} is in the way; choose a new folder")


def _withdraw(folder: Path, manifest: Manifest, names: Iterable[str], is_new: bool) -> None:
    """Takes these splits out of the folder. A new folder that has no other is left with no files."""
    for name in names:
        manifest.splits.pop(name, None)
    if manifest.splits:
        _publish(folder, manifest)
    elif is_new:
        for name in (MANIFEST, CARD):
            (folder / name).unlink(missing_ok=True)


def _publish(folder: Path, manifest: Manifest) -> None:
    write_card(folder, manifest)  # first, or `datasets` would load the manifest itself as the data
    _save_manifest(folder, manifest)


def _save_manifest(folder: Path, manifest: Manifest) -> None:
    save(folder / MANIFEST, manifest.model_dump_json(indent=1).encode())


def _row_groups(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    """Row groups of one size, however the rows arrive, so that a shard's bytes do not depend on the workers."""
    table = SCHEMA.empty_table()
    for batch in batches:
        table = pa.concat_tables([table, pa.Table.from_batches([batch])])
        while len(table) >= ROW_GROUP:
            yield table[:ROW_GROUP].combine_chunks()
            table = table[ROW_GROUP:]
    if len(table):
        yield table.combine_chunks()


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> str:
    keys = [key for key in {**before, **after} if not key.endswith(SKETCHES)]
    keys.sort(key=lambda key: key.startswith("part "))  # a split's own changes bring about most of its parts'
    changes = []
    for key in keys:
        was, now = before.get(key), after.get(key)
        if was != now:
            changes.append(f"{key} was {was}, now {now}")
    listed = changes[:MOST_CHANGES]
    if rest := changes[MOST_CHANGES:]:
        listed.append(f"and {len(rest)} more")
    return "; ".join(listed)
