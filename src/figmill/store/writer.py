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
from figmill.store.card import CARD, has_own_card, read_card, write_card
from figmill.store.files import atomic, locked, save
from figmill.store.folder import MANIFEST, Folder, checksum
from figmill.store.manifest import FORMAT_VERSION, Manifest, Shard, Split
from figmill.store.rows import SCHEMA
from figmill.store.variety import SKETCHES, shared_table

ROW_GROUP = 100
PARQUET = {"compression": "zstd", "use_dictionary": False, "write_page_checksum": True, "write_statistics": False}


class SplitWriter:
    def __init__(
        self, path: Path, folder: Folder | None, manifest: Manifest, name: str, plan: Split, grows: bool
    ) -> None:
        self.path, self.manifest, self.name = path, manifest, name
        twin = next((other for other in self.manifest.splits if other.lower() == name.lower()), name)
        if twin != name:
            raise UsageError(f"{path} has a split {twin!r}, whose files would clash with those of {name!r}")
        self._check_tables(plan)
        stored = self.manifest.splits.get(name)
        if stored and stored.shards:  # a split that never got a shard has nothing to lose
            self._check_recipe(stored, plan.resized(stored.rows) if grows and stored.rows < plan.rows else plan)
            plan, wanted = stored, plan
        else:
            wanted = plan
        self.split = self.manifest.splits[name] = plan
        self.todo = {file: rows for file, rows in plan.files(name).items() if not folder or folder.fault(name, file)}
        if (self.todo or plan.rows < wanted.rows) and plan.versions != wanted.versions:
            raise UsageError(
                f"split {name!r} of {path} was begun with other versions ({_changes(plan.versions, wanted.versions)}), "
                "which draw other pictures; finish it with those, or choose another --split or folder"
            )

    def write(self, file: str, batches: Iterable[pa.RecordBatch]) -> None:
        """Stores one shard. It is recorded before it gets its name, so no shard is ever there but not recorded."""
        waiting = iter(batches)
        first = next(waiting)
        if not self.split.shards or self.manifest.format_version < FORMAT_VERSION:
            self.manifest.format_version = FORMAT_VERSION
            _publish(self.path, self.manifest)  # only now: a run that cannot draw a figure leaves no trace
        redraws: Counter[str] = Counter()
        rows = 0
        with atomic(self.path / file) as stream:
            with pq.ParquetWriter(stream, SCHEMA, **PARQUET) as shard:
                for group in _row_groups(itertools.chain([first], waiting)):
                    shard.write_table(group)
                    rows += len(group)
                    for params in group["params"].to_pylist():
                        redraws.update(json.loads(params).get("redraws", {}))
            stream.flush()
            self.split.shards[file] = Shard(rows=rows, sha256=checksum(Path(stream.name)), redraws=dict(redraws))
            _save_manifest(self.path, self.manifest)

    def resize(self, rows: int) -> None:
        """Plans the split for another number of rows. Only a shard that would hold the same rows is kept."""
        old = self.split
        if rows == old.rows:
            return
        self.split = self.manifest.splits[self.name] = old.resized(rows)
        files = {indices: file for file, indices in self.split.files(self.name).items()}
        for file, indices in old.files(self.name).items():
            if indices in files and file in old.shards and (self.path / file).is_file():
                (self.path / file).replace(self.path / files[indices])
                self.split.shards[files[indices]] = old.shards[file]
            else:
                (self.path / file).unlink(missing_ok=True)
        _publish(self.path, self.manifest)

    def _check_tables(self, plan: Split) -> None:
        """A user's table in two splits would leak the one's answers into the other. Tables are keyed by content."""
        for name, other in self.manifest.splits.items():
            if name != self.name and other.shards and (table := shared_table(plan.recipe, other.recipe)):
                raise UsageError(
                    f"split {name!r} of {self.path} already uses the table {table}, or rows of it, which would leak "
                    f"into {self.name!r}. Nothing was changed; give each split its own tables."
                )

    def _check_recipe(self, stored: Split, plan: Split) -> None:
        if stored.fingerprint != plan.fingerprint:
            same_kind = stored.recipe.get("kind") == plan.recipe["kind"]
            changes = _changes(stored.recipe, plan.recipe) if same_kind else f"it holds {stored.recipe.get('kind')}s"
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
    own = [*folder.glob("data/*.parquet"), *([] if has_own_card(folder) else folder.glob(CARD))]
    if (folder / MANIFEST).exists():
        Folder(folder)  # another program's manifest is refused before a lock file is put beside it
    elif own:
        raise UsageError(f"{folder} has no {MANIFEST}, and its {own[0].name} is in the way; choose a new folder")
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
                manifest.splits = {name: old for name, old in manifest.splits.items() if name not in plans}
                if manifest.splits:
                    _publish(folder, manifest)
                elif not stored:
                    (folder / MANIFEST).unlink(missing_ok=True)
                    (folder / CARD).unlink(missing_ok=True)
            raise
        _publish(folder, manifest)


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


def _changes(before: dict[str, object] | dict[str, str], after: dict[str, object] | dict[str, str]) -> str:
    keys = [key for key in {**before, **after} if before.get(key) != after.get(key) and not key.endswith(SKETCHES)]
    keys.sort(key=lambda key: key.startswith("part "))  # a split's own changes bring about most of its parts'
    more = f"; and {len(keys) - 5} more" if keys[5:] else ""
    return "; ".join(f"{key} was {before.get(key)}, now {after.get(key)}" for key in keys[:5]) + more
