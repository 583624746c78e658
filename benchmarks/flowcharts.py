"""CPU time per stored `medium` flowchart, against the stock tools on the same sources and picture sizes.

    python benchmarks/flowcharts.py [--engine mermaid,...] [-n 400] [--seed 0] [--rounds 3] [--warm]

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
from statistics import mean

import stock
from cpu_clock import cpu_seconds

import figmill
from figmill.drawing.host import host

STOCK_PICTURES = {"graphviz": 100, "diagrams": 30, "plantuml": 5, "mermaid": 5}  # in a round, with a process each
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
    """With new engines, as a rival has. Their start and their first, slow pictures are spent on another split."""
    for script in ("mermaid", "graphviz", "plantuml"):
        host(script).stop()
    figmill.write(figmill.Flowcharts(n=WARM_UP, split="warm_up", **options), folder.with_name("warm_up"), workers=1)
    return milliseconds(lambda: figmill.write(figmill.Flowcharts(n=n, **options), folder, workers=1), n)


def cold_rival(samples, files):
    few = list(zip(samples, files, strict=True))[: STOCK_PICTURES[samples[0].engine]]
    stock.one_process(*few[0])
    return milliseconds(lambda: [stock.one_process(*pair) for pair in few], len(few))


def warm_rival(samples, files):
    """The same pictures as figmill's, after a few whose time is taken off with the rival's start-up."""
    first_samples, first_files = samples[:WARM_UP], files[:WARM_UP]
    warming = milliseconds(lambda: stock.warm(first_samples, first_files), 1)
    whole = milliseconds(lambda: stock.warm(first_samples + samples, first_files + files), 1)
    return (whole - warming) / len(samples)


def one_round(engine, n, seed, rivals):
    """Milliseconds a picture: figmill's, and then each rival's."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        own = ours(folder / "data", n, engine=engine, seed=seed)
        samples = list(figmill.load(folder / "data"))
        files = [stock.save(sample, folder) for sample in samples]
        return [own, *(rival(samples, files) for rival in rivals)]


def race(engine, n, seeds, rivals):
    """The sides take turns, a seed at a time, so that a machine whose speed drifts slows them alike."""
    own_times, *rivals_times = zip(*(one_round(engine, n, seed, rivals) for seed in seeds), strict=True)
    row = f"| {engine} | {mean(own_times):.1f} |"
    for times in rivals_times:
        gains = [theirs / own for theirs, own in zip(times, own_times, strict=True)]
        row += f" {mean(times):.1f} | {mean(times) / mean(own_times):.2f}x | {min(gains):.2f}-{max(gains):.2f} |"
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default=",".join(STOCK_PICTURES))
    parser.add_argument("-n", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0, help="of the first round")
    parser.add_argument("--rounds", type=int, default=3, help="each of -n figures, with a seed of its own")
    parser.add_argument("--warm", action="store_true", help="also race one warm process for all the pictures")
    options = parser.parse_args()
    ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER
    stock.install()
    print(stock.versions())
    rivals = {"one warm process": warm_rival} if options.warm else {}
    rivals["one process a picture"] = cold_rival
    print("| engine | figmill ms |" + "".join(f" {name} | gain | by round |" for name in rivals))
    seeds = range(options.seed, options.seed + options.rounds)
    for engine in options.engine.split(","):
        print(race(engine, options.n, seeds, rivals.values()), flush=True)


if __name__ == "__main__":
    main()
