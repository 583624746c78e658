"""`figmill.write_harness`: the tasks that `figmill eval` would ask, with the small files that each tool loads."""

import re
import shlex
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from figmill.core.errors import UsageError
from figmill.core.options import Choices, whole
from figmill.core.paths import refuse_url
from figmill.core.progress import progress_bar
from figmill.core.where import Conditions
from figmill.core.workers import in_threads
from figmill.evaluation.cases import Case, CaseSelection
from figmill.export.conversations import picture_name
from figmill.export.drafting import drafting
from figmill.harnesses.for_lmms_eval import LMMS_HOOKS, lmms_config
from figmill.harnesses.task_rows import ROW_SCHEMA, TaskRow, rows_file, task_row
from figmill.models.shown_pictures import LEAST_MAX_PIXELS, portable, served_limits

NAME_FORM = re.compile(r"[A-Za-z]\w{0,63}", re.ASCII)  # it goes into names of files, functions and YAML keys
PICTURES = "images"
INSPECT_FILE = "inspect_tasks.py"
VLMEVALKIT_FILE = "run_vlmevalkit.py"

LMMS_HOOKS_SOURCE = '''"""What the YAML files beside this one name."""

from pathlib import Path

from figmill.harnesses.for_lmms_eval import process_results, visuals
from figmill.harnesses.task_rows import mean_score


def doc_to_visual(row):
    return visuals(Path(__file__).resolve().parent, row)


def total(counts):
    return sum(counts)
'''
INSPECT_OPENING = """from pathlib import Path

from inspect_ai import task

from figmill.harnesses.for_inspect import inspect_task

FOLDER = Path(__file__).resolve().parent
"""
INSPECT_TASK = """

@task
def {name}():
    return inspect_task(FOLDER, {name!r})
"""
VLMEVALKIT_SOURCE = """from pathlib import Path

from figmill.harnesses.vlmevalkit_launcher import launch_vlmevalkit

if __name__ == "__main__":
    launch_vlmevalkit(Path(__file__).resolve().parent, {names!r})
"""


@dataclass(frozen=True)
class HarnessFolder:
    tasks: dict[str, int]  # how many rows each has, by its name in the tools
    commands: dict[str, str]  # by tool; each still needs that tool's options for a model


def write_harness(
    folder: str | PathLike[str],
    output: str | PathLike[str],
    *,
    name: str = "figmill",
    task: Choices | None = None,
    split: str | None = None,
    where: Conditions | None = None,
    n: int | None = None,
    boxes: str = "pixels",
    max_pixels: int | None = None,
    progress: bool = False,
) -> HarnessFolder:
    """Each kind of task becomes one task of the tools, such as `figmill_qa`. The options are those of `evaluate`."""
    if not NAME_FORM.fullmatch(name):
        raise UsageError(f"--name takes a letter and then up to 63 letters, digits and underscores, not {name!r}")
    if max_pixels is not None:
        whole("--max-pixels", max_pixels, LEAST_MAX_PIXELS)
    refuse_url(output)  # the tools read local files
    out = Path(output)
    selection = CaseSelection(folder, split, task, n, boxes, where=where)
    selection.limits = served_limits(max_pixels)
    rows: defaultdict[str, list[TaskRow]] = defaultdict(list)
    total = sum(map(len, selection.figures()))
    with drafting(out) as draft, progress_bar(total, 0, progress, "tasks") as bar:
        (draft / PICTURES).mkdir()
        rows_of = partial(_rows_with_pictures, draft, max_pixels)
        for figure_rows in in_threads(rows_of, selection.figures(pictures=True)):
            for row in figure_rows:
                rows[f"{name}_{row['task']}"].append(row)
            bar.update(len(figure_rows))
        _write_tasks(rows, draft, name)
    counts = {task_name: len(listed) for task_name, listed in rows.items()}
    return HarnessFolder(counts, _commands(out, name, list(rows)))


def _rows_with_pictures(draft: Path, max_pixels: int | None, cases: list[Case]) -> list[TaskRow]:
    """Of one figure. It has a second picture where its boxes are asked for in a smaller one."""
    files: dict[bytes, str] = {}
    rows = []
    for case in cases:
        asked = case.request().image
        if asked and asked not in files:
            picture = portable(asked, max_pixels)
            name = picture_name(f"{case.figure}-{len(files)}", picture)
            files[asked] = f"{PICTURES}/{name}"
            (draft / files[asked]).write_bytes(picture)
        rows.append(task_row(case, files[asked] if asked else ""))
    return rows


def _write_tasks(rows: dict[str, list[TaskRow]], draft: Path, tag: str) -> None:
    inspect_source = INSPECT_OPENING
    for name, listed in rows.items():
        file = draft / rows_file(name)
        file.parent.mkdir(exist_ok=True)
        pq.write_table(pa.Table.from_pylist(listed, ROW_SCHEMA), file)
        (draft / f"{name}.yaml").write_text(lmms_config(name, tag))
        inspect_source += INSPECT_TASK.format(name=name)
    (draft / f"{LMMS_HOOKS}.py").write_text(LMMS_HOOKS_SOURCE)
    (draft / INSPECT_FILE).write_text(inspect_source)
    (draft / VLMEVALKIT_FILE).write_text(VLMEVALKIT_SOURCE.format(names=list(rows)))


def _commands(out: Path, tag: str, names: list[str]) -> dict[str, str]:
    lmms_eval = ["lmms-eval", "--include_path", str(out), "--tasks", tag]
    inspect = ["inspect", "eval", str(out / INSPECT_FILE)]
    vlmevalkit = ["python", str(out / VLMEVALKIT_FILE), "VLMEvalKit/run.py", "--data", *names]
    return {"lmms-eval": shlex.join(lmms_eval), "Inspect": shlex.join(inspect), "VLMEvalKit": shlex.join(vlmevalkit)}
