"""Samples as Arrow rows, in the schema that `datasets` opens with pictures decoded."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa

from figmill.core.sample import Element, Sample, Task, TextLine

_TEXT, _INT = pa.string(), pa.int32()
_BOX = _POINT = pa.list_(_INT)
_ELEMENT_1 = {"role": _TEXT, "ref": _TEXT, "text": _TEXT, "box": _BOX, "points": pa.list_(_POINT)}
_ELEMENT = _ELEMENT_1 | {
    "part": _TEXT,
    "lines": pa.list_(pa.struct({"text": _TEXT, "box": _BOX})),
    "heads": pa.list_(_BOX),
}
_TASK_1 = {
    "id": _TEXT,
    "task": _TEXT,
    "input": _TEXT,
    "prompt": _TEXT,
    "answer": _TEXT,
    "alternatives": pa.list_(_TEXT),
    "answer_type": _TEXT,
    "reasoning": _TEXT,
}
_TASK = _TASK_1 | {"kind": _TEXT, "tolerance": pa.float64(), "language": _TEXT}


def _schema(element: dict[str, pa.DataType], task: dict[str, pa.DataType]) -> pa.Schema:
    columns = {
        "id": _TEXT,
        "kind": _TEXT,
        "engine": _TEXT,
        "image": pa.struct({"bytes": pa.binary(), "path": _TEXT}),
        "width": _INT,
        "height": _INT,
        "source": _TEXT,
        "truth": _TEXT,
        "elements": pa.list_(pa.struct(element)),
        "tasks": pa.list_(pa.struct(task)),
        "params": _TEXT,
    }
    features = {"image": {"_type": "Image"}}
    return pa.schema(columns, metadata={"huggingface": json.dumps({"info": {"features": features}})})


SCHEMA = _schema(_ELEMENT, _TASK)
READABLE_SCHEMAS = (SCHEMA, _schema(_ELEMENT_1, _TASK_1))


def to_batch(samples: Sequence[Sample]) -> pa.RecordBatch:
    return pa.RecordBatch.from_pylist([_row(sample) for sample in samples], SCHEMA)


def from_batch(batch: pa.RecordBatch) -> Iterator[Sample]:
    for row in batch.to_pylist():
        elements = map(_element, row["elements"])
        tasks = tasks_of(row)
        image = row.pop("image")["bytes"]
        row.update(truth=json.loads(row["truth"]), params=json.loads(row["params"]))
        yield Sample(**row | {"image_bytes": image, "elements": tuple(elements), "tasks": tasks})


def _element(stored: dict[str, Any]) -> Element:
    """Format 1 has no `part`, `lines` or `heads`."""
    return Element(
        role=stored["role"],
        ref=stored["ref"],
        text=stored["text"],
        box=tuple(stored["box"]),
        points=tuple(map(tuple, stored["points"])),
        part=stored.get("part", ""),
        lines=tuple(TextLine(line["text"], tuple(line["box"])) for line in stored.get("lines", ())),
        heads=tuple(map(tuple, stored.get("heads", ()))),
    )


def tasks_of(row: dict[str, Any]) -> tuple[Task, ...]:
    """The tasks of a stored row, which needs only its `tasks` and `params` columns."""
    stored = row["tasks"]
    if stored and "kind" not in stored[0]:
        stored = list(_from_format_1(stored, json.loads(row["params"])))
    return tuple(Task(**task | {"alternatives": tuple(task["alternatives"])}) for task in stored)


def _from_format_1(tasks: list[dict[str, Any]], params: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Format 1 has the questions' kinds and the language in `params`. Its quantities take the default tolerance."""
    kinds = iter(params.get("questions", ()))
    language = params.get("language", "en")
    for task in tasks:
        kind = next(kinds, "") if task["task"] == "qa" else ""
        yield task | {"kind": kind, "language": language}


def _row(sample: Sample) -> dict[str, Any]:
    return vars(sample) | {
        "image": {"bytes": sample.image_bytes, "path": f"{sample.id}.{sample.image_format}"},
        "truth": json.dumps(sample.truth, ensure_ascii=False, allow_nan=False),
        "params": json.dumps(sample.params, ensure_ascii=False, allow_nan=False),
        "elements": [tuple(getattr(element, name) for name in _ELEMENT) for element in sample.elements],
        "tasks": [tuple(getattr(task, name) for name in _TASK) for task in sample.tasks],
    }
