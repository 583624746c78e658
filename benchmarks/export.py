"""Figures a CPU second and peak memory of each export, beside `datasets`: `python benchmarks/export.py DIR`."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from figmill.export.exporting import FORMATS
from figmill.store.folder import Folder

# What one would write without `figmill export`, for TRL.
BY_HAND = """
import sys, datasets
def rows(batch):
    pairs = [(image, task) for image, tasks in zip(batch["image"], batch["tasks"]) for task in tasks]
    return {
        "prompt": [[{"role": "user", "content": task["prompt"]}] for _, task in pairs],
        "completion": [[{"role": "assistant", "content": task["answer"]}] for _, task in pairs],
        "images": [[image] for image, _ in pairs],
    }
for name, split in datasets.load_dataset(sys.argv[1], cache_dir=sys.argv[2]).items():
    split = split.cast_column("image", datasets.Image(decode=False))
    split.map(rows, batched=True, batch_size=100, remove_columns=split.column_names).to_parquet(f"{sys.argv[2]}/{name}")
"""


def main(folder: str) -> None:
    figures = sum(split.rows for split in Folder(folder).manifest.splits.values())
    commands = {to: ["-m", "figmill", "export", folder, "--to", to, "-o"] for to in FORMATS}
    for name, command in (commands | {"datasets.map": ["-c", BY_HAND, folder]}).items():
        with TemporaryDirectory() as out:
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            _, status, used = os.wait4(subprocess.Popen([sys.executable, *command, out], **quiet).pid, 0)
        assert status == 0, name
        rate = figures / (used.ru_utime + used.ru_stime)
        print(f"{name:13} {rate:7,.0f} figures a second {used.ru_maxrss / 1024:6,.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1])
