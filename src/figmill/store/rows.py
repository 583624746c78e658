"""Samples as Arrow rows, in the schema that `datasets` opens with pictures decoded."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa

from figmill.core.sample import Element, Sample, Task, TextLine

_TEXT, _INT = pa.string(), pa.int32()
_BOX = _POINT = pa.list_(_INT)
_ELEMENT = {
    "role": _TEXT,
    "ref": _TEXT,
    "text": _TEXT,
    "box": _BOX,
    "points": pa.list_(_POINT),
    "part": _TEXT,
    "lines": pa.list_(pa.struct({"text": _TEXT, "box": _BOX})),
    "heads": pa.list_(_BOX),
}
_TASK = dict.fromkeys(Task.__slots__, _TEXT) | {"alternatives": pa.list_(_TEXT)}
SCHEMA = pa.schema(
    {
        "id": _TEXT,
        "kind": _TEXT,
        "engine": _TEXT,
        "image": pa.struct({"bytes": pa.binary(), "path": _TEXT}),
        "width": _INT,
        "height": _INT,
        "source": _TEXT,
        "truth": _TEXT,
        "elements": pa.list_(pa.struct(_ELEMENT)),
        "tasks": pa.list_(pa.struct(_TASK)),
        "params": _TEXT,
    },
    metadata={"huggingface": json.dumps({"info": {"features": {"image": {"_type": "Image"}}}})},
)


def to_batch(samples: Sequence[Sample]) -> pa.RecordBatch:
    return pa.RecordBatch.from_pylist([_row(sample) for sample in samples], SCHEMA)


def from_batch(batch: pa.RecordBatch) -> Iterator[Sample]:
    for row in batch.to_pylist():
        elements = map(_element, row["elements"])
        image = row.pop("image")["bytes"]
        row.update(truth=json.loads(row["truth"]), params=json.loads(row["params"]))
        yield Sample(**row | {"image_bytes": image, "elements": tuple(elements), "tasks": tasks_of(row)})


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
    return tuple(Task(**task | {"alternatives": tuple(task["alternatives"])}) for task in row["tasks"])


def _row(sample: Sample) -> dict[str, Any]:
    return vars(sample) | {
        "image": {"bytes": sample.image_bytes, "path": f"{sample.id}.{sample.image_format}"},
        "truth": json.dumps(sample.truth, ensure_ascii=False, allow_nan=False),
        "params": json.dumps(sample.params, ensure_ascii=False, allow_nan=False),
        "elements": [tuple(getattr(element, name) for name in _ELEMENT) for element in sample.elements],
        "tasks": [tuple(getattr(task, name) for name in _TASK) for task in sample.tasks],
    }
