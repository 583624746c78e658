"""What can be wrong inside one row. A row may hold little: an imported one has no elements and a sparse truth."""

import io
from collections.abc import Iterator
from typing import Any, get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from PIL import Image

from figmill.core.graph import Graph, triples_text
from figmill.core.pictures import UNREADABLE
from figmill.core.plain_png import inflated_lines
from figmill.core.sample import AnswerType, TaskName

Row = dict[str, Any]
TASKS = get_args(TaskName)
ANSWER_TYPES = get_args(AnswerType)


def graph_of(row: Row) -> Graph | None:
    """None unless the row is a flowchart whose truth has its nodes and edges."""
    truth = row["truth"]
    if row["kind"] != "flowchart":
        return None
    if not truth.get("nodes") or "edges" not in truth:
        return None
    return Graph.from_truth({"junctions": [], "groups": []} | truth)


def row_faults(row: Row, graph: Graph | None) -> Iterator[str]:
    """`row` has its truth parsed, and the `refs` of its elements."""
    if row["kind"] not in ("flowchart", "chart"):
        yield "an unknown kind"
    try:
        size = _decoded_size(row["image"]["bytes"])
        if size != (row["width"], row["height"]):
            yield "a picture that is not of the stated size"
    except UNREADABLE:
        yield "a picture that cannot be decoded"
    if not all(map(_is_sound_task, row["tasks"])):
        yield "a task with no id or prompt, or of an unknown type"
    refs = set(row["refs"]) - {""}
    if graph:
        yield from graph_faults(row, graph, refs)
    elif not all(_points_into(row["truth"], ref) for ref in refs):
        yield "a ref that points at nothing in the truth"


def _is_sound_task(task: dict[str, Any]) -> bool:
    if not (task["id"] and task["prompt"]):
        return False
    if task["input"] not in ("image", "text"):
        return False
    return task["task"] in TASKS and task["answer_type"] in ANSWER_TYPES


def rows_with_bad_boxes(batch: pa.RecordBatch) -> list[int]:
    elements = batch["elements"]
    boxes = pc.struct_field(elements.flatten(), "box")
    row_of_box = pc.list_parent_indices(elements).to_numpy()
    lengths = pc.list_value_length(boxes).fill_null(0)
    has_four_sides = lengths.to_numpy() == 4
    sides = boxes.filter(has_four_sides).flatten().fill_null(-1)
    left, top, right, bottom = sides.to_numpy().reshape(-1, 4).T
    rows = row_of_box[has_four_sides]
    width = batch["width"].fill_null(0).to_numpy()[rows]
    height = batch["height"].fill_null(0).to_numpy()[rows]
    inside = _in_order(left, right, width) & _in_order(top, bottom, height)
    misshapen = row_of_box[~has_four_sides].tolist()
    outside = rows[~inside].tolist()
    return sorted({*misshapen, *outside})


def _in_order(start: np.ndarray, end: np.ndarray, limit: np.ndarray) -> np.ndarray:
    return np.asarray((start >= 0) & (start <= end) & (end <= limit))


def graph_faults(row: Row, graph: Graph, refs: set[str]) -> Iterator[str]:
    parts = (*graph.nodes, *graph.junctions, *graph.groups)
    ids = [id for id, *_ in parts]
    if not _ids_are_sound(graph, ids):
        yield "a graph with an id that is repeated or undefined"
        return
    edge_refs = [edge.ref for edge in graph.edges]
    if refs.difference(ids, edge_refs):
        yield "a ref that points at nothing in the truth"
    triples = graph.triples()
    stated = row["truth"].get("triples", triples)
    if sorted(triples) != sorted(map(tuple, stated)):
        yield "triples that disagree with the graph"
    lines = sorted(triples_text(triples).splitlines())
    answers = [task["answer"] for task in row["tasks"] if task["task"] == "triples"]
    if any(sorted(answer.splitlines()) != lines for answer in answers):
        yield "a triples answer that disagrees with the graph"


def _ids_are_sound(graph: Graph, ids: list[Any]) -> bool:
    if len(set(ids)) < len(ids):
        return False
    ends = {end for edge in graph.edges for end in (edge.source, edge.target)}
    homes = {node.group for node in graph.nodes}
    homes |= {group.parent for group in graph.groups}
    groups = {group.id for group in graph.groups}
    return ends.issubset(ids) and homes <= {None, *groups}


def _points_into(truth: Any, pointer: str) -> bool:
    try:
        for step in pointer.split("/")[1:]:
            is_index = isinstance(truth, list) and step.isdigit()
            truth = truth[int(step) if is_index else step]
    except (LookupError, TypeError):
        return False
    return pointer.startswith("/")


def _decoded_size(picture: bytes) -> tuple[int, int]:
    """Reads every compressed byte, by the quickest way for the format."""
    image = Image.open(io.BytesIO(picture))
    size = image.size
    if inflated_lines(picture, size) is not None:
        image.verify()  # the checksums of its chunks
    else:
        image.draft("L", (1, 1))  # a JPEG is then decoded at an eighth of its size
        image.load()
    return size
