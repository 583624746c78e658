"""The picture reader's strict and structure F1 on dataset folders.

python benchmarks/reader_scores.py DIR... [--ocr MODEL] [--model RUN]
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from rapidfuzz import fuzz, process

import figmill
from figmill.core.graph import PART_OF
from figmill.models import Settings, open_model
from figmill.scoring.triple_text import read_triples
from figmill.scoring.words import key


def structure(golds, said):
    """F1 once each name is replaced by the nearest true one, and arrows' labels are ignored."""
    names = sorted({key(name) for triple in golds for name in triple[::2]})

    def links(triples):
        nearest = {name: process.extractOne(key(name), names, scorer=fuzz.ratio)[0] for t in triples for name in t[::2]}
        return {(nearest[head], relation == PART_OF, nearest[tail]) for head, relation, tail in triples}

    wanted, given = links(golds), links(said)
    return 2 * len(wanted & given) / (len(wanted) + len(given))


def measure(folder, model, ocr=None):
    with tempfile.TemporaryDirectory() as run:
        results = figmill.evaluate(folder, run, model=open_model(str(model), Settings(ocr=ocr)), task="triples")
        rows = map(json.loads, Path(run, "predictions.jsonl").read_text().splitlines())
        replies = {row["id"]: row["reply"] for row in rows}
    tasks = [task for sample in figmill.load(folder) for task in sample.tasks if task.id in replies]
    structures = [structure(read_triples(task.answer), read_triples(replies[task.id])) for task in tasks]
    strict = results["tasks"]["triples"]
    low, high = strict["interval"]
    refused = sum(not reply for reply in replies.values())
    return (
        f"{strict['n']:4} pictures  strict {100 * strict['score']:.1f} ({100 * low:.1f}-{100 * high:.1f})  "
        f"structure {100 * statistics.mean(structures):.1f}  published {100 * strict['published']:.1f}  "
        f"refused {refused}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--model", default="builtin")
    parser.add_argument("--ocr")
    options = parser.parse_args()
    for folder in options.folders:
        print(f"{folder.name:12}", measure(folder, options.model, options.ocr), flush=True)
