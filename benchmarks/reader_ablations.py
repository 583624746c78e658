"""FlowGen's ablations: a map network for each of its training sets, from nothing and with no practice pages.

python benchmarks/reader_ablations.py WORK DIR...   scores each on the dataset folders; a rerun resumes in WORK
"""

import sys
from pathlib import Path

from reader_scores import measure

import figmill

RECIPES = ("flowgen-train", "flowgen-mermaid-only", "flowgen-no-groups", "flowgen-no-junctions")
SCALE, STEPS = 0.05, 1200

if __name__ == "__main__":
    work, *folders = map(Path, sys.argv[1:])
    for recipe in RECIPES:
        data, run = work / recipe, work / f"{recipe}-reader"
        figmill.Recipe(recipe, scale=SCALE).write(data)
        figmill.train(data, "builtin", run, from_scratch=True, networks="maps", practice=0, steps=STEPS)
        for folder in folders:
            for line in measure(folder, run):
                print(f"{recipe:22}{line}", flush=True)
