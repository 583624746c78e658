"""A folder of a user's own diagram sources, each drawn again by its own engine and proven like a generated figure."""

import hashlib
from collections import Counter
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from figmill.core.errors import Failure, Rejected, UsageError
from figmill.core.generator import Generator, numbered
from figmill.core.graph import Edge, Graph, Group
from figmill.core.sample import Sample
from figmill.core.seeds import stream
from figmill.core.workers import in_order, worker_count
from figmill.drawing import fonts
from figmill.flowcharts.content.knobs import MAX_NODES
from figmill.flowcharts.content.label_pool import key
from figmill.flowcharts.content.plans import Content
from figmill.flowcharts.engines import ENGINES, engine_for_language
from figmill.flowcharts.figure import FigureBrief
from figmill.flowcharts.flowchart_record import record
from figmill.flowcharts.restyling import Attempts
from figmill.readers.sources import ENDINGS, format_of, read_file

MAX_FILES = 10_000
TRIES, TRIES_AS_WRITTEN = 40, 24  # after those, the figure may run another way than its author's


class Sources(Generator):
    """The diagrams under `path`, as samples. All are drawn at once; `notes` lists the files left out, with why."""

    kind = "flowchart"

    def __init__(
        self,
        path: str | PathLike[str],
        *,
        split: str = "train",
        seed: int = 0,
        workers: int | None = None,
        encoding: str | None = None,
    ) -> None:
        super().__init__(n=None, seed=seed, split=split)
        self.encoding = encoding
        files = _files(Path(path))
        self.root = Path(path) if Path(path).is_dir() else Path(path).parent
        drawn = list(in_order(self._outcome, files, worker_count(workers, len(files) // 8)))
        self.samples = [outcome for outcome in drawn if isinstance(outcome, Sample)]
        self.notes = [outcome for outcome in drawn if isinstance(outcome, str)]
        if not self.samples:
            raise UsageError("\n  ".join([f"no diagram in {path} can be used:", *self.notes]))
        self.n = len(self.samples)

    def options(self) -> dict[str, Any]:
        content = repr([(sample.params["file"], sample.source) for sample in self.samples])
        return {"sources": hashlib.sha256(content.encode()).hexdigest()[:16]}

    def versions(self) -> dict[str, str]:
        return {name: ENGINES[name].version() for name in sorted({sample.engine for sample in self.samples})}

    def draw(self, index: int) -> Sample:
        id = self.sample_id(index)
        return replace(self.samples[index], id=id, tasks=numbered(id, self.samples[index].tasks))

    def _outcome(self, file: Path) -> Sample | str:
        try:
            return self._sample(file)
        except (UsageError, OSError) as error:
            why = str(error).removeprefix(f"{file}: ").replace(f"{file} is ", "it is ")
        except Failure as error:
            why = str(error)
        except Exception as error:  # one file must not cost the others
            why = f"it met a fault in figmill ({type(error).__name__}: {error}); please report that, with the file"
        return f"{file}: left out: {why}"

    def _sample(self, file: Path) -> Sample:
        if not format_of(file):
            raise UsageError(f"its name does not end in {', '.join(ENDINGS)}")
        name, diagram = file.relative_to(self.root).as_posix(), read_file(file, self.encoding)
        graph, engine = _drawable(diagram.graph), engine_for_language(diagram.language)
        able = fonts.covering(graph.texts(), fonts.PRINT, fonts.MIXED)
        redraws: Counter[str] = Counter()
        as_written = Attempts(FigureBrief(engine, direction=diagram.direction))
        any_way = Attempts(FigureBrief(engine))
        for attempt in range(TRIES):
            rng = stream(self.kind, self.seed, self.split, name, attempt)  # by name, so other files change nothing
            try:
                figure = (as_written if attempt < TRIES_AS_WRITTEN else any_way)(graph, able, rng, attempt)
            except Rejected as rejection:
                redraws[rejection.reason] += 1
            else:
                params = {"engine": engine.name, "file": name, "redraws": redraws}
                return record("", Content(graph), figure, params, rng)
        raise UsageError(
            f'none of {TRIES} pictures passed the proof, most often for "{max(redraws, key=redraws.__getitem__)}"'
        )


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise UsageError(f"{path}: there is no such folder")
    files = [f for f in sorted(path.rglob("*")) if f.is_file() and "/." not in f"/{f.relative_to(path).as_posix()}"]
    if not 0 < len(files) <= MAX_FILES:
        raise UsageError(f"{path} holds {len(files):,} files; give a folder of 1 to {MAX_FILES:,} diagram sources")
    return files


def _drawable(graph: Graph) -> Graph:
    """The graph under plain ids, with its markers collapsed. Refuses one that the record cannot state without doubt."""
    labels, arrows = graph.labels, list(dict.fromkeys(graph.arrows))
    if len(graph.nodes) > MAX_NODES:
        raise UsageError(f"it has {len(graph.nodes)} nodes, past the limit of {MAX_NODES}")
    if not graph.edges:
        raise UsageError("it has no arrow")
    if not arrows:
        raise UsageError("no arrow joins two labelled nodes")
    counts = Counter(map(key, labels.values()))
    if repeated := [label for label in labels.values() if counts[key(label)] > 1]:
        raise UsageError(
            f"the label {repeated[0]!r} is used more than once, so triples and questions would be ambiguous"
        )
    ids = {node.id: f"n{number}" for number, node in enumerate(graph.nodes)}
    pairs = Counter(arrow[:2] for arrow in arrows)
    for (source, target), count in pairs.items():
        between = f"from {labels[source]!r} to {labels[target]!r}"
        if source not in ids or target not in ids:
            raise UsageError(f"the arrow {between} ends at a group, and a dataset's arrows join nodes")
        if count > 1:
            raise UsageError(f"{count} arrows run {between}, and a dataset has at most one for a pair of nodes")
    ids |= {group.id: f"g{number}" for number, group in enumerate(graph.groups)}
    return Graph(
        tuple(node._replace(id=ids[node.id], group=node.group and ids[node.group]) for node in graph.nodes),
        tuple(Edge(ids[source], ids[target], label) for source, target, label in arrows),
        groups=tuple(Group(ids[id], label, parent and ids[parent]) for id, label, parent in graph.groups),
    )
