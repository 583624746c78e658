"""Samples as Arrow rows, in the schema that `datasets` opens with pictures decoded."""

import json
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any

import pyarrow as pa

from figmill.core.sample import Element, Sample, Task, TextLine

_TEXT = pa.string()
_INT = pa.int32()
_BOX = _POINT = pa.list_(_INT)
_IMAGE = pa.struct({"bytes": pa.binary(), "path": _TEXT})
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
    elements = pa.list_(pa.struct(element))
    tasks = pa.list_(pa.struct(task))
    columns = {
        "id": _TEXT,
        "kind": _TEXT,
        "engine": _TEXT,
        "image": _IMAGE,
        "width": _INT,
        "height": _INT,
        "source": _TEXT,
        "truth": _TEXT,
        "elements": elements,
        "tasks": tasks,
        "params": _TEXT,
    }
    features = {"image": {"_type": "Image"}}
    return pa.schema(columns, metadata=hub_metadata(features))


def hub_metadata(features: dict[str, Any]) -> dict[str, str]:
    """What tells `datasets` that a Parquet column holds pictures."""
    return {"huggingface": json.dumps({"info": {"features": features}})}


SCHEMA = _schema(_ELEMENT, _TASK)
READABLE_SCHEMAS = (SCHEMA, _schema(_ELEMENT_1, _TASK_1))


def to_batch(samples: Sequence[Sample]) -> pa.RecordBatch:
    return pa.RecordBatch.from_pylist([_row(sample) for sample in samples], SCHEMA)


def from_batch(batch: pa.RecordBatch) -> Iterator[Sample]:
    for row in batch.to_pylist():
        row["tasks"] = tasks_of(row)
        row["elements"] = tuple(map(_element, row["elements"]))
        row["image_bytes"] = row.pop("image")["bytes"]
        row["truth"] = json.loads(row["truth"])
        row["params"] = json.loads(row["params"])
        yield Sample(**row)


def _element(stored: dict[str, Any]) -> Element:
    """Format 1 has no `part`, `lines` or `heads`."""
    box = tuple(stored["box"])
    points = tuple(map(tuple, stored["points"]))
    part = stored.get("part", "")
    lines = tuple(map(_text_line, stored.get("lines", ())))
    heads = tuple(map(tuple, stored.get("heads", ())))
    return Element(stored["role"], stored["ref"], stored["text"], box, points, part, lines, heads)


def _text_line(stored: dict[str, Any]) -> TextLine:
    return TextLine(stored["text"], tuple(stored["box"]))


def tasks_of(row: dict[str, Any]) -> tuple[Task, ...]:
    """The tasks of a stored row, which needs only its `tasks` and `params` columns."""
    stored = row["tasks"]
    if stored and "kind" not in stored[0]:
        params = json.loads(row["params"])
        stored = _from_format_1(stored, params)
    return tuple(map(_task, stored))


def _task(stored: dict[str, Any]) -> Task:
    fields = dict(stored)
    fields["alternatives"] = tuple(stored["alternatives"])
    return Task(**fields)


def _from_format_1(tasks: list[dict[str, Any]], params: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Format 1 has the questions' kinds and the language in `params`. Its quantities take the default tolerance."""
    kinds = iter(params.get("questions", ()))
    language = params.get("language", "en")
    for task in tasks:
        kind = next(kinds, "") if task["task"] == "qa" else ""
        yield task | {"kind": kind, "language": language}


def _row(sample: Sample) -> dict[str, Any]:
    row = dict(vars(sample))
    file_name = f"{sample.id}.{sample.image_format}"
    row["image"] = {"bytes": sample.image_bytes, "path": file_name}
    row["truth"] = _json(sample.truth)
    row["params"] = _json(sample.params)
    row["elements"] = list(map(attrgetter(*_ELEMENT), sample.elements))
    row["tasks"] = list(map(attrgetter(*_TASK), sample.tasks))
    return row


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)
