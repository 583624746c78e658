"""`figmill view`: an even sample of a folder's figures, and the distribution of each knob over all of its rows."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from os import PathLike
from typing import Any, NamedTuple

from figmill.core.allocator import collector_paused
from figmill.core.errors import UsageError
from figmill.core.options import whole
from figmill.core.sample import Sample
from figmill.core.where import NONE, Conditions, Where, figure_slices
from figmill.core.workers import in_order, worker_count
from figmill.report.drawn_graph import DrawnGraph
from figmill.report.facets import GROUPED_BY, OTHER, Facet, Group, Value, countable
from figmill.report.html_page import page, page_file
from figmill.report.page_pictures import PAGE_BYTES, PictureAllowance
from figmill.store.arrow_rows import from_batch
from figmill.store.files import destination, save
from figmill.store.folder import AGAIN, Damaged, Folder, batches, open_shard
from figmill.store.locations import Location
from figmill.store.matching_rows import matching_places, require_matches

MOST_FIGURES = 2000
_SURVEYED_COLUMNS = ("kind", "engine", "width", "height", "params")
_SHOWN_FIELDS = ("id", "width", "height", "source", "truth", "params")
_TASK_FIELDS = ("id", "task", "kind", "input", "prompt", "answer", "alternatives", "answer_type", "reasoning")
_ELEMENT_FIELDS = ("role", "ref", "text", "box", "points", "part")


class Visit(NamedTuple):
    split: str
    file: Location
    picks: list[int]  # the rows of this shard to show
    counted: Sequence[int]  # the rows that meet the filter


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
        self.redraws.merge(other.redraws)
        for name, facet in other.facets.items():
            self.facets[name].merge(facet)


@collector_paused()  # the page keeps half a million small lists, with no cycles
def write_gallery(
    path: str | PathLike[str],
    output: str | PathLike[str] | None = None,
    *,
    limit: int = 300,
    workers: int | None = None,
    where: Conditions | None = None,
) -> Location:
    """Writes the page and returns its path. An unfinished folder shows the shards that it has, and says so."""
    folder = Folder(path)
    target = page_file(destination(output or folder.path / "gallery.html"), "gallery")
    if whole("--limit", limit, 1) > MOST_FIGURES:
        raise UsageError(f"--limit {limit} is too many for a browser; ask for at most {MOST_FIGURES}")
    condition = Where.of(where)
    visits = _visits(folder, limit, condition)
    if not visits:
        raise Damaged(f"{folder.path} has no finished shard to show. {AGAIN}")
    shown = sum(len(visit.picks) for visit in visits)
    processes = folder.worker_count(workers, len(visits))
    threads = max(1, worker_count(workers, shown) // processes)
    survey_of = partial(_survey, PAGE_BYTES / shown, threads)
    survey = Survey()
    for part in in_order(survey_of, visits, processes):
        survey.add(part)
    name = folder.path.resolve().name
    if condition:
        name += f" where {' and '.join(condition.conditions())}"
    stored = sum(sum(_finished_shards(folder, split).values()) for split in folder.manifest.splits)
    planned = sum(split.rows for split in folder.manifest.splits.values())
    pictures = _detached_pictures(survey.figures)
    data = {"name": name, "missing": planned - stored} | _page_data(survey)
    save(target, page("gallery", f"{name} · figmill", data, pictures))
    return target


def _detached_pictures(figures: list[dict[str, Any]]) -> dict[str, str]:
    """Takes each figure's picture out, and leaves its name."""
    pictures = {}
    for number, figure in enumerate(figures):
        pictures[str(number)] = figure["picture"]
        figure["picture"] = str(number)
    return pictures


def _page_data(survey: Survey) -> dict[str, Any]:
    bars = {name: facet.bars() for name, facet in survey.facets.items()}
    for figure in survey.figures:
        values = figure["values"]
        for name, own in values.items():
            values[name] = [bars[name].get(value, OTHER) for value in own]
    groups = list(survey.rows.items())
    facets = [{"name": name, **facet.to_json(survey.rows)} for name, facet in survey.facets.items()]
    redraws = survey.redraws.to_json(survey.rows)
    return {"groupedBy": GROUPED_BY, "groups": groups, "facets": facets, "redraws": redraws, "figures": survey.figures}


def _visits(folder: Folder, limit: int, where: Where) -> list[Visit]:
    """Splits share `limit` equally, so that a small test split shows beside a large training split."""
    shards = _counted_rows(folder, where)
    sizes = {name: sum(map(len, files.values())) for name, files in shards.items()}
    picks = {}
    for done, name in enumerate(sorted(sizes, key=sizes.__getitem__)):
        size = sizes[name]
        share = min(size, limit // (len(sizes) - done))
        picks[name] = [step * size // share for step in range(share)]
        limit -= share
    visits = []
    for name, files in shards.items():
        start = 0
        for file, rows in files.items():
            shown = [rows[place] for place in _within(picks[name], start, len(rows))]
            visits.append(Visit(name, folder.path / file, shown, rows))
            start += len(rows)
    return visits


def _counted_rows(folder: Folder, where: Where) -> dict[str, dict[str, Sequence[int]]]:
    """The rows that meet the filter, by split and shard."""
    shards = {name: _finished_shards(folder, name) for name in folder.manifest.splits}
    if paths := [folder.path / file for files in shards.values() for file in files]:
        require_matches(where, paths, f"in {folder.path}")

    def counted(file: str, rows: int) -> Sequence[int]:
        return matching_places(where, folder.path / file) if where else range(rows)

    return {name: {file: counted(file, rows) for file, rows in files.items()} for name, files in shards.items()}


def _finished_shards(folder: Folder, name: str) -> dict[str, int]:
    """Each with its number of rows."""
    split = folder.manifest.splits[name]
    files = [file for file in split.files(name) if folder.has(name, file)]
    return {file: split.shards[file].rows for file in files}


def _within(picks: list[int], start: int, rows: int) -> list[int]:
    """The picks in a stretch of rows, counted from its start."""
    return [pick - start for pick in picks if start <= pick < start + rows]


def _survey(bytes_a_picture: float, threads: int, visit: Visit) -> Survey:
    survey = Survey()
    values = {}
    seen: Counter[tuple[str, Value, Group]] = Counter()
    counted = set(visit.counted)
    rows = (row for batch in batches(visit.file, _SURVEYED_COLUMNS) for row in batch.to_pylist())
    for place, row in enumerate(rows):
        if place in counted:
            params = json.loads(row["params"])
            group: Group = (visit.split, row["kind"], row["engine"] or NONE)
            own = _values(row, params, group)
            values[place] = own
            for name, members in own.items():
                seen.update((name, value, group) for value in members)
            survey.rows[group] += 1
            for reason, count in params.get("redraws", {}).items():
                survey.redraws.add(reason, {group: count})
    for (name, value, group), count in seen.items():
        survey.facets[name].add(value, {group: count})
    allowance = PictureAllowance(len(visit.picks), len(visit.picks) * bytes_a_picture)
    pictured = allowance.uris(_picked_samples(visit), threads)
    for (sample, uri), pick in zip(pictured, visit.picks, strict=False):
        figure = _figure(sample, uri)
        figure["values"] = values[pick]
        survey.figures.append(figure)
    return survey


def _values(row: dict[str, Any], params: dict[str, Any], group: Group) -> dict[str, tuple[Value, ...]]:
    megapixels = round(row["width"] * row["height"] / 1e6, 2)
    slices = figure_slices(row["kind"], row["engine"], params | {"megapixels": megapixels})
    slices.pop("redraws", None)  # which are counted by themselves
    grouping = {name: (value,) for name, value in zip(GROUPED_BY, group, strict=True)}
    # `grouping` goes first for its order, and last so that no param of the same name replaces it.
    return grouping | countable(slices) | grouping


def _picked_samples(visit: Visit) -> Iterator[Sample]:
    """Reads only the row groups that hold a pick."""
    with open_shard(visit.file) as shard:
        start = 0
        for number in range(shard.num_row_groups):
            rows = shard.metadata.row_group(number).num_rows
            if picks := _within(visit.picks, start, rows):
                table = shard.read_row_group(number, use_threads=False)
                for pick in picks:
                    yield from from_batch(table.slice(pick, 1))
            start += rows


def _figure(sample: Sample, uri: str) -> dict[str, Any]:
    if not uri:
        raise Damaged(f"the picture of {sample.id} cannot be decoded; `figmill check` names the cure")
    figure = {name: getattr(sample, name) for name in _SHOWN_FIELDS}
    figure["picture"] = uri
    figure["elements"] = list(map(attrgetter(*_ELEMENT_FIELDS), sample.elements))
    figure["tasks"] = [{name: getattr(task, name) for name in _TASK_FIELDS} for task in sample.tasks]
    figure["triples"] = _triple_places(sample)
    return figure


def _triple_places(sample: Sample) -> list[list[int]]:
    """For each triple, the places among the elements of those that show it."""
    drawn = DrawnGraph(sample)
    places = {id(element): place for place, element in enumerate(sample.elements)}
    showing = map(drawn.showing, sample.truth.get("triples", ()))
    return [[places[id(element)] for element in elements] for elements in showing]
