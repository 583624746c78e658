"""CPU time per stored `medium` flowchart, against the stock tools on the same sources and picture sizes.

    python benchmarks/flowcharts.py [--engine mermaid,...] [-n 400] [--seed 0] [--warm]

figmill's time covers everything from the graph to the Parquet shard, redraws and its engines' processes included.
The stock tools only draw sources that figmill has already proven.
"""

import argparse
import contextlib
import ctypes
import os
import tempfile
import time
from pathlib import Path

import stock
from cpu_clock import cpu_seconds

import figmill

STOCK_PICTURES = {"graphviz": 100, "diagrams": 30, "plantuml": 10, "mermaid": 10}
WARM_UP = 100  # figures, for figmill and for a warm rival alike


def cpu():
    """Seconds so far of this process and all its descendants, living or ended."""
    with contextlib.suppress(ChildProcessError):  # Chromium leaves orphans, which `main` has this process adopt
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    return cpu_seconds()


def milliseconds(work, count):
    before = cpu()
    work()
    time.sleep(0.3)  # for the last of a tool's processes to end
    return 1000 * (cpu() - before) / count


def ours(folder, n, **options):
    """Warm: start-up and the engines' first, slow pictures are spent on another seed."""
    figmill.write(figmill.Flowcharts(n=WARM_UP, split="warm_up", **options), folder.with_name("warm_up"), workers=1)
    return milliseconds(lambda: figmill.write(figmill.Flowcharts(n=n, **options), folder, workers=1), n)


def race(engine, n, seed, warm, folder):
    own = ours(folder / "data", n, engine=engine, seed=seed)
    samples = list(figmill.load(folder / "data"))
    files = [stock.save(sample, folder) for sample in samples]
    few = list(zip(samples, files, strict=True))[: STOCK_PICTURES[engine]]
    stock.one_process(*few[0])
    cold = milliseconds(lambda: [stock.one_process(*pair) for pair in few], len(few))
    megapixels = sum(sample.width * sample.height for sample in samples) / len(samples) / 1e6
    row = f"| {engine} | {megapixels:.1f} | {own:.0f} | {cold:.0f} | {cold / own:.1f}x |"
    if warm:
        # The same pictures as figmill's, after a few whose time is taken off with the rival's start-up.
        first_samples, first_files = samples[:WARM_UP], files[:WARM_UP]
        warming = milliseconds(lambda: stock.warm(first_samples, first_files), 1)
        whole = milliseconds(lambda: stock.warm(first_samples + samples, first_files + files), 1)
        rival = (whole - warming) / len(samples)
        row += f" {rival:.0f} | {rival / own:.1f}x |"
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default=",".join(STOCK_PICTURES))
    parser.add_argument("-n", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--warm", action="store_true", help="also race one warm process for all the pictures")
    options = parser.parse_args()
    ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER
    stock.install()
    print(stock.versions())
    print("| engine | MP | figmill ms | one process a picture | gain |" + " one warm process | gain |" * options.warm)
    for engine in options.engine.split(","):
        with tempfile.TemporaryDirectory() as folder:
            print(race(engine, options.n, options.seed, options.warm, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
