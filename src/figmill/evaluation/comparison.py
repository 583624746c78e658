"""The report of one finished run, or of several side by side."""

import json
from collections import defaultdict
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from figmill.core.errors import UsageError
from figmill.evaluation.results import difference
from figmill.report.page import page, page_file
from figmill.store.files import save

RESULTS, SCORES, WORST = "results.json", "scores.jsonl", "worst.json"
MOST_RUNS = 10  # as many as colours can tell apart
Scores = dict[str, dict[tuple[str, str], tuple[str, float]]]  # by row, and by id and fingerprint: figure and score


def compare(runs: Sequence[str | PathLike[str]], output: str | PathLike[str]) -> None:
    """Writes one report of several `evaluate` outputs. Each is also set against the first, on the tasks they share."""
    if not 1 <= len(runs) <= MOST_RUNS:
        raise UsageError(f"a report takes 1 to {MOST_RUNS} runs, not {len(runs)}")
    save(page_file(Path(output), "evaluation"), report([Path(run) for run in runs]))


def report(folders: Sequence[Path]) -> bytes:
    names = [folder.resolve().name for folder in folders]
    runs: list[dict[str, Any]] = []
    first: Scores = {}
    for folder, name in zip(folders, names, strict=True):
        try:
            results, worst = (json.loads((folder / file).read_bytes()) for file in (RESULTS, WORST))
            scores = _scores(folder) if len(folders) > 1 else {}
            gains = {row: _gain(first.get(row, {}), scores.get(row, {})) for row in results["tasks"]}
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise UsageError(f"{folder} is not a finished run; give a folder that `figmill eval -o` wrote") from error
        first = first if runs else scores
        runs.append({"name": name if names.count(name) == 1 else str(folder), **results, **worst, "gains": gains})
    return page("evaluation", f"figmill: {', '.join(names)}", runs)


def _scores(folder: Path) -> Scores:
    scores: Scores = defaultdict(dict)
    with (folder / SCORES).open("rb") as file:
        for row in map(json.loads, file):
            if row["score"] is not None:
                scores[row["task"]][row["id"], row["fingerprint"]] = row["figure"], row["score"]
    return scores


def _gain(before: dict[tuple[str, str], tuple[str, float]], after: dict[tuple[str, str], tuple[str, float]]) -> object:
    return difference((figure, score, after[key][1]) for key, (figure, score) in before.items() if key in after)
