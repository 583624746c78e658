"""The formats that list conversations in JSON, beside a folder of pictures: ms-swift's, LLaMA-Factory's and LLaVA's."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from figmill.export.conversations import Example, ExportedFigure
from figmill.export.export_job import ExportJob

Row = Callable[[ExportedFigure, Example, str], dict[str, Any]]
_encode = json.JSONEncoder().encode  # to ASCII, so that no reader takes a label's U+2028 for the end of a line


def swift(job: ExportJob) -> str:
    def row(figure: ExportedFigure, example: Example, picture: str) -> dict[str, Any]:
        # ms-swift would look for a relative path under its working directory. GRPO drops the reply, hence the gold.
        images = [f"{job.output}/{picture}"] if example.sees else []
        messages = example.messages("<image>")
        return {"messages": messages, "images": images} | figure.gold(example)

    for split in job.splits:  # its predictions keep no id, so the picture's name must tell this dataset from others
        write_lines(job.draft / f"{split}.jsonl", _rows(job, split, row, stamped=True))
    plugin = job.plugin("register_with_swift", "\nregister_with_swift()\n")
    return f"Give a split's file as --dataset; for GRPO, add --external_plugins {plugin} --reward_funcs figmill"


def llamafactory(job: ExportJob) -> str:
    def row(figure: ExportedFigure, example: Example, picture: str) -> dict[str, Any]:
        images = [picture] if example.sees else []
        return {"messages": example.messages("<image>"), "images": images}

    for split in job.splits:
        write_lines(job.draft / f"{split}.jsonl", _rows(job, split, row))
    tags = {"role_tag": "role", "content_tag": "content", "user_tag": "user", "assistant_tag": "assistant"}
    entry = {"formatting": "sharegpt", "columns": {"messages": "messages", "images": "images"}, "tags": tags}
    info = {f"figmill_{split}": {"file_name": f"{split}.jsonl", **entry} for split in job.filled()}
    (job.draft / "dataset_info.json").write_text(json.dumps(info, indent=1))
    pixels = max(counts.most_pixels for counts in job.counts.values())
    return (
        f"Set dataset_dir to it, dataset to {' or '.join(info)}, image_max_pixels to {pixels} and cutoff_len to the "
        "model's own limit: the defaults shrink pictures and cut answers."
    )


def llava(job: ExportJob) -> str:
    def row(figure: ExportedFigure, example: Example, picture: str) -> dict[str, Any]:
        record: dict[str, Any] = {"id": example.id}
        if example.sees:
            record["image"] = picture
        record["conversations"] = list(map(_llava_message, example.messages("<image>\n")))
        return record

    for split in job.splits:
        rows = _rows(job, split, row)
        if first := next(rows, None):
            with (job.draft / f"{split}.json").open("w") as file:
                file.write(f"[\n{_encode(first)}")
                file.writelines(f",\n{_encode(each)}" for each in rows)
                file.write("\n]\n")
    return "Give one of its files as --data_path, and the folder as --image_folder."


def _llava_message(message: dict[str, str]) -> dict[str, str]:
    speaker = "human" if message["role"] == "user" else "gpt"
    return {"from": speaker, "value": message["content"]}


def write_lines(path: Path, rows: Iterator[dict[str, Any]]) -> None:
    """JSON Lines, unless there is no row: loaders refuse an empty file."""
    if first := next(rows, None):
        with path.open("w") as file:
            file.write(f"{_encode(first)}\n")
            file.writelines(f"{_encode(row)}\n" for row in rows)


def _rows(job: ExportJob, split: str, row: Row, *, stamped: bool = False) -> Iterator[dict[str, Any]]:
    pictures = job.pictures(split, f"images/{split}", stamped=stamped)
    for figure, picture in pictures:
        for example in figure.examples:
            yield row(figure, example, picture)
