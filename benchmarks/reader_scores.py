"""The picture reader's strict and structure F1 on dataset folders.

python benchmarks/reader_scores.py DIR... [--ocr MODEL] [--model RUN]
"""

import argparse
import json
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from rapidfuzz import fuzz, process

import figmill
from figmill.core.graph import PART_OF
from figmill.evaluation.statistics import interval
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
    """A line for the folder, or for each difficulty of figure in it."""
    with tempfile.TemporaryDirectory() as run:
        figmill.evaluate(folder, run, model=open_model(str(model), Settings(ocr=ocr)), task="triples")
        replies, scores = (rows(Path(run, name)) for name in ("predictions.jsonl", "scores.jsonl"))
    slices = defaultdict(list)
    for sample in figmill.load(folder):
        slices[sample.params.get("difficulty", "")] += [task for task in sample.tasks if task.id in replies]
    for name, tasks in slices.items():
        said = [replies[task.id]["reply"] for task in tasks]
        strict = [scores[task.id]["score"] for task in tasks]
        low, high = interval(strict, [task.id for task in tasks])
        structures = map(structure, (read_triples(task.answer) for task in tasks), map(read_triples, said))
        yield (
            f"{folder.name:10}{name:7}{len(tasks):4} pictures, strict {fmean(strict):.1%} ({low:.1%}-{high:.1%}), "
            f"structure {fmean(structures):.1%}, "
            f"published {fmean(scores[task.id]['published'] for task in tasks):.1%}, refused {said.count('')}"
        )


def rows(file):
    return {row["id"]: row for row in map(json.loads, file.read_text().splitlines())}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--model", default="builtin")
    parser.add_argument("--ocr")
    options = parser.parse_args()
    for folder in options.folders:
        print(*measure(folder, options.model, options.ocr), sep="\n", flush=True)
