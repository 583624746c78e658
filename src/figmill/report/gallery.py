"""`figmill view`: an even sample of a folder's figures, and the distribution of each knob over all of its rows."""

import json
from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from figmill.core.errors import UsageError
from figmill.core.options import whole
from figmill.core.pictures import UNREADABLE
from figmill.core.sample import Sample
from figmill.core.workers import in_order, worker_count
from figmill.report.facets import GROUPED_BY, OTHER, Facet, Group, Value, scalars
from figmill.report.page import page, page_file, picture_uri
from figmill.store.files import save
from figmill.store.folder import AGAIN, Damaged, Folder, batches, open_shard
from figmill.store.rows import from_batch

MOST_FIGURES = 2000
PICTURES_BYTES = 24_000_000  # shared among the pictures, each of which still gets 60 to 400 kB


class Visit(NamedTuple):
    split: str
    file: Path
    picks: list[int]  # the rows of this shard to show


@dataclass
class Survey:
    """What one shard adds to the page, or all of them."""

    figures: list[dict[str, Any]] = field(default_factory=list)
    rows: Counter[Group] = field(default_factory=Counter)
    facets: defaultdict[str, Facet] = field(default_factory=partial(defaultdict, Facet))
    redraws: Facet = field(default_factory=Facet)

    def add(self, other: "Survey") -> None:
        self.figures += other.figures
        self.rows += other.rows
        for own, added in [(self.redraws, other.redraws), *((self.facets[n], f) for n, f in other.facets.items())]:
            for value, groups in added.counts.items():
                own.add(value, groups)


def write_gallery(
    path: str | PathLike[str],
    output: str | PathLike[str] | None = None,
    *,
    limit: int = 300,
    workers: int | None = None,
) -> Path:
    """Writes the page and returns its path. An unfinished folder shows the shards that it has, and says so."""
    folder = Folder(path)
    target = page_file(Path(output or folder.path / "gallery.html"), "gallery")
    if whole("--limit", limit, 1) > MOST_FIGURES:
        raise UsageError(f"--limit {limit} is too many for a browser; ask for at most {MOST_FIGURES}")
    visits = _visits(folder, limit)
    if not visits:
        raise Damaged(f"{folder.path} has no finished shard to show. {AGAIN}")
    most_bytes = min(400_000, max(60_000, PICTURES_BYTES // sum(len(visit.picks) for visit in visits)))
    survey = Survey()
    for part in in_order(partial(_survey, most_bytes), visits, worker_count(workers, len(visits))):
        survey.add(part)
    bars = {name: facet.bars() for name, facet in survey.facets.items()}
    for figure in survey.figures:
        figure["values"] = {name: bars[name].get(value, OTHER) for name, value in figure["values"].items()}
    name = folder.path.resolve().name
    data = {
        "name": name,
        "planned": sum(split.rows for split in folder.manifest.splits.values()),
        "groupedBy": GROUPED_BY,
        "groups": list(survey.rows.items()),
        "facets": [{"name": name, **facet.to_json(survey.rows)} for name, facet in survey.facets.items()],
        "redraws": survey.redraws.to_json(survey.rows),
        "figures": survey.figures,
    }
    save(target, page("gallery", f"{name} · figmill", data))
    return target


def _visits(folder: Folder, limit: int) -> list[Visit]:
    """Splits share `limit` equally, so that a small test split shows beside a large training split."""
    shards = {
        name: {file: split.shards[file].rows for file in split.files(name) if folder.has(name, file)}
        for name, split in folder.manifest.splits.items()
    }
    sizes = {name: sum(files.values()) for name, files in shards.items()}
    picks = {}
    for done, name in enumerate(sorted(sizes, key=sizes.__getitem__)):
        share = min(sizes[name], limit // (len(sizes) - done))
        picks[name], limit = [step * sizes[name] // share for step in range(share)], limit - share
    visits = []
    for name, files in shards.items():
        start = 0
        for file, rows in files.items():
            visits.append(Visit(name, folder.path / file, [p - start for p in picks[name] if 0 <= p - start < rows]))
            start += rows
    return visits


def _survey(most_bytes: int, visit: Visit) -> Survey:
    survey, values = Survey(), []
    seen: Counter[tuple[str, Value, Group]] = Counter()
    for batch in batches(visit.file, ["kind", "engine", "width", "height", "params"]):
        for row in batch.to_pylist():
            params = json.loads(row["params"])
            group: Group = (visit.split, row["kind"], row["engine"] or "(none)")
            own = dict(zip(GROUPED_BY, group, strict=True))
            # `own` goes first for its order, and last so that no param of the same name replaces it.
            values.append(scalars(own | params | own | {"megapixels": round(row["width"] * row["height"] / 1e6, 2)}))
            seen.update((name, value, group) for name, value in values[-1].items())
            survey.rows[group] += 1
            for reason, count in params.get("redraws", {}).items():
                survey.redraws.add(reason, {group: count})
    for (name, value, group), count in seen.items():
        survey.facets[name].add(value, {group: count})
    with open_shard(visit.file) as shard:
        start = 0
        for number in range(shard.num_row_groups):
            rows = shard.metadata.row_group(number).num_rows
            if picks := [pick for pick in visit.picks if 0 <= pick - start < rows]:
                table = shard.read_row_group(number, use_threads=False)
                for pick in picks:
                    sample = next(from_batch(table.slice(pick - start, 1)))
                    survey.figures.append(_figure(sample, most_bytes) | {"values": values[pick]})
            start += rows
    return survey


def _figure(sample: Sample, most_bytes: int) -> dict[str, Any]:
    try:
        picture = picture_uri(sample.image_bytes, most_bytes)
    except UNREADABLE as error:
        raise Damaged(f"the picture of {sample.id} cannot be decoded; `figmill check` names the cure") from error
    return {name: getattr(sample, name) for name in ("id", "width", "height", "source", "truth", "params")} | {
        "picture": picture,
        "elements": [(e.role, e.ref, e.text, e.box, e.points) for e in sample.elements],
        "tasks": [asdict(task) for task in sample.tasks],
    }
