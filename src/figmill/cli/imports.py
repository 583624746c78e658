import sys
from importlib import import_module
from typing import Any

import figmill
from figmill.core.options import choices

BENCHMARKS = ("flowvqa", "flowlearn", "cbd", "fc_a", "fc_b", "hdbpmn", "chartqa", "chart-to-text")
FORMATS = ("sources", *BENCHMARKS)


def add(commands: Any) -> None:
    summary = "turn your own diagram sources, or a public benchmark, into a dataset folder"
    parser = commands.add_parser("import", help=summary, description=summary)
    option = parser.add_argument
    option("format", metavar="FORMAT", help=", ".join(FORMATS))
    option("path", metavar="PATH", help="a folder of diagram files, or the unpacked download")
    option("-o", "--output", required=True, metavar="DIR", help="the dataset folder")
    option("--split", metavar="NAME", help="default: train for sources, test for a benchmark")
    option("--encoding", metavar="NAME", help="of the text files, such as cp1252 (default: UTF-8)")
    option("--workers", type=int, metavar="N", help="processes (default: one a core)")
    parser.set_defaults(run=run)


def run(format: str, path: str, output: str, split: str | None, encoding: str | None, workers: int | None) -> None:
    name = choices("format", [format], FORMATS)[0]
    if name == "sources":
        sources = import_module("figmill.importers.sources").Sources
        figures = sources(path, split=split or "train", workers=workers, encoding=encoding)
        workers = 1  # they are drawn already
    else:
        benchmarks = import_module("figmill.importers.benchmarks")
        figures = benchmarks.Benchmark(name, path, split=split or "test", encoding=encoding)
    done = figmill.write(figures, output, workers=workers, progress=sys.stderr.isatty())
    print(f"{done.rows:,} figures in {output}, split {figures.split}", *figures.notes, sep="\n")
