"""What each flowchart option costs, in CPU time per stored sample, and how a worker's memory goes over a long run.

python benchmarks/flowchart_options.py [-n 100] [--memory 3000]
"""

import argparse
import tempfile
from random import Random

import numpy as np
import psutil
from flowcharts import milliseconds

import figmill
from figmill.drawing.scan import Scan

ENGINES = ("mermaid", "graphviz", "plantuml", "diagrams", "canvas")
CASES = {
    "easy": ({"difficulty": "easy"}, 1),
    "medium": ({}, 1),
    "hard": ({"difficulty": "hard"}, 0.5),
    "100 nodes": ({"nodes": 100}, 0.05),
    "medium network": ({"family": "network"}, 1),
    "medium process": ({"family": "process"}, 1),
    "medium, sketch": ({"look": "sketch"}, 1),
    "medium, stock": ({"look": "stock"}, 1),
    "medium, hard scan": ({"scan": "hard"}, 1),
    "medium, photo": ({"scan": "photo"}, 1),
    "medium, screenshot": ({"scan": "screenshot"}, 1),
}


def cost(n, **options):
    with tempfile.TemporaryDirectory() as folder:
        return milliseconds(lambda: figmill.write(figmill.Flowcharts(n=n, **options), folder, workers=1), n)


def scan_alone():
    """What a hard scan adds to finishing a picture of 1.4 megapixels."""
    sample = figmill.Flowcharts(engine="graphviz")[0]
    pixels = np.asarray(sample.image.resize((1400, 1000)))
    clean, hard = (
        milliseconds(
            lambda level=level: [Scan.sample(level, Random(k)).finish(pixels, sample.elements) for k in range(50)], 50
        )
        for level in ("none", "hard")
    )
    return hard - clean


def memory(n):
    """The peak megabytes of this process and its engines in each fifth of a run with every engine."""
    me, peaks = psutil.Process(), [0] * 5
    for index, _ in enumerate(figmill.Flowcharts(n=n, difficulty="easy,medium,hard")):
        if index % 10 == 0:
            size = sum(process.memory_info().rss for process in [me, *me.children(recursive=True)]) >> 20
            peaks[5 * index // n] = max(peaks[5 * index // n], size)
    return peaks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--memory", type=int, metavar="FIGURES", help="measure memory over this many figures instead")
    options = parser.parse_args()
    if options.memory:
        print("peak MB in each fifth:", *memory(options.memory))
        return
    cost(4 * options.n, split="warm_up", family="dag,process", look="clean,sketch")
    print(f"| CPU ms | {' | '.join(ENGINES)} |")
    for name, (case, share) in CASES.items():
        times = (cost(round(share * options.n), engine=engine, **case) for engine in ENGINES)
        print(f"| {name} | {' | '.join(f'{time:.0f}' for time in times)} |", flush=True)
    print(f"a hard scan at 1.4 megapixels adds {scan_alone():.0f} ms")


if __name__ == "__main__":
    main()
