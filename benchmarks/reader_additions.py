"""What each sort of figure adds to the reader: its map network is tuned in stages, each with one sort more.

python benchmarks/reader_additions.py WORK READER [DIR...]   starts from READER, and scores each stage on the folders
"""

import sys
from pathlib import Path
from typing import NamedTuple

from reader_scores import measure

import figmill


class Stage(NamedTuple):
    steps: int
    figures: list[dict]


EASY = {"difficulty": "easy", "family": "process"}
STAGES = {
    "hands and scans": Stage(
        1200,
        [
            {"n": 240, "engine": "mermaid,graphviz,diagrams", "difficulty": "easy,medium", "scan": "none,easy,hard"},
            {
                "n": 160,
                "engine": "mermaid",
                "family": "network",
                "look": "stock",
                "labels": "random",
                "difficulty": "easy",
            },
            {"n": 160, "engine": "mermaid,graphviz", "look": "clean,stock", "scan": "none,screenshot", **EASY},
            {"n": 100, "engine": "mermaid,graphviz", "look": "sketch", "scan": "none,photo", **EASY},
        ],
    ),
    "canvas": Stage(
        1500,
        [
            {"n": 300, "engine": "canvas", "family": "process,dag", "look": "clean,stock", "difficulty": "easy"},
            {"n": 250, "engine": "canvas", "look": "sketch", "scan": "none,photo", **EASY},
        ],
    ),
    "BPMN": Stage(
        2500,
        [
            {"n": 150, "family": "bpmn", "difficulty": "easy,medium"},
            {"n": 400, "family": "bpmn", "look": "sketch", "difficulty": "easy,medium", "scan": "none,photo"},
        ],
    ),
    "web looks and activities": Stage(
        1500,
        [
            {"n": 200, "engine": "mermaid", "family": "process", "look": "stock", "difficulty": "easy,medium"},
            {"n": 120, "engine": "plantuml", "look": "clean,stock", **EASY},
            {"n": 120, "difficulty": "medium,hard", "scan": "none,easy,hard"},
        ],
    ),
}
RATE = 0.001

if __name__ == "__main__":
    work, reader, *folders = sys.argv[1:]
    data = []
    for number, (name, stage) in enumerate(STAGES.items()):
        run = Path(work, f"reader-{number}")
        for options in stage.figures:
            data.append(Path(work, f"data-{len(data)}"))
            if not data[-1].exists():
                figmill.write(figmill.Flowcharts(seed=len(data), **options), data[-1], workers=1)
        if not (run / "maps.onnx").exists():
            figmill.train(data, reader, run, networks="maps", steps=stage.steps, learning_rate=RATE, seed=number)
        reader = run
        for folder in folders:
            for line in measure(Path(folder), run):
                print(f"{name:26}{line}", flush=True)
