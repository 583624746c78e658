"""Wall time of every command and its Python call, on a small and a large input.

    python benchmarks/commands.py [LARGE]

A command's time includes starting Python. A call is timed in this process, after a first call has imported its code.
Commands that wait for a model are timed without one: `eval` here and in evaluation.py, `--author` in authoring.py.
"""

import contextlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import figmill

SMALL, LARGE = 10, int(sys.argv[1]) if len(sys.argv) > 1 else 1000


def general(n):
    return figmill.Recipe("general", scale=n / 102_000)


def replies(n):
    """Gold answers, for the tasks that need no judge and run no code."""
    for sample in figmill.load(f"flowcharts{n}"):
        yield from ((task, task.answer) for task in sample.tasks if task.answer_type != "diagram")


def prepare(n):
    """The inputs that other commands take, from the flowcharts that were just drawn."""
    Path(f"replies{n}").write_text("\n".join(json.dumps({"id": t.id, "reply": reply}) for t, reply in replies(n)))
    download = Path(f"chartqa{n}/test")
    for folder in (download / "png", sources := Path(f"sources{n}")):
        folder.mkdir(parents=True)
    questions = []
    for sample in figmill.load(f"flowcharts{n}"):
        (download / "png" / f"{sample.id}.png").write_bytes(sample.image_bytes)
        questions.append({"imgname": f"{sample.id}.png", "query": "How many?", "label": "3"})
        (sources / f"{sample.id}.mmd").write_text(sample.tasks[1].answer)
    for part in ("human", "augmented"):
        (download / f"test_{part}.json").write_text(json.dumps(questions))
    Path(f"one{n}.mmd").write_text("flowchart TD\n" + "\n".join(f"n{k // 2} --> n{k}" for k in range(1, min(n, 200))))


# Each command, with N for the size, and the call that does the same.
CASES = {
    "--help": None,
    "flowcharts -o flowchartsN -n N": lambda n, out: figmill.write(figmill.Flowcharts(n=n), out),
    "charts -o chartsN -n N": lambda n, out: figmill.write(figmill.Charts(n=n), out),
    "run general -o generalN --scale SCALE": lambda n, out: general(n).write(out),
    "run general --dry-run --scale SCALE": None,
    "check flowchartsN": lambda n, out: figmill.check(f"flowcharts{n}"),
    "view flowchartsN": None,
    "export flowchartsN --to trl -o trlN": lambda n, out: figmill.export_to(f"flowcharts{n}", "trl", out),
    "export flowchartsN --to trl --max-pixels 500000 -o shrunkN": lambda n, out: figmill.export_to(
        f"flowcharts{n}", "trl", out, max_pixels=500_000
    ),
    "export flowchartsN --to coco -o cocoN": lambda n, out: figmill.export_to(f"flowcharts{n}", "coco", out),
    "export flowchartsN --to files -o filesN": lambda n, out: figmill.export_to(f"flowcharts{n}", "files", out),
    "harness flowchartsN -o harnessN": lambda n, out: figmill.write_harness(f"flowcharts{n}", out),
    "select flowchartsN --where engine=mermaid -o selectedN": None,
    "eval flowchartsN --predictions repliesN -o evalN": lambda n, out: figmill.evaluate(
        f"flowcharts{n}", out, predictions=f"replies{n}"
    ),
    "compare evalN evalN -o comparedN.html": lambda n, out: figmill.compare([f"eval{n}"] * 2, f"{out}.html"),
    "import chartqa chartqaN -o importedN": None,
    "import pictures filesN -o ownN": None,
    "import sources sourcesN -o redrawnN": None,
    "read oneN.mmd": None,
    "languages": None,
}
CALLS = {
    "figmill.load": lambda n, out: list(figmill.load(f"flowcharts{n}")),
    "figmill.load, and figmill.score on each text task": lambda n, out: [
        figmill.score(reply=f"It is **{reply}**.", answer=task.answer, answer_type=task.answer_type)
        for task, reply in replies(n)
    ],
}


def seconds(work, *arguments, **options):
    started = time.perf_counter()
    work(*arguments, **options)
    return f"{time.perf_counter() - started:.2f}"


def main():
    print(f"| seconds | command, {SMALL} | {LARGE:,} | Python, {SMALL} | {LARGE:,} |")
    for number, (case, call) in enumerate((CASES | CALLS).items()):
        cells = []
        for n in (SMALL, LARGE):
            words = case.replace("SCALE", f"{n / 102_000:f}").replace("N", str(n)).split()
            command = [sys.executable, "-m", "figmill", *words]
            cells.append(seconds(subprocess.run, command, check=True, capture_output=True) if case in CASES else "")
            if case.startswith("flowcharts"):
                prepare(n)
        if call:
            call(SMALL, f"first{number}")
        cells += [seconds(call, n, f"out{number}-{n}") if call else "" for n in (SMALL, LARGE)]
        print(f"| {case} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        main()
